import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openClient } from './support/browser-client.ts';
import { terminal } from './support/fixtures.ts';
import { readPdf } from './support/read-pdf.ts';
import { serveFolder } from './support/served-round.ts';
import { openPhone } from './support/venue.ts';

const WRONG = { code: 'auth/invalid-credential' };
const SETUP = ['init test --name Test', 'officials add Ann --role Judge', 'officials add Mo --role MC'];

test('a link is the same with or without serve, until it is renewed or revoked', async () => {
  const desk = terminal();
  await desk.batch(...SETUP);
  const { path, url: unknown, key } = await desk.json('officials link A');
  expect([path.split('#')[0], unknown]).toEqual([`/judges/${key}`, undefined]);

  const { url, accounts } = await serveFolder(desk.data);
  const [again, , inactive] = await desk.values(
    'officials link Ann',
    'init other --name Other',
    'officials link A --edition test',
  );
  expect(again.url).toBe(`${url}${path}`);
  expect(inactive.path).toBe(path.replace('#', '?edition=test#'));
  const phone = await openClient(url, { link: path });
  expect(await phone.read(`access/${phone.uid}`)).toMatchObject({ role: 'judge', name: 'Ann' });

  const [, renewed, mc] = await desk.values('editions use test', 'officials link A --renew', 'officials link Mo');
  expect(mc.path).toMatch(/^\/admin\/mc#/);
  await expect(openClient(url, { link: path })).rejects.toMatchObject(WRONG);
  await openClient(url, { link: renewed.path });
  await desk.batch('accounts revoke A', 'officials remove Mo');
  expect(await accounts.list()).toEqual([]);
});

test('one address is one account across editions, until the last of them lets it go', async () => {
  const desk = terminal();
  const { url, accounts } = await serveFolder(desk.data);
  const signIn = (password: string) => openPhone(url).signIn('ann', password);
  const [first, , , second] = (
    await desk.values(
      ...SETUP,
      'accounts add A --email Ann@Example.org',
      'init next --name Next',
      'officials add Ann --role Scrutineer',
      'accounts add Ann --email ann@example.org',
    )
  ).slice(SETUP.length);
  expect(second).toEqual({ name: 'Ann', role: 'scrutineer', email: 'ann@example.org', kept: true });

  expect((await desk.refused('accounts reset Ann --password 12345')).code).toBe('weak-password');
  expect((await desk.refused('accounts add Mo --edition test --email ann@example.org --password another')).code).toBe(
    'account-taken',
  );
  await signIn(first.password);

  const reset = desk.spawn('accounts reset Ann --password-stdin');
  reset.stdin.end('slow slow quick quick\n');
  await once(reset, 'exit');
  await expect(signIn(first.password)).rejects.toMatchObject(WRONG);
  const [, listed] = await desk.values('accounts revoke Ann', 'accounts list --edition test');
  expect(listed).toMatchObject([
    { letter: 'A', link: false, email: 'ann@example.org' },
    { name: 'Mo', email: null },
  ]);
  await signIn('slow slow quick quick');

  await desk.text('editions remove test --confirm test');
  expect(await accounts.list()).toEqual([]);
});

test('cards and the poster name their address, which the folder remembers', async () => {
  const desk = terminal();
  const printed = await desk.values(
    ...SETUP,
    'print cards --url 192.168.8.2:7070 --out cards.pdf',
    'print poster --url http://192.168.8.2:7070/ --wifi Ballroom --out poster.pdf',
    'officials link A',
  );
  const { url, path } = printed.at(-1);
  expect(url).toBe(`http://192.168.8.2:7070${path}`);
  const text = async (file: string) =>
    (await readPdf(readFileSync(join(desk.folder, file)))).map((page) => page.text).join();
  expect(await text('cards.pdf')).toMatch(/A Ann Judge Test .* 192\.168\.8\.2:7070 Mo MC/);
  expect(await text('cards.pdf')).not.toContain(path.split('.')[1]);
  expect(await text('poster.pdf')).toMatch(/Ballroom.* 192\.168\.8\.2:7070/);
  if (process.platform !== 'win32') expect(statSync(join(desk.folder, 'cards.pdf')).mode & 0o077).toBe(0);
});

test("with no serve, a judge's link leads to the address on the cards, and the organizer's does not", async () => {
  const desk = terminal();
  const cards = `print cards --url 192.168.8.2:7070 --out ${join(desk.folder, 'cards.pdf')}`;
  await desk.batch(...SETUP, 'officials add Olive --role Organizer', cards);
  const [judge, organizer] = await desk.values('officials link A', 'officials link Olive');
  expect([judge.url, organizer.url]).toEqual([`http://192.168.8.2:7070${judge.path}`, undefined]);
});

test("renewing a school's link names the other captain, whose link still works", async () => {
  const desk = terminal();
  const add = (name) => `officials add "${name}" --role "Team Captain" --school "Elm State"`;
  await desk.batch(...SETUP, add('Ada Reed'), add('Bo Lind'));
  const { stdout, stderr } = await desk.run('captains link "Elm State" --renew');
  expect(stdout).toContain('signs in as Ada Reed');
  expect(stderr).toContain('floorcraft officials link "Bo Lind" --renew');
});

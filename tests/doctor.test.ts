import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packageFile, packageVersion } from '../cli/files/package-files.ts';
import { checkHosted } from '../cli/host/doctor/hosted.ts';
import { addressVerdict, clockVerdict, spaceVerdict } from '../cli/host/doctor/laptop.ts';
import { Workspace } from '../cli/host/workspace.ts';
import { removeEdition } from '../core/store.ts';
import { must } from './support/competitions.ts';
import { newStore, ORGANIZER, terminal } from './support/fixtures.ts';
import { SIGN_IN_FAILURES } from './support/google-sign-in.ts';
import { SHUTDOWNS } from './support/google-sockets.ts';
import { startHosted } from './support/homes.ts';
import { temporaryFolder } from './support/venue.ts';

const LOCAL = 'doctor --host 127.0.0.1';
const statuses = (checks) => Object.fromEntries(checks.map(({ check, status }) => [check, status]));
const failures = (checks) =>
  checks.filter(({ status }) => status === 'failed').map(({ check, message }) => `${check}: ${message}`);

test('on a new laptop it passes, and leaves nothing behind', async () => {
  const laptop = terminal();
  const { ok, checks } = await laptop.json(`${LOCAL} --port 0`);
  expect([ok, statuses(checks)]).toEqual([
    true,
    { driver: 'ok', disk: 'ok', data: 'skipped', clock: 'ok', pages: 'ok', port: 'ok', address: 'warning' },
  ]);
  expect(readdirSync(laptop.folder)).toEqual([]);
});

test("another program's port fails, and the folder's own serve does not", async () => {
  const [laptop, other] = [terminal(), createServer().listen(0, '127.0.0.1')];
  onTestFinished(() => void other.close());
  await Promise.all([once(other, 'listening'), laptop.text('init test --name Test')]);
  const { status, stdout } = await laptop.run(`${LOCAL} --port ${other.address().port}`);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/port +FAILED.*port: Port \d+ is in use.*another port.*1 check failed/s),
  ]);
  await laptop.serve();
  expect(statuses((await laptop.json('doctor')).checks)).toMatchObject({ data: 'ok', port: 'ok' });
});

test('a damaged database, and a data folder that cannot be made, each name their fix', async () => {
  const laptop = terminal();
  await laptop.text('init test --name Test');
  writeFileSync(join(laptop.data, 'venue.db'), 'not a database'.repeat(1000));
  expect(failures((await laptop.refused(`${LOCAL} --port 0`)).problems)).toEqual([
    expect.stringMatching(/^data: .*damaged.*restore/),
  ]);
  const { problems } = await laptop.refused(`${LOCAL} --port 0 --data ${laptop.write('file', '')}/data`);
  expect(failures(problems)).toEqual([expect.stringMatching(/^disk: .*permissions/)]);
});

test('damage is found in a part of the database that opening it does not read', async () => {
  const laptop = terminal();
  await laptop.batch('init old --name Old --template collegiate', 'init test --name Test');
  const bytes = readFileSync(join(laptop.data, 'venue.db'));
  const page = Math.floor(bytes.indexOf('"eventDances"') / 4096) * 4096;
  writeFileSync(join(laptop.data, 'venue.db'), bytes.fill(0, page, page + 4096));
  await laptop.text('status');
  expect(failures((await laptop.refused(`${LOCAL} --port 0`)).problems)).toEqual([
    expect.stringMatching(/^data: .*damaged.*restore/),
  ]);
});

test('a low disk, a clock that has gone back, no network and a changed address all fail', () => {
  expect([
    spaceVerdict('/d', 499e6, 0).code,
    spaceVerdict('/d', 900e6, 100e6).code,
    spaceVerdict('/d', 900e6, 1e6).code,
  ]).toEqual(['disk-low', 'disk-low', undefined]);
  const now = Date.UTC(2027, 2, 1);
  const changed = (minutes) => clockVerdict(now, { key: 'test', time: now + minutes * 60_000 }).code;
  expect([clockVerdict(0, undefined).code, changed(60), changed(1)]).toEqual(['clock-wrong', 'clock-wrong', undefined]);

  const folder = temporaryFolder();
  const wifi = { en0: [{ address: '192.168.8.2', family: 'IPv4', internal: false }] };
  expect(addressVerdict(folder, '0.0.0.0', 7070, {}).code).toBe('no-network');
  expect(addressVerdict(folder, '0.0.0.0', 7070, wifi)).toBe('Phones will open http://192.168.8.2:7070');
  writeFileSync(join(folder, 'printed.json'), '{"cards": "192.168.8.9:7070"}');
  expect(addressVerdict(folder, '0.0.0.0', 7070, wifi).message).toMatch(/192\.168\.8\.9.*print cards/);
});

/** A project that is set up as the manual says, with one edition of its own. */
async function project() {
  const hosted = await startHosted();
  await newStore(hosted.database);
  const firebase = { apiKey: 'web', projectId: 'floorcraft', databaseURL: `${hosted.url}?ns=floorcraft` };
  const config = { mode: 'hosted', firebase, version: packageVersion() };
  hosted.link.rules = readFileSync(packageFile('database.rules.json'), 'utf8');
  hosted.link.site = { folder: packageFile('dist', 'viewer'), config: () => config };
  const env = {
    FLOORCRAFT_HOSTED_URL: hosted.url,
    FLOORCRAFT_SERVICE_ACCOUNT: hosted.keyFile,
    FLOORCRAFT_API_KEY: 'web',
    FLOORCRAFT_SITE: hosted.url,
  };
  const { database, accounts } = hosted.behind;
  const expectClean = async () =>
    expect([await database.read('catalog'), await database.read('activeEdition'), await accounts.list()]).toEqual([
      { test: true },
      'test',
      [],
    ]);
  async function examine() {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    const workspace = new Workspace(temporaryFolder(), { warn: () => undefined }, true);
    return checkHosted(workspace, new AbortController().signal).finally(() => workspace.close());
  }
  return { ...hosted, config, env, examine, expectClean };
}

test('a project that is set up passes every check, twice, and is left as it was', async () => {
  const { env, examine, expectClean } = await project();
  const { ok, checks } = await terminal().json('doctor --hosted', env);
  const names = [
    'settings',
    'clock',
    'database',
    'rules',
    'edition',
    'account',
    'sign-in',
    'request',
    'clean-up',
    'site',
  ];
  expect([ok, statuses(checks)]).toEqual([true, Object.fromEntries(names.map((name) => [name, 'ok']))]);
  expect(await examine()).toEqual(checks);
  await expectClean();
});

const failing =
  (kind) =>
  ({ link }) =>
    Object.assign(link, { signInFailure: SIGN_IN_FAILURES[kind] });

test.each([
  [
    'no key',
    ({ env }) => Object.assign(env, { FLOORCRAFT_SERVICE_ACCOUNT: '{}' }),
    /^settings: .*generate a private key/,
  ],
  ['a wrong clock', ({ link }) => Object.assign(link, { aheadMs: 600_000 }), /^clock: .*seconds behind.*Set it/],
  ['a wrong region', ({ link }) => Object.assign(link, { shutdown: SHUTDOWNS.region }), /^database: .*another region/],
  ['locked rules', ({ link }) => Object.assign(link, { rules: undefined }), /^rules: .*hosted setup/],
  ['a bad API key', failing('badKey'), /^sign-in: .*not accept the API key.*--api-key/],
  ['a key for another site', failing('otherSite'), /^sign-in: .*are blocked.*Credentials/],
  ['sign-in turned off', failing('turnedOff'), /^sign-in: .*turn on Email\/Password/],
  ['too many attempts', failing('tooMany'), /^sign-in: .*Wait a few minutes/],
  ['an old site', ({ config }) => Object.assign(config, { version: '0.0.1' }), /^site: .*version 0\.0\.1.*hosted site/],
  ['no site', ({ link }) => Object.assign(link, { site: undefined }), /^site: .*no config\.json.*hosted site/],
])('%s is the one failure, with its fix, and nothing is left behind', async (_, spoil, failure) => {
  const hosted = await project();
  spoil(hosted);
  expect(failures(await hosted.examine())).toEqual([expect.stringMatching(failure)]);
  await hosted.expectClean();
});

test('a link that closes every connection is reported', async () => {
  const { cut, env } = await project();
  cut();
  const { status, stdout } = await terminal().run('doctor --hosted --json', env);
  expect([status, failures(JSON.parse(stdout).checks)]).toEqual([
    1,
    [expect.stringMatching(/^database: .*did not answer.*internet/), expect.stringMatching(/^site: .*did not answer/)],
  ]);
}, 90_000);

test('when it is interrupted it still cleans up', async () => {
  const { link, env, expectClean } = await project();
  const child = terminal().spawn('doctor --hosted --json', env);
  // At the sign-in, when both the edition and the account exist.
  Object.defineProperty(link, 'signInFailure', { get: () => void (child.killed || child.kill('SIGINT')) });
  const [printed, [status]] = await Promise.all([json(child.stdout), once(child, 'exit')]);
  expect([status, statuses(printed.checks)]).toMatchObject([1, { account: 'ok', site: 'skipped', 'clean-up': 'ok' }]);
  await expectClean();
});

test('after a kill, the next run passes and removes what was left', async () => {
  const { link, env, behind, examine, expectClean } = await project();
  const child = terminal().spawn('doctor --hosted', env);
  Object.defineProperty(link, 'signInFailure', { get: () => void child.kill('SIGKILL') });
  await once(child, 'exit');
  expect(await behind.database.read('catalog')).toHaveProperty('floorcraft-doctor');
  expect(failures(await examine())).toEqual([]);
  await expectClean();
});

test('in an empty project it makes no edition active, and a serve --hosted beside it has nothing to report', async () => {
  const { database, behind, env, examine } = await project();
  must(await removeEdition(database, 'test', ORGANIZER.actor));
  const runner = await terminal().serve('--hosted', env);
  expect([failures(await examine()), failures(await examine())]).toEqual([[], []]);
  expect([await behind.database.read('catalog'), await behind.database.read('activeEdition')]).toEqual([null, null]);
  expect([await runner.stop(), runner.stderr()]).toEqual([0, '']);
});

test("an organizer's own edition under the scratch key is never removed", async () => {
  const { database, examine } = await project();
  const { revision } = await newStore(database, 'floorcraft-doctor');
  const checks = await examine();
  expect(failures(checks)).toEqual([expect.stringMatching(/^edition: An edition of yours/)]);
  expect(checks.find(({ check }) => check === 'clean-up').message).toBe('There was nothing to remove.');
  expect(await database.read('editions/floorcraft-doctor/revision')).toBe(revision);
});

test('the fixes that name one setting of hosted connect keep the others', async () => {
  const [laptop, { url, keyFile }] = [terminal(), await startHosted()];
  expect((await laptop.run('hosted connect --api-key web')).status).toBe(2);
  const connect = `hosted connect --url ${url} --service-account ${keyFile}`;
  const [, mended, afresh] = await laptop.values(`${connect} --api-key old`, 'hosted connect --api-key new', connect);
  expect([mended, afresh.apiKey]).toMatchObject([{ url, serviceAccount: keyFile, apiKey: 'new' }, null]);
});

import { readFileSync } from 'node:fs';
import { ref, serverTimestamp, set } from 'firebase/database';
import { expect, onTestFinished, test } from 'vitest';
import { accessContext } from '../cli/host/access/access-context.ts';
import { addPasswordAccount, resetPassword } from '../cli/host/access/passwords.ts';
import { requireAsSdk } from '../cli/host/connection/sdk-patch.ts';
import { troubleIn } from '../cli/host/connection/sdk-warnings.ts';
import { onceAdmitted } from '../cli/host/connection/turned-away.ts';
import { refusalText } from '../cli/terminal/command-line.ts';
import { addOfficial } from '../core/actions.ts';
import { findOfficial } from '../core/model.ts';
import { EditionStore } from '../core/store/edition-store.ts';
import { serveInboxes } from '../core/store/inbox-service.ts';
import { editionKeys, Mirror, moveEdition, randomId, removeEdition } from '../core/store.ts';
import { must } from './support/competitions.ts';
import { newStore, ORGANIZER } from './support/fixtures.ts';
import { SHUTDOWNS } from './support/google-sockets.ts';
import { startHosted, withUpdates } from './support/homes.ts';
import { pageOn } from './support/phone.ts';
import { randomStep, seeded } from './support/random-actions.ts';
import { EDITION, eventually, openPhone, PASSWORD, record, startVenue } from './support/venue.ts';

const HOUR = 3_600_000;

test('turned away at the connection limit, the inbox service says so, backs off and comes back', async () => {
  const told = [];
  const hosted = await startHosted({ redialMs: 20, warn: (message) => told.push(message) });
  await newStore(hosted.database);
  const open = (key) => EditionStore.open(hosted.database, key);
  const service = serveInboxes(hosted.database, open, () => undefined);
  onTestFinished(() => service.stop());
  const visitor = await pageOn(openPhone(hosted.behind.url));
  const lookUp = ['registration.lookup', { code: 'WRONG77' }] as const;
  expect(await visitor.ask(...lookUp)).toMatchObject({ code: 'wrong-code' });

  hosted.link.shutdown = SHUTDOWNS.full;
  hosted.drop();
  await eventually(() => expect(hosted.link.turnedAway.length).toBeGreaterThanOrEqual(8));
  const waiting = await visitor.send(...lookUp);
  expect(told).toEqual([expect.stringMatching(/will keep trying.*limit of connections.*Blaze/)]);
  hosted.link.shutdown = undefined;
  expect(await visitor.reply(waiting)).toMatchObject({ code: 'wrong-code' });
  await eventually(() => expect(told.slice(1)).toEqual([expect.stringContaining('is back')]));
});

test('a call that is turned away until its deadline names the limit, having waited longer each time', async () => {
  const hosted = await startHosted({ redialMs: 20, deadlineMs: 1500 });
  hosted.link.shutdown = SHUTDOWNS.full;
  await expect(hosted.database.read('catalog')).rejects.toThrow(/at its limit of connections/);
  // Waits of 20, 40, … 640 ms leave room for no more, where a steady 20 ms would make dozens.
  expect(hosted.link.turnedAway.length).toBeLessThanOrEqual(7);
});

test('a start that meets the connection limit says so once and waits, but a wrong address ends it', async () => {
  const hosted = await startHosted({ redialMs: 20, deadlineMs: 1500 });
  await newStore(hosted.database);
  const told = [];
  const start = () =>
    onceAdmitted(
      () => editionKeys(hosted.database),
      (message) => told.push(message),
      1,
    );
  hosted.link.shutdown = SHUTDOWNS.full;
  hosted.drop();
  await eventually(() => expect(hosted.link.turnedAway).not.toEqual([]));
  const started = start();
  await eventually(() => expect(told).toHaveLength(1));
  hosted.link.shutdown = undefined;
  expect(await started).toHaveLength(1);
  expect(told).toEqual([expect.stringMatching(/will keep trying.*limit of connections/)]);

  hosted.link.shutdown = SHUTDOWNS.project;
  hosted.link.turnedAway.length = 0;
  hosted.drop();
  await eventually(() => expect(hosted.link.turnedAway).not.toEqual([]));
  await expect(start()).rejects.toThrow(/There is no database/);
});

test.each([
  ['region', /another region.*--url https:\/\/my-comp\.europe-west1\.firebasedatabase\.app$/],
  ['project', /There is no database at http:.*Data tab/],
  ['quota', /exceeded its quota limit.*Usage tab/],
])('a shutdown for the %s fails a call at once, with its cause', async (kind, cause) => {
  const hosted = await startHosted({ deadlineMs: HOUR });
  hosted.link.shutdown = SHUTDOWNS[kind];
  await expect(hosted.database.read('catalog')).rejects.toThrow(cause);
  expect(await hosted.database.update(EDITION, { revision: 1 })).toBe('unknown');
  hosted.link.shutdown = undefined;
  expect(await hosted.database.read(EDITION)).toBeNull();
});

// Without TLS the SDK asks for no token, so no stand-in on loopback can bring these two about.
test.each([
  [
    '@firebase/database-compat/standalone',
    '" are invalid. This usually indicates your app was not ',
    'FIREBASE WARNING: Provided authentication credentials for the app named "ours" are invalid. This usually indicates your app was not ',
    /does not accept the service account/,
  ],
  [
    '../../../firebase-admin/lib/app/firebase-app.js',
    'failed to fetch a valid Google OAuth2 access token',
    'FIREBASE WARNING: {"code":"app/invalid-credential","message":"… failed to fetch a valid Google OAuth2 access token with …"}',
    /gave no token/,
  ],
])('the warning in %s about a key is explained', (module, words, warning, cause) => {
  expect(readFileSync(requireAsSdk.resolve(module), 'utf8').includes(words)).toBe(true);
  expect(troubleIn(warning, 'ours', 'URL').message).toMatch(cause);
  expect(troubleIn('FIREBASE WARNING: update at /ours failed: permission_denied', 'ours', 'URL')).toBeUndefined();
});

test('a read outlasts its deadline while data is arriving, and not once it stops', async () => {
  const hosted = await startHosted({ deadlineMs: 1000 });
  const pages = { long: 'x'.repeat(50 * 16_384) };
  await hosted.behind.commit({ pages });
  hosted.link.frameMs = 50;
  expect((await hosted.database.read(`${EDITION}/pages/long`)) === pages.long).toBe(true);
  expect(hosted.link.downloaded).toBeLessThan(1.1 * pages.long.length);

  hosted.link.stallsAfter = hosted.link.downloaded + 50_000;
  await expect(hosted.database.read(`${EDITION}/pages/long`)).rejects.toThrow(/did not answer/);
});

test("a new password cuts off the old one's ID token, which Google would honour for an hour", async () => {
  const hosted = await startHosted();
  const store = await newStore(hosted.database);
  must(await store.commit(addOfficial, { name: 'Olive Host', role: 'Organizer' }, ORGANIZER));
  const olive = must(findOfficial(store.competition.officials, 'Olive Host'));
  const access = accessContext(store, hosted.accounts, ORGANIZER.actor);
  must(await addPasswordAccount(access, olive, 'olive@example.org', PASSWORD));
  const old = openPhone(hosted.url);
  const user = await old.signIn('olive');
  const token = await user.getIdToken();
  const status = async (idToken) => (await fetch(`${hosted.url}/editions/test/revision.json?auth=${idToken}`)).status;
  const following = record(ref(old.database, 'editions/test/revision'));
  await eventually(() => expect(following.values).toHaveLength(1));

  // What Google does by itself.
  must(await hosted.accounts.put({ uid: user.uid, email: user.email, password: 'foxtrot' }));
  expect(await status(token)).toBe(200);

  must(await resetPassword(access, olive, 'viennese'));
  expect(await status(token)).toBe(401);
  await eventually(() => expect(following.error).toBe('PERMISSION_DENIED'));
  const request = { uid: user.uid, at: serverTimestamp(), action: 'edition.edit', input: '{}' };
  const sent = set(ref(old.database, `editions/test/inbox/officials/${randomId()}`), request);
  await expect(sent).rejects.toThrow(/PERMISSION_DENIED/);
  const renewed = await openPhone(hosted.url).signIn('olive', 'viennese');
  expect([await status(await renewed.getIdToken()), await status(await renewed.getIdToken(true))]).toEqual([200, 200]);
});

test('a hosted edition too large for one write is removed in pieces, and a removal that is cut carries on', async () => {
  const [venue, hosted] = [await startVenue(), await startHosted()];
  const [store] = [await newStore(hosted.database), await newStore(venue.database)];
  const random = seeded('removal');
  for (let step = 0; step < 60; step++) {
    const { action, input } = randomStep(store.competition, random);
    await store.commit(action, input, ORGANIZER);
  }
  const remove = (database, pieceBytes) => removeEdition(database, 'test', ORGANIZER.actor, undefined, { pieceBytes });
  hosted.link.mostRemoved = 15_000;
  const inOneWrite = await remove(hosted.database, Infinity);
  expect(refusalText(inOneWrite)).toMatch(/part removed.*editions remove test --hosted.*exceeds the maximum size/s);

  let writes = 0;
  const cutting = withUpdates(hosted.database, (write) => (++writes > 3 ? 'unknown' : write()));
  expect(await remove(cutting, 10_000)).toMatchObject({ code: 'removal-cut' });
  const refusals = [
    await EditionStore.open(hosted.database, 'test'),
    await store.commit(addOfficial, { name: 'Too Late', role: 'MC' }, ORGANIZER),
    await moveEdition(venue, hosted, 'test', ORGANIZER),
    await moveEdition(hosted, venue, 'test', ORGANIZER),
    await new Mirror(venue.database, hosted.mover, 'test').show(store.competition),
  ];
  expect(refusals.map(({ code }) => code)).toEqual(Array(5).fill('edition-removing'));

  must(await remove(hosted.database, 10_000));
  expect(Object.keys(await hosted.database.read('editions/test')).sort()).toEqual(['log', 'revision']);
  expect([await hosted.database.read('catalog'), await hosted.database.read('activeEdition')]).toEqual([null, null]);
});

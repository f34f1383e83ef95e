import { expect, test } from 'vitest';
import { FollowedEditions } from '../cli/host/serving/followed-editions.ts';
import { addEntry } from '../core/actions/entries/entries.ts';
import { editPerson } from '../core/actions/entries/people.ts';
import { addEvent } from '../core/actions/setup/events.ts';
import { addOfficial } from '../core/actions/setup/officials.ts';
import { addEdition } from '../core/store/add-edition.ts';
import { readPublic } from '../core/store/archive/public-edition.ts';
import { EditionStore } from '../core/store/edition-store.ts';
import { listEditions } from '../core/store/editions.ts';
import { loadEdition } from '../core/store/load.ts';
import { readLog } from '../core/store/log.ts';
import { removeEdition } from '../core/store/removal.ts';
import { verifyEdition } from '../core/store/verify.ts';
import { isRefusal } from '../core/text/refusal.ts';
import { must } from './support/competitions.ts';
import { connect, newStore, ORGANIZER } from './support/fixtures.ts';
import { MemoryDatabase } from './support/memory-database.ts';
import { randomStep, seeded } from './support/random-actions.ts';
import { seasonStep } from './support/random-registration-moves.ts';

const GOLD = { name: 'Gold', level: 'Gold', style: 'Latin', dances: 'Rumba' };

test.each([
  [1, randomStep, 'marks.submit'],
  [2, randomStep, 'marks.submit'],
  [3, seasonStep, 'registration.submit'],
])(
  'after any actions the edition reads back equal, and refusals change nothing (seed %i)',
  async (seed, nextStep, reached) => {
    const { database } = await connect();
    const store = await newStore(database);
    const follower = must(await EditionStore.open(database, 'test'));
    const random = seeded('store', seed);
    let refusals = 0;
    for (let step = 1; step <= 400; step++) {
      const { action, input, official } = nextStep(store.competition, random);
      const { competition, revision } = store;
      const tree = step % 10 === 0 && (await database.read('editions/test'));
      if (isRefusal(await store.commit(action, input, { actor: { ...ORGANIZER.actor, official } }))) {
        refusals++;
        expect([store.competition, store.revision]).toEqual([competition, revision]);
        if (tree) expect(await database.read('editions/test')).toEqual(tree);
      }
      if (step % 16 > 0) continue;
      expect(must(await loadEdition(database, 'test')).competition).toStrictEqual(store.competition);
      expect(must(await follower.refresh())).toStrictEqual(store.competition);
      must(await verifyEdition(database, 'test'));
    }
    expect(refusals).toBeGreaterThan(20);
    expect((await readLog(database, 'test', 1)).map(({ action }) => action)).toContain(reached);
    expect(store.revision).toBeGreaterThan(100);
  },
);

test('a load is whole even when commits land between its reads', async () => {
  const { database } = await connect();
  const store = await newStore(database);
  const random = seeded('torn loads');
  const states = new Map([[store.revision, store.competition]]);
  const advance = async (steps: number) => {
    for (let step = 0; step < steps; step++) {
      const { action, input, official } = randomStep(store.competition, random);
      await store.commit(action, input, { actor: { ...ORGANIZER.actor, official } });
      states.set(store.revision, store.competition);
    }
  };
  let turn = Promise.resolve(null);
  const read = (path: string) => {
    turn = turn.then(() => advance(path.endsWith('/contact') ? 0 : 3)).then(() => database.read(path));
    return turn;
  };
  for (let load = 0; load < 25; load++) {
    const { competition, revision } = must(
      await loadEdition({ read, readFrom: (...page) => database.readFrom(...page) }, 'test'),
    );
    expect(competition).toStrictEqual(states.get(revision));
  }
});

test('the log says who changed what, from what and to what, but never holds a contact', async () => {
  const { database } = await connect();
  const store = await newStore(database);
  must(await store.commit(addEvent, GOLD, ORGANIZER));
  must(await store.commit(addEntry, { event: 'Gold', lead: 'Ada', follow: 'Bo' }, ORGANIZER));
  const edit = { person: 'Ada', name: 'Ada Lee', email: 'ada@example.org' };
  must(await store.commit(editPerson, edit, { ...ORGANIZER, now: 5000 }));

  const [id] = Object.keys(store.competition.contacts);
  const [entry] = await readLog(database, 'test', 4);
  expect(entry).toMatchObject({ revision: 4, time: 5000, action: 'people.edit', ...ORGANIZER });
  expect(entry.changes).toEqual([
    { path: `people/${id}/name`, before: '"Ada"', after: '"Ada Lee"' },
    { path: `people/${id}/aliases`, after: '["ada"]' },
    { path: `contacts/${id}` },
  ]);
  expect(JSON.stringify(await database.read('editions/test/log'))).not.toContain('example.org');
});

test('a writer with old state is not refused for what another has since made possible', async () => {
  const { database } = await connect();
  const store = await newStore(database);
  const behind = must(await EditionStore.open(database, 'test'));
  must(await store.commit(addEvent, GOLD, ORGANIZER));
  expect(must(await behind.commit(addEntry, { event: 'Gold', lead: 'Ada', follow: 'Bo' }, ORGANIZER)).revision).toBe(3);
  // The loser of a race applies its action to the winner's state.
  expect(await store.commit(addEntry, { event: 'Gold', lead: 'Ada', follow: 'Bo' }, ORGANIZER)).toMatchObject({
    code: 'already-entered',
  });
});

test('a role that may not act is refused', async () => {
  const store = await newStore((await connect()).database);
  const asJudge = { actor: { role: 'judge', name: 'A' } };
  expect(await store.commit(addOfficial, { name: 'Me', role: 'Organizer' }, asJudge)).toMatchObject({
    code: 'forbidden',
  });
});

test('verify names a saved value that does not follow from the model, and a rebuild mends it', async () => {
  const { database } = await connect();
  const store = await newStore(database);
  const entry = { id: 'x', time: 1, actor: ORGANIZER.actor, action: 'none', summary: 'None.' };
  await database.update('editions/test', {
    revision: 2,
    'log/2': entry,
    'public/results/events/Gold/name': 'Gold',
    feedVersion: 0,
  });
  expect((await verifyEdition(database, 'test')).problems).toEqual([
    { code: 'verify-failed', message: 'public/results/events/Gold differs from what the marks and decisions give.' },
  ]);

  const reopened = must(await EditionStore.open(database, store.competition.key));
  must(await reopened.commit(addEvent, GOLD, ORGANIZER));
  expect(await verifyEdition(database, 'test')).toMatchObject({ revision: 3 });
});

test('an edition of a newer format is refused untouched', async () => {
  const { database } = await connect();
  await newStore(database);
  await database.update('editions/test', { revision: 2, formatVersion: 99 });
  const before = await database.read('editions/test');
  expect(await EditionStore.open(database, 'test')).toMatchObject({ code: 'newer-format' });
  expect(await removeEdition(database, 'test', ORGANIZER.actor)).toMatchObject({ code: 'newer-format' });
  expect(await readPublic(database, 'test')).toMatchObject({ code: 'newer-format' });
  expect(await new FollowedEditions(database).rebuildStaleFeeds()).toMatchObject([{ code: 'newer-format' }]);
  expect(await addEdition(database, 'test', { name: 'New', timeZone: 'UTC' }, ORGANIZER)).toMatchObject({
    code: 'edition-exists',
  });
  expect(await database.read('editions/test')).toEqual(before);
});

test('a process whose commits were taken back by a restore loads afresh, and commits a resent request', async () => {
  const [lost, restored] = [new MemoryDatabase(), new MemoryDatabase()];
  const other = await newStore(lost);
  await restored.update('', { editions: await lost.read('editions') });
  let current = lost;
  const store = must(
    await EditionStore.open(
      {
        read: (path) => current.read(path),
        readFrom: (...page) => current.readFrom(...page),
        update: (...write) => current.update(...write),
      },
      'test',
    ),
  );
  const request = { ...ORGANIZER, id: 'a'.repeat(32) };
  must(await other.commit(addEvent, GOLD, request));
  expect(Object.keys(must(await store.refresh()).events)).toEqual(['Gold']);

  current = restored;
  expect(must(await store.refresh()).events).toEqual({});
  expect(await store.commit(addEvent, GOLD, request)).toMatchObject({ revision: 2, saved: true });
});

test('a process that holds a removed edition cannot write into its successor', async () => {
  const { database } = await connect();
  const old = await newStore(database);
  must(await old.commit(addEvent, GOLD, ORGANIZER));
  must(await removeEdition(database, 'test', ORGANIZER.actor));
  expect(await listEditions(database)).toEqual([]);
  await newStore(database);
  expect(await old.commit(addEntry, { event: 'Gold', lead: 'Ada', follow: 'Bo' }, ORGANIZER)).toMatchObject({
    code: 'unknown-event',
  });
});

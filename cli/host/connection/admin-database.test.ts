import { expect, onTestFinished, test, vi } from 'vitest';
import { DatabaseUnavailable } from '../../../core/store/database.ts';
import { startFlakyProxy } from '../../../tests/support/flaky-proxy.ts';
import { EDITION, eventually, startVenue } from '../../../tests/support/venue.ts';
import { connectDatabase } from './admin-database.ts';

async function throughProxy(deadlineMs?: number) {
  const venue = await startVenue();
  const proxy = await startFlakyProxy(venue.url);
  const flaky = connectDatabase({ url: proxy.url, secret: venue.secret, deadlineMs });
  onTestFinished(() => flaky.close().then(proxy.close));
  return { venue, proxy, flaky };
}

test('nulls and empties vanish, and arrays come back as hosted Firebase gives them', async () => {
  const { database, commit, url } = await startVenue();
  await commit({
    public: {
      none: null,
      unset: undefined,
      empty: { a: [], b: {} },
      gap: ['a', null, 'c'],
      sparse: { 4: 'e', 0: 'a' },
      zero: 0,
      no: false,
      blank: '',
    },
  });
  const expected = { gap: ['a', null, 'c'], sparse: { 0: 'a', 4: 'e' }, zero: 0, no: false, blank: '' };
  expect(await database.read(`${EDITION}/public`)).toStrictEqual(expected);
  expect(await (await fetch(`${url}/${EDITION}/public.json`)).json()).toStrictEqual(expected);
});

test('constructor is an ordinary key, and the server keeps __proto__ too', async () => {
  const { database, commit, url } = await startVenue();
  const text = '{"__proto__":{"__proto__":1,"list":[1,null,3]},"constructor":{"prototype":"x"},"refused":true}';
  await commit({ public: JSON.parse(text) });
  expect(await database.read(`${EDITION}/public/constructor`)).toEqual({ prototype: 'x' });
  expect(await (await fetch(`${url}/${EDITION}/public.json`)).text()).toBe(text);
  expect(await database.read(`${EDITION}/public/toString`)).toBeNull();
});

test('𠮷 and U+FFFD survive large writes and reads, wherever the cuts fall', async () => {
  const { database, commit } = await startVenue();
  for (const name of ['𠮷'.repeat(200_000), `a${'𠮷'.repeat(200_000)}`, '\ufffd'.repeat(20_000)]) {
    await commit({ name });
    expect((await database.read(`${EDITION}/name`)) === name).toBe(true);
  }
});

test.each([
  ['a dot in a key', { 'a.b': 1 }, /^A key cannot .*"a\.b"$/],
  ['40 levels', JSON.parse(`${'{"a":'.repeat(40)}1${'}'.repeat(40)}`), /at most 32 levels/],
  ['a path of few characters but too many bytes', { a: { ['舞'.repeat(250)]: 1 } }, /at most 768 bytes/],
])('an update with %s is refused whole, with the cause', async (_, pages, cause) => {
  const { database } = await startVenue();
  await expect(database.update(EDITION, { revision: 1, pages })).rejects.toThrow(cause);
  expect(await database.read(EDITION)).toBeNull();
  expect(await database.update(EDITION, { revision: 1, pages: { ['x'.repeat(700)]: 1 } })).toBe('written');
});

test('the writer can send more than 16 MB at once', async () => {
  const { database, commit } = await startVenue();
  await commit({ pages: Array.from({ length: 170 }, (_, page) => String(page).padEnd(100_000, '.')) });
  expect(await database.read(`${EDITION}/pages/169`)).toBe('169'.padEnd(100_000, '.'));
});

test('an update at the root spans several trees, all or nothing, and a denial is quiet', async () => {
  const { database } = await startVenue();
  const warn = vi.spyOn(console, 'warn');
  const create = (revision: number) =>
    database.update('', { activeEdition: 'spring', 'catalog/spring': 1, [`${EDITION}/revision`]: revision });
  expect(await create(2)).toBe('denied');
  expect(await database.read('activeEdition')).toBeNull();
  expect(await create(1)).toBe('written');
  expect(await database.read('catalog')).toEqual({ spring: 1 });
  expect(warn).not.toHaveBeenCalled();
  await expect(database.read('')).rejects.toThrow(DatabaseUnavailable);
});

test('readFrom gives integer keys in numeric order', async () => {
  const { database, commit } = await startVenue();
  await commit({ log: Array.from({ length: 1200 }, (_, n) => ({ n })) });
  expect(await database.readFrom(`${EDITION}/log`, '998', 3)).toEqual([998, 999, 1000].map((n) => [String(n), { n }]));
  expect(await database.readFrom(`${EDITION}/log`, '1200', 3)).toEqual([]);
});

test('a read never shows a write that is still in flight, even on a watched path', async () => {
  const { database, commit } = await startVenue();
  await commit({ home: 'laptop' });
  const wake = vi.fn();
  database.watch(`${EDITION}/home`, wake);
  await eventually(() => expect(wake).toHaveBeenCalledOnce());
  const doomed = database.update(EDITION, { revision: 9, home: 'cloud' });
  expect(await database.read(`${EDITION}/home`)).toBe('laptop');
  expect(await doomed).toBe('denied');
  await commit({ home: 'spare' });
  await eventually(() => expect(wake).toHaveBeenCalledTimes(2));
});

test('a write whose acknowledgement is lost lands once, and is reported as denied', async () => {
  const { proxy, flaky } = await throughProxy();
  const cut = proxy.loseNextAck();
  expect(await flaky.update(EDITION, { revision: 1, 'log/1': 'mine' })).toBe('denied');
  await cut;
  expect(await flaky.read(EDITION)).toEqual({ revision: 1, log: [null, 'mine'] });
});

test('a write that misses its deadline is unknown, is not shown, and is never sent again', async () => {
  const { venue, proxy, flaky } = await throughProxy(2000);
  void proxy.loseNextWrite({ stayDown: true });
  expect(await flaky.update(EDITION, { revision: 1, home: 'lost' })).toBe('unknown');
  proxy.restore();
  expect(await flaky.read(`${EDITION}/home`)).toBeNull();
  expect(await flaky.update(EDITION, { revision: 1, home: 'kept' })).toBe('written');
  expect(await venue.database.read(`${EDITION}/home`)).toBe('kept');
});

test('closing ends the calls in flight', async () => {
  const { proxy, flaky } = await throughProxy(3_600_000);
  const cut = proxy.loseNextWrite({ stayDown: true });
  const outcome = flaky.update(EDITION, { revision: 1 });
  await cut;
  await flaky.close();
  expect(await outcome).toBe('unknown');
});

test('proxy and emulator variables do not divert venue traffic', async () => {
  const decoy = await startVenue();
  for (const name of ['HTTP_PROXY', 'http_proxy']) vi.stubEnv(name, decoy.url);
  for (const name of ['DATABASE', 'AUTH']) vi.stubEnv(`FIREBASE_${name}_EMULATOR_HOST`, new URL(decoy.url).host);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { database, addOfficial } = await startVenue();
  await addOfficial('ann', 'judge');
  expect(await database.read(`${EDITION}/revision`)).toBe(1);
  expect(await decoy.accounts.list()).toEqual([]);
});

import { cpSync, rmSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { Ballroom, button, expectUsable, holds, markedOn, received, sees, tap } from '../support/ballroom.ts';
import { describeInBrowser } from '../support/browser.ts';
import { startFlakyProxy } from '../support/flaky-proxy.ts';

const CARD = { holding: 'marks.submit' };
const EVENTS = ['Cut', 'Killed', 'Late', 'Cleared', 'Twice', 'Spare', 'Still'];

/** Each test has an event of its own, and a judge of its own who is recalling two of four. */
const SETUP = [
  'init test --name "Test Open" --time-zone America/New_York',
  'officials add "Sam Scrutineer" --role Scrutineer',
  ...EVENTS.flatMap((event) => [
    `officials add "${event} Judge" --role Judge`,
    `events add ${event} --level Gold --style Latin --dances Samba/Jive`,
    ...[101, 102, 103, 104].map((number) => `entries add ${event} --lead "Lead ${number}" --follow "Follow ${number}"`),
    `rounds generate ${event}`,
    `rounds add ${event}`,
    `rounds edit ${event} --recall 2 --panel "${event} Judge"`,
    `rounds start ${event}`,
  ]),
];

describeInBrowser('judging on bad wifi', () => {
  const room = new Ballroom();
  let wifi: Awaited<ReturnType<typeof startFlakyProxy>>;
  const phoneOf = async (event: string, through = wifi.url) => {
    const phone = await room.deviceOf(`${event} Judge`, 'phone', through);
    await holds(phone, 'Samba');
    return phone;
  };
  const dancesLogged = ({ logged }) => logged.map((summary) => /Samba|Jive/.exec(summary)[0]);

  beforeAll(() => room.open(SETUP));
  beforeEach(async () => {
    wifi = await startFlakyProxy(room.server.url);
  });
  afterEach(async () => {
    const faults = await room.clear();
    await wifi.close();
    expect(faults).toEqual([]);
  });
  afterAll(() => room.close());

  test('a link cut mid-card and two reloads lose nothing, and each card counts once', async () => {
    const phone = await phoneOf('Cut');
    await tap(phone, 101, 'Maybe', 104);
    wifi.cut({ stayDown: true });
    await tap(phone, 103);
    // The SDK signs its user out when this call fails in any way but a dead network.
    await phone.route('**/identitytoolkit.googleapis.com/**', (route) =>
      route.fulfill({ status: 503, json: { error: { message: 'UNAVAILABLE' } } }),
    );
    await phone.reload();
    await button(phone, '104 maybe').waitFor();
    expect(await markedOn(phone)).toEqual([101, 103]);
    await tap(phone, 'Submit', 102);
    await phone.reload();
    await sees(phone, 'Saved on this phone');
    await sees(phone, 'Offline');
    await expectUsable(phone, 'judge-offline');
    await tap(phone, 104, 'Submit');
    expect(await phone.getByText(/received/i).count()).toBe(0);

    await phone.unrouteAll();
    wifi.restore();
    await received(phone, 'Jive');
    const records = await room.records('Cut');
    expect([dancesLogged(records), records.cards]).toEqual([
      ['Samba', 'Jive'],
      { Samba: [101, 103], Jive: [102, 104] },
    ]);
  });

  test('a lost acknowledgement and a killed server leave each card counted once', async () => {
    const phone = await phoneOf('Killed');
    await tap(phone, 101, 102);
    await Promise.all([wifi.loseNextAck(CARD), tap(phone, 'Submit')]);
    await received(phone, 'Samba');

    await room.server.stop('SIGKILL');
    await tap(phone, 103, 104, 'Submit');
    await sees(phone, 'Saved on this phone');
    const address = phone.url();
    await expect(phone.reload()).rejects.toThrow();
    await room.restart();
    await phone.goto(address);
    await received(phone, 'Jive');
    const records = await room.records('Killed');
    expect([dancesLogged(records), records.cards]).toEqual([
      ['Samba', 'Jive'],
      { Samba: [101, 102], Jive: [103, 104] },
    ]);
  });

  test('a late resend never overwrites a newer card', async () => {
    const phone = await phoneOf('Late');
    await tap(phone, 101, 102);
    await Promise.all([wifi.loseNextWrite({ ...CARD, stayDown: true }), tap(phone, 'Submit')]);
    // The first card is held back, as if in a frozen tab, until its correction has been counted.
    const held = await phone.evaluate(() => {
      const [key, request] = Object.entries(localStorage).find(([name]) => name.includes('outbox/'));
      localStorage.removeItem(key);
      return [key, request];
    });
    await phone.reload();
    wifi.restore();
    await tap(phone, /^Samba/, 103, 104, 'Submit');
    await received(phone, 'Samba');
    await phone.evaluate(([key, request]) => localStorage.setItem(key, request), held);
    await phone.reload();
    await expect
      .poll(() => phone.evaluate(([key]) => localStorage.getItem(key), held), { timeout: 60_000 })
      .toContain('superseded');
    const records = await room.records('Late');
    expect([dancesLogged(records), records.cards]).toEqual([['Samba'], { Samba: [103, 104] }]);
  });

  test('a card queued for a round that was then cleared does not count', async () => {
    const phone = await phoneOf('Cleared');
    wifi.cut({ stayDown: true });
    await tap(phone, 101, 102, 'Submit');
    await room.terminal.batch('rounds clear Cleared', 'rounds start Cleared --panel "Cleared Judge"');
    wifi.restore();
    await sees(phone, 'Earlier card, Samba: not counted');
    await holds(phone, 'Samba');
    await tap(phone, 'See why');
    await sees(phone, 'That round was cleared before the card arrived.');
    await expectUsable(phone, 'judge-refused');
    expect([await markedOn(phone), await room.records('Cleared')]).toEqual([[], { logged: [], cards: {} }]);
  });

  test('one link on two phones shows a conflict, which the scrutineer settles', async () => {
    const [one, other] = [await phoneOf('Twice'), await phoneOf('Twice')];
    await tap(one, 101, 102, 'Submit');
    await button(other, 'Samba In').waitFor();
    await tap(other, 101, 104, 'Submit');
    for (const phone of [one, other]) await sees(phone, 'Samba: two cards differ');
    await tap(other, 'See why');
    await expectUsable(other, 'judge-conflict');
    const table = await room.deviceOf('Sam Scrutineer');
    await button(table, 'Keep card 2').scrollIntoViewIfNeeded();
    await expectUsable(table, 'chairman-conflict');
    await tap(table, 'Keep card 2');
    await tap(one, 'See why');
    await sees(one, 'A card from another phone counts instead.');
    await received(other, 'Samba');
    expect((await room.records('Twice')).cards).toEqual({ Samba: [101, 104] });
  });

  test('a spare laptop with an older copy is sent the cards that it lacks', async () => {
    const phone = await phoneOf('Spare');
    await tap(phone, 101, 102, 'Submit');
    await received(phone, 'Samba');
    const { data } = room.terminal;
    await room.server.stop();
    cpSync(data, `${data}-older`, { recursive: true });
    await room.restart();
    await tap(phone, 103, 104, 'Submit');
    await received(phone, 'Jive');
    await room.server.stop('SIGKILL');
    rmSync(data, { recursive: true });
    cpSync(`${data}-older`, data, { recursive: true });
    await room.restart();
    await expect
      .poll(async () => dancesLogged(await room.records('Spare')), { timeout: 60_000, interval: 1000 })
      .toEqual(['Samba', 'Jive']);
  });

  test('a silent link is redialled, and a new round, a late add and a scratch move no button', async () => {
    const phone = await phoneOf('Still');
    const boxes = () => Promise.all([101, 102, 103, 104, 'Submit'].map((name) => button(phone, name).boundingBox()));
    await tap(phone, 102, 103);
    const before = await boxes();
    wifi.stall();
    await room.terminal.batch(
      'entries add Still --lead "Late Lead" --follow "Late Follow"',
      'entries scratch Still 102',
      'rounds edit Cut --panel "Still Judge"',
    );
    await sees(phone, '105 joined late');
    await button(phone, '102 out').waitFor();
    expect([await phone.locator('h1').textContent(), await boxes(), await markedOn(phone)]).toEqual([
      'Still',
      before,
      [103],
    ]);
    await tap(phone, 105, 'Submit', 101, 103, 'Submit');
    await phone.getByRole('heading', { name: 'Cut' }).waitFor();
    await received(phone, 'Jive');
  });

  test('a staff tap that arrives late does nothing', async () => {
    await room.terminal.text('rounds clear Late --discard-cards');
    const table = await room.deviceOf('Sam Scrutineer', 'phone', wifi.url);
    await button(table, /^Start Late/).waitFor();
    wifi.cut({ stayDown: true });
    await tap(table, /^Start Late/);
    await sees(table, 'No answer in time');
    wifi.restore();
    await sees(table, 'That tap took too long to arrive');
    await expectUsable(table, 'chairman-lapsed');
    expect(await button(table, /^Start Late/).count()).toBe(1);
  });
});

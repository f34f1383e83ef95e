import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Ballroom, button, expectFitsPhones, expectUsable, sees, tap } from '../support/ballroom.ts';
import { describeInBrowser } from '../support/browser.ts';

const EVENTS = ['Bronze Samba', 'Silver Samba', 'Gold Samba', 'Championship Samba'];

/** Four finals of ten minutes. Ada works the first two, and Bao the others. */
const SETUP = [
  'init test --name "Test Open" --time-zone America/New_York',
  'officials add "Ada Quill" --role Judge',
  'officials add "Bao Birch" --role Judge',
  'officials add "Cy Marlowe" --role Chairman',
  'officials add Olive --role Organizer',
  'settings set songSeconds=570',
  ...EVENTS.flatMap((event) => [
    `events add "${event}" --style Latin --dances Samba`,
    ...[101, 102].map((number) => `entries add "${event}" --lead "Lead ${number}" --follow "Follow ${number}"`),
  ]),
  'rounds generate',
  'sessions edit "Main session" --date 2027-02-06 --start 09:00',
  'panels hours B --from 09:20',
  'panels name Top --panel B --level Championship',
  'panels name Upper --panel B --level Gold',
];

describeInBrowser('panels and shifts', () => {
  const room = new Ballroom();
  const panels = async () => (await room.terminal.json('rounds list')).map(({ panel }) => panel.join()).join('');
  beforeAll(() => room.open(SETUP));
  afterEach(async () => expect(await room.clear()).toEqual([]));
  afterAll(() => room.close());

  test('the organizer plans, a judge sees when they are on, and one tap replans for a judge who leaves', async () => {
    const admin = await room.deviceOf('Olive', 'laptop');
    await sees(admin, 'Now and next');
    await admin.goto('/admin/officials');
    await tap(admin, 'Plan the panels', 'Plan');
    await sees(admin, 'Planned panels of 1 for 4 rounds.');
    expect(await panels()).toBe('AABB');
    await admin.setViewportSize({ width: 1366, height: 1500 });
    await expectUsable(admin, 'panels-admin');

    const [ada, bao] = [await room.deviceOf('A'), await room.deviceOf('B')];
    await sees(ada, /Until about 9:20/);
    await sees(bao, /About 9:20.* Gold Samba Final/);
    await sees(bao, /Until about 9:40.* Championship Samba Final/);
    await expectFitsPhones(bao, 'panels-judge', bao.locator('.judge-turn'));

    const chairman = await room.deviceOf('C');
    await tap(chairman, 'A judge is late or leaves', 'Judge B is away');
    await sees(bao, 'You are on no more panels');
    await sees(ada, /Until about 9:40/);
    expect(await panels()).toBe('AAAA');
    await expectFitsPhones(chairman, 'panels-chairman-receipt');
    await tap(chairman, 'Judges away: B');
    await expectFitsPhones(chairman, 'panels-chairman');
    await button(chairman, 'Judge B is back').click();
    await sees(bao, /About 9:20/);
    expect(await panels()).toBe('AABB');
  });

  test('the chairman sees a judge as away only until they are due', async () => {
    await room.terminal.batch('sessions edit "Main session" --date 2099-02-06', 'panels away B --until 09:30');
    const chairman = await room.deviceOf('C');
    await room.terminal.batch(`rounds edit "${EVENTS[0]}" --panel B`);
    await sees(chairman, 'Away: B');
    await expectFitsPhones(chairman, 'panels-chairman-start');
    await tap(chairman, 'Judges away: B');
    await sees(chairman, 'away until 09:30');
    await expectFitsPhones(chairman, 'panels-chairman-until');
    await chairman.clock.setFixedTime('2099-02-06T09:31-05:00');
    await tap(chairman, 'Close', 'A judge is late or leaves');
    await button(chairman, 'Judge B is away').waitFor();
  });
});

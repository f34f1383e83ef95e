import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { Ballroom, button, expectFitsPhones, expectUsable, holds, received, sees, tap } from '../support/ballroom.ts';
import { describeInBrowser } from '../support/browser.ts';

const EVENTS = ['Paper', 'Rival', 'Amended', 'Cleared', 'Panel', 'Changed', 'Excused'];

/** Each test has an event of its own, and a judge of its own who is recalling two of four. */
const SETUP = [
  'init test --name "Test Open" --time-zone America/New_York',
  'officials add "Spare Judge" --role Judge',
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

const greenReceipts = (phone: Page) => phone.locator('.receipt-good').count();

describeInBrowser('what a phone says of its cards', () => {
  const room = new Ballroom();
  const sentBoth = async (event: string) => {
    const phone = await room.deviceOf(`${event} Judge`);
    for (const dance of ['Samba', 'Jive']) {
      await holds(phone, dance);
      await tap(phone, 101, 102, 'Submit');
      await received(phone, dance);
    }
    expect(await greenReceipts(phone)).toBe(1);
    return phone;
  };
  const expectNotCounted = async (phone: Page, text: string, name: string) => {
    await sees(phone, text);
    await expectUsable(phone, name);
    expect(await greenReceipts(phone)).toBe(0);
    expect(await phone.locator('.receipt-bad').count()).toBeLessThan(2);
  };

  beforeAll(() => room.open(SETUP));
  afterEach(async () => expect(await room.clear()).toEqual([]));
  afterAll(() => room.close());

  test('a card that was refused while its judge was excused is sent again once they are back', async () => {
    const phone = await room.deviceOf('Excused Judge');
    await holds(phone, 'Samba');
    await phone.context().setOffline(true);
    await tap(phone, 101, 102, 'Submit');
    await room.terminal.text('rounds excuse Excused --judge "Excused Judge" --substitute "Spare Judge"');
    await phone.context().setOffline(false);
    await sees(phone, 'You were excused from this dance.');
    await room.terminal.text('rounds unexcuse Excused --judge "Excused Judge"');
    await tap(phone, 'See why');
    await sees(phone, 'You can mark this dance again.');
    await expectFitsPhones(phone, 'card-unexcused');
    expect(await phone.getByText('You were excused').count()).toBe(0);
    await tap(phone, 'Close', /^Samba/, 'Submit');
    await received(phone, 'Samba');
  });

  test('a card that lost to paper does not count, before posting, after it and after a reload', async () => {
    const phone = await sentBoth('Paper');
    const before = await button(phone, /^Samba/).boundingBox();
    await room.terminal.text('marks enter Paper --judge "Paper Judge" --dance Jive 101 103');
    const lost = 'Not counted: Jive, Paper Semi-Final A paper card counts instead.';
    await expectNotCounted(phone, lost, 'card-paper');
    expect(await button(phone, /^Samba/).boundingBox()).toEqual(before);
    await room.terminal.text('results post Paper --take 3');
    await button(phone, /^Samba/).waitFor({ state: 'detached' });
    await phone.reload();
    await expectNotCounted(phone, lost, 'card-paper-posted');
    await tap(phone, 'Dismiss', 'Cards', 'Past cards');
    await phone.locator('summary').click();
    await sees(phone, 'Jive, from paper');
    await expectUsable(phone, 'card-past');
    expect(await phone.getByText('Not counted').count()).toBe(0);
  });

  test('a card sent after the paper one is a conflict, and does not count once the paper one is kept', async () => {
    const phone = await room.deviceOf('Rival Judge');
    await holds(phone, 'Samba');
    await tap(phone, 101, 102, 'Submit');
    await holds(phone, 'Jive');
    await tap(phone, 101, 103);
    await room.terminal.text('marks enter Rival --judge "Rival Judge" --dance Jive 101 102');
    await button(phone, /^Jive Changed/).waitFor();
    await tap(phone, 'Submit');
    await expectNotCounted(phone, 'Conflict: Jive, Rival Semi-Final', 'card-rival');
    await room.terminal.batch('marks settle Rival --judge "Rival Judge" --dance Jive --keep 1', 'results post Rival');
    await button(phone, /^Samba/).waitFor({ state: 'detached' });
    await expectNotCounted(
      phone,
      'Not counted: Jive, Rival Semi-Final A paper card counts instead.',
      'card-rival-lost',
    );
  });

  test('a posted card is received until it is amended', async () => {
    const phone = await sentBoth('Amended');
    await room.terminal.text('results post Amended');
    await button(phone, /^Samba/).waitFor({ state: 'detached' });
    await received(phone, 'Jive');
    await room.terminal.text(
      'marks amend Amended --round 1 --judge "Amended Judge" --dance Jive --reason Slip 101 104',
    );
    await expectNotCounted(phone, 'Jive, Amended Semi-Final The scrutineer amended it', 'card-amended');
  });

  test('the cards of a cleared round do not count, and are not taken for those of its second start', async () => {
    const phone = await sentBoth('Cleared');
    await room.terminal.text('rounds clear Cleared --discard-cards');
    await expectNotCounted(phone, 'Samba and Jive, Cleared Semi-Final The round was cleared.', 'card-cleared');
    await room.terminal.text('rounds start Cleared --panel "Cleared Judge"');
    await expectNotCounted(phone, 'Samba is not sent yet Earlier card, Jive: not counted', 'card-restarted');
  });

  test('what did not count is in sight on a short phone, under a long list of cards and the next turn', async () => {
    const dances = ['ChaCha', 'Samba', 'Rumba', 'Paso Doble', 'Jive'];
    await room.terminal.batch(
      'officials add "Long Judge" --role Judge',
      `events add Long --level Gold --style Latin --dances "${dances.join('/')}"`,
      ...[101, 102, 103, 104].map((number) => `entries add Long --lead "Lead ${number}" --follow "Follow ${number}"`),
      'rounds generate Long',
      'rounds add Long',
      'rounds edit Long --recall 2 --panel "Long Judge"',
      'rounds edit Long --round 0 --panel "Long Judge"',
      'rounds start Long',
    );
    const phone = await room.deviceOf('Long Judge');
    for (const dance of dances) {
      await holds(phone, dance);
      await tap(phone, 101, 102, 'Submit');
      await received(phone, dance);
    }
    await phone.locator('.judge-turn').waitFor();
    await room.terminal.text('marks enter Long --judge "Long Judge" --dance Jive 101 103');
    await sees(phone, 'Not counted: Jive, Long Semi-Final');
    await expectFitsPhones(phone, 'card-long', phone.locator('.receipt-bad'));
  });

  test('cards stop counting while their judge is off the panel', async () => {
    const phone = await sentBoth('Panel');
    await room.terminal.text('rounds edit Panel --panel "Spare Judge"');
    await expectNotCounted(phone, 'Samba and Jive, Panel Semi-Final You were taken off the panel.', 'card-off-panel');
    await room.terminal.text('rounds edit Panel --panel "Panel Judge"');
    await received(phone, 'Jive');
  });

  test('neither a blank card nor a changed one is received, and an unsent change is reported after posting', async () => {
    const phone = await room.deviceOf('Changed Judge');
    await holds(phone, 'Samba');
    const boxes = () => Promise.all([101, 104, 'Submit'].map((name) => button(phone, name).boundingBox()));
    const before = await boxes();
    await tap(phone, 101, 102, 'Submit');
    await expectNotCounted(phone, 'Jive is not sent yet Earlier card, Samba: received.', 'card-blank');
    await tap(phone, 101, 102, 'Submit');
    await received(phone, 'Jive');
    await tap(phone, /^Jive/);
    await expectUsable(phone, 'card-received');
    await tap(phone, 102, 103);
    await expectNotCounted(phone, 'Changed, not sent Jive', 'card-changed');
    expect(await boxes()).toEqual(before);
    await room.terminal.text('results post Changed');
    await expectNotCounted(phone, 'Change not counted: Jive, Changed Semi-Final', 'card-change-lost');
    await tap(phone, 'Dismiss');
    await received(phone, 'Jive');
  });
});

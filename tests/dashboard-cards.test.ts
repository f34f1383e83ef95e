import { expect, test } from 'vitest';
import { addEntry } from '../core/actions/entries/entries.ts';
import { scratchEntry } from '../core/actions/entries/scratch.ts';
import { enterMarks } from '../core/actions/marks/marks.ts';
import { submitMarks } from '../core/actions/marks/phone-cards.ts';
import { clearRound } from '../core/actions/rounds/clear-round.ts';
import { generateRounds } from '../core/actions/rounds/generate-rounds.ts';
import { startRound } from '../core/actions/rounds/run-round.ts';
import { addEvent } from '../core/actions/setup/events.ts';
import { EVENT, editionWith, emptyEdition, range } from './support/competitions.ts';
import { openDashboard, serveEdition } from './support/dashboard.ts';
import { KEYS } from './support/fake-tty.ts';

const numbersOnCards = ({ events }) =>
  Object.values(events[EVENT].cards).flatMap((round) => Object.values(round).map(({ Waltz }) => Waltz.numbers));

test('a recall card is keyed by who is left out, until x is pressed again', async () => {
  const edition = editionWith({ couples: 8, recall: [6] });
  edition.do(startRound, { event: EVENT });
  const server = await serveEdition(edition);
  const { press } = await openDashboard(server.dataDir);
  await press('\rx103.', 'WHO IS LEFT OUT', '1 left out, so it recalls 7 of 6');
  await press('\r', 'The card recalls 7, and the round asks for 6');
  await press('999.\r', 'was not entered', '999');
  await press('-108.', 'recalls 6 of 6  ✓ complete', /Recalled:\n101 102 104 105 106 107/);
  await press('\r101.102\r\r', "Saved Judge B's");
  await press(`x${range(101, 6).join('.')}\r\r`, 'Every card is in');
  expect(numbersOnCards(await server.now()).sort()).toEqual([
    range(101, 6),
    [101, 102, 104, 105, 106, 107],
    range(103, 6),
  ]);
});

test('joint winners are named as a warning before the final is posted, and a card is amended from the incidents', async () => {
  const edition = editionWith({ couples: 3, judges: 2 });
  edition.do(startRound, { event: EVENT });
  const server = await serveEdition(edition);
  const { press } = await openDashboard(server.dataDir);
  await press('\rx', 'nobody is left out');
  await press('101.102.103\r\r102.101.103\r\r', /^! Dead heat for 1st: 101 and 102/m, /^TIE +Dead heat for 1st/m);
  await press('iamend\r', 'Amend a card: Gold Standard Final');
  await press(`${KEYS.escape}${KEYS.escape}t`, '── Places', 'Esc back');
  await press(KEYS.escape, 'p post');
  await press('p', 'Nothing is saved yet', /^! Dead heat for 1st/m);
  expect((await server.now()).events[EVENT].rounds[0].stage).toBe('started');
  await press('\r', 'r release', /^TIE +Dead heat for 1st/m);
});

test('the draw that is saved is the one that was shown', async () => {
  const edition = emptyEdition();
  edition.do(addEvent, { name: 'Show', kind: 'formation' });
  for (const number of range(301, 8)) edition.do(addEntry, { event: 'Show', team: `Title ${number}`, number });
  edition.do(generateRounds, {});
  const { press, tty } = await openDashboard((await serveEdition(edition)).dataDir);
  await press('idraw\r\r', 'Nothing is saved yet');
  const shown = tty.screen.match(/\b30\d\b/g);
  expect(shown).toHaveLength(8);
  await press('\r', '✓ Drew');
  expect(tty.screen.match(/30\d(?= +Title)/g)).toEqual(shown);
});

test('a burst of keys draws one frame, and not one for each key', async () => {
  const edition = editionWith({ couples: 60, recall: [40] });
  edition.do(startRound, { event: EVENT });
  const { press, tty } = await openDashboard((await serveEdition(edition)).dataDir);
  await press('\r', '0 of 40');
  tty.written = '';
  await press(`\x1b[200~${range(101, 40).join(' ')} \x1b[201~`, '40 of 40  ✓ complete');
  expect(tty.written.match(/\d+ of 40/g)).toEqual(['40 of 40']);
});

/** A final with Judge A's paper card in, and a way to send that judge's card from a phone. */
async function servedFinal() {
  const edition = editionWith({ couples: 3, judges: 2 });
  edition.do(startRound, { event: EVENT });
  edition.do(enterMarks, { event: EVENT, judge: 'A', dance: 'Waltz', numbers: [101, 102, 103] });
  const server = await serveEdition(edition);
  const { uid, panel } = edition.round();
  const actor = { role: 'judge', name: 'Judge 1', official: panel[0] } as const;
  const card = { event: EVENT, round: uid, dance: 'Waltz', device: 'd11111111' };
  let sequence = 0;
  const send = (...numbers: number[]) =>
    server.store.commit(submitMarks, { ...card, numbers, sequence: ++sequence }, { actor });
  return { server, send, ...(await openDashboard(server.dataDir)) };
}

test('the choice between cards follows a card that is sent again, and forgets what was chosen', async () => {
  const { server, send, press, sees, tty } = await servedFinal();
  await send(102, 101, 103);
  await sees('≠ ');
  await sees('Two cards for A Waltz');
  await press('d2', 'Enter keep the phone card');
  await send(103, 102, 101);
  await sees(/2 phone.*\n.*1st\[103\]/, 'The cards have changed');
  expect(tty.screen).not.toContain('Enter keep');
  await press('2\r', "Kept Judge A's phone card");
  expect(numbersOnCards(await server.now())).toEqual([[103, 102, 101]]);
});

test.each([
  ['one is sent again', ({ send }) => send(101, 102, 103)],
  ['the round is cleared', ({ server }) => server.commit(clearRound, { event: EVENT, discardCards: true })],
])('the choice between cards says that they no longer differ when %s', async (_, change) => {
  const { server, send, press, sees } = await servedFinal();
  await send(102, 101, 103);
  await sees('Two cards for A Waltz');
  await press('d', 'cards differ where');
  await change({ server, send });
  await sees('no longer differ');
  await press('\r', '? keys');
});

test('the tally, the incidents and a card being amended follow what is changed elsewhere', async () => {
  const { server, press, sees } = await servedFinal();
  const card = { event: EVENT, dance: 'Waltz' };
  await press('t', 'Esc back');
  await server.commit(enterMarks, { ...card, judge: 'B', numbers: [101, 102, 103] });
  await sees(/1st +101/, 'Esc back');
  await press(KEYS.escape, '? keys');

  await press('aa\r\r', "Amend Judge A's Waltz");
  await server.commit(enterMarks, { ...card, judge: 'A', numbers: [103, 102, 101] });
  await sees('This card has changed since you opened it');
  await press(KEYS.escape, 'Amend a card');
  await press(KEYS.escape, '? keys');

  await press('ireinstate', 'Nothing like that applies');
  await server.commit(scratchEntry, { event: EVENT, entry: 103 });
  await sees('A scratched couple is back.');
});

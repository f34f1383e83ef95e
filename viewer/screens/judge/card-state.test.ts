import { expect, test } from 'vitest';
import { amendMarks } from '../../../core/actions/corrections/amend.ts';
import { addEntry } from '../../../core/actions/entries/entries.ts';
import { scratchEntry } from '../../../core/actions/entries/scratch.ts';
import { enterMarks, removeMarks } from '../../../core/actions/marks/marks.ts';
import { submitMarks } from '../../../core/actions/marks/phone-cards.ts';
import { clearRound } from '../../../core/actions/rounds/clear-round.ts';
import { excuseJudge } from '../../../core/actions/rounds/excuse-judge.ts';
import { generateRounds } from '../../../core/actions/rounds/generate-rounds.ts';
import { editRound, startRound } from '../../../core/actions/rounds/run-round.ts';
import { judgeRounds } from '../../../core/views/feeds/judging.ts';
import { EVENT, emptyEdition } from '../../../tests/support/competitions.ts';
import { nextDue, phoneCard } from './card-state.ts';
import { problemsWith } from './card-words.ts';

const PLACES = [101, 102, 103];
const OTHER = [103, 102, 101];
const CARD = { event: EVENT, judge: 'A', dance: 'Waltz' };
const LATE = { event: EVENT, lead: 'Late Lead', follow: 'Late Follow' };

/** A final in which Judge A's phone has sent the Waltz. */
function final() {
  const edition = emptyEdition();
  edition.addEvent(EVENT, { couples: 3, dances: 'Waltz/Tango' });
  edition.do(generateRounds, {});
  edition.do(startRound, { event: EVENT });
  const { uid, panel } = edition.round(0);
  const submit = (numbers, device) =>
    edition.attemptAs('A', submitMarks, { event: EVENT, round: uid, dance: 'Waltz', numbers, device, sequence: 1 });
  submit(PLACES, 'd00000001');
  const request = { action: 'marks.submit', input: { numbers: PLACES }, answered: 0, reply: { ok: true, at: 0 } };
  const card = (own = {}, now = 60_000) => {
    const feed = judgeRounds({ event: edition.event(), floor: edition.competition.settings.floor }, 'open');
    const round = feed[`${panel[0]}/open/${uid}`];
    return phoneCard({ round: uid, dance: 'Waltz', request, ...own }, round, now);
  };
  return { edition, submit, card };
}

test.each([
  ['counts', 'nothing happens', false, () => {}],
  ['counts', 'the same card is keyed', false, ({ edition }) => edition.do(enterMarks, { ...CARD, numbers: PLACES })],
  [
    'counts',
    'it is keyed without a scratched couple',
    false,
    ({ edition }) => {
      edition.do(scratchEntry, { event: EVENT, entry: 102 });
      edition.do(enterMarks, { ...CARD, numbers: [101, 103] });
    },
  ],
  ['paper', 'another is keyed', false, ({ edition }) => edition.do(enterMarks, { ...CARD, numbers: OTHER })],
  [
    'amended',
    'it is amended',
    false,
    ({ edition }) => edition.do(amendMarks, { ...CARD, round: 0, numbers: OTHER, reason: 'Slip' }),
  ],
  ['conflict', 'a second phone differs', false, ({ submit }) => submit(OTHER, 'd00000002')],
  ['removed', 'it is removed', true, ({ edition }) => edition.do(removeMarks, CARD)],
  ['incomplete', 'a couple joins', true, ({ edition }) => edition.do(addEntry, LATE)],
  ['off-panel', 'the panel changes', false, ({ edition }) => edition.do(editRound, { event: EVENT, panel: ['B'] })],
  [
    'counts',
    'the judge is excused from the rest',
    false,
    ({ edition }) => edition.do(excuseJudge, { event: EVENT, judge: 'A' }),
  ],
  [
    'excused',
    'the judge is excused from placing a late couple',
    false,
    ({ edition }) => {
      edition.do(addEntry, LATE);
      edition.do(excuseJudge, { event: EVENT, judge: 'A' });
    },
  ],
  [
    'cleared',
    'the round is cleared',
    false,
    ({ edition }) => edition.do(clearRound, { event: EVENT, discardCards: true }),
  ],
])('a sent card is "%s" when %s', (state, _, isDue, change) => {
  const day = final();
  change(day);
  expect(day.card()).toMatchObject({ state, isDue });
});

test('a reply that comes before its feed is not yet taken for a card that counts, or for one that was removed', () => {
  const request = { action: 'marks.submit', input: { numbers: PLACES }, answered: 1000, reply: { ok: true, at: 1000 } };
  expect(final().card({ dance: 'Tango', request }, 1001)).toMatchObject({ state: 'sent', isDue: false });
});

test('a refused card is owed only if none is in', () => {
  const { card } = final();
  const request = {
    action: 'marks.submit',
    input: { numbers: OTHER },
    reply: { ok: false, at: Number.MAX_SAFE_INTEGER },
  };
  expect([card({ request }), card({ request, dance: 'Tango' })]).toMatchObject([
    { state: 'refused', isDue: false },
    { state: 'refused', isDue: true },
  ]);
});

test('a round is finished before another is opened', () => {
  const cards = ['old', 'new'].flatMap((round) =>
    ['Waltz', 'Tango', 'Foxtrot'].map((dance) => ({ round, dance, isDue: round === 'old' || dance !== 'Waltz' })),
  );
  expect(nextDue(cards)).toMatchObject({ round: 'old', dance: 'Waltz' });
  expect(nextDue(cards, { round: 'old', dance: 'Tango' })).toMatchObject({ round: 'old', dance: 'Foxtrot' });
  expect(nextDue(cards, { round: 'new', dance: 'Foxtrot' })).toMatchObject({ round: 'new', dance: 'Tango' });
});

test.each([
  ['judge-excused', 'You were excused'],
  ['judge-off-panel', 'You were taken off'],
  ['round-posted', 'That round was posted'],
])('a card refused as %s asks to be sent again once it can be marked', (code, reason) => {
  const request = { action: 'marks.submit', input: { numbers: OTHER }, reply: { ok: false, code, at: 1 } };
  const card = { ...final().card({ dance: 'Tango', request }), title: 'Final' };
  expect(problemsWith([{ ...card, isClosed: true }])[0].detail).toContain(reason);
  expect(problemsWith([{ ...card, isClosed: false }])[0].detail).toBe(
    'You can mark this dance again. Send the card again.',
  );
});

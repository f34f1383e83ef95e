import { expect, test } from 'vitest';
import { editionWith, EVENT as event } from '../../tests/support/competitions.ts';
import { reinstateEntry, scratchEntry } from '../actions/entries/scratch.ts';
import { enterMarks } from '../actions/marks/marks.ts';
import { submitMarks } from '../actions/marks/phone-cards.ts';
import { startRound } from '../actions/rounds/run-round.ts';
import { dashboardRound } from '../views/dashboard/round.ts';
import { chairmanRound } from '../views/feeds/floor.ts';
import { statusOf } from '../views/status.ts';

/** A final without 103, in which Judge A's paper and phone cards differ and Judge B's is awaited. */
function differing() {
  const edition = editionWith({ couples: 3, judges: 2 });
  edition.do(startRound, { event });
  edition.do(scratchEntry, { event, entry: 103 });
  edition.do(enterMarks, { event, judge: 'A', dance: 'Waltz', numbers: [101, 102] });
  const sent = { event, round: edition.round().uid, dance: 'Waltz', device: 'd00000001', sequence: 1 };
  edition.attemptAs('A', submitMarks, { ...sent, numbers: [102, 101] });
  return edition;
}

test('the status names cards that differ while others are awaited', () => {
  const { warnings, next } = statusOf(differing().competition);
  expect(next.reason).toBe('Gold Standard Final is waiting for 1 card.');
  expect(warnings).toMatchObject([
    { message: 'Judge A’s Waltz cards for Gold Standard Final differ.', steps: [{ action: 'marks.list' }] },
  ]);
});

test('a card that lacks a finalist is awaited on every screen, though it has a rival', () => {
  const edition = differing();
  edition.do(reinstateEntry, { event, entry: 103 });
  edition.do(enterMarks, { event, judge: 'B', dance: 'Waltz', numbers: [101, 102, 103] });
  const { competition } = edition;
  const view = dashboardRound(competition, edition.round().uid);
  expect(statusOf(competition).running[0].cardsAwaited).toBe(1);
  expect([view.awaited.length, view.conflicts.length, view.places]).toEqual([1, 1, undefined]);
  expect(chairmanRound({ ...competition, event: edition.event() }).cardsIn).toBe(1);
});

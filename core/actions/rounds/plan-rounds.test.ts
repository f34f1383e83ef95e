import { describe, expect, test } from 'vitest';
import { EVENT, editionWith, range } from '../../../tests/support/competitions.ts';
import { roundSummaries } from '../../views/lists.ts';
import { setSettings } from '../setup/settings.ts';
import { checkIn } from './check-in.ts';
import { generateRounds } from './generate-rounds.ts';
import { addRound, deleteRound, skipRound } from './plan-rounds.ts';
import { editRound, startRound } from './run-round.ts';

const event = EVENT;
/** One field of each round, in dance order. */
const each = (edition, field, name = EVENT) => roundSummaries(edition.competition, name).map((round) => round[field]);

describe('adding a round', () => {
  test('a new opening round takes the field, its check-ins and a size from the table', () => {
    const edition = editionWith({ couples: 14 });
    edition.do(checkIn, { event, numbers: [103] });
    edition.do(addRound, { event });
    expect(each(edition, 'recallSize')).toEqual([12, 6, 0]);
    expect(each(edition, 'numbers')).toEqual([range(101, 14), [], []]);
    expect(Object.values(edition.round().field).filter((spot) => spot.checkedIn)).toMatchObject([{ number: 103 }]);
  });

  test('it has the panel of the round after it', () => {
    const edition = editionWith({ couples: 14 });
    edition.do(editRound, { event, panel: ['B'] });
    edition.do(addRound, { event });
    expect(each(edition, 'panel')).toEqual([['B'], ['B'], []]);
  });

  test('a new final turns the old one into a semi-final that recalls six', () => {
    const edition = editionWith({ couples: 8 });
    edition.do(addRound, { event, at: 0 });
    expect(each(edition, 'recallSize')).toEqual([6, 0]);
    expect(edition.states()).toEqual(['Empty', 'Initialized']);
  });

  test('a round added after a posted one takes its callbacks, and the posted round keeps its name and cards', () => {
    const edition = editionWith({ couples: 12, recall: [9] });
    edition.dance();
    edition.do(addRound, { event });
    expect(each(edition, 'roundName')).toEqual(['Semi-Final', 'Semi-Final 2', 'Final']);
    expect(each(edition, 'numbers')).toEqual([range(101, 12), range(101, 9), []]);
    expect(Object.keys(edition.event().cards)).toEqual([edition.round(2).uid]);
  });

  test('it is scheduled beside its neighbour, on a half number if the numbers must hold', () => {
    const edition = editionWith({ couples: 9 });
    edition.do(addRound, { event, at: 1 });
    expect(each(edition, 'scheduleIndex')).toEqual([1, 2, 3]);
    edition.do(setSettings, { dontReorderAfterAddRemoveRounds: true });
    edition.do(addRound, { event, at: 1 });
    expect(each(edition, 'scheduleIndex')).toEqual([1, 2, 2.5, 3]);
    edition.do(deleteRound, { event });
    expect(each(edition, 'scheduleIndex')).toEqual([2, 2.5, 3]);
    edition.do(setSettings, { dontReorderAfterAddRemoveRounds: false });
    expect(each(edition, 'scheduleIndex')).toEqual([1, 2, 3]);
  });

  test('an event holds twelve rounds, with no gap', () => {
    expect(editionWith({ couples: 9 }).refused(addRound, { event, at: 3 }).code).toBe('unknown-round');
    const longest = editionWith({ couples: 20, recall: range(6, 11).reverse() });
    expect(longest.refused(addRound, { event }).code).toBe('too-many-rounds');
  });
});

test('deleting removes the opening round and hands its couples on', () => {
  const edition = editionWith({ couples: 25 });
  edition.do(deleteRound, { event });
  expect(each(edition, 'numbers')).toEqual([range(101, 25), []]);
  expect(each(edition, 'scheduleIndex')).toEqual([1, 2]);
  edition.do(deleteRound, { event, all: true });
  expect(edition.competition.schedule[0].slots).toEqual([]);
});

describe('skipping', () => {
  test('it copies the couples to the next round', () => {
    const edition = editionWith({ couples: 9 });
    edition.do(skipRound, { event });
    expect(each(edition, 'roundState')).toEqual([3, 0]);
    expect(each(edition, 'numbers')).toEqual([range(101, 9), range(101, 9)]);
    expect(edition.refused(skipRound, { event, round: 1 }).code).toBe('already-skipped');
    expect(edition.refused(skipRound, { event }).code).toBe('final-not-skippable');
  });

  test('callbacks pass over a round that was skipped ahead of time', () => {
    const edition = editionWith({ couples: 16, recall: [8, 6] });
    edition.do(skipRound, { event, round: 1 });
    edition.dance();
    expect(edition.numbers(0)).toEqual(range(101, 8));
  });
});

test.each([
  ['generating', generateRounds, {}],
  ['adding a round before it', addRound, { at: 2 }],
  ['deleting', deleteRound, {}],
  ['skipping', skipRound, {}],
])('%s is refused where it would disturb a started round', (_, action, input) => {
  const edition = editionWith({ couples: 9 });
  edition.do(startRound, { event });
  expect(edition.refused(action, { event, ...input })).toMatchObject({
    code: 'event-started',
    steps: [{ action: 'rounds.clear', input: { event } }],
  });
});

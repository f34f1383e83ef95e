import { expect, test } from 'vitest';
import { editionWith, EVENT as event, range } from '../../tests/support/competitions.ts';
import { brokenRules } from '../../tests/support/invariants.ts';
import { admitEntry } from '../actions/corrections/admit.ts';
import { disqualifyEntry, requalifyEntry } from '../actions/corrections/disqualify.ts';
import { reinstateEntry, scratchEntry } from '../actions/entries/scratch.ts';
import { enterMarks } from '../actions/marks/marks.ts';
import { startDanceOff } from '../actions/results/dance-offs.ts';
import { postResults } from '../actions/results/results.ts';
import { progressByDancer } from '../views/feeds/dancers.ts';
import { mcEvent } from '../views/feeds/floor.ts';
import { liveFeed } from '../views/feeds/live.ts';
import { publicResult } from '../views/feeds/results.ts';
import { roundTables } from '../views/marks.ts';
import { floorParts } from '../workflow/floor.ts';
import { standingsOf } from './standings.ts';

const RULINGS = [
  ['a disqualification', disqualifyEntry, requalifyEntry],
  ['a scratch', scratchEntry, reinstateEntry],
] as const;

/** A semi-final that is posted while one couple is ruled out. Every judge recalls 101 to 106. */
function postedWithout(rule, entry: number, couples = 9) {
  const edition = editionWith({ couples, recall: [6] }).mark();
  edition.do(rule, { event, entry, reason: 'costume' });
  edition.do(postResults, { event, take: entry <= 106 ? 5 : undefined });
  return edition;
}

test.each(RULINGS)('lifting %s leaves a couple with no recalls out, on its marks', (_, rule, lift) => {
  const edition = postedWithout(rule, 109);
  expect(edition.do(lift, { event, entry: 109 }).warnings).toEqual([
    expect.stringMatching(/0 recalls in the Semi-Final.*out on its marks.*rounds admit/),
  ]);
  expect(edition.numbers(0)).toEqual(range(101, 6));
  edition.danceAll();
  expect(standingsOf(edition.event()).find(({ number }) => number === 109)).toMatchObject({ place: 7, roundNumber: 1 });
  expect(brokenRules(edition.competition)).toEqual([]);
});

test.each(RULINGS)('lifting %s after the final gives it its place among the semi-finalists', (_, rule, lift) => {
  const edition = postedWithout(rule, 109).danceAll();
  const { value, warnings } = edition.do(lift, { event, entry: 109 });
  expect([...(value.effects ?? []), ...warnings].join(' ')).toContain('109 no place to 7th');
  expect(value.scratched).toBe(false);
});

test.each(RULINGS)('lifting %s sends on a couple whose marks were enough', (_, rule, lift) => {
  const edition = postedWithout(rule, 103);
  expect(edition.do(lift, { event, entry: 103 }).warnings).toEqual([
    expect.stringContaining('3 recalls in the Semi-Final, so it goes on'),
  ]);
  expect(edition.numbers(0)).toEqual(range(101, 6));
});

test('the chairman may still admit it', () => {
  const edition = postedWithout(scratchEntry, 109);
  edition.do(reinstateEntry, { event, entry: 109 });
  edition.do(admitEntry, { event, entry: 109 });
  expect(edition.numbers(0)).toContain(109);
});

test.each(RULINGS)('lifting %s says that a couple goes on, though an earlier round recalled it', (_, rule, lift) => {
  const edition = editionWith({ couples: 14, recall: [12, 6] }).mark();
  edition.do(postResults, { event });
  edition.mark();
  edition.do(rule, { event, entry: 103, reason: 'costume' });
  edition.do(postResults, { event, take: 5 });
  expect(edition.do(lift, { event, entry: 103 }).warnings).toEqual([
    expect.stringContaining('3 recalls in the Semi-Final, so it goes on. It is added to the callbacks'),
  ]);
  expect(edition.numbers(0)).toEqual(range(101, 6));
});

test.each(RULINGS)('once %s is lifted, every screen has the couple recalled', (_, rule, lift) => {
  const edition = postedWithout(rule, 103);
  edition.do(lift, { event, entry: 103 });
  const { competition } = edition;
  const parts = { ...competition, event: edition.event(), floor: competition.settings.floor };
  const six = range(101, 6);

  const [table] = roundTables(competition, edition.event(), edition.round(1));
  expect(table.note).toBe('X is a recall. 6 of 9 couples went on.');
  expect(table.rows[2]).toEqual(['103', 'X', 'X', 'X', '3', 'Yes']);
  const [semi] = publicResult(parts).rounds;
  expect([semi.danced, semi.callbacks.map(({ number }) => number)]).toEqual([9, six]);
  expect(mcEvent(parts).callbacks.numbers).toEqual(six);
  expect(liveFeed({ ...competition, ...floorParts(competition) }).callbacks[0].numbers).toEqual(six);
  expect(Object.values(progressByDancer(parts)).find(({ number }) => number === 103)).toMatchObject({
    status: 'dancing',
    callback: { roundName: 'Semi-Final', recalled: true },
  });
  expect(brokenRules(competition)).toEqual([]);
});

test('a couple that goes on is told which rounds were danced without it', () => {
  const edition = editionWith({ couples: 14, recall: [12, 6] }).mark();
  edition.do(scratchEntry, { event, entry: 103 });
  edition.do(postResults, { event, take: 11 });
  edition.dance();
  expect(edition.do(reinstateEntry, { event, entry: 103 }).warnings).toEqual([
    expect.stringContaining('Quarter-Final, so it goes on, without dancing the Semi-Final.'),
  ]);
});

test('a next step names the couple by its number, though it was chosen by its id', () => {
  const edition = postedWithout(scratchEntry, 109);
  const [entry] = Object.keys(edition.event().rulings.scratches);
  expect(edition.refused(scratchEntry, { event, entry }).text).toMatch(/entries reinstate "Gold Standard" 109$/);
  expect(edition.do(reinstateEntry, { event, entry }).warnings[0]).toMatch(/rounds admit "Gold Standard" 109$/);
});

test.each([
  ['won', [104, 105, 106], [101, 102, 103, 104, 105]],
  ['lost', [105, 104, 106], [101, 102, 103, 105]],
])('a couple that %s the dance-off for the last callback stands on that too', (_, numbers, final) => {
  const fourth = { A: 104, B: 105, C: 106 };
  const edition = editionWith({ couples: 8, recall: [4] }).mark(event, (_, judge) => [101, 102, 103, fourth[judge]]);
  edition.do(startDanceOff, { event });
  for (const judge of 'ABC') edition.do(enterMarks, { event, judge, dance: 'Waltz', numbers });
  edition.do(scratchEntry, { event, entry: 104 });
  edition.do(postResults, { event });
  edition.do(reinstateEntry, { event, entry: 104 });
  expect(edition.numbers(0)).toEqual(final);
});

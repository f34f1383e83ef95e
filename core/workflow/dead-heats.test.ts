import { expect, test } from 'vitest';
import { editionWith, EVENT as event } from '../../tests/support/competitions.ts';
import { revealPlaces, showOnJumbotron } from '../actions/hall/jumbotron.ts';
import { enterMarks } from '../actions/marks/marks.ts';
import { menuOf } from '../actions/menus/menus.ts';
import { markAway } from '../actions/panels/away.ts';
import { startDanceOff } from '../actions/results/dance-offs.ts';
import { releaseResults } from '../actions/results/release.ts';
import { postResults } from '../actions/results/results.ts';
import { generateRounds } from '../actions/rounds/generate-rounds.ts';
import { startRound } from '../actions/rounds/run-round.ts';
import { targetOf } from '../actions/targets.ts';
import { progressByDancer } from '../views/feeds/dancers.ts';
import { chairmanRound } from '../views/feeds/floor.ts';
import { eventParts } from '../views/feeds/parts.ts';
import { statusOf } from '../views/status.ts';

const SAID = 'Dead heat for 1st: 101 and 102 share the place unless the chairman calls a dance-off.';

function marked(A: number[], B: number[]) {
  const edition = editionWith({ couples: 3, judges: 2 });
  edition.do(startRound, { event });
  const card = (judge: string, numbers: number[]) => edition.do(enterMarks, { event, judge, numbers }).warnings;
  const chaired = () => chairmanRound({ ...edition.competition, event: edition.event() });
  return { edition, card, chaired, said: [card('A', A), card('B', B)] };
}

test('joint winners are announced with the last card, before posting and as it is posted, and may stand', () => {
  const { edition, said, chaired } = marked([101, 102, 103], [102, 101, 103]);
  expect(said).toEqual([[], [expect.stringContaining(SAID)]]);
  expect(chaired().deadHeats).toEqual([{ place: 1, numbers: [101, 102] }]);
  expect(statusOf(edition.competition).next.reason).toContain(SAID);
  const target = targetOf(edition.competition, edition.event(), edition.round());
  expect(menuOf(edition.competition, 'scrutineer', 'progress', target).tasks).toContainEqual(
    expect.objectContaining({ action: 'results.post', note: SAID }),
  );
  expect(edition.do(postResults, { event }).warnings).toEqual([
    expect.stringMatching(/^Dead heat for 1st.*--place 1/s),
  ]);
  edition.do(releaseResults, { event });
  const progress = Object.values(progressByDancer(eventParts(edition.event(), edition.competition)));
  expect(new Set(progress.map(({ number, place, tied }) => `${number} ${place} ${tied}`))).toEqual(
    new Set(['101 1 true', '102 1 true', '103 3 undefined']),
  );
});

test('a lower dead heat is shown to the chairman, and draws no warning', () => {
  const { edition, chaired } = marked([101, 102, 103], [101, 103, 102]);
  expect(chaired().deadHeats).toEqual([{ place: 2, numbers: [102, 103] }]);
  expect(edition.do(postResults, { event }).warnings).toEqual([]);
});

test('a dance-off ends the warning only if it separates them', () => {
  const { edition, card, chaired } = marked([101, 102, 103], [102, 101, 103]);
  edition.do(startDanceOff, { event });
  expect([card('A', [101, 102]), card('B', [102, 101])]).toEqual([[], [SAID]]);
  expect(card('B', [101, 102])).toEqual([]);
  expect(chaired().deadHeats).toBeUndefined();
  expect(edition.do(postResults, { event }).warnings).toEqual([]);
});

test('a dance-off points out a judge who has left, and joint winners who are on the jumbotron', () => {
  const edition = editionWith({ couples: 2, judges: 2 }).addEvent('Later', { couples: 2 });
  edition.do(generateRounds, { event: 'Later' });
  edition.dance(event, (numbers, judge) => (judge === 'A' ? numbers : numbers.toReversed()));
  edition.do(markAway, { judge: 'B' });
  edition.do(showOnJumbotron, { mode: 'awards', event });
  edition.do(revealPlaces, { event });
  expect(edition.do(startDanceOff, { event }).warnings).toEqual([
    expect.stringMatching(/^Judge B is on the panel, but is away.*dance-off cancel/),
    expect.stringMatching(/^The jumbotron shows them as tied.*jumbotron show auto$/),
  ]);
});

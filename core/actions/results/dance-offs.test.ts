import { expect, test } from 'vitest';
import { contexts, EVENT, editionWith, must } from '../../../tests/support/competitions.ts';
import { places, why } from '../../../tests/support/placings.ts';
import { chairmanRound } from '../../views/feeds/floor.ts';
import { judgeRounds } from '../../views/feeds/judging.ts';
import { judgeCards } from '../../views/sheets/judge-cards.ts';
import { perform } from '../action.ts';
import { enterMarks } from '../marks/marks.ts';
import { submitMarks } from '../marks/phone-cards.ts';
import { clearRound } from '../rounds/clear-round.ts';
import { startRound } from '../rounds/run-round.ts';
import { cancelDanceOff, startDanceOff } from './dance-offs.ts';
import { releaseResults } from './release.ts';
import { postResults } from './results.ts';

const event = EVENT;
const both = (edition, A, B = A) =>
  Object.entries({ A, B }).map(([judge, numbers]) => edition.do(enterMarks, { event, judge, numbers }));

/** 101 has two recalls, and 102 and 103 have one each for the other place. */
function tiedAtTheLine() {
  const edition = editionWith({ couples: 4, judges: 2, recall: [2] }).mark(event, (_, judge) =>
    judge === 'A' ? [101, 102] : [101, 103],
  );
  return { edition, uid: edition.do(startDanceOff, { event }).value.uid };
}

test('starting again during a dance-off names the dance-off', () => {
  const { message } = tiedAtTheLine().edition.refused(startRound, { event });
  expect(message).toBe('The dance-off in Gold Standard Semi-Final is already running.');
});

test('a dance-off takes paper and phone cards under its own uid, and decides the cut', () => {
  const { edition, uid } = tiedAtTheLine();
  const judge = edition.round().panel[1];
  const feed = judgeRounds({ event: edition.event(), floor: edition.competition.settings.floor }, 'open');
  expect(feed[`${judge}/open/${uid}`]).toMatchObject({
    final: true,
    danceOff: true,
    roundNumber: 1,
    roundName: 'Semi-Final dance-off',
    heats: [{ numbers: [102, 103] }],
  });
  expect(JSON.stringify(judgeCards(edition.competition, { event }))).toMatch(/Semi-Final dance-off.*Place 2 couples/);
  edition.do(enterMarks, { event, judge: 'A', numbers: [103, 102] });
  expect(edition.refused(postResults, { event }).code).toBe('missing-card');
  const sent = { event, round: uid, dance: 'Waltz', numbers: [103, 102], device: 'd00000001', sequence: 1 };
  const phone = { ...contexts()(), actor: { role: 'judge', name: 'B', official: judge } };
  edition.competition = must(perform(submitMarks, edition.competition, sent, phone)).competition;
  expect(chairmanRound({ ...edition.competition, event: edition.event() }).danceOff).toMatchObject({
    uid,
    marked: true,
  });
  expect(edition.do(postResults, { event }).value.recalled).toEqual([101, 103]);
  edition.danceAll();
  expect(places(edition)).toBe('1:101 2:103 3:102 4:104');
  expect(why(edition, 102)).toContain('It was 2nd of them in the dance-off, and did not go on.');
});

test('a dance-off that is itself a dead heat leaves the cut to the chairman', () => {
  const { edition } = tiedAtTheLine();
  both(edition, [102, 103], [103, 102]);
  expect(edition.refused(postResults, { event })).toMatchObject({ code: 'recall-tie', choices: [1, 3] });
  expect(edition.do(postResults, { event, take: 3 }).value.recalled).toEqual([101, 102, 103]);
});

test('cancelling it, or clearing its round, takes its cards too', () => {
  for (const action of [cancelDanceOff, clearRound]) {
    const { edition, uid } = tiedAtTheLine();
    both(edition, [102, 103]);
    expect(edition.refused(action, { event }).code).toBe('round-has-cards');
    edition.do(action, { event, discardCards: true });
    expect(JSON.stringify(edition.event())).not.toContain(`"${uid}"`);
  }
});

test('a dead heat in a posted final is danced off before release', () => {
  const edition = editionWith({ couples: 3, judges: 2 }).danceAll(event, (_, judge) =>
    judge === 'A' ? [101, 102, 103] : [102, 101, 103],
  );
  expect(places(edition)).toBe('1:101 1:102 3:103');
  edition.do(startDanceOff, { event });
  expect(edition.refused(releaseResults, { event }).code).toBe('dance-off-open');
  both(edition, [102, 101]);
  edition.do(postResults, { event });
  expect(places(edition)).toBe('1:102 2:101 3:103');
  expect(why(edition, 101)).toMatch(/^Couple 101 placed 2nd after a dance-off with couple 102/);
  expect(edition.refused(startDanceOff, { event }).code).toBe('no-tie');
});

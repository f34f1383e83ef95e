import { describe, expect, test } from 'vitest';
import { between, pick, seeded } from '../../../cli/demo/random.ts';
import { EVENT, editionWith, range } from '../../../tests/support/competitions.ts';
import { places, why } from '../../../tests/support/placings.ts';
import { judgeRounds } from '../../views/feeds/judging.ts';
import { publicResult } from '../../views/feeds/results.ts';
import { roundTables } from '../../views/marks.ts';
import { eventResult } from '../../views/results.ts';
import { resultSheets } from '../../views/sheets/results.ts';
import { addEntry } from '../entries/entries.ts';
import { setNumbers } from '../entries/people.ts';
import { scratchEntry } from '../entries/scratch.ts';
import { enterMarks } from '../marks/marks.ts';
import { releaseResults } from '../results/release.ts';
import { postResults, reopenResults } from '../results/results.ts';
import { checkIn } from '../rounds/check-in.ts';
import { excuseJudge, unexcuseJudge } from '../rounds/excuse-judge.ts';
import { startRound } from '../rounds/run-round.ts';
import { admitEntry, unadmitEntry } from './admit.ts';
import { amendMarks } from './amend.ts';
import { disqualifyEntry, requalifyEntry } from './disqualify.ts';
import { addPenalty, removePenalty } from './penalties.ts';

const event = EVENT;

describe('penalties and disqualification', () => {
  test('last place in one dance closes the others up, even after release, and can be lifted', () => {
    const edition = editionWith({ couples: 4, dances: 'Waltz/Tango' }).danceAll();
    edition.do(releaseResults, { event });
    const { cards } = edition.event();
    const { value, warnings } = edition.do(addPenalty, { event, entry: 101, dance: 'Tango', reason: 'a lift' });
    // 102 has 2 + 1. 101 has 1 + 4 and 103 has 3 + 2, and rule 10 prefers the 1 to the 2.
    expect(places(edition)).toBe('1:102 2:101 3:103 4:104');
    expect(eventResult(edition.competition, edition.event()).places.map(({ dancePlaces }) => dancePlaces)).toEqual([
      [2, 1],
      [1, 4],
      [3, 2],
      [4, 3],
    ]);
    expect(value.placeChanges).toEqual([
      { number: 102, from: 2, to: 1 },
      { number: 101, from: 1, to: 2 },
    ]);
    expect(warnings).toEqual(['The places are public, so announce the change.']);
    expect(why(edition, 102)).toContain('By a penalty (a lift), 101 is marked last in the Tango');
    expect(edition.event().cards).toBe(cards);
    edition.do(removePenalty, { event, entry: 101 });
    expect(places(edition)).toBe('1:101 2:102 3:103 4:104');
  });

  test('in a preliminary round a penalty takes the recalls of that dance alone', () => {
    const edition = editionWith({ couples: 5, dances: 'Waltz/Tango', recall: [3] }).mark();
    edition.do(addPenalty, { event, entry: 101, dance: 'Waltz', reason: 'a lift' });
    expect(roundTables(edition.competition, edition.event(), edition.round())[0].rows[0]).toEqual([
      '101',
      '(X)',
      '(X)',
      '(X)',
      'X',
      'X',
      'X',
      '3',
      'Yes',
    ]);
  });

  test('a disqualified couple has no place whichever round it reached, and is shown with the reason', () => {
    const edition = editionWith({ couples: 5, recall: [3] }).danceAll();
    edition.do(releaseResults, { event });
    const { rounds } = edition.event();
    for (const entry of [101, 104]) edition.do(disqualifyEntry, { event, entry, reason: 'not eligible' });
    expect(places(edition)).toBe('1:102 2:103 3:105');
    expect(edition.event().rounds).toBe(rounds);
    expect(publicResult({ ...edition.competition, event: edition.event() }).disqualified).toMatchObject([
      { number: 101, reason: 'not eligible' },
      { number: 104 },
    ]);
    expect(JSON.stringify(resultSheets(edition.competition, { event }))).toContain('"title":"Disqualified"');
    expect(why(edition, 104)).toContain('disqualified (not eligible)');
    for (const entry of [101, 104]) edition.do(requalifyEntry, { event, entry });
    expect(places(edition)).toBe('1:101 2:102 3:103 4:104 4:105');
  });

  test('a couple cleared after the final was danced without it ranks by its last round', () => {
    const edition = editionWith({ couples: 5, recall: [3] });
    edition.dance();
    edition.do(disqualifyEntry, { event, entry: 101, reason: 'costume' });
    edition.danceAll().do(requalifyEntry, { event, entry: 101 });
    expect(places(edition)).toBe('1:102 2:103 3:101 4:104 4:105');
  });

  test.each(['posted', 'marked'])(
    'so does one whose semi-final was posted without it, once the final is %s',
    (stage) => {
      const edition = editionWith({ couples: 5, recall: [3] }).mark();
      edition.do(disqualifyEntry, { event, entry: 101, reason: 'costume' });
      edition.do(postResults, { event, take: 2 });
      edition.mark();
      if (stage === 'posted') edition.do(postResults, { event });
      const { warnings } = edition.do(requalifyEntry, { event, entry: 101 });
      if (stage === 'marked') {
        expect(warnings.join()).toContain('If it is too late to dance, scratch it');
        edition.do(scratchEntry, { event, entry: 101 });
        edition.do(postResults, { event });
      }
      expect(places(edition)).toBe('1:102 2:103 3:101 4:104 4:105');
    },
  );
});

describe('amending', () => {
  const amend = { event, round: 2, judge: 'A', reason: 'misread' };
  const afterQuarterFinal = () => {
    const edition = editionWith({ couples: 6, judges: 1, recall: [4, 2] });
    edition.dance();
    return edition;
  };

  test('it says who gains and loses, and changes no callback and no later round', () => {
    const edition = afterQuarterFinal().mark();
    const { rounds, rulings } = edition.event();
    const { steps, value } = edition.do(amendMarks, { ...amend, numbers: [101, 102, 103, 106] });
    expect(value).toMatchObject({
      wouldAdd: [106],
      wouldDrop: [104],
    });
    expect(steps).toMatchObject([{ action: 'rounds.admit', input: { event: EVENT, entry: 106 } }]);
    expect(edition.event().rounds).toBe(rounds);
    expect(edition.event().rulings.cuts).toBe(rulings.cuts);
  });

  test('it judges by the cut that was taken, and reports a tie across it', () => {
    const edition = editionWith({ couples: 6, judges: 1, recall: [4, 2] }).mark();
    edition.do(postResults, { event, take: 4 });
    const { value } = edition.do(amendMarks, { ...amend, numbers: [101, 102, 103, 104, 105], acceptCount: true });
    expect(value).toMatchObject({ wouldAdd: [], wouldDrop: [], tie: { numbers: range(101, 5) } });
    expect(value.effects[0]).toContain('now tie across the cut of 4');
  });

  test('the wronged couple sits out the round on the floor, joins the next, and every place is explained', () => {
    const edition = afterQuarterFinal().mark();
    edition.do(amendMarks, { ...amend, numbers: [101, 102, 103, 106] });
    edition.do(admitEntry, { event, entry: 106, reason: 'card misread' });
    expect(edition.numbers()).toEqual([101, 102, 103, 104]);
    edition.do(postResults, { event });
    edition.do(reopenResults, { event });
    expect(edition.numbers()).toEqual([101, 102, 103, 104]);
    edition.danceAll();
    expect(places(edition)).toBe('1:101 2:102 3:106 4:103 4:104 6:105');
    expect(why(edition, 106)).toMatch(/would have been recalled.*\(card misread\), without dancing the Semi-Final/);
    expect(why(edition, 104)).toContain('would not have been recalled');
    expect(edition.refused(admitEntry, { event, entry: 105 }).code).toBe('no-round-left');
  });

  test('an admission to a waiting round seats the couple at once, and can be taken back', () => {
    const edition = afterQuarterFinal();
    const before = edition.event();
    edition.do(admitEntry, { event, entry: 106 });
    expect(edition.numbers()).toContain(106);
    expect(edition.refused(admitEntry, { event, entry: 106 }).code).toBe('not-out');
    edition.do(unadmitEntry, { event, entry: 106 });
    expect(edition.event()).toEqual(before);
  });

  test('in a final it names the places that change', () => {
    const edition = editionWith({ couples: 3, judges: 1 }).danceAll();
    const { value } = edition.do(amendMarks, { ...amend, round: 0, numbers: [101, 103, 102] });
    expect(value.effects).toEqual(['Places change: 103 3rd to 2nd; 102 2nd to 3rd.']);
    expect(edition.refused(amendMarks, { ...amend, round: 0, numbers: [101, 103] }).code).toBe('missing-number');
  });
});

describe('while a round runs', () => {
  test("a leaving judge's cards stand, and a substitute marks only what is left", () => {
    const edition = editionWith({ couples: 2, judges: 4, dances: 'Waltz/Tango' });
    edition.do(startRound, { event, panel: ['A', 'B', 'C'] });
    const enter = (dance, cards) =>
      Object.entries(cards).map(([judge, numbers]) => edition.do(enterMarks, { event, judge, dance, numbers }));
    enter('Waltz', { A: [101, 102], B: [102, 101], C: [102, 101] });
    edition.do(excuseJudge, { event, judge: 'C', substitute: 'D' });
    const feed = judgeRounds({ event: edition.event(), floor: edition.competition.settings.floor }, 'open');
    expect(Object.values(feed).map(({ dances }) => dances.map(({ name }) => name).join())).toEqual([
      'Waltz,Tango',
      'Waltz,Tango',
      'Waltz',
      'Tango',
    ]);
    expect(edition.refused(enterMarks, { event, judge: 'C', dance: 'Tango', numbers: [101, 102] }).code).toBe(
      'judge-excused',
    );
    enter('Tango', { A: [101, 102], B: [102, 101], D: [102, 101] });
    edition.do(postResults, { event });
    expect(places(edition)).toBe('1:102 2:101');
    expect(why(edition, 101)).toContain('Judge C marked only the Waltz. Judge D marked only the Tango.');
  });

  test('no dance is left without a judge, and an excused judge can come back', () => {
    const edition = editionWith({ couples: 2, judges: 2 });
    edition.do(startRound, { event });
    const before = edition.event();
    edition.do(excuseJudge, { event, judge: 'A' });
    expect(edition.refused(excuseJudge, { event, judge: 'B' }).code).toBe('no-judges');
    edition.do(unexcuseJudge, { event, judge: 'A' });
    expect(edition.event()).toEqual(before);
  });

  test("a card may carry a lead's old number or the new one, but not both", () => {
    const edition = editionWith({ couples: 2 });
    edition.do(startRound, { event });
    edition.do(setNumbers, { numbers: [{ lead: '101', number: 500 }] });
    expect(edition.do(enterMarks, { event, judge: 'A', numbers: [102, 500] }).value.numbers).toEqual([102, 101]);
    expect(edition.refused(enterMarks, { event, judge: 'A', numbers: [101, 102, 500] }).code).toBe('repeated-number');
  });

  test('posting warns of a marked couple that never checked in, only where check-in is in use', () => {
    const warnings = (present) => {
      const edition = editionWith({ couples: 5, recall: [3] });
      if (present) edition.do(checkIn, { event, numbers: present });
      return edition.mark().do(postResults, { event }).warnings.join();
    };
    expect(warnings([101, 103, 104])).toContain('yet marked: 102 (3 recalls, called back).');
    expect(warnings(undefined)).toBe('');
  });
});

test.each(range(1, 4))("a late add or a scratch moves no other couple's heat (seed %i)", (seed) => {
  const random = seeded('heats', seed);
  const edition = editionWith({ couples: between(random, 45, 90), judges: 1, recall: [42, 21, 6] });
  const heats = () =>
    edition
      .event()
      .rounds.flatMap(({ uid, field }) => Object.entries(field).map(([id, { heat }]) => `${uid} ${id} ${heat}`));
  const incidents = (when: string) => {
    for (const n of range(1, 4)) {
      const before = heats();
      if (random() < 0.5 && edition.numbers().length > 1)
        edition.do(scratchEntry, { event, entry: pick(random, edition.numbers()) });
      else edition.do(addEntry, { event, lead: `Late lead ${when} ${n}`, follow: `Late follow ${when} ${n}` });
      const after = new Set(heats());
      expect(before.filter((spot) => !after.has(spot))).toEqual([]);
    }
  };
  for (const round of range(1, 4)) {
    incidents(`before ${round}`);
    edition.do(startRound, { event });
    incidents(`during ${round}`);
    edition.dance();
  }
});

import { expect, test } from 'vitest';
import { emptyEdition, range, type TestEdition } from '../../../tests/support/competitions.ts';
import { nextEdition } from '../../model/next-edition.ts';
import { scheduledRounds } from '../../model/schedule.ts';
import { treeChanges } from '../../store/tree/tree.ts';
import { staffingFindings } from '../../views/check/panels.ts';
import { nextTurns } from '../../views/feeds/next-turns.ts';
import { panelLetters } from '../../views/lists.ts';
import { buildSheet } from '../../views/sheets/kinds.ts';
import { enterMarks } from '../marks/marks.ts';
import { excuseJudge } from '../rounds/excuse-judge.ts';
import { generateRounds } from '../rounds/generate-rounds.ts';
import { editRound, startRound } from '../rounds/run-round.ts';
import { planSchedule } from '../schedule/plan-schedule.ts';
import { addSession, editSession, moveToSession } from '../schedule/sessions.ts';
import { editSlot, moveSlot } from '../schedule/slots.ts';
import { editEdition } from '../setup/edition.ts';
import { addOfficial, removeOfficial } from '../setup/officials.ts';
import { setSettings } from '../setup/settings.ts';
import { setHours, setStyles } from './availability.ts';
import { markAway, markBack } from './away.ts';
import { namePanel, removePanel } from './named-panels.ts';
import { planPanels, updatePanels } from './plan-panels.ts';

/** Straight finals of ten minutes each from 09:00, which is the tests' present: E1, E2 …. Shifts are half an hour. */
function day(judges: number, events = 6): TestEdition {
  const edition = emptyEdition(judges);
  edition.do(setSettings, { songSeconds: 570, shiftMinutes: 30, breakMinutes: 10 });
  for (const n of range(1, events)) edition.addEvent(`E${n}`, { couples: 3 });
  edition.do(generateRounds, {});
  edition.do(editSession, { session: 'Main session', date: '2027-02-06', start: '09:00' });
  return edition;
}

const panelsOf = ({ competition }: TestEdition): string[] =>
  scheduledRounds(competition).map(({ round }) => panelLetters(competition, round).join(''));
const findings = ({ competition }: TestEdition) =>
  staffingFindings(competition).map(({ message, steps }) => [message, steps[0].action]);

test('an even size, and one larger than the judges, are refused with the sizes that would do', () => {
  const edition = day(5);
  edition.do(addOfficial, { name: 'Chair', role: 'Chairman' });
  expect(edition.refused(planPanels, { size: 4 }).text).toContain('panels are odd. Use --size 3 or --size 5.');
  expect(edition.refused(planPanels, { size: 7 }).text).toMatch(/than the 5 judges.*Use --size 5/);
  expect(emptyEdition().refused(planPanels, {}).code).toBe('no-rounds');
});

test('what a judge has judged already counts towards their share', () => {
  const edition = day(2);
  for (const event of ['E1', 'E2', 'E3']) {
    edition.do(startRound, { event, panel: ['A'] });
    edition.dance(event);
  }
  edition.do(planPanels, { size: 1 });
  expect(panelsOf(edition)).toEqual([...'AAABBB']);
});

test('a shift that nobody can relieve is planned, and named with where it is passed', () => {
  expect(day(3).do(planPanels, { size: 3 }).warnings).toEqual([
    expect.stringMatching(
      /^Judges A, B and C would pass the shift of 30 min.* 1 h for Judge A.* E4 Final \(09:30\).*--minutes 10 --before 4/s,
    ),
  ]);
});

test('too few judges are refused with the place, unless smaller panels are accepted', () => {
  const edition = day(3, 3);
  edition.do(setHours, { judge: 'C', until: '09:15' });
  expect(edition.refused(planPanels, { size: 3 }).text).toContain(
    'leave only 2 judges for a panel of 3 in E2 Final (09:10) and 1 later round.',
  );
  edition.do(planPanels, { size: 3, allowSmaller: true });
  expect(panelsOf(edition).map(({ length }) => length)).toEqual([3, 1, 1]);
});

test('the narrowest hours apply, and a day may have two spans', () => {
  const edition = day(1);
  edition.do(setHours, { judge: 'A', off: true });
  edition.do(setHours, { judge: 'A', date: '2027-02-06', until: '09:10' });
  edition.do(setHours, { judge: 'A', date: '2027-02-06', from: '09:40', also: true });
  edition.do(planPanels, { allowSmaller: true });
  expect(panelsOf(edition)).toEqual(['A', '', '', '', 'A', 'A']);
  expect(edition.refused(setHours, { judge: 'A', date: '2027-02-07', off: true }).code).toBe('unknown-date');
  expect(edition.refused(setHours, { judge: 'A', from: '15:00', until: '09:00' }).text).toContain('not after');
  expect(edition.refused(setHours, { judge: 'A' }).code).toBe('invalid-input');
  expect(edition.refused(setStyles, { judge: 'A', styles: ['Latn'] }).text).toContain('Did you mean "Latin"');
});

test('a panel set by hand stays until it is to be replaced, even when its judge leaves', () => {
  const edition = day(3, 2);
  edition.do(planPanels, { size: 1 });
  edition.do(editRound, { event: 'E2', panel: ['C'] });
  edition.do(generateRounds, { event: 'E2' });
  expect(edition.do(planPanels, {}).summary).toBe('Planned panels of 1 for 1 round. Kept 1 panel set by hand.');
  expect(edition.do(markAway, { judge: 'C' }).warnings).toEqual([expect.stringContaining('panels update --replace')]);
  expect(panelsOf(edition)[1]).toBe('C');
  const trial = edition.competition;
  expect(edition.do(startRound, { event: 'E2' }).warnings).toContainEqual(
    expect.stringContaining('Judge C is on the panel, but is away'),
  );
  edition.competition = trial;
  expect(edition.do(updatePanels, { replace: true }).value.changed).toBe(1);
  expect(panelsOf(edition)).not.toContain('C');
});

test('a late judge misses only the rounds before they are due, and one who is back gets a share again', () => {
  const edition = day(3, 9);
  edition.do(planPanels, { size: 1 });
  const [before, judge] = [panelsOf(edition), panelsOf(edition)[0]];
  edition.do(markAway, { judge, until: '09:10' });
  expect(panelsOf(edition)[0]).not.toBe(judge);
  expect(panelsOf(edition).slice(1)).toEqual(before.slice(1));
  edition.do(markAway, { judge });
  expect(panelsOf(edition)).not.toContain(judge);
  expect(
    edition.do(markBack, { judge }).value.judges.find(({ letter }) => letter === judge).minutes,
  ).toBeGreaterThanOrEqual(20);
  expect(edition.refused(markBack, { judge }).code).toBe('not-away');
});

test('a judge who leaves keeps the running round and tomorrow, and both are pointed out', () => {
  const edition = day(2, 8);
  edition.do(addSession, { name: 'Sunday', date: '2027-02-07', start: '09:00' });
  edition.do(moveToSession, { session: 'Sunday', from: 3 });
  edition.do(planPanels, { size: 1 });
  const [judge] = edition.do(startRound, { event: 'E1' }).value.panel;
  const { warnings, steps } = edition.do(markAway, { judge });
  expect(panelsOf(edition)[0]).toBe(judge);
  expect(warnings).toEqual([expect.stringContaining(`rounds excuse E1 --judge ${judge}`)]);
  expect(steps).toMatchObject([{ action: 'panels.hours', input: { date: '2027-02-07', off: true } }]);
});

test('the narrowest named panel judges, may hold the chairman, and may take turns', () => {
  const edition = day(4);
  edition.do(addOfficial, { name: 'Chair', role: 'Chairman', letter: 'Z' });
  edition.do(namePanel, { name: 'Day', panel: ['A', 'B'], size: 1, session: 'main session' });
  edition.do(namePanel, { name: 'Top', panel: ['C', 'D', 'Z'], event: 'E6' });
  expect(edition.do(planPanels, { size: 3 }).warnings).toEqual([]);
  expect(new Set(panelsOf(edition).slice(0, 5))).toEqual(new Set('AB'));
  expect(panelsOf(edition)[5]).toBe('CDZ');
  expect(edition.refused(namePanel, { name: 'Other', panel: ['A'], event: 'E6' }).code).toBe('panel-exists');
  expect(edition.refused(namePanel, { name: 'Pair', panel: ['A', 'B'], level: 'Gold' }).code).toBe('even-panel');
  edition.do(removePanel, { name: 'top' });
  expect(panelsOf(edition)[5]).toMatch(/^[AB]$/);
  expect(nextEdition(edition.competition, 'next', 364).settings.staffing).toBeUndefined();
});

test('check finds panels that the schedule or the judges have left stale, and its fix clears them', () => {
  const edition = day(2, 4);
  edition.do(setHours, { judge: 'A', until: '09:20' });
  edition.do(setHours, { judge: 'B', from: '09:20' });
  edition.do(planPanels, { size: 1 });
  expect(findings(edition)).toEqual([]);
  edition.do(moveSlot, { slot: 'E1', after: 'E3' });
  expect(findings(edition)).toContainEqual([
    'Judge A does not work then, but is on the panel of E1 Final (09:20).',
    'panels.update',
  ]);
  edition.do(updatePanels, {});
  expect([findings(edition), panelsOf(edition)]).toEqual([[], [...'AABB']]);
  edition.do(removeOfficial, { official: 'B' });
  edition.do(addOfficial, { name: 'New', role: 'Judge' });
  expect(findings(edition)).toContainEqual([
    expect.stringMatching(/missing.* E1 Final \(09:20\) and 1 later/),
    'panels.update',
  ]);
});

test('check notes a round that was moved out of its block', () => {
  const edition = emptyEdition(2).addEvent('E1', { couples: 14 }).addEvent('E2', { couples: 14 });
  edition.do(generateRounds, {});
  edition.do(moveSlot, { slot: 'E1', round: 0, before: 'E2' });
  edition.do(planPanels, { size: 1 });
  expect(findings(edition)).toEqual([]);
  edition.do(moveSlot, { slot: 'E1', round: 0, after: 'E2' });
  expect(findings(edition)).toEqual([[expect.stringContaining('running order has changed'), 'panels.plan']]);
});

test('a fixed time that is missed offers a new order, and that offers new panels', () => {
  const edition = day(2);
  edition.do(planPanels, { size: 1 });
  expect(edition.do(editSlot, { slot: 'E6', time: '09:10' }).steps).toMatchObject([{ action: 'schedule.plan' }]);
  expect(edition.do(planSchedule, {}).warnings).toEqual([expect.stringMatching(/old order.*panels plan/)]);
  expect(edition.do(planSchedule, {}).warnings).toEqual([]);
});

test('judges’ hours move with the competition’s dates, unless they already have the new ones', () => {
  const edition = day(3, 4);
  edition.do(editEdition, { startDate: '2027-02-06' });
  edition.do(setHours, { judge: 'A', date: '2027-02-06', until: '09:20' });
  edition.do(setHours, { judge: 'B', from: '09:20' });
  edition.do(markAway, { judge: 'C' });
  expect(edition.do(editEdition, { startDate: '2027-03-06' }).summary).toContain('Moved the judges’ hours.');
  edition.do(planPanels, { size: 1 });
  expect([panelsOf(edition), findings(edition)]).toEqual([['A', 'A', 'B', 'B'], []]);

  edition.do(markBack, { judge: 'C' });
  edition.do(setHours, { judge: 'A', clear: true });
  edition.do(editSession, { session: 'Main session', date: '2027-04-03' });
  edition.do(setHours, { judge: 'A', date: '2027-04-03', off: true });
  expect(edition.do(editEdition, { startDate: '2027-04-03' }).summary).not.toContain('hours');
  expect(edition.do(planPanels, { size: 1 }).value.judges[0]).toMatchObject({ letter: 'A', rounds: 0 });
});

test('a judge’s feed and sheet say when they are on, and a card leaves that feed alone', () => {
  const edition = day(2, 4);
  expect(nextTurns(edition.competition)).toEqual({});
  edition.do(setHours, { judge: 'A', until: '09:20' });
  edition.do(setHours, { judge: 'B', from: '09:20' });
  edition.do(planPanels, { size: 1 });
  expect(Object.values(nextTurns(edition.competition))).toEqual([
    { first: 'E1 Final', last: 'E2 Final', from: '09:00', until: '09:20', isNext: true },
    { first: 'E3 Final', last: 'E4 Final', from: '09:20', until: '09:40' },
  ]);
  const { packets } = buildSheet(edition.competition, 'judges');
  expect(packets.map(({ title }) => title)).toEqual(['Panels', 'Judge 1', 'Judge 2']);
  expect(packets[0].sections[0].blocks[0].rows).toEqual([
    ['09:00–09:20', '1–2', 'E1 Final', 'A', ''],
    ['09:20–09:40', '3–4', 'E3 Final', '', 'B'],
  ]);
  expect(packets[2].sections[0].blocks.slice(1).map(({ rows }) => rows)).toEqual([
    [['1', '09:20–09:40', '3–4', 'E3 Final to E4 Final', '20 min']],
    [
      ['09:20', '3', 'E3', 'Final', 'B'],
      ['09:30', '4', 'E4', 'Final', 'B'],
    ],
  ]);

  edition.dance('E1');
  const { competition: started } = edition.do(startRound, { event: 'E2' });
  expect(Object.values(nextTurns(started))[0]).toEqual({ isDone: true });
  const { competition } = edition.do(enterMarks, { event: 'E2', judge: 'A', numbers: [101, 102, 103] });
  expect(Object.keys(treeChanges(started, competition)).filter((path) => /^judging.*\/next/.test(path))).toEqual([]);
});

test('a judge who is away is pointed out when named as a substitute, or for a panel', () => {
  const edition = day(4, 2);
  edition.do(markAway, { judge: 'D' });
  edition.do(startRound, { event: 'E1', panel: ['A', 'B', 'C'] });
  expect(edition.do(excuseJudge, { event: 'E1', judge: 'C', substitute: 'D' }).warnings).toEqual([
    expect.stringMatching(/^Judge D is on the panel, but is away.*rounds excuse E1 --judge D --substitute/),
    expect.stringMatching(/^Judge C is still down for later rounds.*panels away C$/),
  ]);
  expect(edition.do(editRound, { event: 'E2', panel: ['D'] }).warnings).toEqual([
    expect.stringContaining('Judge D is on the panel, but is away'),
  ]);
});

test('excusing says nothing of later rounds if the judge is away already, or has none', () => {
  const edition = day(3, 2);
  edition.do(editRound, { event: 'E2', panel: ['A'] });
  edition.do(startRound, { event: 'E1' });
  edition.do(markAway, { judge: 'A' });
  for (const judge of 'AB') expect(edition.do(excuseJudge, { event: 'E1', judge }).warnings).toEqual([]);
});

test('time away goes by the clock: an end that has passed is refused, and a start that has passed is now', () => {
  const edition = day(3, 2);
  edition.do(startRound, { event: 'E1' });
  expect(edition.refused(markAway, { judge: 'A', until: '08:30' }).text).toMatch(/^08:30 has passed: it is 09:00/);
  expect(edition.do(markAway, { judge: 'A', from: '08:30' }).warnings).toContainEqual(
    expect.stringContaining('rounds excuse E1 --judge A'),
  );
});

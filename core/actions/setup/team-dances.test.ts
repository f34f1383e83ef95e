import { expect, test } from 'vitest';
import { emptyEdition, must, range, type TestEdition } from '../../../tests/support/competitions.ts';
import { roundDances } from '../../model/round.ts';
import { rosterGaps } from '../../registration/roster.ts';
import { tallyOf } from '../../scoring/standings.ts';
import { explainPlace } from '../../views/explain.ts';
import { judgeRounds } from '../../views/feeds/judging.ts';
import { eventResult } from '../../views/results.ts';
import { buildSheet } from '../../views/sheets/kinds.ts';
import { admitEntry } from '../corrections/admit.ts';
import { amendMarks } from '../corrections/amend.ts';
import { addPenalty } from '../corrections/penalties.ts';
import { editEntry } from '../entries/edit-entry.ts';
import { addEntry } from '../entries/entries.ts';
import { addToRoster, removeFromRoster, setRoster } from '../entries/rosters.ts';
import { addNote } from '../invigilation/notes.ts';
import { enterMarks } from '../marks/marks.ts';
import { submitMarks } from '../marks/phone-cards.ts';
import { releaseResults } from '../results/release.ts';
import { clearRound } from '../rounds/clear-round.ts';
import { generateRounds } from '../rounds/generate-rounds.ts';
import { startRound } from '../rounds/run-round.ts';
import { addEvent, editEvent } from './events.ts';
import { setDances } from './team-dances.ts';

const event = 'Team Match';
const FIRST_SIX = range(301, 6);

/** Nine teams, with a semi-final. The first and the last have a couple for each of two dances. */
function matchOf(dances: string): TestEdition {
  const edition = emptyEdition();
  edition.do(addEvent, { name: event, dances });
  for (const number of range(301, 9)) edition.do(addEntry, { event, team: `Team ${number}`, number });
  for (const entry of [301, 309])
    edition.do(setRoster, {
      event,
      entry,
      roster: ['Ada', 'Bao', 'Cy', 'Di'].map((name) => ({ name: `${name} ${entry}` })),
    });
  edition.do(generateRounds, {});
  return edition;
}

const teamOf = (edition: TestEdition, number: number) =>
  Object.values(edition.event(event).entries).find((entry) => entry.number === number) ?? expect.fail('No such team');
const rosterOf = (edition: TestEdition, number: number) => teamOf(edition, number).roster?.map(({ dance }) => dance);
const dancesByRound = (edition: TestEdition) =>
  edition.event(event).rounds.map((round) => roundDances(edition.event(event), round).join('/'));

test('a final may have other dances than its semi-final, whose marks and rosters stay as they were danced', () => {
  const edition = matchOf('Waltz/Swing');
  edition.dance(event);
  const { summary, warnings } = edition.do(setDances, { event, dances: 'Tango/Swing/Jive' }, 'scrutineer');
  expect(summary).toBe('The dances of Team Match Final are Tango, Swing and Jive.');
  expect(warnings).toEqual([expect.stringContaining('the Waltz couples now dance Tango.')]);
  expect(dancesByRound(edition)).toEqual(['Tango/Swing/Jive', 'Waltz/Swing']);
  expect(rosterOf(edition, 301)).toEqual(['Tango', 'Tango', 'Swing', 'Swing']);
  expect(rosterOf(edition, 309)).toEqual(['Waltz', 'Waltz', 'Swing', 'Swing']);
  const gaps = (number: number) =>
    rosterGaps(edition.event(event), teamOf(edition, number), edition.competition.settings.floor);
  expect([gaps(301), gaps(309)]).toEqual([['has no couple for Jive'], []]);
  expect(tallyOf(edition.event(event), edition.round(1, event))[0]).toMatchObject({ number: 301, recalls: 6 });

  edition.do(amendMarks, {
    event,
    round: 1,
    judge: 'A',
    dance: 'waltz',
    numbers: [...range(301, 5), 309],
    reason: 'Misread',
  });
  edition.do(addToRoster, { event, entry: 309, dance: 'Waltz', lead: 'Eli Marsh' });
  edition.danceAll(event);
  expect(eventResult(edition.competition, edition.event(event))?.places[0]?.dancePlaces).toEqual([1, 1, 1]);
  expect(must(explainPlace(edition.competition, edition.event(event), 309)).join(' ')).toContain('1 in Waltz');
});

test('editing the event gives the dances of the rounds to come, and says who loses a dance', () => {
  const edition = matchOf('Waltz/Swing').mark(event);
  expect(edition.refused(editEvent, { event, dances: 'Tango' }).text).toContain(
    'floorcraft rounds dances "Team Match"',
  );
  edition.dance(event);
  const { warnings } = edition.do(editEvent, { event, dances: 'Tango' });
  expect(warnings).toEqual([expect.stringContaining('now dance Tango and the Swing couples are now substitutes.')]);
  expect(dancesByRound(edition)).toEqual(['Tango', 'Waltz/Swing']);
  expect(edition.danceAll(event).refused(editEvent, { event, dances: 'Jive' }).code).toBe('event-over');
});

test('a team that is back in the match takes up the new dances', () => {
  for (const bringBack of [
    (edition: TestEdition) => edition.do(admitEntry, { event, entry: 309 }),
    (edition: TestEdition) => edition.do(clearRound, { event, discardCards: true }),
  ]) {
    const edition = matchOf('Waltz/Swing');
    edition.dance(event);
    edition.do(setDances, { event, dances: 'Tango/Jive' });
    bringBack(edition);
    expect(rosterOf(edition, 309)).toEqual(['Tango', 'Tango', 'Jive', 'Jive']);
    expect(roundDances(edition.event(event), edition.round(undefined, event))).toEqual(['Tango', 'Jive']);
  }
});

test('dances drawn during a round are named without disturbing a card, a ruling or a judge’s phone', () => {
  const edition = matchOf('Dance 1/Dance 2');
  edition.do(startRound, { event });
  edition.do(enterMarks, { event, judge: 'A', dance: 'Dance 1', numbers: FIRST_SIX });
  edition.do(addPenalty, { event, entry: 301, dance: 'Dance 1', reason: 'Lift' });
  edition.do(addNote, { event, entry: 302, dance: 'Dance 1', fault: 'lift' });
  edition.do(setDances, { event, dances: 'Polka/Dance 2' });
  edition.do(setDances, { event, dances: 'Polka/Rumba' });
  const { warnings } = edition.do(setDances, { event, dances: 'Rumba/Polka' });
  expect(warnings?.[0]).toBe('The judges’ cards still say Dance 1 and Dance 2, and count in that order.');
  expect(dancesByRound(edition)).toEqual(['Rumba/Polka', 'Rumba/Polka']);
  expect(Object.values(edition.competition.hall.notes ?? {}).map(({ dance }) => dance)).toEqual(['Rumba']);

  const round = edition.round(undefined, event);
  const card = { event, round: round.uid, dance: 'Dance 2', numbers: FIRST_SIX, device: 'd12345678', sequence: 1 };
  must(edition.attemptAs('A', submitMarks, card));
  const [onPhone] = Object.values(
    judgeRounds({ event: edition.event(event), floor: { roundNames: 'ordinal' } }, 'open'),
  );
  expect(onPhone?.dances.map(({ name, status }) => `${name} ${status}`)).toEqual(['Dance 1 counts', 'Dance 2 counts']);
  const recalls = tallyOf(edition.event(event), round).map(({ number, recalls }) => [number, recalls]);
  expect(Object.fromEntries(recalls)).toMatchObject({ 301: 1, 302: 2, 309: 0 });
});

test('each round of a finished match can be named afterwards, and no place moves', () => {
  const edition = matchOf('Dance 1/Dance 2').danceAll(event, (numbers, _, dance) =>
    dance === 'Dance 2' && numbers.length === 6 ? [302, 301, ...numbers.slice(2)] : numbers,
  );
  const places = () =>
    eventResult(edition.competition, edition.event(event))?.places.map(({ roster: _, ...rest }) => rest);
  const before = places();
  edition.do(setDances, { event, dances: 'Tango/Jive' });
  expect(dancesByRound(edition)).toEqual(['Tango/Jive', 'Dance 1/Dance 2']);
  edition.do(setDances, { event, round: 1, dances: 'Waltz/Swing' });
  expect(dancesByRound(edition)).toEqual(['Tango/Jive', 'Waltz/Swing']);
  expect([rosterOf(edition, 301)?.[0], rosterOf(edition, 309)?.[0]]).toEqual(['Tango', 'Waltz']);
  expect(places()).toEqual(before);
  const sheet = JSON.stringify(must(buildSheet(edition.competition, 'results')));
  for (const subtitle of ['"All rounds"', 'Final · Tango, Jive', 'Semi-Final · Waltz, Swing'])
    expect(sheet).toContain(subtitle);
});

test('a round that has started keeps the number and the order of its cards', () => {
  const edition = matchOf('Waltz/Swing').mark(event);
  for (const dances of ['Waltz', 'Waltz/Swing/Jive', 'Swing/Waltz'])
    expect(edition.refused(setDances, { event, dances }).text).toContain('Name 2 dances, in the order of the cards.');
  expect(edition.refused(setDances, { event, round: 0, dances: 'Jive' }).code).toBe('event-started');
  edition.addEvent('Gold Standard', { couples: 2 }).do(generateRounds, { event: 'Gold Standard' });
  expect(edition.refused(setDances, { event: 'Gold Standard', dances: 'Tango' }).code).toBe('wrong-kind');
});

test('a change to a roster says who went where, and one after the final says that it changes the result', () => {
  const edition = matchOf('Waltz/Swing');
  expect(edition.do(addToRoster, { event, entry: 301, lead: 'Eli Marsh' })).toMatchObject({
    summary: 'The roster of 301 Team 301 in Team Match has 5 dancers. Eli Marsh is a substitute.',
    warnings: [],
  });
  edition.danceAll(event).do(releaseResults, { event });
  expect(edition.do(removeFromRoster, { event, entry: 301, dancer: 'Eli Marsh' }).warnings).toEqual([
    'Team Match is over. This changes its public result.',
  ]);
  expect(edition.do(editEntry, { event, entry: 301, school: 'Elm State' }).warnings).toEqual([
    'Team Match is over. This changes its public result, and any trophy points go with the school.',
  ]);
});

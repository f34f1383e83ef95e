import { describe, expect, test } from 'vitest';
import { pick, seeded } from '../../../cli/demo/random.ts';
import { emptyEdition, must } from '../../../tests/support/competitions.ts';
import { rostersOf, sheetOf } from '../../../tests/support/rosters.ts';
import { invoicesOf } from '../../billing/invoices.ts';
import { entriesOf } from '../../model/event.ts';
import { entryRows } from '../../views/entry-rows.ts';
import { describeSheetChanges } from '../../views/sheet-changes.ts';
import { setFees } from '../registration/fees.ts';
import { generateRounds } from '../rounds/generate-rounds.ts';
import { startRound } from '../rounds/run-round.ts';
import { addAnswer } from '../setup/answers.ts';
import { addEvent } from '../setup/events.ts';
import { importEntries } from './import-entries.ts';

// Every name is invented.
function programme(dances: string | null = 'Waltz/ChaCha') {
  const edition = emptyEdition();
  edition.do(addEvent, { name: 'Gold Latin', dances: 'Jive' });
  edition.do(addEvent, { name: 'Team Match', kind: 'team', ...(dances && { dances }) });
  edition.do(addEvent, { name: 'Formation', kind: 'formation' });
  edition.do(addEvent, { name: 'Solo Jive', kind: 'solo' });
  return {
    edition,
    take: (text: string, options = {}) => edition.do(importEntries, { ...sheetOf(text), ...options }),
    refused: (text: string, options = {}) => edition.refused(importEntries, { ...sheetOf(text), ...options }).text,
    rosters: () => rostersOf(edition.competition),
    people: () =>
      Object.values(edition.competition.people)
        .map(({ name }) => name)
        .sort(),
  };
}

const ELM_A = 'Elm A: Ada Lin Waltz lead, Bo Park Waltz follow, Cy Dunn ChaCha lead, Di Moss ChaCha follow';
const WHOLE =
  'Event,Team,Dance,Lead,Follow|Team Match,Elm A,Waltz,Ada Lin,Bo Park|Team Match,Elm A,Cha Cha,Cy Dunn,Di Moss';

describe('a layout', () => {
  test.each([
    ['a couple for each dance', WHOLE, [ELM_A]],
    [
      'dances out of order, as people spell them',
      'Event,Team,Dance,Lead,Follow|Team Match,Elm A,Cha-cha,Cy Dunn,Di Moss|team match,ELM A,WALTZ,"Lin, Ada",bo park',
      [ELM_A],
    ],
    [
      'the team and the event on the first row only',
      'Event,Team,Dance,Lead,Follow|Team Match,Elm A,Waltz,Ada Lin,Bo Park|,,Cha Cha,Cy Dunn,Di Moss|,Oak A,,,',
      [ELM_A, 'Oak A: '],
    ],
    ['no dances', 'Event,Team name,Couple|Team Match,Elm A,Ada Lin & Bo Park|Team Match,,Cy Dunn & Di Moss', [ELM_A]],
    [
      'a title for the event',
      'Team Match|Team,Dance,Lead,Follow|Elm A,Waltz,Ada Lin,Bo Park|,Cha Cha,Cy Dunn,Di Moss',
      [ELM_A],
    ],
    [
      'a line for the team',
      'Team Match|Dance,Lead,Follow|Elm A|Waltz,Ada Lin,Bo Park|Cha Cha,Cy Dunn,Di Moss',
      [ELM_A],
    ],
    [
      'a row for each dancer',
      'Event,Team,Name,Role,Dance|Team Match,Elm A,Bo Park,Follow,Waltz|,,Ada Lin,Lead,Waltz|,,Cy Dunn,L,Cha Cha|,,Di Moss,F,Cha Cha',
      [ELM_A],
    ],
    [
      'a column for each dance',
      'Event,Team,Waltz,Cha Cha|Team Match,Elm A,Ada Lin & Bo Park,Cy Dunn & Di Moss',
      [ELM_A],
    ],
    [
      'two for each dance',
      'Team,Waltz lead,Waltz follow,Cha Cha Leader,Cha Cha Follower|Elm A,Ada Lin,Bo Park,Cy Dunn,Di Moss',
      [ELM_A],
    ],
    [
      'teams alone',
      'Event,Team|Team Match,Elm A|Team Match,Team A|Formation,Latin Fire',
      ['Elm A: ', 'Team A: ', 'Latin Fire: '],
    ],
    ['one column', 'Team|Elm A|Latin Kings|Class of 2027', ['Elm A: ', 'Latin Kings: ', 'Class of 2027: ']],
    [
      'a team typed as a lead',
      'Event,Lead,Follow|Team Match,Elm A,|Team Match,Oak B,TBA|Team Match,Ash,Ash',
      ['Elm A: ', 'Oak B: ', 'Ash: '],
    ],
    [
      'a formation',
      'Formation,Dancer|Night Market,Ada Lin|,Bo Park|,Cy Dunn (sub)',
      ['Night Market: Ada Lin, Bo Park, Cy Dunn sub'],
    ],
    [
      'a formation of couples',
      'Event,Title,Lead,Follow|Formation,Night Market,Ada Lin,Bo Park',
      ['Night Market: Ada Lin lead, Bo Park follow'],
    ],
    [
      'lists in a cell',
      'Event,Title,Dancers,Substitutes|Formation,Night Market,"Ada Lin, Bo Park; Moss, Di",Cy Dunn',
      ['Night Market: Ada Lin, Bo Park, Di Moss, Cy Dunn sub'],
    ],
    ['substitutes in the Dance column', `${WHOLE}|Team Match,Elm A,Sub,Eli Roth,`, [`${ELM_A}, Eli Roth lead sub`]],
    [
      'substitutes ticked',
      'Event,Team,Dancer,Alternate?|Formation,Fire,Ada Lin,no|Formation,Fire,Bo Park,x',
      ['Fire: Ada Lin, Bo Park sub'],
    ],
    [
      'a tick among a couple’s events',
      'Lead,Follow,Team,Gold Latin,Team Match|Ada Lin,Bo Park,Elm A,x,x|Cy Dunn,Di Moss,Elm A,,x',
      [ELM_A],
    ],
  ])('%s', (_, text, expected) => {
    const { edition, take, rosters, people } = programme();
    take(text);
    expect(rosters()).toEqual(expected);
    expect(people()).toEqual(
      ['Ada Lin', 'Bo Park', 'Cy Dunn', 'Di Moss', 'Eli Roth'].filter((name) => expected.join().includes(name)),
    );
    const before = edition.competition;
    take(text);
    expect(edition.competition).toBe(before);
  });

  test('holds couples, teams and solos together, where Team is a couple’s school and a team’s name', () => {
    const { edition, take, rosters } = programme();
    edition.do(setFees, { categories: [{ name: 'Student', early: 4000, normal: 4000, late: 4000 }], team: 2500 });
    const { warnings } = take(
      'Event,Team,Dance,Lead,Follow,Number|Gold Latin,Elm,,Ada Lin,Bo Park,|Team Match,Elm A,Waltz,Ada Lin,Bo Park,101|,,Cha Cha,Cy Dunn,Di Moss,|Solo Jive,Elm,,,Di Moss,',
    );
    expect(rosters()).toEqual([ELM_A]);
    expect(warnings.join()).toContain('Took Elm A to dance for Elm.');
    expect(entriesOf(edition.event('Team Match'))).toMatchObject([{ number: 101, affiliation: 'Elm' }]);
    expect(entriesOf(edition.event('Solo Jive'))).toMatchObject([{ solo: true, affiliation: 'Elm' }]);
    expect(invoicesOf(edition.competition).map(({ payer, due }) => [payer, due])).toEqual([['Elm', 3 * 4000 + 2500]]);
  });

  test.each([
    'Event,Dancer,School|Solo Jive,Ada Lin,Elm',
    'Solo Jive|Name|Ada Lin',
    'Event,Name,Partner,Role|Solo Jive,Ada Lin,,',
    'Event,Lead,Follow,Dancer|Solo Jive,,,Ada Lin',
  ])('gives a solo one name: %s', (text) => {
    const { take, refused } = programme();
    expect(take(text).value.changes).toMatchObject([{ leadName: 'Ada Lin', leadNumber: 101, solo: true }]);
    expect(refused(text.replace('Solo Jive', 'Gold Latin'))).toMatch(
      /is for couples|does not say whether|may be a title/,
    );
  });

  test('gives two schools’ teams of one name a number each', () => {
    const { edition, take } = programme();
    take('Event,Team,School|Team Match,A Team,Elm|Team Match,A Team,Oak|Formation,A Team,Oak');
    expect(
      ['Team Match', 'Formation'].flatMap((name) => entriesOf(edition.event(name)).map(({ number }) => number)),
    ).toEqual([101, 102, 102]);
  });
});

describe('a doubt is refused, and makes nobody', () => {
  test.each([
    ['formation', 'Formation', 'Formation,Dancers|Dawn,"Ada Lin, Bo Park, Cy Dunn (sub)"'],
    ['team', 'Team Match', 'Team,School|Elm A,Elm'],
  ])('a list with no event, when there are two of kind %s', (kind, first, text) => {
    const { edition, refused, take } = programme();
    edition.do(addEvent, { name: 'Second', kind });
    expect(refused(text)).toContain(`may be for "${first}" or "Second". Add an Event column.`);
    take(text.replace('|', '|Second|'));
    expect(entriesOf(edition.event('Second'))).toHaveLength(1);
  });

  test.each([
    ['Event,Lead,Follow|Team Match,Elm,Team A', 'gives no team or title'],
    ['Event,Lead,Follow|Team Match,Elm A,|Team Match,Oak,Team B', 'Line 3'],
    ['Event,Lead,Follow|Gold Latin,Ada Lin,Bo Park|Team Match,Ada Lin,', 'Ada Lin is a dancer'],
    ['Event,Name|Team Match,Elm A', 'answers add column Name team'],
    [`${WHOLE}|Team Match,Elm A,Waltz,Eli Roth,`, 'both lead Waltz'],
    [`${WHOLE}|Team Match,Elm B,Waltz,Ada Lin,`, 'already dances Team Match for Elm A'],
    [`${WHOLE}|Team Match,Elm B,Tango,Eli Roth,`, 'Team Match has no Tango'],
    ['Event,Lead,Follow|Solo Jive,Ada Lin,Bo Park', 'is danced solo'],
    ['Name,Level,Dances|Solo Jive,Gold,Jive', 'floorcraft events import'],
  ])('%s', (text, reason) => {
    const { refused, people } = programme();
    expect(refused(text)).toContain(reason);
    expect(people()).toEqual([]);
  });

  test('and one answer says that the school names the team', () => {
    const { edition, take, refused, rosters } = programme();
    const text = 'Event,School,Lead,Follow|Team Match,Elm A,Ada Lin,Bo Park|Team Match,Elm A,Cy Dunn,Di Moss';
    expect(refused(text)).toContain('answers add column School team');
    edition.do(addAnswer, { kind: 'column', text: 'School', meaning: 'team' });
    take(text);
    expect(rosters()).toEqual([ELM_A]);
  });
});

test('a sheet settles the dances that were left open, and says so', () => {
  const { edition, take, refused, rosters } = programme(null);
  take('Event,Team,Lead,Follow|Team Match,Oak A,Eli Roth,Fay Lund');
  expect(take(WHOLE).warnings[0]).toContain(
    'Took the dances of Team Match from the sheet: Waltz, ChaCha, Dance 3 and Dance 4.',
  );
  expect(rosters()).toEqual(['Oak A: Eli Roth Waltz lead, Fay Lund Waltz follow', ELM_A]);
  const more = (...dances) =>
    ['Event,Team,Dance,Lead', ...dances.map((dance, at) => `Team Match,Ash,${dance},Gus ${'VWXYZ'[at]}ale`)].join('|');
  expect(refused(more('Tango', 'Jive', 'Samba'))).toContain('Line 4: Team Match has no Samba');
  const fresh = programme(null);
  fresh.take(more('Waltz', 'Tango', 'Jive', 'Samba', 'Swing'));
  expect(fresh.edition.event('Team Match').dances).toEqual(['Waltz', 'Tango', 'Jive', 'Samba', 'Swing']);
  expect(edition.event('Team Match').dances).toHaveLength(4);
});

describe('a revised sheet', () => {
  const ELM = { replace: 'Elm' };
  const HEAD = 'Event,Team,Dance,Lead,Follow,Status';
  function entered() {
    const all = programme();
    all.take(
      'Event,Team,School,Dance,Lead,Follow|Gold Latin,,Elm,,Ada Lin,Bo Park|Team Match,Elm A,Elm,Waltz,Ada Lin,Bo Park|,,,Cha Cha,Cy Dunn,Di Moss|' +
        'Team Match,Elm B,Elm,Waltz,Eli Roth,Fay Lund|Team Match,Oak A,Oak,,,|Formation,Fire,Elm,,Gus Vale,',
    );
    return { ...all, couples: () => entriesOf(all.edition.event('Gold Latin')).length };
  }

  test('of couples keeps the teams, and one of teams keeps the couples', () => {
    const { take, rosters, couples } = entered();
    const before = rosters();
    expect(take('Event,Lead,Follow|Gold Latin,Ada Lin,Di Moss', ELM).warnings.join()).toContain(
      'Kept Elm B in Team Match',
    );
    expect(rosters()).toEqual(before);
    const { value } = take(WHOLE, ELM);
    expect(describeSheetChanges(value, '$')).toEqual([
      'Eli Roth: leaves every event.',
      'Fay Lund: leaves every event.',
      'Team Match: drop Elm B.',
    ]);
    expect([couples(), rosters()]).toEqual([1, [ELM_A, 'Oak A: ', 'Fire: Gus Vale lead']]);
  });

  test('exchanges dancers, renames a team and corrects a name, and leaves another school’s rows out', () => {
    const { edition, take, refused, rosters, people } = entered();
    const numbers = () => entriesOf(edition.event('Team Match')).map(({ number }) => number);
    const before = numbers();
    const text = `${HEAD}|Team Match,Elm Reds,Waltz,Ada Lin,Fay Lund,|,,Cha Cha,Cy Dunne,Di Moss,|,Elm B,Waltz,Eli Roth,Bo Park,|,Oak B,,,,`;
    expect(refused(`${HEAD}|Team Match,Elm B,Waltz,Eli Roth,Hal Oakes,`)).toContain('--replace');
    const { value, warnings } = take(text, ELM);
    expect(describeSheetChanges(value, '$')).toContain(
      'Team Match: change Elm Reds (rename it Elm Reds; take off Bo Park; add Fay Lund as follow in Waltz).',
    );
    expect(warnings.join()).toMatch(/Oak B.*it is an entry of Oak.*Corrected Cy Dunn to Cy Dunne/);
    expect([numbers(), rosters()[1], people().length]).toEqual([
      before,
      'Elm B: Eli Roth Waltz lead, Bo Park Waltz follow',
      7,
    ]);
  });

  test('drops the couple or the team of a marked row, which a plain import does not enter again', () => {
    const { take, rosters } = entered();
    take(
      `${HEAD}|Team Match,Elm A,Cha Cha,Cy Dunn,Di Moss,Dropped|Team Match,Elm B,Waltz,Eli Roth,Fay Lund,Dropped|Formation,Fire,,,,Withdrawn`,
    );
    expect(rosters()).toEqual(['Elm A: Ada Lin Waltz lead, Bo Park Waltz follow', 'Oak A: ']);
    expect(take(`${HEAD}|Formation,Fire,,,,`).warnings[0]).toContain('it has withdrawn from Formation');
    expect(take(`${HEAD}|Team Match,Oak A,,Hal Oakes,,Dropped`).warnings[0]).toContain('not on the roster of Oak A');
    expect(rosters()).toHaveLength(2);
  });

  test('never alters a team that has danced', () => {
    const { edition, take, refused } = entered();
    edition.do(generateRounds, { event: 'Team Match' });
    edition.do(startRound, { event: 'Team Match' });
    edition.mark('Team Match');
    expect(take(WHOLE).value.skipped).toBe(1);
    expect(refused(WHOLE, ELM)).toContain('Elm B has taken the floor');
    expect(refused(`${HEAD}|Team Match,Elm B,Cha Cha,Hal Oakes,,`)).toContain('Elm B has taken the floor');
  });
});

test('an export imports to the same entries, and again to no change', () => {
  for (let seed = 0; seed < 20; seed++) {
    const [random, first, second] = [seeded('rosters', seed), programme(), programme()];
    const names = [
      'Ada Lin',
      'Bo Park',
      'Cy Dunn',
      'Di Moss',
      'Eli Roth',
      'Fay Lund',
      'Gus Vale',
      'Ada Lin [2]',
      '',
      '',
    ];
    for (let row = 0; row < 25; row++) {
      const event = pick(random, ['Gold Latin', 'Team Match', 'Team Match', 'Formation', 'Solo Jive']);
      const isTeam = /Team|Formation/.test(event);
      const cells = [
        ...[event, isTeam ? pick(random, ['Elm A', 'A Team', '=Fire']) : '', pick(random, ['Elm', 'Oak', ''])],
        event === 'Team Match' ? pick(random, ['Waltz', 'ChaCha', 'Sub', '']) : '',
        ...[0, 1, 2].map((at) => (random() < 0.5 && (isTeam || at < 2) ? pick(random, names) : '')),
        event === 'Formation' ? pick(random, ['4', '']) : '',
      ];
      first.edition.attempt(
        importEntries,
        sheetOf(`Event,Team,School,Dance,Lead,Follow,Dancer,Minutes|${cells.join()}`),
      );
    }
    const rows = entryRows(first.edition.competition);
    const tables = [
      { rows: rows.map((cells, at) => ({ line: at + 1, cells: cells.map((cell) => String(cell ?? '')) })) },
    ];
    const before = first.edition.competition;
    must(second.edition.attempt(importEntries, { tables }));
    expect(rostersOf(second.edition.competition).sort(), `seed ${seed}`).toEqual(first.rosters().sort());
    const entries = (all) => all.map((row) => [0, 1, 2, 3, 9, 10, 11, 14, 15].map((at) => row[at]).join()).sort();
    expect(entries(entryRows(second.edition.competition)), `seed ${seed}`).toEqual(entries(rows));
    expect(first.edition.do(importEntries, { tables }).competition.events, `seed ${seed}`).toEqual(before.events);
  }
});

import { expect, test } from 'vitest';
import { emptyEdition, must, type TestEdition } from '../../../tests/support/competitions.ts';
import { importEntries } from '../../actions/entries/import-entries.ts';
import { addEvent } from '../../actions/setup/events.ts';
import { readEntriesCsv } from '../../library/importing.ts';

const HEADER = 'Event,Lead,Follow,School,Leader began,Follower start date';

function imported(lines: readonly string[], edition: TestEdition = emptyEdition(), replace?: string) {
  for (const name of ['Gold Jive', 'Gold Mambo', 'Team Match']) edition.attempt(addEvent, { name });
  const { warnings, value } = edition.do(importEntries, { ...must(readEntriesCsv(lines.join('\n'))), replace });
  const people = Object.values(edition.competition.people);
  const dates = Object.fromEntries(people.flatMap(({ name, began }) => (began ? [[name, began]] : [])));
  return { edition, dates, warnings, dancers: value.dancers };
}

test.each([
  [HEADER, 'Gold Jive,Ada Lin,Bo Park,Elm,2020-09-01,2019-01-15'],
  ['Event,Lead,Began,Follow,Began', 'Gold Jive,Ada Lin,9/1/2020,Bo Park,1/15/2019'],
  ['Event,Lead,Dancing since,Follow,Dancing since', 'Gold Jive,Ada Lin,1.9.2020,Bo Park,15.1.2019'],
  [
    'Event,Name,Role,Partner,When did you start dancing?,When did your partner begin?',
    'Gold Jive,Bo Park,Follow,Ada Lin,2019-01-15,2020-09-01',
  ],
  ['Event,Team,Lead,Follow,Lead began,Follow began', 'Team Match,Elm A,Ada Lin,Bo Park,2020-09-01,2019-01-15'],
])('each dancer’s date is read under %s', (header, row) => {
  const { dates, warnings } = imported([header, row]);
  expect(dates).toEqual({ 'Ada Lin': '2020-09-01', 'Bo Park': '2019-01-15' });
  expect(warnings?.join()).not.toContain('Did not');
});

test('a date in doubt is left out, with a warning that does not quote it', () => {
  const { dates, warnings } = imported([
    HEADER,
    'Gold Jive,Ada Lin,Bo Park,Elm,9/1/2020,2999-01-01',
    'Gold Jive,Cy Dunn,Di Moss,Elm,2020-01-01,2020-02-30',
    'Gold Mambo,Cy Dunn,Ed Vane,Elm,2021-01-01,',
  ]);
  expect(dates).toEqual({});
  expect(warnings?.map((text) => /that (.*?)\./.exec(String(text))?.[1])).toEqual([
    'Ada Lin began: write it as year-month-day',
    'Bo Park began: nobody can have begun then',
    'Cy Dunn began: the sheet gives more than one',
    'Di Moss began: write it as year-month-day',
  ]);
  const lone = imported(['Event,Lead,Follow,Began', 'Gold Jive,Ada Lin,Bo Park,2020-09-01']);
  expect([lone.dates, lone.warnings]).toEqual([{}, [expect.stringContaining('answers add column Began lead-began')]]);
});

test('a sheet may make a date earlier but not later, and a school’s sheet leaves a guest’s alone', () => {
  const { edition } = imported([
    HEADER,
    'Gold Jive,Ada Lin,Bo Park,Elm,2020-09-01,2020-09-01',
    'Gold Jive,Cy Dunn,Di Moss,Oak,,2020-09-01',
  ]);
  const rows = ['Gold Jive,Ada Lin,Bo Park,Elm,2018-09-01,2021-09-01', 'Gold Mambo,Ada Lin,Di Moss,Elm,,2010-01-01'];
  const { dates, dancers } = imported([HEADER, ...rows], edition, 'Elm');
  expect(dates).toEqual({ 'Ada Lin': '2018-09-01', 'Bo Park': '2020-09-01', 'Di Moss': '2020-09-01' });
  expect(dancers).toEqual([{ change: 'began', name: 'Ada Lin', school: 'Elm' }]);
});

import { expect, test } from 'vitest';
import { importEntries } from '../core/actions/entries/import-entries.ts';
import { acceptOffer } from '../core/actions/registration/pairing.ts';
import { updateRegistration } from '../core/actions/registration/registration.ts';
import { approveRequests } from '../core/actions/registration/requests.ts';
import { changeTeam } from '../core/actions/registration/team.ts';
import { importTeamSheet } from '../core/actions/registration/team-sheet.ts';
import { editEdition } from '../core/actions/setup/edition.ts';
import { addOfficial } from '../core/actions/setup/officials.ts';
import { taggedName } from '../core/model/person.ts';
import { likelyDuplicates } from '../core/registration/duplicates.ts';
import { readDelimited } from '../core/registration/intake/delimited.ts';
import { teamFeed } from '../core/views/team.ts';
import { must } from './support/competitions.ts';
import { codeOf, following, leading, season } from './support/season.ts';

const [EARLY, LATE] = ['2027-01-05T12:00Z', '2027-02-07T12:00Z'];

function withSheets() {
  const all = season();
  const { edition } = all;
  edition.do(editEdition, { dateRegistrationEarly: '2027-01-17', dateRegistrationOpen: '2027-01-31' });
  edition.do(addOfficial, { name: 'Elm', role: 'Team Captain', school: 'Elm' });
  const textOf = (rows: string[]) => ['Event,Lead,Lead School,Follow,Follow School', ...rows].join('\n');
  return {
    ...all,
    names: () => Object.values(edition.competition.people).map(taggedName).sort(),
    send: (replace: string, ...rows: string[]) =>
      edition.do(importEntries, { tables: [{ rows: must(readDelimited(textOf(rows), 'The sheet')) }], replace }),
    paste: (...rows: string[]) => {
      const { digest } = must(edition.attemptAs('Elm', importTeamSheet, { text: textOf(rows) })).value;
      return must(edition.attemptAs('Elm', importTeamSheet, { text: textOf(rows), seen: digest }));
    },
  };
}

test("a school's sheet adds a namesake of another school's dancer, under its own spelling", () => {
  const { send, names } = withSheets();
  send('Oak', 'Waltz,Bo Park,Oak,Chloe Vale,Oak');
  for (let time = 0; time < 2; time++) send('Elm', 'Waltz,Cy Dunn,Elm,Chloé Vale,Elm');
  expect(names()).toEqual(['Bo Park', 'Chloe Vale', 'Chloé Vale [Elm]', 'Cy Dunn']);
});

test('a guest whom a sheet misspells, even in another way than before, keeps their partner, and it says so', () => {
  const { send, paste, couples } = withSheets();
  send('Oak', 'Waltz,Tom Hale,Oak,Ida Frost,Elm');
  const { warnings } = send('Elm', 'Waltz,Thomas Hael,Oak,Ida Frost,Elm');
  expect(JSON.stringify(warnings)).toContain('Took Thomas Hael for Tom Hale');
  paste('Waltz,Tom Lee Hale,Oak,Ida Frost,Elm');
  expect(couples('Waltz')).toEqual(['Tom Hale & Ida Frost']);
});

test('a sheet does not take a guest for a teammate of theirs whose name differs by a letter', () => {
  const { send, names } = withSheets();
  send('Oak', 'Waltz,Tom Morwick,Oak,Max Gray,Oak');
  send('Elm', 'Tango,Tom Yorwick,Oak,Ida Frost,Elm');
  expect(names()).toContain('Tom Yorwick');
});

test('a named partner whom their captain has listed stays when left, until the captain drops them', () => {
  const { register, visit, paste, couples } = withSheets();
  must(register('Ida Frost', following(['Waltz', 'Tango'], 'Bo Park')));
  paste('Waltz,Bo Park,Elm,Ida Frost,Elm', 'Tango,Bo Park,Elm,Ida Frost,Elm');
  must(visit(updateRegistration, { code: codeOf('Ida Frost'), drop: ['Tango'] }));
  expect(couples('Tango')).toEqual(['Bo Park & null']);
  paste('Waltz,Bo Park,Elm,Ida Frost,Elm');
  expect(couples('Tango')).toEqual([]);
});

test('a partner who was only named is forgotten when a sheet replaces them', () => {
  const { register, send, names } = withSheets();
  must(register('Ida Frost', following(['Waltz'], 'Bo Park')));
  send('Elm', 'Waltz,Cy Dunn,Elm,Ida Frost,Elm');
  expect(names()).toEqual(['Cy Dunn', 'Ida Frost']);
});

test('a dancer with no school of their own stays on the roster when their partner drops', () => {
  const { register, visit, edition } = withSheets();
  must(register('Ida Frost', following(['Waltz'], 'Bo Park')));
  must(register('Max Gray', following(['Tango'], 'Bo Park')));
  edition.do(approveRequests, { requests: Object.keys(edition.competition.requests) });
  must(visit(updateRegistration, { code: codeOf('Ida Frost'), drop: ['Waltz'] }));
  const { entries } = edition.event('Waltz');
  expect(Object.values(entries).find(({ withdrawnTime }) => !withdrawnTime).affiliation).toBe('Elm');
  expect(Object.values(teamFeed(edition.competition, 'Elm').dancers)).toHaveLength(3);
});

test('a teammate of the same name who has other partners is asked "is this you?"', () => {
  const { register } = withSheets();
  must(register('Ida Frost', following(['Waltz'], 'Bo Park')));
  expect(register('Bo Park', leading(['Waltz'], 'Max Gray')).code).toBe('same-name');
});

test("a slip in the name of another school's dancer draws a question, unless a school rules them out", () => {
  const { register } = withSheets();
  must(register('Mei Dunero', following(['Waltz']), { school: 'Oak' }));
  expect(register('Bo Park', leading(['Waltz'], 'Mei Duneo')).code).toBe('near-name');
  must(register('Bo Park', [{ event: 'Waltz', role: 'lead', partner: 'Mei Duneo', partnerSchool: 'Elm' }]));
});

test('namesakes who have both registered, with their own emails, are not listed as duplicates', () => {
  const { register, edition } = withSheets();
  must(register('Bo Park', leading(['Waltz'])));
  must(register('Bo Park', leading(['Tango']), { code: 'SECOND7', email: 'bo@example.org', identity: 'different' }));
  expect(likelyDuplicates(edition.competition)).toEqual([]);
});

test('a dancer who takes the place of their misspelt name keeps its price', () => {
  const { register, visit } = withSheets();
  must(register('Ida Frost', following(['Waltz'], 'Tom Hale'), {}, EARLY));
  const own = must(register('Thomas Hael', leading(['Waltz'], 'Ida Frost'), {}, LATE)).value;
  must(visit(acceptOffer, { code: codeOf('Ida Frost'), offer: own.offers[0].id }));
  expect(must(visit(updateRegistration, { code: codeOf('Thomas Hael') })).value.fee.cents).toBe(3000);
});

test('a partner named in a form that waited is priced from when it was sent', () => {
  const { register, visit, invoice } = withSheets();
  must(register('Ida Frost', following(['Waltz'], 'Bo Park'), {}, EARLY));
  const entries = [...leading(['Waltz'], 'Ida Frost'), ...leading(['Tango'], 'Max Gray')];
  const { unconfirmed } = must(register('Bo Park', entries, {}, EARLY)).value;
  must(visit(acceptOffer, { code: codeOf('Ida Frost'), offer: unconfirmed.id }, LATE));
  expect(invoice('Elm').lines.find(({ name }) => name === 'Max Gray').fee).toBe(3000);
});

test("a row is a school's own when its column says so, though another school has a dancer of that name", () => {
  const { send, paste, couples } = withSheets();
  send('Oak', 'Waltz,Bo Park,Oak,Ida Frost,Oak');
  paste('Tango,Cy Dunn,Fir,Ida Frost,Elm');
  expect(couples('Tango')).toEqual(['Cy Dunn & Ida Frost']);
});

test("a captain's guest is found by a teammate of theirs, and is not entered twice", () => {
  const { paste, register, names } = withSheets();
  paste('Tango,Cy Dunn,Fir,Ida Frost,Elm');
  must(register('Max Gray', following(['Waltz'], 'Cy Dunn'), { school: 'Fir' }));
  expect(names()).toEqual(['Cy Dunn', 'Ida Frost', 'Max Gray']);
});

test("a school's own sheet gives another partner to its dancer, whom another captain had entered as a guest", () => {
  const { send, paste, names, couples } = withSheets();
  paste('Waltz,Cy Dunn,Elm,Ida Frost,Oak', 'Tango,Cy Dunn,Elm,Ida Frost,Oak');
  send('Oak', 'Waltz,Bo Park,Oak,Ida Frost,Oak');
  expect(names()).toEqual(['Bo Park', 'Cy Dunn', 'Ida Frost']);
  expect([couples('Waltz').sort(), couples('Tango')]).toEqual([
    ['Bo Park & Ida Frost', 'Cy Dunn & null'],
    ['Cy Dunn & Ida Frost'],
  ]);
});

test('an offer that went to a namesake does not outweigh the school that a sheet gives', () => {
  const { send, register, names } = withSheets();
  send('Oak', 'Waltz,Bo Park,Oak,Ida Frost,Oak');
  must(register('Cy Dunn', leading(['Tango'], 'Ida Frost')));
  send('Elm', 'Tango,Cy Dunn,Elm,Ida Frost,Elm');
  expect(names()).toEqual(['Bo Park', 'Cy Dunn', 'Ida Frost', 'Ida Frost [Elm]']);
});

test('a dancer whom a sheet puts in the place of their own misspelt name keeps its price', () => {
  const { send, register, names, invoice } = withSheets();
  must(register('Cy Dunn', leading(['Waltz'], 'Ida Frosst'), {}, EARLY));
  must(register('Ida Frost', following(['Tango']), { identity: 'different' }, LATE));
  send('Elm', 'Waltz,Cy Dunn,Elm,Ida Frost,Elm', 'Tango,TBA,,Ida Frost,Elm');
  expect(names()).toEqual(['Cy Dunn', 'Ida Frost']);
  expect(invoice('Elm').lines.map(({ rate }) => rate)).toEqual(['Student, early', 'Student, early']);
});

test("a captain's sheet takes on a guest whom another captain gave their school, and says whom it cannot", () => {
  const { paste, register, edition } = withSheets();
  edition.do(addOfficial, { name: 'Oak', role: 'Team Captain', school: 'Oak' });
  const entries = [{ event: 'Waltz', role: 'lead', partner: 'Ida Frost', partnerSchool: 'Elm' }];
  must(edition.attemptAs('Oak', changeTeam, { name: 'Bo Park', entries }));
  must(register('Cy Dunn', leading(['Waltz'], 'Max Gray'), { school: 'Oak' }));
  const { warnings } = paste('Waltz,Bo Park,Oak,Ida Frost,Elm', 'Waltz,Cy Dunn,Oak,Max Gray,Elm');
  expect(Object.values(teamFeed(edition.competition, 'Elm').dancers).map(({ name }) => name)).toEqual(['Ida Frost']);
  expect(warnings[0].message).toMatch(/^Max Gray is already entered, but not as a dancer of Elm/);
});

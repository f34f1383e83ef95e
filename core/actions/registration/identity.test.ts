import { expect, test } from 'vitest';
import { must } from '../../../tests/support/competitions.ts';
import { codeOf, following, leading, season } from '../../../tests/support/season.ts';
import { invoicesOf } from '../../billing/invoices.ts';
import { likelyDuplicates } from '../../registration/duplicates.ts';
import { likeness, nameKey } from '../../registration/likeness.ts';
import { editEntry } from '../entries/edit-entry.ts';
import { addEntry } from '../entries/entries.ts';
import { importEntries } from '../entries/import-entries.ts';
import { mergePeople } from '../entries/merge-people.ts';
import { editPerson } from '../entries/people.ts';
import { acceptOffer } from './pairing.ts';
import { lookUpRegistration, updateRegistration } from './registration.ts';

const names = ({ competition }) =>
  Object.values(competition.people)
    .map(({ name }) => name)
    .sort();
const billed = ({ competition }) => invoicesOf(competition).flatMap(({ lines }) => lines.map(({ charged }) => charged));
const row = (event, lead, follow, school = 'Elm') => ({ event, lead, follow, school });

test.each([
  ['José Núñez', 'JOSE NUNEZ', true],
  ["Mary-Jane O'Brien", 'Maryjane O Brien', true],
  ['Łukasz Søren Jr.', 'Lukasz Soren, Jr', true],
  ['राम शर्मा', 'रीमा शर्मा', false],
  ['かき 山田', 'かぎ 山田', false],
  ['Lead 1 11', 'Lead 11 1', false],
])('%s and %s are one name: %s', (one, other, isOne) => {
  expect(nameKey(one) === nameKey(other)).toBe(isOne);
});

test.each([
  ['Sophia Vale', 'Sofia Vale', 'slip'],
  ['Lucy Park', 'Lucie Park', 'slip'],
  ['Stephanie Moss', 'Stefany Moss', 'slip'],
  ['Mia Wong', 'Mya Wong', 'slip'],
  ['Christopher Ott', 'Kristofer Ott', 'slip'],
  ['An Li', 'An Ly', undefined],
  ['Mia Wong', 'Tia Wong', undefined],
])('%s and %s differ by a %s', (one, other, why) => {
  expect(likeness(one, other)).toBe(why);
});

test.each([
  ['José Núñez', 'Jose Nunez', 'Chloé Dubois', 'Chloe Dubois'],
  ['Thomas Reed', 'Tom Reed', 'Katherine Vale', 'Katharine Vale'],
])(
  '%s (%s) and %s (%s), who each name the other, are one couple with two fees',
  (lead, leadTyped, follow, followTyped) => {
    const { register, visit, couples, edition } = season();
    must(register(lead, leading(['Waltz'], followTyped)));
    const { unconfirmed } = must(register(follow, following(['Waltz'], leadTyped))).value;
    must(visit(acceptOffer, { code: codeOf(lead), offer: unconfirmed.id }));
    expect([couples('Waltz'), billed(edition)]).toEqual([[`${lead} & ${follow}`], [4000, 4000]]);
  },
);

test('an unrelated namesake of two named partners is asked, and is entered with neither', () => {
  const { register, couples } = season();
  must(register('Ada Lin', following(['Waltz'], 'Alex Chen'), { school: 'Oak' }));
  must(register('Bo Park', following(['Tango'], 'Alex Chen'), { school: 'Ash' }));
  const { message, steps } = register('Alex Chen', leading(['Foxtrot']));
  expect(message).toContain('Is this you?');
  expect(steps.map(({ label }) => label).sort()).toEqual([
    'I am Alex Chen of Ash, who dances with Bo Park',
    'I am Alex Chen of Oak, who dances with Ada Lin',
    'I am a different Alex Chen',
  ]);
  const { value } = must(register('Alex Chen', leading(['Foxtrot']), steps.at(-1).changes));
  expect([value.entries.length, value.fee.cents, couples('Waltz')]).toEqual([1, 4000, ['Alex Chen & Ada Lin']]);
});

test("a near miss of a dancer's name asks who the partner is, and either answer holds for the whole form", () => {
  for (const [answer, people] of [
    [0, 2],
    [1, 3],
  ]) {
    const { register, edition } = season();
    register('Katherine Vale', following(['Foxtrot']));
    const entries = leading(['Waltz', 'Tango'], 'Katharine Vale');
    const { code, steps } = register('Ada Lin', entries);
    expect([code, steps.map(({ label }) => label)]).toEqual([
      'near-name',
      ['Katherine Vale of Elm', 'Katharine Vale is somebody else'],
    ]);
    must(register('Ada Lin', entries, steps[answer].changes));
    expect(names(edition)).toHaveLength(people);
  }
});

test('accepting the real dancer in one event asks them for the others, and the named one is forgotten', () => {
  const { register, visit, edition, couples } = season();
  const [ADA, TOM] = ['Ada Lin', 'Thomas Reed'].map(codeOf);
  register('Ada Lin', following(['Waltz', 'Tango'], 'Tom Reed'));
  const [{ id }] = must(register('Thomas Reed', leading(['Waltz'], 'Ada Lin'), { identity: 'different' })).value.offers;
  must(visit(acceptOffer, { code: ADA, offer: id }));
  must(visit(acceptOffer, { code: TOM, offer: must(visit(lookUpRegistration, { code: TOM })).value.offers[0].id }));
  expect([names(edition), couples('Tango')]).toEqual([['Ada Lin', 'Thomas Reed'], ['Thomas Reed & Ada Lin']]);
});

test('a dancer who corrects the partner that they named keeps that person and their number', () => {
  const { register, visit, edition } = season();
  register('Ada Lin', following(['Waltz', 'Tango'], 'Bo Prak'));
  must(visit(updateRegistration, { code: codeOf('Ada Lin'), entries: following(['Waltz'], 'Bo Park') }));
  expect(Object.values(edition.competition.people).filter(({ number }) => number)).toMatchObject([
    { name: 'Bo Park', number: 101 },
  ]);
});

test('an import takes other accents for the same dancers, and asks about a near miss', () => {
  const { edition } = season();
  edition.do(importEntries, {
    rows: [row('Waltz', 'José Núñez', 'Chloé Dubois'), row('Tango', 'Jose Nunez', 'Chloe Dubois')],
  });
  expect(names(edition)).toEqual(['Chloé Dubois', 'José Núñez']);
  const { warnings } = edition.do(addEntry, { event: 'Foxtrot', lead: 'Jose Nunes', follow: 'Chloe Dubois' });
  expect(warnings[0]).toMatch(/^Are José Núñez and Jose Nunes one dancer\?.*people merge.*people distinct/s);
});

test('a couple that was entered twice is listed, and two merges make it one', () => {
  const { edition, couples } = season();
  edition.do(importEntries, {
    rows: [row('Waltz', 'Thomas Reed', 'Katharine Vale'), row('Waltz', 'Tom Reed', 'Katherine Vale')],
  });
  expect(likelyDuplicates(edition.competition).map(({ why }) => why)).toEqual(['nickname', 'slip']);
  const { warnings } = edition.do(mergePeople, { keep: 'Thomas Reed', duplicate: 'Tom Reed' });
  expect(couples('Waltz')).toEqual(['Thomas Reed & Katharine Vale', 'null & Katherine Vale']);
  expect(warnings[0]).toContain('people merge "Katharine Vale" "Katherine Vale"');
  edition.do(mergePeople, { keep: 'Katharine Vale', duplicate: 'Katherine Vale' });
  expect([couples('Waltz'), billed(edition)]).toEqual([['Thomas Reed & Katharine Vale'], [4000, 4000]]);
});

test.each([
  [
    'the entry',
    (edition) => edition.do(editEntry, { event: 'Waltz', entry: 101, lead: 'John Smith', follow: 'Bo Park' }),
  ],
  [
    'the people',
    (edition) => {
      edition.do(editPerson, { person: 'Jon Smyth', name: 'John Smith' });
      edition.do(editPerson, { person: 'Bo Prak', name: 'Bo Park' });
    },
  ],
])('correcting both names in %s keeps the couple, and the old sheet adds nobody', (_, correct) => {
  const { edition, couples } = season();
  const rows = [row('Waltz', 'Jon Smyth', 'Bo Prak'), row('Tango', 'Jon Smyth', 'Bo Prak')];
  edition.do(importEntries, { rows });
  correct(edition);
  expect(edition.do(importEntries, { rows }).value).toMatchObject({ added: 0, newPeople: 0 });
  expect([couples('Tango'), billed(edition)]).toEqual([['John Smith & Bo Park'], [5000, 5000]]);
  expect(Object.values(edition.competition.people).flatMap(({ number }) => number ?? [])).toEqual([101]);
});

test.each([
  [{ follow: 'Noor Vale' }, ['Ada Lin', 'Maria Lopez', 'Noor Vale']],
  [{ follow: 'Marta Lopez', newPerson: true }, ['Ada Lin', 'Maria Lopez', 'Marta Lopez']],
  [{ follow: 'Noor Vale', samePerson: true }, ['Ada Lin', 'Noor Vale']],
])('editing an entry with %j leaves %j', (input, people) => {
  const { edition } = season();
  edition.do(importEntries, { rows: [row('Waltz', 'Ada Lin', 'Maria Lopez')] });
  edition.do(editEntry, { event: 'Waltz', entry: 101, ...input });
  expect(names(edition)).toEqual(people);
});

test("both partners get the row's school, and keep it with a partner from another", () => {
  const { edition, invoice } = season();
  edition.do(importEntries, { rows: [row('Waltz', 'Ada Lin', 'Bo Park', 'Elm State')] });
  edition.do(addEntry, { event: 'Tango', lead: 'Cy Dunn', follow: 'Bo Park', school: 'Oak' });
  expect(invoice('Elm State').lines.map(({ name }) => name)).toEqual(['Ada Lin', 'Bo Park']);
  expect(Object.values(edition.competition.people).find(({ name }) => name === 'Bo Park').school).toBe('Elm State');
});

test("a row's school chooses between namesakes", () => {
  const { edition, register, invoice } = season();
  register('Alex Chen', leading(['Waltz']), { school: 'Oak' });
  register('Alex Chen', leading(['Waltz']), { code: 'OTHER11', identity: 'different' });
  edition.do(importEntries, { rows: [row('Tango', 'Alex Chen', 'Bo Park')] });
  expect(invoice('Elm').lines.map(({ name, entries }) => [name, entries])).toEqual([
    ['Alex Chen [Elm]', 2],
    ['Bo Park', 1],
  ]);
});

import { expect, test } from 'vitest';
import { must } from '../../../tests/support/competitions.ts';
import { codeOf, leading, season } from '../../../tests/support/season.ts';
import { invoicesOf } from '../../billing/invoices.ts';
import { schoolsNear } from '../../registration/near-schools.ts';
import { requestLines } from '../../views/requests.ts';
import { addEntry } from '../entries/entries.ts';
import { importEntries } from '../entries/import-entries.ts';
import { lookUpRegistration, updateRegistration } from './registration.ts';
import { approveRequests } from './requests.ts';

function imported() {
  const all = season();
  const couple = { lead: 'José Núñez', follow: 'Bo Park', school: 'Elm State' };
  all.edition.do(importEntries, { rows: ['Waltz', 'Tango'].map((event) => ({ event, ...couple })) });
  const confirm = (name: string) => {
    all.edition.do(approveRequests, { requests: Object.keys(all.edition.competition.requests) });
    return must(all.visit(lookUpRegistration, { code: codeOf(name) })).value;
  };
  return { ...all, confirm, payers: () => invoicesOf(all.edition.competition).map(({ payer }) => payer) };
}

test.each(['Elm Sate', 'elm state university', 'Elm Sttae', 'University of Elm State'])(
  'a form that gives %s is asked about Elm State, and the answer keeps one invoice',
  (school) => {
    const { register, confirm, payers } = imported();
    const send = (more = {}) => register('Jose Nunez', leading(['Waltz', 'Tango'], 'Bo Park'), { school, ...more });
    const { code, steps } = send();
    expect([code, steps.map(({ label }) => label)]).toEqual([
      'near-school',
      ['Elm State', `${school} is another school`],
    ]);
    must(send(steps[0].changes));
    expect(confirm('Jose Nunez')).toMatchObject({ name: 'José Núñez', school: 'Elm State' });
    expect(payers()).toEqual(['Elm State']);
  },
);

test("a partner's school and an edit are asked about too, and a new school is taken once it is confirmed", () => {
  const { register, visit, payers } = imported();
  const entries = [{ event: 'Foxtrot', role: 'lead', partner: 'Di Moss', partnerSchool: 'Elm Stat' }];
  must(register('Cy Dunn', entries, register('Cy Dunn', entries).steps[0].changes));
  expect(payers()).toEqual(['Elm', 'Elm State']);
  const edit = { code: codeOf('Cy Dunn'), school: 'Helm State' };
  must(visit(updateRegistration, { ...edit, ...visit(updateRegistration, edit).steps[1].changes }));
  expect(payers()).toEqual(['Elm State', 'Helm State']);
});

test('an import warns once of each school that is close to a known one, or to a larger one in the same file', () => {
  const schools = ['Elm Sate', 'Larkmoor', 'Larkmor', 'Larkmoor', 'Oak State', 'Studio 12', 'Studio 13'];
  const rows = schools.map((school, at) => ({ event: 'Foxtrot', lead: `Lead ${at}`, follow: `Follow ${at}`, school }));
  expect(imported().edition.do(importEntries, { rows }).warnings).toEqual([
    expect.stringContaining('"Elm Sate" is close to Elm State'),
    expect.stringContaining('"Larkmor" is close to Larkmoor'),
  ]);
});

test('so does any other command that brings in a school', () => {
  const couple = { event: 'Foxtrot', lead: 'Cy Dunn', follow: 'Di Moss', school: 'Elm Stat' };
  expect(imported().edition.do(addEntry, couple).warnings).toEqual([expect.stringContaining('is close to Elm State')]);
});

test('initials that differ by a letter are other schools', () => {
  const { register, edition } = imported();
  must(register('Cy Dunn', leading(['Waltz']), { school: 'UCSD' }));
  expect(['UCSB', 'Oak State', 'ELM STATE'].flatMap((one) => schoolsNear(edition.competition, one))).toEqual([]);
});

test('a claim that changes the school says so to both sides, and names the entries that its form left out', () => {
  const { register, confirm, edition } = imported();
  must(register('JOSÉ NÚÑEZ', leading(['Waltz'], 'Bo Park'), { school: 'Oak', code: codeOf('Jose') }));
  expect(requestLines(edition.competition)[0].text).toContain('That moves them, and their fee, to Oak.');
  expect(requestLines(edition.competition)[0].caution).toBe('The school is not the one on record.');
  const { name, news } = confirm('Jose');
  expect(name).toBe('José Núñez');
  expect(news[0].text).toContain('You were entered as a dancer of Elm State, and are now one of Oak.');
  expect(news[0].text).toContain('You are also entered in Tango, which your form did not list.');
});

test('a dancer who corrects their name to one that is entered is told of it', () => {
  const { register, visit } = imported();
  must(register('Cy Dunn', leading(['Foxtrot'])));
  const { warnings } = must(visit(updateRegistration, { code: codeOf('Cy Dunn'), name: 'Bo Park' }));
  expect(warnings[0].message).toMatch(
    /^That name is already entered: Bo Park of Elm State, who dances with José Núñez\./,
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contexts, must } from '../../../tests/support/competitions.ts';
import { act, editionOf, refusalText } from '../../../tests/support/intake.ts';
import { invoicesOf } from '../../billing/invoices.ts';
import { readEntriesCsv } from '../../library/importing.ts';
import { eventsOf } from '../../model/competition.ts';
import { entryName } from '../../model/entry.ts';
import { entriesOf } from '../../model/event.ts';
import { withContact } from '../../registration/dancer-records.ts';
import { describeSheetChanges } from '../../views/sheet-changes.ts';
import { perform } from '../action.ts';
import { generateRounds } from '../rounds/generate-rounds.ts';
import { startRound } from '../rounds/run-round.ts';
import { addOfficial } from '../setup/officials.ts';
import { editEntry } from './edit-entry.ts';
import { importEntries } from './import-entries.ts';
import { scratchEntry } from './scratch.ts';

const [ADA, BO, CY, DI, ED, FLO] = ['Ada Lin', 'Bo Park', 'Cy Dunn', 'Di Moss', 'Ed Vane', 'Flo Reed'];
const HEADER = 'Event,Lead,Follow,School,Status';
const jive = (...cells) => ['Gold Jive', ...cells].join();
const mambo = (...cells) => ['Gold Mambo', ...cells].join();
const sheet = (competition, rows, options = {}, header = HEADER) =>
  act(importEntries, competition, { ...must(readEntriesCsv([header, ...rows].join('\n'))), ...options });
const revised = (competition, rows, options) => sheet(competition, rows, { replace: 'Elm', ...options });
const after = (result) => must(result).competition;
const register = (competition) =>
  eventsOf(competition)
    .flatMap((event) =>
      entriesOf(event).map((entry) => `${event.name.slice(5)}: ${entryName(entry, competition.people)}`),
    )
    .sort();
const person = ({ people }, name) => Object.values(people).find((one) => one.name === name);
const news = (competition, name) =>
  competition.registrations[person(competition, name).id]?.news?.map(({ text }) => text);

const blank = editionOf('Gold Jive', 'Gold Mambo');
const fees = {
  ...blank.billing.fees,
  categories: [{ name: 'All', early: 4000, normal: 4000, late: 4000 }],
};
const FIRST = [jive(ADA, BO, 'Elm'), mambo(ADA, BO, 'Elm'), jive(CY, DI, 'Elm')];
const OAK = `Jive: ${ED} & ${FLO}`;
const start = after(sheet({ ...blank, billing: { ...blank.billing, fees } }, [...FIRST, jive(ED, FLO, 'Oak')]));

test('a revised sheet adds, drops and changes partners, names each change, and leaves other schools alone', () => {
  const rows = [jive(ADA, DI), mambo(ADA, BO), mambo('Gus Holt', DI), mambo('Hal Ives', 'TBA')];
  const { competition, value, summary, warnings } = must(revised(start, rows));
  expect(register(competition)).toEqual([
    `Jive: ${ADA} & ${DI}`,
    OAK,
    `Mambo: ${ADA} & ${BO}`,
    `Mambo: Gus Holt & ${DI}`,
    'Mambo: Hal Ives & TBA',
  ]);
  expect(describeSheetChanges(value, '$')).toEqual([
    'Gus Holt: new, of Elm.',
    'Hal Ives: new, of Elm.',
    'Cy Dunn: leaves every event.',
    'Gold Jive: Ada Lin & Di Moss, in place of Ada Lin & Bo Park.',
    'Gold Mambo: add Gus Holt & Di Moss.',
    'Gold Mambo: add Hal Ives & TBA.',
    'Gold Jive: drop Cy Dunn & Di Moss.',
    'Elm owes $200.00, in place of $160.00.',
  ]);
  expect(invoicesOf(competition).map(({ due }) => due)).toEqual([20000, 8000]);
  expect(summary).toMatch(/2 entries and 2 new dancers for Elm; changed a partner in 1; dropped 1; skipped 1/);
  expect(warnings).toEqual([]);
  expect(after(revised(competition, rows))).toBe(competition);
  expect(register(after(revised(competition, FIRST)))).toEqual(register(start));
});

test('a row marked Dropped drops without replacing, and frees its dancers for other rows', () => {
  const { competition } = must(
    sheet(start, [jive(ADA, 'Ivy Nash'), jive(ADA, BO, '', 'Dropped'), `,${CY},${DI},,dropped 10/3`]),
  );
  expect(register(competition)).toEqual([`Jive: ${ADA} & Ivy Nash`, OAK, `Mambo: ${ADA} & ${BO}`]);
});

test('a remark that speaks of a drop is quoted, and its row counts as entered', () => {
  const { competition, warnings } = must(sheet(start, [jive(ADA, BO, '', 'Bo dropped - needs new partner')]));
  expect(competition).toBe(start);
  expect(warnings).toEqual([
    expect.stringMatching(/^Line 2 says "Bo dropped - needs new partner" .*counts as entered/),
  ]);
});

test('a drop that is not plain is a question, and one that matches no entry is said', () => {
  expect(refusalText(sheet(start, [jive(ADA, BO, '', 'Dropped Mambo')]))).toMatch(/may or may not drop/);
  const { competition, warnings } = must(sheet(start, [jive(ADA, DI, '', 'Dropped'), jive(CY, DI, '', 'Waitlist')]));
  expect(competition).toBe(start);
  expect(warnings).toEqual([
    expect.stringMatching(/line 3 .*Waitlist/),
    expect.stringMatching(/line 2 .*not entered in Gold Jive/),
  ]);
});

test("another school's dancer stays, needing a partner, and is told", () => {
  const shared = after(revised(start, [...FIRST, mambo(CY, FLO)]));
  for (const result of [revised(shared, FIRST), sheet(shared, [mambo(CY, FLO, '', 'Dropped')])]) {
    const { competition, value } = must(result);
    expect(register(competition)).toEqual([...register(start), `Mambo: TBA & ${FLO}`]);
    expect(value.changes.map(({ change }) => change)).toEqual(['dropped', 'unpaired']);
    expect(news(competition, FLO)).toEqual([expect.stringMatching(/Cy Dunn no longer dances Gold Mambo with you/)]);
    expect(after(revised(competition, FIRST))).toBe(competition);
  }
});

test("another school's entry with one of the team is kept, unless the sheet gives her another partner", () => {
  const shared = after(sheet(start, [mambo(ED, DI, 'Oak')]));
  const kept = must(revised(shared, FIRST));
  expect(kept.competition).toBe(shared);
  expect(kept.warnings).toEqual([expect.stringMatching(/Kept Ed Vane & Di Moss in Gold Mambo.*Oak/)]);
  const moved = after(revised(shared, [...FIRST, mambo(CY, DI)]));
  expect(register(moved)).toEqual([...register(start), `Mambo: ${CY} & ${DI}`, `Mambo: ${ED} & TBA`]);
});

test('a revised sheet that is only added is refused, with the way to apply it', () => {
  expect(refusalText(sheet(start, [jive(ADA, 'Ivy Nash')]))).toContain('entries import FILE --replace SCHOOL');
  expect(refusalText(sheet(start, [mambo(CY, DI), mambo(CY, 'Ivy Nash')]))).not.toContain('--replace');
});

test("a sheet cannot part another school's couple", () => {
  expect(revised(start, [jive(ADA, BO), jive(CY, FLO)]).code).toBe('entered-twice');
});

test('a dancer who registered is named in a warning, and told', () => {
  const { competition, warnings } = must(
    revised(withContact(start, person(start, DI).id, { code: 'ABCDEFG' }), FIRST.slice(0, 2)),
  );
  expect(warnings).toEqual([expect.stringMatching(/Di Moss registered for themselves.*Gold Jive/)]);
  expect(news(competition, DI)).toEqual(['Elm sent a revised list. You are no longer entered in Gold Jive.']);
  expect(news(competition, CY)).toBeUndefined();
});

test('an entry that has danced is refused by name, until it is scratched', () => {
  const steps = [
    [addOfficial, { name: 'Judge One', role: 'judge' }],
    [generateRounds, {}],
    [startRound, { event: 'Gold Jive' }],
  ];
  const dancing = steps.reduce((competition, [action, input]) => after(act(action, competition, input)), start);
  const refusal = revised(dancing, FIRST.slice(0, 2));
  expect(refusalText(refusal)).toMatch(/Cy Dunn & Di Moss have taken the floor in Gold Jive/);
  expect(sheet(dancing, [jive(CY, DI, '', 'Dropped')]).code).toBe('entry-has-danced');
  const scratched = after(act(scratchEntry, dancing, refusal.problems[0].steps[0].input));
  expect(after(revised(scratched, FIRST.slice(0, 2)))).toBe(scratched);
});

test('a respelled name is the same dancer and number, unless it is tagged', () => {
  const rows = (name) => [...FIRST.slice(0, 2), jive(name, DI)];
  const { competition, value, warnings, summary } = must(revised(start, rows('Cy Dunne')));
  expect(summary).toContain('corrected 1 name');
  expect(person(competition, 'Cy Dunne')).toMatchObject({ id: person(start, CY).id, number: 102 });
  expect(describeSheetChanges(value, '$')).toEqual(['Cy Dunne: was spelled Cy Dunn.']);
  expect(warnings).toEqual([expect.stringContaining('"Cy Dunne [2]"')]);
  expect(must(revised(start, rows('Cy Dunne [2]'))).value).toMatchObject({ newPeople: 1, changed: 1 });
  const registered = withContact(start, person(start, CY).id, { code: 'ABCDEFG' });
  expect(register(after(revised(registered, rows('Cy Dunne'))))).toEqual(register(start));
});

test.each([
  ['an empty sheet', [], 'replaces-team'],
  ['a sheet of strangers', [jive('Gus Holt', 'Ivy Nash')], 'replaces-team'],
  ["another school's sheet", [jive('Gus Holt', 'Ivy Nash', 'Ash')], 'wrong-school'],
  [
    "another school's sheet with no school column",
    [jive(ED, FLO), mambo(ED, FLO), mambo('Gus Holt', DI)],
    'wrong-school',
  ],
  ['a sheet with a row that cannot be read', [...FIRST.slice(1), `Gold Jiev,${ADA},${BO}`], 'unknown-event'],
])('%s drops nobody', (_, rows, code) => expect(revised(start, rows).code).toBe(code));

test('a list of additions does not wipe a team, unless that is asked for', () => {
  const team = after(revised(start, [...FIRST, ...[1, 2, 3, 4].map((n) => mambo(`Kit ${n}`, `Lou ${n}`))]));
  const refusal = revised(team, [mambo(CY, DI, 'Elm')]);
  expect(refusalText(refusal)).toMatch(
    /12 dancers entered, and this sheet leaves out 10[\s\S]*FILE --replace Elm --start-over/,
  );
  expect(register(after(revised(team, [], { startOver: true })))).toEqual([OAK]);
});

test("other schools' rows in the sheet are left out, and that is said", () => {
  const { competition, warnings } = must(revised(start, [...FIRST, mambo(ED, FLO, 'Oak')]));
  expect(competition).toBe(start);
  expect(warnings).toEqual([expect.stringMatching(/line 5 .*an entry of Oak/)]);
});

const EMAILS = "Event,Lead,Leader's e-mail,Follow,Follower Email Address";
const emails = ({ people, contacts }) =>
  Object.entries(contacts).flatMap(([id, { email }]) => (email ? `${people[id].name} ${email}` : []));

test.each([
  [EMAILS, jive(ADA, 'a@example.org', BO, 'Bo <b@example.org>')],
  ['Event,Lead,Email,Follow,Email', jive(ADA, 'a@example.org', BO, 'mailto:b@example.org')],
  ['Event,Email Address,Name,Role,Partner,Partner email', jive('b@example.org', BO, 'Follow', ADA, 'a@example.org')],
  ['Event,Leader,,Follower,\n,Name,Email,Name,Email', jive(ADA, 'a@example.org', BO, 'b@example.org')],
])("each partner's address is kept, and never repeated: %j", (header, row) => {
  const { competition, ...reply } = must(sheet(start, [row], {}, header));
  expect(emails(competition)).toEqual([`${ADA} a@example.org`, `${BO} b@example.org`]);
  expect(reply.value.dancers.map(({ change }) => change)).toEqual(['email', 'email']);
  expect(JSON.stringify(reply)).not.toContain('example.org');
  expect(after(sheet(competition, [row], {}, header))).toBe(competition);
});

test("an address that may be anybody's is asked about", () => {
  const { competition, warnings } = must(sheet(start, [jive(ADA, BO, 'a@example.org')], {}, 'Event,Lead,Follow,Email'));
  expect(emails(competition)).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining('answers add column Email lead-email')]);
});

test("only a school's revised sheet replaces an address, and never a registered dancer's or a guest's", () => {
  const kept = [ADA, BO, FLO].reduce(
    (competition, name) =>
      withContact(competition, person(start, name).id, {
        email: 'old@example.org',
        code: name === BO ? 'ABCDEFG' : undefined,
      }),
    start,
  );
  const rows = [jive(ADA, 'a@example.org', BO, 'b@example.org'), mambo(CY, 'cy at example', FLO, 'f@example.org')];
  const changed = (result) => emails(after(result)).filter((text) => !text.includes('old@'));
  expect(changed(sheet(kept, rows, {}, EMAILS))).toEqual([]);
  const result = sheet(kept, rows, { replace: 'Elm' }, EMAILS);
  expect(changed(result)).toEqual([`${ADA} a@example.org`]);
  expect(result.warnings.join()).toMatch(
    /Bo Park: they have registered[\s\S]*Cy Dunn: it is not an address[\s\S]*Flo Reed: they do not dance for Elm/,
  );
});

test.each([
  jive('', 'a@example.org', '', ''),
  jive('a@example.org', ADA, BO, ''),
  ['a@example.org', ADA, '', BO].join(),
  jive(ADA, '', BO, '', 'a@example.org'),
  jive(`${ADA} a@example.org`, '', BO),
  jive(ADA, 'a@example.org', BO, '', 'Waitlist'),
])('no warning or refusal repeats an address: %s', (row) => {
  const { competition, ...reply } = sheet(start, [row], {}, EMAILS);
  expect(reply.refused || reply.warnings.length > 0).toBe(true);
  expect(JSON.stringify(reply)).not.toContain('a@example');
});

test('a dancer under another school draws a question, whose step makes the namesake', () => {
  const header = 'Event,Lead,Follow,School,Follow school';
  const rows = [mambo(ED, DI, 'Ash', 'Ash')];
  expect(must(sheet(start, [mambo(ED, DI, 'Oak', '')], {}, header)).warnings).toEqual([]);
  const asked = must(perform(importEntries, start, must(readEntriesCsv([header, ...rows].join('\n'))), contexts()()));
  expect(asked.warnings.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Ed Vane is of Oak, but line 2 says Ash. Is that a namesake/),
    expect.stringMatching(/^Di Moss is of Elm, but line 2 says Ash/),
  ]);
  const apart = asked.warnings.reduce(
    (competition, { steps }) => after(act(editEntry, competition, steps[0].input)),
    asked.competition,
  );
  const { leadId, followId } = entriesOf(eventsOf(apart)[1]).at(-1);
  expect([apart.people[leadId], apart.people[followId]]).toMatchObject([
    { name: ED, tag: 'Ash', school: 'Ash' },
    { name: DI, tag: 'Ash', school: 'Ash' },
  ]);
  expect(must(sheet(apart, rows, {}, header)).value).toMatchObject({ added: 0, skipped: 1 });
});

test("after any run of revised sheets, the school has just the last one's entries and bill, and leads keep their numbers", () => {
  const team = [ADA, BO, CY, DI, 'Gus Holt', 'Ivy Nash'];
  const couples = (event) =>
    fc
      .shuffledSubarray([...team, 'TBA'])
      .map((names) =>
        names.flatMap((lead, at) => (at % 2 === 0 && names[at + 1] ? [[event, lead, names[at + 1]]] : [])),
      );
  const sheets = fc.array(fc.tuple(couples('Jive'), couples('Mambo')), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(sheets, (all) => {
      let competition = start;
      for (const rows of all.map((both) => both.flat())) {
        const before = competition;
        competition = after(
          revised(
            before,
            rows.map((cells) => `Gold ${cells.join()}`),
            { startOver: true },
          ),
        );
        expect(register(competition)).toEqual(
          [OAK, ...rows.map(([event, lead, follow]) => `${event}: ${lead} & ${follow}`)].sort(),
        );
        const dancing = team.filter((name) => rows.flat().includes(name));
        expect(invoicesOf(competition).find(({ payer }) => payer === 'Elm')?.due ?? 0).toBe(4000 * dancing.length);
        for (const { id, number } of Object.values(before.people))
          if (number) expect(competition.people[id].number).toBe(number);
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

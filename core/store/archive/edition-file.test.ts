import { expect, test } from 'vitest';
import { editionWith, must } from '../../../tests/support/competitions.ts';
import { readEditionFile } from '../../../tests/support/edition-file.ts';
import { randomDay, seeded } from '../../../tests/support/random-day.ts';
import { editEdition } from '../../actions/setup/edition.ts';
import { addOfficial } from '../../actions/setup/officials.ts';
import { setPage } from '../../actions/setup/pages.ts';
import { LIMITS } from '../../model/limits.ts';
import { isRefusal } from '../../text/refusal.ts';
import { editionFile } from './edition-file.ts';
import { rehearsalOf } from './rehearsal.ts';

test.each([1, 2])('after any actions an export imports equal, less its accounts (seed %i)', (seed) => {
  for (const competition of randomDay(seed, 400).filter((_, step) => step % 50 === 49)) {
    const text = editionFile(competition);
    const back = must(readEditionFile(text));
    expect(back).toStrictEqual({ ...competition, accounts: {} });
    expect(editionFile(back)).toBe(text);
  }
});

test('names and texts as long as the actions allow come back, whatever their letters', () => {
  const edition = editionWith({ couples: 0 });
  const name = '𠮷'.repeat(LIMITS.nameLength);
  edition.do(addOfficial, { name, role: 'MC' });
  edition.do(editEdition, { fullName: name });
  edition.do(setPage, { page: 'home', markdown: '𠮷'.repeat(LIMITS.pageLength) });
  for (const competition of [edition.competition, rehearsalOf(edition.competition, 'trial', 0)])
    expect(must(readEditionFile(editionFile(competition)))).toStrictEqual(competition);
});

test('a text that grows past its limit when it is tidied is refused, because no import would take it', () => {
  // Unicode's normal form writes this letter as two.
  const grown = (length: number) => '\u0958'.repeat(length / 2 + 1);
  const edition = editionWith({ couples: 0 });
  edition.do(addOfficial, { name: grown(LIMITS.nameLength - 2), role: 'MC' });
  expect(edition.attempt(addOfficial, { name: grown(LIMITS.nameLength), role: 'MC' }).message).toMatch(/Shorten it/);
  expect(edition.attempt(setPage, { page: 'home', markdown: grown(LIMITS.pageLength) }).message).toMatch(/Shorten it/);
});

const TEXT = editionFile(randomDay(1, 200).at(-1));

function changed(change) {
  const file = JSON.parse(TEXT);
  const event = Object.values(file.edition.events).find(({ cards }) => Object.keys(cards).length > 0);
  change(file.edition, event, file);
  return readEditionFile(JSON.stringify(file));
}

test.each([
  ['a colour that is code', (edition) => Object.assign(edition.metadata, { primaryColor: 'red;}' }), /primaryColor/],
  ['a link that is code', (edition) => Object.assign(edition.metadata.socials, { website: 'javascript:1' }), /website/],
  ['a name that is a number', (edition) => Object.assign(edition.metadata, { fullName: 4 }), /fullName/],
  ['an unknown field', (edition) => Object.assign(edition, { sponsors: ['A'] }), /edition\/sponsors/],
  ['a key with a slash', (edition) => Object.assign(edition.pages, { 'a/b': 'x' }), /"a\/b"/],
  ['an endless text', (edition) => Object.assign(edition.pages, { home: 'x'.repeat(100_001) }), /longer than/],
  [
    'a billion heats',
    ({ events }) =>
      Object.assign(Object.values(events).find(({ minutes, rounds }) => !minutes && rounds[0]).rounds[0], {
        numHeats: 1e9,
      }),
    /at most 200 heats/,
  ],
  [
    'an endless name',
    ({ people }) => Object.assign(Object.values(people)[0], { name: 'x'.repeat(201) }),
    /200 characters in a name: "xxx/,
  ],
  ...[
    ['an escape code', 'Ada \u001b[2JLin'],
    ['a line break', 'Ada\nLin'],
    ['half a character', 'Ada \ud842'],
  ].map(([what, name]) => [
    `${what} in a name`,
    ({ people }) => Object.assign(Object.values(people)[0], { name }),
    /^people\/.+\/name holds a control character/,
  ]),
  [
    'an invisible name',
    ({ people }) => Object.assign(Object.values(people)[0], { name: '\u200b' }),
    /people\/.+\/name is blank/,
  ],
  [
    "an endless dancer's school",
    ({ people }) => Object.assign(Object.values(people)[0], { school: 'x'.repeat(201) }),
    /school is too long/,
  ],
  [
    "a control character in a couple's school",
    (_, event) => Object.assign(Object.values(event.entries)[0], { affiliation: 'Elm\u0000' }),
    /affiliation holds a control character/,
  ],
  ...[
    ['a time in words', ({ schedule }) => schedule[0], { startTime: '9am' }, /^schedule\/0\/startTime: .*24-hour/],
    [
      'a fixed time in words',
      ({ schedule }) => schedule[0].slots[0],
      { startTime: '2:00 PM' },
      /slots\/0\/startTime: /,
    ],
    ['a date in words', ({ schedule }) => schedule[0], { date: 'Saturday' }, /^schedule\/0\/date: .*year-month-day/],
    ['negative minutes', ({ schedule }) => schedule[0].slots[0], { minutes: -5 }, /minutes: this cannot be below 0/],
    ['heats of nobody', ({ settings }) => settings.floor, { heatSize: 0 }, /^settings\/heatSize: .*from 1 to 200/],
    ['half a number', ({ people }) => Object.values(people)[0], { number: 109.5 }, /^people\/.+\/number: 109.5 is not/],
    [
      "a role's title",
      ({ officials }) => Object.values(officials)[0],
      { role: 'Judge' },
      /^officials\/.+\/role: use .*\bjudge,/,
    ],
    [
      'a judge with no letter',
      ({ officials }) => Object.values(officials)[0],
      { role: 'judge', letter: undefined },
      /no letter/,
    ],
    ['an unknown stage', (_, event) => event.rounds[0], { stage: 'done' }, /rounds\/0\/stage: use waiting, started/],
    ['no dances', (_, event) => event, { dances: [] }, /has no dances/],
  ].map(([what, part, values, named]) => [what, (...given) => Object.assign(part(...given), values), named]),
  [
    'two events of one name',
    ({ events }) => Object.assign(Object.values(events)[0], { name: Object.values(events)[1].name }),
    /Two events are named /,
  ],
  ['too many schools', (edition) => edition.schools.push(...Array(2001).fill({ name: 'A' })), /2000 schools/],
  ['too many sessions', ({ schedule }) => schedule.push(...Array(50).fill(schedule[0])), /at most 50 sessions/],
  ['no people', (edition) => Object.assign(edition, { people: {}, contacts: {} }), /not among the people/],
  ...['events', 'people', 'officials'].map((part) => [
    `a blank name among the ${part}`,
    (edition) => Object.assign(Object.values(edition[part])[0], { name: ' ' }),
    new RegExp(`${part}/.+/name is blank`),
  ]),
  ['no officials', (edition) => Object.assign(edition, { officials: {} }), /not among the officials/],
  [
    'a mark for a couple that is not there',
    (_, event) => {
      for (const card of Object.values(event.cards).flatMap(Object.values).flatMap(Object.values))
        card.numbers.push(7777);
    },
    /wrong numbers/,
  ],
])('a file with %s is refused, and the fault named', (_, change, named) => {
  expect(changed(change)).toMatchObject({
    code: 'invalid-export',
    problems: expect.arrayContaining([{ code: 'invalid-export', message: expect.stringMatching(named) }]),
  });
});

test('a newer format is refused before it is looked at, and so is what is no export', () => {
  expect(changed((_, __, file) => Object.assign(file, { version: 99, edition: 'new' })).code).toBe('newer-format');
  for (const text of ['', '[]', 'null', TEXT.slice(0, -10)]) expect(readEditionFile(text).code).toBe('not-an-export');
});

test('accounts in a file admit nobody, and a part that an older file lacks takes its default', () => {
  const imported = changed((edition) => {
    edition.accounts = { u1234567: { uid: 'u1234567', official: Object.keys(edition.officials)[0], kind: 'link' } };
    edition.hall = edition.settings.timing = undefined;
  });
  expect(must(imported).accounts).toEqual({});
});

test('damage anywhere is refused, or gives an edition that exports and imports equal', () => {
  const random = seeded('damage');
  const one = (items) => items[Math.floor(random() * items.length)];
  let refusals = 0;
  for (let run = 0; run < 80; run++) {
    const outcome = changed((edition) => {
      let parent = random() < 0.6 ? edition.events : edition;
      let key = one(Object.keys(parent));
      while (typeof parent[key] === 'object' && Object.keys(parent[key]).length > 0 && random() < 0.85)
        [parent, key] = [parent[key], one(Object.keys(parent[key]))];
      parent[key] = one([undefined, null, -1, 0.5, 1e12, '', 'a/b', '__proto__', [], {}, true]);
    });
    if (isRefusal(outcome)) refusals++;
    else expect(must(readEditionFile(editionFile(outcome)))).toEqual(outcome);
  }
  expect(refusals).toBeGreaterThan(40);
});

test('a file that is not JSON is told from one of another format', () => {
  expect(readEditionFile('{"format": 1,}').message).toMatch(/it is not JSON \(/);
  expect(readEditionFile('{"format": 1}').message).toMatch(/lacks the format and version/);
  expect(readEditionFile('['.repeat(100) + ']'.repeat(100)).message).toMatch(/nested more than 64 levels deep/);
});

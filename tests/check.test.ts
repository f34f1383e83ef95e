import { expect, test } from 'vitest';
import { Interpreter } from '../cli/commands/interpreter.ts';
import { shellWords } from '../cli/terminal/shell-words.ts';
import { perform } from '../core/actions/action.ts';
import { addEntry } from '../core/actions/entries/entries.ts';
import { submitMarks } from '../core/actions/marks/phone-cards.ts';
import { checkIn } from '../core/actions/rounds/check-in.ts';
import { generateRounds } from '../core/actions/rounds/generate-rounds.ts';
import { mergeRounds } from '../core/actions/rounds/merge-rounds.ts';
import { editRound } from '../core/actions/rounds/run-round.ts';
import { addSession } from '../core/actions/schedule/sessions.ts';
import { editEdition } from '../core/actions/setup/edition.ts';
import { setSettings } from '../core/actions/setup/settings.ts';
import { edited, mapValues } from '../core/text/records.ts';
import { checkEdition } from '../core/views/check/check.ts';
import { contexts, EVENT, editionWith, must, range } from './support/competitions.ts';
import { ORGANIZER } from './support/fixtures.ts';

const event = EVENT;
const interpreter = await Interpreter.load();

/** Runs a command line through the real program, on an edition in memory. */
async function run(edition, line: string) {
  let names = 0;
  const workspace = {
    ...ORGANIZER,
    commit: async (_key, action, input) => edition.attempt(action, input),
    currentStore: async () => edition,
  };
  const words = must(shellWords(line))
    .slice(1)
    .map((word) => (word === 'NAME' ? `Named ${++names}` : word));
  return must(await must(interpreter.parse(words)).run({ workspace }));
}

/** The findings of one kind, as `check` gives them. */
async function printed(edition, code: string) {
  return (await run(edition, 'floorcraft check')).json.findings.filter((finding) => finding.code === code);
}

function renumber(edition, number) {
  const people = mapValues(edition.competition.people, (person) =>
    person.number === 102 ? edited(person, { number }) : person,
  );
  edition.competition = { ...edition.competition, people };
}

function small(edition, lead, follow) {
  edition.addEvent("Kids' $mall").do(addEntry, { event: "Kids' $mall", lead, follow });
  edition.do(generateRounds, {});
}

const FAULTS = {
  'no-number': (edition) => {
    renumber(edition, null);
    edition.do(addEntry, { event, placeholder: true });
  },
  'doubled-number': (edition) => renumber(edition, 101),
  placeholder: (edition) => edition.do(addEntry, { event, placeholder: true, number: 500 }),
  'no-partner': (edition) => edition.do(addEntry, { event, follow: "Bo O'Hara" }),
  'no-rounds': (edition) => edition.addEvent('Other', { couples: 2 }),
  'stale-rounds': (edition) => {
    for (const n of range(1, 5)) edition.do(addEntry, { event, lead: `Late ${n}`, follow: `Later ${n}` });
  },
  'stale-heats': (edition) => {
    edition.do(setSettings, { heatSize: 5 });
    edition.do(addEntry, { event, lead: 'Ada', follow: 'Cy' });
  },
  'recalls-everybody': (edition) => edition.do(editRound, { event, recall: 5 }),
  'even-panel': (edition) => edition.do(editRound, { event, panel: ['A', 'B'] }),
  'session-date': (edition) => {
    edition.do(editEdition, { startDate: '2027-02-06', endDate: '2027-02-07' });
    edition.do(addSession, { name: 'Friday', date: '2027-02-05' });
    edition.do(addSession, { name: 'Monday', date: '2027-02-08' });
  },
  'no-panel': () => undefined,
  'no-judges': () => undefined,
  clash: (edition) => {
    small(edition, 'Ada', 'Bo');
    edition.do(mergeRounds, { event, with: "Kids' $mall" });
    edition.do(addEntry, { event, lead: 'Ada', follow: 'Cy' });
  },
  'card-conflict': (edition) => {
    const { uid, panel } = edition.mark().round();
    const sent = { event, round: uid, dance: 'Waltz', numbers: [103, 104, 105], device: 'd00000001', sequence: 1 };
    const phone = { ...contexts()(), actor: { role: 'judge', name: 'A', official: panel[0] } };
    edition.competition = must(perform(submitMarks, edition.competition, sent, phone)).competition;
  },
  'recalled-unseen': (edition) => {
    edition.do(checkIn, { event, numbers: [101] });
    edition.dance();
  },
};

test.each(Object.keys(FAULTS))('the command given for %s parses, and fixes it', async (code) => {
  const edition = editionWith({ couples: 5, recall: [3], judges: code === 'no-judges' ? 0 : 3 });
  FAULTS[code](edition);
  const found = () => checkEdition(edition.competition).filter((finding) => finding.code === code);
  expect(found()).not.toEqual([]);
  for (const { fix } of await printed(edition, code)) await run(edition, fix);
  expect(found()).toEqual([]);
});

test('dancing back to back is a note, which planning the schedule can remove', async () => {
  const edition = editionWith({ couples: 2 }).addEvent('Twin', { couples: 2 });
  edition.do(generateRounds, {});
  small(edition, 'Ada', 'Bo');
  const found = () => checkEdition(edition.competition).filter(({ code }) => code === 'back-to-back');
  expect(found()).toMatchObject([{ severity: 'note' }]);
  expect(await run(edition, 'floorcraft check')).toMatchObject({ failed: false, json: { ok: true } });
  await run(edition, (await printed(edition, 'back-to-back'))[0].fix);
  expect(found()).toEqual([]);
});

test('findings of one kind are one group, with one command where one will do', async () => {
  const edition = editionWith({ couples: 2 }).addEvent('Other', { couples: 2 }).addEvent('Third', { couples: 3 });
  const { json, blocks } = await run(edition, 'floorcraft check');
  expect(json.findings.filter(({ code }) => code === 'no-rounds')).toHaveLength(2);
  expect(json.groups[0]).toMatchObject({ code: 'no-rounds', severity: 'problem', count: 2 });
  expect(blocks()[1].split('\n')).toEqual([
    '2 events have entries and no rounds.',
    '  Other has 2 couples and no rounds.',
    '  Third has 3 couples and no rounds.',
    '  Generate their rounds: floorcraft rounds generate',
  ]);
});

test('a problem fails the check, in the shape of any refusal', async () => {
  const edition = editionWith({ couples: 2 }).addEvent('Other', { couples: 2 });
  expect(await run(edition, 'floorcraft check')).toMatchObject({
    failed: true,
    json: { ok: false, error: { code: 'check-failed', problems: [{ code: 'no-rounds', event: 'Other' }] } },
  });
});

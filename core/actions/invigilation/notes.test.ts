import { expect, test } from 'vitest';
import { editionWith, EVENT as event, must, type TestEdition } from '../../../tests/support/competitions.ts';
import { places } from '../../../tests/support/placings.ts';
import { rehearsalOf } from '../../store/archive/rehearsal.ts';
import { wholeTree } from '../../store/tree/tree.ts';
import { noteParts, othersUpheld, toTellFeed } from '../../views/notes.ts';
import { usualOutcome } from '../../workflow/note-status.ts';
import { addPenalty, removePenalty } from '../corrections/penalties.ts';
import { addEntry } from '../entries/entries.ts';
import { addToRoster } from '../entries/rosters.ts';
import { releaseResults } from '../results/release.ts';
import { postResults } from '../results/results.ts';
import { clearRound } from '../rounds/clear-round.ts';
import { generateRounds } from '../rounds/generate-rounds.ts';
import { startRound } from '../rounds/run-round.ts';
import { addEvent, removeEvent } from '../setup/events.ts';
import { addOfficial } from '../setup/officials.ts';
import { decideNote, reopenNote } from './decisions.ts';
import { notesIn } from './find-note.ts';
import { addNote, markTold, withdrawNote } from './notes.ts';

const figure = { event, entry: 101, fault: 'figure', detail: 'a telespin' } as const;
const statuses = (edition: TestEdition) => notesIn(edition.competition).map(({ status }) => status);

function noted(shape = { couples: 3 }) {
  const edition = editionWith(shape).mark();
  edition.do(addNote, figure, 'invigilator');
  return edition;
}

function start(edition: TestEdition, name: string) {
  edition.do(generateRounds, { event: name });
  edition.do(startRound, { event: name });
}

test.each([
  ['dismissal', '1:101 2:102 3:103'],
  ['warning', '1:101 2:102 3:103'],
  ['penalty', '1:102 2:103 3:101'],
  ['disqualification', '1:102 2:103'],
] as const)('a %s in a final gives %s, and can be taken back', (outcome, expected) => {
  const edition = noted();
  expect(edition.do(postResults, { event }).warnings).toEqual([expect.stringContaining('noted about 101')]);
  edition.do(decideNote, { note: 1, outcome }, 'chairman');
  expect([places(edition), statuses(edition)]).toEqual([expected, [outcome]]);
  expect(edition.refused(decideNote, { note: 1, outcome: 'warning' }).code).toBe('note-decided');
  edition.do(reopenNote, { note: 1 }, 'chairman');
  expect([places(edition), statuses(edition)]).toEqual(['1:101 2:102 3:103', ['open']]);
});

test('a penalty in a recall round takes away that dance’s recalls', () => {
  const edition = editionWith({ couples: 4, recall: [2] }).mark(event, (all, judge) =>
    judge === 'A' ? [101, 103] : all,
  );
  edition.do(addNote, figure);
  edition.do(decideNote, { note: 1, outcome: 'penalty' });
  expect(edition.do(postResults, { event }).value.recalled).toEqual([102, 103]);
});

test('a warning follows each dancer to another event and partner, and the usual step rises', () => {
  const edition = noted().addEvent('Other');
  edition.do(addEntry, { event: 'Other', lead: 'New Lead', follow: 'Follow 101', number: 201 });
  edition.do(addEntry, { event: 'Other', lead: 'Lead 102', follow: 'Follow 102' });
  start(edition, 'Other');
  for (const entry of [201, 102]) edition.do(addNote, { ...figure, event: 'Other', entry });
  const usual = () => {
    const notes = notesIn(edition.competition);
    return notes.slice(1).map((note) => usualOutcome(othersUpheld(notes, note)));
  };
  expect(usual()).toEqual(['warning', 'warning']);
  edition.do(decideNote, { note: 1, outcome: 'warning' });
  expect(usual()).toEqual(['penalty', 'warning']);
  edition.do(reopenNote, { note: 1 });
  edition.do(decideNote, { note: 1, outcome: 'penalty' });
  expect(usual()).toEqual(['disqualification', 'warning']);
  expect(edition.do(decideNote, { note: 2, outcome: 'disqualification' }).warnings).toEqual([]);
  expect(edition.do(decideNote, { note: 3, outcome: 'disqualification' }).warnings).toEqual([
    '102 had no earlier warning or penalty.',
  ]);
});

test('in a team match, a fault counts against the couple who danced that dance', () => {
  const edition = editionWith({ couples: 2 });
  edition.do(addEvent, { name: 'Match', kind: 'team', dances: 'Waltz/Rumba' });
  edition.do(addEntry, { event: 'Match', team: 'Elm A', number: 900 });
  for (const [dance, n] of Object.entries({ Waltz: 101, Rumba: 102 }))
    edition.do(addToRoster, { event: 'Match', entry: 900, dance, lead: `Lead ${n}`, follow: `Follow ${n}` });
  start(edition, 'Match');
  const { dancers } = edition.do(addNote, { ...figure, event: 'Match', entry: 900, dance: 'Rumba' }).value;
  expect(dancers.map((id) => edition.competition.people[id].name)).toEqual(['Lead 102', 'Follow 102']);
});

test('a note says so when its penalty is lifted elsewhere, and a warning outlasts a cleared round', () => {
  const edition = noted();
  edition.do(addNote, { ...figure, entry: 102 });
  edition.do(addNote, { ...figure, entry: 103 });
  edition.do(decideNote, { note: 1, outcome: 'penalty' });
  edition.do(decideNote, { note: 2, outcome: 'warning' });
  edition.do(removePenalty, { event, entry: 101 });
  edition.do(clearRound, { event, discardCards: true });
  expect(statuses(edition)).toEqual(['lifted', 'warning', 'open']);
  expect(edition.refused(decideNote, { note: 3, outcome: 'penalty' }).code).toBe('round-gone');
  expect(Object.values(toTellFeed(noteParts(edition.competition)))).toMatchObject([{ number: 102, told: false }]);
  edition.do(removeEvent, { event, withEntries: true });
  expect(statuses(edition)).toEqual([]);
});

test('an invigilator withdraws only their own note, and only until it is decided', () => {
  const edition = editionWith({ couples: 3 }).mark();
  for (const name of ['Ivy', 'Ian']) edition.do(addOfficial, { name, role: 'Invigilator' });
  for (const entry of [101, 102]) must(edition.attemptAs('Ivy', addNote, { ...figure, entry }));
  expect(edition.attemptAs('Ian', withdrawNote, { note: 1 })).toMatchObject({ code: 'forbidden' });
  expect(edition.attemptAs('Ivy', decideNote, { note: 1, outcome: 'warning' })).toMatchObject({ code: 'forbidden' });
  edition.do(decideNote, { note: 2, outcome: 'warning' });
  expect(edition.attemptAs('Ivy', withdrawNote, { note: 2 })).toMatchObject({ code: 'note-decided' });
  must(edition.attemptAs('Ivy', withdrawNote, { note: 1 }));
  expect(edition.refused(decideNote, { note: 1, outcome: 'penalty' }).code).toBe('note-withdrawn');
  expect(edition.do(addNote, figure).value.serial).toBe(3);
});

test('a couple is told of one decision, and must be told again of another', () => {
  const edition = noted();
  expect(edition.refused(markTold, { note: 1 }, 'deckCaptain').code).toBe('nothing-to-tell');
  const { decidedTime } = edition.do(decideNote, { note: 1, outcome: 'warning' }).value;
  expect(edition.do(markTold, { note: 1, decidedTime }, 'deckCaptain').value.told).toBe(true);
  expect(edition.do(reopenNote, { note: 1 }).warnings).toEqual([expect.stringContaining('it is taken back')]);
  expect(edition.do(decideNote, { note: 1, outcome: 'penalty' }).value.told).toBe(false);
  expect(edition.refused(markTold, { note: 1, decidedTime }, 'deckCaptain').code).toBe('decision-changed');
});

test.each([
  [{}, 'already-noted'],
  [{ entry: 999 }, 'unknown-number'],
  [{ dance: 'Jive' }, 'unknown-dance'],
  [{ fault: 'other', detail: ' ' }, 'invalid-input'],
  [{ fault: 'rude' }, 'invalid-input'],
  [{ id: '__proto__' }, 'invalid-input'],
])('a second note with %j is refused as %s', (change, code) => {
  expect(noted().refused(addNote, { ...figure, ...change }).code).toBe(code);
});

test('a warning changes nothing that the public, a judge or the MC reads, and a penalty never has its detail', () => {
  const edition = editionWith({ couples: 3 }).danceAll();
  edition.do(releaseResults, { event });
  const others = () =>
    Object.entries(wholeTree(edition.competition)).filter(([path]) => !/^(hall|floor\/(notes|toTell))$/.test(path));
  const before = others();
  edition.do(addNote, figure);
  edition.do(decideNote, { note: 1, outcome: 'warning' });
  expect(others()).toEqual(before);
  edition.do(reopenNote, { note: 1 });
  edition.do(decideNote, { note: 1, outcome: 'penalty' });
  expect(JSON.stringify(others())).toContain('Figure above the level');
  expect(JSON.stringify([others(), rehearsalOf(edition.competition, 'copy', 0)])).not.toContain('telespin');
});

test('a note or a penalty for a number that is not in the running round says where it went', () => {
  const edition = editionWith({ couples: 9 });
  edition.dance();
  expect(edition.do(addNote, { ...figure, entry: 108 }).warnings).toEqual([]);
  edition.do(startRound, { event });
  const misplaced = '109 Lead 109 & Follow 109 is not in the Final, so this goes under the Semi-Final';
  expect(edition.do(addNote, { ...figure, entry: 109 }).warnings).toEqual([
    expect.stringMatching(`^${misplaced}.*notes withdraw 2$`),
  ]);
  expect(edition.do(addPenalty, { event, entry: 109, reason: 'a lift' }).warnings).toContainEqual(
    expect.stringMatching(`^${misplaced}.*penalties remove`),
  );
  expect(edition.do(addNote, { ...figure, entry: 107, round: 1 }).warnings).toEqual([]);
  expect(edition.do(addNote, figure).warnings).toEqual([]);
});

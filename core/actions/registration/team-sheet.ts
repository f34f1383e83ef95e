import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { taggedName } from '../../model/person.ts';
import { isSameSchool } from '../../model/school.ts';
import { breachRefusal, newBreaches } from '../../registration/breaches.ts';
import { withoutTellingTags } from '../../registration/captain-view.ts';
import { withUncontestedClaims } from '../../registration/deciding.ts';
import { likelyDuplicates } from '../../registration/duplicates.ts';
import { fewNotes } from '../../registration/intake/cells.ts';
import { readDelimited } from '../../registration/intake/delimited.ts';
import { applyCaptainSheet } from '../../registration/sheets/captain-sheet.ts';
import { rosterOf } from '../../registration/teams.ts';
import { hashOf } from '../../text/matching.ts';
import { asRemark, retry } from '../../text/next-step.ts';
import { plainLines } from '../../text/plain-lines.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { count, listed } from '../../text/words.ts';
import { takenBackLine } from '../../views/requests.ts';
import { describeSheetChanges, sheetChanges } from '../../views/sheet-changes.ts';
import { defineAction } from '../action.ts';
import { captainTerms, schoolOfCaptain, withTeamTold } from './team.ts';

/** A reply holds 20,000 characters of value. */
const LONGEST_PREVIEW = 15_000;

function fitted(lines: readonly string[]): string[] {
  let length = 0;
  const shown = lines.filter((line) => {
    length += line.length + 3;
    return length < LONGEST_PREVIEW;
  });
  return shown.length < lines.length ? [...shown, `… and ${lines.length - shown.length} more.`] : shown;
}

/** Only the roster is compared, so that a sheet learns nothing of other schools' dancers. */
function duplicateWarnings(before: Competition, after: Competition, school: string): string[] {
  const roster = rosterOf(after, school);
  const added = roster.filter(({ id, tag }) => !before.people[id] && !tag);
  return likelyDuplicates(after, added)
    .filter(({ people }) => people.every((person) => roster.includes(person)))
    .map(
      ({ people }) =>
        `${listed(people.map(taggedName))} would be two dancers, each with a fee. If they are one, spell the name alike in every row.`,
    );
}

/** Sent without `seen`, it changes nothing and says what it would. It is applied only while that is still what it would do. */
export const importTeamSheet = defineAction({
  name: 'team.import',
  label: 'Apply a team’s sheet',
  roles: ['teamCaptain'],
  input: z.object({
    text: z.string('this is missing.').max(100_000),
    startOver: z.boolean().optional(),
    /** The `digest` of the changes that the captain was shown. */
    seen: z.string().max(20).optional(),
  }),
  apply(competition, { text, startOver, seen }, context) {
    const school = schoolOfCaptain(competition, context);
    if (isRefusal(school)) return school;
    const rows = readDelimited(plainLines(text), 'The sheet');
    if (isRefusal(rows)) return rows;
    const terms = captainTerms(competition, school, context);
    const applied = applyCaptainSheet(competition, [{ rows }], { school, startOver }, terms);
    if (isRefusal(applied) && applied.code === 'replaces-team')
      return refuse(applied.code, applied.message, retry('Drop everyone whom it leaves out', { startOver: true }));
    if (isRefusal(applied)) return applied;
    const after = withUncontestedClaims(withTeamTold(competition, applied.competition, school, context.now), context);
    const breach = breachRefusal(newBreaches(competition, after));
    if (breach) return breach;

    const [was, is] = [withoutTellingTags(competition, school), withoutTellingTags(after, school)];
    const { changes } = sheetChanges(was, applied.wanted, context.now);
    const { dancers, invoices } = sheetChanges(was, { ...applied.wanted, competition: is, entered: [] }, context.now);
    const own = invoices.filter(({ payer }) => isSameSchool(payer, school));
    const lines = [
      ...applied.wanted.overtaken.map((request) => takenBackLine(was, request, terms.authority)),
      ...describeSheetChanges({ dancers, changes, invoices: own }, competition.billing.fees.currency),
    ];
    const remarks = fewNotes([...applied.wanted.notes, ...applied.wanted.warnings]).map(
      (said) => asRemark(said).message,
    );
    const value = { lines: fitted(lines), digest: hashOf(JSON.stringify([lines, applied.waiting])) };
    const warnings = fitted([...duplicateWarnings(was, is, school), ...applied.waiting, ...remarks]);
    if (seen === undefined)
      return {
        competition,
        summary: `The sheet makes ${count(changes.length, 'change')} to the entries.`,
        value,
        warnings,
      };
    if (seen !== value.digest)
      return refuse(
        'sheet-stale',
        'The entries have changed since the sheet was checked, so nothing was saved. Check it again.',
      );
    const isAsking = terms.isLate && Object.keys(after.requests).some((id) => !competition.requests[id]);
    const summary = isAsking ? `Sent the changes of ${school} to the organizer.` : `Applied the sheet of ${school}.`;
    return { competition: after, summary, value, warnings: fitted(applied.waiting) };
  },
});

import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { LIMITS } from '../../model/limits.ts';
import { currentRound } from '../../model/round.ts';
import { fewNotes } from '../../registration/intake/cells.ts';
import { TABLE_LIMITS, table } from '../../registration/intake/table.ts';
import { type AppliedSheet, applySheet } from '../../registration/sheets/apply-sheet.ts';
import { readSheet, TOO_MANY_ROWS } from '../../registration/sheets/read-sheet.ts';
import { type Remark, remark, step } from '../../text/next-step.ts';
import { changedValues, same } from '../../text/records.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { count, listed } from '../../text/words.ts';
import { takenBackLine } from '../../views/requests.ts';
import { ambiguousSchoolWarnings } from '../../views/schools.ts';
import { type EntryChange, sheetChanges } from '../../views/sheet-changes.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';

/** A row of an entries file, as text. */
const entryRow = z.object({
  line: z.int().optional(),
  event: z.string().optional(),
  lead: z.string().optional(),
  follow: z.string().optional(),
  number: z.string().optional(),
  school: z.string().optional(),
  dropped: z.boolean().optional(),
});

function warningsOf(before: Competition, applied: AppliedSheet): (string | Remark)[] {
  const { competition, entered, teams, withdrawn, notes, warnings, overtaken } = applied;
  const joined = new Set(entered.flatMap(({ outcome, row }) => (outcome === 'present' ? [] : row.event)));
  const alreadyPlanned = [...joined].filter((event) => currentRound(event)).map(({ name }) => name);
  const lines = [...new Set(withdrawn.flatMap(({ line }) => line ?? []))];
  const where =
    lines.length > 0 && lines.length <= 10 ? ` See ${lines.length > 1 ? 'lines' : 'line'} ${listed(lines)}.` : '';
  const schools = [
    ...entered.flatMap(({ row }) => [row.school, row.leadSchool, row.followSchool]),
    ...teams.map((team) => (team.before ? undefined : team.after?.affiliation)),
  ];
  return [
    ...fewNotes(notes),
    ...fewNotes(warnings),
    ...fewNotes(overtaken.map((request) => takenBackLine(before, request))),
    ...ambiguousSchoolWarnings(competition, schools),
    withdrawn.length > 0 &&
      remark(
        `Skipped ${count(withdrawn.length, 'row')} for couples that have withdrawn.${where}`,
        step('Enter one again', 'entries.add', {}, 'event', 'lead', 'follow'),
      ),
    alreadyPlanned.length > 0 &&
      remark(
        `New couples joined rounds that were already generated, in ${listed(alreadyPlanned)}.`,
        step('Plan one again', 'rounds.generate', {}, 'event'),
      ),
  ].filter((warning) => warning !== false);
}

export const importEntries = defineAction({
  name: 'entries.import',
  label: 'Import entries',
  roles: [],
  undo: 'event',
  insteadOfUndo: (event) => step('Withdraw an entry instead', 'entries.remove', { event }, 'entry'),
  input: z.object({
    /** Rows whose columns are already known. */
    rows: z.array(entryRow).max(LIMITS.importRows, TOO_MANY_ROWS).default([]),
    /** The cells of a file, header and all. */
    tables: z.array(table).max(TABLE_LIMITS.sheets).optional(),
    /** The school whose entries become those of the file. */
    replace: inputs.name.optional(),
    /** Goes ahead though the file leaves out most of that school's dancers. */
    startOver: z.boolean().optional(),
  }),
  apply(competition, input, context) {
    if (input.startOver && !input.replace)
      return refuse('invalid-input', 'Starting over is for a sheet that replaces a school’s entries. Name the school.');
    const rows = input.rows.map(({ dropped, ...row }) => ({ ...row, isDropped: dropped }));
    const sheet = readSheet(competition, { rows, tables: input.tables });
    const applied = isRefusal(sheet) ? sheet : applySheet(competition, sheet, input, context);
    if (isRefusal(applied)) return applied;

    const all = sheetChanges(competition, applied, context.now);
    const total = (wanted: EntryChange['change']): number =>
      all.changes.filter(({ change }) => change === wanted).length;
    const [added, paired, changed, dropped] = [total('added'), total('paired'), total('changed'), total('dropped')];
    const revised = total('revised');
    const present =
      applied.entered.filter(({ outcome }) => outcome === 'present').length +
      applied.teams.filter(({ before, after }) => same(before, after)).length;
    const settled = changedValues(competition.events, applied.competition.events).filter(
      ({ key, dances }) => !same(dances, competition.events[key]?.dances),
    );
    const newPeople = all.dancers.filter(({ change }) => change === 'new').length;
    const renamed = all.dancers.filter(({ change }) => change === 'renamed').length;
    const parts = [
      `Imported ${count(added, 'entry', 'entries')} and ${count(newPeople, 'new dancer')}${applied.school ? ` for ${applied.school}` : ''}`,
      paired > 0 && `found partners for ${paired}`,
      changed > 0 && `changed a partner in ${changed}`,
      revised > 0 && `changed ${count(revised, 'team')}`,
      dropped > 0 && `dropped ${dropped}`,
      renamed > 0 && `corrected ${count(renamed, 'name')}`,
      present > 0 && `skipped ${present} already there`,
    ];
    return {
      competition: applied.competition,
      summary: `${parts.filter(Boolean).join('; ')}.`,
      value: {
        added,
        paired,
        changed: changed + revised,
        dropped,
        skipped: present + applied.withdrawn.length,
        newPeople,
        ...all,
      },
      warnings: [
        ...settled.map(({ name, dances }) =>
          remark(
            `Took the dances of ${name} from the sheet: ${listed(dances)}.`,
            step('If they are to be others, the couples follow in order', 'events.edit', { event: name }, 'dances'),
          ),
        ),
        ...warningsOf(competition, applied),
      ],
    };
  },
});

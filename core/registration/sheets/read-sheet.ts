import type { Competition } from '../../model/competition.ts';
import type { Event } from '../../model/event.ts';
import { takesTeams } from '../../model/event-shape.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Person } from '../../model/person.ts';
import type { DanceRole } from '../../model/registration.ts';
import { schoolName } from '../../model/school.ts';
import type { Remark } from '../../text/next-step.ts';
import { isRefusal, type Problem, type Result, refuse } from '../../text/refusal.ts';
import type { Signup } from '../enrolment.ts';
import { MOST_PROBLEMS, problemsAt, type RowSource, skippedNote } from '../intake/cells.ts';
import { type EntryText, readEntryTables } from '../intake/entry-table.ts';
import { EventMatcher } from '../intake/event-matcher.ts';
import type { MemberText } from '../intake/roster-cells.ts';
import { IGNORE } from '../intake/saved-answers.ts';
import type { Table } from '../intake/table.ts';
import type { TeamCells } from '../intake/team-cells.ts';
import type { EntryOutcome } from '../register.ts';
import { personMeant } from '../roll.ts';
import { asSolo, RowReader, rosterOfCouple } from './row-reader.ts';

/** One couple in one event. Names are as they are kept, and blank for a partner still to be announced. */
export interface SheetRow extends RowSource, Signup {
  readonly event: Event;
  /** As the cells give them, and not yet checked. */
  readonly leadEmail?: string;
  readonly followEmail?: string;
  readonly leadBegan?: string;
  readonly followBegan?: string;
}

export interface EnteredRow extends EntryOutcome {
  readonly row: SheetRow;
}

/** A row marked as dropped. With no event, it is for all of the couple's. */
export interface DropRow extends RowSource, Signup {
  readonly event?: Event;
  /** The names before any was taken for a dancer who is already entered. */
  readonly typed?: Readonly<Partial<Record<DanceRole, string>>>;
}

/** One dancer on the roster of a team or a formation, who is its `lead` whatever their role. With none, the team itself. */
export interface TeamRow
  extends DropRow,
    Pick<MemberText, 'role' | 'dance' | 'substitute' | 'email' | 'began'>,
    Pick<TeamCells, 'team' | 'isUnheaded'> {
  readonly event: Event;
  readonly minutes?: number;
  /** The file has a column for its school, and leaves it blank. */
  readonly hasNoSchool?: boolean;
  readonly isDropped?: boolean;
}

export interface Sheet {
  readonly rows: readonly SheetRow[];
  readonly drops: readonly DropRow[];
  readonly teams: readonly TeamRow[];
  /** The rows that could not be read. A sheet with any is never applied. */
  readonly problems: readonly Problem[];
  /** What was left out, though it held something. */
  readonly notes: readonly (string | Remark)[];
}

export const TOO_MANY_ROWS = `A file holds at most ${LIMITS.importRows} entries. Split it.`;

/** Reads the cells of a file, and rows whose columns are already known, into events and names. It changes nothing. */
export function readSheet(
  competition: Competition,
  input: { readonly tables?: readonly Table[]; readonly rows?: readonly EntryText[] },
): Result<Sheet> {
  const events = new EventMatcher(competition);
  const read = input.tables ? readEntryTables(events, input.tables) : { rows: [], problems: [], notes: [] };
  const { problems, notes } = read;
  const texts = [...(input.rows ?? []), ...read.rows];
  if (texts.length > LIMITS.importRows) return refuse('too-many-rows', TOO_MANY_ROWS);
  const reader = new RowReader(competition, events, texts);
  const [rows, drops, teams]: [SheetRow[], DropRow[], TeamRow[]] = [[], [], []];
  for (const typed of texts) {
    if (problems.length >= MOST_PROBLEMS) break;
    const kind = events.kindOf(typed.event);
    const text = kind === 'solo' ? asSolo(typed) : typed;
    if (takesTeams({ kind })) {
      const roster = text.roster ?? rosterOfCouple(text);
      const own = isRefusal(roster) ? roster : reader.readTeam(text, roster);
      if (isRefusal(own)) problems.push(...problemsAt(text, own));
      else teams.push(...own);
      continue;
    }
    const row = reader.read(text);
    if (isRefusal(row)) problems.push(...problemsAt(text, row));
    else if (row === IGNORE) notes.push(skippedNote(text, text.event ?? '', 'a saved answer leaves it out'));
    else if (row.event && !text.isDropped)
      rows.push({
        ...row,
        event: row.event,
        leadEmail: text.leadEmail,
        followEmail: text.followEmail,
        leadBegan: text.leadBegan,
        followBegan: text.followBegan,
      });
    else drops.push(row);
  }
  return { rows, drops, teams, problems, notes: [...notes, ...reader.ages.warnings()] };
}

/** The school that a row gives one partner: their own column's, or else the row's. */
export function schoolIn(row: Signup, role: DanceRole): string | undefined {
  return row[`${role}School`] ?? row.school;
}

/** The person whom a row names in a role, unless they are new or still to be announced. */
export function dancerIn({ people, schools }: Competition, row: Signup, role: DanceRole): Person | undefined {
  const name = row[role];
  const school = row.recognised?.includes(role) ? undefined : schoolName(schools, schoolIn(row, role));
  return name ? personMeant(people, name, school) : undefined;
}

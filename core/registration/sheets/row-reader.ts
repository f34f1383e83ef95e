import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { isLongerThan, LIMITS } from '../../model/limits.ts';
import { DANCE_ROLES } from '../../model/registration.ts';
import { textLine } from '../../model/text-line.ts';
import { isRefusal, type Result, refuse, refuseAll } from '../../text/refusal.ts';
import { AgeReader } from '../intake/ages.ts';
import { excerpt, isEmpty } from '../intake/cells.ts';
import type { EntryText } from '../intake/entry-table.ts';
import type { EventMatcher } from '../intake/event-matcher.ts';
import { readLeadNumber } from '../intake/lead-number.ts';
import { NameReader } from '../intake/names.ts';
import { IGNORE } from '../intake/saved-answers.ts';
import { noTeam, type TeamCells, teamAmong } from '../intake/team-cells.ts';
import { isTba } from '../tba.ts';
import type { DropRow, TeamRow } from './read-sheet.ts';

function cellsSchema() {
  const name = textLine(LIMITS.nameLength);
  return z.object({
    event: z
      .string()
      .max(2 * LIMITS.nameLength, 'this is too long to be the name of an event.')
      .pipe(textLine(LIMITS.textLength))
      .default(''),
    lead: name.default(''),
    follow: name.default(''),
    school: name.default(''),
    leadSchool: name.optional(),
    followSchool: name.optional(),
    number: name.default(''),
    team: name.optional(),
    dance: name.optional(),
  });
}

/** Turns the text of rows into events and names. */
export class RowReader {
  readonly ages: AgeReader;
  readonly #names: NameReader;
  readonly #cells = cellsSchema();

  constructor(
    competition: Competition,
    private readonly events: EventMatcher,
    texts: readonly EntryText[],
  ) {
    const typed = texts.flatMap(
      ({ lead = '', follow = '', roster }) => roster?.members.map(({ name }) => name) ?? [lead, follow],
    );
    this.#names = new NameReader(
      competition,
      typed.filter((name) => !isLongerThan(name, LIMITS.nameLength)),
    );
    this.ages = new AgeReader(competition.settings);
  }

  /** A row for the team, and one for each of its dancers. */
  readTeam(text: EntryText, { team, members, school, number, minutes, isUnheaded }: TeamCells): Result<TeamRow[]> {
    const length = minutes === undefined ? undefined : Number(/^(\d{1,2})(?: ?min\w*)?$/i.exec(minutes)?.[1]);
    if (length !== undefined && !(length > 0))
      return refuse(
        'invalid-input',
        `minutes: "${excerpt(minutes ?? '')}" is not a whole number of minutes. Correct it.`,
      );
    const rows: TeamRow[] = [];
    for (const { name, school: leadSchool, age: leadAge, ...member } of members.length > 0 ? members : [{ name: '' }]) {
      const { line, sheet, event, isDropped } = text;
      const row = this.read({
        line,
        sheet,
        event,
        team,
        dance: member.dance,
        lead: name,
        school,
        leadSchool,
        leadAge,
        number,
      });
      if (isRefusal(row)) return row;
      if (row !== IGNORE && row.event)
        rows.push({
          team,
          ...member,
          ...row,
          event: row.event,
          minutes: length,
          isUnheaded,
          isDropped,
          hasNoSchool: school === '',
        });
    }
    return rows;
  }

  read(text: EntryText & { readonly team?: string; readonly dance?: string }): Result<DropRow | typeof IGNORE> {
    const { data: given, error } = this.#cells.safeParse(text);
    if (!given) {
      const problems = error.issues.map(({ path, message }) => refuse('invalid-input', `${path.join()}: ${message}`));
      return refuseAll('That row cannot be used:', problems);
    }
    if (!given.event && !text.isDropped) return refuse('invalid-input', 'event: this cannot be blank.');
    const event = given.event ? this.events.match(given.event) : undefined;
    if (isRefusal(event) || event === IGNORE) return event;
    if (text.unlessSolo && event && event.kind !== 'solo') return text.unlessSolo;
    const [lead, follow] = [this.#names.read(given.lead), this.#names.read(given.follow)];
    const number = readLeadNumber(given.number);
    if (isRefusal(lead)) return lead;
    if (isRefusal(follow)) return follow;
    if (isRefusal(number)) return number;
    return {
      ...given,
      line: text.line,
      sheet: text.sheet,
      event,
      lead,
      follow,
      typed: { lead: this.#names.asTyped(given.lead), follow: this.#names.asTyped(given.follow) },
      number,
      school: isEmpty(given.school) ? undefined : given.school,
      leadAge: this.ages.read(text.leadAge),
      followAge: this.ages.read(text.followAge),
    };
  }
}

/** A row whose columns were already known, and are those of a couple. */
export function rosterOfCouple({ event = '', school, number, ...text }: EntryText): Result<TeamCells> {
  const team = teamAmong(DANCE_ROLES.flatMap((role) => (isTba(text[role]) ? [] : { name: text[role] ?? '', role })));
  if (team) return { team, members: [], school: school || undefined, number, isUnheaded: true };
  return noTeam(event);
}

/** A solo dancer wears the number, so one who is given as a follow is read as the lead. */
export function asSolo(text: EntryText): EntryText {
  const { lead, follow, followSchool, followAge, followEmail, followBegan, ...rest } = text;
  if (!isTba(lead) || isTba(follow)) return text;
  return {
    ...rest,
    lead: follow,
    leadSchool: followSchool,
    leadAge: followAge,
    leadEmail: followEmail,
    leadBegan: followBegan,
  };
}

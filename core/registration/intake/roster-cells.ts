import type { DanceRole } from '../../model/registration.ts';
import { tidy } from '../../text/matching.ts';
import { type Result, refuse } from '../../text/refusal.ts';
import { isTba } from '../tba.ts';
import { excerpt, isEmpty, tickIn } from './cells.ts';
import { type CellOf, nameOf, roleIn } from './couple-cells.ts';
import { describe } from './description.ts';
import { SIDES, type Side } from './headings.ts';
import type { Heading, Layout } from './layout.ts';
import type { Dialect } from './lexicon.ts';
import { splitPartners } from './numbered-names.ts';

/** One dancer on a roster, as a row gives them. */
export interface MemberText {
  readonly name: string;
  readonly role?: DanceRole;
  readonly dance?: string;
  readonly substitute?: boolean;
  /** From a column of their own. */
  readonly school?: string;
  readonly age?: string;
  readonly email?: string;
  readonly began?: string;
}

const SUBSTITUTE = /^(?:sub|substitute|alt|alternate|reserve|understudy)s?\.?(?: #?\d+)?(?: (?:lead|follow)(?:er)?)?$/i;
const MARKED_SUBSTITUTE = / *\((?:sub|substitute|alt|alternate|reserve)\.?\)$/i;
const ROLE_WORD = /\b(?:lead|follow)(?:er)?\b/i;

/** The names in a cell that may list several. A comma parts only full names, so "Lin, Ada" is one. */
function namesIn(cell: string): string[] {
  const parts = cell.split(/[;\n]/).flatMap((part) => {
    const full = part.split(',').map(tidy).filter(Boolean);
    return full.every((name) => name.includes(' ')) ? full : part;
  });
  return parts
    .flatMap((part) => splitPartners(part))
    .map(tidy)
    .filter(Boolean);
}

/** "Ada Lin & Bo Park" is a lead and a follow. Any other list gives no roles. */
function listedIn(cell: string, rest: Omit<MemberText, 'name'>): MemberText[] {
  const names = namesIn(cell);
  const isCouple = names.length === 2 && splitPartners(cell).length > 1 && !rest.role;
  return names.map((name, at) => ({ name, ...rest, ...(isCouple && { role: at === 0 ? 'lead' : 'follow' }) }));
}

/** The dance of a column such as "Waltz" or "Cha Cha lead", where each team has one row. */
function danceHeaded(dialect: Dialect, { text, column }: Heading): string | undefined {
  const dance = tidy(text.replace(ROLE_WORD, '').replace(/\b(?:couple|name)\b|[:(),]| - /gi, ' '));
  const { dances, levels } = describe(dialect, dance);
  return !column && levels.length === 0 && dances.filter(({ kind }) => kind === 'dance').length === 1
    ? dance
    : undefined;
}

/**
 * Makes the reader of the dancers in a team's row. `isOwnRow` is false where the row ticks the event among a couple's
 * others, whose columns then say nothing of the team.
 */
export function rosterReader(
  dialect: Dialect,
  layout: Layout,
): (cells: readonly string[], isOwnRow: boolean) => Result<MemberText[]> {
  const indexOf = new Map(layout.map(({ column, index }) => [column, index]));
  const danceColumns = new Map(layout.map((heading) => [heading, danceHeaded(dialect, heading)]));
  return (cells, isOwnRow) => {
    const cell: CellOf = (column) => tidy(cells[indexOf.get(column) ?? -1] ?? '');
    const filled = layout.filter(({ index }) => tickIn(cells[index] ?? '') !== false);
    const saysSubstitute = ({ column, index }: Heading): boolean =>
      column === 'substitute'
        ? !!tickIn(cells[index] ?? '')
        : !/^(?:team|title|school)$/.test(column ?? '') && SUBSTITUTE.test(tidy(cells[index] ?? ''));
    const substitute = filled.some(saysSubstitute) || undefined;
    const dance = isOwnRow && !substitute && !isEmpty(cell('dances')) ? cell('dances') : undefined;
    const role = roleIn(cell('role'));
    const other = role && (role === 'lead' ? 'follow' : 'lead');
    const roles: Record<Side, DanceRole | undefined> = { lead: 'lead', follow: 'follow', self: role, partner: other };
    const own = (text: string): string | undefined => (isEmpty(text) ? undefined : text);
    const members: MemberText[] = SIDES.map((side) => ({
      name: nameOf(cell, side),
      role: roles[side],
      dance,
      substitute,
      school: own(cell(`${side}-school`)),
      age: own(cell(`${side}-age`)),
      email: own(cell(`${side}-email`)),
      began: own(cell(`${side}-began`)),
    }));
    for (const heading of filled) {
      const [text, headed] = [cells[heading.index] ?? '', danceColumns.get(heading)];
      if (heading.column === 'couple' || heading.column === 'members')
        members.push(...listedIn(text, { role, dance, substitute }));
      else if (heading.column === 'substitute' && !tickIn(text)) members.push(...listedIn(text, { substitute: true }));
      else if (isOwnRow && headed && !tickIn(text))
        members.push(...listedIn(text, { dance: headed, role: roleIn(heading.text) }));
      else if (isOwnRow && heading.topic)
        return refuse(
          'ambiguous-row',
          `This is a team's row, and it has "${excerpt(text)}" under "${heading.text}". Give that a row of its own.`,
        );
    }
    return members
      .filter(({ name }) => !isTba(name) && !SUBSTITUTE.test(name))
      .map((one) =>
        MARKED_SUBSTITUTE.test(one.name)
          ? { ...one, name: one.name.replace(MARKED_SUBSTITUTE, ''), dance: undefined, substitute: true }
          : one,
      );
  };
}

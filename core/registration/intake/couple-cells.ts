import type { DanceRole } from '../../model/registration.ts';
import { tidy } from '../../text/matching.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../../text/refusal.ts';
import { isTba } from '../tba.ts';
import { excerpt, isEmpty } from './cells.ts';
import { type Column, headingWords, readHeading, SIDES, type Side } from './headings.ts';
import { hasSide, type Layout, namesACouple } from './layout.ts';
import { splitNumber, splitPartners, withoutPlace } from './numbered-names.ts';

/** A couple as a row gives it. A blank name is a partner still to be announced. */
export interface CoupleCells {
  readonly lead: string;
  readonly follow: string;
  readonly number: string;
  readonly school: string;
  /** Given only where the file has a column for that partner's own. */
  readonly leadSchool?: string;
  readonly followSchool?: string;
  readonly leadAge?: string;
  readonly followAge?: string;
  readonly leadEmail?: string;
  readonly followEmail?: string;
  readonly leadBegan?: string;
  readonly followBegan?: string;
  /** Why the row is not a couple, though its one name, as the lead, will do for a solo. */
  readonly unlessSolo?: Refusal;
}

export type CellOf = (column: Column) => string;

export function nameOf(cell: CellOf, side: Side): string {
  const parts = [cell(`${side}-first`), cell(`${side}-middle`), cell(`${side}-last`)];
  const whole = cell(side);
  // "Lead" beside "Lead last name", with no column of first names, holds the first name.
  if (whole && !parts[0] && parts[2] && !whole.toLowerCase().includes(parts[2].toLowerCase())) parts[0] = whole;
  else if (whole) return whole;
  // Null and Na are also real names, so only a database's capitals count as a missing part.
  const given = parts.filter((part) => !/^(?:NULL|N\/A|n\/a|[-–—?.]*)$/.test(part));
  return given.join(' ');
}

function splitCouple(text: string): Result<[string, string]> {
  const { rest } = splitNumber(text);
  const [lead = '', after] = splitPartners(rest, 2).map(tidy);
  const [follow, ...others] = after === undefined ? [] : splitPartners(withoutPlace(after, true)).map(tidy);
  if (text === '' || (follow !== undefined && others.length === 0)) return [lead, follow ?? ''];
  return refuse(
    'ambiguous-couple',
    `"${excerpt(text)}" is not one lead and one follow. Write it as "Lead & Follow", with TBA for a missing partner.`,
  );
}

/** The one role that a cell such as "Leader" or "F" gives. */
export function roleIn(text: string): DanceRole | undefined {
  const sides = new Set(headingWords(text).map((word) => ({ l: 'lead', f: 'follow' })[word] ?? readHeading(word)));
  return sides.has('lead') === sides.has('follow') ? undefined : sides.has('lead') ? 'lead' : 'follow';
}

function byRole(cell: CellOf): Result<[string, string]> {
  const [self, partner, role] = [nameOf(cell, 'self'), nameOf(cell, 'partner'), cell('role')];
  if (roleIn(role)) return roleIn(role) === 'lead' ? [self, partner] : [partner, self];
  if (!self && !partner) return ['', ''];
  return refuse(
    'ambiguous-role',
    `The role "${excerpt(role)}" does not say whether ${excerpt(self)} leads. Write Lead or Follow.`,
  );
}

function notACouple(name: string): Refusal {
  return refuse(
    'missing-column',
    `That event is for couples, and ${excerpt(name)} is not given as one. Use a Lead and a Follow column, with TBA for a missing partner.`,
  );
}

/** Which side of the header holds the lead and which the follow, where the header alone decides it. */
function sidesOf(columns: readonly (Column | undefined)[]): [Side, Side] | undefined {
  const other = (['partner', 'self'] as const).find((side) => hasSide(columns, side));
  if (hasSide(columns, 'lead') && hasSide(columns, 'follow')) return ['lead', 'follow'];
  if (hasSide(columns, 'lead') && other) return ['lead', other];
  return hasSide(columns, 'follow') && other ? [other, 'follow'] : undefined;
}

/** Makes the reader of the names, number and school in each row under a header. */
export function coupleReader(layout: Layout): (cells: readonly string[]) => Result<CoupleCells> {
  const columns = layout.map(({ column }) => column);
  const indexOf = new Map(layout.map(({ column, index }) => [column, index]));
  const sides = sidesOf(columns);
  const isByRole = columns.includes('role') && hasSide(columns, 'self');
  const isOneName = !namesACouple(columns);
  // Once "First name" is known to be the lead's, so is "Last name".
  const owner = sides?.includes('partner') ? sides.find((side) => side !== 'partner') : undefined;
  for (const part of owner ? (['first', 'middle', 'last', 'email', 'began'] as const) : []) {
    const index = indexOf.get(`self-${part}`);
    if (owner && index !== undefined && !indexOf.has(`${owner}-${part}`)) indexOf.set(`${owner}-${part}`, index);
  }

  return (cells) => {
    const cell: CellOf = (column) => tidy(cells[indexOf.get(column) ?? -1] ?? '');
    const pair = sides
      ? sides.map((side) => nameOf(cell, side))
      : isByRole
        ? byRole(cell)
        : splitCouple(cell('couple'));
    const [alone, ...others] = SIDES.map((side) => nameOf(cell, side)).filter((name) => !isTba(name));
    const isAlone = alone && others.length === 0 && (isOneName || isRefusal(pair) || pair.every(isTba));
    const names = isAlone ? [alone, ''] : pair;
    if (isRefusal(names)) return names;
    const [lead = '', follow = ''] = names;
    const isApart = sides || isByRole || isAlone;
    const numbered = splitNumber(isApart ? lead : cell('couple'));
    // In a column of names, only a number of the usual length is taken for one.
    const worn = isApart && (numbered.number ?? '').length < 3 ? undefined : numbered.number;
    if (worn && Number(cell('number') || worn) !== Number(worn) && /^\d+$/.test(cell('number')))
      return refuse(
        'two-numbers',
        `This row gives the numbers ${worn} and ${cell('number')}. Keep the one that the lead wears.`,
      );
    // An entry's school also becomes its lead's, so the follow's counts only where there is no lead.
    const ofSide = (side: Side): string =>
      nameOf(cell, side) === (isTba(lead) ? follow : lead) ? cell(`${side}-school`) : '';
    const schools = [
      isEmpty(cell('school')) ? cell('team') : cell('school'),
      ...(['lead', 'follow', 'self', 'partner'] as const).map(ofSide),
      cell('lead-school'),
    ];
    const own = (part: 'school' | 'age' | 'email' | 'began'): (string | undefined)[] =>
      [lead, follow].map((name) =>
        SIDES.map((side) =>
          name && indexOf.has(`${side}-${part}`) && nameOf(cell, side) === name ? cell(`${side}-${part}`) : '',
        ).find((text) => !isEmpty(text)),
      );
    const [[leadSchool, followSchool], [leadAge, followAge]] = [own('school'), own('age')];
    const [[leadEmail, followEmail], [leadBegan, followBegan]] = [own('email'), own('began')];
    return {
      lead: isApart && worn ? numbered.rest : lead,
      follow: isApart ? withoutPlace(follow, worn !== undefined) : follow,
      number: (isEmpty(cell('number')) && worn) || cell('number'),
      ...(leadEmail && { leadEmail }),
      ...(followEmail && { followEmail }),
      ...(leadBegan && { leadBegan }),
      ...(followBegan && { followBegan }),
      school: schools.find((school) => !isEmpty(school)) ?? '',
      ...(leadSchool && { leadSchool }),
      ...(followSchool && { followSchool }),
      ...(leadAge && { leadAge }),
      ...(followAge && { followAge }),
      ...(isAlone && { unlessSolo: isRefusal(pair) ? pair : notACouple(alone) }),
    };
  };
}

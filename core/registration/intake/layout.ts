import { IMPORT_EVENTS } from '../../model/event.ts';
import { tidy } from '../../text/matching.ts';
import { type Refusal, refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { excerpt } from './cells.ts';
import { listsACouple } from './copied-page.ts';
import { describe, namesATerm } from './description.ts';
import type { EventMatcher } from './event-matcher.ts';
import {
  type Column,
  FILLER,
  isPrivate,
  PRIVATE_COLUMNS,
  readHeading,
  readTeamHeading,
  SIDES,
  type Side,
  sideOf,
} from './headings.ts';
import { answerStep, answerTo, headingStep, IGNORE } from './saved-answers.ts';
import { HEADER_ROWS } from './table.ts';

export interface Heading {
  readonly index: number;
  readonly text: string;
  readonly column?: Column;
  /** For a column headed by an event or by part of one, such as "Bronze Latin" or "Smooth events": that text. */
  readonly topic?: string;
}

/** What each column under a header row holds. */
export type Layout = readonly Heading[];

/** Columns of which a row may have several. */
const REPEATABLE: readonly Column[] = [
  'event',
  'level',
  'style',
  'dances',
  'division',
  ...PRIVATE_COLUMNS,
  'members',
  'substitute',
  'ignore',
];

export function hasSide(columns: readonly (Column | undefined)[], side: Side): boolean {
  return columns.some((column) => column === side || column === `${side}-first` || column === `${side}-last`);
}

/** A header says where both partners are. */
export function namesACouple(columns: readonly (Column | undefined)[]): boolean {
  const sides = (['lead', 'follow', 'self', 'partner'] as const).filter((side) => hasSide(columns, side));
  return sides.length >= 2 || columns.includes('couple');
}

function topicOf(matcher: EventMatcher, text: string, column: Column | undefined): string | undefined {
  if (matcher.named(text)) return text;
  // A form's grid repeats its question: "Which events? [Bronze Latin]".
  const [, question = '', choice] = /^(.*)\[([^[\]]+)\]$/.exec(text) ?? [];
  if (choice && matcher.named(tidy(choice))) return tidy(choice);
  const withoutFiller = (part: string): string =>
    part
      .split(/[\s?:]+/)
      .filter(
        (word) =>
          word.length < 2 ||
          !(FILLER.has(word.toLowerCase()) || /^(?:events?|dances?|dance\(s\)|levels?|lvl|skill)$/i.test(word)),
      )
      .join(' ');
  const asked = namesATerm(describe(matcher.dialect, question)) ? withoutFiller(question) : '';
  const topic = tidy(choice ? `${asked} ${choice}` : withoutFiller(text));
  if (!choice && column === 'ignore') return matcher.find(topic) && topic;
  return namesATerm(describe(matcher.dialect, topic)) ? topic : undefined;
}

/**
 * A bare heading that comes once for each partner belongs to the partner before it, as in "Leader first, Last,
 * Follower first, Last" and "Lead, School, Follow, School".
 */
function withOwners(layout: Layout): Layout {
  const ownerAt = (index: number): Side | undefined =>
    layout
      .slice(0, index)
      .map(({ column }) => sideOf(column))
      .findLast((side) => side && side !== 'self');
  const partOf = ({ column, text }: Heading): string | undefined =>
    column === 'division' && /\bage\b/i.test(text)
      ? 'age'
      : /^(?:self-(?=first|middle|last)|(?=school))(.+)/.exec(column ?? '')?.[1];
  return layout.map((heading) => {
    const part = partOf(heading);
    const owners = part ? layout.filter((other) => partOf(other) === part).map(({ index }) => ownerAt(index)) : [];
    const isOnceEach = owners.length === 2 && owners[0] && owners[1] && owners[0] !== owners[1];
    return isOnceEach ? { ...heading, column: `${ownerAt(heading.index)}-${part}` as Column } : heading;
  });
}

/**
 * A bare "Email" or "Began" is the dancer's who filled in the form, or that of the partner whose columns it is among. One that
 * comes before or after both partners may be either's, or their captain's.
 */
function withPrivateOwners(layout: Layout, part: (typeof PRIVATE_COLUMNS)[number]): Layout {
  const sides = layout.map(({ column }) => (isPrivate(column) ? undefined : sideOf(column)));
  const ownerAt = (index: number): Side | undefined => sides.slice(0, index).findLast(Boolean);
  const bare = layout.filter(({ column }) => column === part).map(({ index }) => ownerAt(index));
  const isOnceEach = new Set(bare.filter(Boolean)).size === 2;
  const isForm = sides.includes('self') && bare.length === 1;
  return layout.map((heading) => {
    if (heading.column !== part) return heading;
    const before = ownerAt(heading.index);
    const isBetween = sides.slice(heading.index).some((side) => side && side !== before);
    const owner = isOnceEach || (before && isBetween) ? before : isForm ? 'self' : undefined;
    return owner ? { ...heading, column: `${owner}-${part}` } : heading;
  });
}

/**
 * "Formation" heads the titles, unless it is an event's name among others that are ticked. A "Team" after each partner
 * is their school.
 */
function withTeamColumns(layout: Layout): Layout {
  const isGrid = layout.filter(({ topic }) => topic).length > 1;
  const isEach = layout.filter(({ column }) => column === 'team').length > 1;
  return layout.map(({ index, text, ...heading }): Heading => {
    const column = heading.topic && !isGrid ? readTeamHeading(text) : undefined;
    return {
      index,
      text,
      ...(column ? { column } : isEach && heading.column === 'team' ? { column: 'school' } : heading),
    };
  });
}

/** Reads header rows. It is asked about every row, because a file joined from several has several headers. */
export class HeaderReader {
  readonly #columns = new Map<string, Column | undefined>();

  readonly #hasTeams: boolean;
  readonly #hasSolos: boolean;

  constructor(readonly matcher: EventMatcher) {
    this.#hasTeams = matcher.ofKind('team').length + matcher.ofKind('formation').length > 0;
    this.#hasSolos = matcher.ofKind('solo').length > 0;
  }

  columnOf(text: string): Column | undefined {
    if (!this.#columns.has(text))
      this.#columns.set(text, this.#answered(text) ?? ((this.#hasTeams && readTeamHeading(text)) || readHeading(text)));
    return this.#columns.get(text);
  }

  /**
   * Whether some cells head a list of teams or of solo dancers, which needs no columns for a couple. Such words also
   * turn up among entries, so below a first header every cell must be a heading.
   */
  #headsAList(cells: readonly string[], isFirst: boolean): boolean {
    if (!this.#hasTeams && !this.#hasSolos) return false;
    const filled = cells.map(tidy).filter(Boolean);
    const columns = filled.map((cell) => this.columnOf(cell));
    const isTeams = columns.includes('team') || columns.includes('title');
    if (!isTeams && !SIDES.some((side) => hasSide(columns, side))) return false;
    // These head a file of events, whose names must not become solo dancers.
    const isOfEvents = columns.every((column) => /^(?:self|level|style|dances|minutes|)$/.test(column ?? ''));
    if (isOfEvents && columns.includes('level') && filled.some((cell) => /^name$/i.test(cell))) return false;
    if (filled.length === 1) return !this.matcher.named(filled[0] ?? '') && (isFirst || isTeams);
    const isDance = (cell: string): boolean =>
      columns.includes('team') && describe(this.matcher.dialect, cell).dances.some(({ kind }) => kind === 'dance');
    const known = filled.filter((cell, at) => columns[at] || (isFirst && isDance(cell)));
    return known.length >= (isFirst ? 2 : filled.length);
  }

  /** The layout that these cells give, if they are a header. */
  layoutOf(cells: readonly string[], isFirst = true): Layout | undefined {
    if (!namesACouple(cells.map((cell) => this.columnOf(cell))) && !this.#headsAList(cells, isFirst)) return undefined;
    const layout: Heading[] = [];
    for (const [index, cell] of cells.entries()) {
      const text = tidy(cell);
      const column = text === '' && layout.at(-1)?.column === 'event' ? 'event' : this.columnOf(cell);
      const topic = this.#answered(text) ? undefined : topicOf(this.matcher, text, column);
      layout.push(topic ? { index, text, topic } : { index, text, column });
    }
    return PRIVATE_COLUMNS.reduce(withPrivateOwners, withOwners(withTeamColumns(layout)));
  }

  /** Whether some cells hold an event or a couple, and so are not headings in another language. */
  holdsAnEntry(cells: readonly string[]): boolean {
    return cells.some(
      (cell) =>
        this.matcher.find(cell) || listsACouple(this.matcher, cell) || namesATerm(describe(this.matcher.dialect, cell)),
    );
  }

  #answered(text: string): Column | undefined {
    return answerTo(this.matcher.dialect.answers, 'column', text) as Column | undefined;
  }
}

/** Why a header cannot be used as it stands: two columns for one thing, or no way to tell who leads. */
export function flawsOf(layout: Layout): Refusal[] {
  const columns = layout.map(({ column }) => column);
  const flaws = [...new Set(columns)].flatMap((column) => {
    const texts = layout.filter((heading) => heading.column === column).map(({ text }) => text);
    if (!column || REPEATABLE.includes(column) || column.endsWith('-age') || isPrivate(column) || texts.length < 2)
      return [];
    if (/^(?:self|partner|couple)/.test(column) && hasSide(columns, 'lead') && hasSide(columns, 'follow')) return [];
    const last = texts.at(-1) ?? '';
    // Leaving out a second column of names would lose the couples in it.
    const isNames = column === 'couple' || (sideOf(column) && !column.endsWith('-school'));
    const leaveOut = isNames || last === texts[0] ? [] : [answerStep('column', last, IGNORE)];
    const remedy = isNames
      ? 'If they hold different couples, put each couple on a row of its own. If not, rename one.'
      : 'Rename or delete one.';
    const quoted = listed(texts.map((text) => `"${text}"`));
    return [refuse('ambiguous-column', `The columns ${quoted} could each be the ${column}. ${remedy}`, ...leaveOut)];
  });
  const own = layout.find(({ column }) => hasSide([column], 'self'));
  const isSided = hasSide(columns, 'lead') || hasSide(columns, 'follow') || columns.includes('couple');
  if (own && namesACouple(columns) && !isSided && !columns.includes('role')) {
    const meaning = own.column?.replace('self', 'lead') ?? 'lead';
    flaws.push(
      refuse(
        'ambiguous-column',
        `"${own.text}" may be the lead or the follow. Add a Role column.`,
        answerStep('column', own.text, meaning),
      ),
    );
  }
  return flaws;
}

/** The refusal for a table with no header, quoting the row that comes closest to being one. */
export function noHeader(reader: HeaderReader, rows: readonly (readonly string[])[]): { at: number; refusal: Refusal } {
  const known = rows
    .slice(0, HEADER_ROWS)
    .map(
      (cells) => cells.filter((cell) => reader.columnOf(cell)).length + Math.min(cells.filter(Boolean).length, 3) / 10,
    );
  const at = known.indexOf(Math.max(...known));
  const cells = (rows[at] ?? []).filter(Boolean);
  const columns = cells.map((cell) => reader.columnOf(cell));
  const missing = (['lead', 'follow'] as const).filter((side) => !hasSide(columns, side));
  const unknown = cells.find((cell) => !reader.columnOf(cell) && !reader.holdsAnEntry([cell]));
  const isEventsFile = columns.includes('level') && missing.length === 2 && columns.every(Boolean);
  // To call a cell of an entry a heading would lose that entry.
  const isEntry = !columns.some(Boolean) && reader.holdsAnEntry(cells);
  const next = isEventsFile
    ? [{ ...IMPORT_EVENTS, label: 'Or import it as a list of events' }]
    : isEntry
      ? []
      : [headingStep(unknown && excerpt(unknown), missing[0] ?? 'lead')];
  return {
    at,
    refusal: refuse(
      'missing-column',
      `No heading names the ${listed(missing, 'or')} column in "${excerpt(cells.join(', '))}". Put a header such as event,lead,follow above the entries.`,
      ...next,
    ),
  };
}

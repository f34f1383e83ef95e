import { squashed, tidy } from '../../text/matching.ts';
import { step } from '../../text/next-step.ts';
import { type Problem, type Result, refuse, refuseAll } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import {
  excerpt,
  filledCells,
  filledTables,
  isEmpty,
  isFormulaError,
  isNote,
  isTotals,
  MOST_PROBLEMS,
  overflowOf,
  problemsAt,
  type RowSource,
  skippedNote,
} from './cells.ts';
import { stylesAllowed } from './dance-readings.ts';
import type { Draft } from './define-event.ts';
import { describe, namesATerm } from './description.ts';
import { readHeading } from './headings.ts';
import { DEFAULT_DIALECT } from './lexicon.ts';
import { NONE } from './saved-answers.ts';
import { HEADER_ROWS, type Table, type TableRow } from './table.ts';

const OWN_COLUMNS = ['kind', 'minutes', 'rookie'] as const;

const GIVES_AN_EXAMPLE = /\b(?:e\.?g|ex|example|such as|like|or|etc)\b|,/i;

/** As O2CM ends every name, however long or unusual. */
const ENDS_IN_LETTERS = /\p{L}.*\s\((?:[A-Z\d#_@]|[WTVFQCSRPJBM_]+)\)$/u;

type Field = keyof Draft;
type Texts = Partial<Record<Field, string>>;
type Fields = readonly (Field | undefined)[];

export interface EventTexts {
  readonly rows: (RowSource & Texts)[];
  /** What was left out, though it held something. */
  readonly notes: string[];
}

/** The field in each column, if the row is the header of a list of events. */
function fieldsOf(cells: readonly string[]): Fields | undefined {
  const columns = cells.map((cell) => {
    const own = OWN_COLUMNS.find((field) => new RegExp(`^(?:event)?${field}$`).test(squashed(cell)));
    const column = own ?? (/^title$/i.test(tidy(cell)) ? 'self' : readHeading(cell));
    // "Event 1" and "Level 2" are values, but dances may have a numbered column each.
    if (/^[\p{L} #.]+\d+$/u.test(tidy(cell)) && column !== 'dances') return undefined;
    // "Event 12: Bronze Am. Waltz" is a value too, though a heading may give one as an example.
    return column && readsAsEvent(cell) && !GIVES_AN_EXAMPLE.test(cell) ? undefined : column;
  });
  if (columns.some((column) => /^(?:lead|follow|partner)/.test(column ?? ''))) return undefined;
  // Beside "Name", a column headed "Event" numbers the events.
  const nameColumn = (['self', 'couple', 'event'] as const).find((column) => columns.includes(column));
  const fields = columns.map((column): Field | undefined => {
    if (column === 'division' && !columns.includes('level')) return 'level';
    if (column && column === nameColumn) return 'name';
    return (['level', 'style', 'dances', ...OWN_COLUMNS] as const).find((field) => field === column);
  });
  return fields.includes('name') || new Set(fields.filter(Boolean)).size >= 2 ? fields : undefined;
}

function readsAsEvent(text: string): boolean {
  const said = describe(DEFAULT_DIALECT, text);
  const { levels, styles, dances, kind, phrases } = said;
  if (levels.length > 0 && styles.length + dances.length > 0) return true;
  const worded = phrases.filter((phrase) => /\p{L}{2}/u.test(phrase.text));
  const isMostlyKnown = worded.filter((phrase) => phrase.kind === 'word').length < worded.length / 2;
  const hasDances = worded.some((phrase) => /^(?:dance|casual|whole)$/.test(phrase.kind));
  return isMostlyKnown && (kind !== undefined || hasDances || (stylesAllowed(said).length > 0 && dances.length > 0));
}

function draftOf(fields: Fields, row: TableRow): Result<Texts> {
  // In a list of bare names, a comma is part of the name unless a second event or level follows it.
  const isOneName = fields.length === 1 && describe(DEFAULT_DIALECT, row.cells.slice(1).join()).levels.length === 0;
  if (isOneName) return { name: row.cells.filter((cell) => !isEmpty(cell)).join(', ') };
  const dancesRunOn = fields.at(-1) === 'dances';
  const overflow = dancesRunOn ? undefined : overflowOf(row, fields.length);
  if (overflow) return overflow;
  const broken = row.cells.find((cell, index) => fields[index] && isFormulaError(cell));
  if (broken)
    return refuse('formula-error', `This row holds the spreadsheet error ${broken}. Type the value in its place.`);
  const says = (field: Field, cell: string): boolean =>
    !isEmpty(cell) || (tidy(cell) === NONE && /^(?:level|style)$/.test(field));
  const under = (field: Field): string[] =>
    row.cells.filter((cell, index) => fields[Math.min(index, fields.length - 1)] === field && says(field, cell));
  const [level, style] = [under('level')[0], under('style')[0]];
  const dances = under('dances').join('/').replaceAll('\n', '/') || undefined;
  const name = fields.includes('name')
    ? under('name')[0]
    : [level, style, dances].filter((part) => part && part !== NONE).join(' ');
  const own = OWN_COLUMNS.flatMap((field) => under(field).map((cell) => [field, cell]));
  return { name, level, style, dances, ...Object.fromEntries(own) };
}

/** Where the header is: the row near the top that names the most fields, since a title may be just "Events". */
function headerOf(rows: readonly TableRow[]): { at: number; fields: Fields } | undefined {
  const headers = rows.slice(0, HEADER_ROWS).map(({ cells }, at) => ({ at, fields: fieldsOf(cells) ?? [] }));
  const size = ({ fields }: { fields: Fields }): number => new Set(fields.filter(Boolean)).size;
  const [best] = headers.toSorted((a, b) => size(b) - size(a));
  if (best && size(best) > 0) return best;
  // A plain list of names needs no header.
  const isList = rows.filter(({ cells }) => cells.slice(1).every(isEmpty)).length > rows.length / 2;
  const first = rows.findIndex(({ cells }) => readsAsEvent(cells[0] ?? ''));
  return isList && first >= 0 ? { at: first - 1, fields: ['name'] } : undefined;
}

/** False when the table has no header, and so nothing was read. */
function readTable({ sheet, rows }: Table, found: EventTexts, problems: Problem[]): boolean {
  const header = headerOf(rows);
  if (!header) return false;
  let { fields } = header;
  const headings = rows[header.at]?.cells ?? [];
  const twice = (['name', 'level', 'style', ...OWN_COLUMNS] as const).find(
    (field) => fields.indexOf(field) !== fields.lastIndexOf(field),
  );
  if (twice) {
    const refusal = refuse('ambiguous-column', `Two columns could each be the ${twice}. Rename or delete one.`);
    problems.push(...problemsAt({ line: rows[header.at]?.line, sheet }, refusal));
  }
  const unread = headings.filter((cell, index) => !fields[index] && !isEmpty(cell) && !readHeading(cell));
  if (fields.length > 1 && unread.length > 0)
    found.notes.push(`Did not read ${listed(unread.map((cell) => `"${excerpt(cell)}"`))}: not a column of an event.`);

  for (const [at, row] of rows.entries()) {
    const place = { line: row.line, ...(sheet && { sheet }) };
    const filled = filledCells(row);
    const text = filled.join(', ');
    if (problems.length >= MOST_PROBLEMS) break;
    if (at <= header.at) {
      if (!fieldsOf(row.cells) && (filled.length > 1 || namesATerm(describe(DEFAULT_DIALECT, text))))
        found.notes.push(skippedNote(place, text, 'it is above the header'));
      continue;
    }
    // A row is a header again only if it has two headings or nothing else, so an event may be named "Event" or "Couples".
    const again = fieldsOf(row.cells);
    const isHeader = again && again.filter(Boolean).length >= Math.min(2, filled.length);
    if (isHeader && filled.length >= Math.min(2, fields.filter(Boolean).length)) fields = again;
    if (isHeader || isTotals(filled)) continue;
    const draft = draftOf(fields, row);
    if (filled.length === 1 && isNote(text) && !readsAsEvent(text) && !ENDS_IN_LETTERS.test(text))
      found.notes.push(skippedNote(place, text, 'it is a note'));
    else if ('refused' in draft) problems.push(...problemsAt(place, draft));
    else if (Object.values(draft).some(Boolean)) found.rows.push({ ...place, ...draft });
    else found.notes.push(skippedNote(place, text, 'it names no event'));
  }
  return true;
}

/** One row for each event, from every table that lists events. */
export function readEventTables(tables: readonly Table[]): Result<EventTexts> {
  const found: EventTexts = { rows: [], notes: [] };
  const problems: Problem[] = [];
  const filled = filledTables(tables, found.notes);
  const headless = filled.filter((table) => !readTable(table, found, problems));
  if (filled.length === 0)
    return refuse(
      'empty-file',
      'The file is empty. It needs a header such as name,level,style,dances, then a row for each event.',
    );
  if (headless.length === filled.length) {
    return refuse(
      'missing-column',
      'No row is the header of a list of events. Put name,level,style,dances above them; only name is needed.',
      step('Or import it as a list of entries', 'entries.import', {}, 'file'),
    );
  }
  for (const { sheet } of headless) found.notes.push(`Skipped sheet "${sheet}": it is not a list of events.`);
  if (found.rows.length === 0) found.notes.push('The file has a header but no events.');
  return problems.length > 0 ? refuseAll('No events were added:', problems) : found;
}

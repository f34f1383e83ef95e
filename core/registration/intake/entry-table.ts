import { DANCE_ROLES } from '../../model/registration.ts';
import type { Remark } from '../../text/next-step.ts';
import { asRemark, remark } from '../../text/next-step.ts';
import { isRefusal, type Problem, type Refusal, type Result, refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { sharedAgeNotes } from './ages.ts';
import {
  excerpt,
  filledCells,
  filledTables,
  holdsSomething,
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
import { isWithinAnEvent, listsACouple, wholeLine } from './copied-page.ts';
import { type CoupleCells, coupleReader } from './couple-cells.ts';
import { describe, namesATerm } from './description.ts';
import { dropMentioned, isStatusHeading, statusOf } from './dropped.ts';
import { eventsMeant, eventsReader, namesEvents } from './event-cells.ts';
import type { EventMatcher } from './event-matcher.ts';
import { isPrivate, sideOf } from './headings.ts';
import { flawsOf, HeaderReader, type Layout, namesACouple, noHeader } from './layout.ts';
import { withoutRowCounter } from './row-counter.ts';
import { answerStep, headingStep } from './saved-answers.ts';
import { stackedLayoutOf } from './stacked-header.ts';
import { HEADER_ROWS, TABLE_LIMITS, type Table, type TableRow } from './table.ts';
import { type TeamCells, TeamRowReader } from './team-cells.ts';

/** One couple in one event, or one row of a team's, still as text. */
export interface EntryText extends RowSource, Partial<CoupleCells> {
  readonly event?: string;
  /** The row is marked as dropped. With no event, that is from every event. */
  readonly isDropped?: boolean;
  readonly roster?: TeamCells;
}

export interface EntryTexts {
  readonly rows: EntryText[];
  readonly problems: Problem[];
  /** What was left out, though it held something. */
  readonly notes: (string | Remark)[];
}

interface Header {
  readonly layout: Layout;
  readonly coupleIn: (cells: readonly string[]) => Result<CoupleCells>;
  readonly eventsIn: (cells: readonly string[]) => Result<string[]>;
  readonly teams: TeamRowReader;
}

/** What a row enters in each of its events. Without a couple, the row is a team's own. */
function textsOf(
  { teams }: Header,
  cells: readonly string[],
  events: readonly string[],
  couple?: CoupleCells,
): Result<EntryText[]> {
  const texts: EntryText[] = [];
  for (const event of events) {
    const roster = teams.takesTeams(event) ? teams.read(cells, event, !couple) : null;
    if (isRefusal(roster)) return roster;
    if (roster !== undefined) texts.push({ event, ...(roster ? { roster } : couple) });
  }
  return texts;
}

/** Walks one table from top to bottom, adding what it finds to `found`. */
class TableWalk {
  #header?: Header;
  /** The last line that stood alone and named an event, for lists whose columns do not. */
  #title?: string;
  /** That line, while it names no known event and has no couple under it. It may be a dancer's name. */
  #unusedTitle?: TableRow;

  constructor(
    private readonly matcher: EventMatcher,
    private readonly headers: HeaderReader,
    private readonly found: EntryTexts,
    private readonly sheet?: string,
  ) {
    if (sheet && this.#isAboutAnEvent(sheet)) this.#title = sheet;
  }

  /** False when the table has no header, and so nothing was read. */
  walk(rows: readonly TableRow[]): boolean {
    const isRead = this.#walkPage(rows) || this.#walkColumns(rows);
    this.#setTitle(undefined);
    return isRead;
  }

  /** Reads a page copied as text. False if the table has columns, or no couple under an event's name. */
  #walkPage(rows: readonly TableRow[]): boolean {
    const hasHeadings = (row: TableRow): boolean =>
      filledCells(row).length > 1 &&
      row.cells.some((cell) => !/^(?:ignore|number)$/.test(this.headers.columnOf(cell) ?? 'ignore'));
    if (rows.slice(0, HEADER_ROWS).some(hasHeadings)) return false;
    const isCouple = (text = ''): boolean => listsACouple(this.matcher, text);
    const lines = rows.map((row) => ({ ...row, text: wholeLine(row) })).filter(({ text }) => !isWithinAnEvent(text));
    const isListed = ({ text }: { text: string }, at: number): boolean =>
      isCouple(text) &&
      (at === 0 ? !!this.#title : !isCouple(lines[at - 1]?.text) && this.#isAboutAnEvent(lines[at - 1]?.text ?? ''));
    if (!lines.slice(0, HEADER_ROWS).some(isListed)) return false;
    const layout: Layout = [{ index: 0, text: 'Couple', column: 'couple' }];
    const header = {
      layout,
      coupleIn: coupleReader(layout),
      eventsIn: () => [],
      teams: new TeamRowReader(this.matcher, layout),
    };
    for (const [at, { line, text }] of lines.entries()) {
      if (this.found.problems.length >= MOST_PROBLEMS) break;
      const row = { line, cells: [text] };
      // Any line that couples follow is their title, so that those of an unknown event never join the one before.
      if (isCouple(text) && this.#title) this.#keep(row, this.#entriesIn(header, row));
      else if (isCouple(text)) this.#skip(row, "it is above the first event's name");
      else if (isTotals([text])) continue;
      else if (isCouple(lines[at + 1]?.text) || this.matcher.find(text)) this.#setTitle(row);
      else this.#skip(row, 'it is neither an event nor a couple');
    }
    return true;
  }

  #walkColumns(rows: readonly TableRow[]): boolean {
    let next = 0;
    for (const [at, row] of rows.entries()) {
      if (this.found.problems.length >= MOST_PROBLEMS || this.found.rows.length > TABLE_LIMITS.rows) return true;
      if (!this.#header && at >= HEADER_ROWS) break;
      if (at < next) continue;
      const stacked = stackedLayoutOf(this.headers, row.cells, rows[at + 1]?.cells ?? []);
      const layout =
        stacked ?? (this.#hasKnownEvent(row) ? undefined : this.headers.layoutOf(row.cells, !this.#header));
      next = at + (stacked ? 2 : 1);
      if (layout) {
        const isFirst = !this.#header;
        const header = this.#readHeader(
          row,
          withoutRowCounter(layout, rows.slice(next, next + 3), this.matcher.dialect, this.found.notes),
        );
        if (!header) return true;
        if (isFirst) for (const above of rows.slice(0, at)) this.#readAbove(header, above);
        this.#header = header;
      } else if (this.#header) this.#readRow(this.#header, row);
    }
    return this.#header !== undefined;
  }

  /** Whether the row has an event in the Event column. It is then an entry, even of "Lead 1" or "A Team". */
  #hasKnownEvent({ cells }: TableRow): boolean {
    const [event, lead] = ['event', 'lead'].map((kind) => this.#header?.layout.find(({ column }) => column === kind));
    const text = cells[event?.index ?? -1] ?? '';
    if (!namesACouple(cells.map((cell) => this.headers.columnOf(cell)))) return !!text && !!this.matcher.find(text);
    return !!event && !!lead && /\d/.test(cells[lead.index] ?? '') && !!this.matcher.find(text);
  }

  #setTitle(row: TableRow | undefined): void {
    if (this.#unusedTitle) this.#skip(this.#unusedTitle, 'it was taken for a title');
    this.#title = row && filledCells(row)[0];
    this.#unusedTitle = this.matcher.find(this.#title ?? '') ? undefined : row;
  }

  #titledEvents(): string[] {
    this.#unusedTitle = undefined;
    if (!this.#title) return [];
    return this.matcher.find(this.#title) ? [this.#title] : eventsMeant(this.matcher, this.#title);
  }

  #readHeader(row: TableRow, layout: Layout): Header | undefined {
    for (const { text, column } of layout.filter(({ column }) => isPrivate(column) && !sideOf(column))) {
      const steps = DANCE_ROLES.map((role) => ({
        ...answerStep('column', text, `${role}-${column}`),
        label: `If it is the ${role}'s`,
      }));
      this.found.notes.push(
        remark(
          `Did not keep "${excerpt(text)}": it does not say whose ${column === 'email' ? 'address' : 'date'} it is.`,
          ...steps,
        ),
      );
    }
    const flaws = flawsOf(layout);
    for (const flaw of flaws) this.#refuse(row, flaw);
    const unread = layout
      .filter(({ column, topic, text }) => !column && !topic && text && !isStatusHeading(text))
      .map(({ text }) => `"${excerpt(text)}"`);
    if (unread.length > 0) this.found.notes.push(`Did not read ${listed(unread)}: not a column of an entry.`);
    return flaws.length > 0
      ? undefined
      : {
          layout,
          coupleIn: coupleReader(layout),
          eventsIn: eventsReader(this.matcher, layout),
          teams: new TeamRowReader(this.matcher, layout),
        };
  }

  #readAbove(header: Header, row: TableRow): void {
    const filled = filledCells(row);
    if (filled.length === 1 && filled[0] && this.#isAboutAnEvent(filled[0])) this.#title = filled[0];
    if (filled.length < 2) return;
    const events = header.eventsIn(row.cells);
    if (!isRefusal(events) && events.some((text) => this.matcher.find(text)))
      this.#refuse(row, refuse('above-header', 'This looks like an entry, but it is above the header. Move it below.'));
    else this.#skip(row, 'it is above the header');
  }

  #readRow(header: Header, row: TableRow): void {
    const filled = filledCells(row);
    if (isTotals(filled)) return;
    const { layout } = header;
    const [alone] = filled.length === 1 ? filled : [];
    const isCouple = alone && layout.some(({ column }) => column === 'couple') && listsACouple(this.matcher, alone);
    const isName = alone && header.teams.isNameCell(row.cells, alone) && !this.matcher.named(alone);
    const isTitle = alone && !isCouple && !isName && !namesEvents(layout) && this.#isAboutAnEvent(alone);
    // A Dance column does not name a team's event, so titles do.
    const isTeamTitle =
      alone &&
      !layout.some(({ column }) => column === 'event') &&
      this.matcher.named(alone) &&
      [alone, this.#title].some((one) => header.teams.takesTeams(one));
    if (isTitle || isTeamTitle) {
      this.#setTitle(row);
      return;
    }
    const teamEvent = header.teams.eventIn(row.cells, this.#title);
    const mayStandAlone = teamEvent !== undefined || this.matcher.kindOf(this.#title) === 'solo';
    const outcome =
      (alone && !isCouple && !(isName && teamEvent) && this.#aboutLoneCell(alone, layout, row, mayStandAlone)) ||
      this.#marked(header, row, teamEvent) ||
      this.#entriesIn(header, row, teamEvent);
    this.#keep(row, outcome);
    const isEntered = Array.isArray(outcome) && outcome.some(({ isDropped }) => !isDropped);
    const mention = isEntered && dropMentioned(layout, row.cells);
    if (mention)
      this.found.notes.push(
        `Line ${row.line} says ${mention}, but counts as entered. To drop it, write only Dropped. For one partner, write TBA.`,
      );
  }

  #keep(row: TableRow, outcome: Result<EntryText[] | string>): void {
    if (isRefusal(outcome)) this.#refuse(row, outcome);
    else if (typeof outcome === 'string') this.#skip(row, outcome);
    else for (const entry of outcome) this.found.rows.push({ line: row.line, sheet: this.sheet, ...entry });
  }

  /** Why a row of one cell is not an entry, if it is not. */
  #aboutLoneCell(text: string, layout: Layout, row: TableRow, mayStandAlone: boolean): Result<string> | undefined {
    if (isNote(text) && !this.matcher.find(text)) return 'it is a note';
    // Taking a title for a dancer would put the couples under it into the event before.
    if (mayStandAlone || namesEvents(layout) || layout[0]?.column === 'couple' || !this.#title || !row.cells[0])
      return undefined;

    return refuse(
      'ambiguous-row',
      `"${text}" may be a title or a dancer. Write TBA as the partner.`,
      answerStep('event', text),
    );
  }

  /** What a row comes to when it is marked as dropped or waitlisted. */
  #marked(header: Header, row: TableRow, teamEvent?: string): Result<EntryText[] | string> | undefined {
    const { layout, coupleIn, eventsIn } = header;
    const status = statusOf(layout, row.cells);
    if (!status || isRefusal(status)) return status;
    if (!status.isDropped) return status.why;
    const cells = row.cells.with(status.index, '');
    const teamRows = teamEvent && textsOf(header, cells, [teamEvent]);
    if (teamRows) return isRefusal(teamRows) ? teamRows : teamRows.map((text) => ({ ...text, isDropped: true }));
    const couple = coupleIn(cells);
    const events = namesEvents(layout) ? eventsIn(cells) : this.#titledEvents();
    if (isRefusal(couple)) return couple;
    if (isRefusal(events)) return events;
    const texts = events.length > 0 ? textsOf(header, cells, events, couple) : [couple];
    return isRefusal(texts) ? texts : texts.map((text) => ({ ...text, isDropped: true }));
  }

  /** The row's entries, or the reason to pass over it. */
  #entriesIn(header: Header, row: TableRow, teamEvent?: string): Result<EntryText[] | string> {
    const { layout, coupleIn, eventsIn } = header;
    const overflow = layout.at(-1)?.column === 'event' ? undefined : overflowOf(row, layout.length);
    if (overflow) return overflow;
    const read = layout.filter(({ column, topic }) => topic || (column && column !== 'ignore' && !isPrivate(column)));
    const cells = [...read.map(({ index }) => row.cells[index] ?? ''), ...row.cells.slice(layout.length)];
    if (!holdsSomething({ cells })) return 'it names no dancer';
    const broken = read.find(({ index }) => isFormulaError(row.cells[index] ?? ''));
    if (broken)
      return refuse(
        'formula-error',
        `"${broken.text}" holds the spreadsheet error ${row.cells[broken.index]}. Type the value in its place.`,
      );
    if (teamEvent) return textsOf(header, row.cells, [teamEvent]);
    const unclear = !namesEvents(layout) && !this.#title && header.teams.whichEvent();
    if (unclear) return unclear;
    const couple = coupleIn(row.cells);
    if (isRefusal(couple)) return couple;
    const isNameless = [couple.lead, couple.follow].every(isEmpty);
    if (isNameless && filledCells(row).every((cell) => /^\d+$/.test(cell))) return 'it names no dancer';
    const events = namesEvents(layout) ? eventsIn(row.cells) : this.#titledEvents();
    if (isRefusal(events)) return events;
    const [team] = filledCells(row).filter((cell) => header.teams.isNameCell(row.cells, cell));
    if (isNameless && !team && !events.some((text) => this.matcher.find(text))) return 'it names no dancer';
    this.found.notes.push(...sharedAgeNotes(this.matcher.dialect, layout, row.cells));
    if (events.length > 0) return textsOf(header, row.cells, events, couple);
    if (layout.some(({ topic }) => topic)) return 'no event is ticked';
    if (namesEvents(layout)) return refuse('no-event', 'This row names no event. Fill it in.');
    const unread = layout.find(({ column, text }) => !column && text)?.text;
    return refuse(
      'missing-column',
      `No column or title gives the event. Add an Event column.`,
      headingStep(unread, 'event'),
    );
  }

  #isAboutAnEvent(text: string): boolean {
    return this.matcher.named(text) !== undefined || namesATerm(describe(this.matcher.dialect, text));
  }

  #refuse({ line }: TableRow, refusal: Refusal): void {
    this.found.problems.push(...problemsAt({ line, sheet: this.sheet }, refusal));
  }

  #skip(row: TableRow, why: string): void {
    this.found.notes.push(skippedNote({ line: row.line, sheet: this.sheet }, filledCells(row).join(', '), why));
  }
}

/** One row for each couple in each event, from every table that has a header. */
export function readEntryTables(matcher: EventMatcher, tables: readonly Table[]): EntryTexts {
  const found: EntryTexts = { rows: [], problems: [], notes: [] };
  const headers = new HeaderReader(matcher);
  const filled = filledTables(tables, found.notes);
  const headless = filled.filter(({ sheet, rows }) => !new TableWalk(matcher, headers, found, sheet).walk(rows));
  for (const { sheet, rows } of headless) {
    const { at, refusal } = noHeader(
      headers,
      rows.map(({ cells }) => cells),
    );
    if (headless.length === filled.length) found.problems.push(...problemsAt({ line: rows[at]?.line, sheet }, refusal));
    else found.notes.push(`Skipped sheet "${sheet}": it has no lead and follow columns.`);
  }
  if (filled.length === 0)
    found.problems.push({
      code: 'empty-file',
      message: 'The file is empty. It needs a header such as event,lead,follow, then a row for each entry.',
    });
  if (found.rows.length === 0) found.notes.push('The file has a header but no entries.');
  return { ...found, notes: [...new Map(found.notes.map((note) => [asRemark(note).message, note])).values()] };
}

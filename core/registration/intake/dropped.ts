import { tidy } from '../../text/matching.ts';
import { type Result, refuse } from '../../text/refusal.ts';
import { excerpt, tickIn } from './cells.ts';
import type { Heading, Layout } from './layout.ts';

const DROPS = 'drop(?:ped)?(?: out)?|withdr(?:awn|ew|aw)|cancell?ed|scratch(?:ed)?|removed?|deleted?';
const DROPPED = new RegExp(`^[*(]*(?:${DROPS})[*)?.!]*$`, 'i');
/** "Dropped 10/3" is plain. "Dropped Tango" and "dropped, then back" are not. */
const DATED = new RegExp(`^(?:${DROPS})[ :(,-]+(?:on )?\\d[\\d ./-]*\\)?$`, 'i');
const QUALIFIED = /^(?:dropped|withdrawn|withdrew|cancell?ed|scratched)\b/i;
const MENTIONED = new RegExp(`\\b(?:${DROPS}|dropping|withdrawing)\\b`, 'i');
const WAITLISTED = /^wait ?-?list(?:ed)?[?.!]?$/i;
const REMARKS = /\b(?:notes?|comments?|remarks)\b/i;

/** Whether a cell says "Dropped", or the like, and nothing else. */
export function saysDropped(cell: string): boolean {
  return DROPPED.test(tidy(cell)) || DATED.test(tidy(cell));
}

export function isStatusHeading(text: string): boolean {
  return /^(?:(?:entry|registration) )?status$/i.test(text) || DROPPED.test(text) || WAITLISTED.test(text);
}

export interface RowStatus {
  /** Otherwise it is waitlisted: not to be entered, and not to be dropped. */
  readonly isDropped: boolean;
  /** The cell that says so. */
  readonly index: number;
  readonly why: string;
}

/** The cells of a row that are not part of its entry, each with its place in words. */
function sideCells(layout: Layout, cells: readonly string[]) {
  const unheaded = cells.slice(layout.length).map((_, at): Heading => ({ index: layout.length + at, text: '' }));
  return [...layout, ...unheaded]
    .filter(({ column, topic, text }) => !topic && !(text && column && !(column === 'ignore' && REMARKS.test(text))))
    .map(({ text, index }) => ({ heading: text, index, cell: tidy(cells[index] ?? '') }));
}

const placeOf = (cell: string, heading: string): string =>
  `"${excerpt(cell)}"${heading && ` under "${excerpt(heading)}"`}`;

/** A remark that speaks of a drop without marking the row as one, such as "Kim dropped, needs a new partner". */
export function dropMentioned(layout: Layout, cells: readonly string[]): string | undefined {
  const found = sideCells(layout, cells).find(({ cell }) => MENTIONED.test(cell));
  return found && placeOf(found.cell, found.heading);
}

/** What a column such as "Status", "Scratched?" or "Notes" says of a row, if it is not to be entered. */
export function statusOf(layout: Layout, cells: readonly string[]): Result<RowStatus> | undefined {
  for (const { heading, index, cell } of sideCells(layout, cells)) {
    const said = tickIn(cell) ? heading : cell;
    const where = placeOf(cell, heading);
    if (saysDropped(said) || WAITLISTED.test(said))
      return { isDropped: saysDropped(said), index, why: `it says ${where}` };
    if (QUALIFIED.test(cell))
      return refuse(
        'ambiguous-drop',
        `${where} may or may not drop the whole row. Write only Dropped if it does, or else clear that cell.`,
      );
  }
  return undefined;
}

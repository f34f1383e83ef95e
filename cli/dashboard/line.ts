import { plainText } from '../terminal/plain-text.ts';
import { ONE_CELL_EACH, textWidth } from '../terminal/width.ts';

export type Tone = 'plain' | 'strong' | 'faint' | 'good' | 'warn' | 'bad' | 'key' | 'chosen';

export interface Span {
  readonly text: string;
  readonly tone: Tone;
}

/** One row of the screen. Its text has been made harmless, because every span is made by `span`. */
export type Line = readonly Span[];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const DIVIDER: Span = { text: ' │ ', tone: 'faint' };
const graphemes = new Intl.Segmenter();

export function span(text: string | number, tone: Tone = 'plain'): Span {
  return { text: plainText(String(text)).replaceAll('\n', ' '), tone };
}

export function widthOf(line: Line): number {
  return line.reduce((sum, { text }) => sum + textWidth(text), 0);
}

/** The longest beginning of `text` that fits. */
function head(text: string, width: number): string {
  if (ONE_CELL_EACH.test(text)) return text.slice(0, Math.max(0, width));
  let [kept, used] = ['', 0];
  for (const { segment } of graphemes.segment(text)) {
    used += textWidth(segment);
    if (used > width) break;
    kept += segment;
  }
  return kept;
}

/** The longest end of `text` that fits, for text that is being typed. */
export function tail(text: string, width: number): string {
  const kept = [...graphemes.segment(text)].map(({ segment }) => segment);
  for (let over = textWidth(text) - width; over > 0 && kept.length > 0; ) over -= textWidth(kept.shift() ?? '');
  return kept.join('');
}

/** Exactly `width` cells: padded, or cut with an ellipsis. */
export function fit(line: Line, width: number): Line {
  if (width <= 0) return [];
  const spare = width - widthOf(line);
  if (spare >= 0) return spare === 0 ? line : [...line, span(' '.repeat(spare))];
  const kept: Span[] = [];
  let room = width - 1;
  for (const { text, tone } of line) {
    const part = head(text, room);
    room -= textWidth(part);
    kept.push({ text: part === text ? text : `${part}…`, tone });
    if (part !== text) break;
  }
  return [...kept, span(' '.repeat(room))];
}

/** `right` is kept whole at the edge, and `left` gives way. */
export function spread(left: Line, right: Line, width: number): Line {
  return [...fit(left, width - widthOf(right) - 1), span(' '), ...right];
}

export function rule(width: number, label: Line = []): Line {
  const start = label.length > 0 ? [span('── ', 'faint'), ...label, span(' ')] : [];
  return fit([...start, span('─'.repeat(Math.max(0, width - widthOf(start))), 'faint')], width);
}

/** Breaks text at spaces, and loses none of it. A line keeps its indent. */
export function paragraph(text: string, width: number, tone: Tone = 'plain'): Line[] {
  return text.split('\n').flatMap((given) => {
    const indent = /^ {0,8}/.exec(given)?.[0] ?? '';
    const rows: Line[] = [];
    let rest = span(given.trim()).text;
    do {
      const most = head(rest, Math.max(2, width - indent.length));
      const space = rest.lastIndexOf(' ', most.length);
      const end = most === rest || space <= 0 ? most.length || rest.length : space;
      rows.push([{ text: indent + rest.slice(0, end), tone }]);
      rest = rest.slice(end).trimStart();
    } while (rest);
    return rows;
  });
}

/** A paragraph that hangs from a one-cell mark. */
export function marked(mark: string, text: string, width: number, tone: Tone): Line[] {
  return paragraph(text, width - 2, tone).map((line, row) => [span(`${row === 0 ? mark : ' '} `, tone), ...line]);
}

/** Cells of one width, in rows. */
export function flow(cells: readonly Line[], cellWidth: number, width: number): Line[] {
  const across = Math.max(1, Math.floor(width / cellWidth));
  return Array.from({ length: Math.ceil(cells.length / across) }, (_, row) =>
    cells.slice(row * across, (row + 1) * across).flatMap((cell) => [...fit(cell, cellWidth - 1), span(' ')]),
  );
}

export function toHeight(lines: readonly Line[], height: number): Line[] {
  return Array.from({ length: Math.max(0, height) }, (_, row) => lines[row] ?? []);
}

export function beside(left: readonly Line[], leftWidth: number, right: readonly Line[], height: number): Line[] {
  return toHeight(left, height).map((line, row) => [...fit(line, leftWidth), DIVIDER, ...(right[row] ?? [])]);
}

/** The `size` items around `index`, with about `share` of them before it. */
export function around<Item>(items: readonly Item[], index: number, size: number, share = 0.5): Item[] {
  const first = Math.max(0, Math.min(index - Math.floor(size * share), items.length - size));
  return items.slice(first, first + Math.max(0, size));
}

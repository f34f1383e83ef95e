import './table.css';
import type { ReactNode } from 'react';
import type { DisplayTable, TableBlock } from '../../core/views.ts';
import type { Stored } from '../data/stored.ts';
import { classes } from './classes.ts';

interface Props {
  readonly table: Stored<DisplayTable & Pick<TableBlock, 'roles'>>;
  /** Picks out the row that starts with this, such as a couple's number. */
  readonly picked?: string;
  /** Tells it from other tables of the same title, for a screen reader. */
  readonly context?: string;
}

/** One of core's tables. A wide one scrolls within its frame, and never the page. */
export function DataTable({ table, picked, context }: Props): ReactNode {
  const { title, columns = [], rows = [], groups = [], strong = [], roles = [], note } = table;
  const runs = groups.map((group, at) => ({
    ...group,
    start: groups.slice(0, at).reduce((sum, { span }) => sum + span, 0),
  }));
  const isWords = (column: number): boolean => roles[column] === 'text' || roles[column] === 'detail';
  const places = columns.map((heading, column) => ({
    heading,
    column,
    className: classes(
      column === 0 && 'marks-first',
      isWords(column) && 'marks-words',
      roles[column] === 'amount' && 'marks-amount',
      heading === 'Place' && column > 0 && 'marks-place',
      column > 1 && runs.some(({ start }) => start === column) && 'marks-edge',
    ),
  }));
  return (
    <figure className="marks stack">
      <figcaption>{title}</figcaption>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="marks-scroll" tabIndex={0} aria-label={context ? `${context}: ${title}` : title}>
        <table>
          <thead>
            {runs.length > 0 && (
              <tr>
                {runs.map(({ label, span, start }) =>
                  label ? (
                    <th key={start} scope="colgroup" colSpan={span} className={places[start]?.className}>
                      {label}
                    </th>
                  ) : (
                    <td
                      key={start}
                      colSpan={span}
                      className={classes(start === 0 && span === 1 && 'marks-first', start > 1 && 'marks-edge')}
                    />
                  ),
                )}
              </tr>
            )}
            <tr>
              {places.map(({ heading, column, className }) => (
                <th key={column} scope="col" className={className}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a row is known only by its position
              <tr key={row} className={classes(picked !== undefined && cells[0] === picked && 'marks-picked')}>
                {places.map(({ column, className }) => {
                  const Cell = column === 0 ? 'th' : 'td';
                  // One word stays whole, or a date would break at its hyphens.
                  const wraps = isWords(column) && !!cells[column]?.includes(' ');
                  const isStrong = strong.some((cell) => cell.row === row && cell.column === column);
                  return (
                    <Cell
                      key={column}
                      scope={column === 0 ? 'row' : undefined}
                      className={classes(className, wraps && 'marks-wraps')}
                    >
                      {isStrong ? <strong>{cells[column]}</strong> : cells[column]}
                    </Cell>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {note && <p className="marks-note">{note}</p>}
    </figure>
  );
}

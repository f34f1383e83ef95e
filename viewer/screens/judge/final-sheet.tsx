import type { CSSProperties, ReactNode } from 'react';
import { ordinal } from '../../../core/text.ts';
import { classes } from '../../design/classes.ts';
import { Icon } from '../../design/icon.tsx';
import { numbersOf } from './button-layout.ts';
import type { SheetProps } from './recall-sheet.tsx';

/** A short phone has no room for this many in one column. */
const LONG_FINAL = 6;

/** The couples' buttons stay in number order. Beside them is the order so far, which can be rearranged. */
export function FinalSheet({
  layout,
  couples,
  draft,
  onTap,
  onSwap,
}: SheetProps & { readonly onSwap: (one: number, other: number) => void }): ReactNode {
  const seats = [...numbersOf(layout.heats), ...layout.late.map(({ number }) => number)];
  const places = couples.map((_, at) => ({ at, number: draft.marks[at] ?? undefined }));
  const next = places.find(({ number }) => number === undefined);
  // By those who were there at first, so that a late couple resizes no button.
  const rows = numbersOf(layout.heats).length;
  return (
    <div
      className={classes('judge-sheet final', rows >= LONG_FINAL && 'final-long')}
      style={{ '--rows': rows } as CSSProperties}
    >
      <div className="final-column">
        {seats.map((number) => {
          const place = draft.marks.indexOf(number) + 1;
          const isOut = !couples.includes(number);
          return (
            <button
              key={number}
              type="button"
              className="couple"
              aria-pressed={place > 0}
              disabled={isOut}
              onClick={() => onTap(number)}
            >
              {number} {isOut && <small>out</small>}
              {place > 0 && <span className="couple-place">{ordinal(place)}</span>}
            </button>
          );
        })}
      </div>
      <ol className="final-column final-order" aria-label="Your order">
        {places.map((place) => {
          const { at, number } = place;
          return (
            <li key={at} className={classes('final-place', place === next && 'final-next')}>
              <span>{ordinal(at + 1)}</span> <b>{number}</b>
              {number !== undefined && (
                <>
                  <button
                    type="button"
                    className="final-up"
                    aria-label={`Move ${number} up`}
                    disabled={at === 0}
                    onClick={() => onSwap(at, at - 1)}
                  >
                    <Icon name="down" />
                  </button>
                  <button
                    type="button"
                    aria-label={`Move ${number} down`}
                    disabled={at === places.length - 1}
                    onClick={() => onSwap(at, at + 1)}
                  >
                    <Icon name="down" />
                  </button>
                </>
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

import { type ReactNode, useEffect, useRef } from 'react';
import { ordinal } from '../../../core/text.ts';
import { turnInWords } from '../../../core/views.ts';
import { classes } from '../../design/classes.ts';
import { Icon } from '../../design/icon.tsx';
import { numbersOf } from './button-layout.ts';
import { cardOf } from './draft.ts';
import type { SheetProps } from './recall-sheet.tsx';
import './ranking.css';

interface Props extends SheetProps {
  /** The entry that is waiting for its place. A tap on an entry picks it, or lets it go. */
  readonly picked?: number;
  readonly onPlace: (at: number) => void;
}

/** For a final that goes on one at a time: the drawn order, beside the ranking so far, into which each is slotted. */
export function RankingSheet({ layout, couples, titles, draft, picked, onTap, onPlace }: Props): ReactNode {
  const seats = [...numbersOf(layout.heats), ...layout.late.map(({ number }) => number)];
  const ranked = cardOf(draft, true);
  const isNew = picked !== undefined && !ranked.includes(picked);
  const drawn = useRef<HTMLOListElement>(null);
  // After a reload, a long list opens at the next to be placed.
  useEffect(() => void drawn.current?.querySelector('.ranking-due')?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <div className="judge-sheet ranking">
      <h2 className="eyebrow">Drawn order</h2>
      <h2 className="eyebrow">Your ranking</h2>
      <ol ref={drawn} aria-label="Drawn order">
        {seats.map((number) => {
          const [turn, isRanked] = [couples.indexOf(number) + 1, ranked.includes(number)];
          return (
            <li key={number}>
              <button
                type="button"
                className={classes(turn > 0 && !isRanked && 'ranking-due')}
                aria-pressed={number === picked}
                disabled={turn === 0}
                onClick={() => onTap(number)}
              >
                <b>{number}</b> <small>{turn > 0 ? turnInWords(turn) : 'out'}</small>{' '}
                {isRanked && <Icon name="check" />}
                <span>{titles.get(number)}</span>
              </button>
            </li>
          );
        })}
      </ol>
      <ol aria-label="Your ranking" className={classes(picked !== undefined && 'ranking-open')}>
        {ranked.map((number, at) => (
          <li key={number}>
            <button
              type="button"
              aria-pressed={number === picked}
              aria-label={picked === undefined ? undefined : `Place ${picked} ${ordinal(at + 1)}`}
              onClick={() => (picked === undefined ? onTap(number) : onPlace(at))}
            >
              <i>{ordinal(at + 1)}</i> <b>{number}</b> <span>{titles.get(number)}</span>
            </button>
          </li>
        ))}
        {isNew && (
          <li>
            <button
              type="button"
              aria-label={`Place ${picked} ${ordinal(ranked.length + 1)}`}
              onClick={() => onPlace(ranked.length)}
            >
              <i>{ordinal(ranked.length + 1)}</i>{' '}
              <span>{ranked.length > 0 ? 'Below them all' : 'Tap to place it'}</span>
            </button>
          </li>
        )}
      </ol>
    </div>
  );
}

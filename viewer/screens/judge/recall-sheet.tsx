import { type ReactNode, useEffect, useRef, useState } from 'react';
import { classes } from '../../design/classes.ts';
import { Icon } from '../../design/icon.tsx';
import { type ButtonLayout, numbersOf } from './button-layout.ts';
import type { Draft } from './draft.ts';

/** So few couples fit a phone three abreast, on larger buttons. */
const FEW = 15;

export interface SheetProps {
  readonly layout: ButtonLayout;
  /** The couples on the floor now. */
  readonly couples: readonly number[];
  readonly titles: ReadonlyMap<number, string | undefined>;
  readonly draft: Draft;
  readonly onTap: (number: number) => void;
}

function Couple({
  number,
  heat,
  couples,
  titles,
  draft,
  onTap,
}: SheetProps & { number: number; heat?: number }): ReactNode {
  const [isOut, isRecalled, isMaybe] = [
    !couples.includes(number),
    draft.marks.includes(number),
    draft.maybes.includes(number),
  ];
  const note = isOut ? 'out' : isMaybe ? 'maybe' : heat && `heat ${heat}`;
  return (
    <button
      type="button"
      className={classes('couple', isMaybe && 'couple-maybe')}
      aria-pressed={isRecalled}
      disabled={isOut}
      onClick={() => onTap(number)}
    >
      {number} {titles.get(number) && <span className="couple-title">{titles.get(number)}</span>}{' '}
      {note && <small>{note}</small>}
      {isRecalled && <Icon name="check" />}
    </button>
  );
}

/** Every heat on one page, which keeps its place when the dance changes and goes to the top when a card is sent. */
export function RecallSheet({ cardsSent, ...sheet }: SheetProps & { readonly cardsSent: number }): ReactNode {
  const { heats, late } = sheet.layout;
  const page = useRef<HTMLDivElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the next dance starts with the first heat
  useEffect(() => void page.current?.scrollTo(0, 0), [cardsSent]);
  const jumpTo = (at: number): void => page.current?.scrollTo(0, (page.current.children[at] as HTMLElement).offsetTop);
  const recalledIn = (heat: number, numbers: readonly number[]): number =>
    [...numbers, ...late.flatMap((seat) => (seat.heat === heat ? [seat.number] : []))].filter((number) =>
      sheet.draft.marks.includes(number),
    ).length;
  const [inView, setInView] = useState(0);
  const follow = ({ children, scrollTop, clientHeight }: HTMLElement): void =>
    setInView([...children].findLastIndex((heat) => (heat as HTMLElement).offsetTop <= scrollTop + clientHeight / 4));
  const hasHeats = heats.length > 1;
  return (
    <>
      {hasHeats && (
        <nav className="judge-heats" aria-label="Heats">
          {heats.map(({ heat, numbers }, at) => (
            <button key={heat} type="button" aria-current={at === inView} onClick={() => jumpTo(at)}>
              Heat {heat} <b>{recalledIn(heat, numbers)}</b>
              <span className="visually-hidden"> recalled</span>
            </button>
          ))}
        </nav>
      )}
      <div
        ref={page}
        onScroll={({ currentTarget }) => follow(currentTarget)}
        className={classes(
          'judge-sheet',
          hasHeats && 'judge-sheet-heats',
          heats[0]?.titles ? 'judge-sheet-titled' : numbersOf(heats).length <= FEW && 'judge-sheet-few',
        )}
      >
        {heats.map(({ heat, numbers }) => (
          <section key={heat}>
            {hasHeats && <h2 className="eyebrow">Heat {heat}</h2>}
            <div className="couples">
              {numbers.map((number) => (
                <Couple key={number} number={number} {...sheet} />
              ))}
            </div>
          </section>
        ))}
        {late.length > 0 && (
          <section>
            <h2 className="eyebrow">Added late</h2>
            <div className="couples">
              {late.map(({ number, heat }) => (
                <Couple key={number} number={number} heat={hasHeats ? heat : undefined} {...sheet} />
              ))}
            </div>
          </section>
        )}
      </div>
    </>
  );
}

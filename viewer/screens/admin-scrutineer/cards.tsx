import { type ReactNode, useState } from 'react';
import { figuresIn, taskOf } from '../../../core/actions.ts';
import {
  awaitedCards,
  type CardState,
  cardOf,
  cardStates,
  type EventRound,
  isFinal,
  numbersIn,
  roundDances,
} from '../../../core/model.ts';
import { ordinal } from '../../../core/text.ts';
import { ActionForm } from '../../admin/action-form.tsx';
import { useCompetition } from '../../admin/model.ts';
import { TaskButton } from '../../admin/task-buttons.tsx';
import { Button } from '../../design/button.tsx';
import { classes } from '../../design/classes.ts';
import { CardGrid } from '../chairman/card-grid.tsx';

type Cell = Pick<CardState, 'judge' | 'dance'>;

const isSame = (a: Cell, b?: Cell): boolean => a.judge === b?.judge && a.dance === b.dance;

/** The round's numbers, lit as they are typed, so that a typo shows before the card is sent. */
function Echo({ event, round, text }: EventRound & { readonly text: string }): ReactNode {
  const typed = figuresIn(text);
  const numbers = numbersIn(event, round).map(String);
  const final = isFinal(event, round);
  const finished = /\d$/.test(text) ? typed.slice(0, -1) : typed;
  const strangers = finished.filter((number) => !numbers.includes(number));
  return (
    <div className="stack scrutiny-echo">
      <p className="muted">
        {numbers.filter((number) => typed.includes(number)).length} of {final ? numbers.length : round.recallSize}
        {strangers.length > 0 && <b> · not in this round: {strangers.join(', ')}</b>}
      </p>
      <p className="cluster">
        {numbers.map((number) => (
          <span key={number} className={classes('number', typed.includes(number) && 'scrutiny-typed')}>
            {number}
            {final && typed.includes(number) && <small> {ordinal(typed.indexOf(number) + 1)}</small>}
          </span>
        ))}
      </p>
    </div>
  );
}

interface PaperProps extends EventRound {
  readonly cell: Cell;
  readonly onDone: () => void;
  readonly onCancel: () => void;
}

function PaperCard({ event, round, cell: { judge, dance }, onDone, onCancel }: PaperProps): ReactNode {
  const name = `Judge ${useCompetition().officials[judge]?.letter ?? ''}’s ${dance} card`;
  const card = cardOf(event, round, judge, dance);
  const [final, isPosted] = [isFinal(event, round), round.stage === 'posted'];
  const which = { event: event.key, round: round.uid, judge, dance };
  const task = taskOf(isPosted ? 'marks.amend' : 'marks.enter', {
    name: isPosted ? 'Amend the card' : 'Enter the card',
    title: name,
    note: isPosted ? 'This round is posted. Amending a card scores it again, and may change the result.' : undefined,
    fixed: isPosted ? which : { ...which, keepRival: true },
    fields: ['numbers', ...(isPosted ? ['reason'] : []), ...(final ? [] : ['acceptCount'])],
    looks: {
      numbers: {
        label: final ? 'Numbers, first place first' : 'Numbers recalled',
        hint: 'Spaces between them. Enter sends the card.',
      },
      acceptCount: { hint: undefined },
    },
    initial: { numbers: card?.numbers },
    danger: isPosted,
  });
  const remove = taskOf('marks.remove', { name: 'Remove', title: `Remove ${name}`, fixed: which, danger: true });
  return (
    <div className="scrutiny-paper stack">
      <header className="admin-panel-head">
        <h3>{name}</h3>
        <div className="cluster">
          {card && !isPosted && <TaskButton kind="quiet" task={remove} />}
          <Button kind="quiet" onClick={onCancel}>
            Close
          </Button>
        </div>
      </header>
      <ActionForm
        task={task}
        focused
        onDone={onDone}
        preview={({ numbers = card?.numbers.join(' ') ?? '' }) => (
          <Echo event={event} round={round} text={String(numbers)} />
        )}
      />
    </div>
  );
}

/** Judges by dances. Choosing a cell keys in its paper card, and each card entered leads to the next one awaited. */
export function Cards({ event, round }: EventRound): ReactNode {
  const { officials } = useCompetition();
  const [open, setOpen] = useState<Cell>();
  const cards = cardStates(event, round);
  const owed = awaitedCards(event, round).map(({ judgeKey, dance }) => ({ judge: judgeKey, dance }));
  const awaited = cards.filter((card) => owed.some((other) => isSame(card, other)));
  const at = cards.findIndex((card) => isSame(card, open));
  const next = [...cards.slice(at + 1), ...cards.slice(0, Math.max(0, at))].find((card) => awaited.includes(card));
  const judged = {
    eventKey: event.key,
    uid: round.uid,
    final: isFinal(event, round),
    panel: round.panel,
    dances: roundDances(event, round),
    cards,
  };
  const cell = ({ judge, dance, state }: Cell & Pick<CardState, 'state'>, mark: ReactNode): ReactNode => (
    <button
      type="button"
      className="scrutiny-cell"
      aria-label={`Judge ${officials[judge]?.letter} ${dance}: ${state}`}
      aria-pressed={isSame({ judge, dance }, open)}
      onClick={() => setOpen({ judge, dance })}
    >
      {mark}
    </button>
  );
  return (
    <CardGrid round={judged} cell={cell}>
      {open && at >= 0 ? (
        <PaperCard
          key={`${open.judge}/${open.dance}`}
          {...{ event, round, cell: open }}
          onDone={() => setOpen(next)}
          onCancel={() => setOpen(undefined)}
        />
      ) : (
        <p className="cluster muted">
          {awaited[0] && <Button onClick={() => setOpen(awaited[0])}>Key in paper cards</Button>}
          {awaited.length > 0
            ? `${awaited.length} of ${cards.length} to come.`
            : 'Choose a cell to see or correct its card.'}
        </p>
      )}
    </CardGrid>
  );
}

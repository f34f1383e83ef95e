import { type ReactNode, useState } from 'react';
import { targetOf } from '../../../core/actions.ts';
import {
  countEntries,
  couplesIn,
  type EventRound,
  entryNoun,
  hasStarted,
  isFinal,
  isOneAtATime,
  lineUpOf,
  numbersIn,
  roundDances,
} from '../../../core/model.ts';
import {
  beingJudged,
  callbacksOf,
  chairmanRound,
  describeDeadHeat,
  openDeadHeats,
  roundStatus,
  roundTables,
} from '../../../core/views.ts';
import { useCompetition } from '../../admin/model.ts';
import { Notice, RefusalNotice } from '../../admin/outcome.tsx';
import { Places } from '../../admin/places.tsx';
import { TaskButton, TaskMenu, useMenu } from '../../admin/task-buttons.tsx';
import { bringIntoView } from '../../design/bring-into-view.ts';
import { Button } from '../../design/button.tsx';
import { Card } from '../../design/card.tsx';
import { NumberChip } from '../../design/number-chip.tsx';
import { DataTable } from '../../design/table.tsx';
import { StatusBadge } from '../../staff/status-badge.tsx';
import { RecallTieChoice } from '../chairman/tie.tsx';
import { Cards } from './cards.tsx';

function Numbers({ title, couples }: { title: string; couples: readonly { number: number }[] }): ReactNode {
  return (
    <div className="stack scrutiny-echo">
      <h3 className="eyebrow">{title}</h3>
      <p className="cluster">
        {couples.map(({ number }, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: couples with no number yet all show the same one
          <NumberChip key={at} number={number} />
        ))}
      </p>
    </div>
  );
}

/** One round from its start to its release. */
export function RoundCard({ event, round, children }: EventRound & { readonly children?: ReactNode }): ReactNode {
  const competition = useCompetition();
  const target = targetOf(competition, event, round);
  const { title } = target;
  const progress = useMenu('progress', () => target, round.uid);
  const [status, final] = [roundStatus(event, round), isFinal(event, round)];

  const chaired = chairmanRound({ ...competition, event });
  const current = chaired?.uid === round.uid ? chaired : undefined;
  const danceOff = status.danceOff && beingJudged(event, round);
  const isPosted = round.stage === 'posted';
  const [isAmending, setAmending] = useState(false);
  // Until then the round's cards are on show, and are keyed again.
  const amend = isPosted || danceOff ? { name: 'Amend a card', onChoose: () => setAmending(true) } : undefined;
  const couples = numbersIn(event, round).length;
  const facts = [
    couples > 0 && countEntries(event, couples),
    !final && `recall ${round.recallSize}`,
    roundDances(event, round).join(', '),
  ];
  return (
    <div className="stack scrutiny">
      <Card aria-label={title}>
        <header className="staff-card-head">
          <div>
            <h2>{title}</h2>
            <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
          </div>
          <StatusBadge {...status} />
        </header>
        {status.code === 'waiting' && <p className="muted">It has no {entryNoun(event)}s yet.</p>}
        {status.code === 'notStarted' &&
          lineUpOf(event, round).map(({ heat, couples }) => (
            <Numbers key={heat} title={isOneAtATime(event) ? 'Drawn order' : `Heat ${heat}`} couples={couples} />
          ))}
        {isPosted && !final && <Numbers title="Called back" couples={callbacksOf(competition, event, round)} />}
        {isPosted && final && !danceOff && <Places event={event} />}
        {!isPosted && hasStarted(round) && !danceOff && <Cards event={event} round={round} />}
        {danceOff && <Numbers title="Dancing off" couples={couplesIn(danceOff.event, danceOff.round)} />}
        {danceOff && <Cards key={danceOff.round.uid} {...danceOff} />}
        {current && <RecallTieChoice round={current} />}
        {openDeadHeats(event, round).map((heat) => (
          <Notice key={heat.place} tone="warn" messages={[describeDeadHeat(heat)]} steps={[]} />
        ))}
        {progress.blocked.map(({ task, refusal }) => (
          <RefusalNotice key={task.name} refusal={refusal} />
        ))}
        <div className="cluster">
          {progress.tasks.map((task) => (
            <TaskButton key={task.name} kind={task.fields ? undefined : 'primary'} task={task} />
          ))}
          {children}
          <TaskMenu
            name="Scratch, add or correct…"
            title={title}
            kind="incident"
            subject={() => target}
            screenItem={amend}
          />
        </div>
      </Card>
      {amend && isAmending && (
        <section ref={bringIntoView} className="card stack" aria-label={amend.name}>
          <header className="admin-panel-head">
            <h3>{amend.name}</h3>
            <Button kind="quiet" onClick={() => setAmending(false)}>
              Done
            </Button>
          </header>
          <Cards event={event} round={round} />
        </section>
      )}
      {roundTables(competition, event, round).map((table) => (
        <DataTable key={table.title} table={table} />
      ))}
    </div>
  );
}

import type { ReactNode } from 'react';
import { countEntries } from '../../../core/model.ts';
import { count, listed } from '../../../core/text.ts';
import { type ChairmanRound, PHASE_LABELS, type Phase, waitInWords } from '../../../core/views.ts';
import type { Stored } from '../../data/stored.ts';
import { Badge } from '../../design/badge.tsx';
import { Card } from '../../design/card.tsx';
import type { NextSlot } from '../../spectators/floor.ts';
import { dotted, namedDances, titleOf } from '../../spectators/words.ts';
import { StatusBadge } from '../../staff/status-badge.tsx';
import { TapButton } from '../../staff/taps.tsx';
import { CardGrid, type Judged } from './card-grid.tsx';
import { DrawButton } from './draw-button.tsx';
import { panelOf, useJudges, useTimeAway } from './judges.ts';
import { PanelButton } from './panel-button.tsx';
import { DeadHeats, RecallTieChoice } from './tie.tsx';
import { Unseen } from './unseen.tsx';

interface Props {
  readonly round: Stored<ChairmanRound>;
}

function taskOf(round: Props['round']): string {
  const { couples, heats, final, recallSize, order } = round;
  return dotted(
    countEntries(round, couples),
    heats > 1 && count(heats, 'heat'),
    final ? 'to place' : `recall ${recallSize}`,
    order && `in the order ${order.numbers?.join(', ')}`,
  );
}

export function RunningRound({ round, phase }: Props & { readonly phase?: Phase }): ReactNode {
  const { danceOff, eventKey, uid, status } = round;
  const judged: Judged = danceOff ? { ...danceOff, eventKey, final: true } : round;
  const { cards = [] } = judged;
  const { cardsIn } = danceOff ?? round;
  const isTied = status === 'tie';
  const progress = dotted(phase && PHASE_LABELS[phase], `${cardsIn} of ${count(cards.length, 'card')} in`);
  return (
    <Card aria-label={titleOf(round)}>
      <header className="staff-card-head">
        <div>
          <h3>{titleOf(round)}</h3>
          <p className="muted">{danceOff ? `Dance-off between ${listed(danceOff.numbers ?? [])}` : taskOf(round)}</p>
          <p className="muted">{progress}</p>
        </div>
        <StatusBadge code={status} />
      </header>
      {isTied && <RecallTieChoice round={round} />}
      <DeadHeats round={round} />
      <Unseen round={round} />
      <CardGrid round={judged} />
      <div className="staff-buttons">
        {!isTied && (
          <TapButton
            kind="primary"
            large
            disabled={status !== 'readyToPost'}
            does={{ action: 'results.post', input: { event: eventKey, round: uid }, label: `Post ${titleOf(round)}` }}
          >
            {round.final ? `Post the final${round.deadHeats ? ' as tied' : ''}` : 'Post the callbacks'}
          </TapButton>
        )}
        {danceOff ? (
          <TapButton
            disabled={cardsIn > 0}
            does={{ action: 'danceOff.cancel', input: { event: eventKey }, label: 'Cancel the dance-off' }}
          >
            Cancel dance-off
          </TapButton>
        ) : (
          <PanelButton round={round} />
        )}
      </div>
    </Card>
  );
}

interface ReadyProps extends Props {
  readonly isNext: boolean;
  /** Its slot, if that is one of the next few. */
  readonly slot?: NextSlot;
}

export function ReadyRound({ round, isNext, slot }: ReadyProps): ReactNode {
  const partners = slot?.rounds.filter(({ uid }) => uid !== round.uid) ?? [];
  const panel = panelOf(useJudges(), round.panel);
  const timeAway = useTimeAway();
  const absent = isNext ? panel.filter(({ key }) => timeAway(key).isAway).map(({ letter }) => letter) : [];
  const title = titleOf(round);
  return (
    <Card className="chair-ready" aria-label={title}>
      {slot && <p className="eyebrow">{waitInWords(slot.wait)}</p>}
      <h3>{title}</h3>
      {partners.length > 0 && <p>Starts together with {listed(partners.map(titleOf))}</p>}
      <p className="muted">
        {taskOf(round)}
        <br />
        {dotted(namedDances(round).join(', '), `Panel ${panel.map(({ letter }) => letter).join(' ') || 'of nobody'}`)}
      </p>
      <p>
        <Badge tone={round.notCheckedIn > 0 ? 'warn' : 'good'}>
          {round.notCheckedIn > 0 ? `${round.notCheckedIn} not checked in` : 'All checked in'}
        </Badge>{' '}
        {absent.length > 0 && <Badge tone="bad">Away: {absent.join(', ')}</Badge>}
      </p>
      <div className="staff-buttons">
        <TapButton
          kind={isNext ? 'primary' : undefined}
          aria-label={`Start ${title}`}
          does={{ action: 'rounds.start', input: { event: round.eventKey, round: round.uid }, label: `Start ${title}` }}
        >
          Start
        </TapButton>
        <PanelButton round={round} />
        {round.order && <DrawButton round={round} />}
      </div>
    </Card>
  );
}

import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { labelOf } from '../../../core/text.ts';
import type { ScheduleFeed } from '../../../core/views.ts';
import { isInRounds } from '../../../core/views.ts';
import { competitorAddress, roundAddress } from '../../addresses.ts';
import { type Feed, useFeed } from '../../data/feeds.ts';
import { breakable } from '../../design/breakable.ts';
import { NumberChip } from '../../design/number-chip.tsx';
import { Loading } from '../../design/states.tsx';
import type { Live } from '../../spectators/floor.ts';
import { PinButton } from '../../spectators/pin-button.tsx';
import { heatInWords, type Progress, partInWords, type Turn, turnsOf, whenInWords } from '../../spectators/progress.ts';
import { DancerAnswers } from './answers.tsx';
import type { Followed } from './followed.ts';
import { SchoolOutlook } from './school.tsx';

interface Outlook {
  /** Those on the floor or still to come. */
  readonly turns: readonly Turn[];
  readonly entries: readonly Progress[];
  readonly withTimes: boolean;
  /** The id of the dancer who is pinned. */
  readonly dancer?: string;
}

const isAhead = ({ phase }: Pick<Turn, 'phase'>): boolean => phase !== 'scoring';

function DancerOutlook({ turns: [turn], entries, withTimes, dancer }: Outlook): ReactNode {
  return (
    <>
      {turn && (
        <Link className="line" href={roundAddress({ ...turn.entry, ...turn.next })}>
          <span className="line-text">
            <span className="pinned-when">{whenInWords(turn, withTimes)}</span>
            <span className="line-title">{breakable(turn.entry.eventName)}</span>
            <span className="line-detail">{heatInWords(turn)}</span>
            {dancer && <span className="line-detail">{partInWords(turn.entry, dancer)}</span>}
          </span>
          <NumberChip number={turn.entry.number} />
        </Link>
      )}
      <DancerAnswers entries={entries} />
    </>
  );
}

/** A pinned dancer's, team's or school's next heat, callbacks and places. */
export function Pinned({
  pin,
  entrants,
  events,
  entries,
  live,
  schedule,
}: Followed & { live: Live; schedule: Feed<ScheduleFeed> }): ReactNode {
  const person = useFeed(pin.kind === 'dancer' ? `public/competitors/${pin.id}` : undefined);
  const known = pin.kind === 'school' ? pin.id : pin.kind === 'team' ? entries?.[0]?.team : person.value?.name;
  const isRead = pin.kind === 'team' ? entries : person.state === 'ready';
  const name = known ?? (isRead ? 'No longer listed' : labelOf(pin.kind));
  const own = entries && turnsOf(entries, live, schedule.value);
  const all = own ?? turnsOf(entrants ?? [], live, schedule.value);
  const turns = all.filter(isAhead);
  const started = events ? events.length > 0 : entries?.some(isInRounds);
  return (
    <section className="card pinned" aria-label={name} aria-live="polite">
      <header>
        <h2>{person.value ? <Link href={competitorAddress(pin.id)}>{name}</Link> : name}</h2>
        <PinButton pin={pin} name={name} />
      </header>
      {!entrants || schedule.state === 'loading' ? (
        <Loading />
      ) : (
        <>
          {turns.length === 0 && (
            <p className="line muted">
              {all.length > 0 ? 'Danced, and being scored.' : started ? 'No more heats to dance.' : 'No heats yet.'}
            </p>
          )}
          {events ? (
            <SchoolOutlook school={pin.id} events={events} live={live} schedule={schedule.value} turns={turns} />
          ) : (
            <DancerOutlook
              turns={own?.filter(isAhead) ?? []}
              entries={entries ?? []}
              withTimes={!live.settings.hideLiveSchedule}
              dancer={pin.kind === 'dancer' ? pin.id : undefined}
            />
          )}
        </>
      )}
    </section>
  );
}

import { type Competition, eventsOf } from '../../model/competition.ts';
import { type Entry, hasMember, isComplete, partnerOf } from '../../model/entry.ts';
import { type Event, isScratched } from '../../model/event.ts';
import { isDecided } from '../../model/round.ts';
import { roundState } from '../../model/round-state.ts';
import { isRuledOut, wentOut } from '../../model/rulings.ts';
import { leftEntryIn } from './dancer-changes.ts';

/** An entry that a dancer has yet to dance in, or would have once their withdrawn partner is back. */
export interface Place {
  readonly event: Event;
  readonly entry: Entry;
  /** The couple that their withdrawn partner will come back to. It is `entry` itself, unless they wait as a TBA. */
  readonly couple?: Entry;
}

/** A final that has all its cards was danced, posted or not. */
function isDanced(event: Event): boolean {
  const [final] = event.rounds;
  return isDecided(event) || (final !== undefined && roundState(event, final) === 'Marked');
}

function placeIn(competition: Competition, event: Event, personId: string): Place | undefined {
  const own = Object.values(event.entries).filter((entry) => hasMember(entry, personId));
  if (own.length === 0 || isDanced(event)) return undefined;
  const entry = own.find(({ withdrawnTime }) => withdrawnTime === undefined);
  const partnerLeft = (one: Entry) => leftEntryIn(competition, event, partnerOf(one, personId));
  const couple = own.find((one) => partnerLeft(one)?.entryId === one.id);
  if (entry && !isRuledOut(event, entry.id) && !wentOut(event, entry.id))
    return { event, entry, couple: isComplete(entry) ? undefined : couple };
  if (!couple || leftEntryIn(competition, event, personId)) return undefined;
  const leftWithPartner = entry ? entry === couple && isScratched(event, entry.id) : partnerLeft(couple)?.withPartner;
  return leftWithPartner ? { event, entry: couple, couple } : undefined;
}

export function placesAhead(competition: Competition, personId: string): Place[] {
  return eventsOf(competition).flatMap((event) => placeIn(competition, event, personId) ?? []);
}

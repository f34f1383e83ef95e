import type { Competition } from '../../model/competition.ts';
import type { Event } from '../../model/event.ts';
import type { LeftEntry } from '../../model/registration.ts';
import { withNews } from '../../registration/dancer-records.ts';
import { groupBy } from '../../text/records.ts';
import { listed } from '../../text/words.ts';

// What the actions that change many of one dancer's entries have in common.

/** What a dancer who is withdrawn from everything will come back to in an event. */
export function leftEntryIn({ registrations }: Competition, event: Event, personId = ''): LeftEntry | undefined {
  return registrations[personId]?.withdrawnFrom?.find(({ eventKey }) => eventKey === event.key);
}

/** Word for one dancer about one event. */
export interface Notice {
  readonly personId: string;
  readonly event: string;
  /** The sentence, on either side of the events' names. */
  readonly says: readonly [before: string, after: string];
}

/** Tells each dancer a thing once, with every event that it holds for. */
export function withNotices(competition: Competition, notices: readonly Notice[], now: number): Competition {
  let told = competition;
  for (const alike of groupBy(notices, ({ personId, says }) => JSON.stringify([personId, says])).values()) {
    const [first] = alike;
    if (first) told = withNews(told, first.personId, now, first.says.join(listed(alike.map(({ event }) => event))));
  }
  return told;
}

import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import { openDanceOff } from '../../model/dance-off.ts';
import { type Event, findEvent } from '../../model/event.ts';
import { isDecided } from '../../model/round.ts';
import { standingsOf } from '../../scoring/standings.ts';
import { type Remark, step } from '../../text/next-step.ts';
import { edited } from '../../text/records.ts';
import { isRefusal, type Refusal, refuse, refuseAll } from '../../text/refusal.ts';
import { roundStatus } from '../../workflow/round-status.ts';
import { stepTowardsFinal } from '../../workflow/steps.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { undecidedNotes } from '../invigilation/decisions.ts';

const oneEvent = z.object({ event: inputs.eventRef });

/** What keeps an event's places from the public, whether by release or on the jumbotron. */
export function blockersToRelease(event: Event): Refusal | undefined {
  if (!isDecided(event)) {
    return refuse(
      'final-not-posted',
      `The final of ${event.name} is not posted, so there is nothing to release.`,
      stepTowardsFinal(event),
    );
  }
  if (openDanceOff(event))
    return refuse(
      'dance-off-open',
      `${event.name} has a dance-off open.`,
      step('Post it once its cards are in', 'results.post', { event: event.name }),
    );
  const unnamed = standingsOf(event).filter(({ entryId }) => event.entries[entryId]?.placeholder);
  if (unnamed.length > 0) {
    const problems = unnamed.map(({ number }) => ({
      code: 'placeholder-unnamed',
      message: `${number} is a placeholder.`,
      steps: [step('Name it', 'entries.edit', { event: event.name, entry: number }, 'lead', 'follow')],
    }));
    return refuseAll(`${event.name} was not released:`, problems);
  }
  return undefined;
}

/** A penalty after release would change public places. */
export function undecidedInFinal(competition: Competition, { name, rounds: [final] }: Event): Remark[] {
  const open = final ? undecidedNotes(competition, final.uid) : [];
  return open.map((said) => ({ ...said, message: `${name}: ${said.message}` }));
}

export const releaseResults = defineAction({
  name: 'results.release',
  label: 'Release the places',
  roles: ['scrutineer', 'chairman', 'mc'],
  undo: 'event',
  input: oneEvent,
  form: {
    submit: 'Make it public',
    note: 'Everyone will see its places and marks at once. This is usually done after the awards.',
  },
  offers: {
    progress: ({ event, round }) =>
      roundStatus(event, round).code === 'unreleased' && {
        name: 'Release',
        title: `Release ${event.name}`,
        fixed: { event: event.key },
      },
  },
  apply(competition, input, { now }) {
    const event = findEvent(competition.events, input.event);
    if (isRefusal(event)) return event;
    const blocked = blockersToRelease(event);
    if (blocked) return blocked;
    const already = event.releasedTime !== undefined;
    return {
      competition: already ? competition : withEvent(competition, { ...event, releasedTime: now }),
      summary: already
        ? `${event.name} was already released.`
        : `Released ${event.name}: its places and marks are public.`,
      value: { event: event.name, released: true },
      warnings: undecidedInFinal(competition, event),
    };
  },
});

export const withholdResults = defineAction({
  name: 'results.withhold',
  label: 'Withhold the places',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  undoWarning: 'The places are public again.',
  input: oneEvent,
  form: { shortName: 'Withhold', note: 'Its places and marks leave the public pages.', danger: true },
  offers: { incident: ({ event }) => event.releasedTime !== undefined && { fixed: { event: event.key } } },
  apply(competition, input) {
    const event = findEvent(competition.events, input.event);
    if (isRefusal(event)) return event;
    if (event.releasedTime === undefined)
      return refuse('not-released', `${event.name} is not released, so its places are already private.`);
    return {
      competition: withEvent(competition, edited(event, { releasedTime: null })),
      summary: `Withheld ${event.name}: its places and marks are private again.`,
      value: { event: event.name, released: false },
      warnings: ['People may already have seen them.'],
    };
  },
});

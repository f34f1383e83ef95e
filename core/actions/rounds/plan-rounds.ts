import * as z from 'zod';
import { withEvent } from '../../model/competition.ts';
import { isComplete } from '../../model/entry.ts';
import { type Event, entriesOf, findEvent, withRound } from '../../model/event.ts';
import { entryNoun } from '../../model/event-shape.ts';
import { emptied, fillRound, handOver } from '../../model/field.ts';
import { LIMITS } from '../../model/limits.ts';
import { usualRecall } from '../../model/recall-sizes.ts';
import {
  advancesTo,
  currentRound,
  hasStarted,
  isDecided,
  isFinal,
  newRound,
  roundNumberOf,
} from '../../model/round.ts';
import { withRoundsScheduled } from '../../schedule/arrange.ts';
import { remark, see, step } from '../../text/next-step.ts';
import { edited } from '../../text/records.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { count } from '../../text/words.ts';
import { roundSummaries } from '../../views/lists.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import type { Offer } from '../menus/offer.ts';
import type { RoundTarget } from '../targets.ts';
import { inputFor, targetOf, targetRound } from '../targets.ts';
import { eventStarted } from './event-started.ts';

export const addRound = defineAction({
  name: 'rounds.add',
  label: 'Add a round',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  insteadOfUndo: (event) => step('Skip the round instead', 'rounds.skip', { event }),
  input: z.object({
    event: inputs.eventRef,
    /** The `roundNumber` that it takes. By default it is danced next. */
    at: inputs.wholeNumber(0, LIMITS.roundsPerEvent).optional(),
    recall: inputs.recallSize.optional(),
  }),
  form: { submit: 'Add', fields: ['recall'], looks: { recall: { hint: 'Leave it blank for the usual size.' } } },
  offers: {
    incident: ({ event }) =>
      !isDecided(event) && {
        name: 'Add an extra round',
        shortName: 'Extra round',
        note: 'It is danced next, before the event’s other rounds.',
        fixed: { event: event.key },
      },
    plan: ({ event, round, title }) =>
      round.stage === 'waiting' && {
        name: 'Add a round before this one',
        title: `Add a round before ${title}`,
        fixed: { event: event.key, at: roundNumberOf(event, round) + 1 },
      },
    day: () => ({ name: 'Add a round to an event', fields: ['event', 'recall'] }),
  },
  apply(competition, input, { newId }) {
    const event = findEvent(competition.events, input.event);
    if (isRefusal(event)) return event;
    const firstStarted = event.rounds.findIndex(hasStarted);
    const at = input.at ?? (firstStarted < 0 ? event.rounds.length : firstStarted);
    if (at > event.rounds.length) {
      return refuse(
        'unknown-round',
        `${event.name} has ${count(event.rounds.length, 'round')}, so the new one can be round 0 to ${event.rounds.length}.`,
      );
    }
    if (firstStarted === 0 || (firstStarted > 0 && at > firstStarted)) return eventStarted(event, 'No round was added');
    if (event.rounds.length >= LIMITS.roundsPerEvent) {
      return refuse(
        'too-many-rounds',
        `${event.name} already has ${LIMITS.roundsPerEvent} rounds, the most an event can. Delete one first.`,
      );
    }

    // A new final makes the old one a semi-final, and that is then the round with a recall size to fill.
    const { panel, panelPlanned } = event.rounds[Math.max(0, at - 1)] ?? {};
    const blank = newRound(newId(), at === 0 ? 0 : (input.recall ?? usualRecall(at)));
    const added = edited(blank, { panel, panelPlanned });
    const rounds = event.rounds
      .toSpliced(at, 0, added)
      .map((round, index) =>
        index > 0 && round.recallSize === 0 ? { ...round, recallSize: input.recall ?? usualRecall(index) } : round,
      );
    let changed: Event = { ...event, rounds };
    const holder = rounds.find(({ uid }) => uid === currentRound(event)?.uid);
    if (!holder)
      changed = fillRound(
        competition,
        changed,
        added,
        entriesOf(event)
          .filter(isComplete)
          .map(({ id }) => id),
      );
    else if (currentRound(changed) === added)
      changed = withRound(handOver(competition, changed, holder, added), emptied(holder));

    const after = withRoundsScheduled(withEvent(competition, changed));
    const value = roundSummaries(after, event.key);
    const couples = value.find(({ uid }) => uid === added.uid)?.numbers.length ?? 0;
    const idle = at > 0 && couples > 0 && added.recallSize >= couples;
    return {
      competition: after,
      summary: `Added ${targetOf(after, changed, added).title}.`,
      value,
      warnings: idle
        ? [
            remark(
              `Recalling ${added.recallSize} of ${couples} drops nobody.`,
              step('Change it', 'rounds.edit', { event: event.name }, 'recall'),
            ),
          ]
        : [],
    };
  },
});

/** Deletes the opening round and hands its couples to the next, or deletes every round. */
export const deleteRound = defineAction({
  name: 'rounds.delete',
  label: 'Delete a round',
  roles: ['scrutineer', 'chairman'],
  destructive: true,
  undo: 'event',
  insteadOfUndo: (event) => step('Add a round instead', 'rounds.add', { event }),
  input: z.object({ event: inputs.eventRef, all: z.boolean().default(false) }),
  offers: {
    plan: ({ event, round, title }, { settings }) =>
      !event.rounds.some(hasStarted) && [
        round === event.rounds.at(-1) && {
          name: 'Delete',
          title: `Delete ${title}`,
          note: isFinal(event, round)
            ? 'The event will have no rounds.'
            : `Its ${entryNoun(event)}s start in the next round instead.`,
          fixed: { event: event.key },
        },
        !settings.events.hideClearRoundsButton && {
          name: 'Clear all this event’s rounds',
          note: `${event.name} keeps its entries, and leaves the schedule.`,
          fixed: { event: event.key, all: true },
        },
      ],
  },
  apply(competition, input) {
    const target = targetRound(competition, { event: input.event, round: 0 });
    if (isRefusal(target)) return target;
    const { event } = target;
    const opening = event.rounds.at(-1) ?? target.round;
    if (event.rounds.some(hasStarted)) return eventStarted(event, 'No round was deleted');
    let changed: Event = { ...event, rounds: input.all ? [] : event.rounds.slice(0, -1) };
    const next = currentRound(changed);
    if (next && opening.stage !== 'skipped') changed = handOver(competition, changed, opening, next);
    const after = withRoundsScheduled(withEvent(competition, changed));
    return {
      competition: after,
      summary: input.all
        ? `Deleted every round of ${event.name}.`
        : `Deleted ${targetOf(competition, event, opening).title}.`,
      value: roundSummaries(after, event.key),
    };
  },
});

function skipping(target: RoundTarget): Offer | false {
  const { event, round, title } = target;
  return round.stage === 'waiting' && !isFinal(event, round) && { title: `Skip ${title}`, fixed: inputFor(target) };
}

export const skipRound = defineAction({
  name: 'rounds.skip',
  label: 'Skip the round',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: z.object({ event: inputs.eventRef, round: inputs.roundRef.optional() }),
  form: { submit: 'Skip', note: 'Everyone in it goes on to the next round.', danger: true },
  offers: { incident: skipping, plan: skipping },
  apply(competition, input) {
    const target = targetRound(competition, input);
    if (isRefusal(target)) return target;
    const { event, round, title } = target;
    const next = advancesTo(event, round);
    if (!next || isFinal(event, round))
      return refuse(
        'final-not-skippable',
        `${title} cannot be skipped: it decides the places.`,
        event.rounds.some(hasStarted)
          ? see('rounds.list', { event: event.name })
          : step('Drop the event’s rounds', 'rounds.delete', { event: event.name, all: true }),
      );
    if (round.stage === 'skipped') {
      return refuse(
        'already-skipped',
        `${title} is already skipped.`,
        step('Bring it back', 'rounds.clear', { event: event.name, round: roundNumberOf(event, round) }),
      );
    }
    if (hasStarted(round)) return eventStarted(event, `${title} was not skipped`);
    const skipped = withRound(event, { ...round, stage: 'skipped' });
    const changed = currentRound(event) === round ? handOver(competition, skipped, round, next) : skipped;
    const after = withEvent(competition, changed);
    return {
      competition: after,
      summary: `Skipped ${title}; its ${entryNoun(event)}s go to ${targetOf(after, changed, next).title}.`,
      value: roundSummaries(after, event.key),
    };
  },
});

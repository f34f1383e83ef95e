import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import { type Event, isScratched } from '../../model/event.ts';
import { entryNoun } from '../../model/event-shape.ts';
import { hasDanced, seat } from '../../model/field.ts';
import { currentRound, isDecided, roundNumberOf } from '../../model/round.ts';
import { awaitedCards } from '../../model/round-state.ts';
import { admittedAfter, isDisqualified, isRuledOut, wentOut, withScratch } from '../../model/rulings.ts';
import { type OnItsMarks, onItsMarks } from '../../scoring/on-its-marks.ts';
import { placeChanges } from '../../scoring/rescoring.ts';
import type { Remark } from '../../text/next-step.ts';
import { remark, see, step } from '../../text/next-step.ts';
import { without } from '../../text/records.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { count, listed } from '../../text/words.ts';
import { entrySummary } from '../../views/lists.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { aboutCouple } from '../menus/looks.ts';
import { announce, describeMoves } from '../place-moves.ts';
import { type EntryTarget, isDancing, targetEntry } from '../targets.ts';

const couple = z.object({ event: inputs.eventRef, entry: inputs.entryRef });

function changesPlaces(event: Event, entryId: string): Remark[] {
  if (!isDecided(event) || isDisqualified(event, entryId) || !(entryId in (event.rounds[0]?.field ?? {}))) return [];
  const seen = event.releasedTime === undefined ? '' : ' They are public, so announce the change.';
  return [remark(`The places in the final have changed.${seen}`, see('results.show', { event: event.name }))];
}

/** A couple that is counted again in an earlier round takes a place among those who went out in it. */
function placedAnew(before: Event, after: Event, entryId: string): string[] {
  const changes = entryId in (before.rounds[0]?.field ?? {}) ? [] : placeChanges(before, after);
  return [...describeMoves(changes), ...announce(after, changes)];
}

export const scratchEntry = defineAction({
  name: 'entries.scratch',
  label: 'Scratch a couple',
  roles: ['scrutineer', 'chairman', 'deckCaptain'],
  undo: 'event',
  input: couple,
  form: {
    shortName: 'Scratch',
    submit: 'Scratch',
    note: 'They stay entered and billed, and do not dance.',
    danger: true,
  },
  offers: {
    incident: (target, competition) =>
      aboutCouple(competition, target.event, isDancing(target), { name: `Scratch a ${entryNoun(target.event)}` }),
    entry: ({ event, entry, label }) =>
      !isScratched(event, entry.id) && {
        name: 'Scratch',
        title: `Scratch ${label} from ${event.name}`,
        fixed: { event: event.key, entry: entry.id },
      },
  },
  apply(competition, input, { now }) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const { event, entry, label } = target;
    if (isScratched(event, entry.id)) {
      return refuse(
        'already-scratched',
        `${label} is already scratched from ${event.name}.`,
        step(`Reinstate the ${entryNoun(event)}`, 'entries.reinstate', target.named),
      );
    }
    const changed = withScratch(event, entry.id, now);
    return {
      competition: withEvent(competition, changed),
      summary: `Scratched ${label} from ${event.name}.`,
      value: entrySummary(competition, changed, entry),
      warnings: wentOut(event, entry.id)
        ? [`The ${entryNoun(event)} was already out, so the place stands.`]
        : changesPlaces(event, entry.id),
    };
  },
});

/** The end of the sentence that gives the recalls of a couple that is back in the event. */
function goingOn(event: Event, { round, goesOn }: OnItsMarks): string {
  const since = event.rounds.slice(0, roundNumberOf(event, round)).toReversed();
  const missed = since.flatMap(({ stage, name }) => (stage === 'posted' && name ? name : []));
  const without = missed.length > 0 ? `, without dancing the ${listed(missed)}` : '';
  return goesOn
    ? `, so it goes on${without}. It is added to the callbacks: tell it and the deck captain.`
    : `, and was admitted, so it goes on${without}. It is not in the callbacks: tell it and the deck captain.`;
}

/** Returns a couple to the event once `cleared` has lost the ruling against it. */
export function returnToEvent(
  competition: Competition,
  { event, entry, label, named }: EntryTarget,
  cleared: Event,
): Result<{ event: Event; warnings: (string | Remark)[] }> {
  if (entry.placeholder && event.releasedTime !== undefined) {
    return refuse(
      'placeholder-unnamed',
      `${label} would be published with a place.`,
      step('Name it first', 'entries.edit', named, 'lead', 'follow'),
    );
  }
  if (isRuledOut(cleared, entry.id))
    return {
      event: cleared,
      warnings: [
        `The ${entryNoun(event)} is still ${isDisqualified(cleared, entry.id) ? 'disqualified' : 'scratched'}.`,
      ],
    };
  const round = currentRound(event);
  if (round && admittedAfter(event, round).includes(entry.id)) return { event: cleared, warnings: [] };
  const marks = onItsMarks(cleared, entry.id);
  const had = marks && `It had ${count(marks.recalls, 'recall')} in the ${marks.round.name}`;
  if (marks && !marks.goesOn && !admittedAfter(event, marks.round).includes(entry.id)) {
    const admit = step('To let it dance on', 'rounds.admit', named);
    const why =
      marks.recalls < marks.line
        ? `, and the callbacks had at least ${marks.line}`
        : ', like others that were not called back';
    const isRoundLeft = event.rounds[0]?.stage === 'waiting';
    return {
      event: marks.counted,
      warnings: [remark(`${had}${why}, so it is out on its marks.`, ...(isRoundLeft ? [admit] : []))],
    };
  }
  const out = wentOut(event, entry.id);
  const changed = out ? cleared : seat(competition, marks?.counted ?? cleared, [entry.id]);
  const [final] = changed.rounds;
  if (final && isDecided(changed) && !out && (!(entry.id in final.field) || awaitedCards(changed, final).length > 0)) {
    return refuse(
      'event-over',
      `The final of ${event.name} was judged without ${label}.`,
      step('Reopen the final first, to key in new cards', 'results.reopen', { event: event.name }),
    );
  }
  const missedRounds =
    !out && round && !(entry.id in round.field) && event.rounds.some(({ stage }) => stage === 'posted');
  const sentOn = Object.values(event.rulings.cuts).some(({ recalled }) => recalled.includes(entry.id));
  const warnings = [
    ...(missedRounds && (marks || !(sentOn && hasDanced(event, entry.id)))
      ? [marks ? `${had}${goingOn(event, marks)}` : `The ${entryNoun(event)} rejoins without having been recalled.`]
      : []),
    ...(round?.stage === 'started' && !out
      ? [
          remark(
            `The round has started: tell the judges about this ${entryNoun(event)}.`,
            ...(missedRounds
              ? [step('If it is too late to dance, scratch it: its recalls still count', 'entries.scratch', named)]
              : []),
          ),
        ]
      : []),
  ];
  return { event: changed, warnings };
}

export const reinstateEntry = defineAction({
  name: 'entries.reinstate',
  label: 'Reinstate a couple',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: couple,
  form: { shortName: 'Reinstate', submit: 'Reinstate' },
  offers: {
    incident: ({ event }, competition) =>
      aboutCouple(competition, event, ({ id }) => isScratched(event, id), {
        name: `Reinstate a ${entryNoun(event)}`,
        note: `A scratched ${entryNoun(event)} is back.`,
      }),
    entry: ({ event, entry }) =>
      isScratched(event, entry.id) && { name: 'Reinstate', fixed: { event: event.key, entry: entry.id } },
  },
  apply(competition, input) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const { event, entry, label } = target;
    if (!isScratched(event, entry.id)) {
      return refuse(
        'not-scratched',
        `${label} is not scratched from ${event.name}.`,
        see('entries.list', { event: event.name }),
      );
    }
    const cleared = { ...event, rulings: { ...event.rulings, scratches: without(event.rulings.scratches, entry.id) } };
    const back = returnToEvent(competition, target, cleared);
    if (isRefusal(back)) return back;
    return {
      competition: withEvent(competition, back.event),
      summary: `Reinstated ${label} in ${event.name}.`,
      value: entrySummary(competition, back.event, entry),
      warnings: [...back.warnings, ...changesPlaces(event, entry.id), ...placedAnew(event, back.event, entry.id)],
    };
  },
});

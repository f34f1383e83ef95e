import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { withEvent } from '../../model/competition.ts';
import { type DanceOff, danceOffsOf, openDanceOff, parentOf, withoutDanceOff } from '../../model/dance-off.ts';
import { findEvent } from '../../model/event.ts';
import { couplesIn } from '../../model/field.ts';
import { LIMITS } from '../../model/limits.ts';
import { hasStarted, isFinal, roundDances, roundNumberOf } from '../../model/round.ts';
import { cardStates } from '../../model/round-state.ts';
import { panelFor, withRuling } from '../../model/rulings.ts';
import { findDance } from '../../registration/find-dance.ts';
import { tieAt } from '../../scoring/recalls.ts';
import { placeChanges } from '../../scoring/rescoring.ts';
import { deadHeatsOf, tallyOf } from '../../scoring/standings.ts';
import { type Remark, remark, retry, see, step } from '../../text/next-step.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { count, listed, ordinal } from '../../text/words.ts';
import { revealedPlaces } from '../../views/feeds/jumbotron.ts';
import { openDeadHeats } from '../../workflow/dead-heats.ts';
import { roundStatus } from '../../workflow/round-status.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import type { Offer } from '../menus/offer.ts';
import { announce, describeMoves } from '../place-moves.ts';
import { absentJudges } from '../rounds/absent-judges.ts';
import { findPanel } from '../rounds/run-round.ts';
import { inputFor, type RoundTarget, targetRound } from '../targets.ts';

/** The couples across the recall line or, in a final, those in the dead heat for `place`, by default the best one. */
function tiedCouples({ event, round, title }: RoundTarget, place: number | undefined): Result<readonly number[]> {
  if (!isFinal(event, round)) {
    if (place !== undefined)
      return refuse(
        'invalid-input',
        `${title} gives no places.`,
        retry('Dance off the tie at the line', { place: null }),
      );
    return (
      tieAt(tallyOf(event, round), round.recallSize)?.numbers ??
      refuse(
        'no-tie',
        `${title} has no tie across its cut of ${round.recallSize}.`,
        step('Post the round', 'results.post', { event: event.name }),
      )
    );
  }
  const heats = deadHeatsOf(event, round);
  const heat = heats.find((one) => place === undefined || one.place === place);
  if (heat) return heat.numbers;
  return refuse(
    'no-tie',
    `${title} has no dead heat${heats.length > 0 ? ` for ${ordinal(place ?? 0)}` : ''}.`,
    ...heats.map(({ place }) => retry(`Dance off ${ordinal(place)} place`, { place })),
  );
}

function dancingOff(target: RoundTarget, name: string, numbers: readonly number[], place?: number): Offer {
  const dances = roundDances(target.event, target.round);
  return {
    name,
    ...(place && { shortName: `Dance-off for ${ordinal(place)}` }),
    note: `${listed(numbers)} dance again, and the judges place them.`,
    fixed: { ...inputFor(target), place },
    fields: ['dances'],
    looks: { dances: { hint: `By default, the ${dances[0]}.`, choices: () => dances } },
  };
}

function tieOffer(target: RoundTarget): Offer | false {
  const { tie, danceOff } = roundStatus(target.event, target.round);
  return !!tie && !danceOff && dancingOff(target, 'Hold a dance-off', tie.numbers);
}

/** One for each shared place of a final that has all its cards and is not yet public. */
function deadHeatOffers(target: RoundTarget): Offer[] {
  const { event, round } = target;
  if (roundStatus(event, round).danceOff) return [];
  return openDeadHeats(event, round).map(({ place, numbers }) =>
    dancingOff(target, `Dance off ${ordinal(place)} place`, numbers, place),
  );
}

/** A place that has been revealed stays on the screen, so the dance-off's result would appear with no announcement. */
function shownAsTied({ hall: { jumbotron } }: Competition, { event }: RoundTarget, tied: readonly number[]): Remark[] {
  if (!revealedPlaces(jumbotron, event).some(({ number }) => tied.includes(number))) return [];
  return [
    remark(
      'The jumbotron shows them as tied, and will show their new places as soon as the dance-off is posted.',
      step('Take the awards off the screen', 'jumbotron.show', { mode: 'auto' }),
    ),
  ];
}

/** While it is open, `marks.enter` takes its cards, and `results.post` posts it together with its round. */
export const startDanceOff = defineAction({
  name: 'danceOff.start',
  label: 'Start a dance-off',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: z.object({
    event: inputs.eventRef,
    round: inputs.roundRef.optional(),
    place: inputs.wholeNumber(1, LIMITS.entriesPerEvent).optional(),
    /** By default, the event's first dance. */
    dances: z.array(inputs.name).min(1).max(LIMITS.dancesPerEvent).optional(),
    panel: inputs.panel.optional(),
  }),
  form: { shortName: 'Dance-off', submit: 'Start the dance-off' },
  offers: {
    progress: deadHeatOffers,
    tie: tieOffer,
    incident: (target) => tieOffer(target) || deadHeatOffers(target),
  },
  apply(competition, input, { now, newId }) {
    const target = targetRound(competition, input, { orFinal: true });
    if (isRefusal(target)) return target;
    const { event, round, title } = target;

    if (openDanceOff(event))
      return refuse(
        'dance-off-open',
        `${event.name} has a dance-off open.`,
        step('Post it once its cards are in', 'results.post', { event: event.name }),
      );
    if (event.releasedTime !== undefined)
      return refuse(
        'already-released',
        `The places of ${event.name} are public.`,
        step('Withhold the places first', 'results.withhold', { event: event.name }),
      );
    if (round.uid in event.rulings.cuts)
      return refuse(
        'round-posted',
        `The callbacks of ${title} are posted.`,
        step('Reopen the round first', 'results.reopen', { event: event.name }),
      );
    if (!hasStarted(round) || cardStates(event, round).some(({ state }) => state !== 'in'))
      return refuse(
        'missing-card',
        `${title} does not have all its cards, so no tie is known yet.`,
        see('marks.list', { event: event.name }),
      );
    const numbers = tiedCouples(target, input.place);
    if (isRefusal(numbers)) return numbers;
    const danced = roundDances(event, round);
    const chosen = (input.dances ?? danced.slice(0, 1)).map((name) => findDance(event, name, round));
    const unknown = chosen.find(isRefusal);
    if (unknown) return unknown;
    // Those who judged the last dance are the ones still at the floor.
    const panel = input.panel ? findPanel(competition, input.panel) : panelFor(event, round, danced.at(-1) ?? '');
    if (isRefusal(panel)) return panel;

    const tied = couplesIn(event, round).filter(({ number }) => numbers.includes(number));
    const couples = Object.fromEntries(tied.map(({ entryId, number }) => [entryId, number]));
    const dances = danced.filter((dance) => chosen.includes(dance));
    const danceOff: DanceOff = { uid: newId(), round: round.uid, couples, dances, panel, time: now };
    const letters = panel.map((key) => competition.officials[key]?.letter ?? key);
    return {
      competition: withEvent(competition, withRuling(event, 'danceOffs', danceOff.uid, danceOff)),
      summary: `Started a dance-off in ${title}: ${listed(numbers)} to place in the ${listed(dances)}; panel ${letters.join(', ')}.`,
      value: {
        event: event.name,
        uid: danceOff.uid,
        roundNumber: roundNumberOf(event, round),
        numbers,
        dances,
        panel: letters,
      },
      warnings: [
        ...absentJudges(
          competition,
          target,
          panel,
          now,
          step('Cancel it, to start it with another panel', 'danceOff.cancel', { event: event.name }),
        ),
        ...shownAsTied(competition, target, numbers),
      ],
    };
  },
});

/** Removes the event's open dance-off, or else the latest of its latest round. The tie stands again. */
export const cancelDanceOff = defineAction({
  name: 'danceOff.cancel',
  label: 'Cancel the dance-off',
  roles: ['scrutineer', 'chairman'],
  destructive: true,
  undo: 'event',
  input: z.object({ event: inputs.eventRef, discardCards: z.boolean().default(false) }),
  form: { leave: 'Keep it', note: 'The tie stands again.' },
  offers: {
    incident: ({ event, round }) =>
      round === event.rounds.find(hasStarted) &&
      danceOffsOf(event, round).length > 0 && { fixed: { event: event.key } },
  },
  apply(competition, input) {
    const event = findEvent(competition.events, input.event);
    if (isRefusal(event)) return event;
    const danceOff = openDanceOff(event) ?? danceOffsOf(event, event.rounds.find(hasStarted)).at(-1);
    if (!danceOff) return refuse('no-dance-off', `The latest round of ${event.name} has no dance-off.`);
    if (danceOff.round in event.rulings.cuts)
      return refuse(
        'round-posted',
        'The callbacks that the dance-off decided are posted.',
        step('Reopen the round first', 'results.reopen', { event: event.name }),
      );
    const cards = Object.values(event.cards[danceOff.uid] ?? {}).flatMap(Object.keys).length;
    if (cards > 0 && !input.discardCards)
      return refuse(
        'round-has-cards',
        `The dance-off has ${count(cards, 'card')}, which cancelling would discard.`,
        retry('Discard the cards and go ahead', { discardCards: true }),
      );
    const changed = withoutDanceOff(event, danceOff);
    const changes = placeChanges(event, changed);
    return {
      competition: withEvent(competition, changed),
      summary: `Cancelled the dance-off in ${event.name} ${parentOf(event, danceOff).name}.`,
      value: { event: event.name, uid: danceOff.uid, placeChanges: changes },
      warnings: [...describeMoves(changes), ...announce(changed, changes)],
    };
  },
});

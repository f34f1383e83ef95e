import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import { danceOffsOf, withoutDanceOff } from '../../model/dance-off.ts';
import { type Event, findEvent, withRound } from '../../model/event.ts';
import { emptied, handOver, renumbered, seat } from '../../model/field.ts';
import { currentRound, findRound, hasStarted, type Round, roundNumberOf } from '../../model/round.ts';
import { ROUND_RULINGS, rulingsOf, withRuling } from '../../model/rulings.ts';
import { withRenewedUid } from '../../schedule/arrange.ts';
import { retry, step } from '../../text/next-step.ts';
import { edited, without } from '../../text/records.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { count } from '../../text/words.ts';
import { roundSummaries } from '../../views/lists.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import type { Offer } from '../menus/offer.ts';
import type { RoundTarget } from '../targets.ts';
import { inputFor, targetOf } from '../targets.ts';
import { unposted } from './unpost.ts';

/** A skipped round that is brought back takes its couples back, if it is now the next to be danced. */
function unskipped(competition: Competition, event: Event, round: Round): Event {
  const waiting: Round = { ...emptied(round), stage: 'waiting' };
  const changed = withRound(event, waiting);
  const holder = currentRound(event);
  if (!holder || currentRound(changed) !== waiting) return changed;
  return withRound(handOver(competition, changed, holder, waiting), emptied(holder));
}

/** The round that the event last started or passed over. One skipped ahead of time counts only if there is no other. */
function latestStep(event: Event): Round | undefined {
  const current = currentRound(event);
  const reached = event.rounds.slice(current ? roundNumberOf(event, current) : 0);
  return [...reached, ...event.rounds].find(({ stage }) => stage !== 'waiting');
}

/** Drops what was ruled in a round that is to be danced again. A couple that was waiting to join after it joins it. */
function withoutRulings(competition: Competition, event: Event, round: Round): Event {
  let changed = danceOffsOf(event, round).reduce(withoutDanceOff, event);
  for (const kind of ROUND_RULINGS)
    for (const [id] of rulingsOf(event, kind, round)) changed = withRuling(changed, kind, id);
  const previous = event.rounds.find(({ stage }) => stage === 'posted');
  for (const [id, admission] of rulingsOf(event, 'admissions', round)) {
    if (admission.entryId in round.field) continue;
    if (previous) changed = withRuling(changed, 'admissions', id, { ...admission, round: previous.uid });
    changed = seat(competition, changed, [admission.entryId]);
  }
  return changed;
}

function clearing(target: RoundTarget, { settings }: Competition): Offer | false {
  const { round, title } = target;
  const fixed = inputFor(target);
  if (round.stage === 'skipped')
    return {
      name: 'Dance it after all',
      shortName: 'Clear the round’s skip',
      title: `Bring back ${title}`,
      submit: 'Bring it back',
      fixed,
      danger: false,
    };
  const note = `It goes back to before it started${round.stage === 'posted' ? ', and what was posted is taken back' : ''}.`;
  return hasStarted(round) && !settings.events.hideClearRoundsButton && { title: `Clear ${title}`, note, fixed };
}

/** Takes a round back to before it started. Its uid is renewed, so a card still on its way to it cannot count. */
export const clearRound = defineAction({
  name: 'rounds.clear',
  label: 'Clear the round',
  roles: ['scrutineer'],
  destructive: true,
  undo: 'event',
  insteadOfUndo: (event) => step('Start the round again instead', 'rounds.start', { event }),
  input: z.object({
    event: inputs.eventRef,
    round: inputs.roundRef.optional(),
    discardCards: z.boolean().default(false),
  }),
  form: { submit: 'Clear' },
  offers: { incident: clearing, plan: clearing },
  apply(competition, input, { newId }) {
    const event = findEvent(competition.events, input.event);
    if (isRefusal(event)) return event;
    const latest = latestStep(event);
    const round = input.round === undefined && latest ? latest : findRound(event, input.round);
    if (isRefusal(round)) return round;
    const { title } = targetOf(competition, event, round);
    if (round.stage === 'waiting') {
      return refuse(
        'round-not-started',
        `${title} has not started, so there is nothing to clear.`,
        step('Delete a round', 'rounds.delete', { event: event.name }),
      );
    }
    const reopened = unposted(competition, event, round);
    if (isRefusal(reopened)) return reopened;
    const cards = Object.values(event.cards[round.uid] ?? {}).flatMap(Object.keys).length;
    if (cards > 0 && !input.discardCards) {
      return refuse(
        'round-has-cards',
        `${title} has ${count(cards, 'card')}, which clearing would discard.`,
        retry('Discard the cards and go ahead', { discardCards: true }),
      );
    }

    const index = roundNumberOf(event, round);
    const reset = round.stage === 'skipped' ? unskipped(competition, reopened, round) : reopened;
    const cleared = edited(reset.rounds[index] ?? round, {
      uid: newId(),
      stage: 'waiting',
      name: null,
      dances: null,
      cardNames: null,
      actualStartTime: null,
    });
    const changed = { ...reset, rounds: reset.rounds.with(index, cleared), cards: without(reset.cards, round.uid) };
    const schedule = withRenewedUid(competition.schedule, round.uid, cleared.uid);
    const after = {
      ...withEvent(competition, renumbered(withoutRulings(competition, changed, round), competition.people)),
      schedule,
    };
    return {
      competition: after,
      summary: `Cleared ${title}${cards > 0 ? ` and its ${count(cards, 'card')}` : ''}.`,
      value: roundSummaries(after, event.key),
    };
  },
});

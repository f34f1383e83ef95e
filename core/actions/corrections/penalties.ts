import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import type { Event } from '../../model/event.ts';
import { entryNoun } from '../../model/event-shape.ts';
import { findRound, hasStarted, isFinal, type Round, roundDances, roundNumberOf } from '../../model/round.ts';
import { rulingsOf, withRuling } from '../../model/rulings.ts';
import { findDance } from '../../registration/find-dance.ts';
import { rescoring } from '../../scoring/rescoring.ts';
import { type NextStep, type Remark, remark, retry, see, step } from '../../text/next-step.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { type Applied, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { aboutCouple } from '../menus/looks.ts';
import { announce } from '../place-moves.ts';
import { type EntryTarget, inputFor, isDancing, targetEntry, targetOf } from '../targets.ts';
import { admissionSteps, type Consequences, consequences } from './consequences.ts';

const whichPenalty = z.object({
  event: inputs.eventRef,
  entry: inputs.entryRef,
  round: inputs.roundRef.optional(),
  dance: inputs.name.optional(),
});

export interface Penalized extends Consequences {
  readonly event: string;
  readonly roundNumber: number;
  readonly dance: string;
}

function ruled(
  competition: Competition,
  before: Event,
  event: Event,
  round: Round,
  dance: string,
  summary: string,
): Applied<Penalized> {
  const outcome = consequences(event, round, rescoring(before, event, round));
  return {
    competition: withEvent(competition, event),
    summary,
    value: { event: event.name, roundNumber: roundNumberOf(event, round), dance, ...outcome },
    warnings: announce(event, outcome.placeChanges),
    steps: admissionSteps(event, outcome),
  };
}

/** The round named, or else the latest that the couple took the floor in. */
export function roundDanced({ event, entry, label }: EntryTarget, wanted: number | string | undefined): Result<Round> {
  const danced = (round: Round): boolean => hasStarted(round) && entry.id in round.field;
  const round = wanted === undefined ? event.rounds.find(danced) : findRound(event, wanted);
  if (isRefusal(round) || (round && danced(round))) return round;
  const where = round ? `that round of ${event.name}` : event.name;
  return refuse(
    'not-danced',
    `${label} has not taken the floor in ${where}.`,
    see('rounds.list', { event: event.name }),
  );
}

/** For a round that `roundDanced` chose, when the event has gone on without the couple: the number may be misread. */
export function earlierRoundWarning({ event, label }: EntryTarget, round: Round, takeBack: NextStep): Remark[] {
  const latest = event.rounds.find(hasStarted);
  if (!latest || latest === round) return [];
  return [remark(`${label} is not in the ${latest.name}, so this goes under the ${round.name}.`, takeBack)];
}

export const addPenalty = defineAction({
  name: 'penalties.add',
  label: 'Penalize a couple',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: whichPenalty.extend({ reason: inputs.name }),
  form: { shortName: 'Penalty', submit: 'Penalize' },
  offers: {
    incident(target, competition) {
      const { event, round } = target;
      const dances = roundDances(event, round);
      return (
        hasStarted(round) &&
        aboutCouple(competition, event, isDancing(target), {
          name: `Penalize a ${entryNoun(event)}`,
          note: `The penalty is ${isFinal(event, round) ? 'last place' : 'no recalls'} in one dance.`,
          fixed: inputFor(target),
          fields: ['entry', 'dance', 'reason'],
          looks: { dance: { choices: () => dances, isRequired: true } },
          initial: { dance: dances.length === 1 ? dances[0] : undefined },
        })
      );
    },
  },
  apply(competition, { reason, ...input }, { now, newId }) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const { event, entry, label } = target;
    const round = roundDanced(target, input.round);
    if (isRefusal(round)) return round;
    const dance = findDance(event, input.dance, round);
    if (isRefusal(dance)) return dance;
    const where = `${dance} of ${targetOf(competition, event, round).title}`;
    if (rulingsOf(event, 'penalties', round).some(([, old]) => old.entryId === entry.id && old.dance === dance))
      return refuse(
        'already-penalized',
        `${label} already has a penalty in the ${where}.`,
        see('penalties.list', { event: event.name }),
      );
    const changed = withRuling(event, 'penalties', newId(), {
      round: round.uid,
      entryId: entry.id,
      dance,
      reason,
      time: now,
    });
    const what = isFinal(event, round) ? 'last place' : 'no recalls';
    const done = ruled(
      competition,
      event,
      changed,
      round,
      dance,
      `Penalized ${label}: ${what} in the ${where} (${reason}).`,
    );
    if (input.round !== undefined) return done;
    const which = { ...target.named, round: roundNumberOf(event, round), dance };
    const lift = step('If the number is wrong', 'penalties.remove', which);
    return { ...done, warnings: [...earlierRoundWarning(target, round, lift), ...(done.warnings ?? [])] };
  },
});

/** The round and the dance are needed only to tell a couple's penalties apart. */
export const removePenalty = defineAction({
  name: 'penalties.remove',
  label: 'Lift a penalty',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: whichPenalty,
  form: { submit: 'Lift it' },
  offers: {
    incident: (target) =>
      rulingsOf(target.event, 'penalties', target.round).map(([, { entryId, dance, reason }]) => ({
        name: `Lift ${target.round.field[entryId]?.number}’s penalty in the ${dance}`,
        shortName: `Lift a penalty: ${target.round.field[entryId]?.number}, ${dance}`,
        note: `The reason given was: ${reason}`,
        fixed: { ...inputFor(target), entry: entryId, dance },
      })),
  },
  apply(competition, input) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const { event, entry, label } = target;
    const named = input.round === undefined ? undefined : findRound(event, input.round);
    if (isRefusal(named)) return named;
    const dance =
      input.dance === undefined ? undefined : findDance(event, input.dance, named ?? event.rounds.find(hasStarted));
    if (isRefusal(dance)) return dance;
    const [found, another] = rulingsOf(event, 'penalties', named).filter(
      ([, penalty]) => penalty.entryId === entry.id && (dance === undefined || penalty.dance === dance),
    );
    const list = see('penalties.list', { event: event.name });
    if (!found) return refuse('no-penalty', `${label} has no such penalty in ${event.name}.`, list);
    if (another)
      return refuse(
        'several-penalties',
        `${label} has several penalties.`,
        retry('Say which', {}, 'round', 'dance'),
        list,
      );
    const [id, penalty] = found;
    const round = findRound(event, penalty.round);
    if (isRefusal(round)) return round;
    const summary = `Lifted the penalty of ${label} in the ${penalty.dance} of ${targetOf(competition, event, round).title}.`;
    return ruled(competition, event, withRuling(event, 'penalties', id), round, penalty.dance, summary);
  },
});

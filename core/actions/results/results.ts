import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import { openDanceOff } from '../../model/dance-off.ts';
import { type Event, findEvent, withRound } from '../../model/event.ts';
import { countEntries, entryNoun } from '../../model/event-shape.ts';
import { couplesIn, fillRound } from '../../model/field.ts';
import { LIMITS } from '../../model/limits.ts';
import { advancesTo, isFinal, roundNumberOf } from '../../model/round.ts';
import { admittedAfter, isRuledOut, withRuling } from '../../model/rulings.ts';
import { refuseTie } from '../../scoring/recalls.ts';
import { standingsOf, tallyOf } from '../../scoring/standings.ts';
import { retry, see, step } from '../../text/next-step.ts';
import { ascending } from '../../text/records.ts';
import { asProblems, isRefusal, type Refusal, type Result, refuse, refuseAll } from '../../text/refusal.ts';
import { count, labelOf, listed } from '../../text/words.ts';
import { jointWinnersWarning } from '../../workflow/dead-heats.ts';
import { blockersToPost, danceOffIn, isOpen, roundStatus, withDanceOffPosted } from '../../workflow/round-status.ts';
import { recalledUnseen } from '../../workflow/unseen.ts';
import { type Applied, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { undecidedNotes } from '../invigilation/decisions.ts';
import { cardProblem } from '../marks/card-blockers.ts';
import { withCheckInsCarried } from '../rounds/carry-check-ins.ts';
import { orderedTime } from '../rounds/ordered-time.ts';
import { joinedAfter, unposted } from '../rounds/unpost.ts';
import { inputFor, type RoundTarget, targetOf, targetRound } from '../targets.ts';

export interface Posted {
  readonly event: string;
  readonly roundNumber: number;
  /** After a preliminary round: the callbacks, in number order. */
  readonly recalled?: readonly number[];
  /** After a final. */
  readonly places?: readonly { number: number; place: number; dancePlaces?: readonly number[] }[];
}

function postedFinal(competition: Competition, event: Event, title: string): Applied<Posted> {
  const places = standingsOf(event)
    .filter(({ roundNumber }) => roundNumber === 0)
    .map(({ number, place, dancePlaces }) => ({ number, place, dancePlaces }));
  return {
    competition: withEvent(competition, event),
    summary: `Posted ${title}. The places stay private until it is released.`,
    value: { event: event.name, roundNumber: 0, places },
    warnings: event.rounds
      .slice(0, 1)
      .flatMap((final) => [...jointWinnersWarning(event, final), ...undecidedNotes(competition, final.uid)]),
  };
}

/** The round to post. An open dance-off is posted with its round, and is what an input with no round means. */
function targetToPost(
  competition: Competition,
  input: { event: string; round?: number | string },
): Result<RoundTarget> {
  const event = findEvent(competition.events, input.event);
  if (isRefusal(event)) return event;
  const danceOff = openDanceOff(event);
  const named = danceOff && (input.round === undefined || input.round === danceOff.uid) ? danceOff.round : input.round;
  return targetRound(competition, { event: input.event, round: named });
}

function refusalToPost(
  competition: Competition,
  { event, round, title }: RoundTarget,
  take?: number,
): Refusal | undefined {
  if (!isOpen(event, round)) {
    return round.stage === 'posted'
      ? refuse('round-posted', `${title} is already posted.`, see('rounds.list', { event: event.name }))
      : refuse(
          'round-not-started',
          `${title} has not started.`,
          step('Start the round first', 'rounds.start', { event: event.name }),
        );
  }
  const blockers = blockersToPost(event, round, take);
  const [first] = blockers;
  if (!first) return undefined;
  const headline = `${title} was not posted:`;
  if (first.code === 'recall-tie') {
    const tie = refuseTie(first.tie, take ?? round.recallSize, entryNoun(event));
    const unsettled = `${title} was not posted, because its dance-off does not settle that cut:`;
    return {
      ...tie,
      steps: undefined,
      message: danceOffIn(event, round) ? unsettled : headline,
      problems: asProblems(tie),
    };
  }
  const problems = blockers.flatMap((card) =>
    card.code !== 'recall-tie' && card.inDanceOff === first.inDanceOff ? cardProblem(competition, event, card) : [],
  );
  if (!first.inDanceOff) return refuseAll(headline, problems);
  const cancel = {
    code: 'dance-off-open',
    message: 'The round can be settled without a dance-off.',
    steps: [step('Cancel the dance-off', 'danceOff.cancel', { event: event.name })],
  };
  return refuseAll(`The dance-off in ${title} was not posted:`, [...problems, cancel]);
}

function unseenWarnings({ event, round }: RoundTarget, recalled: readonly number[]): string[] {
  const unseen = recalledUnseen(event, round).map(
    ({ number, recalls }) =>
      `${number} (${count(recalls, 'recall')}${recalled.includes(number) ? ', called back' : ''})`,
  );
  if (unseen.length === 0) return [];
  return [
    `Never checked in, yet marked: ${listed(unseen)}. Ask the deck captain whether they danced, or a number was misread.`,
  ];
}

export const postResults = defineAction({
  name: 'results.post',
  label: 'Post the round',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: z.object({
    event: inputs.eventRef,
    round: inputs.roundRef.optional(),
    take: inputs.wholeNumber(0, LIMITS.entriesPerEvent).optional(),
  }),
  offers: {
    progress(target) {
      const { event, round, title } = target;
      const name = isFinal(event, round) ? 'Post the result' : 'Post the callbacks';
      if (roundStatus(event, round).code !== 'readyToPost') return false;
      const [jointWinners] = jointWinnersWarning(event, round);
      return { name, title: `Post ${title}`, note: jointWinners?.message, fixed: inputFor(target) };
    },
    tie(target) {
      const { choices = [], suggested } = roundStatus(target.event, target.round).tie ?? {};
      return choices.map(
        (take) =>
          take > 0 && {
            name: `Take ${take}${take === suggested ? ' (usual)' : ''}`,
            fixed: { ...inputFor(target), take },
          },
      );
    },
    incident: (target) =>
      !isFinal(target.event, target.round) &&
      ['tie', 'readyToPost'].includes(roundStatus(target.event, target.round).code) && {
        name: 'Post with another cut',
        submit: 'Post',
        note: 'Any cut will do that splits no equal totals.',
        fixed: inputFor(target),
        fields: ['take'],
        looks: { take: { label: labelOf(`${entryNoun(target.event)}s to recall`), isRequired: true } },
      },
  },
  apply(competition, input, { now }): Result<Applied<Posted>> {
    const target = targetToPost(competition, input);
    if (isRefusal(target)) return target;
    const refusal = refusalToPost(competition, target, input.take);
    if (refusal) return refusal;
    const { round, title } = target;
    const event = withDanceOffPosted(target.event, round, now);
    if (round.stage === 'posted') return postedFinal(competition, event, `the dance-off in ${title}`);

    const posted = withRound(event, {
      ...round,
      stage: 'posted',
      postedTime: orderedTime(competition, 'postedTime', now),
    });
    const next = advancesTo(event, round);
    if (!next) {
      if (input.take === undefined) return postedFinal(competition, posted, title);
      return refuse('final-has-no-recall', `${title} recalls nobody.`, retry('Post it with no cut', { take: null }));
    }

    const tally = tallyOf(event, round);
    if (input.take === 0 || (input.take ?? 0) > tally.length) {
      return refuse(
        'invalid-cut',
        `${title} has ${countEntries(event, tally.length)}, so the cut must be from 1 to ${tally.length}.`,
      );
    }
    const numbers = tally.slice(0, input.take ?? round.recallSize).map(({ number }) => number);

    const recalled = couplesIn(event, round)
      .filter(({ number }) => numbers.includes(number))
      .map(({ entryId }) => entryId);
    const scratched = Object.keys(round.field)
      .filter((id) => isRuledOut(event, id))
      .sort();
    const cuts = { ...event.rulings.cuts, [round.uid]: { recalled, scratched } };
    const filled = fillRound(competition, { ...posted, rulings: { ...event.rulings, cuts } }, next, [
      ...recalled,
      ...admittedAfter(event, round),
    ]);
    const changed = withCheckInsCarried(competition, filled, round);
    const admitted = couplesIn(changed, changed.rounds[roundNumberOf(event, next)] ?? next).flatMap(
      ({ entryId, number }) => (recalled.includes(entryId) ? [] : [number]),
    );
    const also = admitted.length > 0 ? ` Also admitted: ${listed(admitted)}.` : '';
    return {
      competition: withEvent(competition, changed),
      summary: `Posted ${title}: ${countEntries(event, numbers.length)} recalled to ${targetOf(competition, event, next).title}.${also}`,
      value: { event: event.name, roundNumber: roundNumberOf(event, round), recalled: numbers.toSorted(ascending) },
      warnings: [...unseenWarnings(target, numbers), ...undecidedNotes(competition, round.uid)],
    };
  },
});

/** Takes back the latest posting and keeps its cards, so that one can be corrected or another cut chosen. */
export const reopenResults = defineAction({
  name: 'results.reopen',
  label: 'Reopen the round',
  roles: ['scrutineer'],
  destructive: true,
  undo: 'event',
  input: z.object({ event: inputs.eventRef }),
  form: { shortName: 'Reopen', note: 'What was posted is taken back. The cards stay.' },
  offers: {
    incident: ({ event, round, title }) =>
      round === event.rounds.find(({ stage }) => stage === 'posted') && {
        title: `Reopen ${title}`,
        fixed: { event: event.key },
      },
  },
  apply(competition, input, { now, newId }) {
    const event = findEvent(competition.events, input.event);
    if (isRefusal(event)) return event;
    const round = event.rounds.find(({ stage }) => stage === 'posted');
    if (!round)
      return refuse(
        'round-not-posted',
        `No round of ${event.name} is posted.`,
        see('rounds.list', { event: event.name }),
      );
    // A late add did not dance the round, so it is not judged in it: it waits for the round to be posted again.
    const kept = joinedAfter(event, round).reduce(
      (ruled, entryId) =>
        withRuling(ruled, 'admissions', newId(), { round: round.uid, entryId, reason: 'a late entry', time: now }),
      event,
    );
    const changed = unposted(competition, kept, round);
    if (isRefusal(changed)) return changed;
    return {
      competition: withEvent(competition, changed),
      summary: `Reopened ${targetOf(competition, event, round).title}; its cards are kept.`,
      value: { event: event.name, roundNumber: roundNumberOf(event, round) },
      warnings:
        round.uid in event.rulings.cuts
          ? ['Its callbacks were public, and are withdrawn until it is posted again.']
          : [],
    };
  },
});

import * as z from 'zod';
import { withEvent } from '../../model/competition.ts';
import { danceOffsOf } from '../../model/dance-off.ts';
import { type Event, entriesOf, withRound } from '../../model/event.ts';
import { typedDances } from '../../model/event-shape.ts';
import { keyFor } from '../../model/keys.ts';
import { hasStarted, isDecided, type Round, roundDances, roundNumberOf } from '../../model/round.ts';
import { rulingsOf, withRuling } from '../../model/rulings.ts';
import { defineEvent } from '../../registration/intake/define-event.ts';
import { replacedDances, withRostersFollowing } from '../../registration/roster.ts';
import { type Remark, remark, step } from '../../text/next-step.ts';
import { edited, mapValues, same } from '../../text/records.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../../text/refusal.ts';
import { count, listed } from '../../text/words.ts';
import { roundSummary } from '../../views/lists.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import type { Offer } from '../menus/offer.ts';
import { inputFor, type RoundTarget, targetRound } from '../targets.ts';
import { withTermsOf } from './event-rows.ts';

// A team match's dances are often drawn on the day, for each round or even for each song.

type DanceList = Pick<Event, 'style' | 'dances' | 'danceStyles'>;

function withDanceList(event: Event, { style, dances, danceStyles }: DanceList): Event {
  return edited(event, { style, dances, danceStyles: danceStyles ?? null });
}

/** Each round that has started has what it had `before`, whatever the event's dances are now. */
function withDancedKept(before: Event, after: Event): Event {
  const rounds = after.rounds.map((round) => {
    const dances = roundDances(before, round);
    return hasStarted(round) ? edited(round, { dances: same(dances, after.dances) ? null : dances }) : round;
  });
  return { ...after, rounds };
}

/** A team match as `changed`, with its new dances for the rounds to come and for the rosters of the teams still in. */
export function withDancesToCome(event: Event, changed: Event): Result<Event> {
  if (event.kind !== 'team' || same(event.dances, changed.dances)) return changed;
  const naming = (label: string) => step(label, 'rounds.dances', { event: event.name }, 'dances');
  if (isDecided(event))
    return refuse('event-over', `${event.name} has no round to come.`, naming('Name what its final danced'));
  if (event.rounds.some(({ stage }) => stage === 'started'))
    return refuse(
      'event-started',
      `A round of ${event.name} is running. Post it, and then give the dances of the next.`,
      naming('Or name the dances of this round'),
    );
  return withRostersFollowing(event, withDancedKept(event, changed));
}

/** The event with a round's cards and rulings under the new names of their dances. */
function withMarksRenamed(event: Event, round: Round, names: ReadonlyMap<string, string | undefined>): Event {
  const renamed = (dance: string): string => names.get(dance) ?? dance;
  const keys = new Map([...names.keys()].map((dance) => [keyFor(dance), keyFor(renamed(dance))]));
  let changed = event;
  for (const judged of [round, ...danceOffsOf(event, round)]) {
    const cards = event.cards[judged.uid];
    const rekeyed = mapValues(cards ?? {}, (own) =>
      Object.fromEntries(Object.entries(own).map(([key, card]) => [keys.get(key) ?? key, card])),
    );
    if (cards) changed = { ...changed, cards: { ...changed.cards, [judged.uid]: rekeyed } };
    for (const kind of ['penalties', 'amendments'] as const)
      for (const [id, ruling] of rulingsOf(event, kind, judged))
        changed = withRuling(changed, kind, id, { ...ruling, dance: renamed(ruling.dance) });
    for (const kind of ['absences', 'danceOffs'] as const)
      for (const [id, ruling] of rulingsOf(event, kind, judged))
        changed = withRuling(changed, kind, id, { ...ruling, dances: ruling.dances.map(renamed) });
  }
  return changed;
}

/** Each card stays with its position, so the names can neither differ in number nor swap the cards' own. */
function whyNotNamed({ event, round, title }: RoundTarget, dances: readonly string[]): Refusal | undefined {
  const cards = round.cardNames ?? roundDances(event, round);
  const isMoved = (dance: string, at: number): boolean => cards.includes(dance) && cards[at] !== dance;
  if (dances.length === cards.length && !dances.some(isMoved)) return undefined;
  return refuse(
    'round-started',
    `${title} has started, with cards for ${listed(cards)}. Name ${count(cards.length, 'dance')}, in the order of the cards.`,
    step('Or clear the round, to start it with others', 'rounds.clear', inputFor({ event, round })),
  );
}

/** Rounds to come take the new names too, unless they were given other dances. */
function withRoundRenamed(event: Event, index: number, shape: DanceList): Event {
  const round = event.rounds[index] as Round;
  const [old, { dances }] = [roundDances(event, round), shape];
  const isLatest = !round.dances && event.rounds.find(hasStarted) === round;
  const whole = isLatest ? withDancedKept(event, withDanceList(event, shape)) : event;
  const cardNames = round.cardNames ?? old;
  const named = edited(round, {
    dances: isLatest ? null : dances,
    cardNames: same(dances, cardNames) ? null : cardNames,
  });
  return withRostersFollowing(event, withMarksRenamed(withRound(whole, named), round, replacedDances(old, dances)));
}

/** Names the dances of a round that has started. Going by way of the cards' own names lets two others change places. */
function withDancesNamed(target: RoundTarget, shape: DanceList): Result<Event> {
  const { event, round } = target;
  const index = roundNumberOf(event, round);
  if (same(roundDances(event, round), shape.dances)) return event;
  const asStarted = round.cardNames ? withRoundRenamed(event, index, { style: '', dances: round.cardNames }) : event;
  return whyNotNamed(target, shape.dances) ?? withRoundRenamed(asStarted, index, shape);
}

/** What a change of dances did to the couples on the rosters. */
export function rosterMoves(before: Event, after: Event): Remark[] {
  const moves = entriesOf(before).flatMap(({ id, roster = [] }) =>
    roster.flatMap(({ id: dancer, dance: old }) => {
      const dance = after.entries[id]?.roster?.find((place) => place.id === dancer)?.dance;
      return old === dance ? [] : `the ${old} couples ${dance ? `now dance ${dance}` : 'are now substitutes'}`;
    }),
  );
  if (moves.length === 0) return [];
  return [
    remark(
      `On the rosters, ${listed([...new Set(moves)])}.`,
      step('See who dances what', 'rosters.list', { event: after.name }),
    ),
  ];
}

function choosing(target: RoundTarget): Offer | false {
  const { event, round, title } = target;
  return (
    event.kind === 'team' &&
    round.stage !== 'skipped' &&
    (hasStarted(round) || !event.rounds.some(({ stage }) => stage === 'started')) && {
      shortName: 'Dances',
      title: `The dances of ${title}`,
      note: hasStarted(round) ? 'Name them in the order of the cards.' : 'Rounds already danced keep theirs.',
      fixed: inputFor(target),
      fields: ['dances'],
      looks: { dances: { hint: 'Joined by slashes, such as Waltz/Swing/Quickstep/ChaCha.' } },
      initial: { dances: round.dances?.join('/') ?? typedDances(event) },
    }
  );
}

export const setDances = defineAction({
  name: 'rounds.dances',
  label: 'Give a team match’s dances',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  insteadOfUndo: (event) => step('Give the dances again instead', 'rounds.dances', { event }, 'dances'),
  input: z.object({
    event: inputs.eventRef,
    round: inputs.roundRef.optional(),
    dances: inputs.paragraph,
  }),
  form: { submit: 'Save' },
  offers: { incident: choosing, plan: choosing },
  apply(competition, input) {
    const target = targetRound(competition, input, { orFinal: true });
    if (isRefusal(target)) return target;
    const { event, round, title } = target;
    if (event.kind !== 'team')
      return refuse(
        'wrong-kind',
        `${event.name} is not a team match, so all its rounds have the same dances.`,
        step('Change the event’s', 'events.edit', { event: event.name }, 'dances'),
      );
    if (round.stage === 'skipped') return refuse('round-skipped', `${title} is skipped, so it has no dances.`);
    const defined = defineEvent(competition.settings, { name: event.name, dances: input.dances }, event);
    if (isRefusal(defined)) return defined;
    const changed = hasStarted(round)
      ? withDancesNamed(target, defined)
      : withDancesToCome(event, withDanceList(event, defined));
    if (isRefusal(changed)) return changed;
    const now = changed.rounds[roundNumberOf(event, round)] ?? round;
    const renamed = (dance: string): string => defined.dances[roundDances(event, round).indexOf(dance)] ?? dance;
    const notes =
      competition.hall.notes &&
      mapValues(competition.hall.notes, (note) =>
        note.round === round.uid ? { ...note, dance: renamed(note.dance) } : note,
      );
    const after = withTermsOf({ ...withEvent(competition, changed), hall: edited(competition.hall, { notes }) }, [
      changed,
    ]);
    const onCards = now.stage === 'started' && now.cardNames;
    const whose = event.rounds.filter(({ stage }) => stage === 'waiting').length > 1 && !hasStarted(round);
    return {
      competition: after,
      summary: `The dances of ${whose ? `the rounds to come in ${event.name}` : title} are ${listed(defined.dances)}.`,
      value: roundSummary(after, changed, now),
      warnings: [
        ...(onCards ? [`The judges’ cards still say ${listed(onCards)}, and count in that order.`] : []),
        ...rosterMoves(event, changed),
      ],
    };
  },
});

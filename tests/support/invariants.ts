import { type Competition, eventsOf } from '../../core/model/competition.ts';
import { asFinal, danceOffsOf } from '../../core/model/dance-off.ts';
import { entryNumber, isComplete, memberIds } from '../../core/model/entry.ts';
import { type Event, entriesOf } from '../../core/model/event.ts';
import { takesTeams } from '../../core/model/event-shape.ts';
import { couplesIn, hasDanced, startersOf } from '../../core/model/field.ts';
import { NO_NUMBER } from '../../core/model/person.ts';
import {
  currentRound,
  hasStarted,
  inDanceOrder,
  isDecided,
  isOver,
  roundDances,
  roundName,
} from '../../core/model/round.ts';
import { awaitedCards } from '../../core/model/round-state.ts';
import {
  admittedAfter,
  isDisqualified,
  isRuledOut,
  panelFor,
  ROUND_RULINGS,
  rulingsOf,
} from '../../core/model/rulings.ts';
import { roundUidsOf, slotsOf } from '../../core/model/schedule.ts';
import { rosterDances } from '../../core/registration/roster.ts';
import { standingsOf } from '../../core/scoring/standings.ts';
import { repeated, same } from '../../core/text/records.ts';

type Rule = (event: Event, competition: Competition) => boolean;

const isUnique = (items: readonly unknown[]): boolean => repeated(items).length === 0;
const spotsOn = (rounds: Event['rounds']) => rounds.flatMap(({ field }) => Object.entries(field));

const EVENT_RULES: Record<string, Rule> = {
  'the schedule keeps an event in dance order': (event, { schedule }) => {
    const uids = inDanceOrder(event).map(({ uid }) => uid);
    const scheduled = slotsOf(schedule).flatMap(({ slot }) => roundUidsOf(slot));
    return same(
      scheduled.filter((uid) => uids.includes(uid)),
      uids,
    );
  },
  'a person appears once per event': (event) => isUnique(entriesOf(event).flatMap(memberIds)),
  'an entry names only people who exist': (event, { people }) =>
    Object.values(event.entries).every((entry) => memberIds(entry).every((id) => id in people)),
  'every entry is of its event’s kind': (event) =>
    entriesOf(event).every(
      ({ placeholder, team, solo, leadId, followId }) =>
        placeholder ||
        (takesTeams(event)
          ? team && !leadId && !followId
          : !team && (event.kind === 'solo' ? solo && leadId && !followId : !solo)),
    ),
  'a team has at most one lead and one follow for each dance of its event': (event) =>
    entriesOf(event).every(({ id, roster = [] }) => {
      const dancing = roster.filter(({ substitute }) => event.kind === 'team' && !substitute);
      return (
        dancing.every(({ dance, role }) => role && rosterDances(event, id).includes(dance)) &&
        isUnique(dancing.map(({ dance, role }) => `${dance} ${role}`))
      );
    }),
  'no two teams of an event wear one number': (event) =>
    isUnique(entriesOf(event).flatMap(({ number }) => number ?? [])),
  'only partnered, standing entries are in a round': (event) =>
    spotsOn(event.rounds).every(([id]) => isComplete(event.entries[id]) && !event.entries[id].withdrawnTime),
  'on the floor, every couple has a number that no other couple of the event has worn': (event) => {
    const spots = spotsOn(event.rounds.filter(hasStarted));
    const wearers = new Map(spots.map(([id, { number }]) => [number, id]));
    return spots.every(([id, { number }]) => number !== NO_NUMBER && wearers.get(number) === id);
  },
  'a round that has not started shows the numbers that the leads now wear': (event, { people }) =>
    spotsOn(event.rounds.filter((round) => !hasStarted(round))).every(
      ([id, { number }]) => number === entryNumber(event.entries[id], people),
    ),
  'every couple is in a heat that exists': (event) =>
    event.rounds.every(({ field, numHeats }) =>
      Object.values(field).every(({ heat }) => heat >= 1 && heat <= numHeats),
    ),
  'only the final recalls nobody, and it is never skipped': ({ rounds }) =>
    rounds.every(({ recallSize }, index) => (recallSize === 0) === (index === 0)) && rounds[0]?.stage !== 'skipped',
  'no two rounds share a name': (event, { settings }) =>
    isUnique(event.rounds.map((round) => roundName(event, round, settings.floor.roundNames))),
  'the rounds after the current one are empty or skipped': (event) => {
    const later = event.rounds.slice(
      0,
      Math.max(
        0,
        event.rounds.findLastIndex((round) => !isOver(round)),
      ),
    );
    return later.every(({ stage, field }) => stage === 'skipped' || (stage === 'waiting' && same(field, {})));
  },
  'a couple that has not been put out is in the current round': (event) => {
    const cuts = event.rounds.flatMap((round) =>
      round.stage === 'posted' && round !== event.rounds[0] ? [round] : [],
    );
    const out = cuts.flatMap((round) =>
      couplesIn(event, round).filter(({ entryId }) => !event.rulings.cuts[round.uid].recalled.includes(entryId)),
    );
    const round = currentRound(event) ?? event.rounds[0];
    return (
      !round || startersOf(event).every(({ id }) => id in round.field || out.some(({ entryId }) => entryId === id))
    );
  },
  'cards belong to started rounds, to judges, and to couples of the round': (event, { officials }) =>
    Object.entries(event.cards).every(([uid, cards]) => {
      const danceOffs = danceOffsOf(event).map((danceOff) => asFinal(event, danceOff).round);
      const round = [...event.rounds, ...danceOffs].find((round) => round.uid === uid && hasStarted(round));
      const numbers = Object.values(round?.field ?? {}).map(({ number }) => number);
      const marked = Object.values(cards).flatMap((byDance) => Object.values(byDance).flatMap((card) => card.numbers));
      return (
        round && Object.keys(cards).every((key) => officials[key]?.letter) && marked.every((n) => numbers.includes(n))
      );
    }),
  'a ruling belongs to a round that has started, or to a dance-off': (event) => {
    const uids = [...event.rounds.filter(hasStarted), ...danceOffsOf(event)].map(({ uid }) => uid);
    return ROUND_RULINGS.every((kind) => rulingsOf(event, kind).every(([, { round }]) => uids.includes(round)));
  },
  'every dance of a started round has a judge': (event) =>
    event.rounds
      .filter(hasStarted)
      .every((round) => roundDances(event, round).every((dance) => panelFor(event, round, dance).length > 0)),
  'an admitted couple is in the round that follows': (event) => {
    const [latest, next] = [event.rounds.find(hasStarted), currentRound(event)];
    return (
      latest?.stage !== 'posted' ||
      admittedAfter(event, latest).every((id) => id in next.field || isRuledOut(event, id))
    );
  },
  'a disqualified couple has no place': (event) =>
    standingsOf(event).every(({ entryId }) => !isDisqualified(event, entryId)),
  'a panel holds only judges': (event, { officials }) =>
    event.rounds.every(({ panel }) => panel.every((key) => officials[key]?.letter)),
  'a posted round has every card, and a cut unless it is the final': (event) =>
    event.rounds.every(
      (round, index) =>
        (round.stage !== 'posted' || awaitedCards(event, round).length === 0) &&
        (round.stage === 'posted' && index > 0) === round.uid in event.rulings.cuts,
    ),
  'every couple that danced a decided event is placed once, or scratched': (event) => {
    const placed = standingsOf(event).map(({ entryId }) => entryId);
    const owed = Object.keys(event.entries).filter((id) => hasDanced(event, id) && !isRuledOut(event, id));
    return !isDecided(event) || (isUnique(placed) && owed.every((id) => placed.includes(id)));
  },
  'a released event is decided, and places no placeholder': (event) =>
    event.releasedTime === undefined ||
    (isDecided(event) && standingsOf(event).every(({ entryId }) => !event.entries[entryId].placeholder)),
};

function isStorable(value: unknown): boolean {
  if (typeof value === 'object') return value !== null && Object.values(value).every(isStorable);
  return typeof value === 'number' ? Number.isFinite(value) : value !== undefined;
}

const RULES: Record<string, (competition: Competition) => boolean> = {
  'the model holds no undefined, null or non-finite value': isStorable,
  'the schedule holds every round, and nothing else': (competition) =>
    same(
      slotsOf(competition.schedule)
        .flatMap(({ slot }) => roundUidsOf(slot))
        .sort(),
      eventsOf(competition)
        .flatMap(({ rounds }) => rounds.map(({ uid }) => uid))
        .sort(),
    ),
  'schedule numbers rise, and slot ids differ': ({ schedule }) =>
    slotsOf(schedule).every(({ scheduleIndex }, at, all) => scheduleIndex > (all[at - 1]?.scheduleIndex ?? 0)) &&
    isUnique(slotsOf(schedule).map(({ slot }) => slot.id)),
  'no two people, teams or placeholders wear one number': (competition) => {
    // A team keeps its number from one event to the next.
    const teams = eventsOf(competition).flatMap((event) => entriesOf(event).filter(({ team }) => team));
    const teamNumbers = new Set(teams.map(({ number }) => number));
    const placeholders = eventsOf(competition).flatMap((event) => entriesOf(event).map((entry) => entry.placeholder));
    const numbers = [
      ...Object.values(competition.people),
      ...placeholders,
      ...[...teamNumbers].map((number) => ({ number })),
    ].map((wearer) => wearer?.number ?? NO_NUMBER);
    return isUnique(numbers.filter((number) => number !== NO_NUMBER));
  },
};

/** The rules of the model that this competition breaks. No sequence of actions may leave any. */
export function brokenRules(competition: Competition, events = eventsOf(competition)): string[] {
  return [
    ...Object.keys(RULES).filter((rule) => !RULES[rule](competition)),
    ...events.flatMap((event) =>
      Object.keys(EVENT_RULES).flatMap((rule) =>
        EVENT_RULES[rule](event, competition) ? [] : `${event.name}: ${rule}`,
      ),
    ),
  ];
}

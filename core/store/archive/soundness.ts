import { parseInput } from '../../actions/action.ts';
import { editEdition } from '../../actions/setup/edition.ts';
import { setSettings } from '../../actions/setup/settings.ts';
import { type Competition, eventsOf } from '../../model/competition.ts';
import { memberIds } from '../../model/entry.ts';
import type { Event } from '../../model/event.ts';
import { isOneAtATime } from '../../model/event-shape.ts';
import { serialNumber } from '../../model/ledger.ts';
import { LIMITS } from '../../model/limits.ts';
import { canJudge } from '../../model/official.ts';
import { hasStarted, type Round } from '../../model/round.ts';
import { roundUidsOf, slotsOf } from '../../model/schedule.ts';
import { settingValues } from '../../model/settings.ts';
import { tidy } from '../../text/matching.ts';
import { lookUp, repeated } from '../../text/records.ts';
import { asProblems, isRefusal } from '../../text/refusal.ts';

type Check = readonly [holds: boolean, otherwise: string];

const within = (amount: number, least: number, most: number): boolean =>
  Number.isInteger(amount) && amount >= least && amount <= most;

function roundChecks({ officials }: Competition, event: Event, round: Round): Check[] {
  const spots = Object.entries(round.field);
  return [
    [spots.every(([id]) => lookUp(event.entries, id)), 'has a round with a couple that is not among its entries'],
    [spots.every(([, { heat }]) => within(heat, 1, round.numHeats)), 'has a couple in a heat that does not exist'],
    [round.panel.every((key) => lookUp(officials, key)), 'has a panel with a judge who is not among the officials'],
    [!hasStarted(round) || round.panel.length > 0, 'has a started round with no panel'],
    [
      !hasStarted(round) || repeated(spots.map(([, { number }]) => number)).length === 0,
      'has two couples with one number in a round',
    ],
    [
      round.stage !== 'posted' || round === event.rounds[0] || round.uid in event.rulings.cuts,
      'has a posted round with no cut',
    ],
  ];
}

function eventFaults(competition: Competition, event: Event): string[] {
  const entries = Object.entries(event.entries);
  const stranger = entries.flatMap(([, entry]) => memberIds(entry)).find((id) => !lookUp(competition.people, id));
  const checks: Check[] = [
    [lookUp(competition.events, event.key) === event, 'is not under its own key'],
    [entries.every(([id, entry]) => entry.id === id), 'has an entry that is not under its own id'],
    [stranger === undefined, `has an entry with ${stranger}, who is not among the people`],
    [event.dances.length > 0, 'has no dances'],
    ...event.rounds.flatMap((round) => roundChecks(competition, event, round)),
  ];
  return [...new Set(checks.flatMap(([holds, otherwise]) => (holds ? [] : [`${event.name} ${otherwise}.`])))];
}

/** The limits that are exceeded. It is cheap, because it runs before the work whose cost these limits bound. */
export function limitsExceeded({ events, officials, schools, schedule, hall }: Competition): string[] {
  const each = Object.values(events);
  const inHeats = each.filter((event) => !isOneAtATime(event));
  const pauses = schedule.flatMap(({ slots = [] }) => slots).filter(({ kind }) => kind !== 'rounds');
  const amounts: [string, number[], number][] = [
    ['events', [each.length], LIMITS.events],
    ['officials', [Object.keys(officials).length], LIMITS.officials],
    ['schools', [schools.length], LIMITS.schools],
    ['sessions', [schedule.length], LIMITS.sessions],
    ['breaks and awards', [pauses.length], LIMITS.pauses],
    ['notes', [Object.keys(hall.notes ?? {}).length], LIMITS.notes],
    ['notices', [Object.keys(hall.notices ?? {}).length], LIMITS.notices],
    ['dances in an event', each.map(({ dances }) => dances.length), LIMITS.dancesPerEvent],
    ['rounds in an event', each.map(({ rounds }) => rounds.length), LIMITS.roundsPerEvent],
    ['entries in an event', each.map(({ entries }) => Object.keys(entries).length), LIMITS.entriesPerEvent],
    ['heats in a round', inHeats.flatMap(({ rounds }) => rounds.map(({ numHeats }) => numHeats)), LIMITS.heats],
    ['turns in a round', each.flatMap(({ rounds }) => rounds.map(({ numHeats }) => numHeats)), LIMITS.entriesPerEvent],
    ['judges on a panel', each.flatMap(({ rounds }) => rounds.map(({ panel }) => panel.length)), LIMITS.officials],
  ];
  return amounts.flatMap(([what, found, most]) =>
    found.some((amount) => amount > most) ? [`There may be at most ${most} ${what}.`] : [],
  );
}

function blankNames({ events, people, officials, schools }: Competition): string[] {
  return Object.entries({ events, people, officials, schools }).flatMap(([part, named]) =>
    Object.entries<{ readonly name: string }>(named)
      .filter(([, { name }]) => tidy(name) === '')
      .map(([key]) => `${part}/${key}/name is blank.`),
  );
}

/** Where a competition of the right shape has a setting out of range, lacks a name, or refers to what it does not hold. */
export function brokenReferences(competition: Competition): string[] {
  const { metadata, people, officials, schedule, billing, hall } = competition;
  const parsed = {
    metadata: parseInput(editEdition.input, { ...metadata, ...metadata.socials }),
    settings: parseInput(setSettings.input, settingValues(competition.settings)),
  };
  const uids = eventsOf(competition).flatMap(({ rounds }) => rounds.map(({ uid }) => uid));
  const known = new Set(uids);
  const checks: Check[] = [
    ...Object.entries(people).map(([id, person]): Check => [person.id === id, `people/${id} has another id.`]),
    ...Object.entries(officials).flatMap(([key, one]): Check[] => [
      [one.key === key, `officials/${key} has another key.`],
      [!canJudge(one.role) || one.letter !== undefined, `officials/${key} is a judge with no letter.`],
    ]),
    ...repeated(eventsOf(competition).map(({ name }) => name)).map(
      (name): Check => [false, `Two events are named ${name}.`],
    ),
    [
      Object.values(billing.otherCharges).every(({ school, personId = '' }) => school || people[personId]),
      'A charge is to no school or dancer.',
    ],
    [
      Object.values(billing.invoiceNumbers).every((one) => serialNumber(one) <= (billing.lastInvoice ?? 0)),
      'An invoice has a number above lastInvoice, which would be given again.',
    ],
    [known.size === uids.length, 'Two rounds have one uid.'],
    [Object.entries(hall.notes ?? {}).every(([id, note]) => note.id === id), 'A note is not under its own id.'],
    [schedule.length > 0, 'The schedule has no session.'],
    ...slotsOf(schedule)
      .flatMap(({ slot }) => roundUidsOf(slot))
      .map((uid): Check => [known.has(uid), `The schedule has round ${uid}, which no event has.`]),
  ];
  return [
    ...Object.entries(parsed).flatMap(([part, result]) =>
      isRefusal(result) ? asProblems(result).map(({ message }) => `${part}/${message}`) : [],
    ),
    ...checks.flatMap(([holds, otherwise]) => (holds ? [] : [otherwise])),
    ...blankNames(competition),
    ...eventsOf(competition).flatMap((event) => eventFaults(competition, event)),
  ];
}

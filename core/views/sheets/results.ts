import type { Competition } from '../../model/competition.ts';
import { type Event, findEvent } from '../../model/event.ts';
import { countEntries, entryNoun } from '../../model/event-shape.ts';
import { findRound, isFinal, type Round, roundTitle } from '../../model/round.ts';
import { scheduledRounds } from '../../model/schedule.ts';
import { retry, see } from '../../text/next-step.ts';
import { isTied } from '../../text/places.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { roundTables } from '../marks.ts';
import { nameCells, nameColumnsIn, rosterLines } from '../name-columns.ts';
import { type EventResult, eventResult, type NamedCouple } from '../results.ts';
import { describePenalty } from '../rulings.ts';
import { nothingToPrint, roundSubtitle } from './rounds.ts';
import type { Block, ColumnRole, Packet, Section, SheetRequest, TableBlock } from './sheet.ts';

const EMBARGO = 'Not yet released: keep this page from the dancers.';

function placeTables(event: Event, { places, scratched, disqualified, penalties }: EventResult): TableBlock[] {
  const names = nameColumnsIn(event);
  const namesOf = (couple: NamedCouple): string[] => [
    String(couple.number),
    ...nameCells(names, couple),
    couple.affiliation ?? '',
  ];
  const columns = ['No.', ...Object.keys(names), 'School'];
  const roles: ColumnRole[] = ['figure', ...Object.keys(names).map(() => 'text' as const), 'detail'];
  const unplaced = `These ${entryNoun(event)}s have no place.`;
  const hasRounds = places.some(({ roundNumber }) => roundNumber > 0);
  const dancedOff = places.filter(({ danceOff }) => danceOff).map(({ number }) => number);
  const settled = dancedOff.length > 0 ? [`${listed(dancedOff)} were placed by a dance-off.`] : [];
  const tables: TableBlock[] = [
    {
      kind: 'table',
      title: 'Places',
      note:
        penalties.length + settled.length > 0
          ? [`${countEntries(event, places.length)}.`, ...settled, ...penalties.map(describePenalty)].join(' ')
          : countEntries(event, places.length),
      columns: ['Place', ...columns, ...(hasRounds ? ['Last round'] : [])],
      roles: ['key', ...roles, ...(hasRounds ? ['text' as const] : [])],
      rows: places.map((couple) => [
        `${couple.place}${isTied(places, couple.place) ? ' (tie)' : ''}`,
        ...namesOf(couple),
        ...(hasRounds ? [`${couple.roundName}${couple.scratched ? ' (scratched)' : ''}`] : []),
      ]),
    },
    {
      kind: 'table',
      title: 'Scratched',
      note: unplaced,
      columns,
      roles,
      rows: scratched.map(namesOf),
    },
    {
      kind: 'table',
      title: 'Disqualified',
      note: unplaced,
      columns: [...columns, 'Reason'],
      roles: [...roles, 'detail'],
      rows: disqualified.map((couple) => [...namesOf(couple), couple.reason]),
    },
    {
      kind: 'table',
      title: 'Rosters',
      columns: ['No.', ...Object.keys(names), 'Dancers'],
      roles: ['figure', 'text', 'detail'],
      rows: places
        .filter(({ roster }) => roster)
        .map((team) => [String(team.number), ...nameCells(names, team), rosterLines(team).join('\n')]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function panelLine({ officials }: Competition, round: Round): Block {
  const judges = round.panel
    .flatMap((key) => officials[key] ?? [])
    .map(({ letter, name }) => `${letter}:\u00a0${name}`);
  return { kind: 'paragraph', text: `Judges. ${judges.join('; ')}.` };
}

function marksSection(competition: Competition, event: Event, round: Round): Section | undefined {
  const tables = roundTables(competition, event, round).map((table): Block => ({ kind: 'table', ...table }));
  if (tables.length === 0) return undefined;
  return { subtitle: roundSubtitle(competition, { event, round }), blocks: [panelLine(competition, round), ...tables] };
}

function packet(event: Event, label: string, sections: readonly Section[]): Packet {
  const head: Block[] = event.releasedTime === undefined ? [{ kind: 'paragraph', text: EMBARGO, strong: true }] : [];
  return { label, title: event.name, sections: sections.map((section) => ({ ...section, head })) };
}

function eventPacket(competition: Competition, event: Event): Packet | undefined {
  const result = eventResult(competition, event);
  if (!result) return undefined;
  const places = placeTables(event, result);
  const marks = event.rounds.flatMap((round) => marksSection(competition, event, round) ?? []);
  const [only] = marks;
  // A straight final's places and marks belong to one round, so they can share a page.
  if (only && marks.length === 1) return packet(event, 'Results', [{ ...only, blocks: [...places, ...only.blocks] }]);
  const areAlike = event.rounds.every(({ dances }) => !dances);
  const subtitle = areAlike ? `All rounds · ${event.dances.join(', ')}` : 'All rounds';
  return packet(event, 'Results', [{ subtitle, blocks: places }, ...marks]);
}

function roundPacket(competition: Competition, event: Event, roundRef: number | string): Result<Packet[]> {
  const round = findRound(event, roundRef);
  if (isRefusal(round)) return round;
  const section = marksSection(competition, event, round);
  if (section) return [packet(event, round.stage === 'posted' ? 'Marks' : 'Marks, not yet posted', [section])];
  const title = roundTitle(event, round, competition.settings.floor);
  return nothingToPrint(`${title} has no marks.`, see('rounds.list', { event: event.name }));
}

/** Places, then every round's marks, with the events in the order of their finals. One round gives its marks alone. */
export function resultSheets(competition: Competition, request: SheetRequest): Result<Packet[]> {
  if (request.event === undefined) {
    const packets = scheduledRounds(competition)
      .filter(({ event, round }) => isFinal(event, round))
      .flatMap(({ event }) => eventPacket(competition, event) ?? []);
    return packets.length > 0 ? packets : nothingToPrint('No final is posted yet.', see('status'));
  }
  const event = findEvent(competition.events, request.event);
  if (isRefusal(event)) return event;
  if (request.round !== undefined) return roundPacket(competition, event, request.round);
  const whole = eventPacket(competition, event);
  if (whole) return [whole];
  return refuse(
    'final-not-posted',
    `The final of ${event.name} is not posted, so it has no results.`,
    retry('Print one round’s marks', {}, 'round'),
    see('rounds.list', { event: event.name }),
  );
}

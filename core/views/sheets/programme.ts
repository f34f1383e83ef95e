import type { Competition } from '../../model/competition.ts';
import { isOneAtATime } from '../../model/event-shape.ts';
import { officialsInOrder, ROLE_TITLES } from '../../model/official.ts';
import { roundDances, roundName } from '../../model/round.ts';
import { expectedHeats } from '../../schedule/demands.ts';
import { findSession } from '../../schedule/find-slot.ts';
import { minutesInWords } from '../../text/clock.ts';
import { see, step } from '../../text/next-step.ts';
import { isRefusal, type Result } from '../../text/refusal.ts';
import { type TimedSession, type TimedSlot, timetable } from '../timetable.ts';
import { nothingToPrint } from './rounds.ts';
import type { Packet, SheetRequest } from './sheet.ts';
import { printedTime, sessionTitle, timesNotice, withoutEmptyColumns } from './times.ts';

function slotRows(competition: Competition, timed: TimedSlot): string[][] {
  const { settings } = competition;
  const { slot, rounds, scheduleIndex } = timed;
  const start = [printedTime(timed), settings.events.showScheduleIndex ? String(scheduleIndex) : ''];
  if (slot.kind !== 'rounds') return [[...start, slot.name, minutesInWords(slot.minutes), '', '']];
  return rounds
    .filter(({ round }) => round.stage !== 'skipped')
    .map(({ event, round }) => [
      ...start,
      event.name,
      roundName(event, round, settings.floor.roundNames),
      roundDances(event, round).join(', '),
      isOneAtATime(event) ? '' : String(expectedHeats(event, round, settings) || ''),
    ]);
}

function sessionPacket(competition: Competition, session: TimedSession): Packet {
  const lines = session.slots.flatMap((timed) =>
    slotRows(competition, timed).map((cells) => ({ cells, pause: timed.slot.kind !== 'rounds' })),
  );
  const table = withoutEmptyColumns({
    kind: 'table',
    title: '',
    columns: ['Time', 'No.', 'Event', 'Round', 'Dances', 'Heats'],
    roles: ['key', 'figure', 'text', 'text', 'detail', 'figure'],
    rows: lines.map(({ cells }) => cells),
  });
  const strong = lines.flatMap(({ pause }, row) => (pause ? table.columns.map((_, column) => ({ row, column })) : []));
  return {
    key: session.session.id,
    label: 'Programme',
    title: 'Programme',
    sections: [
      {
        subtitle: sessionTitle(session),
        head: timesNotice(competition, session.slots),
        blocks: [{ ...table, strong }],
      },
    ],
  };
}

function officialsPacket({ officials }: Competition): Packet[] {
  const rows = officialsInOrder(officials)
    .filter(({ role }) => role !== 'teamCaptain')
    .map(({ letter, name, role }) => [letter ?? '', name, ROLE_TITLES[role]]);
  if (rows.length === 0) return [];
  const table = withoutEmptyColumns({
    kind: 'table',
    title: '',
    columns: ['Letter', 'Name', 'Role'],
    roles: ['key', 'text', 'text'],
    rows,
  });
  return [
    { label: 'Programme', title: 'Programme', sections: [{ subtitle: 'Judges and officials', blocks: [table] }] },
  ];
}

/** The running order of each session, and then the officials. */
export function programme(competition: Competition, request: SheetRequest): Result<Packet[]> {
  const only = request.session === undefined ? undefined : findSession(competition.schedule, request.session);
  if (isRefusal(only)) return only;
  const sessions = timetable(competition).sessions.filter(
    ({ session, slots }) => slots.length > 0 && (!only || session === only),
  );
  if (sessions.length === 0)
    return only
      ? nothingToPrint(`${only.name} holds nothing yet.`, see('sessions.list'))
      : nothingToPrint('No event has rounds yet.', step('Generate rounds', 'rounds.generate'));
  return [
    ...sessions.map((session) => sessionPacket(competition, session)),
    ...(only ? [] : officialsPacket(competition)),
  ];
}

import { datedName, minutesInWords } from '../../core/text.ts';
import type { ScheduleMeasures, SessionSummary, SlotSummary } from '../../core/views.ts';
import { type Block, type Columns, tableOf } from '../terminal/report.ts';

export function sessionHeading({ name, date, startTime, plannedEnd, estimatedEnd, minutes }: SessionSummary): string {
  const span = startTime && plannedEnd ? `${startTime} to ${plannedEnd}` : (startTime ?? minutesInWords(minutes));
  const drift = estimatedEnd && estimatedEnd !== plannedEnd ? ` (now expected to end at ${estimatedEnd})` : '';
  return `${datedName(name, date)}: ${span}${drift}`;
}

function notes({ fixed, pinned, wait }: SlotSummary): string {
  const waits = wait && `${Math.ceil(wait.minutes)} min ${wait.reason === 'costume' ? 'to change' : 'to score'} first`;
  return [fixed && 'fixed', pinned && 'pinned', waits].filter(Boolean).join(', ');
}

const SLOT_COLUMNS: Columns<SlotSummary> = {
  '#': ({ scheduleIndex }) => scheduleIndex,
  Time: ({ startTime }) => startTime,
  Began: ({ actual }) => actual,
  Estimate: ({ estimate }) => estimate,
  Event: ({ event, name }) => event ?? `— ${name} —`,
  Round: ({ roundName }) => roundName,
  State: ({ label }) => label,
  Entries: ({ expectedCouples }) => expectedCouples || '',
  Heats: ({ expectedHeats }) => expectedHeats || '',
  Min: ({ minutes }) => Math.round(minutes) || '',
  Note: notes,
};

/** Leaves out any column with nothing in it. */
export function slotTable(rows: readonly SlotSummary[]): Block {
  const columns = Object.fromEntries(Object.entries(SLOT_COLUMNS).filter(([, cell]) => rows.some(cell)));
  return { ...tableOf(rows, columns), spare: ['Heats', 'Entries', 'Min', 'State'] };
}

const MEASURES: Readonly<Record<keyof ScheduleMeasures, string>> = {
  backToBack: 'Dancers on the floor twice in a row',
  scrutineerWaits: 'Waits for the scrutineer',
  costumeWaits: 'Waits for a costume change',
  styleChanges: 'Changes of style with no break',
  waitingMinutes: 'Minutes of empty floor',
  minutes: 'Minutes in all',
};

export function measuresTable({ before, after }: Record<'before' | 'after', ScheduleMeasures>): Block {
  const names = Object.keys(MEASURES) as (keyof ScheduleMeasures)[];
  return { columns: ['', 'Before', 'After'], rows: names.map((name) => [MEASURES[name], before[name], after[name]]) };
}

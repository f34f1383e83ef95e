import type { Competition } from '../../model/competition.ts';
import { memberIds } from '../../model/entry.ts';
import { couplesIn } from '../../model/field.ts';
import { NO_NUMBER } from '../../model/person.ts';
import type { EventRound } from '../../model/schedule.ts';
import { expectedField } from '../../schedule/demands.ts';
import { slotTitle } from '../../schedule/find-slot.ts';
import { isRefusal, type Result } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { type TimedSlot, timetable } from '../timetable.ts';
import { fieldInWords, numberGroups, roundHeading, roundSubtitle, roundsToDance } from './rounds.ts';
import type { Block, Packet, SheetRequest } from './sheet.ts';
import { printedTime } from './times.ts';

/** The couples with a dancer who is known to be in the round before, and so cannot line up until it ends. */
function comingOffTheFloor({ event, round }: EventRound, before: TimedSlot | undefined): number[] {
  const busy = (before?.rounds ?? [])
    .filter((other) => other.event !== event && Object.keys(other.round.field).length > 0)
    .map((other) => expectedField(other.event, other.round).dancers());
  return couplesIn(event, round).flatMap(({ entryId, number }) => {
    const isBusy = memberIds(event.entries[entryId]).some((id) => busy.some((dancers) => dancers.has(id)));
    return number !== NO_NUMBER && isBusy ? number : [];
  });
}

function deckSheet(competition: Competition, slots: readonly TimedSlot[], target: EventRound): Packet {
  const { round } = target;
  const at = slots.findIndex(({ rounds }) => rounds.some((other) => other.round === round));
  const own = slots[at];
  const inSession = (other: TimedSlot): boolean => other.session === own?.session && other.minutes > 0;
  const [before, after] = [slots.slice(0, at).findLast(inSession), slots.slice(at + 1).find(inSession)];

  const busy = comingOffTheFloor(target, before);
  const sharing = own?.rounds.filter((other) => other.round !== round).map((other) => other.event.name) ?? [];
  const notes = [
    sharing.length > 0 && `Shares the floor with ${listed(sharing)}.`,
    before && `Follows ${slotTitle(competition, before.slot)}.`,
    after && `Next: ${slotTitle(competition, after.slot)}.`,
  ].filter(Boolean);
  const size = fieldInWords(target);
  const head: Block[] = [{ kind: 'heading', text: [own && printedTime(own), size].filter(Boolean).join(' · ') }];
  if (notes.length > 0) head.push({ kind: 'paragraph', text: notes.join(' ') });
  if (busy.length > 0)
    head.push({ kind: 'paragraph', text: `Coming straight off the floor: ${busy.join(', ')}.`, strong: true });
  const blocks = numberGroups(target).map((group): Block => ({ kind: 'grid', ...group, box: 'tick' }));
  return {
    label: 'Deck sheet',
    ...roundHeading(competition, target),
    sections: [{ subtitle: roundSubtitle(competition, target), head, blocks }],
  };
}

/** Large numbers to line each heat up by, with what comes before and after. */
export function deckSheets(competition: Competition, request: SheetRequest): Result<Packet[]> {
  const rounds = roundsToDance(competition, request);
  if (isRefusal(rounds)) return rounds;
  const { slots } = timetable(competition);
  return rounds.map((target) => deckSheet(competition, slots, target));
}

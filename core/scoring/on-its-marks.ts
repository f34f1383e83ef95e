import type { Event } from '../model/event.ts';
import type { Round } from '../model/round.ts';
import { tallyOf } from './standings.ts';

export interface OnItsMarks {
  readonly round: Round;
  readonly recalls: number;
  /** The lowest total that was called back. */
  readonly line: number;
  readonly goesOn: boolean;
  /** The event with the couple counted in that round and, if it goes on, among the callbacks. */
  readonly counted: Event;
}

/**
 * How a couple stands that was ruled out during a round, once that round has been posted without it. It goes on if it
 * has as many recalls as a couple that did, and more than any that did not, or if the round had room for everybody.
 */
export function onItsMarks(event: Event, entryId: string): OnItsMarks | undefined {
  const round = event.rounds.find(({ stage, field }) => stage !== 'skipped' && entryId in field);
  const cut = round && event.rulings.cuts[round.uid];
  if (!round || !cut?.scratched.includes(entryId)) return undefined;
  const scratched = cut.scratched.filter((id) => id !== entryId);
  const countedWith = (recalled: readonly string[]): Event => ({
    ...event,
    rulings: { ...event.rulings, cuts: { ...event.rulings.cuts, [round.uid]: { recalled, scratched } } },
  });
  const tally = tallyOf(countedWith(cut.recalled), round);
  const totalOf = (id: string) => tally.find(({ number }) => number === round.field[id]?.number);
  const recallsOf = (id: string): number => totalOf(id)?.recalls ?? 0;
  /** Positive if the couple is ahead of the other. A dance-off orders equal totals. */
  const leadOver = (id: string): number =>
    recallsOf(entryId) - recallsOf(id) || (totalOf(id)?.danceOffRank ?? 0) - (totalOf(entryId)?.danceOffRank ?? 0);
  const out = Object.keys(round.field).filter((id) => !cut.recalled.includes(id) && !cut.scratched.includes(id));
  const [recalls, line] = [recallsOf(entryId), Math.min(...cut.recalled.map(recallsOf))];
  const hadRoom = out.length === 0 && cut.recalled.length < round.recallSize;
  const lead = Math.max(...cut.recalled.map(leadOver));
  const goesOn = hadRoom || lead > 0 || (lead === 0 && out.every((id) => leadOver(id) > 0));
  return { round, recalls, line, goesOn, counted: countedWith(goesOn ? [...cut.recalled, entryId] : cut.recalled) };
}

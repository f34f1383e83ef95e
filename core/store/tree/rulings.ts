import type { Rulings } from '../../model/rulings.ts';
import { mapValues } from '../../text/records.ts';
import {
  byId,
  fields,
  list,
  number,
  optional,
  optionalNumber,
  optionalText,
  record,
  type Shape,
  text,
} from './shapes.ts';

export function rulingsToStore(rulings: Rulings): object {
  // The size keeps a cut that recalled nobody from vanishing.
  return { ...rulings, cuts: mapValues(rulings.cuts, (cut) => ({ ...cut, size: cut.recalled.length })) };
}

const reasoned = { time: number, reason: text };
const inRound = { round: text, time: number };
const texts = list(text);

export const storedRulings: Shape<Rulings> = fields({
  scratches: byId(record({ time: number })),
  cuts: byId(record({ recalled: list(text), scratched: list(text) })),
  disqualifications: optional(byId(record(reasoned))),
  penalties: optional(byId(record({ ...inRound, ...reasoned, entryId: text, dance: text }))),
  amendments: optional(byId(record({ ...inRound, ...reasoned, judge: text, dance: text, was: list(number) }))),
  admissions: optional(byId(record({ ...inRound, entryId: text, reason: optionalText }))),
  absences: optional(byId(record({ ...inRound, judge: text, dances: texts }))),
  danceOffs: optional(
    byId(
      record({ ...inRound, uid: text, couples: byId(number), dances: texts, panel: texts, postedTime: optionalNumber }),
    ),
  ),
});

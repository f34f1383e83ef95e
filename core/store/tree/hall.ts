import type { Hall } from '../../model/hall.ts';
import { FAULTS, OUTCOMES } from '../../model/note.ts';
import { projectOne } from '../projection.ts';
import {
  byId,
  list,
  number,
  oneOf,
  optional,
  optionalNumber,
  optionalText,
  record,
  type Shape,
  text,
  variants,
} from './shapes.ts';

export const hallProjection = projectOne({ path: 'hall', from: ({ hall }) => hall, build: (hall) => hall });

const ceremony = { postedTime: number, revealed: list(text) };

const note = record({
  id: text,
  serial: number,
  event: text,
  round: text,
  roundName: text,
  entryId: text,
  number,
  dance: text,
  fault: oneOf(FAULTS),
  detail: optionalText,
  time: number,
  by: text,
  official: optionalText,
  withdrawnTime: optionalNumber,
  decision: optional(record({ outcome: oneOf(OUTCOMES), time: number, toldTime: optionalNumber })),
});

export const storedHall: Shape<Hall> = record({
  notices: byId(record({ id: text, text, time: number })),
  calls: byId(record({ time: number })),
  jumbotron: variants('mode', {
    auto: record({}),
    now: record({}),
    trophy: record({}),
    heats: record({ round: text }),
    callbacks: record({ round: text }),
    notice: record({ text }),
    awards: record({ ...ceremony, event: text }),
  }),
  interrupted: optional(byId(record(ceremony))),
  notes: optional(byId(note)),
});

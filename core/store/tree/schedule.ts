import type { Schedule } from '../../model/schedule.ts';
import { projectOne } from '../projection.ts';
import {
  list,
  number,
  optionalBoolean,
  optionalNumber,
  optionalText,
  record,
  type Shape,
  text,
  variants,
} from './shapes.ts';

export const scheduleProjection = projectOne({
  path: 'schedule',
  from: ({ schedule }) => schedule,
  build: (schedule) => schedule,
});

const placing = {
  id: text,
  startTime: optionalText,
  assignedTime: optionalText,
  pinned: optionalBoolean,
  heldIndex: optionalNumber,
};

const pause = record({ ...placing, name: text, minutes: number });
const slot = variants('kind', { rounds: record({ ...placing, rounds: list(text) }), break: pause, awards: pause });

export const storedSchedule: Shape<Schedule> = list(
  record({ id: text, name: text, date: optionalText, startTime: optionalText, slots: list(slot) }),
);

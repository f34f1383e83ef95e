import { DEFAULT_SETTINGS, type Settings } from '../../model/settings.ts';
import { type ById, mapValues } from '../../text/records.ts';
import { projectOne } from '../projection.ts';
import {
  boolean,
  byId,
  fields,
  list,
  number,
  optional,
  optionalNumber,
  optionalText,
  orElse,
  record,
  type Shape,
  text,
} from './shapes.ts';

export const settingsProjection = projectOne({
  path: 'settings',
  from: ({ settings }) => settings,
  build: (settings) => settings,
});

/** A group of plain settings. One that is newer than the stored edition takes its default. */
function withDefaults<T extends object>(defaults: T): Shape<T> {
  const shapes = mapValues(defaults as ById<unknown>, (usual) =>
    orElse<unknown, unknown>(typeof usual === 'number' ? number : typeof usual === 'boolean' ? boolean : text, usual),
  );
  return fields(shapes) as Shape<T>;
}

const terms = list(text);

const span = { from: optionalText, until: optionalText };
const availability = record({
  hours: optional(list(record({ ...span, session: optionalText, date: optionalText, off: boolean }))),
  away: optional(record({ ...span, date: text })),
  styles: optional(terms),
});
const scope = { session: optionalText, style: optionalText, level: optionalText, event: optionalText };
const staffing = record({
  judges: optional(byId(availability)),
  named: optional(list(record({ ...scope, name: text, judges: list(text), size: number }))),
  size: optionalNumber,
  blocks: optional(list(list(text))),
});

export const storedSettings: Shape<Settings> = record({
  events: withDefaults(DEFAULT_SETTINGS.events),
  floor: withDefaults(DEFAULT_SETTINGS.floor),
  timing: withDefaults(DEFAULT_SETTINGS.timing),
  vocabulary: fields({ level: terms, style: terms, dance: terms, age: terms }),
  answers: list(record({ kind: text, text, meaning: text })),
  variations: optional(
    list(record({ style: optionalText, level: optionalText, heatSize: optionalNumber, songSeconds: optionalNumber })),
  ),
  staffing: optional(staffing),
});

import * as z from 'zod';
import * as inputs from '../../actions/inputs.ts';
import { clipped, isLongerThan, LIMITS } from '../../model/limits.ts';
import { ROLES } from '../../model/official.ts';
import { ROUND_STAGES } from '../../model/round.ts';
import { isUnprintable } from '../../model/text-line.ts';
import { listed } from '../../text/words.ts';

/** The fields of the model, at any depth, that hold a name or a list of names. */
const NAME_FIELDS = new Set(['name', 'tag', 'school', 'affiliation', 'team', 'level', 'style', 'dance', 'dances']);

/** A file may be wrong in every record, and its first faults are enough to go on with. */
const MOST_FAULTS = 100;

const word = (words: readonly string[]): z.ZodType => z.enum(words, `use ${listed(words, 'or')}.`);

/** Fields that mean the same at any depth or, after a slash, anywhere in one part of the edition. */
const FIELDS = new Map<string, z.ZodType>([
  ['startTime', inputs.clockTime],
  ['assignedTime', inputs.clockTime],
  ['schedule/date', inputs.date],
  ['settings/from', inputs.clockTime],
  ['settings/until', inputs.clockTime],
  ['minutes', z.number('give a number of minutes.').min(0, 'this cannot be below 0.')],
  ['number', inputs.markedNumber],
  ['events/stage', word(ROUND_STAGES)],
  ['officials/role', word(ROLES)],
]);

function faultOfName(name: string): string | undefined {
  if (isUnprintable(name)) return ' holds a control character.';
  if (isLongerThan(name, LIMITS.nameLength))
    return ` is too long. There may be at most ${LIMITS.nameLength} characters in a name: "${clipped(name, 40)}…".`;
  return undefined;
}

function faultOfField(path: readonly string[], value: unknown): string | undefined {
  const field = path.at(-1) ?? '';
  const schema = FIELDS.get(field) ?? FIELDS.get(`${path[0]}/${field}`);
  const [issue] = schema?.safeParse(value).error?.issues ?? [];
  return issue && `: ${issue.message}`;
}

/** The names, times, numbers and words in an edition that no action or entries file could have put there. */
export function unfitValues(edition: unknown): string[] {
  const faults: string[] = [];
  const path: string[] = [];
  function visit(value: unknown, isName: boolean): void {
    if (typeof value !== 'object') {
      const fault = isName && typeof value === 'string' ? faultOfName(value) : faultOfField(path, value);
      if (fault) faults.push(path.join('/') + fault);
      return;
    }
    for (const [key, child] of Object.entries(value ?? {})) {
      if (faults.length >= MOST_FAULTS) return;
      path.push(key);
      visit(child, Array.isArray(value) ? isName : NAME_FIELDS.has(key));
      path.pop();
    }
  }
  visit(edition, false);
  return faults;
}

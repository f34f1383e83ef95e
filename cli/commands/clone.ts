import { date, parseInput } from '../../core/actions.ts';
import { type Competition, DAYS_IN_52_WEEKS, daysBetween, nextEdition } from '../../core/model.ts';
import { addEdition, type Database } from '../../core/store.ts';
import { count, isRefusal, refuse } from '../../core/text.ts';
import { command } from '../terminal/command-line.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Noun, nounOf, verb } from './wiring.ts';

interface CloneOptions {
  readonly name?: string;
  readonly start?: string;
}

async function addNext(
  cli: Invocation,
  database: Database,
  source: Competition,
  newKey: string,
  options: CloneOptions,
): Outcome {
  const { key } = source;
  const start = parseInput(date.optional(), options.start);
  if (isRefusal(start)) return start;
  const { startDate, fullName, timeZone } = source.metadata;
  if (start && !startDate) {
    const next = `${command('editions edit --start DATE --edition', key)}`;
    return refuse('no-start-date', `${key} has no start date to shift from. Leave out --start, or first: ${next}`);
  }
  const days = start && startDate ? daysBetween(startDate, start) : DAYS_IN_52_WEEKS;
  const name = options.name ?? fullName.replace(/\b20\d\d\b/g, (year) => `${Number(year) + Math.round(days / 365)}`);
  const from = nextEdition(source, newKey, days);
  const created = await addEdition(
    database,
    newKey,
    { name, timeZone, pages: source.pages },
    { actor: cli.workspace.actor, from },
  );
  if (isRefusal(created)) return created;
  cli.workspace.forgetEditions();
  const events = Object.keys(from.events).length;
  return {
    json: { ...created.value, events, days, startDate: from.metadata.startDate ?? null },
    summary: `${created.summary} It has ${count(events, 'event')}, its dates are ${count(days, 'day')} on, and it is now the active one.`,
    blocks: () => [
      'Dates written in its pages were not changed. To bring in points won before: floorcraft points gather',
    ],
  };
}

function clone(cli: Invocation, key: string, newKey: string, options: CloneOptions): Outcome {
  return cli.read((source, { database }) => addNext(cli, database, source, newKey, options), key);
}

export const cloneCommand: Noun = (program, run) => {
  verb(
    nounOf(program, 'editions'),
    'clone <key> <new-key>',
    "Start next year's edition from this one, with no people",
    'editions clone spring-2027 spring-2028 --start 2028-02-05',
  )
    .option('--name <text>', 'its full name (default: the old one, with any year moved on)')
    .option('--start <date>', 'its first day; every date moves with it (default: 52 weeks on)')
    .action(run(clone));
};

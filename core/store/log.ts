import type { Actor } from '../actions/action.ts';
import { ROLES } from '../model/official.ts';
import type { Json } from '../text/json.ts';
import type { Change } from './changes.ts';
import type { Database } from './database.ts';
import { asStored, type Writes } from './stored-json.ts';
import {
  list,
  number,
  oneOf,
  optional,
  optionalBoolean,
  optionalText,
  record,
  type Shape,
  text,
} from './tree/shapes.ts';

export interface LogEntry {
  /** 128 random bits. A writer that lost its acknowledgement looks for it here. */
  readonly id: string;
  readonly time: number;
  readonly actor: Actor;
  readonly action: string;
  readonly summary: string;
  readonly changes: readonly Change[];
  /** The keys of events that the action named and whose own data it left alone, as moving a round does. */
  readonly events?: readonly string[];
  /** The edition was created, removed or moved here, so a follower must load it again. */
  readonly replaced?: boolean;
}

export interface Logged extends LogEntry {
  readonly revision: number;
}

const storedEntry: Shape<LogEntry> = record({
  id: text,
  time: number,
  actor: record({ role: oneOf([...ROLES, 'visitor']), name: text, official: optionalText }),
  action: text,
  summary: text,
  changes: list(record({ path: text, before: optionalText, after: optionalText })),
  events: optional(list(text)),
  replaced: optionalBoolean,
});

export function editionPath(key: string): string {
  return `editions/${key}`;
}

/** What every commit writes: its log entry, and the revision that the database's rules check. */
export function logWrites(revision: number, entry: LogEntry): Writes {
  return { revision, [`log/${revision}`]: asStored(entry) };
}

export function loggedEntry(revision: string, stored: Json): Logged {
  return { revision: Number(revision), ...storedEntry(stored) };
}

export async function readLogPage(database: Database, key: string, from: number, limit: number): Promise<Logged[]> {
  const page = await database.readFrom(`${editionPath(key)}/log`, String(from), limit);
  return page.map(([revision, entry]) => loggedEntry(revision, entry));
}

const PAGE = 200;

/** The log from one revision to its end. */
export async function readLog(database: Database, key: string, from: number): Promise<Logged[]> {
  const entries: Logged[] = [];
  for (let next = from; ; ) {
    const page = await readLogPage(database, key, next, PAGE);
    entries.push(...page);
    if (page.length < PAGE) return entries;
    next = (page.at(-1)?.revision ?? next) + 1;
  }
}

/** The id of the commit that made a revision, or null if the log does not hold it. */
export function commitAt(database: Database, key: string, revision: number): Promise<Json> {
  return database.read(`${editionPath(key)}/log/${revision}/id`);
}

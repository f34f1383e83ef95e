import { parseInput } from '../actions/action.ts';
import { editionKey } from '../actions/setup/edition-key.ts';
import type { Competition } from '../model/competition.ts';
import { didYouMean } from '../text/matching.ts';
import { step } from '../text/next-step.ts';
import { alphabetical } from '../text/records.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../text/refusal.ts';
import { commitOnce, unlessUnavailable } from './commit.ts';
import type { Database } from './database.ts';
import { homeOf } from './home.ts';
import { randomId } from './ids.ts';
import { newerFormat, readPaths, unknownEdition } from './load.ts';
import { editionPath, type LogEntry, readLog } from './log.ts';
import { asStored, nested, type Writes } from './stored-json.ts';
import { wholeTree } from './tree/tree.ts';

export interface EditionListing {
  readonly key: string;
  readonly name: string;
  readonly active: boolean;
}

export async function activeEdition(database: Database): Promise<string | undefined> {
  const key = await database.read('activeEdition');
  return typeof key === 'string' ? key : undefined;
}

/** The root's `catalog` names the editions, so that listing them reads none. */
export async function editionKeys(database: Database): Promise<string[]> {
  return Object.entries((await database.read('catalog')) ?? {}).flatMap(([key, listed]) => (listed ? [key] : []));
}

/** The role that a sign-in has in each edition that uses it. */
export async function rolesOf(database: Database, uid: string): Promise<string[]> {
  const keys = await editionKeys(database);
  const roles = await Promise.all(keys.map((key) => database.read(`${editionPath(key)}/access/${uid}/role`)));
  return roles.filter((role) => typeof role === 'string');
}

export async function listEditions(database: Database): Promise<EditionListing[]> {
  const [keys, active] = await Promise.all([editionKeys(database), activeEdition(database)]);
  return Promise.all(
    keys.sort(alphabetical).map(async (key) => {
      const name = await database.read(`${editionPath(key)}/competitionMetadata/fullName`);
      return { key, name: String(name ?? key), active: key === active };
    }),
  );
}

/** The key of the edition asked for, or else of the active one. */
export async function findEdition(database: Database, wanted: string | undefined): Promise<Result<string>> {
  if (wanted === undefined) {
    const active = await activeEdition(database);
    return (
      active ??
      refuse(
        'no-edition',
        'No edition is active.',
        step('Choose one', 'edition.use', {}, 'key'),
        step('Or create one', 'edition.create', {}, 'key', 'name'),
      )
    );
  }
  if (editionKey.safeParse(wanted).success && (await database.read(`catalog/${wanted}`))) return wanted;
  const keys = (await listEditions(database)).map(({ key }) => key);
  return unknownEdition(wanted, didYouMean(wanted, keys));
}

export async function activateEdition(database: Database, wanted: string): Promise<Result<string>> {
  const key = await findEdition(database, wanted);
  if (isRefusal(key)) return key;
  await database.update('', { activeEdition: key });
  return (await activeEdition(database)) === key
    ? key
    : refuse('write-denied', `${key} was not made active. Try again.`);
}

/**
 * Replaces a whole edition. Its revision carries on, so that a process still holding the old edition cannot write to
 * the new one.
 */
export function replacementWrites(
  key: string,
  revision: number,
  entry: Omit<LogEntry, 'changes'>,
  tree: Writes,
): Writes {
  const log = asStored({ [revision]: { ...entry, replaced: true } });
  const stored = Object.entries(tree).filter(([, value]) => value !== null);
  return { [editionPath(key)]: { ...(nested(stored) as Writes), revision, log } };
}

export async function editionStanding(
  database: Database,
  key: string,
): Promise<{ next: number; exists: boolean; newer?: Refusal }> {
  const { revision, formatVersion, transfer } = await readPaths(database, key, [
    'revision',
    'formatVersion',
    'transfer',
  ]);
  const exists = formatVersion !== null || transfer !== null;
  return { next: Number(revision ?? 0) + 1, exists, newer: newerFormat(key, formatVersion) };
}

export function editionExists(key: string): Refusal {
  return refuse(
    'edition-exists',
    `There is already an edition ${key}. Use another key.`,
    step('Or work on it', 'edition.use', { key }),
  );
}

interface NewEdition<Outcome> {
  readonly competition: Competition;
  /** Its `wholeTree`, if that has been built already. */
  readonly tree?: Writes;
  readonly entry: Omit<LogEntry, 'id' | 'changes'>;
  readonly outcome: Outcome;
}

/** Stores a new edition in one update. `make` is asked once the key is known to be free, and is given the commit's id. */
export function storeNewEdition<Outcome>(
  database: Database,
  wanted: string,
  activate: boolean,
  make: (key: string, id: string) => Result<NewEdition<Outcome>>,
): Promise<Result<Outcome>> {
  const id = randomId();
  return unlessUnavailable(async () => {
    const key = parseInput(editionKey, wanted);
    if (isRefusal(key)) return key;
    return commitOnce<Outcome>(database, {
      id,
      async prepare() {
        const { next, exists } = await editionStanding(database, key);
        if (exists) return editionExists(key);
        const made = make(key, id);
        if (isRefusal(made)) return made;
        const edition = replacementWrites(
          key,
          next,
          { id, ...made.entry },
          { ...(made.tree ?? wholeTree(made.competition)), home: homeOf(database) },
        );
        const writes = { ...edition, [`catalog/${key}`]: true, ...(activate && { activeEdition: key }) };
        return { path: '', revision: next, writes, outcome: made.outcome };
      },
      catchUp: (revision) => readLog(database, key, revision),
    });
  });
}

/** As `findEdition`, but also finds the pages of one that has only been mirrored, which is in no catalog. */
export async function findStored(database: Database, wanted: string): Promise<Result<string>> {
  const isStored = editionKey.safeParse(wanted).success && (await editionStanding(database, wanted)).exists;
  return isStored ? wanted : findEdition(database, wanted);
}

import type { Competition } from '../model/competition.ts';
import type { Json } from '../text/json.ts';
import { see } from '../text/next-step.ts';
import { without } from '../text/records.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../text/refusal.ts';
import { contactChanged, isAddressChange, withChanges } from './changes.ts';
import type { Database, ReadOptions } from './database.ts';
import { blockerToCommits } from './home.ts';
import { commitAt, editionPath, type Logged, readLog, readLogPage } from './log.ts';
import { storedContact } from './tree/competitors.ts';
import { MAIL_PATH, storedAddresses } from './tree/mail.ts';
import { competitionFrom, FEED_VERSION, FORMAT_VERSION, MODEL_PATHS } from './tree/tree.ts';

/** An edition as it stood at one revision. */
export interface Snapshot {
  readonly competition: Competition;
  readonly revision: number;
  /** The id of the commit that made that revision. */
  readonly commit: Json;
  /** Whether what is derived was written by another version of Floorcraft. */
  readonly staleFeeds: boolean;
  /** Why this copy takes no commits, if the edition's home is elsewhere. */
  readonly barred?: Refusal;
}

export interface CaughtUp {
  readonly snapshot: Snapshot;
  /** What happened meanwhile. */
  readonly entries: readonly Logged[];
  /** The earlier snapshot's commit is not in this log, as after a restore, so nothing learnt before still holds. */
  readonly rewound?: boolean;
}

export function unknownEdition(key: string, hint = ''): Refusal {
  return refuse('unknown-edition', `There is no edition "${key}".${hint}`, see('editions.list'));
}

/** A copy that is not whole has no format. */
export function newerFormat(key: string, formatVersion: Json = null): Refusal | undefined {
  if (formatVersion === null || (typeof formatVersion === 'number' && formatVersion <= FORMAT_VERSION))
    return undefined;
  return refuse(
    'newer-format',
    `Edition ${key} is stored in format ${formatVersion}, and this Floorcraft reads up to format ${FORMAT_VERSION}. It was left as it is. Install a newer Floorcraft.`,
  );
}

export async function readPaths(
  database: Database,
  key: string,
  paths: readonly string[],
  options?: ReadOptions,
): Promise<Record<string, Json>> {
  const read = async (path: string): Promise<[string, Json]> => [
    path,
    await database.read(`${editionPath(key)}/${path}`, options),
  ];
  return Object.fromEntries(await Promise.all(paths.map(read)));
}

/** The log names a changed contact and no more, so its value is read from the tree. */
async function withContacts(
  database: Database,
  competition: Competition,
  entries: readonly Logged[],
): Promise<Competition> {
  let { contacts } = competition;
  for (const id of new Set(
    entries.flatMap(({ changes }) => changes.flatMap((change) => contactChanged(change) ?? [])),
  )) {
    const contact = await database.read(`${editionPath(competition.key)}/competitors/${id}/contact`);
    contacts = contact === null ? without(contacts, id) : { ...contacts, [id]: storedContact(contact) };
  }
  return contacts === competition.contacts ? competition : { ...competition, contacts };
}

async function withAddresses(
  database: Database,
  competition: Competition,
  entries: readonly Logged[],
): Promise<Competition> {
  if (!entries.some(({ changes }) => changes.some(isAddressChange))) return competition;
  const stored = await database.read(`${editionPath(competition.key)}/${MAIL_PATH}/addresses`);
  return { ...competition, mail: { ...competition.mail, addresses: storedAddresses(stored) } };
}

/** Replays the log from a snapshot's revision to its end, or loads afresh if that log no longer follows from it. */
export async function catchUp(database: Database, from: Snapshot): Promise<Result<CaughtUp>> {
  const { key } = from.competition;
  const [entries, commit] = await Promise.all([
    readLog(database, key, from.revision + 1),
    commitAt(database, key, from.revision),
  ]);
  if (commit !== from.commit) {
    const snapshot = await loadEdition(database, key);
    if (isRefusal(snapshot)) return snapshot;
    // The revision may have gone back, and yet something has happened.
    const news = entries.length > 0 ? entries : await readLogPage(database, key, snapshot.revision, 1);
    return { snapshot, entries: news, rewound: true };
  }
  if (entries.length === 0) return { snapshot: from, entries };
  if (entries.some(({ replaced, revision }, index) => replaced || revision !== from.revision + 1 + index)) {
    const snapshot = await loadEdition(database, key);
    return isRefusal(snapshot) ? snapshot : { snapshot, entries };
  }
  const replayed = entries.reduce((competition, { changes }) => withChanges(competition, changes), from.competition);
  const competition = await withAddresses(database, await withContacts(database, replayed, entries), entries);
  const last = { revision: from.revision + entries.length, commit: entries.at(-1)?.id ?? null };
  return { snapshot: { ...from, competition, ...last }, entries };
}

/** Reads the revision, then the model, then the log from that revision: whole and consistent, beside any writer. */
export async function loadEdition(database: Database, key: string): Promise<Result<Snapshot>> {
  const { revision, formatVersion, feedVersion, home, transfer } = await readPaths(database, key, [
    'revision',
    'formatVersion',
    'feedVersion',
    'home',
    'transfer',
  ]);
  const barred = blockerToCommits(database, key, { home, transfer });
  if (typeof revision !== 'number' || formatVersion === null) return barred ?? unknownEdition(key);
  const newer = newerFormat(key, formatVersion);
  if (newer) return newer;
  const [commit, model] = await Promise.all([
    commitAt(database, key, revision),
    readPaths(database, key, MODEL_PATHS, { anyLists: true }),
  ]);
  const competition = competitionFrom(key, model);
  // A copy that began to arrive meanwhile has emptied the tree under these reads.
  const after = barred && (await readPaths(database, key, ['revision', 'transfer']));
  if (after && (after.revision !== revision || after.transfer !== transfer)) return loadEdition(database, key);
  if (isRefusal(competition)) return competition;
  const staleFeeds = feedVersion !== FEED_VERSION;
  const caughtUp = await catchUp(database, { competition, revision, commit, staleFeeds, barred });
  return isRefusal(caughtUp) ? caughtUp : caughtUp.snapshot;
}

import type { Competition } from '../../model/competition.ts';
import type { Json } from '../../text/json.ts';
import { without } from '../../text/records.ts';
import { isRefusal, type Result } from '../../text/refusal.ts';
import type { Database } from '../database.ts';
import { activeEdition } from '../editions.ts';
import { homeOf, PUBLIC_PARTS } from '../home.ts';
import { newerFormat, readPaths, unknownEdition } from '../load.ts';
import { editionPath, loggedEntry } from '../log.ts';
import { addDifferences, asStored, type Writes } from '../stored-json.ts';
import { accessProjection, storedAccounts } from '../tree/access.ts';
import { competitionFrom, MODEL_PATHS, PROJECTIONS } from '../tree/tree.ts';
import { type CopyState, nextStamp, writeStamped } from './copy-state.ts';
import { keptAccess } from './kept-access.ts';
import { HOSTED_WRITE_BYTES, inPieces, wireBytes } from './pieces.ts';

/** The paths that belong to one home or describe its copy. Everything else is copied. */
const STAYS = ['home', 'transfer', 'copy', 'access', 'parkedAccess', 'inbox', 'revision', 'formatVersion', 'log'];

export interface ArrivalOptions {
  /** The largest write. */
  readonly pieceBytes?: number;
  progress?(fraction: number): void;
}

function nulls(paths: readonly string[]): Writes {
  return Object.fromEntries(paths.map((path) => [path, null]));
}

/**
 * Copies a frozen edition over what the target has, and gives the competition as it then stands there. The first
 * write takes the format version away and the last brings it back, so nothing can load or change what lies between.
 */
export async function arrive(
  source: Database,
  target: Database,
  key: string,
  { last, stamp: found }: CopyState,
  { pieceBytes = HOSTED_WRITE_BYTES / 2, progress }: ArrivalOptions,
): Promise<Result<Competition>> {
  const tree = ((await source.read(editionPath(key))) ?? {}) as Record<string, Json>;
  const { revision = null, formatVersion = null } = tree;
  if (formatVersion === null) return unknownEdition(key);
  const model = newerFormat(key, formatVersion) ?? competitionFrom(key, { ...nulls(MODEL_PATHS), ...tree });
  if (isRefusal(model)) return model;

  const log = Object.entries((tree.log ?? {}) as Writes).filter(([, entry]) => entry !== null);
  const news = log.filter(([at]) => Number(at) > (last?.revision ?? 0));
  const held = await readPaths(target, key, ['parkedAccess', 'access']);
  const parked = storedAccounts(held.parkedAccess ?? held.access);
  const meanwhile = news.map(([at, entry]) => loggedEntry(at, entry));
  const competition = { ...model, accounts: keptAccess(parked, model, meanwhile) };

  // Spectators keep the old pages until the last write, if the change fits in it. After the mirror it is small.
  const shown = await readPaths(target, key, PUBLIC_PARTS);
  const change: Writes = {};
  for (const part of PUBLIC_PARTS) addDifferences(change, part, shown[part], tree[part]);
  const atOnce = wireBytes(change) <= pieceBytes;
  const lastOfAll = atOnce ? change : { competitionMetadata: tree.competitionMetadata ?? null };
  const derived = PROJECTIONS.map(({ path }) => path.split('/')[0] ?? path);
  const body = without({ ...nulls(derived), ...tree }, ...STAYS, ...(atOnce ? PUBLIC_PARTS : ['competitionMetadata']));

  // The target's log is the start of ours, so it is only added to. A copy that was cut may have left more.
  const strays = await target.readFrom(`${editionPath(key)}/log`, String(Number(revision) + 1), 100_000);
  const claim: Writes = {
    ...nulls(['formatVersion', 'access', ...(atOnce ? [] : PUBLIC_PARTS)]),
    ...nulls(last ? strays.map(([at]) => `log/${at}`) : ['revision', 'log']),
    transfer: 'arriving',
    parkedAccess: asStored(parked),
  };
  const history = Object.fromEntries(news.map(([at, entry]) => [`log/${at}`, entry]));
  const access = asStored(accessProjection.whole(competition));
  const opening = { ...lastOfAll, ...nulls(['transfer', 'parkedAccess']), access, revision, formatVersion };
  const pieces = [claim, ...inPieces({ ...body, ...history }, pieceBytes), { ...opening, home: homeOf(target) }];

  const becomesActive = (await activeEdition(source)) === key || (await activeEdition(target)) === undefined;
  const arrived = { [`expected/${key}`]: null, ...(becomesActive && { activeEdition: key }) };
  let stamp = found;
  for (const [at, piece] of pieces.entries()) {
    const next = nextStamp(stamp);
    stamp = next;
    const atRoot = { [`catalog/${key}`]: true, ...(at === pieces.length - 1 && arrived) };
    const failure = await writeStamped(target, key, next, piece, { atRoot });
    if (failure) return failure;
    progress?.((at + 1) / pieces.length);
  }
  return competition;
}

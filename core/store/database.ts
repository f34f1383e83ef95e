import type { Json } from '../text/json.ts';
import type { Backups } from './backups.ts';

/**
 * `denied` covers a lost race and also a write that landed but was sent twice; `unknown` is a missed deadline.
 * Either way, only the log can say what happened.
 */
export type WriteOutcome = 'written' | 'denied' | 'unknown';

/** Thrown by a read that the database did not answer in time, or would not allow. */
export class DatabaseUnavailable extends Error {}

/** Where an edition lives: on the venue's laptop, or on hosted Firebase. */
export type Home = 'venue' | 'hosted';

export interface ReadOptions {
  readonly anyLists?: boolean;
}

/** The database interface, through which core does all its I/O. Paths are slash-separated, from the root; '' is the root. */
export interface Database {
  /** A data folder has these; the hosted home has none. */
  backups?: Backups;
  /** Which home this is. The venue, unless it says otherwise. */
  readonly home?: Home;
  /**
   * The value at `path` as the server has it, never this process's unconfirmed writes. Null if there is none.
   * With `anyLists`, a list may come as a record with integer keys, which saves looking through the value for them.
   */
  read(path: string, options?: ReadOptions): Promise<Json>;
  /** Up to `limit` children of `path` in key order, from `firstKey` on. */
  readFrom(path: string, firstKey: string, limit: number): Promise<[key: string, value: Json][]>;
  /** One all-or-nothing update. Keys are paths below `path`, and null removes. */
  update(path: string, values: Readonly<Record<string, Json>>): Promise<WriteOutcome>;
  /** Calls `wake` whenever `path` may have changed, until the returned function is called. */
  watch(path: string, wake: () => void): () => void;
}

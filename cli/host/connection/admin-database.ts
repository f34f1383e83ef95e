import type { Query, Reference } from 'firebase-admin/database';
import {
  type Database,
  DatabaseUnavailable,
  HOSTED_WRITE_BYTES,
  type Home,
  type ReadOptions,
  type WriteOutcome,
  wireBytes,
} from '../../../core/store.ts';
import type { Json } from '../../../core/text.ts';
import { compareKeys } from '../../venue/tree/path.ts';
import { childOf, keysOf, type Value, withArrays } from '../../venue/tree/value.ts';
import { Deadline, MISSED } from './deadline.ts';
import { byteLength, jsonChunks } from './json-chunks.ts';
import { updateByRest } from './rest-update.ts';
import { type LinkOptions, SdkLink } from './sdk-link.ts';
import type { Trouble } from './sdk-warnings.ts';
import { TurnedAway } from './turned-away.ts';

export const DEFAULT_DEADLINE_MS = 15_000;
/** A write gets that time again for each this many bytes, so that a whole edition can land on a slow laptop. */
const BYTES_PER_DEADLINE = 2_000_000;

/** The largest update that goes through the SDK. On the laptop, REST is the quicker way long before any limit. */
const MESSAGE_BYTES: Record<Home, number> = { hosted: HOSTED_WRITE_BYTES, venue: 1_000_000 };

/** An update as the SDK takes it, unless it is too large. Its checks throw at `undefined`, which `Json` allows. */
function forSdk(values: object, body: readonly Buffer[], home: Home): object | undefined {
  if (byteLength(body) > MESSAGE_BYTES[home]) return undefined;
  if (home === 'venue') return values;
  const plain = JSON.parse(Buffer.concat(body).toString());
  return wireBytes(plain) > MESSAGE_BYTES.hosted ? undefined : plain;
}

export type DatabaseOptions = LinkOptions & {
  /** How long a call may wait while nothing arrives. */
  readonly deadlineMs?: number;
  /** Told when watches stop or start again, since no call fails to say so. */
  readonly warn?: (message: string) => void;
};

export interface ClosableDatabase extends Database {
  close(): Promise<void>;
}

/**
 * The core's database port, over firebase-admin. A read starts only when the writes before it have settled. Listens
 * have a link of their own, which outlasts one that is dropped for missing a deadline.
 */
class AdminDatabase implements ClosableDatabase {
  readonly home: Home;
  readonly #options: DatabaseOptions;
  readonly #deadlines = new Set<Deadline>();
  #link: SdkLink | undefined;
  #watchingLink: SdkLink | undefined;
  #lastWrite: Promise<unknown> = Promise.resolve();
  #isClosed = false;
  /** Why the link that was last dropped had no answer, if the SDK said. */
  #trouble: Trouble | undefined;

  constructor(options: DatabaseOptions) {
    this.#options = options;
    this.home = 'credential' in options ? 'hosted' : 'venue';
  }

  async read(path: string, { anyLists }: ReadOptions = {}): Promise<Json> {
    const value = await this.#get(path, (whole) => whole);
    return anyLists ? value : withArrays(value);
  }

  async readFrom(path: string, firstKey: string, limit: number): Promise<[string, Json][]> {
    if (limit < 1) return [];
    const from = (whole: Query): Query => (firstKey === '' ? whole : whole.startAt(firstKey));
    const children = await this.#get(path, (whole) => from(whole.orderByKey()).limitToFirst(limit));
    return keysOf(children)
      .sort(compareKeys)
      .map((key) => [key, withArrays(childOf(children, key))]);
  }

  /** Throws `DatabaseUnavailable` for any failure but a denial by the rules, such as a full disk or an invalid key. */
  update(path: string, values: Readonly<Record<string, Json>>): Promise<WriteOutcome> {
    const body = jsonChunks(values);
    const plain = forSdk(values, body, this.home);
    const outcome = this.#inTurn(
      async (link, deadline): Promise<WriteOutcome> => {
        if (!plain) return updateByRest(this.#options, path, body, deadline);
        try {
          if ((await deadline.race(link.update(path, plain))) !== MISSED) return 'written';
        } catch (error) {
          const { code, message } = error as NodeJS.ErrnoException;
          if (code === 'PERMISSION_DENIED') return 'denied';
          throw new DatabaseUnavailable(message.replace(/^([A-Z_]+|update failed): /, ''));
        }
        // This link would send the write again whenever it reconnected.
        await this.#drop(link);
        return 'unknown';
      },
      1 + Math.floor(byteLength(body) / BYTES_PER_DEADLINE),
    ).then((result) => (result === MISSED ? 'unknown' : result));
    this.#lastWrite = outcome.catch(() => undefined);
    return outcome;
  }

  watch(path: string, wake: () => void): () => void {
    if (this.#isClosed) throw new DatabaseUnavailable('The connection to the database is closed.');
    this.#watchingLink ??= new SdkLink(this.#options, (trouble) =>
      this.#options.warn?.(
        trouble
          ? `Nothing new is being heard, and Floorcraft will keep trying. ${trouble.message}`
          : 'The connection was lost for a time, and is back.',
      ),
    );
    const watched = this.#watchingLink.ref(path);
    const changed = (): void => wake();
    // A cancelled listen wakes the watcher too, whose next read then says what is wrong.
    watched.on('value', changed, changed);
    return () => watched.off('value', changed);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const deadline of this.#deadlines) deadline.expire();
    const links = [this.#link, this.#watchingLink];
    this.#link = this.#watchingLink = undefined;
    await Promise.all(links.map((link) => link?.close()));
  }

  async #get(path: string, narrow: (whole: Reference) => Query): Promise<Value> {
    const value = await this.#inTurn(async (link, deadline) => {
      const got = link.get(narrow(link.ref(path)));
      const result = await deadline.race(got).catch((error: Error) => {
        const isRules = this.home === 'hosted' && /permission.denied/i.test(error.message);
        const advice = isRules ? ". Its rules may not be this version's. To install them: floorcraft hosted setup" : '';
        throw new DatabaseUnavailable(`The database would not give /${path}: ${error.message}${advice}`);
      });
      // By now the SDK may be waiting minutes between attempts to reconnect. A new link tries at once.
      if (result === MISSED) await this.#drop(link);
      return result;
    });
    if (value !== MISSED) return value;
    if (this.#trouble) throw new (this.#trouble.isLasting ? DatabaseUnavailable : TurnedAway)(this.#trouble.message);
    const advice =
      this.home === 'hosted' ? 'Check the address and your internet.' : 'Check that its server is running.';
    throw new DatabaseUnavailable(`The database at ${this.#options.url} did not answer. ${advice}`);
  }

  /** Starts `call` once the writes before it have settled, unless its deadline, which runs from now, has passed. */
  async #inTurn<T>(call: (link: SdkLink, deadline: Deadline) => Promise<T>, size = 1): Promise<T | typeof MISSED> {
    if (this.#isClosed) throw new DatabaseUnavailable('The connection to the database is closed.');
    const deadline = new Deadline(size * (this.#options.deadlineMs ?? DEFAULT_DEADLINE_MS));
    this.#deadlines.add(deadline);
    try {
      await this.#lastWrite;
      if (deadline.hasPassed) return MISSED;
      const link = this.#link ?? this.#open();
      deadline.follow(() => link.received);
      if (link.trouble?.isLasting) deadline.expire();
      return await call(link, deadline);
    } finally {
      deadline.expire();
      this.#deadlines.delete(deadline);
    }
  }

  #open(): SdkLink {
    this.#trouble = undefined;
    this.#link = new SdkLink(this.#options, (trouble) => {
      if (trouble?.isLasting) for (const deadline of this.#deadlines) deadline.expire();
    });
    return this.#link;
  }

  async #drop(link: SdkLink): Promise<void> {
    if (this.#link !== link) return;
    this.#link = undefined;
    this.#trouble = link.trouble;
    await link.close();
  }
}

/** Opens the database at `url`. Nothing is sent until the first call. */
export function connectDatabase(options: DatabaseOptions): ClosableDatabase {
  return new AdminDatabase(options);
}

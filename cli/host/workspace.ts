import { userInfo } from 'node:os';
import type * as z from 'zod';
import type { Action, Actor } from '../../core/actions.ts';
import { type Committed, type Database, EditionStore, findEdition, movedAwayWarning } from '../../core/store.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../../core/text.ts';
import { withCommands } from '../terminal/command-line.ts';
import { isAnswering } from './connection/address-file.ts';
import type { Connection } from './connection/venue.ts';

export const DEFAULT_DATA_FOLDER = 'floorcraft-data';

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no name.
    return 'terminal';
  }
}

export interface Listeners {
  /** Called for a failure that stops nothing, such as a failed automatic backup. */
  warn(message: string): void;
  /** Called once, if another process holds the data folder and this one has to wait. */
  onWaiting?(): void;
}

export function noCompetitionIn(folder: string): Refusal {
  return refuse(
    'no-edition',
    `There is no competition in ${folder}. Point --data at the right folder, or start one: floorcraft init KEY --name NAME`,
  );
}

/** A data folder, or its hosted home, as both the commands and the library open it. It connects at the first use. */
export class Workspace {
  /** Whoever can open the data folder is its organizer. */
  readonly actor: Actor = { role: 'organizer', name: loginName() };
  #connection: Connection | undefined;
  #active: string | undefined;
  readonly #stores = new Map<string, EditionStore>();

  constructor(
    readonly folder: string,
    readonly listeners: Listeners,
    /** Whether commands work on the hosted home. */
    readonly hosted = false,
  ) {}

  /** Only a command that creates an edition may create the folder, so a mistyped path leaves nothing behind. */
  async connection({ create = false } = {}): Promise<Result<Connection>> {
    if (this.#connection) return this.#connection;
    if (this.hosted) {
      const hosted = await (await import('./hosted/connection.ts')).openHosted(this.folder, {
        warn: this.listeners.warn,
      });
      return isRefusal(hosted) ? hosted : this.use(hosted);
    }
    const { hasVenueData, openVenue } = await import('./connection/venue.ts');
    if (!create && !hasVenueData(this.folder)) return noCompetitionIn(this.folder);
    const { warn, onWaiting } = this.listeners;
    const connection = await openVenue(this.folder, { onWaiting });
    if (isRefusal(connection)) return connection;
    const { withBackups } = await import('./backups/automatic.ts');
    return this.use(withBackups(connection, this.folder, warn));
  }

  /** Whether no other process can be writing to the folder. */
  get alone(): boolean {
    return this.#connection?.alone === true;
  }

  /** Works through a connection that is already open, and closes it at the end. */
  use(connection: Connection): Connection {
    this.#connection = connection;
    return connection;
  }

  async database(options?: { create?: boolean }): Promise<Result<Database>> {
    const connection = await this.connection(options);
    return isRefusal(connection) ? connection : connection.database;
  }

  /** The active edition is looked up once, so that another process cannot switch it under a running batch. */
  async editionKey(wanted: string | undefined): Promise<Result<string>> {
    const known = wanted ?? this.#active;
    if (known !== undefined && this.#stores.has(known)) return known;
    const database = await this.database();
    if (isRefusal(database)) return database;
    const key = await findEdition(database, known);
    if (wanted === undefined && !isRefusal(key)) this.#active = key;
    return key;
  }

  async store(wanted: string | undefined): Promise<Result<EditionStore>> {
    const key = await this.editionKey(wanted);
    if (isRefusal(key)) return key;
    const database = await this.database();
    if (isRefusal(database)) return database;
    const store = this.#stores.get(key) ?? (await EditionStore.open(database, key));
    if (!isRefusal(store)) this.#stores.set(key, store);
    return store;
  }

  /** The store, caught up with every other writer. */
  async currentStore(wanted: string | undefined): Promise<Result<EditionStore>> {
    const store = await this.store(wanted);
    if (isRefusal(store)) return store;
    const competition = await store.refresh();
    if (isRefusal(competition)) return competition;
    if (store.barred) this.listeners.warn(withCommands(movedAwayWarning(store.database, competition.key)));
    return store;
  }

  async commit<Schema extends z.ZodType, Value>(
    wanted: string | undefined,
    action: Action<Schema, Value>,
    input: z.input<Schema>,
  ): Promise<Result<Committed<Value>>> {
    const store = await this.store(wanted);
    return isRefusal(store) ? store : store.commit(action, input, { actor: this.actor });
  }

  /** To be called after an edition is created, removed or made active. */
  forgetEditions(): void {
    this.#active = undefined;
    this.#stores.clear();
  }

  /** The next use then finds the folder's new `serve`, or hosts the folder itself. */
  async closeIfServerStopped(): Promise<void> {
    const joined = this.#connection?.joined;
    if (joined && !(await isAnswering(joined))) await this.close();
  }

  async close(): Promise<void> {
    await this.#connection?.close();
    this.#connection = undefined;
    this.forgetEditions();
  }
}

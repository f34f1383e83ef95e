import { randomBytes } from 'node:crypto';
import { existsSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'libsql';
import { Rejection } from '../rejection.ts';
import { attach, isSqliteError, openSqlite } from './driver.ts';
import { JOURNAL_SCHEMA, RECORD_RUN, RECORD_TRANSACTION, TRIM_EVERY, trimJournal } from './journal.ts';

const SCHEMA_VERSION = 1;
const SCHEMA = `
  CREATE TABLE data.tree (key TEXT NOT NULL UNIQUE, json TEXT NOT NULL);
  CREATE TABLE data.secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE data.accounts (
    uid TEXT PRIMARY KEY,
    email TEXT NOT NULL UNIQUE,
    displayName TEXT NOT NULL,
    passwordHash TEXT NOT NULL,
    generation TEXT NOT NULL
  );
  PRAGMA data.user_version = ${SCHEMA_VERSION};`;

type Parameter = string | number;

export function dataFilePath(dataDir: string): string {
  return join(dataDir, 'venue.db');
}

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** On a disk that is full already, the first thing to fail is making room for the log's index. */
export function isDiskFull(error: unknown): boolean {
  return /FULL|ENOSPC|EDQUOT|IOERR_SHMSIZE/.test(codeOf(error));
}

export function isCorruption(error: unknown): boolean {
  return error instanceof SyntaxError || isSqliteError(error, 'CORRUPT', 'NOTADB');
}

/** Says what went wrong with a file, and what to do about it. */
export function storageFailure(file: string, error: unknown): Rejection {
  if (error instanceof Rejection) return error;
  const { message } = error as Error;
  const explain = (text: string): Rejection => new Rejection('storage_failed', text);
  if (isDiskFull(error)) return explain(`The disk that holds ${file} is full. Free some space, then try again.`);
  if (isCorruption(error)) return explain(`${file} is damaged. Keep a copy of it, and restore the latest backup.`);
  return explain(
    `${file} could not be used (${message}). Check the disk, its free space and the folder's permissions.`,
  );
}

/** A data file gets its header before it is moved into place, so an empty one has always been truncated. */
function create(path: string): void {
  const draft = `${path}.part`;
  // SQLite gives its side files the mode of this one.
  writeFileSync(draft, '', { mode: 0o600 });
  const sqlite = openSqlite(draft);
  try {
    sqlite.exec('PRAGMA journal_mode = MEMORY; PRAGMA user_version = 0');
  } finally {
    sqlite.close();
  }
  renameSync(draft, path);
}

/** SQLite would take an emptied file for a new one, and throw its log away. */
export function checkNotEmptied(path: string): void {
  if (statSync(path).size === 0) throw new SyntaxError('empty');
}

/**
 * The one SQLite file of a data folder: the tree, the accounts and the secrets. In SQL it is named `data`. Every failure
 * is a `Rejection`.
 */
export class DataFile {
  readonly path: string;
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement<unknown[]>>();
  #transactions = 0;

  /** A file that nothing else will open can be kept `alone`. It then needs no shared memory, which network disks lack. */
  constructor(path: string, { alone = false } = {}) {
    this.path = path;
    this.#sqlite = this.guard(() => openSqlite(':memory:', { timeout: 5000 }));
    try {
      this.guard(() => {
        if (!existsSync(path)) create(path);
        checkNotEmptied(path);
        if (alone) this.exec('PRAGMA locking_mode = EXCLUSIVE');
        attach(this.#sqlite, path, 'data');
      });
      this.#prepareSchema();
    } catch (error) {
      this.#disconnect();
      throw error;
    }
  }

  #prepareSchema(): void {
    const version = this.row<[number]>('PRAGMA data.user_version')?.[0] ?? 0;
    if (version > SCHEMA_VERSION) {
      throw new Rejection('unsupported', `${this.path} was written by a newer Floorcraft. Upgrade to open it.`);
    }
    // Without fullfsync, macOS reports a write as done while it is still in the drive's cache.
    this.exec('PRAGMA data.journal_mode = WAL; PRAGMA data.synchronous = FULL; PRAGMA fullfsync = ON');
    this.exec('PRAGMA data.journal_size_limit = 16777216');
    if (this.row("SELECT 1 FROM data.sqlite_master WHERE name = 'journal'")) return;
    this.#atomically(() => this.exec((version === 0 ? SCHEMA : '') + JOURNAL_SCHEMA));
  }

  guard<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw storageFailure(this.path, error);
    }
  }

  #statement(sql: string, givesRows: boolean): Sqlite.Statement<unknown[]> {
    if (!this.#sqlite.open) throw new Rejection('storage_failed', 'The venue server has stopped.');
    let statement = this.#statements.get(sql);
    if (statement === undefined) {
      statement = this.#sqlite.prepare<unknown[]>(sql);
      if (givesRows) statement.raw();
      this.#statements.set(sql, statement);
    }
    return statement;
  }

  exec(sql: string): void {
    this.guard(() => this.#sqlite.exec(sql));
  }

  /** For use inside a `transaction`. */
  run(sql: string, ...parameters: Parameter[]): void {
    this.guard(() => this.#statement(sql, false).run(parameters));
  }

  /** The columns of the first row. */
  row<Columns extends unknown[]>(sql: string, ...parameters: Parameter[]): Columns | undefined {
    return this.guard(() => this.#statement(sql, true).get(parameters) as Columns | undefined);
  }

  /** Returns once all of the work is on the disk. The work lists in `touched` the row key of each subtree it changes. */
  transaction(work: (touched: string[]) => void): void {
    this.#atomically(() => {
      const touched: string[] = [];
      work(touched);
      this.run(RECORD_TRANSACTION, JSON.stringify(touched));
      if (this.#transactions === 0) this.run(RECORD_RUN);
      if (this.#transactions % TRIM_EVERY === 0) this.run(trimJournal('data'));
    });
    this.#transactions++;
  }

  #atomically(work: () => void): void {
    this.exec('BEGIN IMMEDIATE');
    try {
      work();
      this.exec('COMMIT');
    } catch (error) {
      // After a full disk SQLite has rolled back already.
      if (this.#sqlite.inTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  /** Reads every page and index, and throws if any is damaged. */
  checkWhole(): void {
    const [verdict] = this.row<[string]>('PRAGMA data.integrity_check(1)') ?? [];
    if (verdict !== 'ok') throw storageFailure(this.path, new SyntaxError(verdict));
  }

  /** 256 random bits in hex, made on first use and then kept. */
  secret(name: string): string {
    const kept = this.row<[string]>('SELECT value FROM secrets WHERE name = ?', name);
    if (kept) return kept[0];
    const made = randomBytes(32).toString('hex');
    this.transaction(() => this.run('INSERT INTO secrets VALUES (?, ?)', name, made));
    return made;
  }

  close(): void {
    if (!this.#sqlite.open) return;
    try {
      // Closing alone would leave data in the log while a backup or a copy has the file open.
      this.#sqlite.exec('PRAGMA busy_timeout = 0; PRAGMA data.wal_checkpoint(TRUNCATE)');
    } catch {
      // On a full disk the data stays in the log, where the next open finds it.
    }
    this.#disconnect();
  }

  #disconnect(): void {
    try {
      this.#sqlite.exec('DETACH data');
    } catch {
      // It could not be attached.
    }
    this.#statements.clear();
    this.#sqlite.close();
  }
}

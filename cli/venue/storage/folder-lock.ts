import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type Sqlite from 'libsql';
import { storageFailure } from './data-file.ts';
import { isSqliteError, openSqlite } from './driver.ts';

export interface FolderLock {
  release(): void;
}

/** A connection that was garbage-collected would drop its lock. */
const held = new Set<Sqlite.Database>();

/**
 * Takes the data folder, unless another holder has it. The lock is an exclusive transaction on a file of its own,
 * which the operating system frees however the process ends.
 */
export function tryLockFolder(dataDir: string): FolderLock | undefined {
  let sqlite: Sqlite.Database | undefined;
  try {
    mkdirSync(dataDir, { recursive: true });
    sqlite = openSqlite(join(dataDir, 'venue.lock'));
    // Only `exec` is used here: libsql keeps a closed connection alive for as long as a prepared statement is.
    sqlite.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    sqlite?.close();
    if (isSqliteError(error, 'BUSY')) return undefined;
    throw storageFailure(dataDir, error);
  }
  const holder = sqlite;
  held.add(holder);
  return {
    release() {
      if (!held.delete(holder)) return;
      holder.exec('ROLLBACK');
      holder.close();
    },
  };
}

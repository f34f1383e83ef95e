import { chmodSync, copyFileSync, existsSync, rmSync, statSync } from 'node:fs';
import { OWNER_ONLY } from '../../files/write-file.ts';
import { checkNotEmptied } from '../../venue/storage/data-file.ts';
import { isSqliteError } from '../../venue/storage/driver.ts';
import { Replica } from '../../venue/storage/replica.ts';

/** A database is its file and its log. */
const PARTS = ['', '-wal'];

function replicate(source: string, copy: string, onSnapshot: () => void): void {
  const replica = new Replica(source, copy);
  try {
    replica.catchUp(onSnapshot);
  } finally {
    replica.close();
  }
}

function stamps(source: string): string {
  const stats = PARTS.map((suffix) => statSync(source + suffix, { throwIfNoEntry: false }));
  return stats.map((each) => (each?.size ? `${each.size} ${each.mtimeMs}` : '')).join();
}

/**
 * Copies a database as it is when `onSnapshot` is called, whoever is writing to it. To read one, SQLite must make an
 * index beside it, which a full or read-only disk does not allow. No writer can open it then, so its bytes are copied
 * and read at the destination.
 */
export function snapshot(source: string, copy: string, onSnapshot: () => void): void {
  checkNotEmptied(source);
  let wasRead = false;
  try {
    replicate(source, copy, () => {
      wasRead = true;
      onSnapshot();
    });
    return;
  } catch (error) {
    if (wasRead || !isSqliteError(error, 'FULL', 'IOERR', 'CANTOPEN', 'READONLY')) throw error;
  }
  const [rescued, before] = [`${copy}.rescued`, stamps(source)];
  for (const suffix of PARTS.filter((suffix) => existsSync(source + suffix))) {
    copyFileSync(source + suffix, rescued + suffix);
    // A copy of a read-only file is read-only too.
    chmodSync(rescued + suffix, OWNER_ONLY);
  }
  if (stamps(source) !== before) throw new Error('it changed while it was being copied');
  replicate(rescued, copy, onSnapshot);
  rmSync(rescued);
}

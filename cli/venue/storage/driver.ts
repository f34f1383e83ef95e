import { createRequire } from 'node:module';
import type Sqlite from 'libsql';
import { type Refusal, refuse } from '../../../core/text.ts';
import { Rejection } from '../rejection.ts';

type Machine = Pick<NodeJS.Process, 'platform' | 'arch'>;

/** Why libsql, the SQLite driver, did not load on this kind of machine, and what to do about it. */
export function driverFailure(error: unknown, { platform, arch }: Machine): string {
  const { code, message } = error as NodeJS.ErrnoException;
  const failed = `The database driver, libsql, could not be loaded (${message.split(/\r?\n/)[0]}).`;
  if (platform === 'win32' && arch !== 'x64') {
    const machine = arch === 'arm64' ? 'Windows on Arm' : '32-bit Windows';
    return `${failed} It has no build for ${machine}. Install the x64 build of Node.js, and then Floorcraft again, or use another computer.`;
  }
  if (platform === 'win32' && code === 'ERR_DLOPEN_FAILED')
    return `${failed} It needs the Microsoft Visual C++ Redistributable (x64). Install that from https://aka.ms/vs/17/release/vc_redist.x64.exe, then try again.`;
  if (!['win32', 'darwin', 'linux'].includes(platform) || !['x64', 'arm64', 'arm'].includes(arch))
    return `${failed} It has no build for ${platform} on ${arch}. Use another computer.`;
  return `${failed} Install Floorcraft again on this computer, without leaving out optional packages.`;
}

/** It is loaded at its first use, because a failed import would end the program before anything could explain it. */
export function openSqlite(path: string, options?: Sqlite.Options): Sqlite.Database {
  let Driver: typeof Sqlite;
  try {
    Driver = createRequire(import.meta.url)('libsql');
  } catch (error) {
    throw new Rejection('storage_failed', driverFailure(error, process));
  }
  return new Driver(path, options);
}

const RESULT_CODES = { BUSY: 5, READONLY: 8, IOERR: 10, CORRUPT: 11, FULL: 13, CANTOPEN: 14, NOTADB: 26 };

/** libsql has no name for the newer of SQLite's extended codes, whose low byte gives their kind. */
export function isSqliteError(error: unknown, ...kinds: (keyof typeof RESULT_CODES)[]): boolean {
  const { rawCode = 0 } = error as { rawCode?: number };
  return kinds.some((kind) => RESULT_CODES[kind] === (rawCode & 0xff));
}

/** Why no data folder can be opened on this computer, if none can. */
export function blockerToDriver(): Refusal | undefined {
  try {
    openSqlite(':memory:').close();
    return undefined;
  } catch (error) {
    return refuse('driver-unavailable', (error as Error).message);
  }
}

/**
 * Opens a file under a name in SQL. libsql's `close` leaves a connection's own file open until its statements are
 * garbage-collected, and Windows will not replace or remove an open file. `DETACH` closes an attached one at once.
 */
export function attach(sqlite: Sqlite.Database, path: string, name: string): void {
  sqlite.exec(`ATTACH '${path.replaceAll("'", "''")}' AS ${name}`);
}

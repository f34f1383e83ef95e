import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isRefusal, type Refusal, type Result, refuse } from '../../../core/text.ts';
import { isBackupFile, isVenueFile } from '../../files/protected-files.ts';
import { notWritten, OWNER_ONLY } from '../../files/write-file.ts';
import { Rejection } from '../../venue/rejection.ts';
import { DataFile, dataFilePath, isCorruption, isDiskFull, storageFailure } from '../../venue/storage/data-file.ts';
import { flush } from '../../venue/storage/replacement.ts';
import { StoredTree } from '../../venue/storage/stored-tree.ts';
import { DATABASE, damagedBackup, MOST_BACKUP_BYTES, newerBackup, notABackup, pack, unpack } from './archive.ts';
import { makeScratch } from './scratch.ts';
import { OWN_NAMES, sideFiles } from './side-files.ts';
import { snapshot } from './snapshot.ts';

export interface Contents {
  readonly time: number;
  readonly editions: readonly {
    readonly key: string;
    readonly revision: number;
    readonly formatVersion: number;
    /** Whether it lives in the hosted home, and this is only the copy left behind. */
    readonly away: boolean;
  }[];
  readonly accounts: number;
  /** How many there are besides the database. */
  readonly files: number;
  /** The size of the backup. */
  readonly bytes: number;
}

/** Checks every page and index of a database that nothing else has open, and says what it holds. */
function inspect(path: string): Pick<Contents, 'editions' | 'accounts'> {
  const file = new DataFile(path, { alone: true });
  try {
    file.checkWhole();
    const tree = new StoredTree(file);
    const editions = tree.keys(['catalog'], {}).map((key) => ({
      key,
      revision: Number(tree.read(['editions', key, 'revision'])),
      formatVersion: Number(tree.read(['editions', key, 'formatVersion'])),
      away: tree.read(['editions', key, 'transfer']) === 'away',
    }));
    return { editions, accounts: file.row<[number]>('SELECT count(*) FROM accounts')?.[0] ?? 0 };
  } finally {
    file.close();
  }
}

const isNewer = (error: unknown): boolean => error instanceof Rejection && error.status === 'unsupported';

function isDamage(error: unknown): boolean {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return isCorruption(error) || /CONSTRAINT/.test(code) || /is damaged|no such table/.test(message);
}

function blockerToWriting(file: string): Refusal | undefined {
  const old = statSync(file, { throwIfNoEntry: false });
  if (old && !old.isFile()) return refuse('file-not-written', `${file} is not a file. Give the backup a file's name.`);
  if (isVenueFile(file) || (old && old.size > 0 && !isBackupFile(file)))
    return refuse('file-exists', `${file} is not a backup, so it was left alone. Choose another name.`);
  return undefined;
}

/** An earlier backup of that name is replaced only by one that has been read back from the disk. */
function writeChecked(file: string, draft: string, bytes: Buffer): Refusal | undefined {
  try {
    writeFileSync(draft, bytes, { mode: OWNER_ONLY, flush: true });
    if (isRefusal(unpack(readFileSync(draft), file))) throw new Error('it did not read back as it was written');
    renameSync(draft, file);
    flush(dirname(file));
    return undefined;
  } catch (error) {
    return notWritten(file, error);
  }
}

/** A backup writes nothing to the data's disk, so a failure to write is always that of the backup's own. */
function isWriteFailure(error: unknown, scratch: string): boolean {
  const { code = '', path = '', message } = error as NodeJS.ErrnoException;
  return (
    isDiskFull(error) ||
    /EFBIG|IOERR_(WRITE|FSYNC|TRUNCATE)/.test(code) ||
    path.startsWith(scratch) ||
    (error instanceof Rejection && message.includes(scratch))
  );
}

/** Writes the folder's contents, as they are when `onSnapshot` is called, to one file. It makes `scratch`, beside that. */
export function makeBackup(dataDir: string, file: string, scratch: string, onSnapshot: () => void): Result<Contents> {
  try {
    const blocker = blockerToWriting(file);
    if (blocker) return blocker;
    makeScratch(scratch);
  } catch (error) {
    return notWritten(file, error);
  }
  const [source, copy] = [dataFilePath(dataDir), dataFilePath(scratch)];
  try {
    const time = Date.now();
    snapshot(source, copy, onSnapshot);
    const held = inspect(copy);
    const beside = sideFiles(dataDir).filter(({ path }) => !isBackupFile(join(dataDir, path)));
    if (beside.reduce((total, { size }) => total + size, statSync(copy).size) > MOST_BACKUP_BYTES)
      return refuse('folder-too-large', `${dataDir} holds more than a backup's 2 GB. Move other files out of it.`);
    const files = new Map([[DATABASE, readFileSync(copy)]]);
    for (const { path } of beside) files.set(path, readFileSync(join(dataDir, path)));
    const bytes = pack({ time, files });
    rmSync(copy);
    return (
      writeChecked(file, join(scratch, 'draft'), bytes) ?? { time, ...held, files: beside.length, bytes: bytes.length }
    );
  } catch (error) {
    if (isNewer(error)) return refuse('data-unreadable', `${source} was written by a newer Floorcraft. Upgrade first.`);
    if (isDamage(error)) return refuse('data-unreadable', storageFailure(source, new SyntaxError()).message);
    const { message } = storageFailure(isWriteFailure(error, scratch) ? file : dataDir, error);
    return refuse('backup-failed', message.replace(/, copyfile '.*'/, '').replace(copy, file));
  }
}

/** Checks a backup, and lays it out in a new folder, `scratch`, for `replaceContents`. */
export function stageBackup(file: string, scratch: string): Result<Contents> {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return refuse('file-missing', `There is no file at "${file}". See: floorcraft backups list`);
    if (!stats.isFile() || stats.size > MOST_BACKUP_BYTES || !isBackupFile(file)) return notABackup(file);
    const archive = unpack(readFileSync(file), file);
    if (isRefusal(archive)) return archive;
    makeScratch(scratch);
    for (const name of ['files', 'cleared']) mkdirSync(join(scratch, name));
    for (const name of OWN_NAMES) writeFileSync(join(scratch, 'cleared', name), '');
    for (const [path, bytes] of archive.files) {
      const target = path === DATABASE ? dataFilePath(scratch) : join(scratch, 'files', path);
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, bytes, { mode: OWNER_ONLY });
    }
    return { time: archive.time, ...inspect(dataFilePath(scratch)), files: archive.files.size - 1, bytes: stats.size };
  } catch (error) {
    if (isNewer(error)) return newerBackup(file);
    if (isDamage(error)) return damagedBackup(file);
    const isOfFile = (error as NodeJS.ErrnoException).path === file;
    return refuse('restore-failed', storageFailure(isOfFile ? file : dirname(scratch), error).message);
  }
}

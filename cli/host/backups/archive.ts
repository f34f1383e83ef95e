import { createHash } from 'node:crypto';
import { gunzipSync, gzipSync } from 'node:zlib';
import { parseJson, type Refusal, type Result, refuse } from '../../../core/text.ts';
import { BACKUP_SIGNATURE } from '../../files/protected-files.ts';

/*
 * A backup is a line that names the format, a line of JSON that lists the files, one gzip stream of their bytes in that
 * order, and the SHA-256 of all that.
 */

const FORMAT = 1;
const DIGEST_BYTES = 32;
export const DATABASE = 'venue.db';

/** A backup is made and checked in memory. */
export const MOST_BACKUP_BYTES = 2_000_000_000;

export interface Archive {
  /** Milliseconds since 1970. */
  readonly time: number;
  /** By path from the data folder, with forward slashes. One is the database. */
  readonly files: ReadonlyMap<string, Buffer>;
}

const digest = (bytes: Buffer): Buffer => createHash('sha256').update(bytes).digest();

/** Whether a path stays inside the folder on every system, and is none of the server's own files or the backups. */
export function isSideFile(path: string): boolean {
  const isPlain = (name: string): boolean => /^[^\\:\0]*[^\\:\0. ]$/.test(name);
  return path.split('/').every(isPlain) && !/^(venue\.(db|lock|incoming)|serve\.json|backups(\/|$))/i.test(path);
}

export function pack({ time, files }: Archive): Buffer {
  const manifest = { time, files: [...files].map(([path, bytes]) => [path, bytes.length]) };
  const head = Buffer.from(`${BACKUP_SIGNATURE}${FORMAT}\n${JSON.stringify(manifest)}\n`);
  const body = Buffer.concat([head, gzipSync(Buffer.concat([...files.values()]), { level: 1 })]);
  return Buffer.concat([body, digest(body)]);
}

export function damagedBackup(label: string): Refusal {
  return refuse('backup-damaged', `${label} is damaged or cut short. Use another copy of it, or an earlier backup.`);
}

export function newerBackup(label: string): Refusal {
  return refuse('newer-format', `${label} was made by a newer Floorcraft. Upgrade to restore it.`);
}

export function notABackup(label: string): Refusal {
  return refuse(
    'not-a-backup',
    `${label} is not a Floorcraft backup. Name a file made by: floorcraft backup FILE\nFor an exported edition: floorcraft editions import FILE`,
  );
}

/** Throws at anything that `pack` would not have written. */
function readBody(body: Buffer): Archive {
  const end = body.indexOf('\n');
  const { time, files: listed } = parseJson(body.toString('utf8', 0, end)) as {
    time: unknown;
    files: [string, number][];
  };
  const bytes = gunzipSync(body.subarray(end + 1), { maxOutputLength: MOST_BACKUP_BYTES });
  const files = new Map<string, Buffer>();
  let at = 0;
  for (const [path, size] of listed) {
    if (!(path === DATABASE || isSideFile(path)) || files.has(path)) throw new RangeError('path');
    if (!Number.isSafeInteger(size) || size < 0) throw new RangeError('size');
    files.set(path, bytes.subarray(at, at + size));
    at += size;
  }
  const isTime = typeof time === 'number' && !Number.isNaN(new Date(time).getTime());
  if (at !== bytes.length || !files.get(DATABASE)?.length || !isTime) throw new RangeError('manifest');
  return { time, files };
}

export function unpack(bytes: Buffer, label: string): Result<Archive> {
  const [line, format] = new RegExp(`^${BACKUP_SIGNATURE}(\\d{1,6})\n`).exec(bytes.toString('latin1', 0, 32)) ?? [];
  if (!line) return notABackup(label);
  if (Number(format) > FORMAT) return newerBackup(label);
  const sealed = bytes.subarray(0, -DIGEST_BYTES);
  if (!digest(sealed).equals(bytes.subarray(-DIGEST_BYTES))) return damagedBackup(label);
  try {
    return readBody(sealed.subarray(line.length));
  } catch {
    return damagedBackup(label);
  }
}

import { existsSync, mkdtempSync, rmSync, statfsSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { activeEdition, readLogPage, readPaths } from '../../../core/store.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../../../core/text.ts';
import { packageFile } from '../../files/package-files.ts';
import { listen } from '../../venue/listen.ts';
import { DataFile, dataFilePath, storageFailure } from '../../venue/storage/data-file.ts';
import { blockerToDriver } from '../../venue/storage/driver.ts';
import { isAnswering, readAddress } from '../connection/address-file.ts';
import { hasVenueData } from '../connection/venue.ts';
import { DEFAULT_PORT, type Interfaces, isLocalHost, originsFor, outdatedPaper } from '../serving/addresses.ts';
import { readPrinted } from '../serving/known-address.ts';
import { NO_NETWORK } from '../serving/lan.ts';
import type { Workspace } from '../workspace.ts';
import { Checkup, type Finding, type Verdict } from './checkup.ts';

const MEGABYTE = 1_000_000;
/** A day's commits, and its automatic backups, which grow with the database. */
const LEAST_FREE = { bytes: 500 * MEGABYTE, databases: 10 };
/** Two computers that have both held the data may differ by this much. */
const CLOCK_SLACK_MS = 5 * 60_000;
/** No version of Floorcraft is older. A clock whose battery has died starts well before it. */
const EARLIEST = Date.UTC(2026, 0, 1);

export interface LaptopOptions {
  readonly host?: string;
  readonly port?: number;
}

const megabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE).toLocaleString('en-US')} MB`;

export function spaceVerdict(where: string, free: number, databaseBytes: number): Verdict {
  const needed = Math.max(LEAST_FREE.bytes, LEAST_FREE.databases * databaseBytes);
  if (free >= needed) return `${where} takes a database, and has ${megabytes(free)} free.`;
  return refuse(
    'disk-low',
    `The disk that holds ${where} has ${megabytes(free)} free, and a day with its backups may need ${megabytes(needed)}. Free some space, or put --data on another disk.`,
  );
}

/** Makes a real database beside the data, or where the data folder would be made, and removes it. */
function checkDisk(folder: string): Verdict {
  let where = folder;
  while (!existsSync(where) && where !== dirname(where)) where = dirname(where);
  let scratch: string | undefined;
  try {
    scratch = mkdtempSync(join(where, '.floorcraft-doctor-'));
    const file = new DataFile(dataFilePath(scratch));
    try {
      file.secret('doctor');
    } finally {
      file.close();
    }
    const { bavail, bsize } = statfsSync(where);
    return spaceVerdict(where, bavail * bsize, statSync(dataFilePath(folder), { throwIfNoEntry: false })?.size ?? 0);
  } catch (error) {
    return refuse('data-folder-unusable', storageFailure(where, error).message);
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

function damageIn(folder: string): Refusal | undefined {
  let file: DataFile | undefined;
  try {
    file = new DataFile(dataFilePath(folder));
    file.checkWhole();
    return undefined;
  } catch (error) {
    return refuse('data-unreadable', storageFailure(folder, error).message);
  } finally {
    file?.close();
  }
}

interface LastChange {
  readonly key: string;
  readonly time: number;
}

async function lastChange(workspace: Workspace): Promise<Result<LastChange | undefined>> {
  const database = await workspace.database();
  if (isRefusal(database)) return database;
  const key = await activeEdition(database);
  if (key === undefined) return undefined;
  const { revision } = await readPaths(database, key, ['revision']);
  const [entry] = await readLogPage(database, key, Number(revision), 1);
  return entry && { key, time: entry.time };
}

/** With no internet to ask, a clock can be shown wrong only by what is known to have happened already. */
export function clockVerdict(now: number, last: LastChange | undefined): Verdict {
  const shown = (time: number): string =>
    new Date(time).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'long' });
  const wrong = (event: string): Verdict =>
    refuse(
      'clock-wrong',
      `The clock reads ${shown(now)}, which is before ${event}. Set this computer's date and time.`,
    );
  if (now < EARLIEST) return wrong('Floorcraft was written');
  if (last && now < last.time - CLOCK_SLACK_MS) return wrong(`the last change to ${last.key}, at ${shown(last.time)}`);
  return `It reads ${shown(now)}. Compare that with a phone: the day's times go by it.`;
}

async function checkPort(host: string, port: number): Promise<Verdict> {
  const listening = await listen(() => createServer(), host, port);
  if (isRefusal(listening)) return listening;
  listening.close();
  return `Port ${listening.port} is free. Only a phone can show that the firewall lets it in.`;
}

export function addressVerdict(folder: string, host: string, port: number, interfaces: Interfaces): Verdict {
  if (isLocalHost(host)) return { warning: `No phone can reach ${host}. On the day: floorcraft serve --lan` };
  const printed = readPrinted(folder);
  const origins = originsFor(host, port, interfaces, printed.cards ?? printed.poster);
  if (origins.length === 0) return refuse('no-network', NO_NETWORK);
  const outdated = outdatedPaper(printed, origins);
  return outdated.length > 0 ? refuse('address-changed', outdated.join('\n')) : `Phones will open ${origins[0]}`;
}

/** Whether this computer can serve the day. A `serve` that is running gives the port, unless one is asked about. */
export async function checkLaptop(workspace: Workspace, options: LaptopOptions): Promise<Finding[]> {
  const { folder } = workspace;
  const checkup = new Checkup();
  await checkup.run('driver', [], () => blockerToDriver() ?? `SQLite loads in Node ${process.versions.node}.`);
  await checkup.run('disk', ['driver'], () => checkDisk(folder));

  let last: LastChange | undefined;
  await checkup.run('data', ['driver'], async () => {
    if (!hasVenueData(folder)) return { skipped: `There is no competition in ${folder} yet.` };
    const found = await lastChange(workspace);
    if (isRefusal(found)) return found;
    last = found;
    return (
      damageIn(folder) ??
      `${folder} opens, and ${found ? `${found.key} is its active edition` : 'has no active edition'}.`
    );
  });
  await checkup.run('clock', [], () => clockVerdict(Date.now(), last));
  await checkup.run('pages', [], () =>
    existsSync(packageFile('dist', 'viewer', 'index.html'))
      ? 'The pages for phones are built.'
      : refuse('viewer-missing', 'The viewer has not been built. In the Floorcraft folder: npm run build'),
  );

  const address = checkup.passed('data') ? readAddress(folder) : undefined;
  const served = address && (await isAnswering(address)) ? address : undefined;
  const servedPort = served && Number(new URL(served.url).port);
  const { host = served?.host ?? '0.0.0.0', port = servedPort ?? DEFAULT_PORT } = options;
  await checkup.run('port', [], () =>
    port === servedPort ? `This folder is being served on port ${port}.` : checkPort(host, port),
  );
  await checkup.run('address', [], () => addressVerdict(folder, host, port, networkInterfaces()));
  return checkup.findings;
}

import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import type { Refusal } from '../../../core/text.ts';
import { writeAtomically } from '../../files/write-file.ts';
import { isAnswering, readAddress, type ServeAddress } from '../connection/address-file.ts';
import { DEFAULT_PORT, isLocalHost, originsFor, type Printed, parseOrigin } from './addresses.ts';

const fileIn = (folder: string): string => join(folder, 'printed.json');

export function readPrinted(folder: string): Printed {
  try {
    const { cards, poster } = JSON.parse(readFileSync(fileIn(folder), 'utf8'));
    return { cards: cards && parseOrigin(cards), poster: poster && parseOrigin(poster) };
  } catch {
    return {};
  }
}

export function rememberPrinted(folder: string, printed: Printed): Promise<Refusal | undefined> {
  return writeAtomically(fileIn(folder), JSON.stringify({ ...readPrinted(folder), ...printed }));
}

async function runningServer(folder: string): Promise<ServeAddress | undefined> {
  const address = readAddress(folder);
  return address && (await isAnswering(address)) ? address : undefined;
}

const portOf = (origin: string): number => Number(new URL(origin).port || 80);

/** Where a link leads now: to the running server, or else to the address on the cards, which is for phones. */
export async function currentOrigin(folder: string, { onLaptop = false } = {}): Promise<string | undefined> {
  const [server, { cards }] = [await runningServer(folder), readPrinted(folder)];
  if (!server) return onLaptop ? undefined : cards;
  if (onLaptop || !server.host) return server.url;
  return originsFor(server.host, portOf(server.url), networkInterfaces(), cards)[0] ?? server.url;
}

/** Where phones will find this laptop under `serve --lan`. */
export async function originToPrint(folder: string): Promise<string | undefined> {
  const [server, { cards, poster }] = [await runningServer(folder), readPrinted(folder)];
  const host = server?.host && !isLocalHost(server.host) ? server.host : '0.0.0.0';
  return originsFor(host, server ? portOf(server.url) : DEFAULT_PORT, networkInterfaces(), cards ?? poster)[0];
}

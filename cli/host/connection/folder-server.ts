import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { isRefusal, type Result } from '../../../core/text.ts';
import { packageFile } from '../../files/package-files.ts';
import { LOOPBACK } from '../../venue/listen.ts';
import { compileRules } from '../../venue/rules/rules-file.ts';
import { type ServeOptions, startServer } from '../../venue/server.ts';
import { DataFile, dataFilePath } from '../../venue/storage/data-file.ts';
import type { FolderLock } from '../../venue/storage/folder-lock.ts';
import { finishReplacement } from '../../venue/storage/replacement.ts';
import { removeAddress, writeAddress } from './address-file.ts';
import type { VenueAddress } from './admin-sdk.ts';

export interface FolderServer extends VenueAddress {
  stop(): Promise<void>;
}

/**
 * Runs the venue server on a folder whose lock this process has taken: for everyone if `serve` is given, and otherwise
 * for this process alone. The lock is released when the server stops, or fails to start.
 */
export async function startFolderServer(
  dataDir: string,
  lock: FolderLock,
  serve?: ServeOptions,
): Promise<Result<FolderServer>> {
  const cleanUps: (() => unknown)[] = [() => lock.release()];
  const stop = async (): Promise<void> => {
    for (const step of cleanUps.splice(0).reverse()) await step();
  };

  async function start(): Promise<Result<FolderServer>> {
    removeAddress(dataDir);
    finishReplacement(dataDir);
    // A private server has only the writer to answer, who meets few of the rules.
    const rules = compileRules(readFileSync(packageFile('database.rules.json'), 'utf8'), { lazily: !serve });
    if (isRefusal(rules)) return rules;
    const file = new DataFile(dataFilePath(dataDir));
    cleanUps.push(() => file.close());

    // The folder's secret lets a dashboard outlive a restart of `serve`. A private server's never leaves this process.
    const secret = serve ? file.secret('writer') : randomBytes(32).toString('hex');
    const where = serve ?? { host: LOOPBACK, port: 0 };
    const server = await startServer({ ...where, file, rules, secret, isPublic: serve !== undefined });
    if (isRefusal(server)) return server;
    cleanUps.push(() => server.close());

    if (serve) {
      writeAddress(dataDir, { url: server.url, secret, instance: server.instance, pid: process.pid, host: serve.host });
      cleanUps.push(() => removeAddress(dataDir));
    }
    return { url: server.url, secret, stop };
  }

  try {
    const started = await start();
    if (isRefusal(started)) await stop();
    return started;
  } catch (error) {
    await stop();
    throw error;
  }
}

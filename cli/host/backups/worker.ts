// The process in which backups and copies are made, so that a slow, full or vanished disk cannot stall or end `serve`.

import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRefusal, type Refusal, refuse } from '../../../core/text.ts';
import { storageFailure } from '../../venue/storage/data-file.ts';
import { isSqliteError } from '../../venue/storage/driver.ts';
import { makeBackup, stageBackup } from './backup-jobs.ts';
import type { CopyJob, Job, WorkerMessage } from './jobs.ts';
import { removeScratch } from './scratch.ts';
import { diskMissing, SecondCopy, sharesDisk } from './second-copy.ts';

const COPY_EVERY_MS = 300;

// Ctrl+C reaches the whole process group, and the parent wants this work finished before it stops.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);

function tell(message: WorkerMessage): Promise<unknown> {
  return new Promise((resolve) => (process.connected ? process.send?.(message, resolve) : resolve(undefined)));
}

/** Copies until it is told to stop or the parent has gone, and then once more. Any failure ends it. */
async function keepCopy({ dataDir, target, resuming }: CopyJob): Promise<Refusal | undefined> {
  let isWanted = true;
  process.once('message', () => {
    isWanted = false;
  });
  const goesOn = (): boolean => isWanted && process.connected;
  // An unplugged disk can leave an empty folder of the same name on this computer's own.
  const isThere = (): boolean => existsSync(dirname(target)) && (resuming?.sameDisk || !sharesDisk(dataDir, target));
  while (resuming && !isThere()) {
    await tell({ trouble: diskMissing(target) });
    if (!goesOn()) return diskMissing(target);
    await sleep(COPY_EVERY_MS);
  }
  let copy = SecondCopy.open(dataDir, target);
  // The worker of a `serve` that was just killed may still be making its last copy.
  for (let tries = 0; tries < 10 && isRefusal(copy) && copy.code === 'copy-in-use'; tries++) {
    await sleep(COPY_EVERY_MS);
    copy = SecondCopy.open(dataDir, target);
  }
  if (isRefusal(copy)) return copy;
  const sameDisk = sharesDisk(dataDir, target);
  for (;;) {
    const isLast = !goesOn();
    const trouble = copy.catchUp();
    if (trouble) return trouble;
    await tell({ current: { sameDisk } });
    if (isLast) return void copy.close();
    await sleep(COPY_EVERY_MS);
  }
}

function copyFailure(target: string, error: unknown): Refusal {
  if (!existsSync(dirname(target))) return diskMissing(target);
  if (isSqliteError(error, 'CORRUPT', 'NOTADB'))
    return refuse(
      'copy-damaged',
      `The copy in ${target}, or the data itself, is damaged. Give --copy-to a new folder.`,
    );
  return refuse('copy-failed', storageFailure(target, error).message);
}

const job: Job = JSON.parse(process.argv[2] ?? '');
if (job.kind === 'copy') {
  const trouble = await keepCopy(job).catch((error: unknown) => copyFailure(job.target, error));
  if (trouble) await tell({ trouble });
} else {
  const onSnapshot = (): void => void tell({ snapshotTaken: true });
  const { file, scratch } = job;
  const released =
    process.connected && new Promise((resolve) => process.once('message', resolve).once('disconnect', resolve));
  await tell({
    done: job.kind === 'backup' ? makeBackup(job.dataDir, file, scratch, onSnapshot) : stageBackup(file, scratch),
  });
  await released;
  removeScratch(scratch);
}
process.exit(0);

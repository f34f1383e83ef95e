import { setTimeout as sleep } from 'node:timers/promises';
import { isWaiting } from '../../../core/model.ts';
import {
  type Database,
  type EditionStore,
  editionKeys,
  editionPath,
  MAIL_PATH,
  readAs,
  storedMail,
  unlessUnavailable,
} from '../../../core/store.ts';
import { isRefusal, type Result, refuse, SECOND } from '../../../core/text.ts';
import { refusalText } from '../../terminal/command-line.ts';
import { Mailer, OTHER_SENDER } from './mailer.ts';

/** Between batches. What a rush queues meanwhile is gathered, and recorded in one commit. */
const PAUSE_MS = 2 * SECOND;
/** How long stopping waits for the email in hand. */
const GRACE_MS = 3 * SECOND;

const sitePath = (key: string): string => `${editionPath(key)}/${MAIL_PATH}/site`;

async function hasMailOn(database: Database, key: string): Promise<boolean> {
  return (await database.read(sitePath(key))) !== null;
}

/** It reads only the queue, where loading the edition would download all of it. */
export async function hasWaitingMail(database: Database, key: string): Promise<boolean> {
  const mail = readAs(storedMail, await database.read(`${editionPath(key)}/${MAIL_PATH}`));
  return !(mail instanceof Error) && Object.values(mail.queue).some(isWaiting);
}

export interface MailServiceOptions {
  readonly database: Database;
  readonly dataFolder: string;
  /** An edition's store, which follows every writer. */
  open(key: string): Promise<Result<EditionStore>>;
  /** Called once for each cause that holds email up. */
  warn(message: string): void;
}

/** Sends the email of every edition that has it on, now or later, until it is stopped. */
export function serveMail({ database, dataFolder, open, warn }: MailServiceOptions): { stop(): Promise<void> } {
  const [stopping, cutOff] = [new AbortController(), new AbortController()];
  // A data folder has one `serve` at most, so a lease under this name was left by one that crashed.
  const sender = database.home === 'hosted' ? undefined : 'serve';
  const mailers = new Map<string, Mailer>();
  const watches = new Map<string, () => void>();
  let isStale = true;
  const watch = (path: string): void => {
    const wake = (): void => {
      isStale = true;
    };
    if (!watches.has(path)) watches.set(path, database.watch(path, wake));
  };

  const findEditions = async (): Promise<void> => {
    const keys = await editionKeys(database);
    for (const key of mailers.keys()) if (!keys.includes(key)) mailers.delete(key);
    for (const key of keys) {
      watch(sitePath(key));
      const store = !mailers.has(key) && (await hasMailOn(database, key)) && (await open(key));
      if (isRefusal(store)) isStale = true;
      else if (store)
        mailers.set(key, new Mailer(store, dataFolder, { sender, stopping: stopping.signal, cutOff: cutOff.signal }));
    }
  };

  const told = new Map<string, string>();
  const send = async (key: string, mailer: Mailer): Promise<void> => {
    const outcome = await mailer
      .sendBatch()
      .catch((error: Error) => refuse('internal-error', `Floorcraft met a fault of its own: ${error.message}`));
    if (outcome === OTHER_SENDER) return;
    const last = isRefusal(outcome) ? undefined : outcome.at(-1);
    const cause = isRefusal(outcome) ? refusalText(outcome) : last?.result === 'outage' && last.cause;
    if (cause && told.get(key) !== cause) warn(`Email for ${key} is waiting, and will be tried again. ${cause}`);
    if (cause) told.set(key, cause);
    else if (last) told.delete(key);
  };

  const run = async (): Promise<void> => {
    watch('catalog');
    while (!stopping.signal.aborted) {
      if (isStale) {
        isStale = false;
        const failure = await unlessUnavailable(findEditions).catch((error: Error) => error);
        if (failure) isStale = true;
      }
      for (const [key, mailer] of mailers) await send(key, mailer);
      await sleep(PAUSE_MS, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  };
  const running = run();
  return {
    async stop() {
      stopping.abort();
      const timer = setTimeout(() => cutOff.abort(), GRACE_MS);
      await running;
      clearTimeout(timer);
      for (const unwatch of watches.values()) unwatch();
      for (const mailer of mailers.values()) await mailer.close();
    },
  };
}

/** Sends all that is due in one edition, for a command that then exits. It counts the emails that went. */
export async function sendDueMail(store: EditionStore, dataFolder: string): Promise<Result<number>> {
  const mailer = new Mailer(store, dataFolder);
  try {
    for (let sent = 0; ; ) {
      const attempts = await mailer.sendBatch();
      if (isRefusal(attempts)) return sent > 0 ? sent : attempts;
      if (attempts.length === 0) return sent;
      sent += attempts.filter(({ result }) => result === 'sent').length;
    }
  } finally {
    await mailer.close();
  }
}

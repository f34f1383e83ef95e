import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseUnavailable } from '../../../core/store.ts';

/** The database said why it would not answer, and waiting may help, as at its limit of connections. */
export class TurnedAway extends DatabaseUnavailable {}

/** The longest wait is this many times the first. */
const MOST_BACK_OFF = 32;

/** The wait after so many earlier ones. */
export function backOff(firstMs: number, earlier: number): number {
  return firstMs * Math.min(MOST_BACK_OFF, 2 ** earlier);
}

/** Repeats `work` for as long as it is turned away, backing off. Any other failure ends it. */
export async function onceAdmitted<T>(
  work: () => Promise<T>,
  warn: (message: string) => void,
  firstWaitMs = 1000,
): Promise<T> {
  for (let tries = 0; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof TurnedAway)) throw error;
      if (tries === 0) warn(`Nothing is being answered yet, and Floorcraft will keep trying. ${error.message}`);
      await sleep(backOff(firstWaitMs, tries));
    }
  }
}

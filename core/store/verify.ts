import { eventsOf } from '../model/competition.ts';
import { asFinal, danceOffsOf } from '../model/dance-off.ts';
import { cardOf, type Event } from '../model/event.ts';
import { fieldOf } from '../model/field.ts';
import { hasStarted, roundDances, roundName } from '../model/round.ts';
import { awaitedCards } from '../model/round-state.ts';
import { cardProblems } from '../scoring/cards.ts';
import { step } from '../text/next-step.ts';
import { isRefusal, type Problem, type Result, refuse, refuseAll } from '../text/refusal.ts';
import { count } from '../text/words.ts';
import { pause, unlessUnavailable } from './commit.ts';
import type { Database } from './database.ts';
import { loadEdition, readPaths, type Snapshot } from './load.ts';
import { differingPaths, type Writes } from './stored-json.ts';
import { PROJECTIONS } from './tree/tree.ts';

export interface Verified {
  readonly edition: string;
  readonly revision: number;
  readonly events: number;
  readonly postedRounds: number;
}

const TRIES = 20;

/** Cards that no action could have stored. They come first, because scoring assumes that there are none. */
export function impossibleCards(event: Event): Problem[] {
  return event.rounds.filter(hasStarted).flatMap((round) => {
    const rules = { numbers: fieldOf(round).map(({ number }) => number), scratched: [], recall: 0 };
    const cards = round.panel.flatMap((judge) =>
      roundDances(event, round).flatMap((dance) => cardOf(event, round, judge, dance) ?? []),
    );
    const faulty = cards.filter(({ numbers }) => cardProblems(numbers, rules, true).length > 0).length;
    const missing = round.stage === 'posted' ? awaitedCards(event, round).length : 0;
    if (faulty + missing === 0) return [];
    const where = `${event.name} ${roundName(event, round, 'ordinal')}`;
    return [
      {
        code: 'damaged-card',
        message: `${where} has ${count(faulty + missing, 'card')} missing or with wrong numbers.`,
      },
    ];
  });
}

function compare({ competition, revision, staleFeeds }: Snapshot, stored: Writes): Result<Verified> {
  const events = eventsOf(competition);
  const damaged = events.flatMap((event) => [
    ...impossibleCards(event),
    // A posted dance-off may lack a couple that was reinstated since, so only its numbers are checked.
    ...danceOffsOf(event).flatMap((danceOff) =>
      impossibleCards(asFinal(event, { ...danceOff, postedTime: undefined }).event),
    ),
  ]);
  if (damaged.length > 0)
    return refuseAll('The stored marks are damaged. Restore a backup, or reopen these rounds:', damaged);

  const differences = PROJECTIONS.flatMap(({ path, whole }) => differingPaths(path, stored[path], whole(competition)));
  const problems = differences.map((path) => ({
    code: 'verify-failed',
    message: `${path} differs from what the marks and decisions give.`,
  }));
  if (problems.length > 0) {
    const cause = staleFeeds ? ' Another version of Floorcraft wrote them.' : '';
    return refuseAll(
      `Found ${count(problems.length, 'difference')}.${cause}`,
      problems,
      step('Rebuild from the marks', 'edition.repair'),
    );
  }
  const postedRounds = events.flatMap(({ rounds }) => rounds).filter(({ stage }) => stage === 'posted').length;
  return { edition: competition.key, revision, events: events.length, postedRounds };
}

/** Recomputes every saved result and feed from the marks and decisions, and compares them with what is stored. */
export function verifyEdition(database: Database, key: string): Promise<Result<Verified>> {
  return unlessUnavailable(async () => {
    for (let tries = 0; tries < TRIES; tries++) {
      const snapshot = await loadEdition(database, key);
      if (isRefusal(snapshot)) return snapshot;
      const stored = await readPaths(
        database,
        key,
        PROJECTIONS.map(({ path }) => path),
      );
      const { revision } = await readPaths(database, key, ['revision']);
      if (revision === snapshot.revision) return compare(snapshot, stored);
      await pause(Math.random() * 500);
    }
    return refuse('database-busy', `Edition ${key} kept changing while it was read. Verify it in a quieter moment.`);
  });
}

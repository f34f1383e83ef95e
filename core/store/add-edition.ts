import type * as z from 'zod';
import { type Actor, type Applied, perform } from '../actions/action.ts';
import { createEdition } from '../actions/setup/edition.ts';
import { type Competition, emptyCompetition } from '../model/competition.ts';
import { isRefusal, type Result } from '../text/refusal.ts';
import type { Database } from './database.ts';
import { storeNewEdition } from './editions.ts';
import { idsFor } from './ids.ts';

type Created = Applied<{ key: string; name: string; timeZone: string; events: number }>;

/** Creates an edition and makes it the active one. It starts empty, or as `from`. */
export function addEdition(
  database: Database,
  wanted: string,
  input: z.input<typeof createEdition.input>,
  { actor, now = Date.now(), from }: { readonly actor: Actor; readonly now?: number; readonly from?: Competition },
): Promise<Result<Created>> {
  return storeNewEdition<Created>(database, wanted, true, (key, id) => {
    const applied = perform(createEdition, from ?? emptyCompetition(key), input, { actor, now, newId: idsFor(id) });
    if (isRefusal(applied)) return applied;
    const entry = { time: now, actor, action: createEdition.name, summary: applied.summary };
    return { competition: applied.competition, entry, outcome: applied };
  });
}

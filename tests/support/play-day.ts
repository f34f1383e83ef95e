import { type DemoSize, demoScript } from '../../cli/demo/demo.ts';
import { type Competition, eventsOf } from '../../core/model/competition.ts';
import { isComplete } from '../../core/model/entry.ts';
import { entriesOf } from '../../core/model/event.ts';
import { hasStarted } from '../../core/model/round.ts';
import { addEdition } from '../../core/store/add-edition.ts';
import type { Database } from '../../core/store/database.ts';
import { EditionStore } from '../../core/store/edition-store.ts';
import { undoLatest } from '../../core/store/undo.ts';
import { same } from '../../core/text/records.ts';
import { isRefusal } from '../../core/text/refusal.ts';
import { eventResult } from '../../core/views/results.ts';
import { must } from './competitions.ts';
import { collegiateEvents } from './demo-edition.ts';
import { type DayPlan, incidentDay } from './incident-day.ts';

const actor = { role: 'organizer', name: 'Simulation' } as const;

/** The demo as it stands before its first round. */
export async function demoMorning(
  database: Database,
  size: DemoSize,
  wrap = (store: EditionStore) => store,
): Promise<EditionStore> {
  const { create, createdAt, newId, steps } = demoScript(size, collegiateEvents());
  must(await addEdition(database, 'day', create, { actor, now: createdAt }));
  const store = wrap(must(await EditionStore.open(database, 'day')));
  for (let next = steps.next(); ; next = steps.next(store.competition)) {
    const { action, input, now } = next.value;
    must(await store.commit(action, input, { actor, now, newId }));
    if (action.name === 'rounds.generate') return store;
  }
}

/** How a change disturbed rounds that were danced. Undo may take back only the action before it, which is a step of its own. */
function rewritten(before: Competition, after: Competition, action: string): string[] {
  return eventsOf(before).flatMap((event) => {
    const now = after.events[event.key];
    if (now === event) return [];
    return event.rounds.filter(hasStarted).flatMap((round) => {
      const kept = now.rounds.find(({ uid }) => uid === round.uid);
      const latest = round === event.rounds.find(hasStarted);
      if (action === 'undo' && latest) return [];
      const stays = Object.entries(round.field).every(
        ([id, { number, heat }]) => kept?.field[id]?.number === number && kept.field[id].heat === heat,
      );
      // Lifting a ruling counts the couple's marks again. Everybody else's callback stays as it was announced.
      const mayRecount = ['entries.reinstate', 'entries.requalify', 'undo'].includes(action);
      const uncounted = [event, now].flatMap(({ rulings }) => rulings.cuts[round.uid]?.scratched ?? []);
      const announced = ({ rulings: { cuts } }) =>
        mayRecount ? cuts[round.uid]?.recalled.filter((id) => !uncounted.includes(id)) : cuts[round.uid];
      const closed =
        round.stage !== 'posted' ||
        (same(kept, round) &&
          same(announced(now), announced(event)) &&
          (['marks.amend', 'undo'].includes(action) || same(now.cards[round.uid], event.cards[round.uid])));
      return stays && closed ? [] : [`${action} changed ${event.name} ${round.name}`];
    });
  });
}

/** The partnered couples that are not in their event's result exactly once: placed, scratched or disqualified. */
export function lostCouples(competition: Competition): string[] {
  return eventsOf(competition).flatMap((event) => {
    const result = eventResult(competition, event);
    const shown = result ? [...result.places, ...result.scratched, ...result.disqualified] : [];
    const lost = entriesOf(event).filter(
      (entry) => isComplete(entry) && shown.filter(({ entryId }) => entryId === entry.id).length !== 1,
    );
    return lost.map(({ id }) => `${event.name}: ${id}`);
  });
}

/** Commits a day of incidents to its end. `incidents` counts those that were accepted, by action. */
export async function playDay(store: EditionStore, plan: DayPlan, afterEach?: (before: Competition) => unknown) {
  const [incidents, rewrites]: [Record<string, number>, string[]] = [{}, []];
  const day = incidentDay(store.competition, plan);
  let [now, ids, refusedInARow] = [Date.UTC(2027, 1, 6, 13), store.revision * 1000, 0];
  const newId = () => `d${++ids}`;
  for (let next = day.next(); !next.done; next = day.next(store.competition)) {
    const [{ undo, action, input, official, incident }, before] = [next.value, store.competition];
    now += 5000;
    const options = { actor: { ...actor, official }, now, newId };
    const outcome = await (undo ? undoLatest(store, undo, options) : store.commit(action, input, options));
    refusedInARow = isRefusal(outcome) ? refusedInARow + 1 : 0;
    if (refusedInARow > 60) must(outcome);
    if (isRefusal(outcome)) continue;
    const name = action?.name ?? 'undo';
    if (incident || name === 'danceOff.start') incidents[name] = (incidents[name] ?? 0) + 1;
    rewrites.push(...rewritten(before, store.competition, name));
    await afterEach?.(before);
  }
  return { incidents, total: Object.values(incidents).reduce((sum, amount) => sum + amount, 0), rewrites };
}

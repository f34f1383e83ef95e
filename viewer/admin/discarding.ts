import type { Event } from '../../core/competition/event.ts';
import { count } from '../../core/words.ts';
import type { Task } from './task.ts';

/** For a task that takes back a round or a dance-off: it asks about the cards only if there are any. */
export function discarding(event: Event, { uid }: { readonly uid: string }): Pick<Task, 'fields' | 'looks' | 'danger'> {
  const cards = Object.values(event.cards[uid] ?? {}).flatMap(Object.keys).length;
  const hint = `It has ${count(cards, 'card')}, which cannot be brought back from here.`;
  return { fields: cards > 0 ? ['discardCards'] : [], looks: { discardCards: { hint } }, danger: true };
}

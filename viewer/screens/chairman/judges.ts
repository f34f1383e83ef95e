import { byLetter, type Judge, ROLE_TITLES, type TimeAway } from '../../../core/model.ts';
import { awayAsOf, isAwayAt } from '../../../core/views.ts';
import { useNow } from '../../data/clock.ts';
import { useFeed, useMetadata } from '../../data/feeds.ts';

/** The judges by letter, the chairman among them. */
export function useJudges(): Judge[] {
  return Object.values(useMetadata().value?.officials ?? {})
    .flatMap(({ key, name, letter, role }): Judge[] =>
      letter ? [{ key, name, letter, role: role === ROLE_TITLES.chairman ? 'chairman' : 'judge' }] : [],
    )
    .sort(byLetter);
}

/** A round with no panel of its own is judged by every judge but the chairman. */
export function panelOf(judges: readonly Judge[], keys: readonly string[] = []): Judge[] {
  return judges.filter(({ key, role }) => (keys.length > 0 ? keys.includes(key) : role === 'judge'));
}

/** By judge: what is left of their time away, and whether it has begun. */
export function useTimeAway(): (key: string) => { readonly away?: TimeAway; readonly isAway: boolean } {
  const marked = useFeed('floor/chairman/away').value ?? {};
  const metadata = useMetadata().value ?? { timeZone: 'UTC' };
  const now = useNow(15_000);
  return (key) => ({ away: awayAsOf(marked[key], now, metadata), isAway: isAwayAt(marked[key], now, metadata) });
}

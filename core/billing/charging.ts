import type { Competition } from '../model/competition.ts';
import { feeAfter, type PricePhase, pricePhaseAt, type RefundWindow } from '../model/fees.ts';
import { chargedOn, newTab, type Tab } from '../model/ledger.ts';
import { deadlinesOf, endOf } from '../registration/deadlines.ts';
import { dancersReentered, participationIn, participationsOf, schoolOf } from '../registration/entered.ts';
import { allKeys, changedKeys, type Edits, edited, same, withValue, withValues } from '../text/records.ts';
import { count } from '../text/words.ts';
import { numbered } from './invoice-numbers.ts';
import { withTeamsCharged } from './team-fees.ts';

export function pricePhaseOf({ metadata }: Pick<Competition, 'metadata'>, tab: Tab): PricePhase {
  return tab.givenPhase ?? pricePhaseAt(deadlinesOf(metadata), tab.since);
}

/** "Student, early". */
export function rateName(category: string | undefined, phase: PricePhase): string {
  return [category, phase !== 'Pending' && phase.toLowerCase()].filter(Boolean).join(', ');
}

/** Nothing when every drop is refunded. */
export function refundWindowsOf({ billing, metadata }: Competition): RefundWindow[] | undefined {
  const { refundUntil, refundTiers = [] } = billing.fees;
  if (refundUntil === undefined) return undefined;
  return [{ until: refundUntil, percent: 100, credit: 0 }, ...refundTiers].map(({ until, ...refund }) => ({
    // Few changes hold a drop, and the first use of a time zone is slow.
    get ends() {
      return endOf(until, metadata.timeZone);
    },
    ...refund,
  }));
}

interface Occasion {
  readonly before: Competition;
  readonly now: number;
  readonly refunds?: readonly RefundWindow[];
  /** Whom the categories are for has changed, and not only their prices. */
  readonly areCategoriesRedrawn: boolean;
}

function settled(after: Competition, id: string, occasion: Occasion): Tab | undefined {
  const { before, now, refunds, areCategoriesRedrawn } = occasion;
  const { fees, tabs } = after.billing;
  const [person, parts] = [after.people[id], participationsOf(after, id)];
  if (!person || (!tabs[id] && parts.length === 0)) return undefined;
  const old = tabs[id] ?? newTab(now);
  const recategorise =
    areCategoriesRedrawn ||
    parts.some(({ event: { key } }) => !(before.events[key] && participationIn(before.events[key], id))) ||
    before.people[id]?.age !== person.age ||
    before.billing.tabs[id]?.givenCategory !== old.givenCategory;
  const [phase, levels] = [pricePhaseOf(after, old), parts.map(({ event }) => event.level)];
  const fee = feeAfter(fees, old, { now, phase, refunds, recategorise, age: person.age, levels });
  const { category, entries, dropped } = fee;
  const cents = fee.cents - chargedOn(old);
  const rate = rateName(category, phase);
  const billed = `${count(entries, 'entry', 'entries')}${dropped.length > 0 ? `, ${dropped.length} dropped` : ''}`;
  const note = `${old.charges.length > 0 ? 'Now ' : ''}${billed}${rate && ` (${rate})`}`;
  const tab = edited(old, {
    entries,
    dropped: dropped.length > 0 ? dropped : null,
    credit: fee.credit || null,
    category: category ?? null,
    school: person.school ? null : schoolOf(person, parts),
    charges: cents === 0 ? old.charges : [...old.charges, { time: now, cents, note }],
  });
  return same(tab, old) ? old : tab;
}

/** Everyone after a change of the table or the dates, and otherwise those whose record, tab or entries changed. */
function dancersToSettle(before: Competition, after: Competition): string[] {
  const isRepriced = before.billing.fees !== after.billing.fees || before.metadata !== after.metadata;
  const ids = [
    ...(isRepriced ? allKeys : changedKeys)(before.people, after.people),
    ...changedKeys(before.billing.tabs, after.billing.tabs),
    ...dancersReentered(before.events, after.events),
  ];
  return [...new Set(ids)];
}

/**
 * Brings charges into line with entries, and numbers any new invoice. It follows every action, so a dancer is billed
 * alike whether they were imported, added, paired or registered.
 */
export function charged(before: Competition, entered: Competition, now: number): Competition {
  const refunds = refundWindowsOf(entered);
  const after = withTeamsCharged(before, entered, refunds);
  const ids = dancersToSettle(before, after);
  if (ids.length === 0) return numbered(before, after, now);
  const [was, is] = [before, after].map(({ billing }) =>
    billing.fees.categories?.map(({ name, ages, levels }) => ({ name, ages, levels })),
  );
  const occasion = { before, now, refunds, areCategoriesRedrawn: !same(was, is) };
  const changed = Object.fromEntries(ids.map((id) => [id, settled(after, id, occasion)]));
  if (ids.every((id) => changed[id] === after.billing.tabs[id])) return numbered(before, after, now);
  // Made from the tabs before, so that whatever compares the two is told which differ.
  const tabs = withValues(before.billing.tabs, changed);
  return numbered(before, { ...after, billing: { ...after.billing, tabs } }, now);
}

/** Changes who pays for a dancer, or the rate that the organizer gives them. */
export function withTerms(
  competition: Competition,
  personId: string,
  terms: Edits<Pick<Tab, 'givenPhase' | 'givenCategory' | 'selfPays'>>,
  now: number,
): Competition {
  const { billing } = competition;
  const tab = edited<Tab>(billing.tabs[personId] ?? newTab(now), terms);
  return { ...competition, billing: { ...billing, tabs: withValue(billing.tabs, personId, tab) } };
}

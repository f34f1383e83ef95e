// Browsers import this file to show a fee before the form is sent, so it imports little of the model.

import { ordinal } from '../text/words.ts';
import { type EventShape, levelsOf, takesTeams } from './event-shape.ts';

export const PRICE_PHASES = ['Pending', 'Early', 'Normal', 'Late'] as const;
export type PricePhase = (typeof PRICE_PHASES)[number];

/** Each is the first moment that is too late, in milliseconds since 1970. */
export interface Deadlines {
  readonly early?: number;
  readonly normal?: number;
  readonly closes?: number;
}

export function pricePhaseAt({ early, normal }: Deadlines, time: number): PricePhase {
  if (early === undefined && normal === undefined) return 'Pending';
  if (early !== undefined && time < early) return 'Early';
  return normal !== undefined && time < normal ? 'Normal' : 'Late';
}

/** The phases that some moment falls in. */
export function pricedPhases(deadlines: Deadlines): PricePhase[] {
  const moments = [0, deadlines.early ?? 0, Number.POSITIVE_INFINITY];
  return [...new Set(moments.map((time) => pricePhaseAt(deadlines, time)))];
}

export function isOpenAt(status: string, { closes }: Deadlines, time: number): boolean {
  return status !== 'CLOSED' && (closes === undefined || time < closes);
}

/** The price of a dancer's first entry, in cents. The lists may be absent, since the database drops empty ones. */
export interface FeeCategory {
  readonly name: string;
  /** For dancers in one of these age categories. */
  readonly ages?: readonly string[];
  /** For dancers whose events are all at these levels. */
  readonly levels?: readonly string[];
  readonly early: number;
  readonly normal: number;
  readonly late: number;
}

/** What comes back for an entry dropped by a date, in percent of its price. */
export interface RefundTier {
  readonly until: string;
  /** Taken off the bill. */
  readonly percent: number;
  /** Still billed, and kept as credit for next year. */
  readonly credit: number;
}

export interface FeeTable {
  /** The sign that goes before an amount. */
  readonly currency: string;
  readonly categories?: readonly FeeCategory[];
  /** What the second entry adds, the third, and so on. */
  readonly extraEntries?: readonly number[];
  /** What each entry after those adds. */
  readonly furtherEntry: number;
  /** For each team and each formation entered, whoever is on its roster. */
  readonly team?: number;
  readonly formation?: number;
  /** In place of those two, by event key. */
  readonly eventFees?: readonly { readonly event: string; readonly cents: number }[];
  /** A drop after this date stays billed, less what a tier gives back. Without it, every drop is refunded. */
  readonly refundUntil?: string;
  /** In date order, all after `refundUntil`. */
  readonly refundTiers?: readonly RefundTier[];
}

export interface FeeProfile {
  readonly age?: string;
  /** The `level` of each event entered, which may hold several or none. */
  readonly levels: readonly string[];
}

/**
 * Whether a dancer is entered only at some levels. An event that is open to one of them, or to all, does not count
 * against that, but it takes an event wholly at those levels to show it.
 */
function isOnlyAt(allowed: readonly string[], levels: readonly string[]): boolean {
  const events = levels.map((level) => levelsOf({ level })).filter((own) => own.length > 0);
  const isAllowed = (level: string): boolean => allowed.includes(level);
  return events.every((own) => own.some(isAllowed)) && events.some((own) => own.every(isAllowed));
}

/** A category for their levels comes first, then one for their age, then the first that is for anyone. */
export function categoryFor({ categories = [] }: FeeTable, { age = '', levels }: FeeProfile): FeeCategory | undefined {
  const fitting = categories.filter(
    (category) => (category.ages?.includes(age) ?? true) && (!category.levels || isOnlyAt(category.levels, levels)),
  );
  return (
    fitting.find((category) => category.levels) ??
    fitting.find((category) => category.ages && !category.levels) ??
    fitting.find((category) => !category.levels) ??
    categories.find((category) => !category.levels)
  );
}

/** While no dates are set, the normal price applies. */
export function priceOf(fees: FeeTable, category: FeeCategory | undefined, phase: PricePhase, entries: number): number {
  if (entries === 0) return 0;
  const first = category?.[phase === 'Early' ? 'early' : phase === 'Late' ? 'late' : 'normal'] ?? 0;
  const extras = Array.from({ length: entries - 1 }, (_, at) => fees.extraEntries?.[at] ?? fees.furtherEntry);
  return extras.reduce((sum, cents) => sum + cents, first);
}

/** What each team or formation in an event costs. Other events are paid for by their dancers. */
export function teamPriceOf(fees: FeeTable, event: Pick<EventShape, 'kind'> & { readonly key: string }): number {
  if (!takesTeams(event)) return 0;
  const usual = event.kind === 'team' ? fees.team : fees.formation;
  return fees.eventFees?.find((one) => one.event === event.key)?.cents ?? usual ?? 0;
}

/** What a new registration costs. */
export function quote(fees: FeeTable, phase: PricePhase, entrant: FeeProfile): { category?: string; cents: number } {
  const category = categoryFor(fees, entrant);
  return { category: category?.name, cents: priceOf(fees, category, phase, entrant.levels.length) };
}

/** A refund date as the first moment that is too late for it. */
export type RefundWindow = Omit<RefundTier, 'until'> & { readonly ends: number };

/** What comes back for a drop at a moment. With no windows, every drop is refunded. */
export function refundAt(refunds: readonly RefundWindow[] | undefined, time: number): Omit<RefundWindow, 'ends'> {
  return refunds ? (refunds.find(({ ends }) => time < ends) ?? { percent: 0, credit: 0 }) : { percent: 100, credit: 0 };
}

/** The part of a dropped entry's price that stays billed, and how much of that is credit. A part of a cent is the payer's. */
export function afterRefund(price: number, refund: Omit<RefundWindow, 'ends'>): { kept: number; credit: number } {
  const kept = Math.floor((price * (100 - refund.percent)) / 100);
  return { kept, credit: Math.min(kept, Math.ceil((price * refund.credit) / 100)) };
}

/** What a dancer's fee depends on, besides the table and their entries. */
export interface FeeBasis {
  /** How many entries are billed, including those in `dropped`. */
  readonly entries: number;
  /** When each entry that stays billed was dropped, the earliest first. */
  readonly dropped?: readonly number[];
  readonly category?: string;
  readonly givenCategory?: string;
}

export interface FeeChange extends FeeProfile {
  readonly now: number;
  readonly phase: PricePhase;
  /** Absent when every drop is refunded. */
  readonly refunds?: readonly RefundWindow[];
  /** Whether they have joined an event, or their age or the categories have changed. */
  readonly recategorise: boolean;
}

export interface Fee {
  readonly category?: string;
  readonly entries: number;
  readonly dropped: readonly number[];
  readonly cents: number;
  /** The parts of `cents` that are for dropped entries, and that are kept as credit for next year. */
  readonly forDropped: number;
  readonly credit: number;
}

/** A drop never makes the other entries dearer. It makes them cheaper only if no dropped entry stays billed. */
function categoryAfter(fees: FeeTable, old: FeeBasis, change: FeeChange, billsDrops: boolean): FeeCategory | undefined {
  const named = (name?: string): FeeCategory | undefined => fees.categories?.find((one) => one.name === name);
  const [kept, fresh] = [named(old.category), categoryFor(fees, change)];
  const isCheaper = !billsDrops && priceOf(fees, fresh, change.phase, 1) < priceOf(fees, kept, change.phase, 1);
  const changes = change.levels.length > 0 && (change.recategorise || isCheaper);
  return named(old.givenCategory) ?? (changes ? fresh : (kept ?? fresh));
}

/**
 * A dancer's fee once their entries have changed: both the quote and the bill. A drop vacates their last entry's
 * price, and an added event takes the place of the latest drop.
 */
export function feeAfter(fees: FeeTable, old: FeeBasis, change: FeeChange): Fee {
  const { now, phase, refunds, levels } = change;
  const dropped = Array.from({ length: old.entries - levels.length }, (_, at) => old.dropped?.[at] ?? now).filter(
    (time) => refundAt(refunds, time).percent < 100,
  );
  const category = categoryAfter(fees, old, change, dropped.length > 0);
  const entries = levels.length + dropped.length;
  const price = (count: number): number => priceOf(fees, category, phase, count);
  let [forDropped, credit] = [0, 0];
  for (const [at, time] of dropped.entries()) {
    const left = afterRefund(price(entries - at) - price(entries - at - 1), refundAt(refunds, time));
    forDropped += left.kept;
    credit += left.credit;
  }
  return { category: category?.name, entries, dropped, cents: price(levels.length) + forDropped, forDropped, credit };
}

/** What a dancer is told of their fee. */
export interface OwnFee {
  readonly phase?: PricePhase;
  readonly category?: string;
  /** With their other charges and discounts, which come to `other`. */
  readonly cents: number;
  readonly other?: number;
  readonly owes: number;
  /** With `refunds`, what `quoteChange` needs. It is absent before their first entry. */
  readonly basis?: FeeBasis;
  readonly refunds?: readonly RefundWindow[];
}

/** A dancer's age category, and the events that they are in. */
export interface FeeChoices {
  readonly age?: string;
  readonly events: readonly { readonly key: string; readonly level: string }[];
}

/** What `own.cents` becomes if a dancer's choices change at a moment. `phase` is that of a first entry made then. */
export function quoteChange(
  fees: FeeTable,
  own: OwnFee,
  { before, after, now, phase }: { before: FeeChoices; after: FeeChoices; now: number; phase: PricePhase },
): Fee {
  const joins = after.events.some(({ key }) => !before.events.some((event) => event.key === key));
  const fee = feeAfter(fees, own.basis ?? { entries: 0 }, {
    now,
    phase: own.phase ?? phase,
    refunds: own.refunds,
    recategorise: joins || before.age !== after.age,
    age: after.age,
    levels: after.events.map(({ level }) => level),
  });
  return { ...fee, cents: fee.cents + (own.other ?? 0) };
}

/** "50% refunded and 50% credited for next year". */
export function refundWords({ percent, credit }: Omit<RefundTier, 'until'>): string {
  const parts = [percent > 0 && `${percent}% refunded`, credit > 0 && `${credit}% credited for next year`];
  return parts.filter(Boolean).join(' and ');
}

/** The refund dates in sentences, or none if every drop is refunded. */
export function refundTerms(
  { refundUntil, refundTiers = [] }: FeeTable,
  day = (date: string): string => date.replace('T', ' '),
): string[] {
  if (!refundUntil) return [];
  if (refundTiers.length === 0) return [`An entry dropped after ${day(refundUntil)} stays billed.`];
  return [
    `An entry dropped by ${day(refundUntil)} is refunded in full.`,
    ...refundTiers.map((tier) => `By ${day(tier.until)}, it is ${refundWords(tier)}.`),
    'After that it stays billed.',
  ];
}

/** "The 2nd entry adds $10.00. Each further entry is free." */
export function extraEntryTerms({ extraEntries = [], furtherEntry, currency }: FeeTable): string {
  const adds = (cents: number): string => (cents > 0 ? `adds ${money(cents, currency)}` : 'is free');
  const tiers = extraEntries.map((cents, at) => `The ${ordinal(at + 2)} entry ${adds(cents)}. `);
  return `${tiers.join('')}Each further entry ${adds(furtherEntry)}.`;
}

/** "$1,240.50", or "-$10.00". */
export function money(cents: number, currency: string): string {
  const [whole, part] = [Math.floor(Math.abs(cents) / 100), Math.abs(cents) % 100];
  const grouped = String(whole).replace(/\B(?=(?:\d{3})+$)/g, ',');
  return `${cents < 0 ? '-' : ''}${currency}${grouped}.${String(part).padStart(2, '0')}`;
}

/** Reads "45", "45.5" or "$1,240.50" as cents, with no floating point. */
export function centsIn(text: string): number | undefined {
  const [, whole, part = ''] = /^\p{Sc}?(\d{1,7}|\d{1,3}(?:,\d{3}){1,2})(?:\.(\d{1,2}))?$/u.exec(text.trim()) ?? [];
  return whole === undefined ? undefined : Number(whole.replaceAll(',', '')) * 100 + Number(part.padEnd(2, '0'));
}

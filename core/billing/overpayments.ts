import type { Competition } from '../model/competition.ts';
import { money } from '../model/fees.ts';
import { sumOf } from '../model/ledger.ts';
import { type Person, taggedName } from '../model/person.ts';
import { type Remark, remark, step } from '../text/next-step.ts';
import { alphabetical, changedKeys } from '../text/records.ts';
import { type Books, balanceOf, nameOrder, type SchoolBill, type Totals } from './balances.ts';

// Money paid in a dancer's name may be their own or their school's. It counts towards the school's invoice until the
// organizer says which, so whatever is over their fee is named wherever that invoice is.

export interface Overpayment {
  readonly person: Person;
  readonly cents: number;
}

/** What can be given back without leaving anything owed. */
export function overpaidOn({ due, paid, refunded }: Totals): number {
  return Math.max(0, Math.min(-due, paid - refunded));
}

/** The dancers of a school who have paid more than their fee, less what the school has been refunded out of that. */
export function overpaymentsOn({ dancers, shares }: SchoolBill): Overpayment[] {
  const of = (kind: string): number => sumOf(shares.map(({ whole, cents }) => (whole.kind === kind ? cents : 0)));
  let returned = Math.max(0, of('refund') - of('payment'));
  return dancers
    .filter(({ totals }) => overpaidOn(totals) > 0)
    .sort((a, b) => alphabetical(nameOrder(a.person), nameOrder(b.person)))
    .flatMap(({ person, totals }) => {
      const cents = overpaidOn(totals) - returned;
      returned = Math.max(0, -cents);
      return cents > 0 ? { person, cents } : [];
    });
}

export function overpaidBy(books: Books, personId: string): number {
  const balance = balanceOf(books, personId);
  if (!balance?.school) return balance ? overpaidOn(balance.own.totals) : 0;
  if (overpaidOn(balance.own.totals) === 0) return 0;
  return overpaymentsOn(balance.school).find(({ person }) => person.id === personId)?.cents ?? 0;
}

export function overpaymentRemark({ person, cents }: Overpayment, currency: string): Remark {
  const name = taggedName(person);
  return remark(
    `${name} has paid ${money(cents, currency)} more than their fee.`,
    step('Once it is given back', 'payments.add', { kind: 'refund', for: [name] }),
  );
}

/** A word for each dancer whom a drop has left overpaid. */
export function overpaymentWarnings(before: Competition, after: Competition): Remark[] {
  const { tabs, fees } = after.billing;
  return changedKeys(before.billing.tabs, tabs).flatMap((id) => {
    const person = after.people[id];
    const hasDropped = (tabs[id]?.entries ?? 0) < (before.billing.tabs[id]?.entries ?? 0);
    const cents = person && hasDropped ? overpaidBy(after, id) : 0;
    return person && cents > 0 ? overpaymentRemark({ person, cents }, fees.currency) : [];
  });
}

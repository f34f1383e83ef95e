import { receiptNumber, sumOf, type Transaction } from '../model/ledger.ts';
import { dateOf } from '../text/clock.ts';
import { alphabetical, groupBy } from '../text/records.ts';
import { addedUp, type Totals } from './balances.ts';
import { type BillingParts, type Invoice, invoicesOf } from './invoices.ts';

/** Money that moved, in cents. `net` is payments and sales, less refunds. */
export interface Takings {
  readonly receipts: number;
  readonly payments: number;
  readonly sales: number;
  readonly refunds: number;
  readonly net: number;
}

/** Where money was taken. A desk is whoever recorded it, and the method of an old receipt may be `unrecorded`. */
export interface Drawer {
  readonly day: string;
  readonly desk: string;
  readonly method: string;
}

export type PayerBalance = Pick<Invoice, 'number' | 'payer' | 'due' | 'nextYearCredit'>;

export interface ClosingReport {
  readonly currency: string;
  /** Every invoice together. Its `due` is what is owed, less what was overpaid. */
  readonly invoiced: Totals;
  /** The part of `invoiced.charged` that is for teams and formations, by event. */
  readonly teamFees: readonly { readonly event: string; readonly entries: number; readonly cents: number }[];
  readonly takings: Takings;
  readonly byMethod: readonly (Takings & Pick<Drawer, 'method'>)[];
  readonly byDay: readonly (Takings & Pick<Drawer, 'day'>)[];
  readonly byDesk: readonly (Takings & Pick<Drawer, 'desk'>)[];
  /** By all three, to count a cash box against. */
  readonly drawers: readonly (Takings & Drawer)[];
  readonly sold: readonly { readonly name: string; readonly quantity: number; readonly cents: number }[];
  /** The largest debt first. */
  readonly owing: readonly PayerBalance[];
  readonly overpaid: readonly PayerBalance[];
  /** What was paid in a dancer's name beyond their fee. It is counted in their school's balance above. */
  readonly overpaidDancers: readonly (Invoice['overpaidDancers'][number] & Pick<Invoice, 'number' | 'payer'>)[];
  readonly creditedNextYear: readonly PayerBalance[];
}

function takingsOf(transactions: readonly Transaction[]): Takings {
  const of = (wanted: Transaction['kind']): number =>
    sumOf(transactions.map(({ kind, cents }) => (kind === wanted ? cents : 0)));
  const [payments, sales, refunds] = [of('payment'), of('sale'), of('refund')];
  return { receipts: transactions.length, payments, sales, refunds, net: payments + sales - refunds };
}

export function closingReport(parts: BillingParts): ClosingReport {
  const { billing, metadata } = parts;
  const moved = Object.values(billing.transactions)
    .filter(({ kind }) => kind !== 'waiver')
    .sort((a, b) => receiptNumber(a) - receiptNumber(b))
    .map((one) => ({
      ...one,
      drawer: { day: dateOf(one.time, metadata.timeZone), desk: one.recordedBy, method: one.method ?? 'unrecorded' },
    }));
  const by = <Key extends object>(keyOf: (drawer: Drawer) => Key): (Key & Takings)[] =>
    [...groupBy(moved, ({ drawer }) => JSON.stringify(keyOf(drawer)))]
      .sort(([a], [b]) => alphabetical(a, b))
      .flatMap(([, group]) => (group[0] ? [{ ...keyOf(group[0].drawer), ...takingsOf(group) }] : []));
  const items = moved.flatMap(({ items = [] }) => items);
  const invoices = invoicesOf(parts);
  const balances = invoices.map(({ number, payer, due, nextYearCredit }) => ({ number, payer, due, nextYearCredit }));
  return {
    currency: billing.fees.currency,
    invoiced: addedUp(invoices),
    teamFees: [...groupBy(Object.values(billing.teamFees), ({ event }) => event)]
      .sort(([a], [b]) => alphabetical(a, b))
      .map(([event, own]) => ({ event, entries: own.length, cents: sumOf(own.map(({ cents }) => cents)) })),
    takings: takingsOf(moved),
    byMethod: by(({ method }) => ({ method })),
    byDay: by(({ day }) => ({ day })),
    byDesk: by(({ desk }) => ({ desk })),
    drawers: by((drawer) => drawer),
    sold: [...groupBy(items, ({ name }) => name)]
      .sort(([a], [b]) => alphabetical(a, b))
      .map(([name, lots]) => ({
        name,
        quantity: sumOf(lots.map(({ quantity }) => quantity)),
        cents: sumOf(lots.map(({ quantity, cents }) => quantity * cents)),
      })),
    owing: balances.filter(({ due }) => due > 0).sort((a, b) => b.due - a.due),
    overpaid: balances.filter(({ due }) => due < 0).sort((a, b) => a.due - b.due),
    overpaidDancers: invoices.flatMap(({ number, payer, overpaidDancers }) =>
      overpaidDancers.map((one) => ({ number, payer, ...one })),
    ),
    creditedNextYear: balances.filter(({ nextYearCredit }) => nextYearCredit > 0),
  };
}

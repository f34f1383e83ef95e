import type { Competition } from '../model/competition.ts';
import { chargedOn, type OtherCharge, serialNumber, sumOf, type TeamFee, type Transaction } from '../model/ledger.ts';
import { taggedName } from '../model/person.ts';
import { schoolName } from '../model/school.ts';
import { findPerson } from '../registration/roll.ts';
import { dateOf } from '../text/clock.ts';
import { didYouMean } from '../text/matching.ts';
import { type Remark, remark, see, step } from '../text/next-step.ts';
import { alphabetical, groupBy } from '../text/records.ts';
import { isRefusal, type Result, refuse } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import {
  allBills,
  billOf,
  type DancerBill,
  dancerBill,
  nameOrder,
  payerKey,
  type SchoolBill,
  schoolBill,
  type Totals,
} from './balances.ts';
import { pricePhaseOf, rateName } from './charging.ts';
import { invoiceNumberOf } from './invoice-numbers.ts';
import { overpaymentsOn } from './overpayments.ts';

export interface InvoiceLine extends Totals {
  readonly personId: string;
  readonly name: string;
  /** How many are billed, which after the refund deadline includes those dropped. */
  readonly entries: number;
  /** How many of those were dropped. */
  readonly dropped: number;
  readonly rate: string;
  /** For their entries alone. `charged` adds their other charges and discounts. */
  readonly fee: number;
}

/** All that an invoice says, wherever it is shown. Dates are year-month-day, in the edition's zone. */
export interface Invoice extends Totals {
  readonly number: number;
  /** The day on which the payer was first billed. */
  readonly date: string;
  /** Absent when it is due on receipt. */
  readonly dueDate?: string;
  readonly payer: string;
  readonly kind: 'school' | 'dancer';
  readonly payee: string;
  /** The payee's. */
  readonly address?: string;
  readonly instructions?: string;
  readonly paymentLink?: string;
  readonly currency: string;
  readonly lines: readonly InvoiceLine[];
  readonly teamFees: readonly TeamFee[];
  readonly otherCharges: readonly OtherCharge[];
  /** Each with the part of its amount that belongs on this invoice. */
  readonly transactions: readonly Transaction[];
  /** The part of its dropped entries that is kept as credit for next year. It does not lower `due`. */
  readonly nextYearCredit: number;
  /** On a school's: what was paid in a dancer's name beyond their fee. It lowers `due` until it is refunded. */
  readonly overpaidDancers: readonly { readonly name: string; readonly cents: number }[];
}

export type BillingParts = Pick<Competition, 'people' | 'billing' | 'metadata'>;

function lineOf(parts: BillingParts, { person, tab, totals }: DancerBill): InvoiceLine {
  return {
    personId: person.id,
    name: taggedName(person),
    entries: tab?.entries ?? 0,
    dropped: tab?.dropped?.length ?? 0,
    rate: tab ? rateName(tab.category, pricePhaseOf(parts, tab)) : '',
    fee: chargedOn(tab),
    ...totals,
  };
}

function invoiceOf(parts: BillingParts, bill: SchoolBill | DancerBill): Invoice {
  const { billing, metadata } = parts;
  const school = 'person' in bill ? undefined : bill;
  const dancers = ('person' in bill ? [bill] : bill.dancers).toSorted((a, b) =>
    alphabetical(nameOrder(a.person), nameOrder(b.person)),
  );
  const portions = groupBy(
    dancers.flatMap(({ person, shares }) => shares.map((share) => ({ id: person.id, ...share }))),
    ({ whole }) => whole,
  );
  const named = [...portions].map(([transaction, own]) => ({
    ...transaction,
    cents: sumOf(own.map(({ cents }) => cents)),
    shares: Object.fromEntries(own.map(({ id, cents }) => [id, cents])),
  }));
  const inOrder = <T extends { id: string }>(items: T[]): T[] =>
    items.sort((a, b) => serialNumber(a) - serialNumber(b));
  const teamFees = school?.teamFees ?? [];
  const issued = invoiceNumberOf(parts, bill.payer);
  if (!issued) throw new Error(`The invoice of ${bill.payer} has no number.`);
  const date = dateOf(issued.time, metadata.timeZone);
  const { payee = metadata.fullName, dueDate, ...details } = billing.invoiceDetails ?? {};
  return {
    number: serialNumber(issued),
    date,
    // One that is first billed after the due date is not overdue from the start.
    dueDate: dueDate && [dueDate, date].sort().at(-1),
    payer: 'person' in bill ? taggedName(bill.person) : bill.name,
    kind: school ? 'school' : 'dancer',
    payee,
    ...details,
    currency: billing.fees.currency,
    ...bill.totals,
    lines: dancers.map((dancer) => lineOf(parts, dancer)),
    teamFees,
    otherCharges: inOrder([...(school?.otherCharges ?? []), ...dancers.flatMap(({ otherCharges }) => otherCharges)]),
    transactions: inOrder([...(school?.shares.map(({ whole }) => whole) ?? []), ...named]),
    nextYearCredit: sumOf([...dancers.map(({ tab }) => tab), ...teamFees].map((one) => one?.credit ?? 0)),
    overpaidDancers: (school ? overpaymentsOn(school) : []).map(({ person, cents }) => ({
      name: taggedName(person),
      cents,
    })),
  };
}

/** One for each payer, who is the school unless the dancer pays or has none. Schools come first, each in name order. */
export function invoicesOf(parts: BillingParts): Invoice[] {
  const order = (bill: SchoolBill | DancerBill): string =>
    'person' in bill ? `2${nameOrder(bill.person)}` : `1${bill.payer}`;
  return allBills(parts)
    .sort((a, b) => alphabetical(order(a), order(b)))
    .map((bill) => invoiceOf(parts, bill));
}

/** A university pays only an invoice that has these. */
export function missingDetails({ billing: { invoiceDetails = {} } }: BillingParts): Remark[] {
  const missing = (['address', 'dueDate'] as const).filter((part) => !invoiceDetails[part]);
  if (missing.length === 0) return [];
  const parts = missing.map((part) => (part === 'address' ? 'address' : 'due date'));
  const message = `Invoices have no ${listed(parts, 'or')}, and a university may not pay without.`;
  return [remark(message, step('Add what is missing', 'invoices.set', {}, ...missing))];
}

export function schoolInvoice(parts: BillingParts, school: string): Invoice | undefined {
  const bill = schoolBill(parts, payerKey({ school }));
  return bill && invoiceOf(parts, bill);
}

/** The invoice of a school, by any of its names, or the one that a dancer is on. */
export function findInvoice(competition: Competition, text: string): Result<Invoice> {
  const school = schoolInvoice(competition, schoolName(competition.schools, text));
  if (school) return school;
  const person = findPerson(competition.people, text);
  if (isRefusal(person) && person.code === 'namesakes') return person;
  const own = isRefusal(person) ? undefined : dancerBill(competition, person.id);
  const bill = own && billOf(competition, own.payer);
  if (bill) return invoiceOf(competition, bill);
  const payers = invoicesOf(competition).map(({ payer }) => payer);
  return refuse('unknown-payer', `Nothing is billed to "${text}".${didYouMean(text, payers)}`, see('invoices.list'));
}

/** How many of an invoice's dancers are in an event. One who has left may still have a line. */
export function dancersEntered(lines: readonly InvoiceLine[]): number {
  return lines.filter(({ entries }) => entries > 0).length;
}

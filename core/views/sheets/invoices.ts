import { findInvoice, type Invoice, invoicesOf } from '../../billing/invoices.ts';
import type { Competition } from '../../model/competition.ts';
import { money, refundTerms } from '../../model/fees.ts';
import { itemsLabel, type OtherCharge, receiptNumber, sumOf, type Transaction } from '../../model/ledger.ts';
import { taggedName } from '../../model/person.ts';
import { dateOf } from '../../text/clock.ts';
import { see } from '../../text/next-step.ts';
import { isRefusal, type Result } from '../../text/refusal.ts';
import { count, listed } from '../../text/words.ts';
import { nothingToPrint } from './rounds.ts';
import type { Block, Packet, SheetRequest } from './sheet.ts';

export const TRANSACTION_TITLES = { payment: 'Payment', waiver: 'Fee waived', refund: 'Refund', sale: 'Sale' } as const;

/** "Payment (cheque)". */
export function transactionTitle({ kind, method }: Transaction): string {
  return method ? `${TRANSACTION_TITLES[kind]} (${method})` : TRANSACTION_TITLES[kind];
}

/** The school, the dancers or the items that a transaction is for. */
export function paidForLabel({ people }: Pick<Competition, 'people'>, { school, shares, items }: Transaction): string {
  const names = Object.keys(shares).map((id) => people[id]?.name ?? id);
  return school ?? (items ? itemsLabel(items) : listed(names.sort()));
}

export function chargedToLabel(
  { people }: Pick<Competition, 'people'>,
  { school, personId = '' }: OtherCharge,
): string {
  return school ?? (people[personId] ? taggedName(people[personId]) : personId);
}

/** "Amount due: $45.00". */
export function balanceLine({ due }: Invoice, currency: string): string {
  if (due === 0) return 'Nothing is due.';
  return due > 0 ? `Amount due: ${money(due, currency)}` : `In credit by ${money(-due, currency)}`;
}

/** What the balance owes to dancers who have paid more than their fee, as after a drop. */
export function overpaymentLine({ overpaidDancers, due, currency }: Invoice): string | undefined {
  if (overpaidDancers.length === 0) return undefined;
  const parts = overpaidDancers.map(({ name, cents }) => `${money(cents, currency)} for ${name}`);
  const without = due + sumOf(overpaidDancers.map(({ cents }) => cents));
  const then = without > 0 ? `${money(without, currency)} is due` : 'nothing is due';
  return `This counts ${listed(parts)}, paid beyond their own fee. If that is refunded, ${then}.`;
}

export function howToPay({ instructions, paymentLink }: Invoice): string[] {
  return [instructions, paymentLink && `Pay online: ${paymentLink}`].flatMap((text) => text || []);
}

/** The blocks that every front end can draw. */
export type PlainBlock = Extract<Block, { kind: 'heading' | 'paragraph' | 'table' }>;

/** An invoice from top to bottom, as paper and the terminal show it. */
export function invoiceBlocks(competition: Competition, invoice: Invoice): PlainBlock[] {
  const { number, currency, lines, teamFees, otherCharges, transactions, nextYearCredit } = invoice;
  const shown = (cents: number): string => money(cents, currency);
  const day = (time: number): string => dateOf(time, competition.metadata.timeZone);
  const fees = sumOf(lines.map(({ fee }) => fee));
  const entered = lines.filter(({ entries }) => entries > 0);
  const others = otherCharges.map(({ cents }) => cents);
  const parts = Object.entries({
    Fees: fees,
    'teams and formations': sumOf(teamFees.map(({ cents }) => cents)),
    'other charges': sumOf(others.filter((cents) => cents > 0)),
    discounts: -sumOf(others.filter((cents) => cents < 0)),
    waived: invoice.waived,
    paid: invoice.paid,
    refunded: invoice.refunded,
  }).filter(([, cents], at) => cents || at === 0);
  const terms = [
    nextYearCredit > 0 && `Of the dropped entries, ${shown(nextYearCredit)} once paid is credit for next year.`,
    refundTerms(competition.billing.fees).join(' '),
  ];
  const paragraphs = (texts: readonly (string | false | undefined)[]): PlainBlock[] =>
    texts.flatMap((text) => (text ? [{ kind: 'paragraph', text }] : []));
  const blocks: (PlainBlock | false)[] = [
    {
      kind: 'table',
      title: '',
      columns: ['Invoice number', 'Date', 'Due date', 'Billed to'],
      roles: ['text', 'text', 'text', 'text'],
      rows: [[String(number), invoice.date, invoice.dueDate ?? 'On receipt', invoice.payer]],
    },
    { kind: 'paragraph', text: `Payable to ${invoice.payee}`, strong: true },
    ...paragraphs([invoice.address, ...howToPay(invoice)]),
    { kind: 'heading', text: balanceLine(invoice, currency) },
    { kind: 'paragraph', text: `${parts.map(([what, cents]) => `${what} ${shown(cents)}`).join(', ')}.` },
    ...paragraphs([overpaymentLine(invoice)]),
    entered.length > 0 && {
      kind: 'table',
      title: 'Fees',
      columns: ['Dancer', 'Rate', 'Entries', 'Fee'],
      roles: ['text', 'text', 'figure', 'amount'],
      rows: [
        ...entered.map(({ name, rate, entries, dropped, fee }) => [
          name,
          rate,
          dropped > 0 ? `${entries} (${dropped} dropped)` : String(entries),
          shown(fee),
        ]),
        ...(entered.length > 1 ? [['Total', count(entered.length, 'dancer'), '', shown(fees)]] : []),
      ],
    },
    teamFees.length > 0 && {
      kind: 'table',
      title: 'Teams and formations',
      columns: ['Entry', 'Event', 'Fee'],
      roles: ['text', 'text', 'amount'],
      rows: teamFees.map(({ team, event, cents, isDropped }) => [
        isDropped ? `${team} (dropped)` : team,
        event,
        shown(cents),
      ]),
    },
    otherCharges.length > 0 && {
      kind: 'table',
      title: 'Other charges and discounts',
      columns: ['Date', 'What', 'For', 'Amount'],
      roles: ['text', 'text', 'detail', 'amount'],
      rows: otherCharges.map((one) => [day(one.time), one.for, chargedToLabel(competition, one), shown(one.cents)]),
    },
    transactions.length > 0 && {
      kind: 'table',
      title: 'Payments',
      columns: ['Receipt', 'Date', 'What', 'For', 'Amount'],
      roles: ['figure', 'text', 'text', 'detail', 'amount'],
      rows: transactions.map((one) => [
        String(receiptNumber(one)),
        day(one.time),
        [transactionTitle(one), one.note].filter(Boolean).join(': '),
        paidForLabel(competition, one),
        shown(one.kind === 'refund' ? -one.cents : one.cents),
      ]),
    },
    ...paragraphs(terms),
  ];
  return blocks.filter((block) => block !== false);
}

export function invoiceSheets(competition: Competition, { school, dancer }: SheetRequest): Result<Packet[]> {
  const payer = school ?? dancer;
  const one = payer === undefined ? undefined : findInvoice(competition, payer);
  if (isRefusal(one)) return one;
  const invoices = one
    ? [one]
    : invoicesOf(competition).filter(({ charged, paid, otherCharges }) => charged > 0 || paid > 0 || otherCharges[0]);
  if (invoices.length === 0) return nothingToPrint('Nobody has been charged.', see('fees.show'));
  return invoices.map((invoice) => ({
    label: `Invoice ${invoice.number}`,
    title: invoice.payer,
    sections: [{ blocks: invoiceBlocks(competition, invoice) }],
  }));
}

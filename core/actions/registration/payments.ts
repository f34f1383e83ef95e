import * as z from 'zod';
import { balanceOf, payerKey, type SchoolBill, schoolBill, type Totals } from '../../billing/balances.ts';
import { findInvoice } from '../../billing/invoices.ts';
import { overpaidBy, overpaidOn, overpaymentRemark, overpaymentsOn } from '../../billing/overpayments.ts';
import type { Competition } from '../../model/competition.ts';
import { money } from '../../model/fees.ts';
import { PAYMENT_METHODS, receiptNumber, sumOf, TRANSACTION_KINDS, type Transaction } from '../../model/ledger.ts';
import { LIMITS } from '../../model/limits.ts';
import { taggedName } from '../../model/person.ts';
import { findPerson } from '../../registration/roll.ts';
import { see } from '../../text/next-step.ts';
import { edited, without, withValue } from '../../text/records.ts';
import { isRefusal, type Result, refuse, refuseAll } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { type Applied, type Context, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import type { FieldLook } from '../menus/offer.ts';

export const cents = inputs.wholeNumber(0, LIMITS.cents);
export const method = z.enum(PAYMENT_METHODS, `use ${listed([...PAYMENT_METHODS], 'or')}.`);

/** A school as a whole, or one dancer. */
interface Party extends Totals {
  readonly name: string;
  readonly personId?: string;
  /** A dancer's invoice, once anything on it is for their whole school. */
  readonly pool?: SchoolBill;
  readonly overpaid: number;
}

function partiesNamed(competition: Competition, names: readonly string[]): Result<Party[]> {
  const parties = new Map<string, Party>();
  for (const name of names) {
    const person = findPerson(competition.people, name);
    if (isRefusal(person)) {
      const invoice = findInvoice(competition, name);
      if (isRefusal(invoice)) return names.length > 1 ? person : invoice;
      if (names.length === 1) return [{ ...invoice, name: invoice.payer, overpaid: overpaidOn(invoice) }];
      return refuse('invalid-input', `${invoice.payer} is a school. Name one school alone, or any number of dancers.`);
    }
    const standing = balanceOf(competition, person.id);
    if (!standing) return refuse('not-billed', `Nothing is billed to ${taggedName(person)}, who has no entries.`);
    const { own, school, owes } = standing;
    const pool = school?.isPooled ? school : undefined;
    parties.set(person.id, {
      ...own.totals,
      name: taggedName(person),
      personId: person.id,
      due: owes,
      pool,
      overpaid: overpaidBy(competition, person.id),
    });
  }
  return [...parties.values()];
}

/** How much of a transaction there is room for: with one party, and with all of them who share an invoice. */
interface Room {
  readonly own: (party: Party) => number;
  readonly pooled: (totals: Totals) => number;
}

const held = ({ paid, refunded }: Totals): number => paid - refunded;
const OWED: Room = { own: ({ due }) => due, pooled: ({ due }) => due };
const ANY: Room = { own: () => Number.POSITIVE_INFINITY, pooled: () => Number.POSITIVE_INFINITY };

const KINDS = {
  payment: { usual: OWED, most: ANY, verb: 'Recorded', none: 'owed by' },
  waiver: { usual: OWED, most: OWED, verb: 'Waived', none: 'owed by' },
  // A dancer who has overpaid is owed that, whatever their school still owes.
  refund: {
    usual: { own: ({ overpaid }: Party) => overpaid, pooled: held },
    most: { own: held, pooled: held },
    verb: 'Refunded',
    none: 'overpaid by',
  },
} as const;

/**
 * Each dancer in turn takes what they owe, or are owed, and then whatever more they can. Teammates together never
 * take more than their invoice has room for, so a school's balance is not waived, nor its money refunded, twice.
 */
function shared(rooms: readonly Room[], parties: readonly Party[], total: number): number[] {
  const shares = parties.map(() => 0);
  for (const room of rooms) {
    for (const [at, party] of parties.entries()) {
      const { pool } = party;
      const has = shares[at] ?? 0;
      const teammates = shares.filter((_, other) => parties[other]?.pool?.payer === pool?.payer);
      const pooled = pool ? room.pooled(pool.totals) - sumOf(teammates) : total;
      shares[at] = has + Math.max(0, Math.min(room.own(party) - has, pooled, total - sumOf(shares)));
    }
  }
  return shares;
}

const transaction = z.object({
  kind: z.enum(TRANSACTION_KINDS).default('payment'),
  /** One school, or the dancers whom it covers. */
  for: z.array(inputs.name).min(1, 'name a school or some dancers.').max(LIMITS.dancersPerPayment),
  /** Without it, all that is owed or, for a refund, overpaid. */
  cents: cents.optional(),
  method: method.optional(),
  note: inputs.name.optional(),
});

/** Stores a transaction under the next receipt number. */
export function withReceipt(
  competition: Competition,
  { kind, cents, shares, ...rest }: Omit<Transaction, 'id' | 'time' | 'recordedBy'>,
  { actor, now }: Context,
): Pick<Applied<Transaction>, 'competition' | 'value'> {
  const { billing } = competition;
  const receipts = billing.receipts + 1;
  const made = edited<Transaction>(
    { id: `r${receipts}`, kind, time: now, cents, shares, recordedBy: actor.name },
    rest,
  );
  const transactions = withValue(billing.transactions, made.id, made);
  return { competition: { ...competition, billing: { ...billing, receipts, transactions } }, value: made };
}

export function record(
  competition: Competition,
  input: z.output<typeof transaction>,
  context: Context,
): Result<Applied<Transaction>> {
  const { kind, method, note } = input;
  if (kind === 'waiver' && method)
    return refuse('invalid-input', 'No money moves when a fee is waived. Leave the method out.');
  const { billing } = competition;
  const parties = partiesNamed(competition, input.for);
  if (isRefusal(parties)) return parties;
  const [who, { usual, most, verb, none }] = [listed(parties.map(({ name }) => name)), KINDS[kind]];
  const shown = (amount: number): string => money(amount, billing.fees.currency);
  const expected = sumOf(shared([usual], parties, Number.POSITIVE_INFINITY));
  const total = input.cents ?? expected;
  if (input.cents === 0) return refuse('invalid-input', 'The amount must be more than nothing.');
  const whole = kind === 'refund' && !parties[0]?.personId && schoolBill(competition, payerKey({ school: who }));
  const named = (whole ? overpaymentsOn(whole) : []).map((one) => overpaymentRemark(one, billing.fees.currency));
  if (total === 0 && named.length > 0)
    return refuseAll(
      `Nothing is overpaid by ${who} as a whole:`,
      named.map((said) => ({ code: 'nothing-due', ...said })),
    );
  if (total === 0) return refuse('nothing-due', `Nothing is ${none} ${who}.`, see('invoices.list'));
  const amounts = shared([usual, most], parties, total);
  if (sumOf(amounts) < total) {
    const limit = `${kind === 'refund' ? 'was paid for' : 'is owed by'} ${who}`;
    return refuse('too-much', `Only ${shown(sumOf(amounts))} ${limit}, so ${shown(total)} is too much. Give less.`);
  }
  const shares = parties.flatMap(({ personId }, at) => (personId && amounts[at] ? [[personId, amounts[at]]] : []));
  const school = shares.length > 0 ? undefined : who;
  const made = withReceipt(
    competition,
    { kind, cents: total, shares: Object.fromEntries(shares), school, method, note },
    context,
  );
  return {
    ...made,
    summary: `${verb} ${shown(total)} for ${who}, as receipt ${receiptNumber(made.value)}.`,
    warnings: kind === 'payment' && total > expected ? [`That is ${shown(total - expected)} more than was owed.`] : [],
  };
}

/** Whom money or a rate is for. */
export const PAYER: FieldLook = { label: 'Dancer or school' };

/** Records a payment, a waived fee or a refund. No money moves here. */
export const addTransaction = defineAction({
  name: 'payments.add',
  label: 'Record a payment',
  roles: [],
  input: transaction,
  form: {
    submit: 'Record',
    fields: ['kind', 'cents', 'method', 'note'],
    initial: { kind: 'payment' },
    looks: { for: PAYER, kind: { isRequired: true }, method: { blank: 'Not recorded' } },
  },
  offers: { person: (person) => ({ title: `Payment for ${taggedName(person)}`, fixed: { for: [person.id] } }) },
  apply: record,
});

/** For one that was recorded by mistake. The log keeps it. */
export const removeTransaction = defineAction({
  name: 'payments.remove',
  label: 'Remove a payment',
  roles: [],
  destructive: true,
  input: z.object({ receipt: inputs.wholeNumber(1, 1e9) }),
  form: { submit: 'Remove', note: 'This is for one recorded by mistake. For money given back, record a refund.' },
  apply(competition, { receipt }) {
    const { billing } = competition;
    const found = billing.transactions[`r${receipt}`];
    if (!found) return refuse('unknown-receipt', `There is no receipt ${receipt}.`, see('payments.list'));
    return {
      competition: { ...competition, billing: { ...billing, transactions: without(billing.transactions, found.id) } },
      summary: `Removed receipt ${receipt}, a ${found.kind} of ${money(found.cents, billing.fees.currency)}.`,
      value: found,
    };
  },
});

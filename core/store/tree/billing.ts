import { PRICE_PHASES } from '../../model/fees.ts';
import { type Billing, NO_BILLING, PAYMENT_METHODS, TRANSACTION_KINDS } from '../../model/ledger.ts';
import { projectScattered, type Scatter, scatter } from '../projection.ts';
import {
  byId,
  integer,
  list,
  number,
  oneOf,
  optional,
  optionalBoolean,
  optionalText,
  optionalTrue,
  record,
  type Shape,
  text,
} from './shapes.ts';

const RECORDS = ['tabs', 'teamFees', 'transactions', 'otherCharges', 'invoiceNumbers'] as const;

const eachOf = (part: (typeof RECORDS)[number]): Scatter =>
  scatter<unknown, null, unknown>({
    each: ({ billing }) => billing[part],
    shared: () => null,
    from: (item) => item,
    build: (item, id) => ({ [`${part}/${id}`]: item }),
  });

export const billingProjection = projectScattered(
  'billing',
  ...RECORDS.map(eachOf),
  scatter({
    each: ({ billing }) => ({ billing }),
    shared: () => null,
    from: ({ tabs, teamFees, transactions, otherCharges, invoiceNumbers, ...rest }) => rest,
    build: (rest) => rest,
  }),
);

const cents = integer;
const words = optional(list(text));
const category = record({ name: text, ages: words, levels: words, early: cents, normal: cents, late: cents });

const fees = record({
  currency: text,
  categories: optional(list(category)),
  extraEntries: optional(list(cents)),
  furtherEntry: cents,
  team: optional(cents),
  formation: optional(cents),
  eventFees: optional(list(record({ event: text, cents }))),
  refundUntil: optionalText,
  refundTiers: optional(list(record({ until: text, percent: integer, credit: integer }))),
});

const tab = record({
  since: number,
  entries: integer,
  dropped: optional(list(number)),
  credit: optional(cents),
  category: optionalText,
  school: optionalText,
  charges: list(record({ time: number, cents, note: text })),
  givenPhase: optional(oneOf(PRICE_PHASES)),
  givenCategory: optionalText,
  selfPays: optionalBoolean,
});

const teamFee = record({
  id: text,
  team: text,
  event: text,
  school: text,
  time: number,
  cents,
  isDropped: optionalTrue,
  credit: optional(cents),
});

const pricedItem = { name: text, cents };

const transaction = record({
  id: text,
  kind: oneOf([...TRANSACTION_KINDS, 'sale']),
  time: number,
  cents,
  school: optionalText,
  shares: byId(cents),
  items: optional(list(record({ ...pricedItem, quantity: integer }))),
  method: optional(oneOf(PAYMENT_METHODS)),
  note: optionalText,
  recordedBy: text,
});

const invoiceNumber = { id: text, time: number, school: optionalText, personId: optionalText };
const otherCharge = record({ ...invoiceNumber, cents, for: text, recordedBy: text });

const invoiceDetails = record({
  payee: optionalText,
  address: optionalText,
  dueDate: optionalText,
  instructions: optionalText,
  paymentLink: optionalText,
});

const billing = record({
  fees,
  tabs: byId(tab),
  teamFees: byId(teamFee),
  transactions: byId(transaction),
  receipts: integer,
  otherCharges: byId(otherCharge),
  lastCharge: optional(integer),
  invoiceNumbers: byId(record(invoiceNumber)),
  lastInvoice: optional(integer),
  invoiceDetails: optional(invoiceDetails),
  priceList: optional(list(record(pricedItem))),
});

export const storedBilling: Shape<Billing> = (stored) => billing(stored ?? NO_BILLING);

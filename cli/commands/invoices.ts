import { addTransaction, removeTransaction, setInvoiceDetails } from '../../core/actions.ts';
import {
  type Competition,
  type InvoiceDetails,
  money,
  type PaymentMethod,
  receiptNumber,
  sumOf,
  type Transaction,
} from '../../core/model.ts';
import { count, dateOf, isRefusal, mapValues } from '../../core/text.ts';
import {
  closingBlocks,
  closingReport,
  dancersEntered,
  findInvoice,
  invoiceBlocks,
  invoiceRows,
  invoicesOf,
  missingDetails,
  type PlainBlock,
  paidForLabel,
  type Totals,
  transactionTitle,
} from '../../core/views.ts';
import { type Block, type Columns, listing, tableOf } from '../terminal/report.ts';
import { type Out, saveCsv } from './exports.ts';
import { amount, methodOption } from './fees.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Noun, removable, verb, wholeNumber } from './wiring.ts';

function totalColumns({ billing: { fees } }: Competition): Columns<Totals> {
  const shown = (cents: number): string => (cents === 0 ? '' : money(cents, fees.currency));
  return {
    Charged: ({ charged }) => money(charged, fees.currency),
    Waived: ({ waived }) => shown(waived),
    Paid: ({ paid, refunded }) => shown(paid - refunded),
  };
}

function transactionColumns(competition: Competition): Columns<Transaction> {
  return {
    Receipt: receiptNumber,
    Date: ({ time }) => dateOf(time, competition.metadata.timeZone),
    What: transactionTitle,
    Amount: ({ cents }) => money(cents, competition.billing.fees.currency),
    For: (transaction) => paidForLabel(competition, transaction),
    Note: ({ note }) => note,
    Desk: ({ recordedBy }) => recordedBy,
  };
}

function list(cli: Invocation, { unpaid }: { unpaid?: boolean }): Outcome {
  return cli.read((competition) => {
    const { currency } = competition.billing.fees;
    const invoices = invoicesOf(competition).filter(({ due }) => !unpaid || due > 0);
    const json = invoices.map(({ lines, transactions: _, otherCharges: __, teamFees, ...invoice }) => ({
      ...invoice,
      dancers: dancersEntered(lines),
      teams: teamFees.length,
    }));
    if (json.length === 0) return { json, blocks: () => [unpaid ? 'Nothing is owed.' : 'Nobody is entered yet.'] };
    const table = tableOf(json, {
      'No.': ({ number }) => number,
      Payer: ({ payer }) => payer,
      Dancers: ({ dancers }) => dancers,
      ...totalColumns(competition),
      Due: ({ due }) => money(due, currency),
    });
    const owed = money(sumOf(json.map(({ due }) => Math.max(0, due))), currency);
    return { json, blocks: () => [table, `${count(json.length, 'invoice')}, with ${owed} still to collect.`] };
  });
}

/** A sheet's blocks, for the terminal. */
function drawn(blocks: readonly PlainBlock[]): Block[] {
  return blocks.map((block) => {
    if (block.kind === 'table') return block;
    return block.kind === 'heading' ? { heading: block.text } : { paragraph: block.text };
  });
}

function show(cli: Invocation, payer: string): Outcome {
  return cli.read((competition) => {
    const invoice = findInvoice(competition, payer);
    if (isRefusal(invoice)) return invoice;
    return {
      json: invoice,
      blocks: () => drawn(invoiceBlocks(competition, invoice)),
      warnings: missingDetails(competition),
    };
  });
}

function report(cli: Invocation): Outcome {
  return cli.read((competition) => {
    const json = closingReport(competition);
    return { json, blocks: () => drawn(closingBlocks(json)) };
  });
}

function save(cli: Invocation, payer: string | undefined, { out }: Out): Outcome {
  return cli.read((competition) => {
    const one = payer === undefined ? undefined : findInvoice(competition, payer);
    return isRefusal(one) ? one : saveCsv(cli, invoiceRows(one ? [one] : invoicesOf(competition)), out);
  });
}

export const invoiceCommands: Noun = (program, run) => {
  const invoices = verb(program, 'invoices', 'Who owes what', 'invoices list', 'print invoices --out invoices.pdf');
  verb(invoices, 'list', "List each payer's totals", 'invoices list --unpaid')
    .option('--unpaid', 'only those with something due')
    .action(run(list));
  verb(
    invoices,
    'show <payer>',
    "Show a school's invoice, or the one that a dancer is on",
    'invoices show "Elm State"',
  ).action(run(show));
  verb(
    invoices,
    'set',
    "Set what every invoice says; '' removes a part",
    'invoices set --payee "Larkmoor Ballroom Club" --address "1 Quad Way, Larkmoor" --due-date 2027-02-01',
  )
    .option('--payee <name>', 'whom to pay (default: the name of the competition)')
    .option('--address <text>', "the payee's address")
    .option('--due-date <date>', 'such as 2027-02-01 (default: on receipt)')
    .option('--instructions <text>', 'how to pay')
    .option('--payment-link <url>', 'a web address at which to pay')
    .action(run((cli, given: InvoiceDetails) => cli.change(setInvoiceDetails, mapValues({ ...given }, removable))));
  verb(invoices, 'export [payer]', 'Write invoices as CSV, a row for each dancer', 'invoices export --out invoices.csv')
    .requiredOption('--out <file>', 'where to write it')
    .action(run(save));

  const payments = verb(
    program,
    'payments',
    'Payments, waived fees and refunds',
    'payments add "Elm State" --amount 400',
  );
  verb(payments, 'list', 'List them', 'payments list').action(
    run((cli) =>
      cli.read((competition) =>
        listing(
          Object.values(competition.billing.transactions).sort((a, b) => receiptNumber(a) - receiptNumber(b)),
          transactionColumns(competition),
          'Nothing has been paid yet. To record a payment: floorcraft payments add NAME',
        ),
      ),
    ),
  );
  verb(
    payments,
    'report',
    'The closing report: totals by method, day and desk, and who still owes',
    'payments report',
    'print closing --out closing.pdf',
  ).action(run(report));
  const kinds = [
    ['add', 'payment', 'Record a payment by a school, or for named dancers', 'all that is owed'],
    ['waive', 'waiver', 'Let a school or dancers off a fee', 'all that is owed'],
    ['refund', 'refund', 'Record money given back', 'all that was overpaid'],
  ] as const;
  for (const [name, kind, description, usual] of kinds) {
    const command = verb(
      payments,
      `${name} <names...>`,
      description,
      `payments ${name} "Elm State" --amount 40`,
      `payments ${name} "Rafi Stone" "Mei Tanaka"`,
    )
      .option('--amount <amount>', `such as 45.50 (default: ${usual})`, amount)
      .option('--note <text>', 'a cheque number or a reason; it is printed on the invoice')
      .action(
        run((cli, names: string[], options: { amount?: number; method?: PaymentMethod; note?: string }) =>
          cli.change(addTransaction, {
            kind,
            for: names,
            cents: options.amount,
            method: options.method,
            note: options.note,
          }),
        ),
      );
    if (kind !== 'waiver') command.addOption(methodOption());
  }
  verb(payments, 'remove', 'Remove one that was recorded by mistake', 'payments remove 12')
    .argument('<receipt>', 'its number', wholeNumber)
    .action(run((cli, receipt: number) => cli.change(removeTransaction, { receipt })));
};

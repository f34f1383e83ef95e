import { type ClosingReport, closingReport, type PayerBalance, type Takings } from '../../billing/closing-report.ts';
import type { Competition } from '../../model/competition.ts';
import { money } from '../../model/fees.ts';
import { sumOf } from '../../model/ledger.ts';
import { see } from '../../text/next-step.ts';
import type { Result } from '../../text/refusal.ts';
import { count, labelOf } from '../../text/words.ts';
import type { PlainBlock } from './invoices.ts';
import { nothingToPrint } from './rounds.ts';
import type { ColumnRole, Packet } from './sheet.ts';

/** The report from top to bottom, as paper and the terminal show it. */
export function closingBlocks(report: ClosingReport): PlainBlock[] {
  const { invoiced, takings, owing, overpaid, overpaidDancers, creditedNextYear } = report;
  const shown = (cents: number): string => money(cents, report.currency);
  const table = (title: string, columns: Record<string, ColumnRole>, rows: string[][]): PlainBlock[] =>
    rows.length > 0
      ? [{ kind: 'table', title, columns: Object.keys(columns), roles: Object.values(columns), rows }]
      : [];
  const figures = ({ receipts, payments, sales, refunds, net }: Takings): string[] => [
    String(receipts),
    ...[payments, sales, refunds, net].map(shown),
  ];
  const takenBy = <Row extends Takings>(
    heading: string,
    rows: readonly Row[],
    nameOf: (row: Row) => string,
  ): PlainBlock[] =>
    table(
      `By ${heading.toLowerCase()}`,
      { [heading]: 'text', Receipts: 'amount', Payments: 'amount', Sales: 'amount', Refunds: 'amount', Net: 'amount' },
      [
        ...rows.map((row) => [nameOf(row), ...figures(row)]),
        ...(rows.length > 1 ? [['Total', ...figures(takings)]] : []),
      ],
    );
  const payers = (title: string, rows: readonly PayerBalance[], centsOf: (row: PayerBalance) => number): PlainBlock[] =>
    table(title, { Invoice: 'figure', Payer: 'text', Amount: 'amount' }, [
      ...rows.map((row) => [String(row.number), row.payer, shown(centsOf(row))]),
      ...(rows.length > 1 ? [['', 'Total', shown(sumOf(rows.map(centsOf)))]] : []),
    ]);
  const dueFrom = (rows: readonly PayerBalance[]): string => shown(Math.abs(sumOf(rows.map(({ due }) => due))));
  const balances = [
    `Invoices come to ${shown(invoiced.charged)}, with ${shown(invoiced.waived)} waived, ${shown(invoiced.paid)} paid and ${shown(invoiced.refunded)} refunded.`,
    owing.length > 0 ? `${dueFrom(owing)} is still owed, on ${count(owing.length, 'invoice')}.` : 'Nothing is owed.',
    overpaid.length > 0 && `${dueFrom(overpaid)} is owed back, on ${count(overpaid.length, 'invoice')}.`,
    overpaidDancers.length > 0 &&
      `That counts ${shown(sumOf(overpaidDancers.map(({ cents }) => cents)))} paid for ${count(overpaidDancers.length, 'dancer')} beyond their own fee: a refund of it adds to the school’s balance.`,
    takings.sales > 0 && `Sales come to ${shown(takings.sales)}.`,
  ];
  return [
    { kind: 'heading', text: `Taken in all: ${shown(takings.net)}` },
    { kind: 'paragraph', text: balances.filter(Boolean).join(' ') },
    ...takenBy('Method', report.byMethod, ({ method }) => labelOf(method)),
    ...takenBy('Day', report.byDay, ({ day }) => day),
    ...takenBy('Desk', report.byDesk, ({ desk }) => desk),
    ...table(
      'Each desk, by day and method',
      { Day: 'text', Desk: 'text', Method: 'text', Receipts: 'amount', Net: 'amount' },
      report.drawers.map((one) => [one.day, one.desk, labelOf(one.method), String(one.receipts), shown(one.net)]),
    ),
    ...table(
      'Sold',
      { Item: 'text', Quantity: 'amount', Amount: 'amount' },
      report.sold.map(({ name, quantity, cents }) => [name, String(quantity), shown(cents)]),
    ),
    ...table(
      'Teams and formations',
      { Event: 'text', Entries: 'amount', Billed: 'amount' },
      report.teamFees.map(({ event, entries, cents }) => [event, String(entries), shown(cents)]),
    ),
    ...payers('Still owing', owing, ({ due }) => due),
    ...payers('Owed back', overpaid, ({ due }) => -due),
    ...table(
      'Paid beyond their own fee',
      { Invoice: 'figure', Payer: 'text', Dancer: 'text', Amount: 'amount' },
      overpaidDancers.map(({ number, payer, name, cents }) => [String(number), payer, name, shown(cents)]),
    ),
    ...payers('Credit for next year', creditedNextYear, ({ nextYearCredit }) => nextYearCredit),
  ];
}

export function closingSheets(competition: Competition): Result<Packet[]> {
  const report = closingReport(competition);
  if (report.takings.receipts === 0 && report.invoiced.charged === 0)
    return nothingToPrint('Nobody has been charged, and nothing has been sold.', see('fees.show'));
  const blocks = [...closingBlocks(report), { kind: 'signature', labels: ['Counted by', 'Checked by'] } as const];
  return [{ label: 'Closing report', title: 'Closing report', sections: [{ blocks }] }];
}

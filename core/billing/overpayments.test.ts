import { expect, test } from 'vitest';
import { season } from '../../tests/support/season.ts';
import { importEntries } from '../actions/entries/import-entries.ts';
import { recordAtDesk } from '../actions/registration/front-desk.ts';
import { addTransaction } from '../actions/registration/payments.ts';
import { invoiceBlocks } from '../views/sheets/invoices.ts';
import { closingReport } from './closing-report.ts';

const ROWS = [
  { event: 'Waltz', lead: 'Ada Lin', follow: 'Bo Park', school: 'Elm' },
  { event: 'Waltz', lead: 'Cy Dunn', follow: 'Di Moss', school: 'Elm' },
];

/** Cy pays $40 at the desk, and is then dropped with Di. Ada and Bo still cost $80. */
function dropped(schoolPays = 0) {
  const made = season();
  made.edition.do(importEntries, { rows: ROWS });
  made.edition.do(recordAtDesk, { person: 'Cy Dunn', paid: { method: 'cash' } });
  if (schoolPays > 0) made.edition.do(addTransaction, { for: ['Elm'], cents: schoolPays });
  return { ...made, drop: made.edition.do(importEntries, { rows: [ROWS[0]], replace: 'Elm' }) };
}

test('a dancer who paid and is dropped is named by the drop, the invoice and the closing report', () => {
  const { edition, invoice, drop } = dropped();
  expect(drop.warnings).toEqual([expect.stringContaining('Cy Dunn has paid $40.00 more than their fee.')]);
  expect(invoiceBlocks(edition.competition, invoice('Elm')).map(({ text }) => text)).toContain(
    'This counts $40.00 for Cy Dunn, paid beyond their own fee. If that is refunded, $80.00 is due.',
  );
  expect(closingReport(edition.competition).overpaidDancers).toEqual([
    { number: 1, payer: 'Elm', name: 'Cy Dunn', cents: 4000 },
  ]);
  const { problems } = edition.refused(addTransaction, { kind: 'refund', for: ['Elm'] });
  expect(problems[0].steps[0].input).toEqual({ kind: 'refund', for: ['Cy Dunn'] });
});

test.each([0, 1000, 8000])('they are refunded in full, and once, though their school has paid %i', (paid) => {
  const { edition, invoice } = dropped(paid);
  expect(edition.do(addTransaction, { kind: 'refund', for: ['Cy Dunn'] }).value.cents).toBe(4000);
  expect(invoice('Elm')).toMatchObject({ due: 8000 - paid, overpaidDancers: [] });
  expect(edition.refused(addTransaction, { kind: 'refund', for: ['Cy Dunn'] }).code).toBe('nothing-due');
});

test("what went back to the school out of a dancer's payment is not owed to the dancer too", () => {
  const { edition, invoice } = dropped();
  edition.do(addTransaction, { for: ['Ada Lin', 'Bo Park'] });
  expect(edition.do(addTransaction, { kind: 'refund', for: ['Elm'] }).value.cents).toBe(4000);
  expect(invoice('Elm')).toMatchObject({ due: 0, overpaidDancers: [] });
  expect(edition.refused(addTransaction, { kind: 'refund', for: ['Cy Dunn'] }).code).toBe('nothing-due');
});

import { type ReactNode, useMemo } from 'react';
import { taskOf } from '../../../core/actions.ts';
import { money, type OtherCharge, receiptNumber, serialNumber, sumOf, type Transaction } from '../../../core/model.ts';
import { dateOf } from '../../../core/text.ts';
import {
  chargedToLabel,
  dancersEntered,
  type Invoice,
  invoicesOf,
  paidForLabel,
  transactionTitle,
} from '../../../core/views.ts';
import { ListTable } from '../../admin/list-table.tsx';
import { useCompetition } from '../../admin/model.ts';
import { Panel } from '../../admin/panel.tsx';
import { TaskButton } from '../../admin/task-buttons.tsx';
import { Badge } from '../../design/badge.tsx';
import { ButtonLink } from '../../design/button.tsx';
import { dotted } from '../../spectators/words.ts';

function record({ payer }: Invoice): ReactNode {
  const title = `Record for ${payer}`;

  return (
    <TaskButton
      kind="quiet"
      aria-label={title}
      task={taskOf('payments.add', { name: 'Record', title, fixed: { for: [payer] } })}
    />
  );
}

function remove(transaction: Transaction): ReactNode {
  const receipt = receiptNumber(transaction);
  const title = `Remove receipt ${receipt}`;
  return (
    <TaskButton
      kind="quiet"
      aria-label={title}
      task={taskOf('payments.remove', { name: 'Remove', title, fixed: { receipt }, danger: true })}
    />
  );
}

function removeCharge(one: OtherCharge): ReactNode {
  const charge = serialNumber(one);
  const title = `Remove charge ${charge}: ${one.for}`;
  return (
    <TaskButton
      kind="quiet"
      aria-label={title}
      task={taskOf('charges.remove', { name: 'Remove', title, fixed: { charge } })}
    />
  );
}

export function Payments(): ReactNode {
  const competition = useCompetition();
  const { billing, metadata } = competition;
  const invoices = useMemo(() => invoicesOf(competition), [competition]);
  const shown = (cents: number): string => money(cents, billing.fees.currency);
  const owed = sumOf(invoices.map(({ due }) => Math.max(0, due)));
  return (
    <>
      <Panel
        title="Invoices"
        lead={`${shown(owed)} still to collect.`}
        actions={
          <>
            <ButtonLink href="/print-invoices">Print invoices</ButtonLink>
            <ButtonLink href="/print-sheets?sheet=closing">Closing report</ButtonLink>
          </>
        }
      >
        <ListTable
          label="Invoices"
          rows={invoices}
          page={20}
          keyOf={({ number }) => String(number)}
          search={[
            'School or dancer',
            ({ number, payer, lines }) => [String(number), payer, ...lines.map(({ name }) => name)],
          ]}
          empty="Nothing is billed yet."
          columns={[
            { heading: 'No.', kind: 'lead', cell: ({ number }) => number },
            { heading: 'Payer', kind: 'name', cell: ({ payer }) => payer },
            {
              heading: 'Dancers',
              kind: 'figure',
              labelled: true,
              cell: ({ lines }) => dancersEntered(lines),
            },
            {
              heading: 'Charged',
              kind: 'figure',
              labelled: true,
              cell: ({ charged, waived }) => shown(charged - waived),
            },
            { heading: 'Paid', kind: 'figure', labelled: true, cell: ({ paid, refunded }) => shown(paid - refunded) },
            {
              heading: 'Due',
              kind: 'figure',
              labelled: true,
              cell: ({ due }) => (due === 0 ? <Badge tone="good">Nothing</Badge> : <b>{shown(due)}</b>),
            },
            { heading: 'Record', kind: 'buttons', cell: record },
          ]}
        />
      </Panel>
      <Panel title="Other charges and discounts" actions={<TaskButton task={taskOf('charges.add')} />}>
        <ListTable
          label="Other charges and discounts"
          rows={Object.values(billing.otherCharges).sort((a, b) => serialNumber(b) - serialNumber(a))}
          page={20}
          keyOf={({ id }) => id}
          empty="There are none."
          columns={[
            { heading: 'No.', kind: 'lead', cell: serialNumber },
            {
              heading: 'To',
              kind: 'name',
              cell: (one) => (
                <>
                  {chargedToLabel(competition, one)}
                  <small>{one.for}</small>
                </>
              ),
            },
            { heading: 'Date', cell: ({ time }) => <time>{dateOf(time, metadata.timeZone)}</time> },
            { heading: 'Amount', kind: 'figure', cell: ({ cents }) => shown(cents) },
            { heading: 'Remove', kind: 'buttons', cell: removeCharge },
          ]}
        />
      </Panel>
      <Panel title="Receipts">
        <ListTable
          label="Receipts"
          rows={Object.values(billing.transactions).sort((a, b) => receiptNumber(b) - receiptNumber(a))}
          page={20}
          keyOf={({ id }) => id}
          empty="No payment has been recorded."
          columns={[
            { heading: 'No.', kind: 'lead', cell: receiptNumber },
            {
              heading: 'For',
              kind: 'name',
              cell: (one) => (
                <>
                  {paidForLabel(competition, one)}
                  <small>{dotted(one.note, `by ${one.recordedBy}`)}</small>
                </>
              ),
            },
            { heading: 'Date', cell: ({ time }) => <time>{dateOf(time, metadata.timeZone)}</time> },
            { heading: 'What', cell: transactionTitle },
            { heading: 'Amount', kind: 'figure', cell: ({ cents }) => shown(cents) },
            { heading: 'Remove', kind: 'buttons', cell: remove },
          ]}
        />
      </Panel>
    </>
  );
}

import type { ReactNode } from 'react';
import { taskOf } from '../../../core/actions.ts';
import { ageLabel, type FeeCategory, money, type PricedItem, type RefundTier } from '../../../core/model.ts';
import { labelOf } from '../../../core/text.ts';
import { ActionForm } from '../../admin/action-form.tsx';
import { ListTable } from '../../admin/list-table.tsx';
import { useCompetition } from '../../admin/model.ts';
import { Panel } from '../../admin/panel.tsx';
import { TaskButton, TaskMenu } from '../../admin/task-buttons.tsx';
import { Card } from '../../design/card.tsx';
import { dayName } from '../../design/dates.ts';

const PRICES = ['early', 'normal', 'late'] as const;
const EXTRAS = ['extraEntries', 'furtherEntry', 'team', 'formation', 'refundUntil', 'currency'];
const ADD = taskOf('fees.set', {
  name: 'Add a category',
  submit: 'Add',
  item: 'categories',
  fixed: { isNew: true },
  fields: ['name', ...PRICES, 'ages', 'levels'],
});

const ADD_TIER = taskOf('fees.set', {
  name: 'Add a tier',
  submit: 'Save',
  item: 'refundTiers',
  fields: ['until', 'percent', 'credit'],
});
const ADD_ITEM = taskOf('prices.set', {
  name: 'Add an item',
  submit: 'Add',
  fixed: { isNew: true },
  fields: ['name', 'cents'],
});

function removeTier({ until }: RefundTier): ReactNode {
  const title = `Remove the tier to ${dayName(until)}`;
  const task = taskOf('fees.set', { name: 'Remove', title, fixed: { removeTiers: [until] }, danger: true });
  return <TaskButton kind="quiet" aria-label={title} task={task} />;
}

function changeItem({ name, cents }: PricedItem): ReactNode {
  const edit = { name: 'Edit', title: `Edit ${name}`, submit: 'Save', fields: ['cents'], initial: { cents } };
  const tasks = [
    taskOf('prices.set', { ...edit, fixed: { name } }),
    taskOf('prices.remove', { name: 'Remove', title: `Remove ${name}`, fixed: { name }, danger: true }),
  ];
  return tasks.map((task) => <TaskButton key={task.name} kind="quiet" aria-label={task.title} task={task} />);
}

export function Fees(): ReactNode {
  const { fees, priceList = [], invoiceDetails } = useCompetition().billing;
  return (
    <>
      <Panel
        title="First entry"
        lead="What a dancer pays, by when they register."
        actions={<TaskButton kind="primary" task={ADD} />}
      >
        <ListTable
          label="Fee categories"
          rows={fees.categories ?? []}
          keyOf={({ name }) => name}
          empty="There are no fees, so entry is free."
          columns={[
            {
              heading: 'Category',
              kind: 'name',
              cell: ({ name, ages = [], levels = [] }) => (
                <>
                  {name}
                  <small>{[...levels, ...ages.map(ageLabel)].join(', ') || 'Anyone else'}</small>
                </>
              ),
            },
            ...PRICES.map((price) => ({
              heading: labelOf(price),
              kind: 'figure' as const,
              labelled: true,
              cell: (category: FeeCategory) => money(category[price], fees.currency),
            })),
            {
              heading: 'Change',
              kind: 'buttons',
              cell: (one) => <TaskMenu title={one.name} kind="feeCategory" subject={() => one} />,
            },
          ]}
        />
      </Panel>
      <Card>
        <h2>More entries</h2>
        <ActionForm task={taskOf('fees.set', { name: 'More entries', fields: EXTRAS, current: { ...fees } })} />
      </Card>
      <Panel
        title="Later refunds"
        lead="What comes back for a drop after the last day of full refunds."
        actions={<TaskButton task={ADD_TIER} />}
      >
        <ListTable
          label="Refund tiers"
          rows={fees.refundTiers ?? []}
          keyOf={({ until }) => until}
          empty={fees.refundUntil ? 'A later drop stays billed in full.' : 'Every drop is refunded in full.'}
          columns={[
            { heading: 'Dropped by', kind: 'name', cell: ({ until }) => dayName(until) },
            { heading: 'Refunded', kind: 'figure', labelled: true, cell: ({ percent }) => `${percent}%` },
            { heading: 'Credited', kind: 'figure', labelled: true, cell: ({ credit }) => `${credit}%` },
            { heading: 'Remove', kind: 'buttons', cell: removeTier },
          ]}
        />
      </Panel>
      <Panel title="Tickets and door sales" lead="The front desk sells these." actions={<TaskButton task={ADD_ITEM} />}>
        <ListTable
          label="Price list"
          rows={priceList}
          keyOf={({ name }) => name}
          empty="Nothing is on sale."
          columns={[
            { heading: 'Item', kind: 'name', cell: ({ name }) => name },
            { heading: 'Price', kind: 'figure', cell: ({ cents }) => money(cents, fees.currency) },
            { heading: 'Change', kind: 'buttons', cell: changeItem },
          ]}
        />
      </Panel>
      <Card>
        <h2>On every invoice</h2>
        <ActionForm task={taskOf('invoices.set', { name: 'On every invoice', current: { ...invoiceDetails } })} />
      </Card>
    </>
  );
}

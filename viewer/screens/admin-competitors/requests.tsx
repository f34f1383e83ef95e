import type { ReactNode } from 'react';
import { approveAllTask } from '../../../core/actions.ts';
import { count, listed } from '../../../core/text.ts';
import { localMoment, needsOfficial, type RequestLine, requestsForRole } from '../../../core/views.ts';
import { ListTable } from '../../admin/list-table.tsx';
import { useCompetition } from '../../admin/model.ts';
import { Panel } from '../../admin/panel.tsx';
import { TaskButton, TaskMenu } from '../../admin/task-buttons.tsx';
import { Badge } from '../../design/badge.tsx';
import { useOfficial } from '../../sign-in/official.ts';

function evidence({ caution, sameEmail }: RequestLine): ReactNode {
  if (!caution) return sameEmail && <Badge tone="good">Same email</Badge>;
  return (
    <>
      <Badge tone="warn">Check first</Badge> {caution}
    </>
  );
}

export function Requests(): ReactNode {
  const competition = useCompetition();
  const lines = requestsForRole(competition, useOfficial().role);
  const [mine, all] = [lines.filter(needsOfficial).length, approveAllTask(lines)];
  return (
    <Panel
      title="Requests"
      lead={
        lines.length > 0 &&
        `${count(mine, 'request')} for you${mine < lines.length ? `, and ${lines.length - mine} that a dancer can answer` : ''}. Nothing changes until somebody says yes.`
      }
      actions={all && <TaskButton kind="primary" task={all} />}
    >
      <ListTable
        label="Requests"
        rows={lines}
        keyOf={({ id }) => id}
        search={['Name, event or reference', ({ text, reference }) => [text, reference]]}
        empty="No request is waiting."
        columns={[
          {
            heading: 'Request',
            kind: 'name',
            cell: (line) => (
              <>
                {line.text}
                <small>
                  {line.reference} · {localMoment(line.time, competition.metadata.timeZone)} {evidence(line)}
                </small>
              </>
            ),
          },
          {
            heading: 'Waits for',
            labelled: true,
            cell: (line) => (needsOfficial(line) ? 'You' : listed(line.awaits, 'or')),
          },
          {
            heading: 'Decide',
            kind: 'buttons',
            cell: ({ id, text, caution = '' }) => {
              const request = competition.requests[id];
              return (
                request && (
                  <TaskMenu name="Decide" title={`${text} ${caution}`.trim()} kind="request" subject={() => request} />
                )
              );
            },
          },
        ]}
      />
    </Panel>
  );
}

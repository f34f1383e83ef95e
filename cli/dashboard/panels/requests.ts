import { approveAllTask, menuOf } from '../../../core/actions.ts';
import { listed } from '../../../core/text.ts';
import { needsOfficial, type RequestLine, requestsForRole } from '../../../core/views.ts';
import type { Dashboard } from '../state.ts';
import { openTask } from './form.tsx';
import { type Option, openLiveOptions, openOptions } from './menus.tsx';

function decide(dashboard: Dashboard, { id, reference, text, caution }: RequestLine): void {
  const request = dashboard.competition.requests[id];
  if (!request) return void dashboard.say('That request has just been answered or taken back.', 'warn');
  const { tasks, blocked } = menuOf(dashboard.competition, dashboard.actor.role, 'request', request);
  openOptions(dashboard, `Request ${reference}`, [
    ...tasks.map((task) => ({ name: task.name, choose: () => openTask(dashboard, task) })),
    ...blocked.map(({ task, refusal }) => ({
      name: task.name,
      note: 'Not now. Enter says why.',
      isBlocked: true,
      choose: () => dashboard.refuse(refusal),
    })),
  ]);
  // The list cuts a long request short.
  dashboard.say(caution ? `${text} ${caution}` : text, caution ? 'warn' : 'plain');
}

function requestOptions(dashboard: Dashboard): Option[] {
  const lines = requestsForRole(dashboard.competition, dashboard.actor.role);
  const options = lines.map(
    (line): Option => ({
      name: line.reference,
      note: needsOfficial(line) ? line.text : `(for ${listed(line.awaits, 'or')}) ${line.text}`,
      choose: () => decide(dashboard, line),
    }),
  );
  const all = approveAllTask(lines);
  const together = all ? [{ name: 'All', note: all.name, choose: () => openTask(dashboard, all) }] : [];
  return [...options, ...together];
}

export function openRequests(dashboard: Dashboard): void {
  if (requestOptions(dashboard).length === 0) return void dashboard.say('No request is waiting.');
  openLiveOptions(dashboard, {
    title: 'Requests',
    none: 'No such request is waiting.',
    watched: () => dashboard.competition.requests,
    options: () => requestOptions(dashboard),
  });
}

import { amendMarks, mayPerform, menuOf, type Task, targetOf } from '../../../core/actions.ts';
import type { DashboardRound } from '../../../core/views.ts';
import { latestView } from '../focus.ts';
import type { Dashboard } from '../state.ts';
import { openAmendment } from './amend.tsx';
import { openTask } from './form.tsx';
import { type Option, openLiveOptions, openOptions } from './menus.tsx';

function optionOf(dashboard: Dashboard, view: DashboardRound, task: Task): Option {
  const name = task.shortName ?? task.name;
  const choose = (): void => openTask(dashboard, task, `${name}: ${view.title}`);
  return { name, note: task.note ?? (task.shortName && task.name), alias: task.name, choose };
}

/** Opens the only task, or else lists them. */
export function openTasks(dashboard: Dashboard, view: DashboardRound, tasks: readonly Task[]): void {
  const options = tasks.map((task) => optionOf(dashboard, view, task));
  if (options.length === 1) options[0]?.choose();
  else openOptions(dashboard, view.title, options);
}

function incidentOptions(dashboard: Dashboard, view: DashboardRound): Option[] {
  const { competition, actor } = dashboard;
  const target = targetOf(competition, view.home.event, view.home.round);
  const { tasks, blocked } = menuOf(competition, actor.role, 'incident', target);
  const mayAmend = mayPerform(actor.role, amendMarks) && view.cards.some(({ versions }) => versions.length > 0);
  const amend = {
    name: amendMarks.label,
    note: 'Correct it, even if the round is posted.',
    choose: () => openAmendment(dashboard, view),
  };
  return [
    ...(mayAmend ? [amend] : []),
    ...tasks.filter(({ action }) => action !== amendMarks.name).map((task) => optionOf(dashboard, view, task)),
    ...blocked.map(({ task, refusal }) => ({
      ...optionOf(dashboard, view, task),
      note: 'Not now. Enter says why.',
      isBlocked: true,
      choose: () => dashboard.refuse(refusal),
    })),
  ];
}

export function openIncidents(dashboard: Dashboard, view: DashboardRound): void {
  openLiveOptions(dashboard, {
    title: `What happened in ${view.title}?`,
    none: 'Nothing like that applies to this round now.',
    watched: () => dashboard.competition.events[view.event.key],
    options: () => incidentOptions(dashboard, latestView(dashboard.competition, view)),
  });
}

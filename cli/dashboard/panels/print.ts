import { isRefusal } from '../../../core/text.ts';
import { buildSheet, type DashboardRound, SHEET_KINDS } from '../../../core/views.ts';
import { hasLp, print } from '../printing.ts';
import { type Dashboard, message } from '../state.ts';
import { type Option, openOptions } from './menus.tsx';

const KINDS = ['heats', 'judge', 'deck', 'mc', 'results', 'signoff'] as const;

function roundFor({ home, round }: DashboardRound, kind: (typeof KINDS)[number]): string | undefined {
  // The judges' cards are those of an open dance-off, and a final's results are the whole event's.
  if (kind === 'judge') return round.uid;
  return kind === 'results' && home.round === home.event.rounds[0] ? undefined : home.round.uid;
}

function optionFor(dashboard: Dashboard, view: DashboardRound, kind: (typeof KINDS)[number]): Option {
  const { title, description } = SHEET_KINDS[kind];
  const round = roundFor(view, kind);
  const index = dashboard.focus.index + 1;
  const start = (toPrinter: boolean): void => {
    const sheet = buildSheet(dashboard.competition, kind, { event: view.home.event.key, round });
    // A retry adds an option of the print command, and the dashboard has none.
    if (isRefusal(sheet))
      return void dashboard.refuse({ ...sheet, steps: sheet.steps?.filter(({ changes }) => !changes) });
    const started = message(`Drawing: ${title} of ${view.title}`);
    dashboard.goHome();
    dashboard.setPrinting((said) => [started, ...said.filter(({ tone }) => tone === 'plain' || tone === 'bad')]);
    void print(dashboard, { kind, sheet, subject: view.title, index, toPrinter }).then((outcome) =>
      dashboard.setPrinting((said) => [...outcome, ...said.filter((other) => other !== started)]),
    );
  };
  const ways = [
    { name: 'Save the PDF', choose: () => start(false) },
    { name: 'Print it too', note: 'On the default printer, through lp', choose: () => start(true) },
  ];
  const choose = (): void => (hasLp() ? openOptions(dashboard, `${title}: ${view.title}`, ways) : start(false));
  return { name: title, note: description, choose };
}

export function openPrinting(dashboard: Dashboard, view: DashboardRound): void {
  const options = KINDS.map((kind) => optionFor(dashboard, view, kind));
  openOptions(dashboard, `Print for ${view.title}`, options);
}

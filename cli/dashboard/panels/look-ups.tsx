import { Box } from 'ink';
import { type ReactNode, useCallback } from 'react';
import { type Logged, searchLog, undoLatest } from '../../../core/store.ts';
import { groupBy, lookUp, preciseTime } from '../../../core/text.ts';
import { type DashboardRound, STATUS_LABELS } from '../../../core/views.ts';
import { STATUS_MARKS } from '../components/agenda.tsx';
import { scoreRows } from '../components/scores.tsx';
import { BLANK, Cell, flow, type Hint, Hints, Text, wrapped } from '../components/text.tsx';
import { outcomeRows } from '../proposal.tsx';
import { type Dashboard, useLatestView } from '../state.ts';
import { Pager } from './pager.tsx';

const LOG_ENTRIES = 200;

const KEYS: Readonly<Record<string, readonly Hint[]>> = {
  'The round on the screen': [
    ['s', 'start it; if posted, the next'],
    ['Enter', 'key paper cards'],
    ['p', 'post it'],
    ['d', 'choose where cards differ'],
    ['[ ]', 'post a tie: fewer, or more'],
    ['t', 'the whole tally, with names'],
    ['r', "release the event's places"],
    ['h', 'a call for help is answered'],
    ['i', 'incident: scratch, late add…'],
    ['a', 'amend a card, even if posted'],
    ['u', "undo the event's last change"],
    ['l c', 'the log; check for trouble'],
    ['o', 'dance off a tie or dead heat'],
    ['>', "take a message's next step"],
    ['f', 'print its sheets as a PDF'],
  ],
  'Getting about': [
    ['↑ ↓', 'the schedule; PgUp, PgDn'],
    ['n', 'next round with work in it'],
    ['/', 'find a round by name'],
    ['w', 'requests waiting for a yes'],
    ['Esc q', 'back; quit'],
  ],
  'Paper cards': [
    ['Enter', 'end a number; again, save'],
    ['/ *', 'next judge; next dance'],
    ['-', 'erase; on a blank card, back'],
    ['+', 'confirm a wrong count'],
    ['214*', 'strike a number out'],
    ['Ctrl+U', 'start the card again'],
    ['x', 'key who is left out instead'],
  ],
  'Marks in the schedule': [
    ...[...groupBy(Object.entries(STATUS_MARKS), ([, [mark]]) => mark)].map(
      ([mark, statuses]): Hint => [
        mark,
        statuses.map(([code]) => lookUp(STATUS_LABELS, code)?.toLowerCase()).join('; '),
      ],
    ),
    ['+', 'shares the floor'],
  ],
  'Marks in the grid and the tally': [
    ['● P A', 'phone, paper, amended card'],
    ['≠ !!', 'cards differ; phone is quiet'],
    ['214?9', 'recalls, but not checked in'],
  ],
};

export function openKeys(dashboard: Dashboard): void {
  const rows = (width: number): ReactNode[] =>
    Object.entries(KEYS).flatMap(([heading, hints]) => {
      const cells = hints.map(([key, does]) => <Hints hints={[[` ${key}`.padEnd(7), does]]} />);
      return [<Text tone="strong">{heading}</Text>, ...flow(cells, 40, Math.min(80, width))];
    });
  dashboard.open(<Pager title="Keys" rows={rows} />);
}

function Scores({ opened }: { opened: DashboardRound }) {
  const view = useLatestView(opened);
  const rows = useCallback((width: number) => scoreRows(view, { width, height: Infinity }), [view]);
  return <Pager title={view.title} rows={rows} />;
}

export function openScores(dashboard: Dashboard, view: DashboardRound): void {
  dashboard.open(<Scores opened={view} />);
}

function logRows(
  { competition }: Dashboard,
  entries: readonly Pick<Logged, 'time' | 'actor' | 'summary'>[],
  width: number,
): ReactNode[] {
  const margin = width > 100 ? 34 : 24;
  return entries.flatMap(({ time, actor, summary }) =>
    wrapped(summary, width - margin).map((row, at) => (
      <Box>
        <Cell width={margin} gap={1}>
          {at === 0 && <Text tone="faint">{preciseTime(time, competition.metadata.timeZone).slice(-8)} </Text>}
          {at === 0 && <Text tone="key">{actor.name}</Text>}
        </Cell>
        <Text>{row}</Text>
      </Box>
    )),
  );
}

/** The latest changes, newest first: to everything, or to one event. */
export function openLog(dashboard: Dashboard, only?: DashboardRound['event'], replacing = false): void {
  const { store } = dashboard.link;
  const filter = { event: only?.key, limit: LOG_ENTRIES };
  const reading = store.inTurn(() => searchLog(store.database, store.competition.key, store.revision, filter));
  dashboard.wait('Reading the log', reading, (entries) => {
    const other = only ? undefined : dashboard.focus.round?.event;
    const toggle = {
      key: 'e',
      does: other ? `only ${other.name}` : 'every event',
      run: () => openLog(dashboard, other, true),
    };
    if (replacing) dashboard.close();
    const title = `Log${only ? ` of ${only.name}` : ''}, newest first`;
    const rows = (width: number): ReactNode[] => logRows(dashboard, entries.toReversed(), width);
    dashboard.open(<Pager title={title} rows={rows} action={toggle} />);
  });
}

/** Shows the event's latest change, and undoes that one or none. */
export function openUndo(dashboard: Dashboard, { event }: DashboardRound): void {
  const { link, actor } = dashboard;
  dashboard.wait('Reading the log', undoLatest(link.store, event.key, { actor, dryRun: true }), (shown) => {
    const { undid } = shown.value;
    const rows = (width: number): ReactNode[] => [
      BLANK,
      <Text tone="faint">Nothing is undone yet. The latest change to this event is:</Text>,
      BLANK,
      ...logRows(dashboard, [undid], width),
      BLANK,
      ...outcomeRows(shown, width),
    ];
    const run = (): void =>
      dashboard.save(undoLatest(link.store, event.key, { actor, revision: undid.revision }), () => dashboard.goHome());
    dashboard.open(<Pager title={`Undo: ${event.name}`} rows={rows} action={{ key: 'Enter', does: 'undo it', run }} />);
  });
}

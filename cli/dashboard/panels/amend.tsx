import { type ReactNode, useState } from 'react';
import { admitEntry, amendMarks, type Filled, judgeChoices, taskOf } from '../../../core/actions.ts';
import { roundDances } from '../../../core/model.ts';
import { isRefusal, type NextStep, same } from '../../../core/text.ts';
import type { DashboardCard, DashboardRound } from '../../../core/views.ts';
import { checkDraft, EMPTY_DRAFT, editDraft } from '../card-draft.ts';
import { DraftCard } from '../components/draft.tsx';
import { cardAt } from '../components/grid.tsx';
import { Panel, usePanelPlace } from '../components/panel.tsx';
import { BLANK, type Hint, paragraph, Rule, Text } from '../components/text.tsx';
import { latestView } from '../focus.ts';
import type { Key } from '../keyboard.ts';
import { asShown, outcomeRows, propose } from '../proposal.tsx';
import { type Dashboard, useDashboard, useLatestView } from '../state.ts';
import { Form } from './form.tsx';

/** Offers each wronged couple its place in the next round, one after another. */
function offerAdmissions(
  dashboard: Dashboard,
  event: string,
  [entry, ...rest]: readonly number[],
  reason: string,
): void {
  if (entry === undefined) return;
  const title = `Add ${entry} to the next round? Esc leaves them out`;
  propose(dashboard, title, admitEntry, { event, entry, reason }, () =>
    offerAdmissions(dashboard, event, rest, reason),
  );
}

function changeInWords(was: readonly number[], numbers: readonly number[], isFinal: boolean): string {
  if (isFinal) return `Was ${was.join(' ')}\nNow ${numbers.join(' ')}`;
  const only = (these: readonly number[], those: readonly number[]): string =>
    these.filter((number) => !those.includes(number)).join(' ') || 'nobody';
  return `Off the card: ${only(was, numbers)}. On the card: ${only(numbers, was)}.`;
}

/** A card that is in, opened for correction. */
function AmendedCard({ opened, card }: { opened: DashboardRound; card: DashboardCard }) {
  const dashboard = useDashboard();
  const view = useLatestView(opened);
  const [held] = cardAt(view, { judge: card.judge.key, dance: card.dance })?.versions ?? [];
  const hasChanged = !same(held?.numbers, card.versions[0]?.numbers);
  const { width, height } = usePanelPlace().size;
  const [draft, setDraft] = useState({ ...EMPTY_DRAFT, numbers: card.versions[0]?.numbers ?? [] });
  const [hasAsked, setHasAsked] = useState(false);
  const checked = checkDraft(dashboard.competition, view, draft);
  const title = `Amend Judge ${card.judge.letter}'s ${card.dance}: ${view.title}`;

  function preview(acceptCount: boolean): void {
    const input = {
      event: view.event.key,
      round: view.home.round.uid,
      danceOff: view.round !== view.home.round,
      judge: card.judge.key,
      dance: card.dance,
      numbers: [...draft.numbers],
      acceptCount,
    };
    const shown = dashboard.rehearse(amendMarks, { ...input, reason: 'not given yet' });
    setHasAsked(isRefusal(shown) && shown.code === 'wrong-count');
    if (isRefusal(shown)) return void dashboard.refuse(shown);
    const { was, numbers } = shown.value;
    if (same(was, numbers)) return void dashboard.say('The card already says that. Change it, or press Esc.');
    const intro = (room: number): ReactNode[] => [
      BLANK,
      ...paragraph(changeInWords(was, numbers, view.isFinal), room),
      BLANK,
      <Text tone="faint">Nothing is saved yet. If it is:</Text>,
      ...outcomeRows(shown, room),
    ];
    const submit = (filled: Filled): void => {
      const reason = String(filled.input.reason);
      dashboard.commit(asShown(amendMarks, shown), { ...input, reason }, ({ value }) => {
        dashboard.goHome();
        offerAdmissions(dashboard, input.event, value.wronged, reason);
      });
    };
    const task = taskOf('marks.amend', { fixed: input, fields: ['reason'] });
    dashboard.open(<Form title={title} intro={intro} task={task} does="amend it" submit={submit} />);
  }

  function onKey(key: Key): void {
    const edited = editDraft(draft, key, checked);
    setHasAsked(false);
    dashboard.hush();
    if (edited) setDraft(edited);
    else if (key.name === 'escape') dashboard.close();
    else if (key.name === 'enter' || (key.name === '+' && hasAsked)) preview(key.name === '+');
  }

  const enter: Hint = ['Enter', draft.typing ? 'add it' : 'see who gains or loses'];
  const hints: Hint[] = [enter, ['*', 'strike out'], ['-', 'erase'], ['Ctrl+U', 'start again'], ['Esc', 'back']];
  const keyFor = ({ changes }: NextStep): Hint | undefined =>
    changes?.acceptCount ? ['+', 'take it as it is'] : undefined;
  return (
    <Panel hints={hints} onKey={onKey} keyFor={keyFor}>
      <Rule title={title} />
      <Text tone="faint">Type a wrong number and * to strike it out. The next number takes its place.</Text>
      {hasChanged ? <Text tone="warn">This card has changed since you opened it. Esc, and open it again.</Text> : BLANK}
      <DraftCard draft={draft} checked={checked} view={view} width={width} height={height - 3} />
    </Panel>
  );
}

export function openAmendment(dashboard: Dashboard, view: DashboardRound): void {
  if (view.cards.every(({ versions }) => versions.length === 0))
    return void dashboard.say(`${view.title} has no cards to amend. Go to the round with ↑ and ↓, or find it with /.`);
  const submit = ({ input }: Filled): void => {
    const now = latestView(dashboard.competition, view);
    const card = now.cards.find(({ judge, dance }) => judge.letter === input.judge && dance === input.dance);
    if (card?.versions.length) dashboard.open(<AmendedCard opened={now} card={card} />);
    else dashboard.say('That card is not in, so there is nothing to amend.', 'bad');
  };
  const judge = { choices: () => judgeChoices(dashboard.competition, (key) => view.round.panel.includes(key)) };
  const dance = { choices: () => roundDances(view.event, view.round), isRequired: true };
  const task = taskOf('marks.amend', { fields: ['judge', 'dance'], looks: { judge, dance } });
  dashboard.open(<Form title={`Amend a card: ${view.title}`} task={task} does="open the card" submit={submit} />);
}

import { Spacer } from 'ink';
import { useState } from 'react';
import { answerHelp, enterMarks } from '../../../core/actions.ts';
import { roundDances } from '../../../core/model.ts';
import { type NextStep, same } from '../../../core/text.ts';
import type { DashboardCard, DashboardRound } from '../../../core/views.ts';
import { checkDraft, type Draft, EMPTY_DRAFT, editDraft, isBlank } from '../card-draft.ts';
import { callers, helpRows } from '../components/alerts.tsx';
import { DraftCard } from '../components/draft.tsx';
import { type CardPlace, cardAt, Grid, gridHeight } from '../components/grid.tsx';
import { Panel, usePanelPlace } from '../components/panel.tsx';
import { type Hint, Rows, Rule, Text } from '../components/text.tsx';
import { Title } from '../components/title.tsx';
import { latestView } from '../focus.ts';
import type { Key } from '../keyboard.ts';
import { type Dashboard, useDashboard, useLatestView } from '../state.ts';
import { chooseCard } from './conflict.tsx';

/** Where a round's pile of paper cards has got to. */
export interface Pad {
  readonly draft: Draft;
  readonly place: CardPlace;
  readonly lastSaved?: CardPlace;
  /** The pile is taken to be dance by dance, until two cards in a row are one judge's. */
  readonly byJudge?: boolean;
}

const placeOf = (card?: DashboardCard): CardPlace => ({ judge: card?.judge.key ?? '', dance: card?.dance ?? '' });

function pileOf({ cards, event, round }: DashboardRound, byJudge = false): readonly DashboardCard[] {
  return byJudge ? cards : roundDances(event, round).flatMap((dance) => cards.filter((card) => card.dance === dance));
}

/** The pad once its card is saved: blank, and at the next card that is awaited, if there is one. */
function afterSaving({ draft, place, lastSaved, byJudge: was }: Pad, view: DashboardRound): Pad {
  const isInLine = lastSaved && (lastSaved.judge === place.judge) !== (lastSaved.dance === place.dance);
  const byJudge = isInLine ? lastSaved.judge === place.judge : was;
  const pile = pileOf(view, byJudge);
  const at = pile.findIndex((card) => same(placeOf(card), place));
  const next = [...pile.slice(at + 1), ...pile].find(({ isAwaited }) => isAwaited);
  return { draft: { ...EMPTY_DRAFT, except: draft.except }, place: placeOf(next), lastSaved: place, byJudge };
}

function hintsFor(draft: Draft, hasAsked: boolean, isFinal: boolean): Hint[] {
  const except = isFinal ? {} : { x: draft.except ? 'recalled' : 'left out' };
  if (hasAsked) return Object.entries({ '+': 'yes, save it', '0-9 -': 'go on keying', Esc: 'back' });
  const blank = { '+': draft.except ? 'recall all' : 'empty card', '- Esc': 'back' };
  if (isBlank(draft))
    return Object.entries({ '0-9': 'number', '/': 'next judge', '*': 'next dance', ...except, ...blank });
  if (draft.typing)
    return Object.entries({ 'Enter .': 'next number', '-': 'erase', '*': 'strike this number out', Esc: 'back' });
  const moves = { '/': 'other judge', '*': 'other dance' };
  return Object.entries({ '0-9': 'number', Enter: 'save', '-': 'erase', ...moves, ...except, Esc: 'back' });
}

const keyFor = ({ changes }: NextStep): Hint | undefined =>
  changes?.acceptCount ? ['Enter', 'save it again'] : undefined;

/** Paper cards, on the number pad alone. Only the user's own keys move it to another card or change its draft. */
function CardPad({ opened }: { opened: DashboardRound }) {
  const dashboard = useDashboard();
  const { competition } = dashboard;
  const { width, height } = usePanelPlace().size;
  const view = useLatestView(opened);
  /** The latest key asked for a confirmation. */
  const [hasAsked, setHasAsked] = useState(false);
  const pad = dashboard.pads[view.round.uid] as Pad;
  const { draft, place } = pad;
  const change = (changes: Partial<Pad>): void => dashboard.setPad(view.round.uid, { ...pad, ...changes });
  const checked = checkDraft(competition, view, draft);
  const card = cardAt(view, place);
  const [held] = card?.versions ?? [];

  /** The draft comes along, so a card keyed under the wrong judge need not be keyed again. */
  function move(across: number, down: number): void {
    const turn = (all: readonly string[], now: string, by: number) =>
      all.at((all.indexOf(now) + by) % all.length) ?? now;
    const judges = view.judges.map(({ key }) => key);
    change({
      place: {
        judge: turn(judges, place.judge, across),
        dance: turn(roundDances(view.event, view.round), place.dance, down),
      },
    });
  }

  function save(acceptCount: boolean): void {
    const keyed = { event: view.event.key, round: view.round.uid, ...place, numbers: [...draft.numbers] };
    // A phone's card that lacks a late finalist is replaced, since there is nothing to choose between.
    const keepRival = card?.status !== 'incomplete';
    dashboard.commit(enterMarks, { ...keyed, except: draft.except, acceptCount, keepRival }, ({ value }, reword) => {
      const now = latestView(dashboard.competition, view);
      const saved = `Saved Judge ${value.judge}'s ${value.dance} card`;
      change(afterSaving(pad, now));
      if (!now.cards.some(({ isAwaited }) => isAwaited)) dashboard.goHome();
      if (value.conflict) reword(`${saved}, which differs from the phone's. You choose before posting.`, 'warn');
      else reword(`${saved}.${now.awaited.length === 0 ? ' Every card is in.' : ''}`, 'good');
    });
  }

  function offer(): void {
    const { isCountWrong, wanted, marked } = checked;
    const numbers = view.isFinal ? marked : marked.toSorted((a, b) => a - b);
    const replaces = held && card?.status !== 'incomplete' && held.source !== 'phone' && !same(held.numbers, numbers);
    const doubts = [
      ...(isCountWrong ? [`The card recalls ${marked.length}, and the round asks for ${wanted}.`] : []),
      ...(replaces ? ['It replaces a different card.'] : []),
    ];
    if (doubts.length === 0) return void save(false);
    setHasAsked(true);
    dashboard.hush();
    dashboard.warn(`${doubts.join(' ')} Press + to save it as it is.`);
  }

  function onKey(key: Key): void {
    const { name, pasted } = key;
    const [edited, [caller]] = [editDraft(draft, key, checked), callers(dashboard)];
    setHasAsked(false);
    if (hasAsked || (edited && dashboard.messages[0]?.tone === 'bad')) dashboard.hush();
    if (edited) {
      if (checkDraft(competition, view, edited).faults.size > checked.faults.size) dashboard.screen.ring();
      change({ draft: edited });
    } else if (name === '+' && hasAsked) save(true);
    else if (name === (isBlank(draft) ? '+' : 'enter')) offer();
    else if (name === 'escape' || name === '-') dashboard.close();
    else if (name === '/' || name === 'right') move(1, 0);
    else if (name === '*' || name === 'down') move(0, 1);
    else if (name === 'left') move(-1, 0);
    else if (name === 'up') move(0, -1);
    else if (name === 'h' && !pasted && caller) dashboard.commit(answerHelp, { judge: caller.key });
    else if (name.toLowerCase() !== 'x' || pasted) return;
    else if (view.isFinal) dashboard.say('This card gives places, so nobody is left out of it.', 'warn');
    else change({ draft: { ...draft, except: !draft.except } });
  }

  const judge = view.judges.find(({ key }) => key === place.judge);
  const help = helpRows(dashboard);
  const room = height - gridHeight(view) - 2 - help.length;
  return (
    <Panel hints={hintsFor(draft, hasAsked, view.isFinal)} onKey={onKey} keyFor={keyFor}>
      <Title view={view} width={width} />
      <Grid view={view} width={width} cursor={place} />
      <Rule>
        <Text tone="key">{`Judge ${judge?.letter ?? '?'} · ${place.dance}`}</Text>{' '}
        {draft.except && (
          <>
            <Text tone="chosen">WHO IS LEFT OUT</Text>{' '}
          </>
        )}
        {judge?.name}
        {view.isFinal && ', best first'}
        {held && <Text tone="warn"> ({held.source} card already in)</Text>}
      </Rule>
      <DraftCard draft={draft} checked={checked} view={view} width={width} height={room} />
      <Spacer />
      <Rows rows={help} />
    </Panel>
  );
}

/** Opens the pad, at `card` or else at the first that is awaited. */
export function keyCards(dashboard: Dashboard, view: DashboardRound, card?: DashboardCard): void {
  const { title, status, cards, round } = view;
  if (!isBlank(dashboard.pads[round.uid]?.draft)) dashboard.open(<CardPad opened={view} />);
  else if (!view.isOpen && cards.length > 0) dashboard.say(`${title} is posted. To correct a card, press a.`);
  else if (!view.isOpen) dashboard.say(`${title} has not started, so it takes no cards.`);
  else if (status.code === 'cardsDiffer' && view.conflicts.length > 0) chooseCard(dashboard, view);
  else {
    dashboard.setPad(round.uid, {
      draft: EMPTY_DRAFT,
      place: placeOf(card ?? pileOf(view).find(({ isAwaited }) => isAwaited) ?? cards[0]),
    });
    dashboard.open(<CardPad opened={view} />);
  }
}

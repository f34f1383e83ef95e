import { Box } from 'ink';
import { useState } from 'react';
import { settleMarks } from '../../../core/actions.ts';
import { ordinal, preciseTime, same } from '../../../core/text.ts';
import type { DashboardCard, DashboardRound } from '../../../core/views.ts';
import { cardAt } from '../components/grid.tsx';
import { Panel, usePanelPlace } from '../components/panel.tsx';
import { around, BLANK, flow, type Hint, Rows, Rule, Text } from '../components/text.tsx';
import { Title } from '../components/title.tsx';
import type { Key } from '../keyboard.ts';
import { type Dashboard, useDashboard, useLatestView } from '../state.ts';

interface Props {
  readonly view: DashboardRound;
  readonly card: DashboardCard;
}

/** One version's numbers. Without room for all of them, it shows those that differ. */
function Numbers({ view, card, numbers, height }: Props & { numbers: readonly number[]; height: number }) {
  const { width } = usePanelPlace().size;
  const differs = numbers.map((number, at) =>
    card.versions.some((other) => (view.isFinal ? other.numbers[at] !== number : !other.numbers.includes(number))),
  );
  const cell = String(view.couples.at(-1)?.number ?? 0).length + (view.isFinal ? 8 : 3);
  const cells = numbers.map((number, at) => (
    <>
      {view.isFinal && <Text tone="faint">{ordinal(at + 1)}</Text>}
      {differs[at] ? <Text tone="bad">[{number}]</Text> : ` ${number}`}
    </>
  ));
  const whole = flow(cells, cell, width);
  const odd = cells.filter((_, at) => differs[at]);
  const alike = <Text tone="faint"> and {cells.length - odd.length} that are on every version</Text>;
  if (numbers.length === 0) return <Text> nobody</Text>;
  return <Rows rows={whole.length <= height ? whole : [...flow(odd, cell, width).slice(0, height - 1), alike]} />;
}

/** The versions of one card. The choice names the numbers that were seen. */
function Versions({ view, card, hasChanged }: Props & { hasChanged: boolean }) {
  const dashboard = useDashboard();
  const { width, height } = usePanelPlace().size;
  const [typed, setTyped] = useState('');
  const { versions, judge, dance } = card;
  const keep = Number(typed);
  const chosen = versions[keep - 1];

  function type(text: string): void {
    setTyped(text);
    if (text === '' || versions[Number(text) - 1]) dashboard.hush();
    else dashboard.say(`There is no version ${text}. Press Enter, and choose again.`, 'warn');
  }

  function onKey({ name }: Key): void {
    if (name === 'escape' || name === '-') dashboard.close();
    // Digits add up, so a couple's number typed here by mistake chooses nothing.
    else if (/^\d$/.test(name)) type((typed + name).slice(0, 6));
    else if (name === 'backspace' || (name === 'enter' && !chosen)) type('');
    else if (name === 'down' || name === 'up') type(String((keep % versions.length) + 1));
    else if (name === 'enter' && chosen) {
      const which = { event: view.event.key, round: view.round.uid, judge: judge.key, dance };
      dashboard.commit(settleMarks, { ...which, keep, numbers: [...chosen.numbers] }, (_, reword) => {
        dashboard.goHome();
        reword(`Kept Judge ${judge.letter}'s ${chosen.source} card for the ${dance}.`, 'good');
      });
    }
  }

  const room = Math.max(1, Math.floor((height - 3) / versions.length) - 2);
  const keeping: Hint[] = chosen ? [['Enter', `keep the ${chosen.source} card`]] : [];
  const hints: Hint[] = [[versions.map((_, at) => at + 1).join(' '), 'choose'], ...keeping, ['- Esc', 'back']];
  return (
    <Panel hints={hints} onKey={onKey}>
      <Title view={view} width={width} />
      {hasChanged ? <Text tone="warn">The cards have changed since you opened them. Look again.</Text> : BLANK}
      <Text>
        <Text tone="bad">{`Judge ${judge.letter}'s ${dance} cards differ`}</Text> where [marked]. Ask {judge.name}.
      </Text>
      {around([...versions.entries()], keep - 1, Math.floor((height - 3) / (room + 2))).map(([at, version]) => (
        <Box key={at} flexDirection="column" marginTop={1}>
          <Rule>
            <Text
              tone={at + 1 === keep ? 'chosen' : 'key'}
            >{`${at + 1 === keep ? '▸ ' : ''}${at + 1} ${version.source}`}</Text>
            <Text tone="faint"> at {preciseTime(version.time, dashboard.competition.metadata.timeZone).slice(-8)}</Text>
          </Rule>
          <Numbers view={view} card={card} numbers={version.numbers} height={room} />
        </Box>
      ))}
    </Panel>
  );
}

/** Follows the card as it is sent again or settled elsewhere. It never closes by itself, or keys would go astray. */
function Conflict({ view: opened, card: first }: Props) {
  const dashboard = useDashboard();
  const { width } = usePanelPlace().size;
  const view = useLatestView(opened);
  // A round that was cleared, or a dance-off that was cancelled, has no later view.
  const isGone = view === opened;
  const { judge, dance } = first;
  const card = cardAt(view, { judge: judge.key, dance });
  if (!isGone && card?.status === 'conflict') {
    // A new key drops a choice that was made among other versions.
    const key = JSON.stringify(card.versions.map(({ numbers }) => numbers));
    return <Versions key={key} view={view} card={card} hasChanged={!same(card.versions, first.versions)} />;
  }
  function onKey({ name }: Key): void {
    if (['escape', 'enter', '-'].includes(name)) dashboard.close();
  }
  return (
    <Panel hints={[['Enter Esc', 'back']]} onKey={onKey}>
      <Title view={view} width={width} />
      {BLANK}
      <Text>{`Judge ${judge.letter}'s ${dance} cards no longer differ, so there is nothing to choose.`}</Text>
    </Panel>
  );
}

export function chooseCard(dashboard: Dashboard, view: DashboardRound, card = view.conflicts[0]): void {
  if (card) dashboard.open(<Conflict view={view} card={card} />);
  else dashboard.say(`No cards differ in ${view.title}.`);
}

import { Box } from 'ink';
import { type ReactNode, useRef, useState } from 'react';
import { folded, same } from '../../../core/text.ts';
import { textWidth } from '../../terminal/width.ts';
import { AgendaRow } from '../components/agenda.tsx';
import { Panel, usePanelPlace } from '../components/panel.tsx';
import { around, Cell, type Hint, Rows, Rule, Text } from '../components/text.tsx';
import type { Key } from '../keyboard.ts';
import { type Dashboard, useDashboard } from '../state.ts';

interface Item {
  readonly name: string;
  /** More words that find it. */
  readonly about?: string;
  row(isChosen: boolean, width: number): ReactNode;
  choose(): void;
}

interface Cursor {
  readonly typed: string;
  readonly at: number;
  /** Of the item that the cursor was moved to. */
  readonly name?: string;
}

const HINTS: readonly Hint[] = [
  ['Enter', 'choose'],
  ['↑↓', 'move'],
  ['Esc', 'back'],
];

/** Every word typed begins a word of the item. Those whose names begin that way come first. */
function matching(items: readonly Item[], typed: string): readonly Item[] {
  const wanted = folded(typed);
  if (!wanted) return items;
  const has = (text: string): boolean => wanted.split(' ').every((word) => ` ${folded(text)}`.includes(` ${word}`));
  const rank = ({ name }: Item): number => (folded(name).startsWith(wanted) ? 0 : has(name) ? 1 : 2);
  return items.filter(({ name, about = '' }) => has(`${name} ${about}`)).sort((a, b) => rank(a) - rank(b));
}

/** A list that narrows as the user types. */
function Menu({ title, items, none = 'Nothing matches.' }: { title: string; items: readonly Item[]; none?: string }) {
  const dashboard = useDashboard();
  const { width, height } = usePanelPlace().size;
  const [{ typed, at: was, name: chosen }, setState] = useState<Cursor>({ typed: '', at: 0 });
  const found = matching(items, typed);
  // When the list changes, the cursor stays with its item.
  const at =
    found[was]?.name === chosen
      ? was
      : Math.max(
          0,
          found.findIndex(({ name }) => name === chosen),
        );
  const moveTo = (to: number): void => setState({ typed, at: to, name: found[to]?.name });
  const shown = around(found, at, height - 2);
  const more = shown.length < found.length ? `, or ↓ for ${found.length - shown.length} more` : '';

  function onKey({ name, text }: Key): void {
    const size = Math.max(1, found.length);
    dashboard.hush();
    if (name === 'escape') dashboard.close();
    else if (name === 'enter') found[at]?.choose();
    else if (name === 'up' || name === 'down') moveTo((at + (name === 'up' ? size - 1 : 1)) % size);
    else if (name === 'backspace') setState({ typed: [...typed].slice(0, -1).join(''), at: 0 });
    else if (text && typed.length < 60) setState({ typed: typed + text, at: 0 });
  }

  return (
    <Panel hints={HINTS} onKey={onKey}>
      <Rule title={title} />
      <Text>
        <Text tone="key">{`  ${typed}█`}</Text>
        {!typed && <Text tone="faint"> type to find{more}</Text>}
      </Text>
      <Rows rows={shown.map((item) => item.row(item === found[at], width))} />
      {found.length === 0 && <Text tone="faint">{`  ${none}`}</Text>}
    </Panel>
  );
}

/** Lists every round, or one event's. */
export function Finder({ event }: { event?: string }) {
  const { focus, goHome } = useDashboard();
  const items = focus.agenda.items
    .filter(({ uid, name }) => uid && (event === undefined || name === event))
    .map(
      (item): Item => ({
        name: `${item.name} ${item.roundName}`,
        row: (isChosen, width) => (
          <AgendaRow item={item} isTimed={focus.agenda.isTimed} isChosen={isChosen} width={width} />
        ),
        choose() {
          focus.show(item.uid);
          goHome();
        },
      }),
    );
  return <Menu title="Go to a round" items={items} />;
}

export interface Option {
  readonly name: string;
  readonly note?: string;
  /** More words that find it. */
  readonly alias?: string;
  readonly isBlocked?: boolean;
  choose(): void;
}

function itemsOf(options: readonly Option[]): Item[] {
  const longest = Math.max(...options.map(({ name }) => textWidth(name)));
  return options.map(
    ({ name, note = '', alias = '', isBlocked, choose }): Item => ({
      name,
      about: `${alias} ${note}`,
      row: (isChosen, width) => (
        <Box>
          <Cell width={Math.min(longest, width >> 1) + 4} gap={2}>
            <Text tone="key">{isChosen ? '▸ ' : '  '}</Text>
            <Text tone={isChosen ? 'chosen' : isBlocked ? 'faint' : 'plain'}>{name}</Text>
          </Cell>
          <Text tone="faint">{note}</Text>
        </Box>
      ),
      choose,
    }),
  );
}

export function openOptions(dashboard: Dashboard, title: string, options: readonly Option[]): void {
  dashboard.open(<Menu title={title} items={itemsOf(options)} />);
}

interface LiveProps {
  readonly title: string;
  readonly none: string;
  /** What the options depend on. They are listed again only when it changes, since listing tries each one. */
  watched(): unknown;
  options(): readonly Option[];
}

function LiveMenu({ title, none, watched, options }: LiveProps) {
  const { isShown } = usePanelPlace();
  const seen = watched();
  const listed = useRef<{ seen: unknown; items: Item[] }>(undefined);
  if (!listed.current || (isShown && !same(listed.current.seen, seen)))
    listed.current = { seen, items: itemsOf(options()) };
  return <Menu title={title} items={listed.current.items} none={none} />;
}

/** Options that follow the changes made elsewhere while they are open. */
export function openLiveOptions(dashboard: Dashboard, live: LiveProps): void {
  dashboard.open(<LiveMenu {...live} />);
}

import { useApp } from 'ink';
import { createContext, type ReactElement, use, useMemo, useState } from 'react';
import type * as z from 'zod';
import { type Action, type Actor, type Applied, actionNamed, perform } from '../../core/actions.ts';
import { idsFor, randomId } from '../../core/store.ts';
import { asRemark, isRefusal, type NextStep, type Refusal, type Remark, type Result } from '../../core/text.ts';
import type { DashboardRound } from '../../core/views.ts';
import type { Paper } from '../pdf/render.ts';
import { latestView, useFocus } from './focus.ts';
import type { Link } from './link.ts';
import type { Pad } from './panels/card-pad.tsx';
import type { Screen } from './screen.ts';

export interface Message {
  readonly said: Remark | Refusal;
  readonly tone: 'good' | 'warn' | 'bad' | 'plain';
}

export interface Surroundings {
  readonly link: Link;
  readonly screen: Screen;
  readonly actor: Actor;
  readonly folder: string;
  readonly paper: Paper;
}

/** Runs once a change is stored. `reword` says it in other words than the log's, and keeps its warnings. */
type Then<Value> = (applied: Applied<Value>, reword: (text: string, tone: Message['tone']) => void) => void;

export const message = (text: string, tone: Message['tone'] = 'plain'): Message => ({ said: { message: text }, tone });

let panelsOpened = 0;

/** What the panels share. Its functions may be kept and called later, since none reads an earlier frame's state. */
export function useDashboardState(surroundings: Surroundings) {
  const { link, screen, actor } = surroundings;
  const { exit } = useApp();
  const [panels, setPanels] = useState<readonly { id: number; element: ReactElement }[]>([]);
  /** What the latest key led to. */
  const [messages, setMessages] = useState<readonly Message[]>([]);
  /** What is being waited for, such as "Saving". */
  const [busy, setBusy] = useState<string>();
  /** The pad of each round that has had one, by the round's uid. It may hold a card that is half keyed. */
  const [pads, setPads] = useState<Readonly<Record<string, Pad>>>({});
  /** How the latest printing stands. It stays until it is dismissed. */
  const [printing, setPrinting] = useState<readonly Message[]>([]);
  const focus = useFocus(link.store.competition, panels.length === 0 && !busy);

  function tell(said: readonly Message[]): void {
    setMessages(said);
    if (said[0]?.tone === 'bad') screen.ring();
  }

  /** What an action would do. Nothing is stored. `seed` gave its new ids, and any lots that it drew. */
  function rehearse<Schema extends z.ZodType, Value>(action: Action<Schema, Value>, input: z.input<Schema>) {
    const seed = randomId();
    const applied = perform(action, link.store.competition, input, { actor, now: Date.now(), newId: idsFor(seed) });
    return isRefusal(applied) ? applied : { ...applied, seed };
  }

  /** A retry clears one problem, and is no way on while the request has others. */
  function isRefusedRetry({ action: name, input, changes, ask }: NextStep): boolean {
    const action = changes && !ask && actionNamed(name);
    return !!action && isRefusal(rehearse(action, input));
  }

  function refuse(refusal: Refusal): void {
    const pruned = <Said extends Remark>(said: Said): Said => ({
      ...said,
      steps: said.steps?.filter((step) => !isRefusedRetry(step)),
    });
    tell([{ said: { ...pruned(refusal), problems: refusal.problems.map(pruned) }, tone: 'bad' }]);
  }

  /** Keys wait their turn until the work is done. */
  function wait<Value>(what: string, work: Promise<Result<Value>>, then: (value: Value) => void): void {
    setBusy(what);
    tell([]);
    work
      .then((outcome) => {
        setBusy(undefined);
        if (isRefusal(outcome)) refuse(outcome);
        else then(outcome);
      })
      .catch(exit);
  }

  /** Nothing is said to be saved, and `then` does not run, until the commit has returned. */
  function save<Value>(commit: Promise<Result<Applied<Value>>>, then?: Then<Value>): void {
    wait('Saving', commit, (applied) => {
      const warnings = (applied.warnings ?? []).map((warning): Message => ({ said: asRemark(warning), tone: 'warn' }));
      tell([{ said: { message: applied.summary, steps: applied.steps }, tone: 'good' }, ...warnings]);
      then?.(applied, (text, tone) => tell([message(text, tone), ...warnings]));
    });
  }

  return {
    ...surroundings,
    ...{ panels, messages, busy, pads, printing, focus, setPrinting, rehearse, refuse, wait, save },
    get competition() {
      return link.store.competition;
    },
    open(element: ReactElement): void {
      const id = ++panelsOpened;
      setPanels((below) => [...below, { id, element }]);
    },
    close: () => setPanels((all) => all.slice(0, -1)),
    goHome: () => setPanels([]),
    setPad: (uid: string, pad: Pad) => setPads((all) => ({ ...all, [uid]: pad })),
    say: (text: string, tone?: Message['tone']) => tell([message(text, tone)]),
    /** Adds a warning to what is being said. */
    warn(text: string): void {
      setMessages((said) => [...said, message(text, 'warn')]);
      screen.ring();
    },
    hush: () => tell([]),
    commit: <Schema extends z.ZodType, Value>(
      action: Action<Schema, Value>,
      input: z.input<Schema>,
      then?: Then<Value>,
    ) => save(link.store.commit(action, input, { actor }), then),
  };
}

export type Dashboard = ReturnType<typeof useDashboardState>;

export const DashboardContext = createContext<Dashboard | undefined>(undefined);

export function useDashboard(): Dashboard {
  return use(DashboardContext) as Dashboard;
}

/** The round that a panel was opened on, as it stands now. It is `opened` itself only once that round is gone. */
export function useLatestView(opened: DashboardRound): DashboardRound {
  const { competition } = useDashboard();
  return useMemo(() => latestView(competition, opened), [competition, opened]);
}

import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { vi } from 'vitest';
import { isRecord, mapValues } from '../../core/text/records.ts';
import { unpackSchedule } from '../../core/views/feeds/packed-schedule.ts';
import Chairman from '../../viewer/screens/chairman/chairman.tsx';
import { NowAndNext } from '../../viewer/screens/jumbotron/now-and-next.tsx';
import { Floor } from '../../viewer/screens/live/floor.tsx';
import { Cues } from '../../viewer/screens/mc/cues.tsx';

// The viewer's own components, drawn without a browser. Only what connects them to a database is replaced.

const shown = vi.hoisted(() => ({ feeds: {} }));

vi.mock('../../viewer/data/feeds.ts', () => ({
  useFeed: (path: string) => ({ state: 'ready', value: shown.feeds[path] }),
  useMetadata: () => ({ state: 'ready' }),
}));
vi.mock('../../viewer/data/online.ts', () => ({ useOnline: () => true, serverNow: () => 0 }));
vi.mock('../../viewer/sign-in/official.ts', () => ({ useOfficial: () => ({ role: 'chairman' }) }));
vi.mock('../../viewer/staff/staff-frame.tsx', () => ({ StaffFrame: ({ children }) => children }));
vi.mock('../../viewer/staff/taps.tsx', () => ({
  TapButton: ({ does, disabled }) => (disabled ? null : `[${does.action}]`),
}));
vi.mock('wouter', () => ({ Link: ({ children }) => children }));

/** Each round is named `{uid}`, so that it can be found in a screen's text whatever its event is called. */
function namedByUid(value) {
  if (Array.isArray(value)) return value.map(namedByUid);
  if (!isRecord(value)) return value;
  return { ...mapValues(value, namedByUid), ...(value.uid && value.eventName && { eventName: `{${value.uid}}` }) };
}

function textOf(component, props = {}): string {
  return renderToStaticMarkup(createElement(component, props)).replace(/<[^>]*>/g, ' ');
}

const HEADINGS = {
  'Dance-off': 'danceOffs',
  'On the floor': 'dancing',
  'Being scored': 'scoring',
  Next: 'toCome',
  Then: 'toCome',
};

/** The rounds under each heading. Between rounds a screen opens with the next one, under its time. */
function floorIn(text: string) {
  const floor = { danceOffs: [], dancing: [], scoring: [], toCome: [] };
  let list = floor.toCome;
  for (const [heading, uid] of text.matchAll(new RegExp(`\\{(\\w+)\\}|${Object.keys(HEADINGS).join('|')}`, 'g'))) {
    if (uid) list.push(uid);
    else list = floor[HEADINGS[heading]];
  }
  return { ...floor, text };
}

/** What each screen says, given the feeds by path. The chairman's text is by round. */
export function drawnScreens(feeds: Record<string, unknown>) {
  shown.feeds = namedByUid(feeds);
  const day = {
    live: shown.feeds['public/live'],
    schedule: unpackSchedule(shown.feeds['public/schedule/packed'] ?? {}),
  };
  const [judged] = textOf(Chairman).split('To start');
  return {
    floors: {
      live: floorIn(textOf(Floor, { ...day, isMarked: () => false })),
      jumbotron: floorIn(textOf(NowAndNext, day)),
      mc: floorIn(textOf(Cues)),
    },
    chairman: Object.fromEntries([...judged.matchAll(/\{(\w+)\}([^{]*)/g)].map(([, uid, text]) => [uid, text])),
  };
}

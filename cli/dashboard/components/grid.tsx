import { Box } from 'ink';
import { roundDances } from '../../../core/model.ts';
import { lookUp } from '../../../core/text.ts';
import { type DashboardCard, type DashboardRound, type PhoneState, phoneState } from '../../../core/views.ts';
import { textWidth } from '../../terminal/width.ts';
import { useDashboard } from '../state.ts';
import { around, Beside, Cell, Text, type Tone } from './text.tsx';

export interface CardPlace {
  /** The judge's key. */
  readonly judge: string;
  readonly dance: string;
}

export function cardAt(view: DashboardRound, { judge, dance }: CardPlace): DashboardCard | undefined {
  return view.cards.find((card) => card.judge.key === judge && card.dance === dance);
}

type Mark = readonly [text: string, tone: Tone];

const PHONES: Readonly<Record<PhoneState, Mark>> = {
  live: ['ok', 'faint'],
  quiet: ['!!', 'bad'],
  none: ['-', 'faint'],
};
const SOURCES = { phone: '●', paper: 'P', amended: 'A' } as const;
/** With its divider. */
const LEGEND_WIDTH = 30;

function cardMark(view: DashboardRound, card: DashboardCard | undefined): Mark {
  if (!card) return [view.cards.length > 0 ? '-' : '·', 'faint'];
  if (card.status === 'conflict') return ['≠', 'bad'];
  const [counted] = card.versions;
  return card.status === 'counts' && counted ? [SOURCES[counted.source], 'good'] : ['·', 'plain'];
}

export const gridHeight = ({ event, round }: DashboardRound): number => roundDances(event, round).length + 2;

/** Judges across and dances down, then each judge's phone. A panel too wide to fit shows the part with work in it. */
export function Grid({ view, width, cursor }: { view: DashboardRound; width: number; cursor?: CardPlace }) {
  const { heard } = useDashboard().link;
  const dances = roundDances(view.event, view.round);
  const longest = Math.max(5, ...dances.map(textWidth));
  const tight = longest + 1 + 3 * view.judges.length;
  const room = cursor && tight <= width - LEGEND_WIDTH ? width - LEGEND_WIDTH : width;
  const cell = Math.max(3, Math.min(5, Math.floor((room - longest - 1) / Math.max(1, view.judges.length))));
  const margin = Math.max(5, Math.min(longest + 1, room - cell * view.judges.length));
  const inHand = cursor?.judge ?? (view.conflicts[0] ?? view.awaited[0])?.judge.key;
  const at = view.judges.findIndex(({ key }) => key === inHand);
  const judges = around(view.judges, at, Math.floor((room - margin) / cell));
  const hidden = view.judges.length - judges.length;

  const row = (label: string, tone: Tone, markOf: (key: string, letter: string) => Mark) => (
    <Box key={`${tone} ${label}`}>
      <Cell width={margin} tone={tone}>
        {label}
      </Cell>
      <Text>
        {judges.map(({ key, letter }) => {
          const [text, tone] = markOf(key, letter);
          const shown = tone === 'chosen' ? `[${text}]` : ` ${text}`;
          return (
            <Text key={key}>
              <Text tone={tone}>{shown}</Text>
              {' '.repeat(Math.max(0, cell - shown.length))}
            </Text>
          );
        })}
      </Text>
    </Box>
  );
  const grid = [
    row(hidden > 0 ? `+${hidden}` : 'Judge', 'faint', (_, letter) => [letter, 'strong']),
    ...dances.map((dance) =>
      row(dance, 'plain', (judge) => {
        const [text, tone] = cardMark(view, cardAt(view, { judge, dance }));
        return [text, cursor?.judge === judge && cursor.dance === dance ? 'chosen' : tone];
      }),
    ),
    row('Phone', 'faint', (key) => PHONES[phoneState(lookUp(heard, key), Date.now())]),
  ];
  const used = margin + judges.length * cell;
  return width - used < LEGEND_WIDTH ? (
    grid
  ) : (
    <Beside left={grid} width={used + 1}>
      {LEGEND}
    </Beside>
  );
}

const LEGEND = (
  <>
    <Text>
      <Text tone="good">●</Text>
      <Text tone="faint">{' by phone   '}</Text>
      <Text tone="good">P</Text>
      <Text tone="faint"> on paper</Text>
    </Text>
    <Text>
      ·<Text tone="faint">{' awaited    '}</Text>
      <Text tone="good">A</Text>
      <Text tone="faint"> amended</Text>
    </Text>
    <Text>
      <Text tone="bad">≠</Text>
      <Text tone="faint">{' differs    - excused'}</Text>
    </Text>
  </>
);

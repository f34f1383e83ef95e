import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { shellWord } from '../../cli/terminal/command-line.ts';
import type { Terminal } from '../support/terminal.ts';
import { bareWrite, type Figure, median, timed } from './measure.ts';

/** Lines that each replace one card of a running round with a different one. */
export async function cardLines(desk: Terminal, amount: number): Promise<string[]> {
  const [{ event, numbers, recallSize, panel }] = (await desk.json('status')).running;
  const [{ eventDances }] = (await desk.json('events list')).filter(({ name }) => name === event);
  return Array.from({ length: amount }, (_, at) => {
    const turned = [...numbers.slice(at % numbers.length), ...numbers.slice(0, at % numbers.length)];
    const card = turned.slice(0, recallSize || numbers.length).join(' ');
    return `marks enter ${shellWord(event)} --judge ${panel[0]} --dance ${shellWord(eventDances[0])} ${card}`;
  });
}

/** The mean time from one line's output to the next, so start-up is left out and the gaps that batch leaves are in. */
export async function costInBatch(desk: Terminal, lines: readonly string[]): Promise<number> {
  const batch = desk.spawn(`batch --json ${desk.write('cards.txt', lines.join('\n'))}`);
  const times = [];
  createInterface(batch.stdout).on('line', () => times.push(performance.now()));
  batch.stderr.resume();
  const [status] = await once(batch, 'close');
  if (status !== 0) throw new Error('The batch of cards was refused.');
  return (times.at(-1) - times[0]) / (times.length - 1);
}

export async function commandFigures(demo: () => Promise<Terminal>): Promise<Figure[]> {
  const desk = await demo();
  const lines = await cardLines(desk, 1000);
  const write = await bareWrite(desk.folder);
  const card = await costInBatch(desk, lines);
  const wholes: Figure[] = [];
  for (const [name, line, most] of [
    ['--help', () => '--help', 2],
    ['status', () => 'status', 7],
    ['marks enter', (run) => lines[run], 7],
    ['settings set', (run) => `settings set scrutineerSeconds=${61 + run}`, 7],
  ]) {
    // In turns, because the machine's speed drifts.
    const [empty, whole] = [[], []];
    for (let run = 0; run < 21; run++) {
      empty.push(await timed(() => spawnSync(process.execPath, ['-e', ''])));
      whole.push(await timed(() => desk.text(line(run))));
    }
    const [node, value] = [{ what: 'starting an empty Node', value: median(empty) }, median(whole)];
    wholes.push({
      what: `A whole \`${name}\` on the full demo`,
      value,
      unit: 'ms',
      baseline: node,
      aim: [`at most ${most}×`, value <= most * node.value],
    });
  }
  return [
    {
      what: 'A card inside `batch`, on the full demo',
      value: card,
      unit: 'ms',
      baseline: write,
      aim: ['10 ms or less', card <= 10],
    },
    ...wholes,
  ];
}

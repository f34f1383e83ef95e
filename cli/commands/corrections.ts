import { type Applied, admitEntry, amendMarks, unadmitEntry } from '../../core/actions.ts';
import { isRefusal } from '../../core/text.ts';
import { commandLine } from '../terminal/command-line.ts';
import type { Block } from '../terminal/report.ts';
import { coupleNumbers } from './couple-numbers.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Noun, nounOf, verb, wholeNumber } from './wiring.ts';

const SHORT_CARD = 8;

export interface DryRun {
  readonly dryRun?: boolean;
}

/** Who gains or loses by a ruling. */
export function showEffects({ value: { effects } }: { value: { effects: readonly string[] } }): Block[] {
  return effects.length > 0 ? [{ paragraph: effects.join(' ') }] : [];
}

/** A rescoring's value, with the commands that correct it as `next`. */
export function withNext<Value>({ value, steps = [] }: Applied<Value>): object {
  return { ...value, next: steps.map(commandLine) };
}

interface AmendOptions extends DryRun {
  readonly round: number;
  readonly judge: string;
  readonly reason: string;
}

/** A long recall card is hard to compare by eye, so only the difference is shown. */
function cardChange(was: readonly number[], now: readonly number[]): string {
  const written = (numbers: readonly number[]): string => numbers.join(' ') || 'nobody';
  const [off, on] = [was.filter((number) => !now.includes(number)), now.filter((number) => !was.includes(number))];
  return was.length > SHORT_CARD && off.length + on.length > 0
    ? `Taken off the card: ${written(off)}\nPut on the card:    ${written(on)}`
    : `Was: ${written(was)}\nNow: ${written(now)}`;
}

async function amend(cli: Invocation, event: string, words: string[], { dryRun, ...options }: AmendOptions): Outcome {
  const numbers = coupleNumbers(words);
  if (isRefusal(numbers)) return numbers;
  const report = await cli.change(
    amendMarks,
    { event, numbers, ...options },
    {
      dryRun,
      json: withNext,
      show: (applied) => [cardChange(applied.value.was, applied.value.numbers), ...showEffects(applied)],
    },
  );
  if (isRefusal(report) || !dryRun) return report;
  return {
    ...report,
    summary: undefined,
    blocks: () => [...(report.blocks?.() ?? []), 'Nothing was saved. To amend the card, leave out --dry-run.'],
  };
}

export const correctionCommands: Noun = (program, run) => {
  verb(
    nounOf(program, 'marks'),
    'amend <event> [numbers...]',
    'Correct a card, even of a posted round, and see who gains or loses',
    'marks amend "Gold Latin" --round 1 --judge A --dance Rumba --reason "keyed 241 for 214" --dry-run 214 230 251',
  )
    .requiredOption('--round <number>', 'the round: 0 is the Final', wholeNumber)
    .requiredOption('--judge <letter>', "the judge's letter or name")
    .option('--dance <dance>', 'needed when the event has several')
    .requiredOption('--reason <text>', 'why; it is published with the marks')
    .option('--dance-off', "the card is from that round's latest dance-off")
    .option('--accept-count', 'take a recall card with too many or too few')
    .option('--dry-run', 'show who would gain or lose, and save nothing')
    .action(run(amend));
  const rounds = nounOf(program, 'rounds');
  verb(
    rounds,
    'admit <event> <entry>',
    'Add an entry that is out to the next round not yet started',
    'rounds admit "Gold Latin" 214',
  )
    .option('--reason <text>', 'why; it is published with the results')
    .action(
      run((cli, event: string, entry: string, options: { reason?: string }) =>
        cli.change(admitEntry, { event, entry, ...options }),
      ),
    );
  verb(rounds, 'unadmit <event> <entry>', 'Take an admission back', 'rounds unadmit "Gold Latin" 214').action(
    run((cli, event: string, entry: string) => cli.change(unadmitEntry, { event, entry })),
  );
};

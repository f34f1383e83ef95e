import {
  cancelDanceOff,
  excuseJudge,
  mergeRounds,
  startDanceOff,
  unexcuseJudge,
  unmergeRound,
} from '../../core/actions.ts';
import { command } from '../terminal/command-line.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { commaList, type InRound, type Noun, nounOf, panelOption, roundOption, verb, wholeNumber } from './wiring.ts';

function danceOff(cli: Invocation, event: string, { dance, ...options }: { dance?: string[] }): Outcome {
  return cli.change(
    startDanceOff,
    { event, dances: dance, ...options },
    {
      show: ({ value }) => [
        `Key in each paper card, best first: ${command('marks enter', value.event, '--judge', value.panel[0] ?? 'A', '--dance', value.dances[0] ?? '')} NUMBER…\nThen: ${command('results post', value.event)}`,
      ],
    },
  );
}

export const floorChangeCommands: Noun = (program, run) => {
  const rounds = nounOf(program, 'rounds');
  verb(
    rounds,
    'excuse <event>',
    'Let a judge leave the running round; the cards that they handed in stand',
    'rounds excuse "Gold Latin" --judge C --substitute H',
  )
    .requiredOption('--judge <letter>', 'who leaves')
    .option('--substitute <letter>', 'who marks their other dances')
    .action(run((cli, event: string, options: { judge: string }) => cli.change(excuseJudge, { event, ...options })));
  verb(
    rounds,
    'unexcuse <event>',
    'Have a judge mark every dance of the round again',
    'rounds unexcuse "Gold Latin" --judge C',
  )
    .requiredOption('--judge <letter>', 'who is back')
    .action(run((cli, event: string, options: { judge: string }) => cli.change(unexcuseJudge, { event, ...options })));
  verb(
    rounds,
    'merge <event> <other>',
    'Put two events on the floor together, and score them apart',
    'rounds merge "Gold Latin" "Novice Latin"',
  )
    .addOption(roundOption())
    .option('--with-round <number>', "the other event's round (default: its next)", wholeNumber)
    .action(
      run((cli, event: string, other: string, options: InRound) =>
        cli.change(mergeRounds, { event, with: other, ...options }),
      ),
    );
  verb(rounds, 'unmerge <event>', 'Give a merged round the floor to itself again', 'rounds unmerge "Gold Latin"')
    .addOption(roundOption())
    .action(run((cli, event: string, options: InRound) => cli.change(unmergeRound, { event, ...options })));

  const danceOffs = verb(program, 'dance-off', 'Settle a tie on the floor', 'dance-off start "Gold Latin"');
  verb(
    danceOffs,
    'start <event>',
    'Have the entries tied across the recall line, or in a dead heat, dance again',
    'dance-off start "Gold Latin" --dance Jive',
  )
    .option('--dance <dances>', "such as Jive or Rumba,Jive (default: the event's first)", commaList)
    .option('--place <number>', 'in a final, the place that is shared (default: the best)', wholeNumber)
    .addOption(panelOption("who judges it (default: the round's panel)"))
    .action(run(danceOff));
  verb(danceOffs, 'cancel <event>', 'Do without it, so that the tie stands', 'dance-off cancel "Gold Latin"')
    .option('--discard-cards', 'even if cards are in')
    .action(
      run((cli, event: string, options: { discardCards?: boolean }) =>
        cli.change(cancelDanceOff, { event, ...options }),
      ),
    );
};

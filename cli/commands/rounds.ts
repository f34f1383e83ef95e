import { InvalidArgumentError } from 'commander';
import {
  addRound,
  checkIn,
  clearRound,
  deleteRound,
  drawRound,
  editRound,
  generateRounds,
  moveRound,
  refitRounds,
  setDances,
  skipRound,
  startRound,
  targetRound,
} from '../../core/actions.ts';
import { isRefusal, refuse } from '../../core/text.ts';
import { roundSummaries } from '../../core/views.ts';
import { listing } from '../terminal/report.ts';
import { coupleNumbers } from './couple-numbers.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { ROUND_COLUMNS, roundReport, showRounds } from './round-tables.ts';
import { type InRound, type Noun, panelOption, removable, roundOption, verb, wholeNumber } from './wiring.ts';

function recallSizes(text: string): number[] {
  if (text.trim().toLowerCase() === 'none') return [];
  if (!/^\s*\d{1,9}([\s,]+\d{1,9})*[\s,]*$/.test(text)) {
    throw new InvalidArgumentError('Give the sizes in dance order, such as 24,12,6, or none for a straight final.');
  }
  return (text.match(/\d+/g) ?? []).map(Number);
}

function list(cli: Invocation, name: string | undefined): Outcome {
  return cli.readEvents(name, (competition, events) =>
    listing(
      events.flatMap(({ key }) => roundSummaries(competition, key)),
      ROUND_COLUMNS,
      'There are no rounds yet. To plan them: floorcraft rounds generate',
    ),
  );
}

function show(cli: Invocation, event: string, { round }: InRound): Outcome {
  return cli.read((competition) => {
    const target = targetRound(competition, { event, round }, { orFinal: true });
    return isRefusal(target) ? target : roundReport(competition, target);
  });
}

async function checkInCouples(
  cli: Invocation,
  event: string,
  words: string[],
  options: InRound & { all?: boolean; undo?: boolean },
): Outcome {
  if (!options.all && words.length === 0) return refuse('invalid-input', "Give the entries' numbers, or --all.");
  const numbers = options.all ? 'all' : coupleNumbers(words);
  return isRefusal(numbers)
    ? numbers
    : cli.change(checkIn, { event, round: options.round, numbers, checkedIn: !options.undo });
}

async function draw(cli: Invocation, event: string, words: string[], { round }: InRound): Outcome {
  const order = words.length > 0 ? coupleNumbers(words) : undefined;
  return isRefusal(order) ? order : cli.change(drawRound, { event, round, numbers: order });
}

function move(cli: Invocation, event: string, where: string, { round }: InRound): Outcome {
  const word = where.toLowerCase();
  return cli.change(moveRound, { event, round, to: word === 'up' || word === 'down' ? word : Number(word) });
}

export const roundCommands: Noun = (program, run) => {
  const rounds = verb(program, 'rounds', 'Plan and run the rounds', 'rounds generate', 'rounds start "Gold Latin"');
  verb(
    rounds,
    'generate [event]',
    'Plan rounds, heats and the running order from the entries',
    'rounds generate',
    'rounds generate "Gold Latin" --recall 24,12,6',
  )
    .option('--recall <sizes>', 'recall sizes in dance order, or none for a straight final', recallSizes)
    .action(
      run((cli, event: string | undefined, options: { recall?: number[] }) =>
        cli.change(generateRounds, { event, ...options }, event === undefined ? {} : { show: showRounds }),
      ),
    );
  verb(
    rounds,
    'refit [event]',
    'Fit the rounds and heats not yet started to the entries as they are now',
    'rounds refit',
    'rounds refit "Gold Latin" --keep',
  )
    .option('--keep', 'keep them as they are, and stop reporting them')
    .action(
      run((cli, event: string | undefined, options: { keep?: boolean }) =>
        cli.change(
          refitRounds,
          { event, ...options },
          event === undefined ? {} : { show: (applied) => (applied.value.length > 0 ? showRounds(applied) : []) },
        ),
      ),
    );
  verb(rounds, 'list [event]', 'List the rounds, event by event', 'rounds list "Gold Latin"').action(run(list));
  verb(rounds, 'show <event>', "Show a round's entries, heats and check-ins", 'rounds show "Gold Latin" --round 1')
    .addOption(roundOption())
    .action(run(show));
  verb(
    rounds,
    'check-in <event> [numbers...]',
    'Check entries in, and on through the rounds they dance straight after',
    'rounds check-in "Gold Latin" 214 230',
  )
    .addOption(roundOption())
    .option('--all', 'every entry in the round')
    .option('--undo', 'take the check-in back')
    .action(run(checkInCouples));
  verb(
    rounds,
    'draw <event> [numbers...]',
    'Draw the order of formations or showdances again, or give it',
    'rounds draw "Latin Formation"',
    'rounds draw "Latin Formation" 303 301 302',
  )
    .addOption(roundOption())
    .action(run(draw));
  verb(
    rounds,
    'dances <event> <dances>',
    "Give a team match's dances for its next round, or name those of one that has started",
    'rounds dances "Team Match" Tango/Rumba/Foxtrot/Jive',
    'rounds dances "Team Match" Waltz/Swing/Quickstep/ChaCha --round 1',
  )
    .addOption(roundOption())
    .action(
      run((cli, event: string, dances: string, { round }: InRound) => cli.change(setDances, { event, round, dances })),
    );
  verb(rounds, 'start <event>', "Start the event's next round", 'rounds start "Gold Latin" --panel A,B,C')
    .addOption(panelOption('who judges it (default: its named panel, or every judge)'))
    .action(run((cli, event: string, options: { panel?: string[] }) => cli.change(startRound, { event, ...options })));
  verb(
    rounds,
    'edit <event>',
    "Change a round's recall size, heats, panel or time",
    'rounds edit "Gold Latin" --recall 14 --heats 2',
  )
    .addOption(roundOption())
    .option('--recall <number>', 'how many to recall from it', wholeNumber)
    .option('--heats <number>', 'deal it into this many heats', wholeNumber)
    .addOption(panelOption('who judges it'))
    .option('--time <hh:mm>', 'its published start')
    .action(
      run((cli, event: string, options: InRound & { time?: string }) =>
        cli.change(editRound, { event, ...options, time: removable(options.time) }),
      ),
    );
  verb(rounds, 'add <event>', 'Insert a round', 'rounds add "Gold Latin" --recall 12')
    .option('--at <number>', 'the round number it takes (default: it is danced next)', wholeNumber)
    .option('--recall <number>', 'how many to recall from it', wholeNumber)
    .action(
      run((cli, event: string, options: { at?: number }) =>
        cli.change(addRound, { event, ...options }, { show: showRounds }),
      ),
    );
  verb(rounds, 'delete <event>', 'Delete the opening round; its entries go to the next', 'rounds delete "Gold Latin"')
    .option('--all', 'delete every round of the event')
    .action(
      run((cli, event: string, options: { all?: boolean }) =>
        cli.change(deleteRound, { event, ...options }, { show: showRounds }),
      ),
    );
  verb(rounds, 'skip <event>', 'Send every entry of a round on without dancing it', 'rounds skip "Gold Latin"')
    .addOption(roundOption())
    .action(
      run((cli, event: string, options: InRound) => cli.change(skipRound, { event, ...options }, { show: showRounds })),
    );
  verb(
    rounds,
    'clear <event>',
    'Take a round back to before it was started or skipped',
    'rounds clear "Gold Latin" --discard-cards',
  )
    .option('--round <number>', 'the round: 0 is the Final (default: the latest)', wholeNumber)
    .option('--discard-cards', 'even if cards are in')
    .action(
      run((cli, event: string, options: InRound) =>
        cli.change(clearRound, { event, ...options }, { show: showRounds }),
      ),
    );
  verb(
    rounds,
    'move <event> <where>',
    'Move a round up, down or to a schedule number',
    'rounds move "Gold Latin" up',
    'rounds move "Gold Latin" 40 --round 0',
  )
    .addOption(roundOption())
    .action(run(move));
};

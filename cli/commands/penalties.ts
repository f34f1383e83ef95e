import { addPenalty, disqualifyEntry, removePenalty, requalifyEntry } from '../../core/actions.ts';
import { type PenaltyLine, penaltiesOf } from '../../core/views.ts';
import { type Columns, listing } from '../terminal/report.ts';
import { type DryRun, showEffects as show, withNext } from './corrections.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Noun, nounOf, verb, wholeNumber } from './wiring.ts';

const COLUMNS: Columns<PenaltyLine> = {
  Event: ({ event }) => event,
  'No.': ({ number }) => number,
  Ruling: ({ kind }) => ({ lastPlace: 'last place', noRecalls: 'no recalls', disqualified: 'disqualified' })[kind],
  Round: ({ roundName }) => roundName,
  Dance: ({ dance }) => dance,
  Reason: ({ reason }) => reason,
};

function list(cli: Invocation, name: string | undefined): Outcome {
  return cli.readEvents(name, (competition, events) =>
    listing(
      events.flatMap((event) => penaltiesOf(competition, event)),
      COLUMNS,
      'There are no penalties or disqualifications.',
    ),
  );
}

type Reasoned = DryRun & { readonly reason: string };
const REASON = ['--reason <text>', 'why; it is published with the results'] as const;
const DRY_RUN = ['--dry-run', 'show who would gain or lose, and save nothing'] as const;

export const penaltyCommands: Noun = (program, run) => {
  const example = 'penalties add "Gold Latin" 214 --dance Rumba --reason "out of syllabus"';
  const penalties = verb(program, 'penalties', 'Penalties in one dance', example);
  verb(
    penalties,
    'add <event> <entry>',
    'Last place in one dance of a final, or no recalls in one of an earlier round',
    example,
  )
    .option('--round <number>', 'the round: 0 is the Final (default: the latest that the couple danced)', wholeNumber)
    .option('--dance <dance>', 'needed when the event has several')
    .requiredOption(...REASON)
    .option(...DRY_RUN)
    .action(
      run((cli, event: string, entry: string, { dryRun, ...options }: Reasoned) =>
        cli.change(addPenalty, { event, entry, ...options }, { dryRun, show, json: withNext }),
      ),
    );
  verb(penalties, 'remove <event> <entry>', 'Lift a penalty', 'penalties remove "Gold Latin" 214')
    .option('--round <number>', 'needed when the entry has penalties in several', wholeNumber)
    .option('--dance <dance>', 'needed when the entry has penalties in several')
    .option(...DRY_RUN)
    .action(
      run((cli, event: string, entry: string, { dryRun, ...options }: DryRun) =>
        cli.change(removePenalty, { event, entry, ...options }, { dryRun, show, json: withNext }),
      ),
    );
  verb(penalties, 'list [event]', 'List the penalties and disqualifications', 'penalties list').action(run(list));

  const entries = nounOf(program, 'entries');
  verb(
    entries,
    'disqualify <event> <entry>',
    'Take an entry out with no place, even after release',
    'entries disqualify "Gold Latin" 214 --reason "not eligible"',
  )
    .requiredOption(...REASON)
    .option(...DRY_RUN)
    .action(
      run((cli, event: string, entry: string, { dryRun, reason }: Reasoned) =>
        cli.change(disqualifyEntry, { event, entry, reason }, { dryRun, show }),
      ),
    );
  verb(entries, 'requalify <event> <entry>', 'Reverse a disqualification', 'entries requalify "Gold Latin" 214')
    .option('--reason <text>', 'why, for the log')
    .option(...DRY_RUN)
    .action(
      run((cli, event: string, entry: string, { dryRun, reason }: Partial<Reasoned>) =>
        cli.change(requalifyEntry, { event, entry, reason }, { dryRun, show }),
      ),
    );
};

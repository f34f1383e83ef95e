import { Argument, Option } from 'commander';
import {
  type Applied,
  addNote,
  decideNote,
  markTold,
  notesIn,
  reopenNote,
  targetEntry,
  withdrawNote,
} from '../../core/actions.ts';
import { coupleName, dancingIds, FAULTS, type Fault, OUTCOMES, type Outcome } from '../../core/model.ts';
import { isRefusal } from '../../core/text.ts';
import {
  faultInWords,
  isUpheld,
  NOTE_STATUS_LABELS,
  type NoteLine,
  othersUpheld,
  upheldAgainst,
  whereNoted,
} from '../../core/views.ts';
import { type Block, type Columns, listing, tableOf } from '../terminal/report.ts';
import { type DryRun, showEffects as show, withNext } from './corrections.ts';
import type { Invocation, Outcome as Printed } from './invocation.ts';
import { type Noun, verb, wholeNumber } from './wiring.ts';

const COLUMNS: Columns<NoteLine> = {
  Note: ({ serial }) => serial,
  At: ({ at }) => at,
  'No.': ({ number }) => number,
  Name: (line) => coupleName(line),
  Where: whereNoted,
  Fault: faultInWords,
  Status: ({ status, told }) =>
    `${NOTE_STATUS_LABELS[status]}${isUpheld(status) ? (told ? ', told' : ', to be told') : ''}`,
};

interface Filters {
  readonly open?: boolean;
  readonly toTell?: boolean;
}

function list(cli: Invocation, name: string | undefined, { open, toTell }: Filters): Printed {
  const isWanted = ({ status, told }: NoteLine): boolean =>
    (!open && !toTell) || (open && status === 'open') || Boolean(toTell && isUpheld(status) && !told);
  return cli.readEvents(name, (competition, events) =>
    listing(
      notesIn(competition).filter((line) => isWanted(line) && events.some(({ key }) => key === line.eventKey)),
      COLUMNS,
      `There are no ${open || toTell ? 'such ' : ''}notes.`,
    ),
  );
}

function history(cli: Invocation, event: string, entry: string): Printed {
  return cli.read((competition) => {
    const target = targetEntry(competition, { event, entry });
    if (isRefusal(target)) return target;
    const upheld = upheldAgainst(notesIn(competition), { entryId: target.entry.id, dancers: dancingIds(target.entry) });
    return listing(upheld, COLUMNS, `${target.label}: no warning or penalty in any event.`);
  });
}

function showEarlier({ competition, value }: Applied<NoteLine | undefined>): Block[] {
  const earlier = value ? othersUpheld(notesIn(competition), value) : [];
  return earlier.length > 0 ? [{ title: 'Earlier', ...tableOf(earlier, COLUMNS) }] : [];
}

const DRY_RUN = ['--dry-run', 'show who would gain or lose, and save nothing'] as const;

export const noteCommands: Noun = (program, run) => {
  const example = 'notes add "Bronze Latin" 214 --dance Rumba --fault figure --detail "sliding doors"';
  const notes = verb(program, 'notes', 'The invigilators’ notes, and what the chairman makes of them', example);
  verb(notes, 'add <event> <entry>', 'Note a fault for the chairman', example)
    .addOption(new Option('--fault <kind>', 'what was wrong').choices(FAULTS).makeOptionMandatory())
    .option('--detail <text>', 'your own words, which are never published')
    .option('--dance <dance>', 'needed when the event has several')
    .option('--round <number>', 'the round: 0 is the Final (default: the latest that the couple danced)', wholeNumber)
    .action(
      run((cli, event: string, entry: string, options: { fault: Fault }) =>
        cli.change(addNote, { event, entry, ...options }, { show: showEarlier }),
      ),
    );
  verb(notes, 'list [event]', 'List the notes', 'notes list --open')
    .option('--open', 'those that wait for the chairman')
    .option('--to-tell', 'those that the dancers have yet to be told of')
    .action(run(list));
  verb(
    notes,
    'history <event> <entry>',
    'List what has been upheld against either partner, in any event',
    'notes history "Bronze Latin" 214',
  ).action(run(history));
  verb(notes, 'withdraw <note>', 'Withdraw a mistaken note', 'notes withdraw 3').action(
    run((cli, note: string) => cli.change(withdrawNote, { note })),
  );
  verb(notes, 'decide <note>', 'Uphold a note, or dismiss it', 'notes decide 3 warning', 'notes decide 4 penalty')
    .addArgument(new Argument('<outcome>').choices(OUTCOMES))
    .option('--reason <text>', 'what the results give for a penalty or a disqualification (default: the kind of fault)')
    .option(...DRY_RUN)
    .action(
      run((cli, note: string, outcome: Outcome, { dryRun, ...options }: DryRun) =>
        cli.change(decideNote, { note, outcome, ...options }, { dryRun, show, json: withNext }),
      ),
    );
  verb(notes, 'reopen <note>', 'Take back a decision, with its penalty, or a withdrawal', 'notes reopen 3')
    .option(...DRY_RUN)
    .action(
      run((cli, note: string, { dryRun }: DryRun) =>
        cli.change(reopenNote, { note }, { dryRun, show, json: withNext }),
      ),
    );
  verb(notes, 'told <note>', 'Record that the dancers have been told', 'notes told 3')
    .option('--undo', 'they have not been told after all')
    .action(run((cli, note: string, options: { undo?: boolean }) => cli.change(markTold, { note, ...options })));
};

import type { Command } from 'commander';
import { addEntry, editEntry, importEntries, reinstateEntry, removeEntry, scratchEntry } from '../../core/actions.ts';
import { type Couple, money, NO_NUMBER } from '../../core/model.ts';
import { isRefusal } from '../../core/text.ts';
import {
  type DancerChange,
  describeDancerChange,
  type EntryChange,
  type EntrySummary,
  entrySummaries,
  type InvoiceChange,
  nameColumnsFor,
  type SheetChanges,
} from '../../core/views.ts';
import { type Columns, listing, tableOf } from '../terminal/report.ts';
import type { TextTable } from '../terminal/table.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Noun, removable, verb, wholeNumber } from './wiring.ts';

interface CoupleOptions {
  readonly lead?: string;
  readonly follow?: string;
  readonly number?: number;
  readonly school?: string;
}

function withCouple(command: Command): Command {
  return command
    .option('--lead <name>', "the lead's name, or TBA")
    .option('--follow <name>', "the follow's name, or TBA")
    .option('--dancer <name>', "a solo dancer's name")
    .option('--team <name>', "a team's name or a formation's title")
    .option(
      '--number <number>',
      "the number worn (default: the lead's or the team's, or the next free one)",
      wholeNumber,
    )
    .option('--minutes <minutes>', 'how long it has the floor, where entries go on one at a time', wholeNumber)
    .option('--school <name>', "the entry's affiliation");
}

function coupleColumns(entries: readonly Couple[]): Columns<Couple> {
  return {
    'No.': ({ leadNumber }) => (leadNumber === NO_NUMBER ? '-' : leadNumber),
    ...nameColumnsFor(entries),
    School: ({ affiliation }) => affiliation,
  };
}

const STANDING: Columns<EntrySummary> = {
  '': ({ scratched, disqualified }) => (disqualified ? 'disqualified' : scratched ? 'scratched' : ''),
};

const ENTRY_CHANGE: Columns<EntryChange> = {
  Line: ({ line }) => line,
  Change: ({ change }) => change,
  Event: ({ event }) => event,
};

const DANCER_CHANGE: Columns<DancerChange> = { Dancer: ({ name }) => name, Change: describeDancerChange };

function changeTables({ dancers, changes, invoices }: SheetChanges, currency: string): TextTable[] {
  const was: Columns<EntryChange> = changes.some(({ was }) => was) ? { Was: ({ was }) => was } : {};
  const details: Columns<EntryChange> = changes.some(({ details }) => details)
    ? { Roster: ({ details }) => details }
    : {};
  const due: Columns<InvoiceChange> = {
    Invoice: ({ payer }) => payer,
    'Due before': ({ before }) => money(before, currency),
    'Due after': ({ after }) => money(after, currency),
  };
  return [
    ...(dancers.length > 0 ? [tableOf(dancers, DANCER_CHANGE)] : []),
    ...(changes.length > 0
      ? [tableOf(changes, { ...ENTRY_CHANGE, ...coupleColumns(changes), ...was, ...details })]
      : []),
    ...(invoices.length > 0 ? [tableOf(invoices, due)] : []),
  ];
}

interface ImportOptions {
  readonly dryRun?: boolean;
  readonly replace?: string;
  readonly startOver?: boolean;
}

async function importFile(cli: Invocation, file: string, { dryRun, replace, startOver }: ImportOptions): Outcome {
  const { readEntriesFile } = await import('../files/imports.ts');
  const input = await readEntriesFile(cli.path(file));
  if (isRefusal(input)) return input;
  return cli.change(
    importEntries,
    { ...input, replace, startOver },
    {
      dryRun,
      show: ({ value, competition }) =>
        dryRun || replace || value.dropped > 0 ? changeTables(value, competition.billing.fees.currency) : [],
    },
  );
}

function list(cli: Invocation, name: string | undefined): Outcome {
  return cli.readEvents(name, (competition, events) => {
    const entries = events.flatMap((event) => entrySummaries(competition, event));
    const columns = { ...coupleColumns(entries), ...STANDING };
    return listing(
      entries,
      name === undefined ? { Event: ({ event }) => event, ...columns } : columns,
      'Nobody is entered yet. To enter couples: floorcraft entries import FILE',
    );
  });
}

export const entryCommands: Noun = (program, run) => {
  const entries = verb(program, 'entries', 'Who is entered in what', 'entries import entries.csv');
  verb(
    entries,
    'import <file>',
    'Enter every couple and team in a file, or none if a row is wrong',
    'entries import entries.csv --dry-run',
    'entries import revised.csv --replace "Elm State" --dry-run',
  )
    .option('--replace <school>', "make this school's entries those of the file: adds, drops and changes of partner")
    .option('--start-over', 'with --replace, go ahead though the file leaves out most of the team')
    .option('--dry-run', 'show what would change, and save nothing')
    .action(run(importFile));
  verb(entries, 'list [event]', 'List the entries', 'entries list "Gold Latin"').action(run(list));
  withCouple(
    verb(
      entries,
      'add <event>',
      'Enter one couple, team, formation or solo dancer, before the day or during it',
      'entries add "Gold Latin" --lead "Rafi Stone" --follow "Mei Tanaka"',
      'entries add "Team Match" --team "Elm A" --school "Elm State"',
    ),
  )
    .option('--placeholder', 'an entry whose names are not known yet')
    .action(run((cli, event: string, options: CoupleOptions) => cli.change(addEntry, { event, ...options })));
  withCouple(
    verb(
      entries,
      'edit <event> <entry>',
      "Change a partner, a school or a team's name, or name a placeholder",
      'entries edit "Gold Latin" 214 --follow "Noor Haddad"',
    ),
  )
    .option('--same-person', 'the name is a correction, however different it is')
    .option('--new-person', 'the name is another dancer, however alike it is')
    .action(
      run((cli, event: string, entry: string, options: CoupleOptions) =>
        cli.change(editEntry, { event, entry, ...options, school: removable(options.school) }),
      ),
    );
  const oneCouple = [
    ['remove', 'Withdraw an entry that has not danced', removeEntry],
    ['scratch', 'Take an entry out; its marks are kept', scratchEntry],
    ['reinstate', 'Reverse a scratch', reinstateEntry],
  ] as const;
  for (const [name, description, action] of oneCouple) {
    verb(
      entries,
      `${name} <event> <entry>`,
      description,
      `entries ${name} "Gold Latin" 214`,
      `entries ${name} "Gold Latin" "Rafi Stone"`,
    ).action(run((cli, event: string, entry: string) => cli.change(action, { event, entry })));
  }
};

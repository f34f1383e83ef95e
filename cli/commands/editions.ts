import { editEdition } from '../../core/actions.ts';
import type { Metadata } from '../../core/model.ts';
import { activateEdition, listEditions } from '../../core/store.ts';
import { count, isRefusal } from '../../core/text.ts';
import { createEditionIn, type NewEdition } from '../host/new-edition.ts';
import { type Block, listing } from '../terminal/report.ts';
import { addExportVerbs } from './edition-files.ts';
import { remove } from './edition-removal.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { copyForRehearsal } from './rehearsal-copy.ts';
import { type Noun, removable, verb } from './wiring.ts';

async function init(cli: Invocation, key: string, options: NewEdition): Outcome {
  const created = await createEditionIn(cli.workspace, key, options);
  if (isRefusal(created)) return created;
  const { events } = created.value;
  const next = `It has ${count(events, 'event')}. Next: floorcraft ${events > 0 ? 'entries' : 'events'} import FILE`;
  return { json: created.value, summary: created.summary, blocks: () => [next] };
}

function details({ socials, ...metadata }: Metadata): Block[] {
  return [
    {
      columns: ['Detail', 'Value'],
      rows: Object.entries({ ...metadata, ...socials }).map(([name, value]) => [name, String(value)]),
    },
  ];
}

type EditOptions = Partial<
  Record<'name' | 'color' | 'timeZone' | 'start' | 'end' | 'earlyUntil' | 'normalUntil' | 'closes', string> &
    Record<'website' | 'facebook' | 'instagram' | 'registration', string> & { resultsPage: boolean }
>;

function edit(cli: Invocation, options: EditOptions): Outcome {
  return cli.change(editEdition, {
    fullName: options.name,
    primaryColor: options.color,
    timeZone: options.timeZone,
    startDate: removable(options.start),
    endDate: removable(options.end),
    dateRegistrationEarly: removable(options.earlyUntil),
    dateRegistrationOpen: removable(options.normalUntil),
    dateRegistrationClosed: removable(options.closes),
    registrationStatus: options.registration?.toUpperCase() as Metadata['registrationStatus'] | undefined,
    resultsPageShown: options.resultsPage,
    website: removable(options.website),
    facebook: removable(options.facebook),
    instagram: removable(options.instagram),
  });
}

async function list(cli: Invocation): Outcome {
  const database = await cli.workspace.database();
  if (isRefusal(database)) return database;
  return listing(
    await listEditions(database),
    { Key: ({ key }) => key, Name: ({ name }) => name, Active: ({ active }) => (active ? 'yes' : '') },
    'There are no editions. To start one: floorcraft init KEY --name NAME',
  );
}

async function use(cli: Invocation, wanted: string): Outcome {
  const database = await cli.workspace.database();
  const key = isRefusal(database) ? database : await activateEdition(database, wanted);
  if (isRefusal(key)) return key;
  cli.workspace.forgetEditions();
  return { json: { key }, summary: `${key} is now the active edition.` };
}

export const editionCommands: Noun = (program, run) => {
  verb(
    program,
    'init <key>',
    'Create an edition and make it the active one',
    'init spring-2027 --name "Spring Classic" --template collegiate',
  )
    .requiredOption('--name <text>', "the competition's full name")
    .option('--template <name>', 'start with the usual events and pages: collegiate')
    .option('--time-zone <zone>', "such as America/New_York (default: this computer's)")
    .action(run(init));

  const editions = verb(program, 'editions', 'List, choose, describe and remove editions', 'editions use spring-2027');
  verb(editions, 'list', 'List the editions in the data folder', 'editions list').action(run(list));
  verb(editions, 'use <key>', 'Make an edition the active one', 'editions use spring-2027').action(run(use));
  verb(editions, 'show', "Show the edition's name, dates and links", 'editions show').action(
    run((cli) => cli.read(({ key, metadata }) => ({ json: { key, ...metadata }, blocks: () => details(metadata) }))),
  );
  verb(
    editions,
    'edit',
    'Change those details; an empty value removes one',
    'editions edit --start 2027-02-06 --color "#1f3d7a"',
  )
    .option('--name <text>', "the competition's full name")
    .option('--color <hex>', 'the colour of its pages')
    .option('--time-zone <zone>', 'such as America/New_York')
    .option('--start <date>', 'its first day')
    .option('--end <date>', 'its last day')
    .option('--early-until <date>', 'the end of early pricing')
    .option('--normal-until <date>', 'the end of normal pricing')
    .option('--closes <date>', 'when registration closes')
    .option('--registration <status>', 'early, open or closed')
    .option('--results-page', 'show See Results in place of Register')
    .option('--no-results-page', 'show Register')
    .option('--website <address>', "the host's own site")
    .option('--facebook <address>', 'its Facebook page')
    .option('--instagram <handle>', 'its Instagram handle')
    .action(run(edit));
  verb(
    editions,
    'copy <key> <new-key>',
    'Copy an edition to practise on',
    'editions copy spring-2027 trial --rehearsal',
  )
    .requiredOption('--rehearsal', 'leave out sign-ins and contact details, and allow invented judges')
    .action(run(copyForRehearsal));
  addExportVerbs(editions, run);
  verb(editions, 'remove <key>', 'Delete an edition and everything in it', 'editions remove trial --confirm trial')
    .option('--confirm <key>', 'the key again')
    .action(run(remove));
};

import type { Command } from 'commander';
import { addEvent, editEvent, importEvents, removeEvent } from '../../core/actions.ts';
import type { EntryKind, Rookie } from '../../core/model.ts';
import { kindOf } from '../../core/model.ts';
import { isRefusal } from '../../core/text.ts';
import { eventSummary } from '../../core/views.ts';
import { listing } from '../terminal/report.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Noun, verb, wholeNumber } from './wiring.ts';

interface Options extends Partial<Record<'name' | 'level' | 'style' | 'dances', string>> {
  readonly kind?: EntryKind;
  readonly minutes?: number | false;
  readonly rookie?: Rookie | false;
}

const offAsNull = <T>(value: T | false): T | null => (value === false ? null : value);

function draftOf({ minutes, rookie, ...rest }: Options): Omit<Parameters<typeof editEvent.apply>[1], 'event'> {
  return { ...rest, minutes: offAsNull(minutes), rookie: offAsNull(rookie) };
}

function withDefinition(command: Command): Command {
  return command
    .option('--kind <kind>', 'couple, team, formation or solo')
    .option('--level <level>', 'such as Bronze, Silver/Gold or none')
    .option('--style <style>', 'such as Standard, Smooth/Rhythm or none')
    .option('--dances <dances>', 'joined by slashes, such as Waltz/Tango or "Smooth Waltz/Jive"')
    .option('--minutes <n>', 'entries go on one at a time, for this long each', wholeNumber)
    .option('--no-minutes', 'entries share the floor')
    .option('--rookie <who>', 'for rookie-vet, the new dancer: lead, follow or either')
    .option('--no-rookie', 'it is not rookie-vet');
}

async function importFile(cli: Invocation, file: string, { dryRun }: { dryRun?: boolean }): Outcome {
  const { readEventsFile } = await import('../files/imports.ts');
  const input = await readEventsFile(cli.path(file));
  if (isRefusal(input)) return input;
  return cli.change(importEvents, input, {
    dryRun,
    show({ value }) {
      const rows = value.changes.map((event) => [
        event.name,
        kindOf(event),
        event.level,
        event.style,
        event.dances.join('/'),
      ]);
      return dryRun && rows.length > 0 ? [{ columns: ['Event', 'Kind', 'Level', 'Style', 'Dances'], rows }] : [];
    },
  });
}

function list(cli: Invocation): Outcome {
  return cli.readEvents(undefined, (_, events) =>
    listing(
      events.map(eventSummary),
      {
        Event: ({ name }) => name,
        Kind: ({ kind }) => kind,
        Level: ({ eventLevel }) => eventLevel,
        Style: ({ style }) => style,
        Entries: ({ entries }) => entries,
        Rounds: ({ rounds }) => rounds,
        Dances: ({ eventDances }) => eventDances.join('/'),
      },
      'There are no events yet. To add some: floorcraft events import FILE',
    ),
  );
}

export const eventCommands: Noun = (program, run) => {
  const events = verb(program, 'events', 'The events on offer', 'events import events.csv');
  verb(
    events,
    'import <file>',
    'Add events from a file with columns name, level, style, dances and kind',
    'events import events.csv',
  )
    .option('--dry-run', 'show what would change, and save nothing')
    .action(run(importFile));
  verb(events, 'list', 'List the events', 'events list').action(run(list));
  withDefinition(
    verb(
      events,
      'add <name>',
      'Add one event',
      'events add "Gold Latin" --level Gold --style Latin --dances ChaCha/Rumba',
      'events add "Team Match" --kind team',
      'events add "Formations" --kind formation --minutes 6',
    ),
  ).action(run((cli, name: string, options: Options) => cli.change(addEvent, { ...draftOf(options), name })));
  withDefinition(verb(events, 'edit <event>', 'Change an event', 'events edit "Gold Latin" --dances ChaCha/Rumba/Jive'))
    .option('--name <name>', 'its new name')
    .action(run((cli, event: string, options: Options) => cli.change(editEvent, { event, ...draftOf(options) })));
  verb(events, 'remove <event>', 'Remove an event that has not started', 'events remove "Gold Latin" --with-entries')
    .option('--with-entries', 'even if it has entries')
    .action(
      run((cli, event: string, options: { withEntries?: boolean }) => cli.change(removeEvent, { event, ...options })),
    );
};

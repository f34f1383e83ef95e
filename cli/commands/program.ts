import { Command, Option } from 'commander';
import { packageVersion } from '../files/package-files.ts';
import type { NounGroups } from './nouns.ts';
import type { Run } from './wiring.ts';

export interface GlobalOptions {
  readonly data?: string;
  readonly edition?: string;
  readonly hosted?: boolean;
  readonly json?: boolean;
}

function withGlobalOptions(program: Command): Command {
  return program
    .addOption(new Option('--data <folder>', 'default: $FLOORCRAFT_DATA, or ./floorcraft-data'))
    .addOption(new Option('--edition <key>', 'default: $FLOORCRAFT_EDITION, or the active one'))
    .option('--hosted', 'work on hosted Firebase; or $FLOORCRAFT_HOSTED=1')
    .option('--json', 'print one JSON value and nothing else')
    .exitOverride();
}

/** The top-level command that a command line names, if it gets that far. */
export function commandIn(words: readonly string[]): string | undefined {
  const reader = withGlobalOptions(new Command()).configureOutput({ writeErr: () => undefined });
  try {
    return reader.parseOptions([...words]).operands[0];
  } catch {
    // The whole program says what is wrong with it.
    return undefined;
  }
}

export function buildProgram(groups: NounGroups, run: Run, write: (text: string) => void): Command {
  const program = withGlobalOptions(new Command('floorcraft').version(packageVersion()))
    .description('Runs a collegiate ballroom competition from registration to awards.')
    .configureOutput({ writeOut: write, writeErr: write })
    .configureHelp({
      showGlobalOptions: true,
      // The top list is long, so it leaves out the arguments and keeps each command to one line.
      subcommandTerm: (command) =>
        [command.name(), ...(command.parent?.parent ? argumentNames(command) : [])].join(' '),
    })
    .addHelpText('after', '\nExamples:\n  floorcraft demo\n  floorcraft status\n  floorcraft marks enter --help');
  for (const [heading, nouns] of groups) {
    program.commandsGroup(heading);
    for (const addCommands of nouns) addCommands(program, run);
  }
  return program.helpCommand('help [command]', "Show a command's options and examples");
}

function argumentNames(command: Command): string[] {
  return command.registeredArguments.map((argument) => {
    const name = `${argument.name()}${argument.variadic ? '...' : ''}`;
    return argument.required ? `<${name}>` : `[${name}]`;
  });
}

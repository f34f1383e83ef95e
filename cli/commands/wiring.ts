import { Command, InvalidArgumentError, Option } from 'commander';
import type { Invocation, Outcome } from './invocation.ts';

/** Turns a command's function into a commander action. It is given the invocation, then commander's arguments. */
export type Run = <Args extends unknown[]>(
  work: (cli: Invocation, ...args: Args) => Outcome,
) => (...args: Args) => void;

/** Adds one noun's commands to the program. */
export type Noun = (program: Command, run: Run) => void;

/** Adds a command. Examples are written without the leading `floorcraft`. */
export function verb(parent: Command, usage: string, description: string, ...examples: [string, ...string[]]): Command {
  const lines = examples.map((example) => `  floorcraft ${example}`).join('\n');
  return parent
    .command(usage)
    .description(description)
    .addHelpText('after', `\nExample${examples.length > 1 ? 's' : ''}:\n${lines}`);
}

/** A noun that an earlier part of the program has added, to give it more verbs. They go nowhere if it was not loaded. */
export function nounOf(program: Command, name: string): Command {
  return program.commands.find((command) => command.name() === name) ?? new Command(name);
}

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number, such as 6.');
  return Number(text);
}

export function commaList(text: string): string[] {
  return text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
}

/** A value that an edit can remove: empty text becomes null. */
export function removable(text: string | undefined): string | null | undefined {
  return text?.trim() === '' ? null : text;
}

export function roundOption(): Option {
  return new Option('--round <number>', 'the round: 0 is the Final (default: the one running or next)').argParser(
    wholeNumber,
  );
}

export function panelOption(description: string): Option {
  return new Option('--panel <letters>', `${description}, such as A,B,C`).argParser(commaList);
}

export interface InRound {
  readonly round?: number;
}

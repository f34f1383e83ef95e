import { type Command, CommanderError } from 'commander';
import { unlessUnavailable } from '../../core/store.ts';
import { type Refusal, type Result, refuse } from '../../core/text.ts';
import type { Report } from '../terminal/report.ts';
import { type CommandEnvironment, Invocation, type Outcome } from './invocation.ts';
import { loadNouns, type NounGroups } from './nouns.ts';
import { buildProgram, commandIn, type GlobalOptions } from './program.ts';
import type { Run } from './wiring.ts';

/** A command line that has been understood, and not yet run. */
export interface Parsed {
  readonly options: GlobalOptions;
  run(surroundings: CommandEnvironment): Outcome;
}

/** Reads command lines. A batch reuses one, because building the program costs more than a card does. */
export class Interpreter {
  readonly #program: Command;
  #work: ((cli: Invocation) => Outcome) | undefined;
  #printed = '';

  /** Given a command line, it loads only what that one needs, and can read no other. */
  static async load(words: readonly string[] = []): Promise<Interpreter> {
    return new Interpreter(await loadNouns(commandIn(words)));
  }

  private constructor(groups: NounGroups) {
    const run: Run =
      (work) =>
      (...args) => {
        this.#work = (cli) => work(cli, ...args);
      };
    const keep = (text: string): void => {
      this.#printed += text;
    };
    this.#program = buildProgram(groups, run, keep);
  }

  /** Wrong usage is a refusal with the code `usage`. */
  parse(words: readonly string[]): Result<Parsed> {
    [this.#work, this.#printed] = [undefined, ''];
    try {
      this.#program.parse(words, { from: 'user' });
    } catch (error) {
      if (!(error instanceof CommanderError)) throw error;
      if (error.exitCode !== 0) return this.#wrongUsage(error, words);
    }
    const help = this.#printed.trimEnd();
    const work = this.#chosenWork() ?? (async (): Promise<Report> => ({ json: { help }, blocks: () => [help] }));
    return {
      options: { ...this.#program.opts<GlobalOptions>() },
      run: (surroundings) => unlessUnavailable(() => work(new Invocation(surroundings))),
    };
  }

  #chosenWork(): ((cli: Invocation) => Outcome) | undefined {
    return this.#work;
  }

  #wrongUsage(error: CommanderError, words: readonly string[]): Refusal {
    if (error.code === 'commander.help') return refuse('usage', this.#printed.trimEnd());
    const path = ['floorcraft'];
    let command = this.#program;
    for (const word of words) {
      const next = command.commands.find((child) => child.name() === word);
      if (next) path.push(word);
      command = next ?? command;
    }
    const cause = error.message
      .replace(/^error: (.)/, (_, first: string) => first.toUpperCase())
      .replace(/\n\((.*)\)$/, '. $1');
    const hint = error.code === 'commander.excessArguments' ? ' A name with spaces goes in double quotes.' : '';
    return refuse('usage', `${cause}${/[.?]$/.test(cause) ? '' : '.'}${hint} See: ${path.join(' ')} --help`);
  }
}

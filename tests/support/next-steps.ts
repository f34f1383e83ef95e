import { execFileSync } from 'node:child_process';
import { Interpreter } from '../../cli/commands/interpreter.ts';
import { commandLine, withCommands } from '../../cli/terminal/command-line.ts';
import { shellWords } from '../../cli/terminal/shell-words.ts';
import { parseInput } from '../../core/actions/action.ts';
import { actionNamed } from '../../core/actions/catalogue.ts';
import { remark } from '../../core/text/next-step.ts';
import { lookUp, same } from '../../core/text/records.ts';
import { isRefusal, refuse } from '../../core/text/refusal.ts';

const interpreter = await Interpreter.load();

/** What a person would type for the blanks that take only some words. */
const FILLED = {
  N: '1',
  LETTERS: 'A,B,C',
  NUMBER: '101',
  'NUMBER…': '101',
  DATE: '2027-02-06',
  FROM: '09:00',
  UNTIL: '23:00',
  KIND: 'event',
  OUTCOME: 'warning',
  PHASE: 'Early',
  ROLE: 'Judge',
  TO: '1',
  ADDRESS: 'a@example.org',
  EMAIL: 'a@example.org',
};

/** These commands read a file or an account before they commit, so only their parsing is checked. */
const NOT_RUN = /^(edition\.|access\.|mail\.on)|\.import$/;

/** What a front end needs besides an action's input: the file to read, and a new edition's key. */
const BESIDE_INPUT = ['file', 'key'];

function wordsFromShell(line: string): string[] {
  const script = `floorcraft() { printf '%s\\0' "$@"; }\n${line}`;
  return execFileSync('sh', ['-c', script], { encoding: 'utf8' }).split('\0').slice(0, -1);
}

/** The action and input that a command commits. Nothing is opened. */
async function committedBy(parsed) {
  let committed = { name: 'nothing', input: {} };
  const commit = async (_edition, { name }, input) => {
    committed = { name, input };
    return refuse('recorded', 'Recorded.');
  };
  await parsed.run({ workspace: { commit } });
  return committed;
}

/** `numbers.set` takes one change as `lead` and `number`, or several as `numbers`. The command always gives a list. */
function flattened(name: string, input) {
  return name === 'numbers.set' ? input.numbers[0] : input;
}

/** An entry's number, or a note's, means the same as text. */
const asTyped = (input) => ({ ...input, entry: String(input.entry), note: String(input.note) });

async function faultsOfMeaning(step, action, parsed): Promise<string[]> {
  const committed = await committedBy(parsed);
  if (committed.name !== action.name) return [`it commits ${committed.name}`];
  const typed = flattened(action.name, committed.input);
  const asked = Object.fromEntries((step.ask ?? []).map((field) => [field, typed[field]]));
  const unasked = Object.keys(asked).filter((field) => asked[field] === undefined);
  if (unasked.length > 0) return [`it has no place for ${unasked}`];
  const [meant, got] = [{ ...step.input, ...asked }, typed].map((input) => parseInput(action.input, input));
  if (isRefusal(meant)) return [`its input is refused: ${meant.message}`];
  return same(asTyped(meant), asTyped(got))
    ? []
    : [`it gives ${JSON.stringify(got)}, and not ${JSON.stringify(meant)}`];
}

/** These people act only in a browser, which draws a retry as a button. */
const BROWSER_ROLES = ['visitor', 'teamCaptain', 'judge'];

/** An action is theirs unless the scrutineer, who has the command line, shares it. */
const isForBrowsers = ({ roles }) =>
  roles.some((role) => BROWSER_ROLES.includes(role)) && !roles.includes('scrutineer');

/** A retry is drawn as options, which the refused command must have. */
async function faultsOfRetry(step, action): Promise<string[]> {
  if (isForBrowsers(action)) return [];
  const words = wordsFromShell(commandLine({ ...step, input: {}, ask: [] }));
  const { json } = await interpreter.parse([...words, '--help']).run({});
  const options = withCommands(remark('', step)).match(/--[a-z-]+/g) ?? ['any option'];
  return options.filter((option) => !json.help.includes(`  ${option} `)).map((one) => `${step.action} has no ${one}`);
}

/** Why a step's command, typed into a shell or a batch as it is printed, would not take that step. */
async function faultsOfStep(step): Promise<string[]> {
  const action = actionNamed(step.action);
  const fields = [...Object.keys(step.changes ?? step.input), ...(step.ask ?? [])];
  const strays = action ? fields.filter((field) => !(field in action.input.shape || BESIDE_INPUT.includes(field))) : [];
  if (strays.length > 0) return [`${step.action} has no ${strays}`];
  if (step.changes) return action ? faultsOfRetry(step, action) : [`The retry "${step.label}" names no action`];

  const line = commandLine(step);
  const words = wordsFromShell(line);
  if (!same(words, shellWords(line).slice(1))) return [`${line}: a shell and a batch read it differently`];
  const parsed = interpreter.parse(
    words.map((word, at) =>
      word === 'KIND' && words[at - 1] === '--kind' ? 'team' : (lookUp(FILLED, word) ?? word.replace(/=NEW$/, '=101')),
    ),
  );
  if (isRefusal(parsed)) return [`${line}: ${parsed.message}`];
  if (action && !NOT_RUN.test(action.name))
    return (await faultsOfMeaning(step, action, parsed)).map((fault) => `${line}: ${fault}`);
  const lost = Object.values(step.input).filter(
    (value) => typeof value === 'string' && !words.some((word) => word.endsWith(value)),
  );
  return lost.map((value) => `${line}: it loses ${value}`);
}

/** One step at a time, because they share an interpreter. */
export async function faultsOfSteps(steps): Promise<string[]> {
  const faults = [];
  for (const step of steps) faults.push(...(await faultsOfStep(step)));
  return faults;
}

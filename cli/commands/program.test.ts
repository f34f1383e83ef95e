import { expect, test } from 'vitest';
import { must } from '../../tests/support/competitions.ts';
import { commandSurface } from '../../tests/support/surface.ts';
import { shellWords } from '../terminal/shell-words.ts';
import { Interpreter } from './interpreter.ts';
import { loadNouns } from './nouns.ts';
import { buildProgram, commandIn } from './program.ts';

function paths(command, path = []) {
  return [path, ...command.commands.flatMap((child) => paths(child, [...path, child.name()]))];
}

const ignore = () => {};
const nouns = await loadNouns();
const interpreter = await Interpreter.load();

test.each(paths(buildProgram(nouns, () => ignore, ignore)).map((path) => [path.join(' '), path]))(
  'floorcraft %s --help has examples, and each is a valid command line',
  async (name, path) => {
    const { json } = await must(interpreter.parse([...path, '--help'])).run({});
    const examples = json.help.split(/\nExamples?:\n/)[1].match(/^ {2}floorcraft .*/gm);
    expect(examples.some((example) => example.includes(`floorcraft ${name}`))).toBe(true);
    for (const example of examples) must(interpreter.parse(must(shellWords(example)).slice(1)));
  },
);

test('the top help gives each command one line of an 80-column terminal', () => {
  const program = buildProgram(nouns, () => ignore, ignore).configureOutput({ getOutHelpWidth: () => 80 });
  const lines = program.helpInformation().split('\n');
  expect(lines.filter((line) => line.length > 80 || line.startsWith('    '))).toEqual([]);
});

test('an event typed without its quotes is told so', () => {
  expect(interpreter.parse(['rounds', 'start', 'Gold', 'Latin']).message).toContain('goes in double quotes');
});

test('a command that is loaded alone is the same as in the whole program, and comes with few others', async () => {
  const whole = buildProgram(nouns, () => ignore, ignore);
  for (const command of whole.commands) {
    const part = buildProgram(await loadNouns(command.name()), () => ignore, ignore);
    const alone = part.commands.find((other) => other.name() === command.name());
    expect(commandSurface(alone), command.name()).toEqual(commandSurface(command));
    expect(alone.helpInformation()).toBe(command.helpInformation());
    expect(part.commands.length, command.name()).toBeLessThan(6);
  }
});

test.each([
  ['marks enter Waltz', 'marks'],
  ['--data status --json marks list', 'marks'],
  ['--edition=spring status', 'status'],
  ['--help marks', undefined],
  ['--data', undefined],
])('the command in "%s" is %s', (line, command) => {
  expect(commandIn(line.split(' '))).toBe(command);
});

test('a mistyped command is told the nearest of them all', async () => {
  const words = ['evnts', 'print'];
  expect((await Interpreter.load(words)).parse(words).message).toContain('Did you mean events?');
});

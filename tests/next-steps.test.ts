import { readdirSync, readFileSync } from 'node:fs';
import { parseSync } from '@swc/core';
import { expect, test } from 'vitest';
import { commandLine, withCommands } from '../cli/terminal/command-line.ts';
import { CATALOGUE } from '../core/actions/catalogue.ts';
import { addTermSteps } from '../core/model/vocabulary.ts';
import { answerStep, headingStep } from '../core/registration/intake/saved-answers.ts';
import { bringStep } from '../core/store/home.ts';
import { LOOK_UPS, remark, retry, see, step, stepsOf } from '../core/text/next-step.ts';
import { faultsOfSteps } from './support/next-steps.ts';

function sourcesIn(name: string): [file: string, text: string][] {
  const folder = new URL(`../${name}/`, import.meta.url);
  return readdirSync(folder, { recursive: true })
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .map((file) => [file, readFileSync(new URL(file, folder), 'utf8')]);
}

/** The lines of a folder's source that hold a command or an option. A CSS property is in quotes or `var()`. */
function commandSyntaxIn(name) {
  return sourcesIn(name)
    .flatMap(([file, text]) => text.split('\n').map((line) => `${file}: ${line}`))
    .filter((line) => /floorcraft [a-z$]|(?<![\w-]|var\()--(?!tint)[a-z][a-z-]*(?![a-z-]|':)/.test(line));
}

test('core and the viewer hold no command syntax', () => {
  expect(commandSyntaxIn('core')).toEqual([]);
  expect(commandSyntaxIn('viewer')).toEqual([]);
  expect(commandSyntaxIn('cli/commands').length).toBeGreaterThan(100);
});

function callsOfStep(node) {
  if (typeof node !== 'object' || node === null) return [];
  const inner = Object.values(node).flatMap(callsOfStep);
  return node.type === 'CallExpression' && node.callee.value === 'step' ? [node.arguments, ...inner] : inner;
}

/** Each call of `step` in core that spells out its action and its fields. Random days reach the others. */
const WRITTEN = sourcesIn('core')
  .flatMap(([, text]) => (text.includes('step(') ? callsOfStep(parseSync(text, { syntax: 'typescript' })) : []))
  .map((call) => call.map(({ expression }) => expression))
  .flatMap(([, action, input = { properties: [] }, ...ask]) => {
    const isSpeltOut =
      [action, ...ask].every((word) => word?.type === 'StringLiteral') &&
      input.properties?.every(({ type }) => type !== 'SpreadElement');
    if (!isSpeltOut) return [];
    const fields = input.properties.map(({ key, value }) =>
      key ? [key.value, value.type.endsWith('Literal') ? value.value : undefined] : [value],
    );
    return { action: action.value, fields, ask: ask.map(({ value }) => value) };
  });

/** Values for the fields that do not hold a name. */
const SAMPLES = {
  bonus: 1,
  charge: 1,
  date: '2027-02-06',
  endDate: '2027-02-07',
  hosted: true,
  judge: 'A',
  keep: 'Wren Quill',
  kind: 'level',
  number: 104,
  numbers: [104, 101],
  panel: ['A', 'B'],
  round: 0,
  shiftMinutes: 150,
  takeOver: true,
};

test.each([
  'Gold',
  'Gold "Latin"',
  `O'Hara's "A" $HOME \`id\` \\n!`,
  'Cha #2; 3 & *',
  '#1',
  '~Open',
  '=a=b',
  '“Rising” 王芳',
  '-Open-',
  '--json',
])('each step in core is drawn as a command that takes it, when the name is %s', async (name) => {
  const written = WRITTEN.map(({ action, fields, ask }) => {
    const input = Object.fromEntries(
      fields.map(([field, literal]) => [field, literal ?? SAMPLES[field] ?? (field === 'for' ? [name] : name)]),
    );
    return step('', action, input, ...ask);
  });
  expect(written.length).toBeGreaterThan(100);
  const needsEvent = ['marks.list', 'rounds.show'];
  const steps = [
    ...written,
    ...Object.keys(LOOK_UPS).map((lookUp) => see(lookUp, needsEvent.includes(lookUp) ? { event: name } : {})),
    ...CATALOGUE.flatMap(({ insteadOfUndo }) => insteadOfUndo?.(name) ?? []),
    ...addTermSteps('', 'level', name),
    answerStep('name', name),
    headingStep(undefined, 'lead'),
    bringStep('', 'venue', 'spring', true),
    bringStep('', 'hosted', 'spring'),
  ];
  expect(await faultsOfSteps(stepsOf([{ steps }]))).toEqual([]);
});

test.each([
  [step('', 'rounds.checkIn', { event: 'Gold', checkedIn: false }, 'numbers'), 'rounds check-in Gold --undo NUMBER…'],
  [step('', 'numbers.set', { lead: 'Wren Quill', number: 104 }), 'numbers set "Wren Quill=104"'],
  [step('', 'danceOff.cancel', { event: 'Gold $5', discardCards: true }), "dance-off cancel 'Gold $5' --discard-cards"],
  [step('', 'rounds.edit', { event: 'Gold', round: 0, panel: ['A', 'B'] }), 'rounds edit Gold --round 0 --panel A,B'],
])('%j is drawn as a command', (next, command) => {
  expect(commandLine(next)).toBe(`floorcraft ${command}`);
});

test('a retry is drawn as the options to change, and each command ends its line', () => {
  expect(withCommands(remark('A tie.', retry('Take 5', { take: 5 }), retry('Take 7', { take: 7 })))).toBe(
    'A tie. Use --take 5 or --take 7.',
  );
  expect(
    withCommands(remark('No.', retry('Post it', { take: null }), see('status'), step('Plan it', 'schedule.plan'))),
  ).toBe('No. Post it: leave out --take. See: floorcraft status\n  Plan it: floorcraft schedule plan');
});

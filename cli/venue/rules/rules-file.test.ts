import fc from 'fast-check';
import targaryen from 'targaryen';
import { expect, test } from 'vitest';
import { describeRefusal, isRefusal } from '../../../core/text/refusal.ts';
import { shallowOf, valueAt } from '../tree/value.ts';
import { readDependencies } from './access.ts';
import { compileRules } from './rules-file.ts';

const withRead = (expression: string) => ({ rules: { $key: { '.read': expression } } });
const compile = (json: unknown) => compileRules(JSON.stringify(json));

test.each([
  'newData.exists()',
  'auth.token.admin === true',
  'query.limitToFirst < 5',
  '$other === 1',
  "data['val']()",
  'data.getPriority() === 1',
  'data.constructor()',
  "data.child('a')",
  "data.child('a', 'b').exists()",
  'data.val().exists()',
  'data.val().matches(/a/g)',
  "data.val().matches('a')",
  'now % 2 === 0',
  'true; true',
  'data.exists(',
  '',
])('the rule %j is refused at start-up, by its path', (expression) => {
  expect(describeRefusal(compile(withRead(expression)))).toContain('/$key/.read: ');
});

test('every fault in the shape of the file is listed', () => {
  const { problems } = compile({ rules: { '.raed': true, a: true, b: { '.write': 1 }, $x: {}, $y: {} } });
  expect(problems.map(({ message }) => message.split(':')[0])).toEqual(['/.raed', '/a', '/b/.write', '/$y']);
  expect([compileRules('{'), compile({})].map(isRefusal)).toEqual([true, true]);
});

const DATA = { k: { n: 2, s: 'ab', b: true, branch: { ab: 1 } } };
const tree = { readShallow: (path) => shallowOf(valueAt(DATA, path)) };
const allows = (rules, uid) =>
  readDependencies(rules, tree, { auth: uid && { uid, signedInAt: 2 }, now: 5 }, ['k']) !== undefined;

test('compiled lazily, a rule decides the same, and an unsupported one fails its request', () => {
  const lazily = (expression) => compileRules(JSON.stringify(withRead(expression)), { lazily: true });
  const own = lazily("auth.uid === data.child('s').val()");
  expect(['ab', 'cd', null].map((uid) => allows(own, uid))).toEqual([true, false, false]);
  expect(() => allows(lazily('now % 2 === 1'), 'ab')).toThrow('the operator % is not supported');
});

test('any run of tokens is either refused or evaluates without throwing', () => {
  const tokens =
    "data root auth now $key null 1 'a' /a/ .uid .length .val() .child( .parent() .matches( .hasChildren( ( ) [ ] , ! + === && ? :";
  const property = fc.property(fc.array(fc.constantFrom(...tokens.split(' ')), { maxLength: 6 }), (run) => {
    const rules = compile(withRead(run.join(' ')));
    expect(isRefusal(rules) ? rules.problems.length === 1 : typeof allows(rules, 'ab') === 'boolean').toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('targaryen gives the same verdict on generated expressions, type errors included', () => {
  const joined = (...parts) =>
    fc.tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part))).map((all) => all.join(''));
  const one = fc.constantFrom;
  const snapshot = one(
    "data.child('n')",
    "data.child('s')",
    "data.child('none')",
    "root.child($key + '/b')",
    "data.child('branch').child(auth.uid)",
  );
  const value = fc.oneof(
    joined(snapshot, '.val()'),
    one(
      'auth.uid',
      'auth.token.auth_time',
      '(auth.token.auth_time * 1)',
      '$key',
      'now',
      '2',
      "'ab'",
      "data.child('s').val().length",
      "(data.child('n').val() + 3)",
      "(data.child('none').val() + 1)",
    ),
  );
  const { condition } = fc.letrec((tie) => ({
    condition: fc.oneof(
      { maxDepth: 3 },
      joined(value, one(' === ', ' !== ', ' == '), value),
      joined(one('now', "data.child('n').val()"), one(' < ', ' <= ', ' > ', ' >= '), one('2', '(7 - 2)')),
      joined(
        snapshot,
        one(
          '.exists()',
          '.isString()',
          '.isNumber()',
          '.isBoolean()',
          '.hasChildren()',
          ".parent().hasChildren(['n', 's'])",
        ),
      ),
      joined(snapshot, '.val()', one('.matches(/^A/i)', ".contains('b')", ".beginsWith('b')", ".endsWith('b')")),
      one('auth != null', 'auth === null'),
      joined('!(', tie('condition'), ')'),
      joined(tie('condition'), one(' && ', ' || '), tie('condition')),
      joined('(', tie('condition'), ' ? ', tie('condition'), ' : ', tie('condition'), ')'),
    ),
  }));
  const property = fc.property(condition, one(null, 'ab'), (expression, uid) => {
    const theirs = targaryen
      .database(withRead(expression), DATA)
      .as(uid && { uid, token: { auth_time: 2 } })
      .read('/k', { now: 5 });
    expect(allows(compile(withRead(expression)), uid)).toBe(theirs.allowed);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EVENT, editionWith, must } from '../../../tests/support/competitions.ts';
import { asStored } from '../stored-json.ts';
import {
  boolean,
  byId,
  fields,
  integer,
  list,
  Misshapen,
  number,
  oneOf,
  optionalText,
  orElse,
  readAs,
  record,
  text,
  variants,
} from './shapes.ts';
import { competitionFrom, MODEL_PATHS, wholeTree } from './tree.ts';

const fault = (shape, stored) => {
  const read = readAs(shape, stored);
  return read instanceof Misshapen ? `${read.path.join('/')}: ${read.message}` : read;
};

test('a list and a record each read the same in whichever form the database gives them', () => {
  const items = fc.array(fc.option(fc.string(), { nil: null }));
  const property = fc.property(items, (gappy) => {
    const keyed = Object.fromEntries(Object.entries(gappy).filter(([, item]) => item !== null));
    for (const stored of [gappy, keyed, asStored(keyed), asStored(keyed) ?? undefined]) {
      expect(list(text)(stored)).toEqual(Object.values(keyed));
      expect(byId(text)(stored)).toEqual(keyed);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a record keeps only its own fields, and gives an absent one no key', () => {
  const shape = record({
    name: text,
    note: optionalText,
    size: orElse(number, 6),
    more: fields({ note: optionalText }),
  });
  expect(shape({ name: 'Ada', derived: 1 })).toStrictEqual({ name: 'Ada', size: 6, more: {} });
  expect(shape({ name: '', size: 0 })).toStrictEqual({ name: '', size: 0, more: {} });
});

test('an id of __proto__ sets no prototype', () => {
  const read = byId(record({ name: text }))(JSON.parse('{"__proto__": {"name": "x"}, "constructor": {"name": "y"}}'));
  expect([read.name, Object.keys(read)]).toEqual([undefined, ['constructor']]);
});

test('a variant is read by its tag, which may have a usual value', () => {
  const shapes = { pause: record({ minutes: number }), round: record({ uid: text }) };
  expect(variants('kind', shapes)({ kind: 'pause', minutes: 5, uid: 'r' })).toEqual({ kind: 'pause', minutes: 5 });
  expect(variants('kind', shapes, 'round')({ uid: 'r' })).toEqual({ kind: 'round', uid: 'r' });
  expect(fault(variants('kind', shapes), { uid: 'r' })).toBe('kind: expected pause or round, but found nothing');
  expect(fault(variants('kind', shapes), { kind: 'constructor' })).toBe(
    'kind: expected pause or round, but found the text "constructor"',
  );
});

test.each([
  [text, 5, 'text, but found 5'],
  [optionalText, null, 'text, but found nothing'],
  [number, '5', 'a number, but found the text "5"'],
  [number, Number.POSITIVE_INFINITY, 'a number, but found Infinity'],
  [integer, 1.5, 'a whole number, but found 1.5'],
  [boolean, {}, 'true or false, but found a record'],
  [oneOf([true]), false, 'true, but found false'],
  [list(text), 'abc', 'a list, but found the text "abc"'],
  [byId(text), true, 'a record, but found true'],
  [record({}), [], 'a record, but found a list'],
])('a value of the wrong kind is named by its path: %#', (shape, value, message) => {
  const whole = byId(record({ items: list(record({ value: shape })) }));
  expect(fault(whole, { a: { items: { 3: { value } } } })).toBe(`a/items/3/value: expected ${message}`);
});

test('a damaged edition is refused at the very value, however deep', () => {
  const { competition } = editionWith({ couples: 3 });
  const whole = wholeTree(competition);
  const tree = structuredClone(Object.fromEntries(MODEL_PATHS.map((path) => [path, whole[path]])));
  expect(must(competitionFrom(competition.key, tree))).toEqual(competition);
  const [[id, spot]] = Object.entries(tree.events[EVENT].rounds[0].entries);
  spot.heat = 'first';
  const where = `events/${EVENT}/rounds/0/entries/${id}/heat`;
  expect(competitionFrom(competition.key, tree)).toMatchObject({
    code: 'damaged-edition',
    problems: [{ message: `${where}: expected a number, but found the text "first"` }],
  });
});

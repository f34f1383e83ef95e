import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contrast, NIGHT, PAPER, tintsOf } from '../../core/views/tint.ts';
import { withoutGaps } from '../data/stored.ts';
import { safeLink } from '../markdown/safe-links.ts';
import { callbacksDue } from '../screens/jumbotron/auto.ts';
import { answerOf } from './progress.ts';
import { matcher } from './search.ts';

test('search ignores accents, strokes, apostrophes and the order of words', () => {
  const found = ['golab', 'SOREN', 'dang o’brien', 'obrien golab', 'gołąb'].map((query) =>
    matcher(query)("Søren Đặng O'Brien-Gołąb"),
  );
  expect(found).not.toContain(false);
  expect([matcher('golub')('Gołąb'), matcher('?')('Gołąb')]).toEqual([false, false]);
});

test('tinted text is readable whatever the colour', () => {
  const colors = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  fc.assert(
    fc.property(colors, (color) => {
      const { '--tint': tint, '--tint-wash': wash, '--tint-bright': bright } = tintsOf(color);
      expect(Math.min(contrast(tint, PAPER), contrast(tint, wash), contrast(bright, NIGHT))).toBeGreaterThanOrEqual(
        4.5,
      );
    }),
    { seed: 1, examples: [['#ffffff'], ['#ffff00'], ['#000000']] },
  );
});

test('a record that arrives as an array with gaps is a record again, and a list stays a list', () => {
  expect(withoutGaps({ record: [null, 'a', null, 'b'], list: [0, ''] })).toEqual({
    record: { 1: 'a', 3: 'b' },
    list: [0, ''],
  });
});

test.each(['javascript:alert(1)', ' JaVa\tScript:alert(1)', 'data:text/html,x'])('%j is no link', (address) => {
  expect(safeLink(address)).toBeUndefined();
});

test('new callbacks hold the jumbotron for a minute, then take turns with the floor for four more', () => {
  const [older, newer] = [{ postedTime: -30_000 }, { postedTime: 0 }];
  const shown = [0, 59, 61, 81, 101, 121, 301].map((seconds) => callbacksDue([newer, older], seconds * 1000));
  expect(shown).toEqual([newer, newer, undefined, newer, older, undefined, undefined]);
});

test('a couple that is scratched is told so, unless the judges had put it out', () => {
  const callbacks = [undefined, { recalled: true }, { recalled: false }];
  expect(callbacks.map((callback) => answerOf({ status: 'scratched', callback }).words)).toEqual([
    'Scratched',
    'Scratched',
    'Not recalled',
  ]);
});

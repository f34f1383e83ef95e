import { expect, test } from 'vitest';
import { must } from '../../../tests/support/competitions.ts';
import { readEventTables } from './event-table.ts';

function read(...lines: string[]) {
  const { rows, notes } = must(readEventTables([{ rows: lines.map((text, at) => ({ line: at + 1, cells: [text] })) }]));
  return { names: rows.map(({ name }) => name), notes };
}

test('an event whose name starts like a heading is an event, under a header or with none', () => {
  const names = ['Event 12: Bronze Am. Waltz', 'Event 13 - Silver Latin (CR)', 'Event: Gold Intl. Jive'];
  expect(read('name', ...names)).toEqual({ names, notes: [] });
  expect(read(...names)).toEqual({ names, notes: [] });
  expect(read('Event (e.g. Bronze Am. Waltz)', ...names)).toEqual({ names, notes: [] });
});

test('a long name with no level is an event, and a sentence is a note', () => {
  const name = 'Amateur Collegiate Rookie-Vet (Rookie Lead) Latin (C)';
  expect(read('name', name, 'Please be at the hall before nine on Saturday')).toEqual({
    names: [name],
    notes: [expect.stringContaining('it is a note')],
  });
});

test('a long name that ends in dance letters is an event, however little of it is known', () => {
  const names = ['Alumni Open Age Barn Yard Triple Shuffle (2)', 'Elm Hall Spring Gala Gavotte Prize Night (WT)'];
  expect(read('name', ...names)).toEqual({ names, notes: [] });
});

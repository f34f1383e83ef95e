import { integerKey, type Path } from '../tree/path.ts';

/*
 * A row key is a path, spelt so that SQLite's byte order is Firebase's key order. A subtree is then one range of
 * rows, and so is a run of children.
 */

/** Ends each key, and sorts before any character that a key may hold. */
const END = '\u0001';
const INTEGER = '#';
const TEXT = '$';
/** The mark, the value in eight hex digits, and the length in three. */
const INTEGER_PREFIX_LENGTH = 12;

/** Mapping these units above the basic plane makes UTF-8 order agree with UTF-16 order. */
const HIGH_UNITS = /[\ud800-\uffff]/g;
const LIFTED_UNITS = /[\u{1d800}-\u{1ffff}]/gu;
const LIFT = 0x10000;

function hex(value: number, digits: number): string {
  return value.toString(16).padStart(digits, '0');
}

export function childRowKey(parent: string, key: string): string {
  const value = integerKey(key);
  if (value !== undefined) return `${parent}${INTEGER}${hex(value + 2 ** 31, 8)}${hex(key.length, 3)}${key}${END}`;
  return `${parent}${TEXT}${key.replace(HIGH_UNITS, (unit) => String.fromCodePoint(unit.charCodeAt(0) + LIFT))}${END}`;
}

export function rowKey(path: Path): string {
  return path.reduce(childRowKey, END);
}

/** The first row key after `key` and everything below it. */
export function pastSubtree(key: string): string {
  return `${key.slice(0, -1)}\u0002`;
}

function decode(segment: string): string {
  if (segment.startsWith(INTEGER)) return segment.slice(INTEGER_PREFIX_LENGTH);
  return segment.slice(1).replace(LIFTED_UNITS, (lifted) => String.fromCharCode((lifted.codePointAt(0) ?? 0) - LIFT));
}

/** The path that a row key spells after its first `from` units, which must be the row key of an ancestor. */
export function pathAfter(key: string, from: number): Path {
  return key.length === from ? [] : key.slice(from, -1).split(END).map(decode);
}

/** Where the key that starts at `from` in a row key ends, and the next begins. */
export function keyEnd(key: string, from: number): number {
  return key.indexOf(END, from) + 1 || key.length;
}

export function keyAt(key: string, from: number, end: number): string {
  return decode(key.slice(from, end - 1));
}

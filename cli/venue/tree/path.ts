import { LIMITS } from '../limits.ts';
import { Rejection } from '../rejection.ts';

export type Path = readonly string[];

// biome-ignore lint/suspicious/noControlCharactersInRegex: Firebase forbids control characters in keys.
const FORBIDDEN = /[.$#[\]/\u0000-\u001f\u007f]/;

/** The SDK calls `hasOwnProperty` on every object that it receives, so it could never read back a key of that name. */
export function isKey(key: string): boolean {
  return key !== '' && key !== 'hasOwnProperty' && !FORBIDDEN.test(key);
}

export function checkKey(key: string): void {
  if (isKey(key)) return;
  throw new Rejection(
    'invalid_request',
    `A key cannot be empty or hasOwnProperty, or hold . $ # [ ] / or a control character: ${JSON.stringify(key.slice(0, 50))}`,
  );
}

/** A character is at most three bytes, so the path's bytes are counted only when its `length` leaves doubt. */
export function checkExtent(path: Path, length = path.join('/').length): void {
  if (path.length > LIMITS.depth) throw new Rejection('too_big', `Data can be at most ${LIMITS.depth} levels deep.`);
  if (length * 3 > LIMITS.pathBytes && Buffer.byteLength(path.join('/')) > LIMITS.pathBytes)
    throw new Rejection('too_big', `A path can be at most ${LIMITS.pathBytes} bytes.`);
}

/** Reads a slash-separated path below `base`. */
export function parsePath(text: string, base: Path = []): Path {
  const keys = text.split('/').filter((key) => key !== '');
  keys.forEach(checkKey);
  const path = base.concat(keys);
  checkExtent(path);
  return path;
}

/** The number that a key sorts as, if it is a 32-bit integer. */
export function integerKey(key: string): number | undefined {
  if (!/^-?0*\d{1,10}$/.test(key)) return undefined;
  const value = Number(key);
  return value >= -(2 ** 31) && value < 2 ** 31 ? value : undefined;
}

/** Firebase's key order: integers first, by value and then by length; the rest by UTF-16 unit. */
export function compareKeys(a: string, b: string): number {
  const [x, y] = [integerKey(a), integerKey(b)];
  const asText = a < b ? -1 : Number(a > b);
  if (x !== undefined && y !== undefined) return x - y || a.length - b.length || asText;
  if (x !== undefined) return -1;
  return y === undefined ? asText : 1;
}

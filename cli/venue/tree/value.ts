import type { Json } from '../../../core/text.ts';
import { LIMITS } from '../limits.ts';
import { Rejection } from '../rejection.ts';
import { checkExtent, checkKey, type Path } from './path.ts';

export type Leaf = boolean | number | string;

/** Never empty, and never an array: Firebase keeps an array as a branch with integer keys. */
export interface Branch {
  [key: string]: Leaf | Branch;
}

export type Value = Leaf | Branch | null;

/** Stands for a branch whose contents have not been loaded. */
export const BRANCH = Symbol('branch');

export type ShallowValue = Leaf | typeof BRANCH | null;

/** As much of a tree as the rules need. A shallow read costs the same however much lies below the path. */
export interface TreeView {
  readShallow(path: Path): ShallowValue;
}

export function isBranch(value: Value): value is Branch {
  return typeof value === 'object' && value !== null;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function shallowOf(value: Value): ShallowValue {
  return isBranch(value) ? BRANCH : value;
}

export function childOf(value: Value, key: string): Value {
  return isBranch(value) && Object.hasOwn(value, key) ? (value[key] ?? null) : null;
}

export function valueAt(value: Value, path: Path): Value {
  return path.reduce(childOf, value);
}

export function keysOf(value: Value): string[] {
  return isBranch(value) ? Object.keys(value) : [];
}

/** `__proto__` is a key like any other. A branch with no prototype would need no care, but is much slower to use. */
export function setChild(branch: Branch, key: string, value: Leaf | Branch): void {
  if (key !== '__proto__') branch[key] = value;
  else Object.defineProperty(branch, key, { value, enumerable: true, writable: true, configurable: true });
}

/** What the server puts in place of `{".sv": …}`. */
export interface ServerValues {
  readonly now: number;
  readonly tree: TreeView;
}

function resolve(request: unknown, path: Path, { now, tree }: ServerValues): number {
  if (request === 'timestamp') return now;
  if (isRecord(request) && typeof request.increment === 'number') {
    const before = tree.readShallow(path);
    const after = (typeof before === 'number' ? before : 0) + request.increment;
    if (Number.isFinite(after)) return after;
  }
  throw new Rejection('invalid_request', 'A server value must be a timestamp or an increment.');
}

/** Checks parsed JSON that is to be written at `at`, and gives it as Firebase would keep it: without nulls or empties. */
export function toValue(json: unknown, at: Path, server: ServerValues): Value {
  const path = [...at];
  const convert = (item: unknown, length: number): Value => {
    if (item === null || typeof item === 'boolean') return item;
    if (typeof item === 'number' && Number.isFinite(item)) return item;
    if (typeof item === 'string') {
      if (item.length * 3 <= LIMITS.stringBytes || Buffer.byteLength(item) <= LIMITS.stringBytes) return item;
      throw new Rejection('too_big', `A string can be at most ${LIMITS.stringBytes} bytes.`);
    }
    if (typeof item !== 'object') throw new Rejection('invalid_request', 'The data is missing, or is not JSON.');
    if ('.sv' in item) return resolve(item['.sv'], path, server);
    if ('.priority' in item) throw new Rejection('unsupported', 'The venue server does not keep priorities.');

    let branch: Branch | null = null;
    for (const key of Object.keys(item)) {
      checkKey(key);
      path.push(key);
      checkExtent(path, length + 1 + key.length);
      const value = convert((item as Record<string, unknown>)[key], length + 1 + key.length);
      path.pop();
      if (value === null) continue;
      branch ??= {};
      setChild(branch, key, value);
    }
    return branch;
  };
  return convert(json, at.join('/').length);
}

const NINE = '9'.charCodeAt(0);

/** Firebase gives a branch back as an array if its keys are integers and the largest is under twice their count. */
function arrayLength(keys: readonly string[]): number | undefined {
  // Integer keys are listed first, so the first character of the last key settles most branches.
  if ((keys[keys.length - 1] ?? 'none').charCodeAt(0) > NINE || !keys.every((key) => /^(0|[1-9]\d*)$/.test(key)))
    return undefined;
  const largest = keys.reduce((most, key) => Math.max(most, Number(key)), 0);
  return largest < 2 * keys.length ? largest + 1 : undefined;
}

/** Gives a value as a reader sees it, with null for a gap in an array. It changes the branches in place. */
export function withArrays(value: Value): Json {
  if (!isBranch(value)) return value;
  const keys = Object.keys(value);
  const length = arrayLength(keys);
  if (length !== undefined) return Array.from({ length }, (_, at) => withArrays(value[at] ?? null));
  for (const key in value) {
    const child = value[key];
    if (typeof child === 'object') (value as Record<string, Json>)[key] = withArrays(child);
  }
  return value as Json;
}

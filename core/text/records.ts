import { keysBetween, noteVersion } from './versions.ts';

/** Immutable records keyed by id. Nothing may depend on their key order, which the database does not keep. */
export type ById<T> = Readonly<Record<string, T>>;

export function isRecord(value: unknown): value is ById<unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Looks up a key that came from outside, so that `constructor` finds nothing. */
export function lookUp<T>(record: ById<T>, key: string | undefined): T | undefined {
  return key !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function without<T>(record: ById<T>, ...keys: readonly string[]): ById<T> {
  if (!keys.some((key) => Object.hasOwn(record, key))) return record;
  return Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
}

export function mapValues<T, U>(record: ById<T>, change: (value: T, key: string) => U): ById<U> {
  const changed: Record<string, U> = {};
  for (const key of Object.keys(record)) setOwn(changed, key, change(record[key] as T, key));
  return changed;
}

export function keyBy<T>(items: readonly T[], keyOf: (item: T) => string): ById<T> {
  return Object.fromEntries(items.map((item) => [keyOf(item), item]));
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

export function repeated<T>(items: readonly T[]): T[] {
  return [...groupBy(items, (item) => item)].filter(([, copies]) => copies.length > 1).map(([item]) => item);
}

export type Edits<T> = { readonly [K in keyof T]?: T[K] | null };

/** Applies an edit in which an absent field stays as it is and null removes it. */
export function edited<T extends object>(value: T, edits: Edits<T>): T {
  const given = Object.entries(edits).filter(([, edit]) => edit !== undefined);
  return Object.fromEntries(
    Object.entries({ ...value, ...Object.fromEntries(given) }).filter(([, v]) => v !== null),
  ) as T;
}

/** Caches a pure function's result for as long as its immutable argument lives. */
export function memoized<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const answers = new WeakMap<K, V>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, compute(key));
    return answers.get(key) as V;
  };
}

/** Computes a value at the first call, and keeps it. */
export function once<T extends object>(compute: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= compute());
}

/** Structural equality of plain data, which stops at shared references. An undefined field counts as absent. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  }
  const [left, right] = [a as ById<unknown>, b as ById<unknown>];
  const keys = keysBetween(left, right);
  if (keys) return keys.every((key) => same(lookUp(left, key), lookUp(right, key)));
  for (const key in left) if (!same(left[key], lookUp(right, key))) return false;
  for (const key in right) if (right[key] !== undefined && lookUp(left, key) === undefined) return false;
  return true;
}

export const ascending = (a: number, b: number): number => a - b;

/** Orders text by code unit: the same on every machine, whatever its locale. */
export const alphabetical = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export function allKeys(before: ById<unknown>, after: ById<unknown>): string[] {
  return [...Object.keys(after), ...Object.keys(before).filter((key) => !Object.hasOwn(after, key))];
}

const comparedWith = memoized((_after: ById<unknown>) => new WeakMap<ById<unknown>, readonly string[]>());

/** Where two records differ by reference. It is memoized, because a commit asks it of the events many times. */
export function changedKeys(before: ById<unknown>, after: ById<unknown>): readonly string[] {
  if (before === after) return [];
  const known = comparedWith(after);
  const cached = known.get(before);
  if (cached) return cached;
  const keys = (keysBetween(before, after) ?? allKeys(before, after)).filter(
    (key) => lookUp(before, key) !== lookUp(after, key),
  );
  known.set(before, keys);
  return keys;
}

/** The values of `after` that are not those of `before`. */
export function changedValues<T>(before: ById<T>, after: ById<T>): T[] {
  return changedKeys(before, after).flatMap((key) => (Object.hasOwn(after, key) ? [after[key] as T] : []));
}

/** The record with one value set. `changedKeys` then knows the difference without looking at the others. */
export function withValue<T>(record: ById<T>, key: string, value: T): ById<T> {
  return withValues(record, { [key]: value });
}

/** Listing thousands of keys is most of what a copy costs, so the newest version of a record keeps its list. */
const latestKeys = new WeakMap<ById<unknown>, readonly string[]>();

/** Assigning to `__proto__` would set the prototype, and lose the value. */
function setOwn<T>(record: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

/** `withValue` for several at once. An undefined value removes its key. */
export function withValues<T>(record: ById<T>, values: ById<T | undefined>): ById<T> {
  const keys = Object.keys(values).filter((key) => lookUp(record, key) !== values[key]);
  if (keys.length === 0) return record;
  const old = latestKeys.get(record) ?? Object.keys(record);
  const removed = new Set(keys.filter((key) => values[key] === undefined));
  const kept = removed.size > 0 ? old.filter((key) => !removed.has(key)) : old;
  const all = kept.concat(keys.filter((key) => !Object.hasOwn(record, key)));
  const changed: Record<string, T> = {};
  for (const key of kept) setOwn(changed, key, record[key] as T);
  for (const key of keys) if (values[key] !== undefined) setOwn(changed, key, values[key] as T);
  latestKeys.delete(record);
  latestKeys.set(changed, all);
  noteVersion(record, changed, keys);
  return changed;
}

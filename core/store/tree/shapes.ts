import { clipped } from '../../model/limits.ts';
import { type ById, isRecord, lookUp, mapValues } from '../../text/records.ts';

// The database drops what is empty, and returns a record with integer keys as a list or a list with gaps as a record.
// Zod would need a step before nearly every schema to undo that, and every command reads some 100,000 stored values.

/** Checks a stored value and gives a copy as the model holds it, or throws `Misshapen`. */
export type Shape<T> = (stored: unknown) => T;

function kindOf(stored: unknown): string {
  if (stored === undefined || stored === null) return 'nothing';
  if (typeof stored === 'object') return Array.isArray(stored) ? 'a list' : 'a record';
  return typeof stored === 'string' ? `the text "${clipped(stored, 40)}"` : String(stored);
}

export class Misshapen extends Error {
  /** From the value that was being read, down to the one at fault. */
  readonly path: string[] = [];

  constructor(expected: string, stored: unknown) {
    super(`expected ${expected}, but found ${kindOf(stored)}`);
  }
}

function misshapen(expected: string, stored: unknown): never {
  throw new Misshapen(expected, stored);
}

function below(key: string, error: unknown): unknown {
  if (error instanceof Misshapen) error.path.unshift(key);
  return error;
}

export function readAs<T>(shape: Shape<T>, stored: unknown): T | Misshapen {
  try {
    return shape(stored);
  } catch (error) {
    if (error instanceof Misshapen) return error;
    throw error;
  }
}

export const text: Shape<string> = (stored) => (typeof stored === 'string' ? stored : misshapen('text', stored));

export const number: Shape<number> = (stored) =>
  Number.isFinite(stored) ? (stored as number) : misshapen('a number', stored);

export const integer: Shape<number> = (stored) =>
  Number.isSafeInteger(stored) ? (stored as number) : misshapen('a whole number', stored);

export const boolean: Shape<boolean> = (stored) =>
  typeof stored === 'boolean' ? stored : misshapen('true or false', stored);

export function oneOf<const T>(values: readonly T[]): Shape<T> {
  return (stored) => (values.includes(stored as T) ? (stored as T) : misshapen(values.join(' or '), stored));
}

export function orElse<T, Usual>(shape: Shape<T>, usual: Usual): Shape<T | Usual> {
  return (stored) => (stored === undefined ? usual : shape(stored));
}

export function optional<T>(shape: Shape<T>): Shape<T | undefined> {
  return orElse(shape, undefined);
}

export const optionalText = optional(text);
export const optionalNumber = optional(number);
export const optionalBoolean = optional(boolean);
export const optionalTrue = optional(oneOf([true]));

export function mapped<T, U>(shape: Shape<T>, change: (value: T) => U): Shape<U> {
  return (stored) => change(shape(stored));
}

function eachChild(stored: unknown, expected: string, read: (child: unknown, key: string) => void): void {
  if (stored === undefined || stored === null) return;
  if (typeof stored !== 'object') misshapen(expected, stored);
  for (const key of Object.keys(stored)) {
    const child = (stored as ById<unknown>)[key];
    try {
      if (child !== null) read(child, key);
    } catch (error) {
      throw below(key, error);
    }
  }
}

export function list<T>(item: Shape<T>): Shape<readonly T[]> {
  return (stored) => {
    const items: T[] = [];
    eachChild(stored, 'a list', (child) => items.push(item(child)));
    return items;
  };
}

export function byId<T>(item: Shape<T>): Shape<ById<T>> {
  return (stored) => {
    const items: Record<string, T> = {};
    eachChild(stored, 'a record', (child, key) => {
      // No id is ever this, and assigning to it would set the prototype.
      if (key !== '__proto__') items[key] = item(child);
    });
    return items;
  };
}

type Shapes = ById<Shape<unknown>>;
type Optional<Of extends Shapes> = {
  [Name in keyof Of]: undefined extends ReturnType<Of[Name]> ? Name : never;
}[keyof Of];
type Values<Of extends Shapes> = { [Name in keyof Of]: ReturnType<Of[Name]> };
type Fields<Of extends Shapes> = Omit<Values<Of>, Optional<Of>> & Partial<Pick<Values<Of>, Optional<Of>>>;

/** The named fields, and no others. One that is absent stays absent. */
export function record<Of extends Shapes>(shapes: Of): Shape<Fields<Of>> {
  // V8 shares a layout between objects built key by key only if it met their first key early, before some 1,500 ids did.
  // This copy shows it that key. Without it, importing 10,000 dancers takes half as much memory again.
  const readers = mapValues(shapes, (shape) => shape);
  return (stored) => {
    if (!isRecord(stored)) return misshapen('a record', stored);
    const read: Record<string, unknown> = {};
    let name = '';
    try {
      for (name in readers) {
        const value = readers[name]?.(stored[name]);
        if (value !== undefined) read[name] = value;
      }
    } catch (error) {
      throw below(name, error);
    }
    return read as Fields<Of>;
  };
}

/** A record whose fields may all be absent, in which case the database has nothing at all. */
export function fields<Of extends Shapes>(shapes: Of): Shape<Fields<Of>> {
  const whole = record(shapes);
  return (stored) => whole(stored ?? {});
}

type Variant<Tag extends string, Of extends Shapes> = {
  [Kind in keyof Of]: Record<Tag, Kind> & ReturnType<Of[Kind]>;
}[keyof Of];

/** A record whose other fields depend on the value of `tag`, which is `usual` if it is absent. */
export function variants<Tag extends string, Of extends ById<Shape<object>>>(
  tag: Tag,
  shapes: Of,
  usual?: keyof Of,
): Shape<Variant<Tag, Of>> {
  const kinds = oneOf(Object.keys(shapes));
  const tagged = record({ [tag]: usual ? orElse(kinds, usual) : kinds });
  return (stored) => {
    const head = tagged(stored) as ById<string>;
    return { ...head, ...lookUp(shapes, head[tag])?.(stored) } as Variant<Tag, Of>;
  };
}

/** Drops the fields that are undefined, which the model never holds. */
export function present<T extends object>(value: T): T {
  const kept: Partial<T> = {};
  for (const name in value) if (value[name] !== undefined) kept[name] = value[name];
  return kept as T;
}

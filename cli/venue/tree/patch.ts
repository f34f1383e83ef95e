import { Rejection } from '../rejection.ts';
import type { Path } from './path.ts';
import { type Branch, childOf, isBranch, setChild, type Value, valueAt } from './value.ts';

export interface Write {
  readonly path: Path;
  readonly value: Value;
}

/** The writes of one update, as a tree: each place is either replaced, or has patches below it. */
export type Patch = { readonly value: Value } | Map<string, Patch>;

export function toPatch(writes: readonly Write[]): Patch {
  const insert = (patch: Patch | undefined, write: Write, depth: number): Patch => {
    const key = write.path[depth];
    if (key === undefined && patch === undefined) return { value: write.value };
    const below = patch ?? new Map<string, Patch>();
    if (key === undefined || !(below instanceof Map)) {
      throw new Rejection(
        'invalid_request',
        `The update writes both to and inside /${write.path.slice(0, depth).join('/')}.`,
      );
    }
    return below.set(key, insert(below.get(key), write, depth + 1));
  };
  return writes.reduce<Patch | undefined>((patch, write) => insert(patch, write, 0), undefined) ?? new Map();
}

/** The part of a patch that falls at or below `path`, if any. */
export function patchAt(patch: Patch, path: Path): Patch | undefined {
  let here: Patch | undefined = patch;
  for (const [depth, key] of path.entries()) {
    if (here === undefined) break;
    if (!(here instanceof Map)) return { value: valueAt(here.value, path.slice(depth)) };
    here = here.get(key);
  }
  return here;
}

export function* writesOf(patch: Patch, path: Path = []): Generator<Write> {
  if (patch instanceof Map) for (const [key, below] of patch) yield* writesOf(below, [...path, key]);
  else yield { path, value: patch.value };
}

export function applyPatch(before: Value, patch: Patch): Value {
  if (!(patch instanceof Map)) return patch.value;
  const branch: Branch = isBranch(before) ? { ...before } : {};
  for (const [key, below] of patch) {
    const value = applyPatch(childOf(before, key), below);
    if (value === null) delete branch[key];
    else setChild(branch, key, value);
  }
  if (Object.keys(branch).length > 0) return branch;
  // Removing a child that a leaf never had leaves the leaf alone.
  return isBranch(before) ? null : before;
}

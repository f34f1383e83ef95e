import { type Patch, patchAt, type Write, writesOf } from './patch.ts';
import type { Path } from './path.ts';
import type { Tree } from './tree.ts';
import { childOf, isBranch, type Value } from './value.ts';

function addDifferences(found: Write[], before: Value, after: Value, path: Path): Write[] {
  if (!isBranch(before) || !isBranch(after)) {
    found.push({ path, value: after });
    return found;
  }
  for (const key of Object.keys(before))
    if (!Object.hasOwn(after, key)) found.push({ path: [...path, key], value: null });
  for (const key of Object.keys(after)) {
    const was = childOf(before, key);
    if (was !== after[key]) addDifferences(found, was, childOf(after, key), [...path, key]);
  }
  return found;
}

function lengthOnWire({ path, value }: Write): number {
  return path.join('/').length + JSON.stringify(value).length + '"":,'.length;
}

/** What a patch that is about to be applied would change at or below `path`, as writes relative to it. */
export function changesAt(read: Tree['read'], patch: Patch, path: Path): Write[] {
  const here = patchAt(patch, path);
  if (here === undefined) return [];
  return [...writesOf(here)].flatMap((write) => {
    const before = read([...path, ...write.path]);
    const parts = before === write.value ? [] : addDifferences([], before, write.value, write.path);
    // When nearly everything differs, as after an insertion into a list, the whole value is shorter.
    const wholeIsShorter =
      parts.length > 1 && lengthOnWire(write) < parts.reduce((sum, part) => sum + lengthOnWire(part), 0);
    return wholeIsShorter ? [write] : parts;
  });
}

import { applyPatch, type Patch } from '../tree/patch.ts';
import { compareKeys, type Path } from '../tree/path.ts';
import { applyLimit, type KeyRange, type Tree, withinBounds } from '../tree/tree.ts';
import { BRANCH, isBranch, keysOf, type ShallowValue, shallowOf, type Value, valueAt } from '../tree/value.ts';
import { DataFile } from './data-file.ts';
import { childRowKey, keyAt, keyEnd, pastSubtree, pathAfter, rowKey } from './row-key.ts';

/** A branch whose JSON is longer than this is kept as a row for each child. */
const ROW_LENGTH = 4096;

/** The journal lists a large update's subtrees only this far down, rather than each of its rows. */
const JOURNALLED_DEPTH = 4;

const ROW_AROUND = `SELECT key, json FROM (SELECT key, json FROM tree WHERE key <= ?1 ORDER BY key DESC LIMIT 1)
  WHERE key = substr(?1, 1, length(key))`;
const FIRST_KEY = 'SELECT key FROM tree WHERE key >= ? AND key < ? ORDER BY key LIMIT 1';
const FIRST_ROW = 'SELECT key, iif(key = ?1, json, NULL) FROM tree WHERE key >= ?1 AND key < ?2 ORDER BY key LIMIT 1';
const LAST_KEY = 'SELECT key FROM tree WHERE key >= ? AND key < ? ORDER BY key DESC LIMIT 1';
// Fetching one string is several times faster than fetching its rows. Neither keys nor JSON can hold a line break.
const ROWS_BELOW = `SELECT group_concat(substr(key, length(?1) + 1) || char(10) || json, char(10))
  FROM (SELECT key, json FROM tree WHERE key >= ?1 AND key < ?2 ORDER BY key)`;
// A row that is changed in place leaves the index alone, and so has fewer pages to save.
const PUT_ROW = 'INSERT INTO tree VALUES (?1, ?2) ON CONFLICT (key) DO UPDATE SET json = ?2';

/** The rows that one update has parsed so far, by their keys. */
type ParsedRows = Map<string, Value>;

/** Joins rows in key order into the JSON of the branch that they make up, without parsing them. */
function assemble(rows: string): string {
  const lines = rows.split('\n');
  let text = '{';
  /** The row key of each branch that is open, innermost last. Rows mostly share all but their last key. */
  const open = [''];
  for (let line = 0; line < lines.length; line += 2) {
    const key = lines[line] ?? '';
    for (; !key.startsWith(open.at(-1) ?? ''); open.pop()) text += '}';
    if (line > 0) text += ',';
    let parent = open.at(-1) ?? '';
    for (let end = keyEnd(key, parent.length); end < key.length; end = keyEnd(key, end)) {
      text += `${JSON.stringify(keyAt(key, parent.length, end))}:{`;
      parent = key.slice(0, end);
      open.push(parent);
    }
    text += `${JSON.stringify(keyAt(key, parent.length, key.length))}:${lines[line + 1]}`;
  }
  return text + '}'.repeat(open.length);
}

/**
 * The tree, as rows that each hold one small subtree. No row lies below another, so a path is either inside one row
 * or above a range of them, and a read or write costs what it touches. Nothing is kept in memory.
 */
export class StoredTree implements Tree {
  readonly #file: DataFile;

  constructor(file: DataFile) {
    this.#file = file;
  }

  #parse(json: string): Value {
    return this.#file.guard(() => JSON.parse(json));
  }

  /** The value at a row key, if one row holds the whole of it. */
  #withinRow(key: string, parsed?: ParsedRows): Value | undefined {
    const row = this.#file.row<[string, string]>(ROW_AROUND, key);
    if (row === undefined) return undefined;
    const value = parsed?.get(row[0]) ?? this.#parse(row[1]);
    parsed?.set(row[0], value);
    return valueAt(value, pathAfter(key, row[0].length));
  }

  #acrossRows(key: string): string {
    const rows = this.#file.row<[string | null]>(ROWS_BELOW, key, pastSubtree(key))?.[0];
    return rows ? assemble(rows) : 'null';
  }

  readShallow(path: Path): ShallowValue {
    const key = rowKey(path);
    const value = this.#withinRow(key);
    if (value !== undefined) return shallowOf(value);
    return this.#file.row(FIRST_KEY, key, pastSubtree(key)) ? BRANCH : null;
  }

  read(path: Path): Value {
    return this.#read(path);
  }

  #read(path: Path, parsed?: ParsedRows): Value {
    const key = rowKey(path);
    const value = this.#withinRow(key, parsed);
    return value === undefined ? this.#parse(this.#acrossRows(key)) : value;
  }

  readText(path: Path): string {
    const key = rowKey(path);
    const value = this.#withinRow(key);
    return value === undefined ? this.#acrossRows(key) : JSON.stringify(value);
  }

  keys(path: Path, range: KeyRange): string[] {
    const parent = rowKey(path);
    const value = this.#withinRow(parent);
    if (value !== undefined) {
      const inRange = keysOf(value).filter((key) => withinBounds(key, range));
      return applyLimit(inRange.sort(compareKeys), range);
    }

    const { start, end, fromEnd, limit = Number.POSITIVE_INFINITY } = range;
    const before = (key: string): string => childRowKey(parent, key);
    const after = (key: string): string => pastSubtree(before(key));
    let low = start ? (start.inclusive ? before : after)(start.key) : parent;
    let high = end ? (end.inclusive ? after : before)(end.key) : pastSubtree(parent);
    const keys: string[] = [];
    while (keys.length < limit) {
      const row = this.#file.row<[string]>(fromEnd ? LAST_KEY : FIRST_KEY, low, high);
      const key = row && pathAfter(row[0], parent.length)[0];
      if (key === undefined) break;
      keys.push(key);
      if (fromEnd) high = before(key);
      else low = after(key);
    }
    return fromEnd ? keys.reverse() : keys;
  }

  apply(patch: Patch, beforehand?: (read: Tree['read']) => void): void {
    const parsed: ParsedRows = new Map();
    beforehand?.((path) => this.#read(path, parsed));
    this.#file.transaction((touched) => this.#applyAt(rowKey([]), patch, parsed, touched));
  }

  applyAll(patches: Iterable<Patch>, check: (before: Tree) => void): void {
    // Another connection sees nothing of a transaction until it is committed.
    const committed = new DataFile(this.#file.path);
    try {
      this.#file.transaction((touched) => {
        const subtrees = new Set<string>();
        for (const patch of patches) {
          const keys: string[] = [];
          this.#applyAt(rowKey([]), patch, new Map(), keys);
          for (const key of keys) subtrees.add(rowKey(pathAfter(key, rowKey([]).length).slice(0, JOURNALLED_DEPTH)));
        }
        check(new StoredTree(committed));
        for (const key of subtrees) touched.push(key);
      });
    } finally {
      committed.close();
    }
  }

  /** Works from the root down, so no row lies above `key`. */
  #applyAt(key: string, patch: Patch, parsed: ParsedRows, touched: string[]): void {
    if (!(patch instanceof Map)) {
      touched.push(key);
      if (!parsed.has(key)) this.#file.run('DELETE FROM tree WHERE key > ? AND key < ?', key, pastSubtree(key));
      this.#replaceRow(key, patch.value);
      return;
    }
    const before = parsed.get(key) ?? this.#unlessSplit(key);
    if (before === undefined) {
      for (const [child, below] of patch) this.#applyAt(childRowKey(key, child), below, parsed, touched);
    } else {
      touched.push(key);
      this.#replaceRow(key, applyPatch(before, patch));
    }
  }

  /** The value at a key that no row lies above, unless it is split into rows below. */
  #unlessSplit(key: string): Value | undefined {
    const first = this.#file.row<[string, string | null]>(FIRST_ROW, key, pastSubtree(key));
    if (first === undefined) return null;
    return first[1] === null ? undefined : this.#parse(first[1]);
  }

  /** There may be a row at `key`, but none below it. */
  #replaceRow(key: string, value: Value): void {
    if (!this.#put(key, value)) this.#file.run('DELETE FROM tree WHERE key = ?', key);
  }

  /** Says whether the value became a row at `key` itself. */
  #put(key: string, value: Value): boolean {
    if (value === null) return false;
    const json = JSON.stringify(value);
    const fits = json.length <= ROW_LENGTH || !isBranch(value);
    if (fits) this.#file.run(PUT_ROW, key, json);
    else for (const [child, below] of Object.entries(value)) this.#put(childRowKey(key, child), below);
    return fits;
  }
}

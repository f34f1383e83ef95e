import type { Database, WriteOutcome } from '../../core/store/database.ts';
import { asStored } from '../../core/store/stored-json.ts';
import type { Json } from '../../core/text/json.ts';

function withoutLists(value) {
  if (typeof value !== 'object' || value === null) return value;
  const children = Object.entries(value).filter(([, child]) => child !== null);
  return Object.fromEntries(children.map(([key, child]) => [key, withoutLists(child)]));
}

/** Leaves emptied branches in place, since reading drops them. */
function put(parent, [key, ...rest]: string[], value) {
  const branch = typeof parent !== 'object' || parent === null ? {} : Array.isArray(parent) ? { ...parent } : parent;
  branch[key] = rest.length === 0 ? value : put(branch[key], rest, value);
  return branch;
}

/** The database port over a plain object, with the revision fence, for runs too long to put through a server. */
export class MemoryDatabase implements Database {
  #root = null;
  /** How many children `readFrom` has handed out. */
  childrenRead = 0;

  #at(path: string) {
    return (
      path
        .split('/')
        .filter(Boolean)
        .reduce((node, key) => node?.[key], this.#root) ?? null
    );
  }

  async read(path: string, { anyLists = false } = {}): Promise<Json> {
    const value = asStored(this.#at(path));
    return anyLists ? withoutLists(value) : value;
  }

  /** Only for the log, whose keys count up without a gap. */
  async readFrom(path: string, firstKey: string, limit: number): Promise<[string, Json][]> {
    const [all, page] = [this.#at(path) ?? {}, []];
    for (let key = Number(firstKey); key in all && page.length < limit; key++) page.push([String(key), all[key]]);
    this.childrenRead += page.length;
    return page;
  }

  async update(path: string, values: Readonly<Record<string, Json>>): Promise<WriteOutcome> {
    if ('revision' in values && values.revision !== this.#at(`${path}/revision`) + 1) return 'denied';
    for (const [below, value] of Object.entries(values))
      this.#root = put(this.#root, `${path}/${below}`.split('/').filter(Boolean), asStored(value));
    return 'written';
  }

  watch(): () => void {
    throw new Error('Nothing follows a memory database.');
  }
}

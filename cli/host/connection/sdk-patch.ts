import { createRequire } from 'node:module';
import type { Query } from 'firebase-admin/database';
import type { Value } from '../../venue/tree/value.ts';

// Everything that reaches into the database SDK's internals is here.

// The SDK cuts each message every 16,384 UTF-16 units, and a cut through
// a character such as 𠮷 destroys it. As JSON escapes, such characters can be cut anywhere. So can U+FFFD, which the venue
// server takes for a sign of damage. A test of `admin-database.ts` fails if a new version stops calling this function.

const require = createRequire(import.meta.url);
const requireAsAdmin = createRequire(require.resolve('firebase-admin/database'));

/** Finds a package as the database SDK does, so that it is the very module that the SDK uses. */
export const requireAsSdk = createRequire(requireAsAdmin.resolve('@firebase/database-compat/standalone'));

const json: { stringify(data: unknown): string | undefined } = requireAsSdk('@firebase/util');

/** The SDK spells out each request and reply for its log, even with the log off. What it sends is wrapped in `{t, d}`. */
const isForLog = (data: unknown): boolean => typeof data === 'object' && data !== null && 'r' in data && 'b' in data;

json.stringify = (data) =>
  isForLog(data)
    ? ''
    : JSON.stringify(data)?.replace(/[\ud800-\udfff\ufffd]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`);

/**
 * Loads `firebase-admin/app`, but its google-auth-library only at the first use. Only a service account needs that, and
 * its many files take nearly as long to load as Node takes to start.
 */
export function requireAdminApp(): typeof import('firebase-admin/app') {
  const { cache } = requireAsAdmin;
  const file = requireAsAdmin.resolve('google-auth-library');
  if (cache[file]) return require('firebase-admin/app');
  const exports = new Proxy({}, { get: (_, name) => requireAsAdmin(file)[name] });
  cache[file] = { exports, loaded: true } as NodeJS.Module;
  try {
    return require('firebase-admin/app');
  } finally {
    delete cache[file];
  }
}

interface Repo {
  readonly repoInfo_: { persistenceKey: string };
  readonly stats_: { get(): { bytes_received?: number } };
  readonly persistentConnection_: {
    resume(reason: string): void;
    get(query: unknown): Promise<Value | undefined>;
    merge(path: string, values: object, answered: (status: string, reason: unknown) => void): void;
  };
}

export interface SdkInternals {
  received(): number;
  /** Opens a new socket after a shutdown frame, which `goOnline` does not. */
  redial(): void;
  /** As `query.get()`, but gives the server's answer as it came. The SDK would first build a sorted tree of it. */
  get(query: Query): Promise<Value>;
  /** As `update`, but the SDK neither checks the values nor builds a tree of them to show to its own listeners. */
  update(path: string, values: object): Promise<void>;
}

/** Call it before the database's first use. A test here or in `tests/hosted-failures.test.ts` fails if a new version moves any of these. */
export function internalsOf(database: object, name: string): SdkInternals {
  const repo = (database as { _delegate: { _repoInternal: Repo } })._delegate._repoInternal;
  // The SDK counts traffic by address, and names only the address in its warnings. This makes both tell apps apart.
  repo.repoInfo_.persistenceKey = name;
  return {
    received: () => repo.stats_.get().bytes_received ?? 0,
    redial: () => repo.persistentConnection_.resume('server_kill'),
    get: (query) =>
      repo.persistentConnection_.get((query as unknown as { _delegate: unknown })._delegate).then(
        (value) => value ?? null,
        (reason: string) => Promise.reject(new Error(reason)),
      ),
    update: (path, values) =>
      new Promise((resolve, reject) =>
        repo.persistentConnection_.merge(path, values, (status, reason) =>
          status === 'ok'
            ? resolve()
            : reject(Object.assign(new Error(String(reason)), { code: status.toUpperCase() })),
        ),
      ),
  };
}

import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import type { App, Credential } from 'firebase-admin/app';
import type { Auth } from 'firebase-admin/auth';
import type { Database as SdkDatabase } from 'firebase-admin/database';
import { PROJECT_ID, WRITER_UID } from '../../venue/identity.ts';
import { requireAdminApp, requireAsSdk } from './sdk-patch.ts';

/** A venue server's address, and the secret that identifies its writer. */
export interface VenueAddress {
  readonly url: string;
  readonly secret: string;
}

/** A Firebase project, and a service account of its own. */
export interface HostedAddress {
  readonly url: string;
  readonly projectId: string;
  readonly credential: Credential;
  /** Only for a second venue server that stands in for Google's on loopback. */
  readonly secret?: string;
}

export type Address = (VenueAddress | HostedAddress) & {
  /** The uid that the rules see. The writer, unless given. */
  readonly uid?: string;
};

// Importing these as ES modules would scan their source for exports first, at every start.
const require = createRequire(import.meta.url);
const adminApp = requireAdminApp();
const adminDatabase: typeof import('firebase-admin/database') = require('firebase-admin/database');

/** Each is told every warning of the SDK, which has no other way to say why a server turned it away. */
export const sdkWarnings = new Set<(warning: string) => void>();

// A lost race is routine here, and the SDK would print a warning for each. These are the functions that `firebase/app`
// exports as `setLogLevel` and `onLog`. They affect only loggers that exist, so they come after the SDK is loaded.
const logger = requireAsSdk('@firebase/logger');
logger.setLogLevel('silent');
logger.setUserLogHandler(
  ({ message }: { message: string }) => {
    for (const tell of sdkWarnings) tell(message);
  },
  { level: 'warn' },
);

/** Sets or unsets an environment variable, until the returned function is called. */
function override(name: string, value: string | undefined): () => void {
  const before = process.env[name];
  if (value === undefined) delete process.env[name];
  else process.env[name] = value;
  return () => void override(name, before);
}

/** Throws if the key is not a service account's. It contacts nobody until a token is asked for. */
export function certificate(account: { projectId: string; clientEmail: string; privateKey: string }): Credential {
  return adminApp.cert(account);
}

export function fixedToken(token: string): Credential {
  return { getAccessToken: async () => ({ access_token: token, expires_in: 3600 }) };
}

/** An SDK app that is subject to the rules. Given a secret, it contacts nothing but the venue server at `url`. */
export function createApp(address: Address): App {
  const { url, secret, uid = WRITER_UID } = address;
  const { projectId, credential } =
    'credential' in address ? address : { projectId: PROJECT_ID, credential: fixedToken('owner') };
  return adminApp.initializeApp(
    {
      // Without both of these, the SDK goes looking for a cloud metadata server.
      projectId,
      credential,
      databaseURL: secret === undefined ? url : `${url}?ns=${PROJECT_ID}`,
      databaseAuthVariableOverride: secret === undefined ? { uid } : { uid, secret },
    },
    randomUUID(),
  );
}

export function databaseOf(app: App): SdkDatabase {
  // The SDK reads these at every reconnection and ignores NO_PROXY, so they cannot be put back afterwards.
  delete process.env.HTTP_PROXY;
  delete process.env.http_proxy;
  const restore = override('FIREBASE_DATABASE_EMULATOR_HOST', undefined);
  try {
    return adminDatabase.getDatabase(app);
  } finally {
    restore();
  }
}

let lastAuthWork: Promise<unknown> = Promise.resolve();

/** Only an environment variable can point the auth calls at the venue server, so their users take turns. */
export function withAuth<T>(app: App, { url, secret }: Address, work: (auth: Auth) => Promise<T>): Promise<T> {
  const result = lastAuthWork.then(async () => {
    const adminAuth: typeof import('firebase-admin/auth') = require('firebase-admin/auth');
    const restore = override('FIREBASE_AUTH_EMULATOR_HOST', secret && `${new URL(url).host}/${secret}`);
    try {
      return await work(adminAuth.getAuth(app));
    } finally {
      restore();
    }
  });
  lastAuthWork = result.catch(() => undefined);
  return result;
}

export function deleteApp(app: App): Promise<void> {
  return adminApp.deleteApp(app);
}

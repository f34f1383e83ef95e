import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { EDITION, startVenue } from '../../../tests/support/venue.ts';
import { certificate } from './admin-sdk.ts';
import { requireAsSdk } from './sdk-patch.ts';

const isLoaded = (): boolean => Object.keys(requireAsSdk.cache).some((file) => file.includes('google-auth-library'));

test("Google's sign-in library is loaded for a service account, and not for the venue server", async () => {
  const { database, commit } = await startVenue();
  await commit({ pages: 'x' });
  expect(await database.read(`${EDITION}/pages`)).toBe('x');
  expect(isLoaded()).toBe(false);

  const privateKey = generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({
    type: 'pkcs8',
    format: 'pem',
  });
  const credential = certificate({ projectId: 'invented', clientEmail: 'writer@example.org', privateKey });
  // This makes the client that would ask for a token, and contacts nobody.
  expect(credential.getGoogleAuth().constructor.name).toBe('GoogleAuth');
  expect(isLoaded()).toBe(true);
});

test('an update of nothing is written, and keys named like a request are data', async () => {
  const { database, commit } = await startVenue();
  expect(await database.update(EDITION, {})).toBe('written');
  await commit({ r: 1, b: { r: 2, b: 3 } });
  expect(await database.read(EDITION)).toMatchObject({ r: 1, b: { r: 2, b: 3 } });
});

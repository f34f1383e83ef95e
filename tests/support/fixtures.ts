import { onTestFinished } from 'vitest';
import { openVenue } from '../../cli/host/connection/venue.ts';
import { addEdition } from '../../core/store/add-edition.ts';
import { EditionStore } from '../../core/store/edition-store.ts';
import { must } from './competitions.ts';
import { Terminal } from './terminal.ts';

export const ORGANIZER = { actor: { role: 'organizer', name: 'Test' } } as const;

/** A terminal that is cleared away when the test ends. */
export function terminal() {
  const made = new Terminal();
  onTestFinished(() => made.close());
  return made;
}

/** The real SDK on a terminal's data folder, until the test ends. */
export async function connect(to = terminal()) {
  const connection = must(await openVenue(to.data));
  onTestFinished(() => connection.close());
  return connection;
}

export async function newStore(database, key = 'test') {
  must(await addEdition(database, key, { name: 'Test Open', timeZone: 'America/New_York' }, ORGANIZER));
  return must(await EditionStore.open(database, key));
}

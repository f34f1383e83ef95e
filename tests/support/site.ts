import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import { startServing } from '../../cli/host/serving/serving.ts';
import { defineAction } from '../../core/actions/action.ts';
import type { Competition } from '../../core/model/competition.ts';
import { addEdition } from '../../core/store/add-edition.ts';
import { must } from './competitions.ts';

const BY = { actor: { role: 'organizer', name: 'Test' } } as const;

/** The built viewer on the real server, over an empty folder. `show` commits a competition that was made in memory. */
export async function serveSite() {
  const folder = mkdtempSync(join(tmpdir(), 'floorcraft-site-'));
  const serving = must(
    await startServing(folder, {
      port: 0,
      remoteOrganizer: true,
      helpUrl: 'mailto:help@example.org',
      warn: console.warn,
    }),
  );
  const added = new Set<string>();
  return {
    url: serving.url,
    async show(competition: Competition) {
      const { key } = competition;
      if (!added.has(key)) must(await addEdition(serving.connection.database, key, { name: key, timeZone: 'UTC' }, BY));
      added.add(key);
      const apply = () => ({ competition, summary: 'Set up by a test.', value: null });
      const store = must(await serving.store(key));
      must(await store.commit(defineAction({ name: 'edition.edit', input: z.object({}), apply }), {}, BY));
    },
    async close() {
      await serving.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

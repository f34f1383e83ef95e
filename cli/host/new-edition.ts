import { addEdition } from '../../core/store.ts';
import { isRefusal } from '../../core/text.ts';
import { readTemplate } from './templates.ts';
import type { Workspace } from './workspace.ts';

export interface NewEdition {
  readonly name: string;
  readonly template?: string;
  readonly timeZone?: string;
}

/** Creates an edition and makes it the active one. */
export async function createEditionIn(
  workspace: Workspace,
  key: string,
  { name, template, timeZone }: NewEdition,
): ReturnType<typeof addEdition> {
  const contents = template === undefined ? {} : await readTemplate(template);
  if (isRefusal(contents)) return contents;
  const database = await workspace.database({ create: true });
  if (isRefusal(database)) return database;
  const zone = timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC';
  const created = await addEdition(database, key, { name, timeZone: zone, ...contents }, { actor: workspace.actor });
  workspace.forgetEditions();
  return created;
}

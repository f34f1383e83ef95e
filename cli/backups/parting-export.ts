import { editionFile } from '../../core/archive/edition-file.ts';
import { isRefusal, type Result } from '../../core/refusal.ts';
import { OWNER_ONLY, writeWhole } from '../files/write-file.ts';
import type { Workspace } from '../workspace.ts';
import { notBackedUp } from './automatic.ts';
import { shelfPath } from './shelf.ts';

/** No export can be made of these, and removing one may be the only way on. */
const UNREADABLE = ['edition-arriving', 'damaged-edition'];

/** Stands in for the backup that the hosted home cannot have. Gives the file, if the edition could be read. */
export async function exportBeforeRemoval(workspace: Workspace, key: string): Promise<Result<string | undefined>> {
  const store = await workspace.store(key);
  const competition = isRefusal(store) ? store : await store.refresh();
  if (isRefusal(competition)) return UNREADABLE.includes(competition.code) ? undefined : competition;
  const file = shelfPath(workspace.folder, `before-edition-remove-${key}.json`);
  const failure = await writeWhole(file, editionFile(competition), OWNER_ONLY);
  return failure ? notBackedUp(failure) : file;
}

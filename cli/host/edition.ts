import type { InputOf } from '../../core/actions.ts';
import {
  type ActionName,
  asPerformed,
  type Competition,
  type Performed,
  published,
  publishedAction,
} from '../../core/library.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../../core/text.ts';
import { createEditionIn } from './new-edition.ts';
import { SharedWorkspace } from './shared-workspace.ts';
import { DEFAULT_DATA_FOLDER, type Workspace } from './workspace.ts';

export interface OpenOptions {
  /** The data folder. The default is `./floorcraft-data`. */
  readonly data?: string;
  /** The edition's key. The default is the edition that is active now. */
  readonly edition?: string;
  /** Works on the folder's hosted Firebase project. */
  readonly hosted?: boolean;
}

export interface CreateOptions extends OpenOptions {
  readonly edition: string;
  readonly name: string;
  /** Such as `collegiate`. Without one, the edition has no events. */
  readonly template?: string;
  /** Such as `America/New_York`. The default is this computer's. */
  readonly timeZone?: string;
}

/** A stored edition. One that could not be opened is also a `Refusal`, which `read` and `commit` give again. */
export interface Edition {
  /** The competition as it is now, with every other process's changes. */
  read(): Promise<Result<Competition>>;
  /** Applies an action as the organizer, and resolves once it is saved and logged. */
  commit<Name extends ActionName>(name: Name, input: InputOf<Name>): Promise<Result<Performed<Name>>>;
  /** Finishes the calls already made, and frees the data folder. */
  close(): Promise<void>;
}

function refusedEdition(refusal: Refusal): Edition & Refusal {
  return { ...refusal, read: async () => refusal, commit: async () => refusal, close: async () => undefined };
}

function editionIn(shared: SharedWorkspace, key: string): Edition {
  let closing: Promise<void> | undefined;
  const run: SharedWorkspace['run'] = async (work) =>
    closing ? refuse('edition-closed', `Edition ${key} has been closed. Open it again.`) : shared.run(work);
  return {
    async read() {
      const store = await run((workspace) => workspace.currentStore(key));
      return isRefusal(store) ? store : published(store.competition);
    },
    async commit(name, input) {
      const action = publishedAction(name, input);
      const committed = isRefusal(action) ? action : await run((workspace) => workspace.commit(key, action, input));
      return isRefusal(committed) ? committed : asPerformed(committed);
    },
    close() {
      closing ??= shared.release();
      return closing;
    },
  };
}

async function open(options: OpenOptions, create?: (workspace: Workspace) => Promise<unknown>): Promise<Edition> {
  const shared = SharedWorkspace.acquire(options.data || DEFAULT_DATA_FOLDER, options.hosted === true);
  const store = await shared
    .run(async (workspace) => {
      const created = await create?.(workspace);
      // Another edition may have been made active since the last was opened.
      workspace.forgetEditions();
      return isRefusal(created) ? created : workspace.store(options.edition);
    })
    .catch((error: unknown) => shared.release().then(() => Promise.reject(error)));
  if (!isRefusal(store)) return editionIn(shared, store.competition.key);
  await shared.release();
  return refusedEdition(store);
}

/** Opens an edition through the folder's `serve`. If there is none, other processes wait for the folder until `close`. */
export function openEdition(options: OpenOptions = {}): Promise<Edition> {
  return open(options);
}

/** Creates an edition, and the data folder if need be, makes it the active one and opens it. */
export function createEdition(options: CreateOptions): Promise<Edition> {
  return open(options, (workspace) => createEditionIn(workspace, options.edition, options));
}

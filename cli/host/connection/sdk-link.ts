import type { App } from 'firebase-admin/app';
import type { Query, Reference, Database as SdkDatabase } from 'firebase-admin/database';
import type { Value } from '../../venue/tree/value.ts';
import { type Address, createApp, databaseOf, deleteApp, sdkWarnings } from './admin-sdk.ts';
import { internalsOf, type SdkInternals } from './sdk-patch.ts';
import { isShutdown, type Trouble, troubleIn } from './sdk-warnings.ts';
import { backOff } from './turned-away.ts';

const FIRST_REDIAL_MS = 1000;

export type LinkOptions = Address & {
  /** The first wait after the server has shut the connection down. */
  readonly redialMs?: number;
};

/**
 * One SDK app and its socket. After a shutdown frame, which Firebase sends at its connection limit, the SDK never dials
 * again. This does, backing off, and the SDK then sends its listens and unanswered calls again.
 */
export class SdkLink {
  /** Why it is not connected, if the SDK has said. */
  trouble: Trouble | undefined;
  readonly #options: LinkOptions;
  readonly #onChange: (trouble: Trouble | undefined) => void;
  readonly #app: App;
  readonly #database: SdkDatabase;
  readonly #internals: SdkInternals;
  #shutdowns = 0;
  #redial: NodeJS.Timeout | undefined;
  #settled: NodeJS.Timeout | undefined;

  /** `onChange` is told of each new trouble, and of its end. */
  constructor(options: LinkOptions, onChange: (trouble: Trouble | undefined) => void) {
    this.#options = options;
    this.#onChange = onChange;
    this.#app = createApp(options);
    this.#database = databaseOf(this.#app);
    this.#internals = internalsOf(this.#database, this.#app.name);
    sdkWarnings.add(this.#warned);
    this.#database.ref('.info/connected').on('value', (connected) => {
      clearTimeout(this.#settled);
      // A server may greet a connection and then shut it down, so only one that lasts ends the trouble.
      if (connected.val() && this.trouble) this.#settled = setTimeout(() => this.#setTrouble(undefined), this.#firstMs);
    });
  }

  get #firstMs(): number {
    return this.#options.redialMs ?? FIRST_REDIAL_MS;
  }

  /** How many characters have come from the server. */
  get received(): number {
    return this.#internals.received();
  }

  ref(path: string): Reference {
    return this.#database.ref(path || '/');
  }

  get(query: Query): Promise<Value> {
    return this.#internals.get(query);
  }

  /** The venue server checks an update as the SDK would. What Google does with a bad one is not known. */
  update(path: string, values: object): Promise<void> {
    if ('credential' in this.#options) return this.ref(path).update(values);
    return Object.keys(values).length > 0 ? this.#internals.update(`/${path}`, values) : Promise.resolve();
  }

  close(): Promise<void> {
    sdkWarnings.delete(this.#warned);
    for (const timer of [this.#redial, this.#settled]) clearTimeout(timer);
    return deleteApp(this.#app);
  }

  readonly #warned = (warning: string): void => {
    // Only a hosted home needs Google's tokens, or is ever shut down.
    const trouble = 'credential' in this.#options && troubleIn(warning, this.#app.name, this.#options.url);
    if (!trouble) return;
    if (isShutdown(warning)) {
      const wait = backOff(this.#firstMs, this.#shutdowns++) * (1 + Math.random() / 2);
      clearTimeout(this.#redial);
      this.#redial = setTimeout(() => this.#internals.redial(), wait);
    }
    this.#setTrouble(trouble);
  };

  #setTrouble(trouble: Trouble | undefined): void {
    const isNews = trouble?.message !== this.trouble?.message;
    this.trouble = trouble;
    if (!trouble) this.#shutdowns = 0;
    if (isNews) this.#onChange(trouble);
  }
}

import { folded, hashOf } from '../text/matching.ts';
import type { ById } from '../text/records.ts';
import { freeKey } from './keys.ts';

/** "No number yet". It cannot be worn or marked. */
export const NO_NUMBER = 9999;

/** A dancer, who may lead in one event and follow in another. */
export interface Person {
  readonly id: string;
  /** The display name. */
  readonly name: string;
  /** Tells namesakes apart. It is typed in square brackets after the name, and never published. */
  readonly tag?: string;
  /** Worn whenever this person leads. */
  readonly number?: number;
  readonly school?: string;
  readonly age?: string;
  /** The date that they began to dance. It is never published. */
  readonly began?: string;
  /** The identities of earlier spellings and of merged duplicates, so that importing one again finds them. */
  readonly aliases?: readonly string[];
  /** The ids of people with a like name who are known to be someone else. */
  readonly distinctFrom?: readonly string[];
  /** When their name is kept off public pages: the random id that they go by there. */
  readonly withheld?: string;
}

export interface Contact {
  readonly email?: string;
  readonly phone?: string;
  /** Their key to their own registration. */
  readonly code?: string;
  /** By the id of a claim on this record: the details that replace these if it is approved. */
  readonly claims?: ById<Omit<Contact, 'claims'>>;
}

export type PersonName = Pick<Person, 'name' | 'tag'>;

/** Reads `Alex Kim` or `Alex Kim [Elm State]`. */
export function parsePersonName(text: string): PersonName {
  const [, name, tag] = /^(.*\S)\s*\[\s*([^[\]]*[^[\]\s])\s*\]$/.exec(text) ?? [];
  return name && tag ? { name, tag } : { name: text };
}

/** The name as an organizer types it, tag included. */
export function taggedName({ name, tag }: PersonName): string {
  return tag ? `${name} [${tag}]` : name;
}

/** Equal for two spellings of one person. */
export function identityOf(name: PersonName): string {
  return folded(taggedName(name));
}

/** A person's id comes from the name they were first entered under, so it is the same in every edition. */
export function newPersonId(name: PersonName, ...people: readonly ById<Person>[]): string {
  return freeKey(`p${hashOf(identityOf(name))}`, (id) => people.some((some) => id in some));
}

/** Every identity that finds this person, their own first. */
export function spellingsOfPerson(person: Pick<Person, 'name' | 'tag' | 'aliases'>): string[] {
  return [identityOf(person), ...(person.aliases ?? [])];
}

export const WITHHELD_NAME = 'Name withheld';

export function publicName({ name, withheld }: Person): string {
  return withheld ? WITHHELD_NAME : name;
}

export const DANCE_ROLES = ['lead', 'follow'] as const;
export type DanceRole = (typeof DANCE_ROLES)[number];

export function otherRole(role: DanceRole): DanceRole {
  return role === 'lead' ? 'follow' : 'lead';
}

/** The release of risk is always accepted. Media permission may be given or declined. */
export interface Waivers {
  /** The dancer, or a parent or guardian. */
  readonly signedBy: string;
  readonly time: number;
  readonly media: boolean;
}

/** What is known of a dancer's paperwork. It is kept apart from `people`, so that an arrival rebuilds no result. */
export interface Registration {
  /** When they filled in the form, or the organizer did for them. */
  readonly time?: number;
  /** They are known only because a visitor named them as a partner. */
  readonly namedOnly?: boolean;
  /** The school that another school's captain gave for a guest. It only tells namesakes apart. */
  readonly saidSchool?: string;
  readonly waivers?: Waivers;
  readonly arrivedTime?: number;
  readonly numberCollectedTime?: number;
  /** The latest few, oldest first. */
  readonly news?: readonly News[];
  /** What withdrawing them from everything took them out of, so that it can be taken back. */
  readonly withdrawnFrom?: readonly LeftEntry[];
}

export interface LeftEntry {
  readonly eventKey: string;
  readonly entryId: string;
  /** Their partner was withdrawn with them, and comes back with them. */
  readonly withPartner?: true;
  /** Where the entry stood in a round that had not started. `round` is that round's uid. */
  readonly spot?: { readonly round: string; readonly heat: number; readonly checkedIn: boolean };
  /** The place that they had, if it was on a roster. */
  readonly place?: { readonly role?: DanceRole; readonly dance?: string; readonly substitute?: true };
}

/** Something that happened to a dancer's registration while they were away. */
export interface News {
  readonly time: number;
  readonly text: string;
}

export const CODE_LENGTH = 7;

/** Any capitals and digits make a code, but a new one leaves out those that are misread: 0, O, 1 and I. */
const CODE_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';

/** `codeFrom(crypto.getRandomValues(new Uint8Array(CODE_LENGTH)))` is a new registration code. */
export function codeFrom(randomBytes: Uint8Array): string {
  return Array.from(randomBytes, (byte) => CODE_LETTERS[byte % CODE_LETTERS.length]).join('');
}

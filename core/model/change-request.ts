import type { RosterPlace } from './entry.ts';
import type { DanceRole } from './registration.ts';

/** One line of a dancer's form. */
export interface EventChoice {
  readonly event: string;
  /** A solo needs none. */
  readonly role?: DanceRole;
  /** Blank or null asks for a partner. Absent keeps the one they have. */
  readonly partner?: string | null;
  readonly partnerSchool?: string;
  /** It changes an entry that the form showed, and is passed over if that has since been dropped. */
  readonly ifEntered?: boolean;
}

/** Whom a typed name means: a person's id, or with none, somebody who is not entered yet. */
export interface NameAnswer {
  readonly name: string;
  readonly id?: string;
}

/** What a first registration says, apart from its code and contact details. */
export interface FirstForm {
  readonly name: string;
  readonly school?: string;
  readonly age?: string;
  readonly began?: string;
  readonly entries: readonly EventChoice[];
  readonly partners: readonly NameAnswer[];
  readonly waivers?: { readonly signedBy: string; readonly media: boolean };
  readonly payer: 'school' | 'self';
}

interface Asked {
  readonly id: string;
  readonly time: number;
}

interface AskedForDancer extends Asked {
  readonly eventKey: string;
  readonly from: string;
  /** The school whose captain asked in that dancer's name. */
  readonly captainOf?: string;
}

/** One dancer asks another to dance an event. */
export interface PartnerRequest extends AskedForDancer {
  readonly kind: 'partner';
  readonly to: string;
  /** The role of the dancer who asks. */
  readonly role: DanceRole;
  /** The partner whom they keep until this is accepted. */
  readonly replaces?: string;
}

/** A visitor says that a record is theirs. Their form waits here, and their code and email with that record's contact. */
export interface Claim extends Asked {
  readonly kind: 'claim';
  readonly to: string;
  readonly form: FirstForm;
  /** It is kept, so that the claimant's code can tell them. */
  readonly isDeclined?: boolean;
  /** The record's own address was sent a link that confirms it. */
  readonly isEmailed?: boolean;
}

/** An add, a drop or a change of partner, asked for once registration has closed or the dancing has begun. */
export interface LateRequest extends AskedForDancer {
  readonly kind: 'late';
  /** Absent for a drop. */
  readonly role?: DanceRole;
  readonly partner?: NameAnswer & { readonly school?: string };
  /** That partner has yet to agree. */
  readonly needsConsent?: boolean;
}

/** A place on a roster, for a dancer who has been found, or by the name of one who is not entered yet. */
export interface WishedPlace extends Omit<RosterPlace, 'id'> {
  readonly id?: string;
  readonly name?: string;
}

/** What a captain wants one of their school's teams or formations to be. */
export interface TeamWish {
  readonly eventKey: string;
  readonly school: string;
  /** A new team has its id from the time that it is asked for. */
  readonly entryId: string;
  /** Its name. Absent for a drop. */
  readonly team?: string;
  readonly roster: readonly WishedPlace[];
}

/** A wish made once registration has closed or the dancing has begun. */
export interface TeamRequest extends Asked, TeamWish {
  readonly kind: 'team';
  /** What the captain is told. A declined request is kept until they have seen it. */
  readonly declined?: string;
}

/** A change to what is somebody else's. Nothing changes until they, their captain or the organizer agrees. */
export type ChangeRequest = PartnerRequest | Claim | LateRequest | TeamRequest;

/** Whether it waits only because it came late. */
export function isLateRequest(request: ChangeRequest): request is LateRequest | TeamRequest {
  return request.kind === 'late' || request.kind === 'team';
}

/** Short enough to type or read aloud. */
export function referenceOf({ id }: Pick<ChangeRequest, 'id'>): string {
  return id.slice(-6).toUpperCase();
}

/** Whether a typed reference is a request's. O and I are taken for 0 and 1, since a screen hardly tells them apart. */
export function hasReference(request: Pick<ChangeRequest, 'id'>, text: string): boolean {
  const plain = (reference: string): string => reference.toUpperCase().replaceAll('O', '0').replaceAll('I', '1');
  return plain(referenceOf(request)) === plain(text);
}

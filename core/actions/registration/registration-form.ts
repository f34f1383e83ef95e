import * as z from 'zod';
import { charged } from '../../billing/charging.ts';
import type { Competition } from '../../model/competition.ts';
import { isOpenAt } from '../../model/fees.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Person } from '../../model/person.ts';
import { CODE_LENGTH, DANCE_ROLES } from '../../model/registration.ts';
import { schoolName, schoolsMeant } from '../../model/school.ts';
import { matchTerm } from '../../model/vocabulary.ts';
import { OFFICIAL, ownAuthority } from '../../registration/authority.ts';
import { couldHaveBegun } from '../../registration/dancer-records.ts';
import { deadlinesOf } from '../../registration/deadlines.ts';
import { withUncontestedClaims } from '../../registration/deciding.ts';
import { isLateAt } from '../../registration/requests.ts';
import { isTba } from '../../registration/tba.ts';
import type { Chooser } from '../../registration/wishes.ts';
import { type Refusal, type Result, refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { type OwnRegistration, ownRegistration } from '../../views/own-registration.ts';
import type { Applied, Context } from '../action.ts';
import * as inputs from '../inputs.ts';

export const code = z
  .string('this is missing.')
  .max(40, { error: `a code is ${CODE_LENGTH} letters and digits.`, abort: true })
  .transform((text) => text.replace(/[\s-]/g, '').toUpperCase())
  .refine(
    (text) => text.length === CODE_LENGTH && /^[A-Z\d]+$/.test(text),
    `a code is ${CODE_LENGTH} letters and digits.`,
  );

// Names are published, so an address typed into one would be too. Brackets are the organizer's, for namesakes.
const isPlainName = (text: string): boolean => /\p{L}/u.test(text) && !/[[\]@]/.test(text);
export const NOT_A_NAME = 'give a name alone, with no brackets or email address.';

export const dancerName = inputs.name.refine((text) => isPlainName(text) && !isTba(text), NOT_A_NAME);

export const choices = z
  .array(
    z.object({
      event: inputs.eventRef,
      role: z.enum(DANCE_ROLES, 'use lead or follow.').optional(),
      partner: inputs.removable(inputs.optionalName.refine((text) => isTba(text) || isPlainName(text), NOT_A_NAME)),
      partnerSchool: inputs.optionalName.optional(),
      ifEntered: z.boolean().optional(),
    }),
  )
  .max(LIMITS.entriesPerForm, `one form takes at most ${LIMITS.entriesPerForm} events. Add the rest afterwards.`);

/** Answers to "who is your partner?", and the suggestions that were picked. */
export const partners = z
  .array(z.object({ name: inputs.name, id: z.string().max(80).optional() }))
  .max(LIMITS.entriesPerForm)
  .default([]);

/** Answers to "which school is meant?". */
export const schools = z
  .array(z.object({ typed: inputs.name, meant: inputs.name }))
  .max(LIMITS.entriesPerForm)
  .default([]);

export const waivers = z.object({
  risk: z.literal(true, 'the release of risk must be accepted.'),
  media: z.boolean('say whether media permission is given.'),
  signedBy: inputs.name,
});

export const payer = z.enum(['school', 'self'], 'use school or self.');

/** Only visitors are held to the dates, and by the time that their request reached the database. */
export function blockerToRegistering({ metadata }: Competition, { actor, now }: Context): Refusal | undefined {
  if (actor.role !== 'visitor' || isOpenAt(metadata.registrationStatus, deadlinesOf(metadata), now)) return undefined;
  return refuse(
    'registration-closed',
    'Registration is closed, so nothing was saved. If you are entered already, spell your name as the list of entries does. Otherwise ask the organizer.',
  );
}

/** What the sender of a dancer's form may do without asking, and whether it is too late to do anything. */
export function termsFor(
  competition: Competition,
  dancer: Person,
  context: Context,
): Pick<Chooser, 'authority' | 'isLate' | 'now' | 'newId'> {
  const { actor, now, newId } = context;
  const authority = actor.role === 'visitor' ? ownAuthority(dancer.id) : OFFICIAL;
  return { now, newId, authority, isLate: !authority.isOfficial && isLateAt(competition, now) };
}

export function ageCategory({ settings }: Competition, text: string | undefined): Result<string | undefined> {
  const ages = settings.vocabulary.age;
  if (text === undefined) return undefined;
  return matchTerm(ages, text) ?? refuse('unknown-age', `"${text}" is not an age category. Use ${listed(ages, 'or')}.`);
}

/** Someone at a form can say which school they mean, so an alias that several share is refused with the choices. */
export function chosenSchool({ schools }: Competition, text: string | undefined): Result<string | undefined> {
  const meant = text ? schoolsMeant(schools, text) : [];
  if (meant.length < 2) return schoolName(schools, text || undefined);
  return refuse('ambiguous-school', `"${text}" may be ${listed(meant, 'or')}. Choose one.`);
}

/** The reply to a dancer: their registration as it now stands, with its new fee. */
export function replyToDancer(
  dancer: Person,
  before: Competition,
  outcome: Omit<Applied<unknown>, 'value'>,
  context: Context,
): Applied<OwnRegistration> {
  const competition = charged(before, withUncontestedClaims(outcome.competition, context), context.now);
  return { ...outcome, competition, value: ownRegistration(competition, dancer) };
}

export function blockerToBegan(began: string | null | undefined, { now }: Context): Refusal | undefined {
  if (!began || couldHaveBegun(began, now)) return undefined;
  return refuse('invalid-input', `began: nobody can have begun on ${began}. Give the date of the first lesson.`);
}

/** A dancer or their captain may give the date, or an earlier one. A later one would open levels to them. */
export function withBegan(dancer: Person, began: string | undefined, context: Context): Result<Person> {
  const blocker = blockerToBegan(began, context);
  if (blocker || !began) return blocker ?? dancer;
  if (dancer.began && began > dancer.began && ['visitor', 'teamCaptain'].includes(context.actor.role))
    return refuse('began-known', 'An earlier date is on record, and only the organizer can make it later. Ask them.');
  return { ...dancer, began };
}

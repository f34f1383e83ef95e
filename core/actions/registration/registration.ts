import * as z from 'zod';
import { withTerms } from '../../billing/charging.ts';
import type { Claim, FirstForm } from '../../model/change-request.ts';
import type { Competition } from '../../model/competition.ts';
import { findEvent } from '../../model/event.ts';
import { LIMITS } from '../../model/limits.ts';
import { type Person, taggedName } from '../../model/person.ts';
import { missingDateRefusal } from '../../registration/breaches.ts';
import { chooseEvents } from '../../registration/choose-events.ts';
import { claimWith, findByCode, hasCode, holderOf, isCodeTaken } from '../../registration/codes.ts';
import {
  followSchool,
  respelled,
  withContact,
  withPerson,
  withRegistration,
} from '../../registration/dancer-records.ts';
import { participationsOf } from '../../registration/entered.ts';
import { withClaim, withFirstForm } from '../../registration/first-form.ts';
import { described, newPerson, recordToClaim } from '../../registration/identify.ts';
import { nameKey } from '../../registration/likeness.ts';
import { freeName, peopleNamed } from '../../registration/name-matcher.ts';
import { withSchoolsMeant } from '../../registration/near-schools.ts';
import { requestsFrom } from '../../registration/request-index.ts';
import { findPerson } from '../../registration/roll.ts';
import { folded } from '../../text/matching.ts';
import { edited, same } from '../../text/records.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { count } from '../../text/words.ts';
import {
  awaitedText,
  claimedRegistration,
  type OwnRegistration,
  ownRegistration,
} from '../../views/own-registration.ts';
import { type Applied, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import * as form from './registration-form.ts';

const codeTaken = refuse('code-taken', 'That code cannot be used. Send it again with a new one.');

const submission = z.object({
  code: form.code,
  name: form.dancerName,
  school: inputs.optionalName.optional(),
  age: inputs.name,
  began: inputs.date.optional(),
  email: inputs.email.optional(),
  phone: inputs.name.optional(),
  entries: form.choices,
  partners: form.partners,
  schools: form.schools,
  waivers: form.waivers.optional(),
  payer: form.payer.default('school'),
  /** The answer to an `already-registered` or `same-name` refusal, and which record is meant if there are several. */
  identity: z.enum(['same', 'different']).optional(),
  record: z.string().max(80).optional(),
});

/** The form as it can be stored: with the edition's own spellings, and nothing blank. */
function readForm(competition: Competition, typed: z.output<typeof submission>): Result<FirstForm> {
  const input = withSchoolsMeant(competition, typed);
  if (isRefusal(input)) return input;
  const [age, school] = [form.ageCategory(competition, input.age), form.chosenSchool(competition, input.school)];
  if (isRefusal(age)) return age;
  if (isRefusal(school)) return school;
  const { name, began, partners, payer, waivers } = input;
  const entries = input.entries.map(({ event: text, role, partner, partnerSchool }) => {
    const event = findEvent(competition.events, text);
    return {
      event: isRefusal(event) ? text : event.name,
      ...(role && { role }),
      ...(partner && { partner }),
      ...(partnerSchool && { partnerSchool }),
    };
  });
  return edited<FirstForm>(
    { name, entries, partners, payer },
    { age, began, school, waivers: waivers && { signedBy: waivers.signedBy, media: waivers.media } },
  );
}

function replyToClaimant(competition: Competition, claim: Claim): Applied<OwnRegistration> {
  return {
    competition,
    summary: `${claim.form.name} is waiting to be confirmed.`,
    warnings: [awaitedText(competition, claim)],
    value: claimedRegistration(competition, claim),
  };
}

/** The form at /register. An official sends the same at any time, and may leave out the email and the waivers. */
export const submitRegistration = defineAction({
  name: 'registration.submit',
  label: 'Register',
  roles: ['visitor'],
  input: submission,
  apply(competition, input, context) {
    const { code, name, email, phone } = input;
    const isOfficial = context.actor.role !== 'visitor';
    // The same form sent twice, as after a reload, counts once.
    const [holder, claim] = [holderOf(competition, code), claimWith(competition, code)];
    if (holder && folded(holder.name) === folded(name))
      return form.replyToDancer(
        holder,
        competition,
        { competition, summary: `${name} is already registered.` },
        context,
      );
    if (claim && !claim.isDeclined && claim.form.name === name) return replyToClaimant(competition, claim);

    const given = form.blockerToBegan(input.began, context) ?? readForm(competition, input);
    if (isRefusal(given)) return given;
    const record = recordToClaim(competition, { ...input, ...given }, isOfficial);
    if (isRefusal(record)) return record;
    // Somebody who is already entered can still get their code, so as to ask for a change.
    const closed = record ? undefined : form.blockerToRegistering(competition, context);
    if (closed) return closed;
    if (!isOfficial && !email) return refuse('invalid-input', 'email: the organizer needs a way to reach you.');
    if (!isOfficial && !given.waivers) return refuse('invalid-input', 'waivers: the release of risk must be accepted.');
    if (!isOfficial && Object.keys(competition.people).length >= LIMITS.dancers)
      return refuse('registration-full', 'Registration is full. Ask the organizer.');

    const dancer = record ?? newPerson(competition, name, given.school);
    const reach = { code, email, phone };
    const chosen =
      record && !isOfficial
        ? withClaim(competition, record, given, reach, context)
        : withFirstForm(competition, dancer, given, reach, form.termsFor(competition, dancer, context));
    if (isRefusal(chosen)) return chosen;
    const after = chosen.competition;
    const total = participationsOf(after, dancer.id).length;
    if (!record && total + requestsFrom(after, dancer.id).length === 0)
      return refuse('no-events', 'Choose at least one event.');
    // Checked last, so that a form which would be refused anyway cannot be used to try codes.
    if (isCodeTaken(competition, code)) return codeTaken;
    const waiting = claimWith(after, code);
    if (waiting) return replyToClaimant(after, waiting);
    const asked = requestsFrom(after, dancer.id).length;
    const summary =
      total === 0 && asked > 0
        ? `${name} asked to enter ${count(asked, 'event')}.`
        : `Registered ${name} for ${count(total, 'event')}.`;
    return form.replyToDancer(
      dancer,
      competition,
      { competition: after, summary, warnings: [...chosen.kept, ...chosen.waiting] },
      context,
    );
  },
});

/** It changes nothing, and works after registration has closed. */
export const lookUpRegistration = defineAction({
  name: 'registration.lookup',
  label: 'Look up a registration',
  roles: ['visitor'],
  input: z.object({ code: form.code }),
  apply(competition, { code }) {
    const claim = claimWith(competition, code);
    const dancer = claim ?? findByCode(competition, code);
    if (isRefusal(dancer)) return dancer;
    const value = 'kind' in dancer ? claimedRegistration(competition, dancer) : ownRegistration(competition, dancer);
    return { competition, summary: 'Found the registration.', value };
  },
});

/** A new name may be that of a second record of the same dancer, which only the organizer can join to theirs. */
function namesakeWarnings(competition: Competition, old: Person, { name }: Person): string[] {
  const namesakes = peopleNamed(competition.people, name).filter(({ id, withheld }) => id !== old.id && !withheld);
  if (namesakes.length === 0 || nameKey(name) === nameKey(old.name)) return [];
  const who = namesakes.map((person) => described(competition, person)).join('; ');
  return [
    `That name is already entered: ${who}. If that is you too, ask the organizer to join the two, or you will be billed twice.`,
  ];
}

/** Changes only what it names, so an entry that a partner has added meanwhile is not lost. */
export const updateRegistration = defineAction({
  name: 'registration.update',
  label: 'Update a registration',
  roles: ['visitor'],
  input: z.object({
    code: form.code,
    name: form.dancerName.optional(),
    /** Blank is no school. */
    school: inputs.optionalName.optional(),
    age: inputs.name.optional(),
    began: inputs.date.optional(),
    email: inputs.email.optional(),
    phone: inputs.removable(inputs.name),
    /** Events to enter, or whose role or partner changes. */
    entries: form.choices.default([]),
    partners: form.partners,
    schools: form.schools,
    drop: z.array(inputs.eventRef).max(LIMITS.entriesPerForm).default([]),
    waivers: form.waivers.optional(),
    payer: form.payer.optional(),
  }),
  apply(competition, typed, context) {
    const { name, email, phone, waivers, payer, partners } = typed;
    const old = findByCode(competition, typed.code);
    if (isRefusal(old)) return old;
    const input = withSchoolsMeant(competition, typed);
    if (isRefusal(input)) return input;
    const [age, school] = [form.ageCategory(competition, input.age), form.chosenSchool(competition, input.school)];
    if (isRefusal(age)) return age;
    if (isRefusal(school)) return school;
    const renamed =
      name && name !== old.name ? respelled(old, freeName(competition.people, name, old.school, old.id)) : old;
    if ((renamed.aliases?.length ?? 0) > LIMITS.spellingsPerDancer && renamed !== old)
      return refuse('too-many-names', 'This name has been changed too often. Ask the organizer.');
    const dancer = edited(renamed, { age, school: input.school === '' ? null : school });
    const terms = form.termsFor(competition, dancer, context);
    const changesPayer = payer && payer !== ownRegistration(competition, old).payer;
    if (terms.isLate && (changesPayer || !same(dancer, old)))
      return refuse(
        'registration-closed',
        'Only the organizer can change a name, a school, an age category or a payer now, so nothing was saved.',
      );

    const dated = form.withBegan(dancer, input.began, context);
    if (isRefusal(dated)) return dated;

    let after = withContact(withPerson(competition, dated), dancer.id, { email, phone });
    const signed = waivers && { signedBy: waivers.signedBy, media: waivers.media, time: context.now };
    after = withRegistration(after, dancer.id, { waivers: signed });
    if (payer && !terms.isLate)
      after = withTerms(after, dancer.id, { selfPays: payer === 'self' || null }, context.now);
    const chosen = chooseEvents(followSchool(after, old, dancer), input.entries, input.drop, {
      ...terms,
      dancer: dated,
      partners,
    });
    if (isRefusal(chosen)) return chosen;
    const undated = !terms.authority.isOfficial && missingDateRefusal(competition, chosen.competition, dancer.id);
    if (undated) return undated;
    const events = count(participationsOf(chosen.competition, dancer.id).length, 'event');
    const hasAsked = terms.isLate && chosen.waiting.length > 0;
    const summary = hasAsked
      ? `${dancer.name} asked for a change, and is still in ${events}.`
      : `Updated ${dancer.name}, who is in ${events}.`;
    const reply = form.replyToDancer(
      dancer,
      competition,
      {
        competition: chosen.competition,
        summary,
        warnings: [
          ...(renamed === old ? [] : namesakeWarnings(competition, old, renamed)),
          ...chosen.kept,
          ...chosen.waiting,
        ],
      },
      context,
    );
    return { ...reply, value: { ...reply.value, ...(hasAsked && { hasAsked }) } };
  },
});

/** Gives a dancer a new code, or an imported one their first. The caller makes it, so that no reply holds it. */
export const reissueCode = defineAction({
  name: 'registration.reissue',
  label: 'Give a new registration code',
  roles: [],
  input: z.object({ person: inputs.name, code: form.code, onlyIfNone: z.boolean().optional() }),
  apply(competition, { person: text, code, onlyIfNone }) {
    const person = findPerson(competition.people, text);
    if (isRefusal(person)) return person;
    const value = { id: person.id, name: taggedName(person) };
    if (onlyIfNone && hasCode(competition, person.id))
      return { competition, summary: `${value.name} already has a code.`, value };
    if (isCodeTaken(competition, code) && holderOf(competition, code) !== person) return codeTaken;
    return {
      competition: withRegistration(withContact(competition, person.id, { code }), person.id, { namedOnly: null }),
      summary: `Gave ${taggedName(person)} a new registration code. Any earlier one no longer works.`,
      value,
    };
  },
});

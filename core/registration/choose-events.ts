import type { EventChoice } from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import { type Event, findEvent } from '../model/event.ts';
import { entryNoun, takesTeams } from '../model/event-shape.ts';
import { type Person, publicName } from '../model/person.ts';
import type { DanceRole } from '../model/registration.ts';
import { schoolName } from '../model/school.ts';
import { repeated } from '../text/records.ts';
import { asProblems, isRefusal, type Problem, type Refusal, type Result, refuse, refuseAll } from '../text/refusal.ts';
import { hasCode } from './codes.ts';
import { respelled, withPerson } from './dancer-records.ts';
import { participationIn } from './entered.ts';
import { newPerson, partnerNamed, wasNamedBy } from './identify.ts';
import { nameKey } from './likeness.ts';
import { freeName } from './name-matcher.ts';
import { hasAskedFor, withoutLapsed } from './requests.ts';
import { isTba } from './tba.ts';
import { type Chooser, makeWish, waitingWarnings } from './wishes.ts';

export interface Chosen {
  readonly competition: Competition;
  /** A sentence for each line that was not taken as it was typed. */
  readonly kept: readonly string[];
  /** A sentence for each yes that is awaited. */
  readonly waiting: readonly string[];
}

/** The role that a line of a form asks for. A solo dancer counts as a lead, since they wear the number. */
function roleChosen(event: Event, { role, partner }: EventChoice): Result<DanceRole> {
  if (event.kind !== 'solo') return role ?? refuse('invalid-input', `role: use lead or follow for ${event.name}.`);
  return isTba(partner ?? undefined)
    ? 'lead'
    : refuse('solo-event', `${event.name} is danced alone. Leave the partner out.`);
}

interface LineTaken {
  readonly competition: Competition;
  /** Set if it was not taken as it was typed. */
  readonly said?: string;
}

/** Another spelling of a partner whom they alone named is a correction, so that person keeps their number and their phase. */
function mayRespell(competition: Competition, partner: Person, { dancer, isLate }: Chooser): boolean {
  return !isLate && wasNamedBy(competition, partner.id, dancer.id);
}

function whoCanRespell(competition: Competition, partner: Person, { isLate, authority }: Chooser): string {
  if (isLate) return 'Only the organizer can change a name now.';
  if (hasCode(competition, partner.id)) return 'They can correct it with their own code.';
  const isOwnCaptain = authority.school && authority.speaksFor(competition, partner);
  return isOwnCaptain ? 'To correct it, paste the team’s sheet.' : 'Their captain or the organizer can correct it.';
}

function withSpelling(competition: Competition, partner: Person, name: string, chooser: Chooser): LineTaken {
  if (name === partner.name) return { competition };
  if (mayRespell(competition, partner, chooser)) {
    const isSameKey = nameKey(name) === nameKey(partner.name);
    const spelling = isSameKey ? { name, tag: partner.tag } : freeName(competition.people, name, undefined, partner.id);
    return {
      competition: withPerson(competition, respelled(partner, spelling)),
      said: isSameKey ? undefined : `${partner.name} is now spelt ${name}, in every event.`,
    };
  }
  if (chooser.keepsEntries || partner.withheld) return { competition };
  return { competition, said: `${partner.name} keeps that spelling. ${whoCanRespell(competition, partner, chooser)}` };
}

function dropLine(competition: Competition, event: Event, chooser: Chooser): Result<LineTaken> {
  const made = makeWish(competition, event, {}, chooser);
  return isRefusal(made) ? made : { competition: made };
}

function takeLine(before: Competition, event: Event, line: EventChoice, chooser: Chooser): Result<LineTaken> {
  const role = roleChosen(event, line);
  if (isRefusal(role)) return role;
  const { dancer, authority, keepsEntries } = chooser;
  const part = participationIn(event, dancer.id);
  const current = before.people[part?.partnerId ?? ''];
  if (line.ifEntered && !part) {
    const said = `${dancer.name} had left ${event.name} since this form was opened, and was not entered again.`;
    return { competition: before, said };
  }
  if (line.partner === undefined && part?.role === role) return { competition: before };
  const name = line.partner && !isTba(line.partner) ? line.partner : undefined;
  const school = schoolName(before.schools, line.partnerSchool || undefined);
  const isExpected = (person: Person): boolean =>
    person === current
      ? keepsEntries || mayRespell(before, person, chooser)
      : hasAskedFor(before, event, person.id, { id: dancer.id, role });
  const known = name
    ? partnerNamed(before, { ...chooser, seesWithheld: authority.isOfficial, isExpected }, name, school)
    : line.partner === undefined
      ? current
      : undefined;
  if (isRefusal(known)) return known;
  if (keepsEntries && part && current && (part.role !== role || known !== current)) {
    const said = `You were already entered to ${part.role} in ${event.name} with ${publicName(current)}, and that entry was kept. Use your code to change it.`;
    return { competition: before, said };
  }
  const { competition, said }: LineTaken =
    name && known && known === current ? withSpelling(before, known, name, chooser) : { competition: before };
  const partner = known ? competition.people[known.id] : name ? newPerson(before, name, school) : undefined;
  const made = makeWish(competition, event, { role, partner }, chooser);
  return isRefusal(made) ? made : { competition: made, said };
}

function enteredByCaptain(event: Event): Refusal {
  return refuse(
    'team-event',
    `${event.name} is for ${entryNoun(event)}s, not for one dancer. A school's captain enters them and sets their rosters.`,
  );
}

/** Enters, changes and drops one dancer's events: all of them, or none with every reason. Others are left as they are. */
export function chooseEvents(
  competition: Competition,
  choices: readonly EventChoice[],
  drops: readonly string[],
  chooser: Chooser,
): Result<Chosen> {
  const steps = [...drops.map((event) => ({ event })), ...choices].map((step, at) => {
    const found = findEvent(competition.events, step.event);
    return { step, isDrop: at < drops.length, key: isRefusal(found) ? '' : found.key };
  });
  const unknown = steps.find(({ key }) => !key);
  if (unknown)
    return refuse('unknown-event', `"${unknown.step.event}" is not on offer. Reload the page and choose again.`);
  const keys = steps.map(({ key }) => key);
  const [twice] = repeated(keys.map((key) => competition.events[key]?.name));
  if (twice) return refuse('entered-twice', `${twice} is listed twice, and a dancer can dance it only once.`);

  let after = competition;
  const [kept, problems]: [string[], Problem[]] = [[], []];
  for (const { step, isDrop, key } of steps) {
    const event = after.events[key] as Event;
    const outcome = takesTeams(event)
      ? enteredByCaptain(event)
      : isDrop
        ? dropLine(after, event, chooser)
        : takeLine(after, event, step, chooser);
    // A question is asked alone, so that its steps are plainly its answers.
    if (isRefusal(outcome) && outcome.steps?.some(({ changes }) => changes)) return outcome;
    if (isRefusal(outcome)) problems.push(...asProblems(outcome));
    else {
      after = outcome.competition;
      if (outcome.said && !kept.includes(outcome.said)) kept.push(outcome.said);
    }
  }
  if (problems.length > 0) return refuseAll('Nothing was saved:', problems);
  return {
    competition: withoutLapsed(after, keys, chooser.now),
    kept,
    waiting: waitingWarnings(competition, after, chooser),
  };
}

import { charged } from '../billing/charging.ts';
import { overpaymentWarnings } from '../billing/overpayments.ts';
import type { Competition } from '../model/competition.ts';
import { taggedName } from '../model/person.ts';
import { breachRefusal, newBreaches } from '../registration/breaches.ts';
import { likelyDuplicates } from '../registration/duplicates.ts';
import { teamsOverLimit } from '../registration/team-limit.ts';
import { type LookUp, type Remark, remark, see, step } from '../text/next-step.ts';
import { changedValues, lookUp } from '../text/records.ts';
import { type Result, refuse } from '../text/refusal.ts';
import { nearSchoolWarnings } from '../views/schools.ts';
import { outgrownWarning, staleRounds } from '../workflow/round-fit.ts';
import type { Applied, Context } from './action.ts';
import { shareUnchanged } from './sharing.ts';

const MOST_WARNINGS = 5;

function firstFew(warnings: readonly Remark[], rest: string, where: LookUp): Remark[] {
  const more = warnings.length - MOST_WARNINGS;
  return [...warnings.slice(0, MOST_WARNINGS), ...(more > 0 ? [remark(`${more} more ${rest}.`, see(where))] : [])];
}

/** A question about each new dancer who may be one that was already there. A tag has answered it for a namesake. */
function duplicateWarnings(before: Competition, after: Competition): Remark[] {
  const added = changedValues(before.people, after.people).filter(({ id, tag }) => !before.people[id] && !tag);
  if (added.length === 0) return [];
  return likelyDuplicates(after, added)
    .filter(({ people, why }) => why !== 'same name' || people.some(({ id }) => before.people[id]))
    .map(({ people }) => {
      const [one, other] = people
        .toSorted((a, b) => Number(!before.people[a.id]) - Number(!before.people[b.id]))
        .map(taggedName);
      return remark(
        `Are ${one} and ${other} one dancer? They are entered as two.`,
        step(`Merge ${other} into ${one}`, 'people.merge', { keep: one, duplicate: other }),
        step(`Keep ${other} and ${one} apart`, 'people.distinct', { one, other }),
      );
    });
}

/** A word for each event that has just outgrown its rounds. */
function outgrownWarnings(before: Competition, after: Competition): Remark[] {
  return changedValues(before.events, after.events).flatMap((event) => {
    const old = lookUp(before.events, event.key);
    return !old || old.entries === event.entries || staleRounds(old)?.isOutgrown
      ? []
      : outgrownWarning(after.settings, event);
  });
}

/**
 * What follows from a change of entries, whichever action made it: charges, a question about a likely duplicate, and
 * eligibility, which binds a visitor or a captain and only warns an official.
 */
export function withEntryEffects<Value>(
  before: Competition,
  applied: Applied<Value>,
  { actor, now }: Context,
): Result<Applied<Value>> {
  const breaches = newBreaches(before, applied.competition);
  const isEntrant = actor.role === 'visitor' || actor.role === 'teamCaptain';
  const refusal = isEntrant && breachRefusal(breaches);
  if (refusal) return refusal;
  const excess = teamsOverLimit(before, applied.competition);
  if (isEntrant && excess[0]) return refuse('too-many-teams', excess[0]);
  const billed = charged(before, applied.competition, now);
  const competition = billed === applied.competition ? billed : shareUnchanged(before, billed);
  const warnings = [
    ...excess,
    ...firstFew(
      isEntrant ? [] : outgrownWarnings(before, competition),
      'events have outgrown their rounds',
      'rounds.list',
    ),
    ...firstFew(isEntrant ? [] : duplicateWarnings(before, competition), 'may be duplicates', 'people.duplicates'),
    ...firstFew(isEntrant ? [] : nearSchoolWarnings(before, competition), 'schools may be mistyped', 'schools.list'),
    ...firstFew(isEntrant ? [] : overpaymentWarnings(before, competition), 'have overpaid', 'invoices.list'),
    ...firstFew(
      breaches.map(({ person, says }) => remark(`${taggedName(person)} ${says}.`)),
      'break a rule',
      'eligibility.check',
    ),
  ];
  return { ...applied, competition, warnings: [...(applied.warnings ?? []), ...warnings] };
}

import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { LIMITS } from '../../model/limits.ts';
import { taggedName } from '../../model/person.ts';
import { isSameSchool, schoolName } from '../../model/school.ts';
import { withRegistration } from '../../registration/dancer-records.ts';
import { findPerson } from '../../registration/roll.ts';
import { didYouMean } from '../../text/matching.ts';
import { see } from '../../text/next-step.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { count, listed } from '../../text/words.ts';
import { type FrontDeskDancer, frontDeskFeed, isExpected, schoolBalanceLine } from '../../views/feeds/front-desk.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';

const MOST_NAMED = 8;

function named(dancers: readonly FrontDeskDancer[]): string {
  return dancers.length > MOST_NAMED ? count(dancers.length, 'dancer') : listed(dancers.map(({ name }) => name).sort());
}

function leavingOut(
  { people }: Competition,
  team: readonly FrontDeskDancer[],
  except: readonly string[],
): Result<FrontDeskDancer[]> {
  const ids: string[] = [];
  for (const text of except) {
    const person = findPerson(people, text);
    if (isRefusal(person)) return person;
    if (!team.some(({ id }) => id === person.id))
      return refuse('not-of-school', `${taggedName(person)} is not expected with ${team[0]?.school}. Check the name.`);
    ids.push(person.id);
  }
  return team.filter(({ id }) => !ids.includes(id));
}

/** A school arrives together. Waivers and money stay each dancer's own, so it only says what is still to be seen to. */
export const recordSchoolAtDesk = defineAction({
  name: 'desk.school',
  label: 'Check in a school',
  roles: ['frontDesk'],
  input: z.object({
    school: inputs.name,
    /** Those who did not come with the rest. They are left as they are. */
    except: z.array(inputs.name).max(LIMITS.entriesPerEvent).default([]),
    /** Their numbers are handed over too. */
    numbers: z.boolean().default(false),
    /** Takes back the arrivals and, with `numbers`, the numbers. */
    undo: z.boolean().default(false),
  }),
  form: { submit: 'Check in', fields: ['numbers'], looks: { numbers: { label: 'Their numbers are collected too' } } },
  offers: {
    person: ({ id, school }, { registrations }) =>
      school !== undefined &&
      registrations[id]?.arrivedTime === undefined && {
        name: 'Check in their school',
        title: `Check in ${school}`,
        fixed: { school },
      },
  },
  apply(competition, { except, numbers, undo, ...input }, { now }) {
    const { dancers, invoices, currency } = frontDeskFeed(competition);
    const expected = Object.values(dancers).filter(isExpected);
    const team = expected.filter(({ school }) => isSameSchool(school, schoolName(competition.schools, input.school)));
    const school = team[0]?.school;
    if (!school) {
      const known = [...new Set(expected.flatMap(({ school }) => school ?? []))];
      return refuse(
        'unknown-school',
        `Nobody is expected from "${input.school}".${didYouMean(input.school, known)}`,
        see('schools.list'),
      );
    }
    const here = leavingOut(competition, team, except);
    if (isRefusal(here)) return here;

    const stamp = (earlier?: number): number | null => (undo ? null : (earlier ?? now));
    const after = here.reduce(
      (changed, { id, number, arrivedTime, numberCollectedTime }) =>
        withRegistration(changed, id, {
          arrivedTime: stamp(arrivedTime),
          numberCollectedTime: numbers && number !== undefined ? stamp(numberCollectedTime) : undefined,
        }),
      competition,
    );
    const moved = here.filter(({ arrivedTime }) => (arrivedTime !== undefined) === undo);
    const handed = here.filter(
      ({ number, numberCollectedTime }) =>
        numbers && number !== undefined && (numberCollectedTime !== undefined) === undo,
    );
    const missing = team.filter(({ id }) => after.registrations[id]?.arrivedTime === undefined);
    const unsigned = here.filter(({ waivers }) => !waivers);
    const owing = here.filter(({ owes, invoice }) => owes > 0 && !invoice);
    const bill = invoices[team.find(({ billedTo }) => isSameSchool(billedTo, school))?.invoice ?? ''];
    const toDo = [
      unsigned.length > 0 && `The waivers are not accepted yet by ${named(unsigned)}.`,
      bill && bill.due > 0 && schoolBalanceLine(school, bill, currency),
      owing.length > 0 && `Still to pay for themselves: ${named(owing)}.`,
    ].filter((said) => typeof said === 'string');
    const also = handed.length > 0 ? `, with ${count(handed.length, 'number')}` : '';
    const done =
      moved.length + handed.length === 0
        ? `Nothing was left to ${undo ? 'take back' : 'check in'} for ${school}`
        : `${undo ? 'Took back the arrival of' : 'Checked in'} ${count(moved.length, 'dancer')} of ${school}${also}`;
    return {
      competition: after,
      summary: `${done}. Here: ${team.length - missing.length} of ${team.length}.`,
      value: { school, dancers: moved.map(({ name }) => name).sort(), missing: missing.map(({ name }) => name).sort() },
      warnings: undo ? [] : toDo,
    };
  },
});

import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { type Entry, memberIds, membersOf } from '../../model/entry.ts';
import { LIMITS } from '../../model/limits.ts';
import { taggedName } from '../../model/person.ts';
import { DANCE_ROLES } from '../../model/registration.ts';
import { findPerson } from '../../registration/roll.ts';
import { rosterGaps } from '../../registration/roster.ts';
import { type RosterLine, withRoster, withRosterJoined } from '../../registration/team-entries.ts';
import { see } from '../../text/next-step.ts';
import { same } from '../../text/records.ts';
import { isRefusal, type Result, refuse } from '../../text/refusal.ts';
import { count, listed } from '../../text/words.ts';
import { type EntrySummary, entrySummary } from '../../views/lists.ts';
import { type Applied, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { aboutCouple, dancerNames } from '../menus/looks.ts';
import { type EntryTarget, targetEntry } from '../targets.ts';
import { changedResultWarnings } from './entry-parts.ts';

const team = { event: inputs.eventRef, entry: inputs.entryRef };

export const rosterLine = z.object({
  name: inputs.optionalName,
  role: z.enum(DANCE_ROLES).optional(),
  dance: inputs.optionalName.optional(),
  substitute: z.boolean().optional(),
});

/** More changes than this are not told one by one. */
const MOST_TOLD = 4;

/** " Ada Abara leads Waltz. Bao Birch is a substitute." */
function placesTaken({ people }: Competition, before: Entry, after: Entry): string {
  const taken = (after.roster ?? []).filter((place) => !before.roster?.some((old) => same(old, place)));
  const told = taken.map(({ id, role, dance, substitute }) => {
    const part = dance ? `${role}s ${dance}` : substitute ? 'is a substitute' : 'dances';
    return ` ${taggedName(people[id] ?? { name: id })} ${part}.`;
  });
  return told.length > MOST_TOLD ? '' : told.join('');
}

/** Says who joined and who left, and what the roster still lacks. */
function reported(before: Competition, target: EntryTarget, after: Result<Competition>): Result<Applied<EntrySummary>> {
  if (isRefusal(after)) return after;
  const event = after.events[target.event.key] ?? target.event;
  const entry = event.entries[target.entry.id] ?? target.entry;
  const left = membersOf(target.entry, before.people).filter(({ id }) => !memberIds(entry).includes(id));
  const gone = left.length > 0 ? ` ${listed(left.map(taggedName))} left it.` : '';
  return {
    competition: after,
    summary: `The roster of ${target.label} in ${event.name} has ${count(memberIds(entry).length, 'dancer')}.${placesTaken(after, target.entry, entry)}${gone}`,
    value: entrySummary(after, event, entry),
    warnings: [
      ...rosterGaps(event, entry, after.settings.floor).map((gap) => `${entry.team} ${gap}.`),
      ...changedResultWarnings(target, entry),
    ],
  };
}

export const setRoster = defineAction({
  name: 'rosters.set',
  label: 'Replace a roster',
  roles: ['scrutineer'],
  undo: 'event',
  input: z.object({ ...team, roster: z.array(rosterLine).max(LIMITS.rosterSize) }),
  apply(competition, input) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    return reported(competition, target, withRoster(competition, target.event, target.entry, input.roster));
  },
});

const joiningFields = ({ event }: Pick<EntryTarget, 'event'>): string[] =>
  event.kind === 'team' ? ['dance', 'lead', 'follow', 'substitute'] : ['dancer', 'substitute'];

export const addToRoster = defineAction({
  name: 'rosters.add',
  label: 'Add to a roster',
  roles: ['scrutineer'],
  undo: 'event',
  input: z.object({
    ...team,
    dance: inputs.name.optional(),
    lead: inputs.name.optional(),
    follow: inputs.name.optional(),
    dancer: inputs.name.optional(),
    substitute: z.boolean().default(false),
  }),
  form: {
    submit: 'Add',
    looks: {
      dance: { blank: 'The first that lacks them', hint: 'Whoever dances it now leaves the roster.' },
      lead: { hint: undefined },
      dancer: { control: 'suggest', choices: dancerNames, isRequired: true },
    },
  },
  offers: {
    incident: ({ event }, competition) =>
      aboutCouple(competition, event, (entry) => entry.team !== undefined, {
        name: 'Add or swap a dancer on a roster',
        shortName: 'Roster',
        fields: ['entry', ...joiningFields({ event })],
      }),
    entry: ({ event, entry, label }) =>
      entry.team !== undefined && {
        name: 'Add to its roster',
        title: `Add to the roster of ${label}`,
        fixed: { event: event.key, entry: entry.id },
        fields: joiningFields({ event }),
      },
  },
  apply(competition, { dance, substitute, ...input }) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const lines: RosterLine[] = [
      ...DANCE_ROLES.flatMap((role) => (input[role] ? { name: input[role], role, dance, substitute } : [])),
      ...(input.dancer ? [{ name: input.dancer, dance, substitute }] : []),
    ];
    if (lines.length === 0) return refuse('no-names', 'Name a lead, a follow or a dancer to add.');
    return reported(competition, target, withRosterJoined(competition, target.event, target.entry, lines));
  },
});

export const removeFromRoster = defineAction({
  name: 'rosters.remove',
  label: 'Take a dancer off a roster',
  roles: ['scrutineer'],
  undo: 'event',
  input: z.object({ ...team, dancer: inputs.name }),
  offers: {
    entry: ({ event, entry, label }, { people }) =>
      entry.roster && {
        name: 'Take a dancer off',
        title: `Take a dancer off the roster of ${label}`,
        submit: 'Take off',
        fixed: { event: event.key, entry: entry.id },
        fields: ['dancer'],
        looks: { dancer: { choices: () => membersOf(entry, people).map(taggedName) } },
      },
  },
  apply(competition, input) {
    const target = targetEntry(competition, input);
    if (isRefusal(target)) return target;
    const person = findPerson(competition.people, input.dancer);
    if (isRefusal(person)) return person;
    const { event, entry, label } = target;
    const staying = entry.roster?.filter(({ id }) => id !== person.id) ?? [];
    if (staying.length === (entry.roster?.length ?? 0))
      return refuse(
        'not-entered',
        `${taggedName(person)} is not on the roster of ${label}.`,
        see('rosters.list', { event: event.name }),
      );
    return reported(competition, target, withRoster(competition, event, entry, staying));
  },
});

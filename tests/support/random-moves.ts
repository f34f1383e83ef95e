import { changePartner } from '../../core/actions/entries/change-partner.ts';
import { editEntry } from '../../core/actions/entries/edit-entry.ts';
import { addEntry, removeEntry } from '../../core/actions/entries/entries.ts';
import { importEntries } from '../../core/actions/entries/import-entries.ts';
import { assignNumbers, editPerson, removePerson, setNumbers, swapNumbers } from '../../core/actions/entries/people.ts';
import { reinstateDancer } from '../../core/actions/entries/reinstate-dancer.ts';
import { addToRoster, removeFromRoster, setRoster } from '../../core/actions/entries/rosters.ts';
import { reinstateEntry, scratchEntry } from '../../core/actions/entries/scratch.ts';
import { withdrawDancer } from '../../core/actions/entries/withdraw-dancer.ts';
import { enterMarks, removeMarks } from '../../core/actions/marks/marks.ts';
import { recordSchoolAtDesk } from '../../core/actions/registration/school-arrival.ts';
import { releaseResults, withholdResults } from '../../core/actions/results/release.ts';
import { releaseBlock } from '../../core/actions/results/release-block.ts';
import { postResults, reopenResults } from '../../core/actions/results/results.ts';
import { checkIn } from '../../core/actions/rounds/check-in.ts';
import { clearRound } from '../../core/actions/rounds/clear-round.ts';
import { drawRound } from '../../core/actions/rounds/draw.ts';
import { generateRounds } from '../../core/actions/rounds/generate-rounds.ts';
import { addRound, deleteRound, skipRound } from '../../core/actions/rounds/plan-rounds.ts';
import { refitRounds } from '../../core/actions/rounds/refit-rounds.ts';
import { editRound, startRound } from '../../core/actions/rounds/run-round.ts';
import { moveRound } from '../../core/actions/schedule/move-round.ts';
import { addAnswer, removeAnswer } from '../../core/actions/setup/answers.ts';
import { createEdition, editEdition } from '../../core/actions/setup/edition.ts';
import { addEvent, editEvent, importEvents, removeEvent } from '../../core/actions/setup/events.ts';
import { addOfficial, editOfficial, removeOfficial } from '../../core/actions/setup/officials.ts';
import { addOrganizer, editOrganizer, removeOrganizer } from '../../core/actions/setup/organizers.ts';
import { addTerm, removeTerm, setSettings } from '../../core/actions/setup/settings.ts';
import { setDances } from '../../core/actions/setup/team-dances.ts';
import { varySettings } from '../../core/actions/setup/variations.ts';
import { eventsOf } from '../../core/model/competition.ts';
import { memberIds } from '../../core/model/entry.ts';
import type { Event } from '../../core/model/event.ts';
import { takesTeams } from '../../core/model/event-shape.ts';
import { fieldOf } from '../../core/model/field.ts';
import { ROLES } from '../../core/model/official.ts';
import { currentRound } from '../../core/model/round.ts';
import { TERM_KINDS } from '../../core/model/vocabulary.ts';
import { alphabetical } from '../../core/text/records.ts';
import { type Choices, type Step, step } from './random-choices.ts';

export function eventDefinition(c: Choices) {
  const { level, style, dance } = c.competition.settings.vocabulary;
  const dances = c.some(c.chance(0.3) ? dance.slice(-3) : dance, c.one([1, 1, 2, 3])).join('/');
  const kind = c.one(['couple', 'couple', 'couple', 'couple', 'team', 'formation', 'solo']);
  const name = c.name('Event');
  return kind === 'formation'
    ? { name, kind }
    : { name, kind, level: c.known(level), style: c.known(style.slice(0, 2)), dances };
}

/** The names that an entry of this kind goes by. */
export function entryNames({ kind }: Pick<Event, 'kind'>, lead: string, follow: string) {
  if (takesTeams({ kind })) return { team: `${lead} and friends` };
  return kind === 'solo' ? { dancer: lead } : { lead, follow };
}

function numbersOnFloor(c: Choices): number[] {
  const round = c.event && currentRound(c.event);
  const numbers = round ? fieldOf(round).map(({ number }) => number) : [];
  return c.chance(0.15) ? [...numbers, ...numbers.slice(0, 1), c.leadNumber()] : numbers;
}

const card = (c: Choices) => ({ ...c.round(), judge: c.judge(), dance: c.maybe(c.known(c.event?.dances ?? []), 0.9) });
const couple = (c: Choices, probability: number) => ({
  lead: c.maybe(c.dancer('Lead'), probability),
  follow: c.maybe(c.dancer('Follow'), probability),
  school: c.maybe(c.name('School')),
});
/** Usually of the event's own kind. */
const entrant = (c: Choices, probability: number) =>
  c.event?.kind && c.chance(0.9)
    ? {
        ...entryNames(c.event, c.dancer('Lead'), ''),
        school: c.maybe(c.name('School')),
        minutes: c.maybe(c.between(1, 9), 0.15),
      }
    : couple(c, probability);
const team = (c: Choices) => c.entry((id) => c.event?.entries[id].team !== undefined);
const rosterLine = (c: Choices) => ({
  name: c.dancer(c.one(['Lead', 'Follow'])),
  role: c.maybe(c.one(['lead', 'follow'])),
  dance: c.maybe(c.known(c.event?.dances ?? []), 0.2),
  substitute: c.chance(0.15),
});
export const rosterStep = (c: Choices): Step =>
  step(setRoster, { ...team(c), roster: c.some([1, 2, 3, 4, 5, 6], 6).map(() => rosterLine(c)) });
const profile = (c: Choices) => ({ bio: c.edit(c.name('Bio')), photoURL: c.edit('/pictures/a.b.jpg') });
const day = (c: Choices): string => `2027-02-0${c.between(1, 9)}`;

export type Move = readonly [weight: number, make: (c: Choices) => Step];

/** One way to call each action of the organizer and the table, whatever state the competition is in. */
export const MOVES: readonly Move[] = [
  [1, (c) => step(createEdition, { name: c.name('Open'), timeZone: c.one(['UTC', 'Asia/Tokyo', 'Nowhere']) })],
  [
    1,
    (c) =>
      step(editEdition, {
        fullName: c.maybe(c.name('Open')),
        primaryColor: c.maybe('#00AAff'),
        startDate: c.edit(day(c)),
        endDate: c.edit(day(c)),
        dateRegistrationEarly: c.edit(`${day(c)}T17:00`),
        dateRegistrationClosed: c.edit(day(c)),
        resultsPageShown: c.maybe(c.chance(0.5)),
        website: c.edit('https://example.org/a.b'),
        instagram: c.edit('@club'),
      }),
  ],
  [
    3,
    (c) =>
      step(setSettings, {
        dontReorderAfterAddRemoveRounds: c.maybe(c.chance(0.6), 0.6),
        cascadeCheckin: c.maybe(c.chance(0.7)),
        heatSize: c.maybe(c.between(0, 8)),
        heatOrder: c.maybe(c.one(['mixed', 'number'])),
        roundNames: c.maybe(c.one(['ordinal', 'fraction'])),
        firstLeadNumber: c.maybe(c.leadNumber(), 0.2),
      }),
  ],
  [2, (c) => step(addTerm, { kind: c.one([...TERM_KINDS, 'dance', 'dance']), name: c.name('Term') })],
  [
    1,
    (c) => {
      const kind = c.one(TERM_KINDS);
      return step(removeTerm, { kind, name: c.known(c.competition.settings.vocabulary[kind]) });
    },
  ],
  [1, (c) => step(addAnswer, { kind: 'name', text: c.name('Typo'), meaning: c.dancer('Lead') })],
  [
    1,
    (c) => step(removeAnswer, { kind: 'name', text: c.known(c.competition.settings.answers.map(({ text }) => text)) }),
  ],
  [1, (c) => step(addOrganizer, { name: c.name('Organizer'), email: c.edit('a@example.org'), ...profile(c) })],
  [1, (c) => step(editOrganizer, { organizer: c.organizer(), role: c.edit(c.name('Role')), ...profile(c) })],
  [1, (c) => step(removeOrganizer, { organizer: c.organizer() })],
  [1, (c) => step(addOfficial, { name: c.name('Official'), role: c.known(ROLES), letter: c.maybe(c.one(['a', '1'])) })],
  [1, (c) => step(editOfficial, { official: c.official(), role: c.maybe(c.known(ROLES)), ...profile(c) })],
  [1, (c) => step(removeOfficial, { official: c.official() })],
  [1, (c) => step(addEvent, eventDefinition(c))],
  [1, (c) => step(importEvents, { rows: [eventDefinition(c), eventDefinition(c)].slice(c.between(0, 2)) })],
  [2, (c) => step(editEvent, { event: c.eventRef(), name: c.maybe(c.name('Event')), dances: c.maybe('Tango/Jive') })],
  [2, (c) => step(removeEvent, { event: c.eventRef(), withEntries: c.chance(0.5) })],
  [
    2,
    (c) =>
      step(editPerson, {
        person: c.person(),
        name: c.maybe(c.dancer('Lead')),
        school: c.edit(c.name('School')),
        email: c.edit('dancer@example.org'),
        phone: c.edit('555-0100'),
      }),
  ],
  [3, (c) => step(removePerson, { person: c.chance(0.7) ? c.unenteredPerson() : c.person() })],
  [2, (c) => step(importEntries, { rows: [1, 2].map((line) => ({ line, event: c.eventRef(), ...couple(c, 0.9) })) })],
  [
    1,
    (c) =>
      step(importEntries, {
        rows: [1, 2, 3].map((line) => ({ line, event: c.eventRef(), ...couple(c, 0.9), dropped: c.chance(0.2) })),
        replace: c.name('School'),
        startOver: c.chance(0.5),
      }),
  ],
  [5, (c) => step(addEntry, { event: c.eventRef(), ...entrant(c, 0.85), number: c.maybe(c.leadNumber(), 0.2) })],
  [1, (c) => step(addEntry, { event: c.eventRef(), placeholder: true, number: c.maybe(c.leadNumber(), 0.8) })],
  [5, (c) => step(editEntry, { ...c.entry(), ...entrant(c, 0.5), number: c.maybe(c.leadNumber(), 0.2) })],
  [3, (c) => step(removeEntry, c.entry())],
  [2, (c) => step(withdrawDancer, { person: c.person(), withPartners: c.chance(0.3) })],
  [
    2,
    (c) =>
      step(reinstateDancer, {
        person: c.known(
          Object.keys(c.competition.registrations)
            .sort()
            .filter((id) => c.competition.registrations[id].withdrawnFrom),
        ),
      }),
  ],
  [
    2,
    (c) =>
      step(changePartner, {
        person: c.person(),
        partner: c.dancer('Follow'),
        style: c.maybe(c.event?.style || 'Latin'),
        replacing: c.maybe('TBA', 0.1),
      }),
  ],
  [
    1,
    (c) =>
      step(recordSchoolAtDesk, {
        school: c.known(
          Object.values(c.competition.people)
            .flatMap(({ school }) => school ?? [])
            .sort(),
        ),
        numbers: c.chance(0.5),
        undo: c.chance(0.2),
      }),
  ],
  [1, (c) => step(releaseBlock, { style: c.maybe(c.event?.style || 'Latin', 0.3) })],
  [3, (c) => step(refitRounds, { event: c.maybe(c.eventRef()), keep: c.chance(0.2) })],
  [
    1,
    (c) =>
      step(varySettings, {
        style: c.maybe(c.event?.style || 'Latin', 0.7),
        level: c.maybe('Gold'),
        heatSize: c.maybe(c.between(1, 6)),
        songSeconds: c.maybe(100),
        clear: c.chance(0.3),
      }),
  ],
  [3, rosterStep],
  [
    3,
    (c) =>
      step(addToRoster, {
        ...team(c),
        ...couple(c, 0.6),
        dance: c.maybe(c.known(c.event?.dances ?? [])),
        substitute: c.chance(0.2),
      }),
  ],
  [
    3,
    (c) => {
      const entry = Object.values(c.event?.entries ?? {})
        .sort((a, b) => alphabetical(a.id, b.id))
        .find(({ roster }) => roster);
      return step(removeFromRoster, {
        event: c.eventRef(),
        entry: entry?.id ?? 'nobody',
        dancer: c.known(memberIds(entry)),
      });
    },
  ],
  [6, (c) => step(scratchEntry, c.entry())],
  [
    6,
    (c) =>
      step(
        reinstateEntry,
        c.entry((id) => id in (c.event?.rulings.scratches ?? {})),
      ),
  ],
  [
    3,
    (c) => step(setNumbers, { numbers: c.some([1, 2], 2).map(() => ({ lead: c.person(), number: c.leadNumber() })) }),
  ],
  [1, (c) => step(swapNumbers, { one: c.numberedPerson(), other: c.numberedPerson() })],
  [1, (c) => step(assignNumbers, { from: c.maybe(c.leadNumber()), all: c.chance(0.5) })],
  [
    2,
    (c) =>
      step(generateRounds, {
        event: c.maybe(c.eventRef(), 0.8),
        recall: c.maybe(c.one<number[]>([[], [0], [9, 5, 3]])),
      }),
  ],
  [4, (c) => step(addRound, { event: c.eventRef(), at: c.maybe(c.between(0, 3), 0.6), recall: c.maybe(4) })],
  [4, (c) => step(deleteRound, { event: c.eventRef(), all: c.chance(0.2) })],
  [4, (c) => step(skipRound, c.round())],
  [
    1,
    (c) =>
      step(drawRound, { event: c.known(eventsOf(c.competition).flatMap(({ minutes, key }) => (minutes ? key : []))) }),
  ],
  [2, (c) => step(drawRound, { ...c.round(), numbers: c.maybe(numbersOnFloor(c).toReversed()) })],
  [
    4,
    (c) => {
      const matches = eventsOf(c.competition).filter(({ kind }) => kind === 'team');
      const event = c.known(matches.map(({ key }) => key));
      const size = matches.find(({ key }) => key === event)?.dances.length ?? 2;
      const dances = c
        .one([
          ['Samba', 'Bolero', 'Salsa'],
          ['Mambo', 'Samba', 'Polka'],
        ])
        .slice(0, c.one([size, size, 2]));
      return step(setDances, { event, round: c.maybe(c.between(0, 1), 0.3), dances: dances.join('/') });
    },
  ],
  [4, (c) => step(clearRound, { ...c.round(), discardCards: c.chance(0.7) })],
  [3, (c) => step(moveRound, { ...c.round(), to: c.one(['up', 'down', c.between(0, 12)]) })],
  [
    4,
    (c) =>
      step(editRound, {
        ...c.round(),
        recall: c.maybe(c.between(0, 8)),
        heats: c.maybe(c.between(0, 4)),
        panel: c.maybe(c.panel()),
        time: c.edit('09:30'),
      }),
  ],
  [1, (c) => step(startRound, { ...c.round(), panel: c.maybe(c.panel()) })],
  [
    3,
    (c) =>
      step(checkIn, {
        ...c.round(),
        numbers: c.chance(0.3) ? 'all' : c.some(numbersOnFloor(c), 3),
        checkedIn: c.chance(0.8),
      }),
  ],
  [
    4,
    (c) =>
      step(enterMarks, {
        ...card(c),
        numbers: c.chance(0.4) ? [] : c.some(numbersOnFloor(c), 12),
        acceptCount: c.chance(0.7),
      }),
  ],
  [2, (c) => step(removeMarks, card(c))],
  [1, (c) => step(postResults, { ...c.round(), take: c.maybe(c.between(0, 9)) })],
  [1, (c) => step(releaseResults, { event: c.eventRef() })],
  [3, (c) => step(reopenResults, { event: c.eventRef() })],
  [2, (c) => step(withholdResults, { event: c.eventRef() })],
];

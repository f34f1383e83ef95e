import { type Competition, eventsOf } from '../../model/competition.ts';
import type { Entry } from '../../model/entry.ts';
import type { Event } from '../../model/event.ts';
import { findEvent } from '../../model/event.ts';
import { entryNoun } from '../../model/event-shape.ts';
import { judgesOf } from '../../model/official.ts';
import { taggedName } from '../../model/person.ts';
import { inDanceOrder, roundDances, roundName } from '../../model/round.ts';
import { slotsOf } from '../../model/schedule.ts';
import { ageLabel, type TermKind } from '../../model/vocabulary.ts';
import { slotTitle } from '../../schedule/find-slot.ts';
import { isRefusal } from '../../text/refusal.ts';
import { labelOf } from '../../text/words.ts';
import { entrySummaries } from '../../views/lists.ts';
import { entryLabel } from '../targets.ts';
import type { Choice, FieldLook, Offer, Values } from './offer.ts';

const terms =
  (kind: TermKind) =>
  ({ settings }: Competition): readonly string[] =>
    settings.vocabulary[kind];

function ageChoices({ settings }: Competition): Choice[] {
  return settings.vocabulary.age.map((age) => ({ value: age, label: ageLabel(age) }));
}

export function dancerNames({ people }: Competition): string[] {
  return Object.values(people).map(taggedName).sort();
}

export function schoolNames({ schools, people }: Competition): string[] {
  const attended = Object.values(people).flatMap(({ school }) => school ?? []);
  return [...new Set([...attended, ...schools.map(({ name }) => name)])].sort();
}

export function eventChoices(competition: Competition): Choice[] {
  return eventsOf(competition).map(({ name }) => ({ value: name, label: name }));
}

export function judgeChoices({ officials }: Competition, fits: (key: string) => boolean = () => true): Choice[] {
  return judgesOf(officials)
    .filter(({ key }) => fits(key))
    .map(({ letter, name }) => ({ value: letter, label: `${letter} · ${name}` }));
}

/** The couples of an event that fit, by their entries' ids. */
function coupleChoices(competition: Competition, event: Event, fits: (entry: Entry) => boolean): Choice[] {
  return entrySummaries(competition, event).flatMap(({ entryId }) => {
    const entry = event.entries[entryId];
    return entry && fits(entry) ? { value: entryId, label: entryLabel(competition, entry) } : [];
  });
}

/** An offer about one couple of an event, if there is a couple that it could be about. */
export function aboutCouple(
  competition: Competition,
  event: Event,
  fits: (entry: Entry) => boolean,
  offer: Offer = {},
): Offer | false {
  const choices = coupleChoices(competition, event, fits);
  const looks = { ...offer.looks, entry: { label: labelOf(entryNoun(event)), choices: () => choices } };
  return choices.length > 0 && { fixed: { event: event.key }, fields: ['entry'], ...offer, looks };
}

/** Choices that depend on the event, once that is known. */
function inEvent(
  choices: (event: Event, competition: Competition, known: Values) => readonly (Choice | string)[],
): FieldLook['choices'] {
  return (competition, known) => {
    const event = findEvent(competition.events, String(known.event ?? ''));
    return isRefusal(event) ? [] : choices(event, competition, known);
  };
}

const dancer = { control: 'suggest', choices: dancerNames } as const;

/** How a field of this name looks in any action. An offer may say otherwise. */
export const LOOKS: Readonly<Record<string, FieldLook>> = {
  event: { choices: eventChoices },
  entry: {
    label: 'Couple',
    control: 'couple',
    choices: inEvent((event, competition) => coupleChoices(competition, event, () => true)),
  },
  round: {
    choices: inEvent((event, { settings }) =>
      inDanceOrder(event).map((round) => ({
        value: round.uid,
        label: roundName(event, round, settings.floor.roundNames),
      })),
    ),
  },
  dance: {
    choices: inEvent((event, _, known) =>
      roundDances(event, event.rounds.find(({ uid }) => uid === known.round) ?? {}),
    ),
  },
  judge: { choices: (competition) => judgeChoices(competition) },
  session: { choices: ({ schedule }) => schedule.map(({ name }) => name) },
  panel: { choices: (competition) => judgeChoices(competition) },
  level: { choices: terms('level') },
  style: { choices: terms('style') },
  age: { label: 'Age category', choices: ageChoices },
  began: { label: 'Began dancing', control: 'date', hint: 'It is never published.' },
  ages: { label: 'Only for these ages', choices: ageChoices },
  levels: { label: 'Only for these levels', choices: terms('level') },
  lead: { ...dancer, hint: 'Leave it blank for a partner still to be found.' },
  follow: dancer,
  school: { control: 'suggest', choices: schoolNames },
  number: { label: 'Lead’s number', hint: 'Without one, they keep theirs or get the next that is free.' },
  email: { control: 'email' },
  phone: { control: 'tel' },
  bio: { label: 'Biography', control: 'lines' },
  photoURL: { label: 'Photo', hint: 'A web address, or a path such as /pictures/name.jpg.' },
  date: { control: 'date' },
  start: { label: 'Start time', control: 'time' },
  time: { label: 'Fixed start', control: 'time', hint: 'The floor waits for it. Leave it blank to follow the plan.' },
  recall: { label: 'Recall size' },
  cents: { label: 'Amount', control: 'money', hint: 'Leave it blank for the whole balance.' },
  reason: { hint: 'It is published with the results, so write it for the dancers to read.' },
  acceptCount: { hint: 'Takes a card with more or fewer recalls than were asked for.' },
};

export function slotChoices(competition: Competition): Choice[] {
  return slotsOf(competition.schedule).map(({ slot, scheduleIndex }) => ({
    value: String(scheduleIndex),
    label: `${scheduleIndex} · ${slotTitle(competition, slot)}`,
  }));
}

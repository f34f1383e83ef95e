import { type Competition, emptyCompetition } from '../model/competition.ts';
import { PLACEHOLDER } from '../model/entry.ts';
import { NO_NUMBER, type Person } from '../model/person.ts';
import type { Json } from '../text/json.ts';
import { isRefusal, type Result } from '../text/refusal.ts';
import { byId, list, optionalNumber, optionalText, record, text } from './tree/shapes.ts';
import { competitionFrom, wholeTree } from './tree/tree.ts';

/** What a scrutineer may read of the model. None of it holds a contact, a registration code or money. */
export const FLOOR_PATHS = ['competitionMetadata', 'settings', 'schedule', 'events', 'marks'] as const;

const namedEntry = record({
  leadId: optionalText,
  leadName: optionalText,
  leadNumber: optionalNumber,
  followId: optionalText,
  followName: optionalText,
  roster: list(record({ id: text, name: optionalText })),
});
const registers = byId(record({ entries: byId(namedEntry) }));

function peopleIn(events: Json | undefined): Competition['people'] {
  const people = new Map<string, Person>();
  const note = (id?: string, name?: string, number = NO_NUMBER): void => {
    if (!id || !name || id === PLACEHOLDER.id) return;
    people.set(id, { ...people.get(id), id, name, ...(number !== NO_NUMBER && { number }) });
  };
  for (const entry of Object.values(registers(events)).flatMap(({ entries }) => Object.values(entries))) {
    note(entry.leadId, entry.leadName, entry.leadNumber);
    note(entry.followId, entry.followName);
    for (const { id, name } of entry.roster) note(id, name);
  }
  return Object.fromEntries(people);
}

/** The competition as far as `FLOOR_PATHS` tell it. It is for reading only: its people are the names on the entries. */
export function floorModel(key: string, tree: Readonly<Record<string, Json>>): Result<Competition> {
  const competition = competitionFrom(key, { ...wholeTree(emptyCompetition(key)), ...tree });
  return isRefusal(competition) ? competition : { ...competition, people: peopleIn(tree.events) };
}

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { emptyEdition, type TestEdition } from '../../../tests/support/competitions.ts';
import { brokenRules } from '../../../tests/support/invariants.ts';
import { type Competition, eventsOf } from '../../model/competition.ts';
import { memberIds } from '../../model/entry.ts';
import { entriesOf } from '../../model/event.ts';
import { keyBy, mapValues } from '../../text/records.ts';
import { isRefusal } from '../../text/refusal.ts';
import { frontDeskFeed } from '../../views/feeds/front-desk.ts';
import { setFees } from '../registration/fees.ts';
import { checkIn } from '../rounds/check-in.ts';
import { generateRounds } from '../rounds/generate-rounds.ts';
import { editRound, startRound } from '../rounds/run-round.ts';
import { addEvent } from '../setup/events.ts';
import { addEntry } from './entries.ts';
import { reinstateDancer } from './reinstate-dancer.ts';
import { addToRoster } from './rosters.ts';
import { scratchEntry } from './scratch.ts';
import { withdrawDancer } from './withdraw-dancer.ts';

const DANCERS = ['Lead 101', 'Follow 101', 'Lead 102', 'Follow 102'];

/** Four dancers, in every kind of entry and at every stage of an event. In Crossed they have swapped partners. */
function day(): TestEdition {
  const edition = emptyEdition();
  for (const name of ['Between', 'Running', 'Later']) edition.addEvent(name, { couples: 9 });
  edition.addEvent('Crossed').addEvent('Waiting');
  edition.do(addEntry, { event: 'Crossed', lead: 'Lead 101', follow: 'Follow 102', school: 'Larch' });
  edition.do(addEntry, { event: 'Crossed', lead: 'Lead 102', follow: 'Follow 101' });
  edition.do(addEntry, { event: 'Waiting', follow: 'Follow 101' });
  edition.do(addEvent, { name: 'Solo', kind: 'solo', dances: 'Jive' });
  edition.do(addEntry, { event: 'Solo', lead: 'Lead 102' });
  edition.do(addEvent, { name: 'Match', kind: 'team', dances: 'Jive' });
  edition.do(addEntry, { event: 'Match', team: 'Elm A' });
  edition.do(addToRoster, { event: 'Match', entry: 'Elm A', dance: 'Jive', lead: 'Lead 101', follow: 'Follow 101' });
  edition.do(setFees, { furtherEntry: 500, categories: [{ name: 'All', early: 1000, normal: 1000, late: 1000 }] });
  edition.do(generateRounds, {});
  edition.do(editRound, { event: 'Later', heats: 3 });
  edition.dance('Between');
  edition.do(scratchEntry, { event: 'Between', entry: 102 });
  for (const event of ['Running', 'Later']) edition.do(checkIn, { event, numbers: [101] });
  edition.do(startRound, { event: 'Running' });
  return edition;
}

const stateOf = (competition: Competition) => ({
  fees: mapValues(frontDeskFeed(competition).dancers, ({ fee }) => fee),
  events: eventsOf(competition).map((event) => ({
    entries: keyBy(
      entriesOf(event).map((entry) => ({ ...entry, roster: entry.roster && keyBy(entry.roster, ({ id }) => id) })),
      ({ id }) => id,
    ),
    rulings: event.rulings,
    fields: event.rounds.map(({ field }) => field),
  })),
});

test('any order of withdrawing and reinstating ends where it began, and nobody dances while withdrawn', () => {
  const edition = day();
  const start = edition.competition;
  const moves = fc.array(fc.tuple(fc.constantFrom(...DANCERS), fc.boolean()), { minLength: 2, maxLength: 10 });
  const property = fc.property(moves, fc.shuffledSubarray(DANCERS, { minLength: 4 }), (turns, lastOrder) => {
    edition.competition = start;
    const away = new Set<string>();
    const toggle = (person: string, withPartners = false): void => {
      if (away.delete(person)) edition.do(reinstateDancer, { person });
      else if (!isRefusal(edition.attempt(withdrawDancer, { person, withPartners }))) away.add(person);
      const { people } = edition.competition;
      const dancing = eventsOf(edition.competition).flatMap((event) =>
        entriesOf(event).flatMap((entry) => (entry.id in event.rulings.scratches ? [] : memberIds(entry))),
      );
      expect(dancing.filter((id) => away.has(people[id].name))).toEqual([]);
      expect(brokenRules(edition.competition)).toEqual([]);
    };
    for (const [person, withPartners] of turns) toggle(person, withPartners);
    for (const person of lastOrder) if (away.has(person)) toggle(person);
    expect(stateOf(edition.competition)).toEqual(stateOf(start));
  });
  fc.assert(property, { seed: 2027, numRuns: 60 });
});

test('a dancer whose only entry is scratched for their partner can withdraw too, and the couple waits for both', () => {
  const edition = emptyEdition().addEvent('Running', { couples: 3 });
  edition.do(generateRounds, {});
  edition.do(startRound, { event: 'Running' });
  edition.do(withdrawDancer, { person: 'Lead 101' });
  expect(edition.do(withdrawDancer, { person: 'Follow 101' }).summary).toBe(
    'Withdrew Follow 101: scratched from 1 event.',
  );
  expect(edition.refused(withdrawDancer, { person: 'Follow 101' }).code).toBe('nothing-to-dance');
  expect(edition.do(reinstateDancer, { person: 'Lead 101' }).warnings).toEqual([
    expect.stringMatching(/^Not back in Running: Follow 101 has withdrawn too.*people reinstate "Follow 101"$/s),
  ]);
  expect(edition.numbers(0, 'Running')).toEqual([102, 103]);
  edition.do(reinstateDancer, { person: 'Follow 101' });
  expect(edition.numbers(0, 'Running')).toEqual([101, 102, 103]);
});

test('a dancer is not promised a partner who has since left from another couple', () => {
  const edition = emptyEdition().addEvent('Later', { couples: 3 });
  edition.do(withdrawDancer, { person: 'Lead 101' });
  edition.do(addEntry, { event: 'Later', lead: 'Zed New', follow: 'Follow 101' });
  edition.do(withdrawDancer, { person: 'Follow 101' });
  expect(edition.do(reinstateDancer, { person: 'Lead 101' }).warnings).toEqual([
    expect.stringMatching(/Follow 101 is no longer free, so Lead 101 needs a partner\.$/),
  ]);
});

import { expect, test } from 'vitest';
import { seeded } from '../cli/demo/random.ts';
import { importEntries } from '../core/actions/entries/import-entries.ts';
import { acceptOffer } from '../core/actions/registration/pairing.ts';
import { editEdition } from '../core/actions/setup/edition.ts';
import { addEvent } from '../core/actions/setup/events.ts';
import { isRefusal } from '../core/text/refusal.ts';
import { ownOf, randomRequest } from './support/random-visitors.ts';
import { sheetOf } from './support/rosters.ts';
import { season } from './support/season.ts';

test("no visitor's request changes another person's entries, name, school or fee without a yes", () => {
  const seen = { checked: 0, asked: 0, confirmed: 0, left: 0 };
  for (let seed = 0; seed < 48; seed++) {
    const [random, { edition, visit }] = [seeded('consent', seed), season()];
    edition.do(importEntries, {
      rows: [
        { event: 'Waltz', lead: 'Wren Quill', follow: 'Tam Vale', school: 'Elm' },
        { event: 'Tango', lead: 'Cy Dunn', school: 'Oak' },
      ],
    });
    for (const name of ['Team Match', 'Solo Jive']) edition.do(addEvent, { name });
    edition.do(importEntries, sheetOf('Event,Team,School,Lead,Follow|Team Match,Elm A,Elm,Wren Quill,Noor Hale'));
    const { entries: teams } = edition.event('Team Match');
    for (let n = 0; n < 250; n++) {
      if (n === 220) edition.do(editEdition, { registrationStatus: 'CLOSED' });
      const before = edition.competition;
      const [action, input] = randomRequest(before, random, n);
      if (isRefusal(visit(action, input))) continue;
      const after = edition.competition;
      const sender = Object.keys(before.contacts).find((id) => before.contacts[id].code === input.code);
      const requests = Object.values(before.requests);
      const confirmed =
        action === acceptOffer && before.requests[input.offer].kind === 'claim'
          ? before.requests[input.offer].to
          : undefined;
      const actors = [sender, confirmed, ...Object.keys(after.people).filter((id) => !before.people[id])];

      for (const id of Object.keys(before.people).filter((one) => one !== sender)) {
        const [was, now] = [ownOf(before, id), ownOf(after, id)];
        const partners = Object.values(was.entries).map(({ partner }) => partner);
        const isOnlyNamed = before.registrations[id]?.namedOnly && !was.code;
        if (id === confirmed) {
          expect(
            isOnlyNamed && partners.includes(sender),
            `seed ${seed}: only the dancer who named them confirms`,
          ).toBe(true);
          seen.confirmed++;
          continue;
        }
        // Somebody who exists only as a dancer's named partner is that dancer's to change, or to drop for another.
        const askers = requests
          .filter(({ kind, to }) => kind === 'partner' && actors.includes(to))
          .map(({ from }) => from);
        if (isOnlyNamed && partners.every((partner) => [...actors, ...askers].includes(partner))) continue;

        const expected = { ...was, entries: { ...was.entries } };
        for (const event of new Set([...Object.keys(was.entries), ...Object.keys(now.entries)])) {
          const [old, fresh] = [was.entries[event], now.entries[event]];
          if (old?.role === fresh?.role && old?.partner === fresh?.partner) continue;
          const hasAsked = requests.some(
            (one) =>
              one.kind === 'partner' &&
              one.from === id &&
              one.eventKey === event &&
              one.role === fresh?.role &&
              one.to === fresh?.partner,
          );
          // Nobody is held to a partner, and one who is left keeps their entry, role and fee.
          const wasLeft =
            old && fresh?.role === old.role && !fresh.partner && [...actors, ...askers].includes(old.partner);
          if (hasAsked || wasLeft) expected.entries[event] = fresh;
          if (hasAsked && !old) expected.fee = now.fee;
          seen[hasAsked ? 'asked' : 'left']++;
        }
        expect(now, `seed ${seed}, step ${n}: ${action.name} ${JSON.stringify(input)}`).toEqual(expected);
        seen.checked++;
      }
      expect(edition.event('Team Match').entries, `seed ${seed}, step ${n}: a visitor changed a team`).toEqual(teams);
      if (n > 220) expect(after.events, `seed ${seed}, step ${n}: entries changed after closing`).toBe(before.events);
    }
  }
  for (const total of Object.values(seen)) expect(total, JSON.stringify(seen)).toBeGreaterThan(15);
});

import { expect, test } from 'vitest';
import { emptyEdition } from '../../../tests/support/competitions.ts';
import { addEntry } from '../entries/entries.ts';
import { addNote } from '../invigilation/notes.ts';
import { generateRounds } from '../rounds/generate-rounds.ts';
import { addSession, moveToSession } from '../schedule/sessions.ts';
import { releaseResults } from './release.ts';
import { releaseBlock } from './release-block.ts';

function posted() {
  const edition = emptyEdition();
  for (const [level, style, dances] of [
    ['Gold', 'Latin', 'Rumba'],
    ['Silver', 'Latin', 'Rumba'],
    ['Gold', 'Standard', 'Waltz'],
  ])
    edition.addEvent(`${level} ${style}`, { couples: 2, level, style, dances });
  edition.do(generateRounds, {});
  edition.do(addSession, { name: 'Evening', start: '19:00' });
  edition.do(moveToSession, { session: 'Evening', event: 'Silver Latin' });
  return edition;
}
const danced = (edition) => edition.danceAll('Gold Latin').danceAll('Silver Latin').danceAll('Gold Standard');

test.each([
  [{}, ['Gold Latin', 'Silver Latin', 'Gold Standard']],
  [{ style: 'latin' }, ['Gold Latin', 'Silver Latin']],
  [{ style: 'Latin', level: 'Gold' }, ['Gold Latin']],
  [{ session: 'evening' }, ['Silver Latin']],
])('%j releases %j, once', (input, names) => {
  const edition = danced(posted());
  edition.do(releaseBlock, input);
  expect(
    Object.values(edition.competition.events).flatMap(({ name, releasedTime }) => (releasedTime ? name : [])),
  ).toEqual(names);
  expect(edition.refused(releaseBlock, input).code).toBe('nothing-to-release');
});

test('an event that cannot be released is named, and stays private', () => {
  const edition = posted();
  edition.do(addEntry, { event: 'Gold Latin', placeholder: true, number: 500 });
  const { value, warnings } = danced(edition).do(releaseBlock, { style: 'Latin' });
  expect(value).toEqual([{ event: 'Silver Latin', released: true }]);
  expect(warnings).toEqual([expect.stringContaining('Gold Latin stays private: 500 is a placeholder.')]);
  expect(edition.refused(releaseBlock, { style: 'Latin' }).code).toBe('placeholder-unnamed');
  expect(edition.refused(releaseBlock, { style: 'Latn' }).code).toBe('unknown-style');
});

test('either way of releasing says that a note on a finalist is still undecided', () => {
  const edition = danced(posted());
  for (const event of ['Gold Latin', 'Gold Standard']) {
    const [{ number: entry }] = Object.values(edition.event(event).rounds[0].field);
    edition.do(addNote, { event, entry, fault: 'costume' }, 'invigilator');
  }
  expect([
    ...edition.do(releaseBlock, { style: 'Latin' }).warnings,
    ...edition.do(releaseResults, { event: 'Gold Standard' }).warnings,
  ]).toEqual([
    expect.stringMatching(/^Gold Latin: The chairman has yet to decide/),
    expect.stringMatching(/^Gold Standard: The chairman has yet to decide/),
  ]);
});

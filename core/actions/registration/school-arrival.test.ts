import { expect, test } from 'vitest';
import { emptyEdition, EVENT as event } from '../../../tests/support/competitions.ts';
import { frontDeskFeed } from '../../views/feeds/front-desk.ts';
import { addEntry } from '../entries/entries.ts';
import { recordSchoolAtDesk } from './school-arrival.ts';

test('a school checks in together, but for those who are named, and it can be taken back', () => {
  const edition = emptyEdition().addEvent(event);
  edition.do(addEntry, { event, lead: 'Ada Abara', follow: 'Bao Birch', school: 'Elm State' });
  edition.do(addEntry, { event, lead: 'Cy Cole', follow: 'Di Dunn', school: 'Elm State' });
  edition.do(addEntry, { event, lead: 'Ed Ames', follow: 'Flo Frey', school: 'Oak Tech' });
  const here = () =>
    Object.values(frontDeskFeed(edition.competition).dancers)
      .flatMap(({ name, arrivedTime, numberCollectedTime }) =>
        arrivedTime ? `${name}${numberCollectedTime ? ' #' : ''}` : [],
      )
      .sort();

  expect(edition.refused(recordSchoolAtDesk, { school: 'Elm Stat' }).text).toContain('Elm State');
  expect(edition.refused(recordSchoolAtDesk, { school: 'Elm State', except: ['Ed Ames'] }).code).toBe('not-of-school');
  const done = edition.do(recordSchoolAtDesk, { school: 'elm state', except: ['Cy Cole'], numbers: true }, 'frontDesk');
  expect(done.summary).toBe('Checked in 3 dancers of Elm State, with 1 number. Here: 3 of 4.');
  expect(done.warnings).toEqual(['The waivers are not accepted yet by Ada Abara, Bao Birch and Di Dunn.']);
  expect(here()).toEqual(['Ada Abara #', 'Bao Birch', 'Di Dunn']);
  expect(edition.do(recordSchoolAtDesk, { school: 'Elm State', except: ['Cy Cole'] }).summary).toBe(
    'Nothing was left to check in for Elm State. Here: 3 of 4.',
  );
  edition.do(recordSchoolAtDesk, { school: 'Elm State', undo: true, except: ['Di Dunn'] });
  expect(here()).toEqual(['Di Dunn']);
});

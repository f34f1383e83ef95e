import { expect, test } from 'vitest';
import { must } from '../../tests/support/competitions.ts';
import { codeOf, leading, season } from '../../tests/support/season.ts';
import { setFees } from '../actions/registration/fees.ts';
import { updateRegistration } from '../actions/registration/registration.ts';
import { quoteChange } from '../model/fees.ts';

function newcomer() {
  const made = season();
  for (const name of ['Newcomer Rumba', 'Bronze Rumba', 'Newcomer/Bronze Samba'])
    made.edition.addEvent(name, { level: name.split(' ')[0], dances: name.split(' ')[1] });
  made.edition.do(setFees, { categories: [{ name: 'Newcomer', early: 2000, normal: 2000, late: 2000 }] });
  made.register('Ada Lin', leading(['Newcomer Rumba']));
  const update = (change) => must(made.visit(updateRegistration, { code: codeOf('Ada Lin'), ...change })).value.fee;
  return { ...made, update };
}

test('a Newcomer who adds a Bronze event and drops it is a Newcomer again, as quoted', () => {
  const { edition, update } = newcomer();
  const added = update({ entries: leading(['Bronze Rumba']) });
  const events = ['Newcomer', 'Bronze'].map((level) => ({ key: level, level }));
  const change = { before: { events }, after: { events: events.slice(0, 1) }, now: 0, phase: 'Pending' };
  const quoted = quoteChange(edition.competition.billing.fees, added, change);
  expect([added.cents, quoted.cents, update({ drop: ['Bronze Rumba'] }).cents]).toEqual([5000, 2000, 2000]);
});

test('a drop that stays billed keeps its category through a change of other prices, and no drop costs more', () => {
  const { edition, update, invoice } = newcomer();
  update({ entries: leading(['Newcomer/Bronze Samba']) });
  expect(update({ drop: ['Newcomer Rumba'] })).toMatchObject({ category: 'Newcomer', cents: 2000 });
  update({ entries: leading(['Newcomer Rumba', 'Bronze Rumba']), drop: ['Newcomer/Bronze Samba'] });
  edition.do(setFees, { refundUntil: '2027-01-01' });
  expect(update({ drop: ['Bronze Rumba'] })).toMatchObject({ category: 'Student', cents: 5000 });
  edition.do(setFees, { team: 2500 });
  expect(invoice('Elm').due).toBe(5000);
});

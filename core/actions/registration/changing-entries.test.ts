import { expect, test } from 'vitest';
import { must } from '../../../tests/support/competitions.ts';
import { codeOf, following, leading, season } from '../../../tests/support/season.ts';
import { requestLines } from '../../views/requests.ts';
import { importEntries } from '../entries/import-entries.ts';
import { withholdName } from '../entries/privacy.ts';
import { editEdition } from '../setup/edition.ts';
import { addOfficial } from '../setup/officials.ts';
import { acceptOffer, declineOffer } from './pairing.ts';
import { lookUpRegistration, updateRegistration } from './registration.ts';
import { changeTeam } from './team.ts';
import { importTeamSheet } from './team-sheet.ts';

const warningsOf = (result) => must(result).warnings.map(({ message }) => message);

// The dancers are invented.
function registered(partner = 'Anna Lee') {
  const all = season();
  const { edition, visit } = all;
  edition.do(addOfficial, { name: 'Elm', role: 'Team Captain', school: 'Elm' });
  must(all.register('Don Kim', leading(['Waltz'], partner)));
  return {
    ...all,
    close: () => edition.do(editEdition, { registrationStatus: 'CLOSED' }),
    update: (input, name = 'Don Kim') => visit(updateRegistration, { code: codeOf(name), ...input }),
    own: (name: string) => must(visit(lookUpRegistration, { code: codeOf(name) })).value,
  };
}

test('a name like a partner’s, in another event, is asked about', () => {
  const { update, couples } = registered();
  const entries = leading(['Tango'], 'Anne Lee');
  const { code, steps } = update({ entries });
  expect([code, steps.at(-1).label]).toEqual(['near-name', 'Anne Lee is somebody else']);
  must(update({ entries, ...steps.at(-1).changes }));
  expect([couples('Waltz'), couples('Tango')]).toEqual([['Don Kim & Anna Lee'], ['Don Kim & Anne Lee']]);
});

test('a dancer who corrects the partner whom they named is told so', () => {
  const { update, couples } = registered();
  expect(warningsOf(update({ entries: leading(['Waltz'], 'Anne Lee') }))).toEqual([
    'Anna Lee is now spelt Anne Lee, in every event.',
  ]);
  expect(couples('Waltz')).toEqual(['Don Kim & Anne Lee']);
});

test.each([
  ['the dancer, after closing', true, false, 'Only the organizer can change a name now.'],
  ['the captain', false, true, 'To correct it, paste the team’s sheet.'],
  ['the captain, after closing', true, true, 'Only the organizer can change a name now.'],
])('a correction that %s cannot make is asked about, and then said not to be made', (_, isLate, isCaptain, how) => {
  const { edition, update, close, couples } = registered();
  edition.do(importEntries, { rows: [{ event: 'Tango', lead: 'Don Kim', follow: 'Micha Ott', school: 'Elm' }] });
  if (isLate) close();
  const send = (answer = {}) => {
    const input = { entries: leading(['Tango'], 'Misha Ott'), ...answer };
    return isCaptain ? edition.attemptAs('Elm', changeTeam, { name: 'Don Kim', ...input }) : update(input);
  };
  const { code, steps } = send();
  expect(code).toBe('near-name');
  expect(warningsOf(send(steps[0].changes))).toEqual([`Micha Ott keeps that spelling. ${how}`]);
  expect(couples('Tango')).toEqual(['Don Kim & Micha Ott']);
});

test('a captain’s late sheet does not claim to correct a name', () => {
  const { edition, close } = registered('Jonathon Pike');
  close();
  const text = 'Event,Lead,Follow,School\nWaltz,Don Kim,Jonathan Pike,Elm';
  expect(warningsOf(edition.attemptAs('Elm', importTeamSheet, { text }))).toEqual([
    expect.stringMatching(/^Took Jonathan Pike for Jonathon Pike, as one dancer\. Only the organizer/),
  ]);
});

test('a form that was open on another device does not undo a drop', () => {
  const { update, couples } = registered();
  must(update({ entries: leading(['Tango'], 'Anna Lee') }));
  must(update({ drop: ['Tango'] }));
  const entries = leading(['Waltz', 'Tango'], 'Nell Fresh').map((line) => ({ ...line, ifEntered: true }));
  expect(warningsOf(update({ entries }))).toEqual([expect.stringContaining('had left Tango')]);
  expect([couples('Waltz'), couples('Tango')]).toEqual([['Don Kim & Nell Fresh'], []]);
});

test('a claim names the partners whom it would add, and its dancer is told whose invoice they are on', () => {
  const { edition, register, visit, own, close } = registered();
  close();
  const entries = [...following(['Waltz'], 'Don Kim'), ...following(['Tango'], 'Zed Other')];
  const { unconfirmed } = must(register('Anna Lee', entries)).value;
  expect(requestLines(edition.competition)[0].text).toMatch(/ It names Zed Other as a new partner\.$/);
  must(visit(acceptOffer, { code: codeOf('Don Kim'), offer: unconfirmed.id }));
  expect(own('Anna Lee')).toMatchObject({ school: undefined, payer: 'school', billedTo: 'Elm' });
});

test('both dancers see how a late add stands, and the partner can take back her yes', () => {
  const { register, visit, update, own, close } = registered();
  must(register('Vi Stone', following(['Foxtrot'])));
  close();
  expect(must(update({ entries: leading(['Tango'], 'Vi Stone') })).value.hasAsked).toBe(true);
  expect(must(update({ phone: '555 0100' })).value.hasAsked).toBeUndefined();
  const [{ id: offer, text }] = own('Don Kim').late;
  expect(text).toBe('You have asked to lead in Tango with Vi Stone. Vi Stone has not agreed yet.');
  const answer = (action) => must(visit(action, { code: codeOf('Vi Stone'), offer })).value;
  expect(answer(acceptOffer)).toMatchObject({ offers: [], late: [{ text: 'You are to dance Tango with Don Kim.' }] });
  expect(answer(declineOffer).late).toEqual([]);
  expect(own('Don Kim').late).toEqual([]);
  expect(own('Don Kim').news.map(({ text }) => text)).toContain(
    'Vi Stone declined your request to lead in Tango with them.',
  );
});

test('withholding a dancer whom no form could find says to give them a code', () => {
  const { edition } = registered();
  const advice = (person: string) => edition.do(withholdName, { person }).warnings.slice(1);
  expect([advice('Don Kim'), advice('Anna Lee')]).toEqual([[], [expect.stringContaining('Give them a code')]]);
});

import { expect, test } from 'vitest';
import { must } from '../../../tests/support/competitions.ts';
import { readEditionFile } from '../../../tests/support/edition-file.ts';
import { codeOf, following, leading, season } from '../../../tests/support/season.ts';
import { editionFile } from '../../store/archive/edition-file.ts';
import { requestLines } from '../../views/requests.ts';
import { importEntries } from '../entries/import-entries.ts';
import { withholdName } from '../entries/privacy.ts';
import { releaseResults } from '../results/release.ts';
import { generateRounds } from '../rounds/generate-rounds.ts';
import { startRound } from '../rounds/run-round.ts';
import { editEdition } from '../setup/edition.ts';
import { acceptOffer, declineOffer } from './pairing.ts';
import { lookUpRegistration, updateRegistration } from './registration.ts';
import { approveRequests, declineRequests } from './requests.ts';

const [ADA, BO, CY] = ['Ada Lin', 'Bo Park', 'Cy Dunn'].map(codeOf);

function opened() {
  const all = season();
  const own = (code) => must(all.visit(lookUpRegistration, { code })).value;
  const waiting = () => requestLines(all.edition.competition);
  return {
    ...all,
    own,
    waiting,
    acceptAll(code) {
      const { offers, claims } = own(code);
      const asked = [...offers.filter(({ direction }) => direction === 'received'), ...claims];
      return must(all.visit(acceptOffer, { code, offers: asked.map(({ id }) => id) }));
    },
    approveAll: () => all.edition.do(approveRequests, { requests: waiting().map(({ reference }) => reference) }),
  };
}

/** Ada and Bo have each registered, and dance the Waltz together. */
function withCouple() {
  const all = opened();
  must(all.register('Ada Lin', leading(['Waltz'], 'Bo Park')));
  must(all.register('Bo Park', following(['Waltz'], 'Ada Lin')));
  all.acceptAll(ADA);
  return all;
}

test('registering as a named partner changes nothing until the dancer who named them says yes', () => {
  const { register, visit, own, couples, acceptAll, edition } = opened();
  register('Ada Lin', leading(['Waltz'], 'Bo Park'));
  const before = edition.competition;
  const { value } = must(register('Bo Park', [...leading(['Waltz'], 'Ada Lin'), ...following(['Tango'], 'Ada Lin')]));
  expect(value.unconfirmed.text).toContain('once Ada Lin, your team captain or the organizer confirms');
  expect(visit(updateRegistration, { code: BO, drop: ['Waltz'] }).code).toBe('not-confirmed');
  for (const part of ['events', 'people', 'billing']) expect(edition.competition[part]).toBe(before[part]);

  expect(own(ADA).claims[0].text).toContain(value.unconfirmed.reference);
  acceptAll(ADA);
  expect([couples('Waltz'), couples('Tango'), own(ADA).fee.cents]).toEqual([
    ['Ada Lin & Bo Park'],
    ['null & Bo Park'],
    4000,
  ]);
  expect(own(BO).news[0].text).toMatch(/confirmed\. You were already entered to follow in Waltz/);
  acceptAll(ADA);
  expect([couples('Tango'), own(ADA).fee.cents]).toEqual([['Ada Lin & Bo Park'], 5000]);
});

test('of two who claim one name, the one who is not confirmed is told, and has no power', () => {
  const { register, visit, own } = opened();
  register('Ada Lin', leading(['Waltz'], 'Bo Park'));
  register('Bo Park', [], { code: 'STRANGE' });
  const { unconfirmed } = must(register('Bo Park', [])).value;
  must(visit(acceptOffer, { code: ADA, offer: unconfirmed.id }));
  expect(own('STRANGE')).toMatchObject({ entries: [], unconfirmed: { isDeclined: true } });
  expect(visit(updateRegistration, { code: 'STRANGE', drop: ['Waltz'] }).code).toBe('not-confirmed');
  expect(own(BO).unconfirmed).toBeUndefined();
});

test('a claimant has the record at once when the dancer who named them drops out', () => {
  const { register, visit, own } = opened();
  register('Ada Lin', leading(['Waltz'], 'Bo Park'));
  register('Bo Park', following(['Tango']));
  must(visit(updateRegistration, { code: ADA, drop: ['Waltz'] }));
  expect(own(BO)).toMatchObject({ entries: [{ eventName: 'Tango' }], fee: { cents: 4000 } });
});

test('an imported name waits for the organizer, and so does naming an imported dancer', () => {
  const { register, visit, own, couples, edition, waiting, approveAll } = opened();
  edition.do(importEntries, { rows: [{ event: 'Waltz', lead: 'Ada Lin', follow: 'Bo Park', school: 'Elm' }] });
  const { unconfirmed } = must(register('Ada Lin', leading(['Tango']))).value;
  expect(visit(acceptOffer, { code: ADA, offer: unconfirmed.id }).code).toBe('not-confirmed');
  expect(must(register('Cy Dunn', leading(['Foxtrot'], 'bo park'))).warnings[0].message).toContain(
    'captain or the organizer',
  );
  expect([couples('Tango'), couples('Foxtrot')]).toEqual([[], ['Cy Dunn & null']]);
  expect(waiting().map(({ kind, awaits }) => [kind, awaits])).toEqual([
    ['claim', []],
    ['partner', []],
  ]);
  approveAll();
  expect([couples('Tango'), couples('Foxtrot')]).toEqual([['Ada Lin & null'], ['Cy Dunn & Bo Park']]);
  expect(own(CY).news[0].text).toBe('The organizer accepted your request to lead in Foxtrot with Bo Park.');
});

test('a couple stays together until its replacement is accepted, and whoever is left is told', () => {
  const { register, visit, own, couples, acceptAll } = withCouple();
  register('Cy Dunn', following(['Tango']));
  const change = () => must(visit(updateRegistration, { code: ADA, entries: leading(['Waltz'], 'Cy Dunn') }));
  change();
  expect(couples('Waltz')).toEqual(['Ada Lin & Bo Park']);
  must(visit(declineOffer, { code: CY, offer: own(CY).offers[0].id }));
  expect([couples('Waltz'), own(ADA).news.at(-1).text]).toEqual([
    ['Ada Lin & Bo Park'],
    'Cy Dunn declined your request to lead in Waltz with them.',
  ]);
  change();
  acceptAll(CY);
  expect(couples('Waltz')).toEqual(['Ada Lin & Cy Dunn', 'null & Bo Park']);
  expect(own(BO).news.at(-1).text).toContain('Ada Lin no longer dances Waltz with you');
});

test('partners swap roles, or add an event, only when both have said so', () => {
  const { visit, couples, own } = withCouple();
  must(visit(updateRegistration, { code: ADA, entries: [...following(['Waltz']), ...leading(['Tango'], 'Bo Park')] }));
  expect([couples('Waltz'), couples('Tango')]).toEqual([['Ada Lin & Bo Park'], ['Ada Lin & null']]);
  must(visit(updateRegistration, { code: BO, entries: [...leading(['Waltz']), ...following(['Tango'], 'Ada Lin')] }));
  expect([couples('Waltz'), couples('Tango'), own(ADA).offers]).toEqual([
    ['Bo Park & Ada Lin'],
    ['Ada Lin & Bo Park'],
    [],
  ]);
});

test('a request that can no longer be had says why', () => {
  const { register, visit, own } = opened();
  register('Cy Dunn', following(['Waltz']));
  for (const name of ['Ada Lin', 'Bo Park']) register(name, leading(['Waltz'], 'Cy Dunn'));
  must(visit(acceptOffer, { code: CY, offer: own(ADA).offers[0].id }));
  expect(own(BO)).toMatchObject({
    offers: [],
    news: [{ text: expect.stringContaining('Cy Dunn already has a partner') }],
  });
});

test.each([
  ['registration closes', (edition) => edition.do(editEdition, { registrationStatus: 'CLOSED' })],
  [
    'the dancing starts',
    (edition) => {
      edition.do(importEntries, { rows: [{ event: 'Quickstep', lead: 'Wren Quill', follow: 'Tam Reed' }] });
      edition.do(generateRounds, { event: 'Quickstep' });
      edition.do(startRound, { event: 'Quickstep' });
    },
  ],
])('once %s, adds and drops wait for the organizer, and a name is refused', (_, close) => {
  const { visit, own, couples, edition, waiting, approveAll } = withCouple();
  close(edition);
  const entries = [...leading(['Tango'], 'Bo Park'), ...leading(['Foxtrot'], 'Di Ames')];
  const { value } = must(visit(updateRegistration, { code: ADA, drop: ['Waltz'], entries }));
  expect([value.late.length, couples('Waltz'), couples('Tango')]).toEqual([3, ['Ada Lin & Bo Park'], []]);
  expect(visit(acceptOffer, { code: ADA, offer: value.late[0].id }).code).toBe('offer-gone');
  expect(visit(updateRegistration, { code: ADA, name: 'Ada Other' }).code).toBe('registration-closed');
  const drop = waiting().find(({ text }) => text === 'Ada Lin asks to drop Waltz. That parts Ada Lin from Bo Park.');
  edition.do(declineRequests, { requests: [drop.reference.toLowerCase()], reason: 'Heats are printed' });
  approveAll();
  expect(['Waltz', 'Tango', 'Foxtrot'].flatMap(couples)).toEqual([
    'Ada Lin & Bo Park',
    'Ada Lin & Bo Park',
    'Ada Lin & Di Ames',
  ]);
  expect(own(ADA).news.map(({ text }) => text)).toContain(
    'The organizer declined your request to drop Waltz: “Heats are printed”',
  );
});

test('no visitor alters what has been danced', () => {
  const { register, visit, edition } = withCouple();
  edition.do(importEntries, { rows: [{ event: 'Waltz', lead: 'Wren Quill', follow: 'Tam Reed', school: 'Oak' }] });
  edition.do(generateRounds, { event: 'Waltz' });
  edition.danceAll('Waltz').do(releaseResults, { event: 'Waltz' });
  const before = edition.competition;
  expect([
    register('Wren Quill', [], { identity: 'same' }).code,
    visit(updateRegistration, { code: ADA, name: 'Ada Other', school: 'Oak' }).code,
    visit(updateRegistration, { code: ADA, drop: ['Waltz'] }).code,
    register('Cy Dunn', leading(['Waltz'])).code,
  ]).toEqual(['has-danced', 'registration-closed', 'event-started', 'event-started']);
  expect(edition.competition).toBe(before);
});

test('guessing a withheld name gets the reply that any new name would', () => {
  const replyTo = (isEntered, name, entries) => {
    const { register, edition } = opened();
    edition.do(importEntries, {
      rows: [{ event: 'Waltz', lead: isEntered ? 'Wren Quill' : 'Noor Vale', follow: 'Tam Reed' }],
    });
    edition.do(withholdName, { person: '101' });
    const { summary, warnings, value } = must(register(name, entries));
    const [entry] = Object.values(edition.event('Tango').entries);
    return [summary, warnings, { ...value, publicId: '' }, edition.competition.people[entry.leadId].number];
  };
  for (const form of [
    ['Ada Lin', following(['Waltz', 'Tango'], 'Wren Quill')],
    ['Ada Lin', following(['Tango'], 'Wren Quil')],
    ['Wren Quill', leading(['Tango'])],
  ])
    expect(replyTo(true, ...form)).toEqual(replyTo(false, ...form));
});

test('a dancer who lost their code registers again, and gets back in as one dancer', () => {
  const { register, visit, own, waiting, approveAll, edition } = opened();
  register('Ada Lin', leading(['Waltz']));
  const { code, steps } = register('Ada Lin', [], { code: 'FRESH22' });
  expect([code, steps.map(({ label }) => label)]).toEqual([
    'already-registered',
    ['I am Ada Lin of Elm, and have lost my code', 'I am a different Ada Lin'],
  ]);
  must(register('Ada Lin', [], { code: 'FRESH22', ...steps[0].changes }));
  expect(waiting()).toMatchObject([{ sameEmail: true }]);
  approveAll();
  expect([own('FRESH22').entries.length, visit(lookUpRegistration, { code: ADA }).code]).toEqual([1, 'wrong-code']);
  expect(Object.keys(edition.competition.people)).toHaveLength(1);
});

test('an offer that format 1 stored, with no kind, is a request that can be accepted', () => {
  const { register, edition, acceptAll, couples } = opened();
  register('Bo Park', following(['Waltz']));
  register('Ada Lin', leading(['Waltz'], 'Bo Park'));
  const file = JSON.parse(editionFile(edition.competition));
  for (const offer of Object.values(file.edition.offers)) delete offer.kind;
  edition.competition = must(readEditionFile(JSON.stringify({ ...file, version: 1 })));
  acceptAll(BO);
  expect(couples('Waltz')).toEqual(['Ada Lin & Bo Park']);
});

import { expect, test } from 'vitest';
import { must } from '../../tests/support/competitions.ts';
import { readEditionFile } from '../../tests/support/edition-file.ts';
import { codeOf, EVENTS, following, leading, season } from '../../tests/support/season.ts';
import { perform } from '../actions/action.ts';
import { addEntry } from '../actions/entries/entries.ts';
import { mergePeople } from '../actions/entries/merge-people.ts';
import { editPerson } from '../actions/entries/people.ts';
import { eraseContacts } from '../actions/entries/privacy.ts';
import { assignRate } from '../actions/registration/fees.ts';
import { requestLostCode, retryMail, sendInvoices, turnMailOff, turnMailOn } from '../actions/registration/mail.ts';
import { recordMail } from '../actions/registration/mail-record.ts';
import { acceptOffer, declineOffer } from '../actions/registration/pairing.ts';
import { lookUpRegistration, reissueCode, updateRegistration } from '../actions/registration/registration.ts';
import { nextEdition } from '../model/next-edition.ts';
import { editionFile } from '../store/archive/edition-file.ts';
import { rehearsalOf } from '../store/archive/rehearsal.ts';
import { changesBetween } from '../store/changes.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../text/clock.ts';
import { registrationFeed } from '../views/feeds/registration.ts';
import { mailLines } from './listing.ts';
import { lackingCodes, messageFor } from './messages.ts';
import { dueMail } from './outgoing.ts';

const SITE = 'https://open.example.org';
const addressOf = (name: string) => `${name.split(' ')[0].toLowerCase()}@example.org`;

/** A season with email on, a clock, and a sender that reports whatever result it is told to. */
function mailing({ isOn = true, perDay = undefined } = {}) {
  const base = season();
  const { edition } = base;
  const clock = { now: Date.parse('2027-02-07T12:00Z') };
  const at = () => new Date(++clock.now).toISOString();
  if (isOn) edition.do(turnMailOn, { site: `${SITE}/`, perDay });
  let ids = 0;
  const act = (action, input) => {
    const context = { actor: { role: 'organizer', name: 'Test' }, now: clock.now, newId: () => `m${++ids}` };
    const result = perform(action, edition.competition, input, context);
    edition.competition = result.competition ?? edition.competition;
    return result;
  };
  const send = (result = 'sent') => {
    const due = dueMail(edition.competition, clock.now);
    for (const person of lackingCodes(
      edition.competition,
      due.flatMap(({ items }) => items),
    ))
      must(act(reissueCode, { person, code: `MADE${100 + ++ids}`, onlyIfNone: true }));
    const emails = due.map(({ address, items }) => ({ address, items, ...messageFor(edition.competition, items) }));
    const attempts = emails.map(({ items, address, text }) => ({
      items: items.map(({ id }) => id),
      result: address && text ? result : 'dropped',
      time: ++clock.now,
      cause: 'It failed.',
    }));
    must(act(recordMail, { sender: 'test', attempts }));
    return emails.filter(({ address, text }) => address && text);
  };
  return {
    ...base,
    clock,
    act,
    send,
    visit: (action, input) => base.visit(action, input, at()),
    register: (name: string, entries, rest = {}) =>
      must(base.register(name, entries, { email: addressOf(name), ...rest }, at())),
    imported(lead: string, follow: string, email?: string) {
      must(act(addEntry, { event: 'Waltz', lead, follow, school: 'Elm' }));
      if (email) must(act(editPerson, { person: lead, email }));
    },
    states: () => mailLines(edition.competition).map(({ state }) => state),
  };
}

test('with email off nothing is queued, and nothing promises an email', () => {
  const { edition, register, imported, visit, act } = mailing({ isOn: false });
  imported('Ann Lee', 'Bo Park', 'ann@example.org');
  register('Cy Diaz', leading(['Tango']));
  expect(register('Ann Lee', leading(['Tango'])).value.unconfirmed.text).not.toMatch(/email/i);
  expect(visit(requestLostCode, { email: 'cy@example.org' }).code).toBe('mail-off');
  expect(act(sendInvoices, {}).code).toBe('mail-off');
  expect([edition.competition.mail.queue, registrationFeed(edition.competition).sendsEmail]).toEqual([{}, undefined]);
});

test('a form makes one email for its dancer and one for the partner it asks, however many events it has', () => {
  const { register, send, visit, edition } = mailing();
  expect(registrationFeed(edition.competition).sendsEmail).toBe(true);
  register('Bo Park', following(['Waltz']));
  const [welcome] = send();
  expect(welcome.text).toContain('- Waltz: you follow, with no partner yet');
  expect(welcome.text).toContain(`${SITE}/fromEmail?edition=${edition.competition.key}#code=${codeOf('Bo Park')}\n`);

  register('Ann Lee', leading(EVENTS, 'Bo Park'));
  const [ann, bo, ...more] = send().sort((a, b) => a.address.localeCompare(b.address));
  expect([ann.address, bo.address, more]).toEqual(['ann@example.org', 'bo@example.org', []]);
  expect(bo.text.match(/^- .*: you follow$/gm)).toHaveLength(EVENTS.length);
  expect([ann.text.includes(codeOf('Bo Park')), bo.text.includes(codeOf('Ann Lee'))]).toEqual([false, false]);
  expect(bo.subject).toMatch(/: a request waits for your answer$/);

  must(visit(acceptOffer, { code: codeOf('Bo Park'), offers: Object.keys(edition.competition.requests) }));
  const news = send();
  expect(news.map(({ address }) => address)).toEqual(['ann@example.org']);
  expect(news[0].text.match(/Bo Park accepted your request/g)).toHaveLength(EVENTS.length);
});

test('a request that is taken back before its email goes is not sent, nor is anything to an erased address', () => {
  const { register, send, visit, act, edition, states } = mailing();
  register('Bo Park', following(['Waltz']));
  send();
  register('Ann Lee', leading(['Waltz'], 'Bo Park'));
  must(visit(declineOffer, { code: codeOf('Ann Lee'), offers: Object.keys(edition.competition.requests) }));
  must(act(eraseContacts, { person: 'Ann Lee' }));
  expect([send(), states()]).toEqual([[], ['sent']]);
});

test("a claim sends the record's code to the address on record and never to the claimant's, and its link confirms it", () => {
  const { imported, register, send, visit, edition, couples } = mailing();
  imported('Ann Lee', 'Bo Park', 'on-record@example.org');
  const { unconfirmed } = register('Ann Lee', leading(['Tango']), { email: 'claimant@example.org' }).value;
  expect(unconfirmed.text).toMatch(/link that is emailed/);
  expect(unconfirmed.text).not.toContain('@');

  const [proof, ...more] = send();
  expect([proof.address, more]).toEqual(['on-record@example.org', []]);
  expect(proof.text).toContain(`with another email address. Their screen shows ${unconfirmed.reference}.`);
  expect(proof.text).not.toContain(codeOf('Ann Lee'));
  const [, code, offer] = /#code=(\w+)&claim=(\w+)/.exec(proof.text);
  expect(couples('Tango')).toEqual([]);

  must(visit(acceptOffer, { code, offer }));
  expect(couples('Tango')).toHaveLength(1);
  expect(send()).toMatchObject([{ address: 'claimant@example.org', text: expect.stringContaining(codeOf('Ann Lee')) }]);
  expect(editionFile(edition.competition)).not.toContain(code);
});

test('a claimant is not told of an email that has no address to go to, or that failed', () => {
  const { imported, register, send, visit } = mailing();
  imported('Ann Lee', 'Bo Park', 'gone@example.org');
  expect(register('Bo Park', following(['Tango'])).value.unconfirmed.text).not.toMatch(/email/);
  register('Ann Lee', leading(['Tango']));
  send('refused');
  expect(visit(lookUpRegistration, { code: codeOf('Ann Lee') }).value.unconfirmed.text).not.toMatch(/email/);
});

test('a claim on a name that a partner typed is emailed to that partner', () => {
  const { register, send } = mailing();
  register('Ann Lee', leading(['Waltz'], 'Bo Park'));
  send();
  register('Bo Park', following(['Waltz'], 'Ann Lee'));
  expect(send()).toMatchObject([
    { address: 'ann@example.org', text: expect.stringMatching(/as your partner Bo Park/) },
  ]);
});

test('a code made for an email never replaces one that was given meanwhile, and a merge is no new registration', () => {
  const { register, imported, send, act, edition } = mailing();
  imported('Anne Leigh', 'Bo Park');
  register('Cy Diaz', leading(['Tango']));
  send();
  must(act(reissueCode, { person: 'Cy Diaz', code: 'AAAAAAA', onlyIfNone: true }));
  must(act(mergePeople, { keep: 'Anne Leigh', duplicate: 'Cy Diaz' }));
  expect([send(), Object.values(edition.competition.contacts).map(({ code }) => code)]).toEqual([[], ['CYDIAZ7']]);
});

test('asking for a lost code gets one reply whoever has the address, and three emails a day', () => {
  const { register, imported, send, visit, clock } = mailing();
  register('Ann Lee', leading(['Tango']), { email: 'Home@example.org' });
  imported('Cy Lee', 'Bo Park', 'home@example.org');
  send();
  const ask = (email: string) => ({ ...visit(requestLostCode, { email }), competition: null });
  const unknown = ask('nobody@example.org');
  expect(send()).toEqual([]);

  const rounds = [1, 2, 3, 4].map(() => {
    expect([ask('HOME@example.org'), ask('home@example.org')]).toEqual([unknown, unknown]);
    return send();
  });
  expect(rounds.map((emails) => emails.length)).toEqual([1, 1, 1, 0]);
  expect(rounds[0][0].text.match(/code is \w+/g).sort()).toEqual(['code is ANNLEE7', expect.stringMatching(/MADE/)]);
  clock.now += DAY;
  ask('home@example.org');
  expect(send()).toHaveLength(1);
});

test('30 emails go in a minute, and no more in a day than the edition allows', () => {
  const { register, send, clock } = mailing({ perDay: 40 });
  for (let at = 10; at < 55; at++)
    register(`D${at} Lee`, leading(['Waltz']), { identity: 'different', code: `CODE0${at}` });
  const counts = [0, 0, MINUTE, HOUR, DAY].map((wait) => {
    clock.now += wait;
    return send().length;
  });
  expect(counts).toEqual([30, 0, 10, 0, 5]);
});

test('one address gets six emails an hour, and then the rest as one; a lost code still gets through', () => {
  const { register, send, visit, clock } = mailing();
  register('Bo Park', following(['Waltz']));
  const toBo = () => send().filter(({ address }) => address === 'bo@example.org');
  const names = ['Ann Lee', 'Cy Diaz', 'Dev Rao', 'Eli Moss', 'Flo Hart', 'Gus Ives', 'Hal Judd', 'Ike Knox'];
  const counts = names.map((name) => register(name, leading(['Waltz'], 'Bo Park')) && toBo().length);
  expect(counts).toEqual([1, 1, 1, 1, 1, 1, 0, 0]);
  clock.now += HOUR;
  expect(toBo()).toMatchObject([{ items: [{}, {}], text: expect.stringContaining('Ike Knox of Elm asks you') }]);

  for (const event of [...EVENTS.slice(1), 'Waltz']) {
    must(visit(updateRegistration, { code: codeOf('Ann Lee'), drop: ['Waltz'], entries: [] }));
    must(visit(updateRegistration, { code: codeOf('Ann Lee'), entries: leading([event], 'Bo Park') }));
    toBo();
  }
  register('Jo Lund', leading(['Waltz'], 'Bo Park'));
  expect(toBo()).toEqual([]);
  must(visit(requestLostCode, { email: 'bo@example.org' }));
  expect(toBo()).toHaveLength(1);
});

test('a passing failure is tried after longer and longer waits, given up after three days, and can be revived', () => {
  const { register, send, clock, edition, act, states } = mailing();
  register('Ann Lee', leading(['Waltz']));
  const waits = [];
  while (send('deferred').length > 0 && states()[0] === 'waiting') {
    expect(send('deferred')).toEqual([]);
    const { retryTime } = mailLines(edition.competition)[0];
    waits.push((retryTime - clock.now) / SECOND);
    clock.now = retryTime;
  }
  expect(waits.slice(0, 8)).toEqual([10, 30, 90, 270, 810, 2430, 3600, 3600]);
  expect([waits.length, states()]).toEqual([77, ['failed']]);
  must(act(retryMail, {}));
  expect([send().length, states()]).toEqual([1, ['sent']]);
  clock.now += DAY;
  send();
  expect(states()).toEqual([]);
});

test('a refused address fails at once and alone, and an outage holds up everything for a while', () => {
  const { register, send, clock, states } = mailing();
  register('Ann Lee', leading(['Waltz']));
  send('refused');
  register('Bo Park', leading(['Waltz']));
  expect(send('outage')).toHaveLength(1);
  register('Cy Diaz', leading(['Waltz']));
  expect(send()).toEqual([]);
  clock.now += 10 * SECOND;
  expect(send().map(({ address }) => address)).toEqual(['cy@example.org', 'bo@example.org']);
  expect(states()).toEqual(['failed', 'sent', 'sent']);
});

test('the lease has one holder until it is given up or runs out', () => {
  const { act, clock } = mailing();
  const takes = (sender: string, release = false) => act(recordMail, { sender, release }).value.isSender;
  expect([takes('a'), takes('b'), takes('b', true), takes('b'), takes('a')]).toEqual([true, false, false, false, true]);
  expect([takes('a', true), takes('b'), takes('a')]).toEqual([false, true, false]);
  clock.now += 3 * MINUTE;
  expect(takes('a')).toBe(true);
});

test("invoices go to a dancer who pays or to a school's address, once, and those with no address are named", () => {
  const { register, send, act, edition, states } = mailing();
  register('Ann Lee', leading(['Waltz']), { payer: 'self' });
  register('Bo Park', leading(['Waltz']));
  register('Cy Diaz', leading(['Waltz']), { school: 'Oak' });
  send();
  expect(act(sendInvoices, { payer: 'Elm' }).code).toBe('no-address');
  expect(act(sendInvoices, { payer: 'Ann Lee', to: 'x@example.org' }).code).toBe('invalid-input');
  expect(act(sendInvoices, { to: 'x@example.org' }).code).toBe('invalid-input');
  const before = edition.competition;
  must(act(sendInvoices, { payer: 'elm', to: 'treasurer@example.org' }));
  expect(JSON.stringify(changesBetween(before, edition.competition))).not.toContain('@');
  expect(act(sendInvoices, {}).value).toEqual({ queued: ['Elm', 'Ann Lee'], skipped: ['Oak'] });
  expect(send().map(({ address, invoice }) => [address, invoice.packets.map(({ title }) => title)])).toEqual([
    ['treasurer@example.org', ['Elm']],
    ['ann@example.org', ['Ann Lee']],
  ]);

  must(act(sendInvoices, { payer: 'Ann Lee' }));
  must(act(assignRate, { for: ['Ann Lee'], payer: 'school' }));
  expect(send()).toEqual([]);
  must(act(sendInvoices, {}));
  expect(act(turnMailOff, {}).value).toEqual({ discarded: 1 });
  expect(new Set(states())).toEqual(new Set(['sent']));
});

test('the queue holds no address or code, and no copy of the edition sends anything', () => {
  const { register, visit, edition, clock, act } = mailing();
  register('Ann Lee', leading(['Waltz']));
  must(visit(requestLostCode, { email: 'ann@example.org' }));
  const original = edition.competition;
  expect(dueMail(original, clock.now)).toHaveLength(1);
  expect(JSON.stringify(original.mail.queue)).not.toMatch(/@|ANNLEE7/);

  const demo = { ...original, metadata: { ...original.metadata, demo: true } };
  const rehearsal = rehearsalOf(original, 'copy', clock.now);
  const copies = [demo, rehearsal, nextEdition(original, 'next', 364), must(readEditionFile(editionFile(original)))];
  for (const copy of copies)
    expect([dueMail(copy, clock.now), registrationFeed(copy).sendsEmail]).toEqual([[], undefined]);
  for (const copy of [demo, rehearsal]) {
    edition.competition = copy;
    expect(act(turnMailOn, { site: SITE }).code).toBe('not-a-real-edition');
  }
});

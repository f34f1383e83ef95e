import { expect, test } from 'vitest';
import { emptyEdition, TestEdition } from '../../../tests/support/competitions.ts';
import { collegiateEvents } from '../../../tests/support/demo-edition.ts';
import { createEdition, editEdition } from './edition.ts';
import { editionKey } from './edition-key.ts';

test('the collegiate template needs no more than the default vocabulary', () => {
  const { value } = new TestEdition().do(createEdition, { name: 'Open', timeZone: 'UTC', events: collegiateEvents() });
  expect(value.events).toBe(58);
});

test('an edition key is safe in a path, a URL and an object', () => {
  const keys = ['spring-2027', '2027', '', 'a.b', 'a/b', '-a', 'constructor', 'x'.repeat(65)];
  expect(keys.filter((key) => editionKey.safeParse(key).success)).toEqual(['spring-2027', '2027']);
});

test.each([
  ['invalid-input', { timeZone: 'Eastern' }],
  ['invalid-input', { startDate: '2027-02-30' }],
  ['invalid-input', { primaryColor: 'red' }],
  ['invalid-input', { website: 'javascript:alert(1)' }],
  ['dates-out-of-order', { startDate: '2027-02-07', endDate: '2027-02-06' }],
  ['dates-out-of-order', { dateRegistrationEarly: '2027-02-02', dateRegistrationClosed: '2027-02-01' }],
])('an edit is refused as %s: %j', (code, input) => {
  expect(emptyEdition().refused(editEdition, input).code).toBe(code);
});

test('a deadline with no time is the end of its day', () => {
  const attempt = (dateRegistrationEarly, dateRegistrationOpen) =>
    emptyEdition().attempt(editEdition, { dateRegistrationEarly, dateRegistrationOpen }).code;
  expect(attempt('2027-02-01T23:59', '2027-02-01')).toBeUndefined();
  expect(attempt('2027-02-01', '2027-02-01T23:59')).toBe('dates-out-of-order');
});

test('one social link changes without the others', () => {
  const edition = emptyEdition();
  edition.do(editEdition, { website: 'https://example.org', instagram: '@club' });
  expect(edition.do(editEdition, { website: null }).value.socials).toStrictEqual({ instagram: '@club' });
});

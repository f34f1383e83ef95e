import { expect, test } from 'vitest';
import { awayAsOf } from './time-away.ts';

const weekend = { timeZone: 'America/New_York', startDate: '2027-02-06', endDate: '2027-02-07' };
const date = '2027-02-06';

test.each([
  ['until its end', { date, until: '10:30' }, '2027-02-06T10:29', { date, until: '10:30' }],
  ['and no longer', { date, until: '10:30' }, '2027-02-06T10:30', undefined],
  ['from a time to come', { date, from: '15:00' }, '2027-02-06T14:59', { date, from: '15:00' }],
  ['once it has begun', { date, from: '15:00' }, '2027-02-06T15:00', { date }],
  ['until after midnight', { date, until: '01:00' }, '2027-02-07T00:30', { date, until: '01:00' }],
  ['for one day only', { date }, '2027-02-07T09:00', undefined],
  ['by the time of day, with no date', { date: '', until: '10:30' }, '2027-01-20T11:00', undefined],
  [
    'whatever the time, in a rehearsal on past dates',
    { date, until: '10:30' },
    '2027-03-01T11:00',
    { date, until: '10:30' },
  ],
])('a judge is away %s', (_, away, time, expected) => {
  expect(awayAsOf(away, Date.parse(`${time}-05:00`), weekend)).toEqual(expected);
});

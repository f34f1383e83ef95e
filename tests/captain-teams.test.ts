import { expect, test } from 'vitest';
import { importEntries } from '../core/actions/entries/import-entries.ts';
import { addToRoster } from '../core/actions/entries/rosters.ts';
import { setFees } from '../core/actions/registration/fees.ts';
import { updateRegistration } from '../core/actions/registration/registration.ts';
import { approveRequests, declineRequests } from '../core/actions/registration/requests.ts';
import { changeTeam } from '../core/actions/registration/team.ts';
import { setTeamRoster } from '../core/actions/registration/team-roster.ts';
import { importTeamSheet } from '../core/actions/registration/team-sheet.ts';
import { generateRounds } from '../core/actions/rounds/generate-rounds.ts';
import { editEdition } from '../core/actions/setup/edition.ts';
import { addEvent } from '../core/actions/setup/events.ts';
import { addOfficial } from '../core/actions/setup/officials.ts';
import { setSettings } from '../core/actions/setup/settings.ts';
import { listingOf } from '../core/registration/entered.ts';
import { publicTba } from '../core/views/feeds/registration.ts';
import { requestLines } from '../core/views/requests.ts';
import { teamFeed } from '../core/views/team.ts';
import { must } from './support/competitions.ts';
import { rostersOf, sheetOf } from './support/rosters.ts';
import { codeOf, leading, season } from './support/season.ts';

const MATCH = 'Team Match';

function withCaptain() {
  const all = season();
  const { edition } = all;
  edition.do(addOfficial, { name: 'Elm', role: 'Team Captain', school: 'Elm' });
  edition.do(addEvent, { name: MATCH });
  edition.do(addEvent, { name: 'Solo Jive' });
  edition.do(setFees, { team: 2500 });
  edition.do(
    importEntries,
    sheetOf(
      'Event,Team,School,Lead,Follow|Waltz,,Elm,Wren Quill,Tam Vale|Waltz,,Oak,Cy Dunn,Lee Marsh|Team Match,Oak A,Oak,,',
    ),
  );
  const captain = (action, input) => edition.attemptAs('Elm', action, input);
  const teams = () => Object.values(teamFeed(edition.competition, 'Elm').teams);
  return {
    ...all,
    captain,
    teams,
    enter: (name: string, ...names: string[]) =>
      captain(setTeamRoster, { event: MATCH, name, roster: names.map((name) => ({ name })) }),
    change: (input) => captain(setTeamRoster, { event: MATCH, entry: teams()[0].id, ...input }),
    paste: (sheet: string) => {
      const text = sheet.replaceAll('|', '\n');
      const checked = captain(importTeamSheet, { text });
      return checked.value ? captain(importTeamSheet, { text, seen: checked.value.digest }) : checked;
    },
    rosters: () => rostersOf(edition.competition).slice(1),
    waiting: () => requestLines(edition.competition),
  };
}

test('another school’s dancer, a guest and another school’s team are refused, and the organizer’s guest stays', () => {
  const { edition, captain, enter, change, teams, rosters } = withCaptain();
  const asked = enter('Elm A', 'Cy Dunn');
  expect([asked.code, asked.steps[0].label]).toEqual(['not-your-dancer', 'Cy Dunn is a new dancer of Elm']);
  must(
    captain(changeTeam, {
      name: 'Tam Vale',
      entries: [{ event: 'Tango', role: 'follow', partner: 'Gus Roe', partnerSchool: 'Ash' }],
    }),
  );
  expect(enter('Elm A', 'Gus Roe').code).toBe('not-your-dancer');
  const [oak] = Object.keys(edition.event(MATCH).entries);
  expect(captain(setTeamRoster, { event: MATCH, entry: oak, drop: true }).code).toBe('unknown-team');
  expect(enter('Elm A', 'Wren Quil').steps.map(({ label }) => label)).toEqual([
    'Wren Quill',
    'Wren Quil is a new dancer of Elm',
  ]);
  must(enter('Elm A', 'Wren Quill'));
  edition.do(addToRoster, { event: MATCH, entry: 'Elm A', follow: 'Lee Marsh' });
  must(change({ name: 'Elm Reds' }));
  expect(rosters()).toEqual(['Elm Reds: Wren Quill Dance 1 lead, Lee Marsh Dance 1 follow']);
  expect(teams()[0].entered.gaps).toEqual(['Elm Reds has no couple for Dance 2, Dance 3 or Dance 4.']);
  must(change({ drop: true }));
  expect(Object.values(edition.competition.registrations).flatMap(({ news = [] }) => news)).toMatchObject([
    { text: 'You no longer dance Team Match for Elm Reds, of Elm.' },
  ]);
});

test('a limit on teams binds a captain, counts what waits, and only warns the organizer', () => {
  const { edition, enter } = withCaptain();
  edition.do(setSettings, { teamsPerSchool: 1 });
  expect(edition.do(importEntries, sheetOf('Event,Team,School|Team Match,Oak B,Oak')).warnings.join()).toContain(
    'that makes 2 for Oak',
  );
  edition.do(editEdition, { registrationStatus: 'CLOSED' });
  must(enter('Elm A'));
  expect(enter('Elm B').code).toBe('too-many-teams');
  const open = withCaptain();
  open.edition.do(setSettings, { teamsPerSchool: 1 });
  expect([open.enter('Elm A').code, open.enter('Elm B').code]).toEqual([undefined, 'too-many-teams']);
});

test('a late team waits whole for the organizer, and the captain can change it, take it back or read why not', () => {
  const { edition, enter, change, teams, rosters, waiting, invoice } = withCaptain();
  edition.do(editEdition, { registrationStatus: 'CLOSED' });
  const { events, people } = edition.competition;
  must(enter('Elm A', 'Wren Quill'));
  must(change({ name: 'Elm A', roster: [{ name: 'Wren Quill' }, { name: 'Noor Hale' }] }));
  expect(edition.competition).toMatchObject({ events, people });
  expect(waiting()).toMatchObject([{ kind: 'late', text: 'Elm asks to enter Elm A in Team Match, with 2 dancers.' }]);
  edition.do(approveRequests, { requests: [waiting()[0].id] }, 'scrutineer');
  expect([rosters(), invoice('Elm').due]).toEqual([
    ['Elm A: Wren Quill Dance 1 lead, Noor Hale Dance 1 follow'],
    10_500,
  ]);
  must(change({ roster: [{ name: 'Wren Quill' }, { name: 'Tam Vale', dance: 'Dance 1', role: 'follow' }] }));
  expect(waiting()[0].text).toMatch(/take off Noor Hale; .*add Tam Vale as follow in Dance 1\.$/);
  edition.do(declineRequests, { requests: [waiting()[0].id], reason: 'Too late' });
  expect([waiting(), teams()[0].request.closed]).toEqual([[], 'The organizer declined it: “Too late”']);
  must(change({ takeBack: true }));
  expect(edition.competition.requests).toEqual({});

  must(change({ drop: true }));
  edition.do(generateRounds, { event: MATCH });
  edition.mark(MATCH);
  expect([waiting(), teams()[0].request.closed]).toEqual([[], expect.stringContaining('Team Match has started')]);
  expect(change({ name: 'Elm Z' }).code).toBe('event-started');
});

test('a pasted sheet fills rosters with the captain’s own authority, and settles no dances', () => {
  const { edition, paste, rosters, couples, waiting } = withCaptain();
  const sheet = (one, other) =>
    `Event,Team,Dance,Lead,Follow|Team Match,Elm A,Jive,Wren Quill,${one}|Team Match,Elm B,Jive,Ida Frost,${other}`;
  expect(must(paste(sheet('Tam Vale', 'Max Gray'))).warnings[0].message).toContain('Jive as Dance 1');
  must(paste(sheet('Max Gray', 'Tam Vale')));
  expect(rosters()).toEqual([
    'Elm A: Wren Quill Dance 1 lead, Max Gray Dance 1 follow',
    'Elm B: Ida Frost Dance 1 lead, Tam Vale Dance 1 follow',
  ]);
  expect([couples('Waltz').length, edition.event(MATCH).dances[0]]).toEqual([2, 'Dance 1']);
  expect(paste(sheet('Lee Marsh', 'Tam Vale')).problems[0].message).toContain('Lee Marsh is not a dancer of Elm');
  edition.do(editEdition, { registrationStatus: 'CLOSED' });
  for (const _ of [1, 2]) must(paste(`${sheet('Max Gray', 'Tam Vale')}|Team Match,Elm C,,,`));
  expect([rosters().length, waiting().length]).toEqual([2, 1]);
});

test('a dancer enters a solo with no role, is on no TBA list for it, and cannot enter or leave a team', () => {
  const { edition, register, visit, enter } = withCaptain();
  const { entries, fee } = must(register('Ada Lin', [{ event: 'Solo Jive' }])).value;
  expect([entries, fee.cents]).toMatchObject([[{ solo: true }], 4000]);
  must(enter('Elm A', 'Ada Lin'));
  for (const name of ['Solo Jive', MATCH])
    expect(publicTba({ event: listingOf(edition.event(name)), people: edition.competition.people })).toBeUndefined();
  const update = (input) => visit(updateRegistration, { code: codeOf('Ada Lin'), ...input });
  expect(must(update({})).value).toMatchObject({
    rosters: [{ team: 'Elm A' }],
    fee: { cents: 4000 },
    news: [{ text: 'Your captain changed your entries in Team Match.' }],
  });
  expect(
    [
      { entries: leading([MATCH]) },
      { drop: [MATCH] },
      { entries: leading(['Solo Jive'], 'Bo Park') },
      { entries: [{ event: 'Waltz' }] },
    ].map((input) => update(input).code),
  ).toEqual(['team-event', 'team-event', 'solo-event', 'invalid-input']);
});

test('a captain’s sheet gives the date that the school’s dancers began', () => {
  const { edition, paste } = withCaptain();
  must(paste('Event,Lead,Follow,Lead began|Waltz,Wren Quill,Tam Vale,2020-09-01'));
  const dated = Object.values(edition.competition.people).filter(({ began }) => began);
  expect(dated.map(({ name, began }) => `${name} ${began}`)).toEqual(['Wren Quill 2020-09-01']);
});

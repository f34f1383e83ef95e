import { expect, test } from 'vitest';
import { seeded } from '../cli/demo/random.ts';
import { mayPerform } from '../core/actions/action.ts';
import { CATALOGUE } from '../core/actions/catalogue.ts';
import { importEntries } from '../core/actions/entries/import-entries.ts';
import { withholdName } from '../core/actions/entries/privacy.ts';
import { setFees } from '../core/actions/registration/fees.ts';
import { acceptOffer, declineOffer } from '../core/actions/registration/pairing.ts';
import { lookUpRegistration, updateRegistration } from '../core/actions/registration/registration.ts';
import { approveRequests, declineRequests } from '../core/actions/registration/requests.ts';
import { changeTeam } from '../core/actions/registration/team.ts';
import { setTeamRoster } from '../core/actions/registration/team-roster.ts';
import { importTeamSheet } from '../core/actions/registration/team-sheet.ts';
import { editEdition } from '../core/actions/setup/edition.ts';
import { addEvent } from '../core/actions/setup/events.ts';
import { addOfficial } from '../core/actions/setup/officials.ts';
import { deskProjection } from '../core/store/desk-feed.ts';
import { addDifferences } from '../core/store/stored-json.ts';
import { teamsProjection } from '../core/store/team-feeds.ts';
import { isRefusal } from '../core/text/refusal.ts';
import { isRoutine, requestLines } from '../core/views/requests.ts';
import { teamFeed } from '../core/views/team.ts';
import { must } from './support/competitions.ts';
import { NAMES, ownOf, pick, randomRequest } from './support/random-visitors.ts';
import { sheetOf as sheetOfRows } from './support/rosters.ts';
import { codeOf, EVENTS, following, leading, season } from './support/season.ts';

function withCaptains() {
  const all = season();
  for (const school of ['Elm', 'Oak']) all.edition.do(addOfficial, { name: school, role: 'Team Captain', school });
  all.edition.do(importEntries, {
    rows: [
      { event: 'Waltz', lead: 'Wren Quill', follow: 'Tam Vale', school: 'Elm' },
      { event: 'Waltz', lead: 'Ida Frost', follow: 'Max Gray', school: 'Elm' },
      { event: 'Tango', lead: 'Cy Dunn', school: 'Oak' },
    ],
  });
  return {
    ...all,
    captain: (action, input) => all.edition.attemptAs('Elm', action, input),
    page: (school = 'Elm') => teamFeed(all.edition.competition, school),
  };
}

test('a captain adds a dancer, swaps partners and drops, and the invoice follows', () => {
  const { captain, couples, page } = withCaptains();
  must(captain(changeTeam, { name: 'Noor Hale', entries: following(['Tango'], 'Bo Park') }));
  must(captain(changeTeam, { name: 'wren quill', entries: leading(['Waltz'], 'Max Gray') }));
  expect(couples('Waltz')).toEqual(['Wren Quill & Max Gray', 'Ida Frost & null', 'null & Tam Vale']);
  must(captain(changeTeam, { name: 'Ida Frost', drop: ['Waltz'] }));
  expect(page().invoice.due).toBe(5 * 4000);
  expect(
    captain(changeTeam, { name: 'Noor Hael', entries: leading(['Foxtrot']) }).steps.map(({ label }) => label),
  ).toEqual(['Noor Hale', 'Noor Hael is a new dancer']);
});

test("another school's dancer must agree, and their own captain can agree for them", () => {
  const { captain, couples, page, edition } = withCaptains();
  must(captain(changeTeam, { name: 'Tam Vale', entries: following(['Tango'], 'Cy Dunn') }));
  const requests = Object.keys(page().waiting);
  expect([requests.length, Object.keys(page('Oak').toDecide)]).toEqual([1, requests]);
  expect(captain(approveRequests, { requests }).code).toBe('unknown-request');
  must(edition.attemptAs('Oak', approveRequests, { requests }));
  expect(couples('Tango')).toEqual(['Cy Dunn & Tam Vale']);
});

test('a captain may ask for nothing but their team', () => {
  expect(
    CATALOGUE.filter((action) => mayPerform('teamCaptain', action))
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['requests.approve', 'requests.decline', 'team.change', 'team.import', 'team.roster']);
});

const sheetOf = (...rows) => ['Event\tLead\tFollow', ...rows].join('\n');

test('a pasted sheet shows its changes first, and is applied only while they still hold', () => {
  const { captain, couples, page, edition } = withCaptains();
  const text = sheetOf('Waltz\tWren Quill\tMax Gray', 'Tango\tCy Dunn\tTam Vale', 'Foxtrot\tNoor Hale\tTam Vale');
  const before = edition.competition;
  const { value, warnings } = must(captain(importTeamSheet, { text }));
  expect(edition.competition).toBe(before);
  expect(value.lines).toEqual(
    expect.arrayContaining([
      'Noor Hale: new, of Elm.',
      'Ida Frost: leaves every event.',
      'Foxtrot: add Noor Hale & Tam Vale.',
      'Elm owes $170.00, in place of $160.00.',
    ]),
  );
  expect(warnings[0].message).toMatch(/^Cy Dunn of Oak must accept Tam Vale for Tango/);
  expect(captain(importTeamSheet, { text: `${text}\nQuickstep\tNoor Hale\tTam Vale`, seen: value.digest }).code).toBe(
    'sheet-stale',
  );
  must(captain(importTeamSheet, { text, seen: value.digest }));
  expect(['Waltz', 'Tango', 'Foxtrot'].map(couples)).toEqual([
    ['Wren Quill & Max Gray'],
    ['Cy Dunn & null', 'null & Tam Vale'],
    ['Noor Hale & Tam Vale'],
  ]);
  expect(page().invoice.due).toBe(17_000);
});

test('a late sheet changes nothing until the organizer approves, and a new partner is one dancer', () => {
  const { captain, couples, page, edition } = withCaptains();
  edition.do(editEdition, { registrationStatus: 'CLOSED' });
  must(captain(changeTeam, { name: 'Tam Vale', entries: following(['Foxtrot', 'Quickstep'], 'Noor Hale') }));
  edition.do(approveRequests, { requests: Object.keys(page().waiting) });
  expect(Object.values(page().dancers).filter(({ name }) => name.startsWith('Noor'))).toHaveLength(1);
  const text = sheetOf('Waltz\tWren Quill\tTam Vale', 'Foxtrot\tNoor Hale\tTam Vale', 'Quickstep\tNoor Hale\tTam Vale');
  must(captain(importTeamSheet, { text, seen: must(captain(importTeamSheet, { text })).value.digest }));
  expect(couples('Waltz')).toHaveLength(2);
  edition.do(approveRequests, { requests: Object.keys(page().waiting) });
  expect(couples('Waltz')).toEqual(['Wren Quill & Tam Vale']);
});

function paste(captain, ...rows) {
  const text = sheetOf(...rows);
  const { value, warnings } = must(captain(importTeamSheet, { text }));
  must(captain(importTeamSheet, { text, seen: value.digest }));
  return { lines: value.lines, warnings: warnings.map(({ message }) => message) };
}

const [WREN, IDA] = ['Waltz\tWren Quill\tTam Vale', 'Waltz\tIda Frost\tMax Gray'];
const waitingOn = (page) => Object.values(page().waiting).map(({ text }) => text);

test.each([
  [[WREN, IDA, 'Tango\tIda Frost\tMax Grey']],
  [[WREN, 'Waltz\tIda Frost\tMaxwell Gray', 'Tango\tIda Frost\tMax Gray']],
  [[WREN, 'Waltz\tIda Frosst\tMax Grey', 'Tango\tIda Frost\tMax Gray']],
])('a sheet that spells a dancer two ways beside one partner adds nobody (%#)', (rows) => {
  const { captain, couples, page } = withCaptains();
  const { warnings } = paste(captain, ...rows);
  expect(warnings[0]).toMatch(/^Took .* as one dancer/);
  for (const event of ['Waltz', 'Tango']) expect(couples(event)).toContain('Ida Frost & Max Gray');
  expect(Object.keys(page().dancers)).toHaveLength(4);
});

test('a like name with another partner is a new dancer, and the captain is told before it is saved', () => {
  const { captain } = withCaptains();
  expect(paste(captain, WREN, IDA, 'Tango\tWren Quill\tMax Grey').warnings).toEqual([
    expect.stringMatching(/^Max Gr.y and Max Gr.y would be two dancers, each with a fee/),
  ]);
});

test("a corrected late sheet takes back the captain's earlier requests, but not a dancer's own", () => {
  const { captain, couples, page, edition, register, visit } = withCaptains();
  must(register('Noor Hale', leading(['Quickstep'])));
  edition.do(editEdition, { registrationStatus: 'CLOSED' });
  must(visit(updateRegistration, { code: codeOf('Noor Hale'), entries: leading(['Tango']) }));
  const [noor, added] = ['Quickstep\tNoor Hale\tTBA', 'Foxtrot\tWren Quill\tBo Park'];
  paste(captain, WREN, noor, added, 'Viennese Waltz\tWren Quill\tTam Vale');
  const asked = Object.values(edition.competition.requests).find(({ eventKey }) => eventKey === 'Foxtrot');
  expect(paste(captain, WREN, IDA, noor, added).lines).toContain(
    'The sheet takes back this request: The captain of Elm asks for Wren Quill to lead in Viennese Waltz with Tam Vale.',
  );
  expect(waitingOn(page).sort()).toEqual([
    'Noor Hale asks to lead in Tango.',
    'The captain of Elm asks for Wren Quill to lead in Foxtrot with Bo Park.',
  ]);
  expect(edition.competition.requests[asked.id]).toBe(asked);
  edition.do(approveRequests, { requests: Object.keys(page().waiting) });
  expect(couples('Waltz')).toEqual(['Wren Quill & Tam Vale', 'Ida Frost & Max Gray']);
});

test("the organizer's import of a later sheet takes them back too, with those for teams", () => {
  const { captain, page, edition } = withCaptains();
  edition.do(addEvent, { name: 'Team Match' });
  edition.do(editEdition, { registrationStatus: 'CLOSED' });
  must(captain(changeTeam, { name: 'Ida Frost', drop: ['Waltz'] }));
  must(captain(setTeamRoster, { event: 'Team Match', name: 'Elm B', roster: [] }));
  const rows =
    'Event,Team,Lead,Follow|Waltz,,Wren Quill,Tam Vale|Waltz,,Ida Frost,Max Gray|Team Match,Elm A,Ida Frost,';
  const { warnings } = edition.do(importEntries, { ...sheetOfRows(rows), replace: 'Elm' });
  expect(warnings.filter((said) => said.includes('takes back'))).toHaveLength(2);
  expect([edition.competition.requests, page().waiting]).toEqual([{}, {}]);
});

test("a captain takes back their own team's request, and no other's", () => {
  const { captain, page, edition } = withCaptains();
  edition.do(editEdition, { registrationStatus: 'CLOSED' });
  must(captain(changeTeam, { name: 'Ida Frost', drop: ['Waltz'] }));
  const requests = Object.keys(page().waiting);
  expect(edition.attemptAs('Oak', declineRequests, { requests }).code).toBe('unknown-request');
  expect(captain(approveRequests, { requests }).code).toBe('unknown-request');
  expect(must(captain(declineRequests, { requests })).summary).toMatch(/^Took back: /);
  expect(edition.competition.requests).toEqual({});
});

test('whoever approves a request is told which couples it parts', () => {
  const { captain, page, edition } = withCaptains();
  must(captain(changeTeam, { name: 'Tam Vale', entries: following(['Tango'], 'Wren Quill') }));
  must(captain(changeTeam, { name: 'Tam Vale', entries: following(['Tango'], 'Cy Dunn') }));
  const text =
    'The captain of Elm asks for Tam Vale to follow in Tango with Cy Dunn. That parts Tam Vale from Wren Quill.';
  expect(Object.values(page('Oak').toDecide)).toMatchObject([{ text }]);
  const requests = Object.keys(page().waiting);
  expect(must(edition.attemptAs('Oak', approveRequests, { requests })).summary).toBe(`Approved: ${text}`);
});

test('approving all leaves out a late entry with a dancer who has not agreed, until they ask for it too', () => {
  const { captain, edition } = withCaptains();
  edition.do(editEdition, { registrationStatus: 'CLOSED' });
  must(captain(changeTeam, { name: 'Tam Vale', entries: following(['Foxtrot'], 'Cy Dunn') }));
  must(captain(changeTeam, { name: 'Max Gray', entries: following(['Foxtrot'], 'Wren Quill') }));
  const cautions = () => requestLines(edition.competition).map(({ caution }) => caution);
  expect(cautions()).toEqual(['Cy Dunn has not agreed yet.', undefined]);
  must(edition.attemptAs('Oak', changeTeam, { name: 'Cy Dunn', entries: leading(['Foxtrot'], 'Tam Vale') }));
  expect(cautions()).toEqual([undefined, undefined, undefined]);
});

test.each([
  ['the captain', (all, ...rows) => paste(all.captain, ...rows).lines.join(' ')],
  [
    'the organizer',
    (all, ...rows) => {
      const sheet = sheetOfRows(
        sheetOf(...rows)
          .replaceAll('\t', ',')
          .replaceAll('\n', '|'),
      );
      const { dancers } = all.edition.do(importEntries, { ...sheet, replace: 'Elm' }).value;
      return dancers.map(({ name, was }) => `${name}: was spelled ${was}.`).join(' ');
    },
  ],
])('once %s spells a dancer alike in every row, the other spelling is neither listed nor billed', (_, send) => {
  const all = withCaptains();
  all.edition.do(setFees, { refundUntil: '2020-01-01' });
  send(all, WREN, IDA, 'Foxtrot\tBo Park\tClara Wu', 'Quickstep\tBo Park\tKlara Wu');
  const due = all.page().invoice.due;
  expect(send(all, WREN, IDA, 'Foxtrot\tBo Park\tClara Wu', 'Quickstep\tBo Park\tClara Wu')).toContain(
    'Clara Wu: was spelled Klara Wu.',
  );
  expect([Object.keys(all.page().dancers).length, all.page().invoice.due]).toEqual([6, due - 4000 + 1000]);
});

test('a preview says who stays billed, and a dancer who has registered is never taken for a misspelling', () => {
  const { captain, edition, register } = withCaptains();
  edition.do(setFees, { refundUntil: '2020-01-01' });
  must(register('Max Grey', following(['Foxtrot']), { identity: 'different' }));
  expect(paste(captain, WREN, IDA, 'Foxtrot\tTBA\tMax Gray [2]').lines).toContain(
    'Max Grey: leaves every event, too late for a full refund.',
  );
});

test("a named partner whom the sheet lists stays the school's when the dancer who named them moves", () => {
  const { captain, page, register, visit } = withCaptains();
  must(register('Noor Hale', leading(['Foxtrot'], 'Bo Park')));
  paste(captain, WREN, IDA, 'Foxtrot\tNoor Hale\tBo Park');
  must(visit(updateRegistration, { code: codeOf('Noor Hale'), school: 'Oak' }));
  const names = Object.values(page().dancers).map(({ name }) => name);
  expect([names.includes('Bo Park'), names.includes('Noor Hale')]).toEqual([true, false]);
});

test("a guess at another school's withheld name shows on the page and in a sheet as any new name would", () => {
  const seen = ['Cy Dunn', 'Cy Other'].map((guess) => {
    const { captain, page, register, edition } = withCaptains();
    edition.do(withholdName, { person: 'Cy Dunn' });
    must(register('Noor Hale', following(['Foxtrot'], guess)));
    const said = paste(captain, WREN, IDA, `Foxtrot\t${guess}\tNoor Hale`, `Quickstep\t${guess}\tTam Vale`);
    const { dancers, invoice } = page();
    const roster = Object.values(dancers).map(({ name, entries }) => [name, entries]);
    return JSON.stringify([said, roster.sort(), invoice]).replaceAll(guess, 'Cy');
  });
  expect(seen[0]).toBe(seen[1]);
});

test('a late offer reaches the dancer who is asked, and then waits for the organizer', () => {
  const { register, visit, edition, couples } = withCaptains();
  const [noor, bo] = ['Noor Hale', 'Bo Park'].map(codeOf);
  must(register('Noor Hale', following(['Foxtrot', 'Quickstep']), { school: 'Oak' }));
  must(register('Bo Park', leading(['Tango'])));
  edition.do(editEdition, { registrationStatus: 'CLOSED' });
  const ask = () => must(visit(updateRegistration, { code: bo, entries: leading(['Foxtrot'], 'Noor Hale') }));
  must(visit(updateRegistration, { code: bo, entries: leading(['Quickstep'], 'Noor Hale') }));
  expect(ask().warnings[1].message).toMatch(/^Noor Hale of Oak must accept you for Foxtrot/);
  const { offers, late } = must(visit(lookUpRegistration, { code: noor })).value;
  expect([offers.map(({ direction, eventName }) => `${direction} ${eventName}`), late]).toEqual([
    ['received Quickstep', 'received Foxtrot'],
    [],
  ]);
  expect(visit(acceptOffer, { code: bo, offer: offers[1].id }).code).toBe('offer-gone');
  must(visit(declineOffer, { code: noor, offer: offers[0].id }));
  expect(must(visit(acceptOffer, { code: noor, offer: offers[1].id })).summary).toMatch(/^The organizer must approve/);
  ask();
  expect([couples('Foxtrot'), requestLines(edition.competition).map(isRoutine)]).toEqual([
    ['null & Noor Hale'],
    [true],
  ]);
  edition.do(approveRequests, { requests: [offers[1].id] });
  expect(couples('Foxtrot')).toEqual(['Bo Park & Noor Hale']);
});

test("taking back half of a couple's drop says that the other half still waits", () => {
  const { captain, page, edition } = withCaptains();
  edition.do(editEdition, { registrationStatus: 'CLOSED' });
  paste(captain, WREN);
  expect(must(captain(declineRequests, { requests: Object.keys(page().waiting).slice(0, 1) })).warnings).toMatchObject([
    { message: expect.stringMatching(/^Still waiting: .* to drop Waltz/) },
  ]);
});

/** Anything that a captain can send, aimed at anybody. */
function captainRequest({ people, requests, events }, random) {
  const ids = Object.keys(people);
  const who = random() < 0.7 ? { dancer: pick(random, ids) } : { name: pick(random, NAMES), isNew: random() < 0.3 };
  const partners = NAMES.map((name) => ({ name, id: random() < 0.3 ? pick(random, ids) : undefined })).filter(
    () => random() < 0.5,
  );
  const entry = {
    event: pick(random, EVENTS),
    role: pick(random, ['lead', 'follow']),
    partner: pick(random, [...NAMES, null]),
    partnerSchool: pick(random, ['Oak', 'Elm', undefined]),
  };
  const asked = { requests: [pick(random, [...Object.keys(requests), 'none'])] };
  const rows = EVENTS.slice(0, 3).map((event) =>
    [event, pick(random, NAMES), pick(random, [...NAMES, 'Hidden Name']), pick(random, ['', '', 'Oak'])].join('\t'),
  );
  const teams = [
    ...Object.keys(events['Team Match'].entries),
    ...Object.values(requests).flatMap(({ entryId }) => entryId ?? []),
  ];
  const roster = [1, 2].map(() => (random() < 0.5 ? { id: pick(random, ids) } : { name: pick(random, NAMES) }));
  const name = pick(random, ['Elm A', 'Elm B', 'Oak A']);
  const team = { event: 'Team Match', entry: pick(random, [...teams, undefined]), name, roster, answers: partners };
  const teamRow = [
    'Team Match',
    name,
    pick(random, NAMES),
    pick(random, [...NAMES, 'Lee Other']),
    pick(random, ['', '', 'Oak']),
  ];
  return pick(random, [
    [setTeamRoster, team],
    [setTeamRoster, { ...team, entry: undefined }],
    [setTeamRoster, { ...team, [pick(random, ['drop', 'takeBack'])]: true }],
    [importTeamSheet, { text: `Event\tTeam\tLead\tFollow\tSchool\n${teamRow.join('\t')}`, startOver: true }],
    [importTeamSheet, { text: ['Event\tLead\tFollow\tSchool', ...rows].join('\n'), startOver: true }],
    [changeTeam, { ...who, entries: [entry], partners }],
    [changeTeam, { ...who, drop: [entry.event] }],
    [approveRequests, asked],
    [approveRequests, asked],
    [declineRequests, asked],
  ]);
}

test('a captain reads and changes only their own school, and every page follows every change', () => {
  const seen = { changed: 0, asked: 0, rewritten: 0, rostered: 0, late: 0 };
  for (let seed = 0; seed < 24; seed++) {
    const [random, { edition, visit, captain, page }] = [seeded('captain', seed), withCaptains()];
    edition.do(importEntries, {
      rows: [{ event: 'Foxtrot', lead: 'Hidden Name', follow: 'Lee Other', school: 'Oak' }],
    });
    for (const name of ['Team Match', 'Solo Jive']) edition.do(addEvent, { name });
    edition.do(setFees, { team: 2500 });
    edition.do(importEntries, sheetOfRows('Event,Team,School,Lead|Team Match,Oak A,Oak,Hidden Name'));
    const [oakTeam] = Object.values(edition.event('Team Match').entries);
    edition.do(withholdName, { person: 'Hidden Name' });
    const hidden = Object.values(edition.competition.people).find(({ withheld }) => withheld).id;
    for (let n = 0; n < 200; n++) {
      const before = edition.competition;
      const byCaptain = random() < 0.5;
      const [action, input] = byCaptain ? captainRequest(before, random) : randomRequest(before, random, n);
      if (action === importTeamSheet) input.seen = captain(action, input).value?.digest;
      const outcome =
        n === 170
          ? edition.do(editEdition, { registrationStatus: 'CLOSED' })
          : byCaptain
            ? captain(action, input)
            : visit(action, input);
      if (isRefusal(outcome)) continue;
      const [after, where] = [edition.competition, `seed ${seed}, step ${n}: ${action.name} ${JSON.stringify(input)}`];
      const [written, wanted] = [{}, {}];
      teamsProjection.addWrites(written, before, after);
      addDifferences(wanted, 'teams', teamsProjection.whole(before), teamsProjection.whole(after));
      expect(written, where).toEqual(wanted);
      const [desk, wholeDesk] = [{}, {}];
      deskProjection.addWrites(desk, before, after);
      addDifferences(wholeDesk, 'floor/desk', deskProjection.whole(before), deskProjection.whole(after));
      const rewritten = (writes) => [
        ...new Set(Object.keys(writes).flatMap((path) => /dancers\/(\w+)/.exec(path)?.[1] ?? [])),
      ];
      expect(rewritten(desk), where).toEqual(expect.arrayContaining(rewritten(wholeDesk)));
      const [hadTeams, teams] = [before, after].map(({ events }) => events['Team Match'].entries);
      expect(
        Object.values(teams).filter(({ affiliation }) => affiliation !== 'Elm'),
        where,
      ).toEqual([oakTeam]);
      if (n > 170 || !byCaptain) expect(teams, where).toBe(hadTeams);
      seen.rostered += teams !== hadTeams;
      seen.late += Object.values(after.requests).some(({ id, kind }) => kind === 'team' && !before.requests[id]);
      seen.rewritten += Object.keys(written).length > 0;

      const theirs = Object.values(after.people).filter(({ school }) => school === 'Oak');
      const { dancers } = page();
      const shown = Object.keys(dancers);
      expect(
        theirs.filter(({ id }) => shown.includes(id)),
        where,
      ).toEqual([]);
      expect(JSON.stringify(page()), where).not.toMatch(/@|C10\d{4}/);
      expect(ownOf(after, hidden), where).toEqual(ownOf(before, hidden));
      if (!byCaptain || n === 170) continue;

      seen.changed += after.events !== before.events;
      expect(
        theirs.filter(({ id }) => !before.people[id]),
        where,
      ).toEqual([]);
      const isTheirs = ({ id, school }) => school === 'Oak' && !before.registrations[id]?.namedOnly;
      for (const { id } of Object.values(before.people).filter(isTheirs)) {
        const [was, now] = [ownOf(before, id), ownOf(after, id)];
        for (const [event, fresh] of Object.entries(now.entries)) {
          const old = was.entries[event];
          const hasAsked = Object.values(before.requests).some(
            (one) => one.kind === 'partner' && one.from === id && one.eventKey === event && one.to === fresh.partner,
          );
          if (hasAsked && !old) was.fee = now.fee;
          if (hasAsked || (old?.role === fresh.role && !fresh.partner)) was.entries[event] = fresh;
          seen.asked += hasAsked;
        }
        // One who has moved to Oak may be taken off a roster of Elm's, but nobody of Oak's is put on one.
        was.rosters = was.rosters.filter((team) => now.rosters.includes(team));
        expect(now, where).toEqual(was);
      }
    }
  }
  for (const total of Object.values(seen)) expect(total, JSON.stringify(seen)).toBeGreaterThan(5);
});

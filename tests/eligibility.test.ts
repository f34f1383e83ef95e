import { expect, test } from 'vitest';
import { addEntry, removeEntry } from '../core/actions/entries/entries.ts';
import { editPerson } from '../core/actions/entries/people.ts';
import { importPoints, overrideEligibility } from '../core/actions/registration/eligibility.ts';
import { setBeganLimit, setEligibility } from '../core/actions/registration/entry-rules.ts';
import { setLadder } from '../core/actions/registration/ladder.ts';
import { updateRegistration } from '../core/actions/registration/registration.ts';
import { approveRequests } from '../core/actions/registration/requests.ts';
import { changeTeam } from '../core/actions/registration/team.ts';
import { generateRounds } from '../core/actions/rounds/generate-rounds.ts';
import { addOfficial } from '../core/actions/setup/officials.ts';
import { addTerm } from '../core/actions/setup/settings.ts';
import { ladderText } from '../core/model/ladder.ts';
import { nextEdition } from '../core/model/next-edition.ts';
import { allBreaches } from '../core/registration/breaches.ts';
import { countingInWords, limitsInWords } from '../core/registration/eligibility/rule-words.ts';
import { limitsIn, pointsWonIn } from '../core/registration/points.ts';
import { checkEligibility } from '../core/registration/unchecked.ts';
import { editionFile } from '../core/store/archive/edition-file.ts';
import { rehearsalOf } from '../core/store/archive/rehearsal.ts';
import { wholeTree } from '../core/store/tree/tree.ts';
import { checkEdition } from '../core/views/check/check.ts';
import { teamFeed } from '../core/views/team.ts';
import { must } from './support/competitions.ts';
import { readEditionFile } from './support/edition-file.ts';
import { codeOf, following, leading, season } from './support/season.ts';

const LEVELS =
  'Newcomer Pre-Bronze Bronze Beginner Silver Intermediate Gold Advanced Novice Prechamp Championship'.split(' ');
const USUAL = LEVELS.filter((level) => !/Pre-Bronze|Beginner|Intermediate|Advanced/.test(level));
const MIT = LEVELS.filter((level) => !/Bronze|Silver|Gold/.test(level));

/** A host with a Latin and a Rhythm Rumba at each level, named "Gold Latin" and so on. */
function host(rules = {}, levels = USUAL) {
  const made = season();
  const { edition, register } = made;
  edition.competition = { ...edition.competition, events: {} };
  for (const level of levels)
    for (const style of ['Latin', 'Rhythm']) edition.addEvent(`${level} ${style}`, { level, style, dances: 'Rumba' });
  edition.do(setEligibility, rules);
  return {
    ...made,
    /** Adds a Latin Rumba at Gold, with some fields changed. */
    offer(name, shape, options = {}) {
      const event = edition.addEvent(name, { style: 'Latin', dances: 'Rumba', ...options }).event(name);
      const { competition } = edition;
      edition.competition = { ...competition, events: { ...competition.events, [event.key]: { ...event, ...shape } } };
    },
    /** How Ada's form would be answered. Nothing is kept. */
    answer(entries, rest = {}) {
      const before = edition.competition;
      const { code = 'accepted' } = register(
        'Ada Lin',
        typeof entries[0] === 'string' ? leading(entries) : entries,
        rest,
      );
      edition.competition = before;
      return code;
    },
    points(...rows) {
      const lines = ['name,style,level,points', ...rows].map((row, at) => ({ line: at + 1, cells: row.split(',') }));
      return edition.do(importPoints, { source: 'circuit', tables: [{ rows: lines }] });
    },
    unchecked: () => checkEligibility(edition.competition).unchecked.map(({ message }) => message),
  };
}

test('the usual ladder knows the other names of its levels, and takes in a level added among them', () => {
  const { edition } = host();
  expect(ladderText(limitsIn(edition.competition))).toEqual({
    syllabus: 'Newcomer = Pre-Bronze, Bronze = Beginner, Silver = Intermediate, Gold = Advanced',
    open: 'Novice, Prechamp, Championship',
    anyone: 'Syllabus, Open, Amateur',
  });
  edition.do(addTerm, { kind: 'level', name: 'Platinum', after: 'Gold' });
  expect(ladderText(limitsIn(edition.competition)).syllabus).toMatch(/Gold = Advanced, Platinum$/);
});

test('MIT: Beginner, Intermediate and Advanced are held to limits and to points, on one ladder', () => {
  const { answer, points, unchecked } = host({ levelsPerStyle: 2, consecutiveLevels: true, oneLadder: true }, MIT);
  expect(answer(['Beginner Latin', 'Intermediate Latin'])).toBe('accepted');
  expect(answer(['Beginner Latin', 'Advanced Latin'])).toBe('levels-apart');
  expect(answer(['Beginner Latin', 'Intermediate Latin', 'Advanced Latin'])).toBe('too-many-levels');
  points('Ada Lin,Latin,Silver,4', 'Ada Lin,Rhythm,Novice,1');
  const alone = ['Beginner Latin', 'Intermediate Latin', 'Intermediate Rhythm', 'Advanced Rhythm'];
  expect(alone.map((event) => answer([event]))).toEqual(['pointed-out', 'accepted', 'pointed-out', 'accepted']);
  expect(unchecked()).toEqual([]);
});

test('Harvard: three levels across all styles, and Newcomer and Bronze by the date a dancer began', () => {
  const { answer, edition } = host({ levelSpan: 3 });
  expect(answer(['Silver Latin', 'Novice Rhythm'])).toBe('accepted');
  expect(answer(['Bronze Latin', 'Novice Rhythm'])).toBe('span-too-wide');
  edition.do(setBeganLimit, { level: 'Bronze', since: '2025-06-01' });
  expect(answer(['Newcomer Latin'], { began: '2025-05-31' })).toBe('began-too-early');
  edition.do(setBeganLimit, { level: 'newcomer', since: '2026-06-01' });
  const dates = [undefined, '2025-05-31', '2026-05-31', '2026-06-01', '2031-01-01'];
  const answers = (event) => dates.map((began) => answer([event], { began }));
  expect(answers('Newcomer Latin')).toEqual([
    'no-began-date',
    'began-too-early',
    'began-too-early',
    'accepted',
    'invalid-input',
  ]);
  expect(answers('Bronze Latin')).toEqual([
    'no-began-date',
    'began-too-early',
    'accepted',
    'accepted',
    'invalid-input',
  ]);
  expect(answer(['Silver Latin'])).toBe('accepted');
  const { beganLimits } = nextEdition(edition.competition, 'next', 364).eligibility.rules;
  expect(beganLimits.map(({ since }) => since)).toEqual(['2027-05-31', '2026-05-31']);
});

test('Columbia: eight entries, and doubling only from Silver up', () => {
  const { answer } = host({ maxEntries: 8, doubleFrom: 'Silver' });
  const eight = ['Silver', 'Gold', 'Novice', 'Prechamp'].flatMap((level) => [`${level} Latin`, `${level} Rhythm`]);
  expect([answer(eight), answer([...eight, 'Championship Latin'])]).toEqual(['accepted', 'too-many-entries']);
  expect(answer(['Bronze Latin', 'Silver Latin'])).toBe('no-doubling');
  expect(answer(['Bronze Latin', 'Silver Rhythm'])).toBe('accepted');
});

test('two syllabus levels and two open ones', () => {
  const { answer, edition } = host({ syllabusLevels: 2, openLevels: 2, consecutiveLevels: true });
  const latin = (levels) => answer(levels.split(' ').map((level) => `${level} Latin`));
  expect(
    [
      'Silver Gold Prechamp Championship',
      'Bronze Silver Gold',
      'Novice Prechamp Championship',
      'Bronze Gold Novice',
    ].map(latin),
  ).toEqual(['accepted', 'too-many-levels', 'too-many-levels', 'levels-apart']);
  expect(edition.do(setEligibility, { levelsPerStyle: 2 }).warnings).toEqual([
    expect.stringContaining('--levels-per-style 0'),
  ]);
});

test('Illinois: the other role up to two levels lower, whatever the points', () => {
  const { answer, points, register, visit, edition } = host({ levelsPerStyle: 2, consecutiveLevels: true });
  const both = (follows) => [...leading(['Gold Latin', 'Novice Latin']), ...following([follows])];
  points('Ada Lin,Latin,Silver,7');
  expect(answer(both('Bronze Latin'))).toBe('too-many-levels');
  edition.do(setEligibility, { otherRoleBelow: 2 });
  expect([answer(both('Bronze Latin')), answer(both('Newcomer Latin'))]).toEqual(['accepted', 'other-role-too-low']);
  expect(answer(following(['Bronze Latin']))).toBe('pointed-out');
  must(register('Ada Lin', both('Bronze Latin')));
  expect(visit(updateRegistration, { code: codeOf('Ada Lin'), entries: leading(['Bronze Latin']) }).code).toBe(
    'too-many-levels',
  );
});

test('Stanford: a Newcomer with a veteran who is Silver or above in that style', () => {
  const { answer, offer, points, register, visit, unchecked, edition } = host({ veteranFrom: 'Silver' });
  offer('Rookie Leads', { level: '', rookie: 'lead' });
  offer('Rookie Follows', { level: '', rookie: 'follow' });
  const withLevel = (event) => ['Newcomer Latin', 'Bronze Latin', 'Silver Latin'].map((own) => answer([own, event]));
  expect(withLevel('Rookie Leads')).toEqual(['accepted', 'not-a-rookie', 'not-a-rookie']);
  expect(withLevel('Rookie Follows')).toEqual(['not-a-veteran', 'not-a-veteran', 'accepted']);
  expect(answer(['Gold Rhythm', 'Rookie Leads'])).toBe('not-a-rookie');
  expect(answer(['Gold Rhythm', 'Bronze Latin', 'Rookie Follows'])).toBe('not-a-veteran');

  must(register('Ada Lin', leading(['Rookie Leads'], 'Bo Park')));
  expect(unchecked()).toEqual(
    ['Ada Lin', 'Bo Park'].map(
      (name) => `No other entry tells the level of ${name}, which is needed for Rookie Leads.`,
    ),
  );
  expect(visit(updateRegistration, { code: codeOf('Ada Lin'), entries: leading(['Gold Latin']) }).code).toBe(
    'not-a-rookie',
  );
  points('Bo Park,Latin,Bronze,7');
  edition.do(overrideEligibility, { person: 'Ada Lin', event: 'Rookie Leads', reason: 'First term' });
  expect(checkEligibility(edition.competition)).toEqual({ breaches: [], unchecked: [] });
});

test.each([
  ['Bronze', 'Gold', []],
  ['Gold', 'Newcomer', []],
  ['Gold', 'Gold', ['Ada Lin not-a-rookie', 'Bo Park not-a-rookie']],
  ['Bronze', 'Newcomer', ['Ada Lin not-a-veteran', 'Bo Park not-a-veteran']],
  ['Silver', 'Gold', ['Ada Lin not-a-rookie']],
])('USC: either partner may be the rookie, up to Bronze: %s with %s', (lead, follow, expected) => {
  const { edition, offer, unchecked } = host({ rookieUpTo: 'Bronze', veteranFrom: 'Gold' });
  offer('Rookie-Vet', { level: '', rookie: 'either' });
  edition.do(addEntry, { event: `${lead} Latin`, lead: 'Ada Lin' });
  edition.do(addEntry, { event: `${follow} Latin`, follow: 'Bo Park' });
  const { warnings } = edition.do(addEntry, { event: 'Rookie-Vet', lead: 'Ada Lin', follow: 'Bo Park' });
  expect(allBreaches(edition.competition).map(({ person, rule }) => `${person.name} ${rule}`)).toEqual(expected);
  expect([warnings.length, unchecked()]).toEqual([expected.length, []]);
});

test('a combined event counts at either level, and one of two styles in both', () => {
  const { answer, offer, points } = host({ levelsPerStyle: 1 });
  offer('Combined', { level: 'Silver/Gold' });
  offer('Mixed', { style: 'Latin/Rhythm', dances: ['Jive', 'Mambo'], danceStyles: ['Latin', 'Rhythm'] });
  expect(['Bronze', 'Silver', 'Gold'].map((level) => answer(['Combined', `${level} Latin`]))).toEqual([
    'too-many-levels',
    'accepted',
    'accepted',
  ]);
  expect([answer(['Mixed', 'Silver Rhythm']), answer(['Mixed', 'Gold Rhythm'])]).toEqual([
    'too-many-levels',
    'accepted',
  ]);
  points('Ada Lin,Latin,Silver,7', 'Ada Lin,Rhythm,Gold,7');
  expect([answer(['Combined']), answer(['Mixed'])]).toEqual(['accepted', 'pointed-out']);
});

test('fun dances and team matches use up no limit unless the host says so, and a solo does', () => {
  const { answer, offer, register, edition } = host({ maxEntries: 1 });
  offer('Fun', { level: '', style: '' });
  offer('Solo', { kind: 'solo' });
  expect([answer(['Gold Latin', 'Fun']), answer(['Gold Latin', 'Solo'])]).toEqual(['accepted', 'too-many-entries']);
  edition.do(setEligibility, { alsoCount: ['fun'] });
  expect(answer(['Gold Latin', 'Fun'])).toBe('too-many-entries');

  for (const name of ['Ada Lin', 'Bo Park']) must(register(name, leading(['Gold Latin'])));
  const [ada, bo] = Object.keys(edition.competition.people);
  const roster = [
    { id: ada, role: 'lead', dance: 'Rumba' },
    { id: bo, substitute: true },
  ];
  offer('Match', { kind: 'team', entries: { t: { id: 't', team: 'Elm A', number: 900, registeredTime: 1, roster } } });
  expect(allBreaches(edition.competition)).toEqual([]);
  edition.do(setEligibility, { alsoCount: ['team'] });
  expect(allBreaches(edition.competition).map(({ person }) => person.name)).toEqual(['Ada Lin']);
});

test.each([
  [{ level: 'Beginner' }, ['Bronze Latin Rumba']],
  [{ level: 'Gold/Silver' }, ['Silver Latin Rumba']],
  [{ level: 'Novice', style: 'Latin/Rhythm', danceStyles: ['Rhythm'] }, ['Novice Rhythm']],
  [{ level: 'Open' }, []],
  [{ level: '', style: '' }, []],
  [{ level: 'Newcomer', rookie: 'lead' }, []],
])('the winner of %j earns points in %j', (shape, expected) => {
  const { edition, offer } = host({}, []);
  offer('Danced', shape, { couples: 9 });
  edition.do(generateRounds, { event: 'Danced', recall: [6] });
  const won = pointsWonIn(edition.danceAll('Danced').competition).filter(({ name }) => name === 'Lead 101');
  expect(won.map(({ level, style, dance = '' }) => `${level} ${style} ${dance}`.trim())).toEqual(expected);
});

test('a rule that cannot be applied says so, in the checks and as it is set, until its step is taken', () => {
  const { edition, offer, points, unchecked } = host();
  edition.do(addTerm, { kind: 'level', name: 'Masters' });
  offer('Masters Latin', { level: 'Masters' });
  offer('Gold Hustle', { style: '' });
  offer('Beginner Latin', { level: 'Beginner' });
  expect(unchecked()).toEqual([]);
  expect(edition.do(setEligibility, { levelsPerStyle: 2 }).warnings).toEqual([
    expect.stringMatching(/^Masters is on no rung.*Masters Latin.*eligibility ladder --level Masters --same-as LEVEL/),
    expect.stringMatching(/^Bronze and Beginner are taken for one level, though each has Latin events/),
    expect.stringMatching(/^Gold Hustle has no style.*events edit "Gold Hustle" --style STYLE/),
  ]);
  expect(checkEdition(edition.competition).map(({ code }) => code)).toEqual(Array(3).fill('rule-unchecked'));
  expect(checkEdition(edition.competition, { withEligibility: false })).toEqual([]);
  expect(points('Ada Lin,Latin,Masters,3').warnings.join()).toMatch(/the points won at it are not counted/);
  edition.do(setLadder, { level: 'masters', sameAs: 'champ' });
  expect(unchecked()).toEqual([expect.stringMatching(/^Gold Hustle/)]);
});

test.each([
  [{ syllabus: 'Bronze, Sliver, Glod' }, /"Sliver" is not a known level[\s\S]*"Glod"/],
  [{ syllabus: 'Bronze, Silver = bronze' }, /Bronze is listed twice/],
  [{ syllabus: 'Newcomer, Bronze' }, /A rule goes by Silver/],
  [{ syllabus: '', open: '' }, /needs a syllabus or an open level/],
  [{ level: 'Open' }, /--same-as LEVEL/],
  [{ level: 'Amateur', sameAs: 'Open' }, /Open is on no rung/],
  [{ level: 'Gold', sameAs: 'gold' }, /named twice/],
  [{ open: 'Novice', reset: true }, /Do one thing/],
  [{}, /Do one thing/],
])('the ladder is not changed by %j', (edits, message) => {
  expect(host({ doubleFrom: 'Silver' }, []).edition.refused(setLadder, edits).text).toMatch(message);
});

test('a level that is listed in one part of the ladder leaves the others', () => {
  const { edition } = host({}, []);
  const { value } = edition.do(setLadder, { open: 'Advanced, Open = Championship' });
  expect(ladderText(value)).toEqual({
    syllabus: 'Newcomer = Pre-Bronze, Bronze = Beginner, Silver = Intermediate, Gold',
    open: 'Advanced, Open = Championship',
    anyone: 'Syllabus, Amateur',
  });
  edition.do(setLadder, { reset: true });
  expect(edition.competition.eligibility.rules.ownLadder).toBeUndefined();
});

test('the date that a dancer began comes from them, their captain or the organizer, who alone makes it later', () => {
  const { edition, register, visit, unchecked } = host();
  edition.do(setBeganLimit, { level: 'Newcomer', since: '2026-06-01' });
  edition.do(addOfficial, { name: 'Cap', role: 'Team Captain', school: 'Elm' });
  must(register('Ada Lin', leading(['Newcomer Latin'], 'Bo Park'), { began: '2026-09-01' }));
  expect(unchecked()).toEqual(['The date that Bo Park began is not known, and is needed for Newcomer Latin.']);
  const { warnings } = edition.do(editPerson, { person: 'Bo Park', began: '2024-01-01' });
  expect(warnings).toEqual(['Bo Park began dancing before 2026-06-01, which is too early for Newcomer Latin.']);

  const update = (began) => visit(updateRegistration, { code: codeOf('Ada Lin'), began });
  expect([update('2026-10-01').code, must(update('2026-08-01')).value.began]).toEqual(['began-known', '2026-08-01']);
  must(register('Di Moss', leading(['Silver Latin'])));
  expect(visit(updateRegistration, { code: codeOf('Di Moss'), entries: leading(['Newcomer Rhythm']) }).code).toBe(
    'no-began-date',
  );
  const byCaptain = (began) =>
    edition.attemptAs('Cap', changeTeam, { name: 'Cy Ito', began, entries: leading(['Newcomer Latin']) });
  expect([byCaptain('2025-01-01').code, byCaptain('2026-08-02').code]).toEqual(['began-too-early', undefined]);
  expect(unchecked()).toEqual([]);
  const shared = [teamFeed(edition.competition, 'Elm').dancers, rehearsalOf(edition.competition, 'trial', 0)];
  expect(JSON.stringify(shared)).not.toMatch(/2026-08|2024-01/);
});

test('the rules are put in words with the names that the programme uses', () => {
  const { edition, offer } = host(
    { syllabusLevels: 2, openLevels: 1, doubleFrom: 'Silver', levelSpan: 3, otherRoleBelow: 2, veteranFrom: 'Gold' },
    MIT,
  );
  edition.do(setBeganLimit, { level: 'Bronze', since: '2025-06-01' });
  offer('Rookie-Vet', { level: '', rookie: 'either' });
  offer('Fun', { level: '', style: '' });
  const [limits, events] = [limitsIn(edition.competition), Object.values(edition.competition.events)];
  expect([...limitsInWords(limits, events, String), ...countingInWords(limits, events)]).toEqual([
    'Dance up to 2 syllabus levels and one open level in each style.',
    'Doubling is allowed only from Intermediate up.',
    'All your styles together may span up to 3 levels.',
    'You may dance the other role up to 2 levels lower.',
    'Beginner is for dancers who began on or after 2025-06-01.',
    '7 YCN points put a dancer out of a level.',
    'A rookie dances Newcomer.',
    'A veteran dances Advanced or above in that style.',
    'Syllabus levels, from the lowest: Newcomer, Beginner, Intermediate, Advanced.',
    'Open levels, from the lowest: Novice, Prechamp, Championship.',
    'No limit counts fun dances.',
  ]);
});

test('a confirmed claim is taken whole, so that an entry in the other role may come first', () => {
  const { edition, register, points, couples } = host({ otherRoleBelow: 2 });
  edition.do(addEntry, { event: 'Gold Rhythm', lead: 'Ada Lin' });
  edition.do(removeEntry, { event: 'Gold Rhythm', entry: 'Ada Lin' });
  points('Ada Lin,Latin,Silver,7');
  const { value } = must(
    register('Ada Lin', [...following(['Bronze Latin']), ...leading(['Gold Latin'])], { identity: 'same' }),
  );
  edition.do(approveRequests, { requests: [value.unconfirmed.id] });
  expect([couples('Bronze Latin'), couples('Gold Latin')]).toEqual([['null & Ada Lin'], ['Ada Lin & null']]);
});

test('an export carries every rule and date, and a date is stored only with the private record', () => {
  const rules = {
    syllabusLevels: 2,
    openLevels: 1,
    levelSpan: 3,
    otherRoleBelow: 2,
    rookieUpTo: 'Bronze',
    veteranFrom: 'Gold',
    alsoCount: ['fun'],
  };
  const { edition, register } = host(rules);
  edition.do(setLadder, { open: 'Novice, Open = Championship', anyone: '' });
  edition.do(setBeganLimit, { level: 'Newcomer', since: '2026-06-01' });
  edition.do(addOfficial, { name: 'Cap', role: 'Team Captain', school: 'Elm' });
  must(register('Ada Lin', leading(['Newcomer Latin'], 'Bo Park'), { began: '2026-09-17' }));
  const { competition } = edition;
  const back = must(readEditionFile(editionFile(competition)));
  expect([back.eligibility, back.people]).toEqual([competition.eligibility, competition.people]);
  expect(nextEdition(competition, 'next', 0).eligibility.rules).toEqual(competition.eligibility.rules);
  const holders = Object.entries(wholeTree(competition)).filter(([, part]) =>
    JSON.stringify(part ?? null).includes('2026-09-17'),
  );
  expect(holders.map(([path]) => path)).toEqual(['competitors']);
});

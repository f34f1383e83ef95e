import { expect, test } from 'vitest';
import { CATALOGUE } from '../core/actions/catalogue.ts';
import { addEntry } from '../core/actions/entries/entries.ts';
import { addNote } from '../core/actions/invigilation/notes.ts';
import { enterMarks } from '../core/actions/marks/marks.ts';
import { checkIn } from '../core/actions/rounds/check-in.ts';
import { generateRounds } from '../core/actions/rounds/generate-rounds.ts';
import { startRound } from '../core/actions/rounds/run-round.ts';
import { createEdition } from '../core/actions/setup/edition.ts';
import { addEvent } from '../core/actions/setup/events.ts';
import { addOfficial } from '../core/actions/setup/officials.ts';
import { readLog } from '../core/store/log.ts';
import { EVENT, editionWith, emptyEdition, range } from './support/competitions.ts';
import { openDashboard, serveEdition } from './support/dashboard.ts';
import { KEYS } from './support/fake-tty.ts';
import { newStore, ORGANIZER } from './support/fixtures.ts';
import { startHosted } from './support/homes.ts';

test('every incident on the menu can be carried out by keys', async () => {
  const edition = editionWith({ couples: 8, recall: [4] }).addEvent('Novice Standard', { level: 'Novice' });
  edition.do(addEntry, { event: 'Novice Standard', lead: 'Nia Novak', follow: 'Oli Ortiz' });
  edition.do(generateRounds, { event: 'Novice Standard' });
  edition.do(addEvent, { name: 'Show', kind: 'formation' });
  for (const number of [301, 302]) edition.do(addEntry, { event: 'Show', team: `Title ${number}`, number });
  edition.do(generateRounds, { event: 'Show' });
  edition.do(addOfficial, { name: 'Dee Spare', role: 'Judge' });
  const server = await serveEdition(edition);
  const { press, tty } = await openDashboard(server.dataDir);
  /** Fills the form with one line for each field, reads what it would do, and confirms. */
  async function incident(title: string, fields: string[], summary: string) {
    const before = server.store.revision;
    await press(`i${title}\r${fields.map((text) => `${text}\r`).join('')}`, 'Nothing is saved yet', summary);
    await server.now();
    expect(server.store.revision).toBe(before);
    await press('\r', /^✓ /m, summary);
    if (tty.screen.includes('Please read')) await press(KEYS.escape, '? keys');
    await server.now();
    expect(server.store.revision).toBe(before + 1);
  }
  const keyed = async (keys: string, text: string) => {
    await press(keys, text);
    await server.now();
  };

  await incident('Late add', ['', '', '150', ''], '150 (a placeholder)');
  await incident('Change a placeholder', ['150', '152'], '152');
  await incident('Change a placeholder', ['152', '150'], '150');
  await incident('Name or change partner', ['150', 'Ada Abara', 'Bao Birch'], '150 Ada Abara & Bao Birch');
  await incident('Change a number', ['Ada Abara', '151'], '151');
  await incident('Scratch', ['108'], 'Scratched 108');
  await incident('Reinstate', ['108'], 'Reinstated 108');
  await incident('Partner for a whole', [`nia${KEYS.right}`, 'Pia Park', '', '', ''], 'Pia Park');
  await incident('Withdraw', [`nia${KEYS.right}`, ''], 'Nia Novak');
  await incident('Bring back', [''], 'Nia Novak');
  await incident('Check in', ['all'], 'Checked in');
  await incident('Check in: take', ['108'], '108');
  await incident('Merge', ['nov'], 'share the floor');
  await incident('Unmerge', [], 'has the floor to itself');
  await incident('Extra round', ['7'], 'Added Gold Standard Quarter-Final');
  await keyed('/gold q\r', 'Gold Standard Quarter-Final  9 couples');
  await incident('Skip the round', [], 'Skipped');
  await keyed('/gold semi\r', 'Gold Standard Semi-Final  9 couples');
  await keyed('s', 'AWAITING CARDS 0/4');
  await incident('Clear the round', [], 'Cleared');
  await incident('Panel or recall size', ['a b c', '2'], 'Updated');
  await keyed('s', 'AWAITING CARDS 0/3');
  await incident('Judge leaves', ['c', 'd'], 'Excused Judge C');
  await incident('Judge returns', ['c'], 'Judge C marks every dance');
  await incident('Panel or recall size', ['a,b', ''], 'Updated');
  await keyed('\r101.104\r\r-', 'AWAITING CARDS 1/2');
  await incident('Remove a card', ['a', ''], "Removed Judge A's");
  await keyed('\r101.102\r\r101.103\r\r', 'TIE AT THE LINE');
  await incident('Penalty', ['102', '', 'a lift'], '102');
  await incident('Lift a penalty', [], 'Lifted the penalty');
  await server.commit(addNote, { event: EVENT, entry: 102, fault: 'lift' });
  await keyed('', 'has yet to decide what an invigilator noted about 102');
  await incident('Note 1, on 102: warn', [], 'Warned 102');
  expect(tty.screen).not.toContain('has yet to decide');
  await incident('Note 1, on 102: take', [], 'Reopened');
  await incident('Note 1, on 102: dismiss', [], 'Dismissed');
  await incident('Dance-off', [''], 'Started a dance-off');
  await incident('Cancel the dance-off', [], 'Cancelled the dance-off');
  await incident('Dance-off', [''], 'Started a dance-off');
  await keyed('\r103.102\r\r103.102\r\r', 'READY TO POST');
  await incident('Post with another cut', ['2'], '2 couples recalled');
  await incident('Admit', ['102', ''], 'Admitted 102');
  await incident('Unadmit', ['102'], 'Took back the admission');
  await keyed('/gold standard final\r', 'Gold Standard Final  2 couples');
  await keyed('s', 'AWAITING CARDS 0/4');
  await keyed(`\r${'103.101\r\r'.repeat(4)}`, 'READY TO POST');
  await keyed('p', 'r release');
  await keyed('r', '  RELEASED');
  await incident('Disqualify', ['103', 'not eligible'], 'Disqualified 103');
  await incident('Requalify', ['103', ''], 'Lifted the disqualification');
  await incident('Withhold', [], 'Withheld');
  for (const number of range(401, 13))
    await server.commit(addEntry, { event: 'Novice Standard', lead: `Lead ${number}`, follow: `Follow ${number}` });
  await keyed('/novice\r', 'Novice Standard Final  14 couples');
  await incident('Refit', [], 'Novice Standard');
  await keyed('/show\r', 'Show Final  2 formations');
  await incident('Roster', ['301', 'Rae Roster', ''], 'has 1 dancer');
  const reversed = tty.screen.match(/30\d(?= +Title 30\d *$)/gm).toReversed();
  await incident('Draw', [reversed.join(' ')], reversed.join(', '));
  await keyed('s', 'AWAITING CARDS 0/4');
  await keyed(`\r${'301.302\r\r'.repeat(4)}`, 'READY TO POST');
  await keyed('p', 'r release');
  await incident('Block release', ['', '', ''], 'Released');
  await server.commit(addEvent, { name: 'Match', kind: 'team' });
  await server.commit(addEntry, { event: 'Match', team: 'Elm A', number: 501 });
  await server.commit(generateRounds, { event: 'Match' });
  await keyed('/match\r', 'Match Final  1 team');
  await incident('Dances', ['Waltz/Jive'], 'Waltz and Jive');
  await keyed('/gold standard final\r', 'Gold Standard Final  2 couples');
  await incident('Withhold', [], 'Withheld');
  await incident('Staff the floor', ['3', ''], 'Planned');
  await incident('Late or leaving', ['d', '', ''], 'Judge D');
  await incident('Back on the floor', [''], 'Judge D is back');
  await incident('Reopen', [], 'Reopened Gold Standard Final');

  const log = await readLog(server.database, 'test', 1);
  const left = CATALOGUE.filter(({ name, offers }) => offers?.incident && !log.some(({ action }) => action === name));
  expect(left.map(({ name }) => name)).toEqual([]);
  const last = log.at(-1);
  expect(last).toMatchObject({ action: 'results.reopen', actor: { name: 'Sam' } });
});

test('147 couples, 9 judges and 5 dances keep the recall line in view at every size', async () => {
  const edition = editionWith({ couples: 147, judges: 9, dances: 'Waltz/Tango/Viennese Waltz/Foxtrot/Quickstep' });
  edition.do(checkIn, { event: EVENT, numbers: range(102, 146) });
  edition.do(startRound, { event: EVENT });
  // Judges A to H agree on the lowest 80, and Judge I has not marked.
  for (const judge of 'ABCDEFGH')
    for (const dance of edition.event().dances)
      edition.do(enterMarks, { event: EVENT, judge, dance, numbers: range(101, 80) });
  const server = await serveEdition(edition);
  const { tty, sees, press } = await openDashboard(server.dataDir);
  const line = /180·40.*\n.*recall line: 80 go on so far.*\n.*181·0/;
  await sees(line, /Quickstep( +P){8} +·/, 'never checked in: 101 (40)');
  for (const [columns, rows] of [
    [160, 50],
    [120, 24],
    [70, 20],
    [80, 24],
  ]) {
    tty.resize(columns, rows);
    await sees(line, '? keys');
    expect(tty.screen.split('\n')).toHaveLength(rows);
  }
  await press('t', /101\?40 Lead 101 & Follow 101/);
  await press(`q\r${range(101, 80).join('.')}.`, /101 +102/, /179 +180/, '80 of 80  ✓ complete');
  tty.resize(30, 8);
  await sees('Make the window');
});

test("users' text stays text, and wide characters keep the layout", async () => {
  const edition = emptyEdition().addEvent('金牌标准舞 💃🏽 公开组比赛第一场华尔兹与探戈和快步');
  edition.do(addEntry, {
    event: Object.keys(edition.competition.events)[0],
    lead: '王'.repeat(60),
    follow: 'Zoë 👩‍👩‍👧',
  });
  edition.do(generateRounds, {});
  const { metadata } = edition.competition;
  edition.competition = { ...edition.competition, metadata: { ...metadata, fullName: '\x1b]0;x\x07\u202e\nOpen' } };
  const server = await serveEdition(edition);
  const { sees, press } = await openDashboard(server.dataDir);
  await sees('\\u001b]0;x\\u0007\\u202e Open', /金牌标准舞.*… +Final +│ Judge/, '王王王', 'NOT STARTED');
  await press(`ilate\r${'李'.repeat(70)}`, /李█/);
  await press('\rAl\r\r\r', 'Nothing is saved yet');
});

test('a refusal too long for the foot of the screen is shown whole', async () => {
  const edition = editionWith({ couples: 3, judges: 9 });
  edition.do(startRound, { event: EVENT });
  const { press, tty } = await openDashboard((await serveEdition(edition)).dataDir);
  await press('p', ...[...'ABCDEFGHI'].map((letter) => `Judge ${letter} has no card in`));
  expect(tty.screen).not.toContain('floorcraft');
});

test('on the hosted home it needs no data folder, and an empty edition says what to do next', async () => {
  const hosted = await startHosted();
  const store = await newStore(hosted.database);
  await store.commit(createEdition, { name: 'Far Open', timeZone: 'UTC' }, ORGANIZER);
  const { sees } = await openDashboard('unused', { hosted });
  await sees('Far Open', 'There are no events yet', 'floorcraft events import FILE');
});

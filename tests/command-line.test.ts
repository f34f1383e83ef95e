import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { terminal } from './support/fixtures.ts';
import { allCards, smallCompetition } from './support/terminal.ts';

test('an event is run from its entries to its printed results', async () => {
  const desk = terminal();
  await desk.batch(...smallCompetition(13), 'entries add "Gold Latin" --lead "Łukasz Wrona" --follow TBA');
  expect(await desk.json('events list')).toMatchObject([
    { name: 'Gold Latin', key: 'Gold Latin', eventLevel: 'Gold', style: 'Latin', eventDances: ['ChaCha', 'Rumba'] },
  ]);
  expect((await desk.json('entries list')).at(-1)).toMatchObject({
    leadNumber: 114,
    followName: null,
    scratched: false,
  });
  expect(await desk.json('rounds list')).toMatchObject([
    { roundNumber: 1, roundName: 'Semi-Final', roundState: 0, recallSize: 6, scheduleIndex: 1 },
    { roundNumber: 0, roundName: 'Final', roundState: 1, numbers: [], heats: [] },
  ]);
  expect(await desk.text('schedule list')).toMatch(/Semi-Final +Not started .*\n.* Final +No couples yet/);
  expect((await desk.json('status')).next.command).toBe('floorcraft rounds start "Gold Latin"');
  expect((await desk.run('rounds start "gold latin"')).stderr).toContain('Not checked in');

  await desk.batch(
    ...allCards('101 102 103 104 105 106', ['ChaCha']),
    ...allCards('101,102,103,104,105,107', ['Rumba']),
  );
  expect(await desk.refused('results post "Gold Latin"')).toMatchObject({ code: 'recall-tie', choices: [5, 7] });
  expect((await desk.json('status')).next.command).toBe('floorcraft results post "Gold Latin" --take 7');
  expect(await desk.text('results post "Gold Latin" --take 5')).toContain('Callbacks: 101 102 103 104 105');

  await desk.batch(
    'rounds start "Gold Latin"',
    ...allCards('105 104 103 102 101'),
    'entries scratch "Gold Latin" 104',
    'results post "Gold Latin"',
  );
  const [{ places }] = await desk.json('results show');
  expect(places.slice(0, 7)).toMatchObject([
    { number: 105, place: 1, roundNumber: 0, dancePlaces: [1, 1] },
    { number: 103, place: 2 },
    { number: 102, place: 3 },
    { number: 101, place: 4 },
    { number: 104, place: 5, roundNumber: 1 },
    { number: 106, place: 6 },
    { number: 107, place: 6 },
  ]);
  expect(await desk.text('results explain "Gold Latin" 106')).toContain('3 recalls of a possible 6');
  await desk.text('print results --paper A4 --out sheets/results.pdf');
  expect(readFileSync(join(desk.folder, 'sheets/results.pdf'), 'latin1')).toMatch(/^%PDF-/);
  await desk.text('verify');
});

test('each wrong card or early posting is refused with its cause and the next step, and changes nothing', async () => {
  const desk = terminal();
  await desk.batch(...smallCompetition(3, 'Rumba'), 'rounds start "Gold Latin" --panel A,B');
  const { revision } = await desk.json('status');
  const cases = [
    [
      'marks enter "Gold Latin" --judge A 101 102 103 999',
      'unknown-number',
      /999 is not in this round.*enter it again/,
    ],
    ['marks enter "Gold Latin" --judge A 101 102 1O3', 'unknown-number', /"1O3" is not a number. Use digits/],
    ['marks enter "Gold Latin" --judge A 101 102 103 102', 'repeated-number', /102 is repeated. Enter the card again/],
    ['marks enter "Gold Latin" --judge A 101 102', 'missing-number', /103 is missing.*enter all 3/],
    ['marks enter "Gold Latin" --judge C 101 102 103', 'judge-off-panel', /C is not on the panel.*--panel A,B,C/],
    ['marks enter "Gold Latin" --judge Z 101 102 103', 'unknown-judge', /No judge found/],
    ['marks enter "Gold Latni" --judge A 101 102 103', 'unknown-event', /Did you mean "Gold Latin"\?/],
    ['results post "Gold Latin"', 'missing-card', /Judge A has no card.*marks enter[\s\S]*Judge B has no card/],
  ];
  for (const [line, code, message] of cases) {
    expect(await desk.refused(line)).toMatchObject({
      code,
      message: expect.stringMatching(message),
      problems: expect.any(Array),
    });
  }
  expect((await desk.json('status')).revision).toBe(revision);
});

test('wrong usage ends with 2, and a refusal with 1, on stderr and with no stack trace', async () => {
  const desk = terminal();
  expect(await desk.run('rounds stat')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Did you mean start?'),
  });
  const usage = await desk.run('--json init x');
  expect([usage.status, JSON.parse(usage.stdout).error.code]).toEqual([2, 'usage']);
  expect(await desk.run('status')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^There is no competition in .*\n$/),
  });
  expect(await desk.refused('init a/b --name A')).toMatchObject({ code: 'invalid-input' });
});

test('a command that only reads makes no data folder', async () => {
  const desk = terminal();
  await desk.refused('events list');
  expect(existsSync(desk.data)).toBe(false);
});

test('the edition comes from the flag, then the environment, then the active one', async () => {
  const desk = terminal();
  await desk.batch('init one --name One', 'init two --name Two', 'init three --name Three');
  const env = { FLOORCRAFT_EDITION: 'two' };
  expect((await desk.json('status --edition one', env)).name).toBe('One');
  expect((await desk.json('status', env)).name).toBe('Two');
  expect((await desk.json('status')).name).toBe('Three');
  expect((await desk.refused('status --edition tow')).message).toContain('There is no edition "tow"');
  expect((await desk.refused('editions remove two')).code).toBe('not-confirmed');
  await desk.batch('editions remove two --confirm two', 'editions use one');
  expect(await desk.json('editions list')).toEqual([
    { key: 'one', name: 'One', active: true },
    { key: 'three', name: 'Three', active: false },
  ]);
});

test('text that would drive a terminal is refused, and shown as escapes', async () => {
  const desk = terminal();
  await desk.batch(...smallCompetition(1));
  expect((await desk.run('entries list "\x1b[2J"')).stderr).toContain('"\\u001b[2J"');
  expect((await desk.refused('officials add "A\x1b[31m" --role Judge')).message).toContain('control character');
});

test('the demo is the same every time, and never replaces a real edition', async () => {
  const [desk, other] = [terminal(), terminal()];
  await desk.text('demo');
  const first = await Promise.all([desk.json('rounds list'), desk.json('results show')]);
  expect(first[1].length).toBeGreaterThan(1);
  await desk.batch('settings set heatSize=3', 'demo', 'verify');
  expect(await Promise.all([desk.json('rounds list'), desk.json('results show')])).toEqual(first);

  await other.text('init demo --name "Our real one"');
  expect((await other.refused('demo')).code).toBe('edition-exists');
});

describe('batch', () => {
  test('stops at the first refusal, names its line, and keeps the lines before it', async () => {
    const desk = terminal();
    const lines = [
      '# Set up',
      'init test --name Test',
      '',
      'officials add Ann --role Judge',
      'officials add Ben --role Juggler',
      'officials add Cy --role Judge',
    ];
    const { status, stdout } = await desk.run(`batch --json ${desk.write('day.txt', lines.join('\r\n'))}`);
    expect(status).toBe(1);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { key: 'test' },
      { name: 'Ann' },
      { error: { code: 'unknown-role', line: 5, message: expect.stringContaining('line 5') } },
    ]);
    expect(await desk.json('officials list')).toHaveLength(1);
  });

  test('warns of a file with no commands', async () => {
    const desk = terminal();
    expect((await desk.run(`batch ${desk.write('day.txt', '# later')}`)).stderr).toContain('holds no commands');
  });

  test('prints JSON for a line that asks for it', async () => {
    const printed = await terminal().batch('init test --name Test', 'events list --json');
    expect(printed.trimEnd().split('\n').at(-1)).toBe('[]');
  });

  test("reads paths from its file's folder, and lets no option leak into the next line", async () => {
    const desk = terminal();
    mkdirSync(join(desk.folder, 'day'));
    desk.write('day/events.csv', 'name,level,style,dances\n$HOME *,Gold,Latin,Rumba\n');
    const lines = [
      'init test --name Test',
      'events import events.csv --dry-run',
      'floorcraft events \\',
      '  import events.csv',
    ];
    await desk.text(`batch ${desk.write('day/day.txt', lines.join('\n'))}`);
    expect(await desk.json('events list')).toMatchObject([{ name: '$HOME *' }]);
  });

  test.each(['batch lines.txt', 'serve', 'status --data elsewhere', 'status --frobnicate', 'events add "Open'])(
    'refuses the line: %s',
    async (line) => {
      const desk = terminal();
      expect(await desk.refused(`batch ${desk.write('lines.txt', line)}`)).toMatchObject({ line: 1 });
    },
  );
});

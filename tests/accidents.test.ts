import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  cpSync,
  existsSync,
  openSync,
  readdirSync,
  readlinkSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { makeBackup } from '../cli/host/backups/backup-jobs.ts';
import { scratchIn } from '../cli/host/backups/scratch.ts';
import { openVenue } from '../cli/host/connection/venue.ts';
import { Replica } from '../cli/venue/storage/replica.ts';
import { must } from './support/competitions.ts';
import { terminal } from './support/fixtures.ts';
import { BIN, smallCompetition, Terminal } from './support/terminal.ts';
import { eventually, temporaryFolder } from './support/venue.ts';

const onLinux = test.runIf(process.platform === 'linux');
const LATE = 'entries add "Gold Latin" --lead "Late Lead" --follow "Late Follow"';
const seed = new Terminal();
const saved = join(seed.folder, 'saved');

beforeAll(async () => {
  await seed.batch(...smallCompetition(3));
  // So that a backup lasts long enough to be interrupted.
  writeFileSync(join(seed.data, 'film.bin'), randomBytes(8_000_000));
  await seed.text('backup saved');
});
afterAll(() => seed.close());

function laptop() {
  const made = terminal();
  cpSync(seed.data, made.data, { recursive: true });
  return made;
}

const entriesIn = async (backup: string) => (await terminal().values(`restore ${backup}`, 'entries list'))[1];
const scratchFolders = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => /scratch[^/]*$/.test(path));

onLinux.each([
  ['disk is full', { code: 'SQLITE_IOERR_SHMSIZE', rawCode: 4874 }],
  ['folder is read-only', { code: 'UNKNOWN_SQLITE_ERROR_1544', rawCode: 1544 }],
])("a backup rescues the data, its log included, when the data's %s", async (_, codes) => {
  const full = laptop();
  const server = await full.serve();
  await full.text(LATE);
  await server.stop('SIGKILL');
  // SQLite then cannot make the log's index.
  const failure = Object.assign(new Error('disk I/O error'), codes);
  const catchUp = vi.spyOn(Replica.prototype, 'catchUp').mockImplementationOnce(() => {
    throw failure;
  });
  onTestFinished(() => catchUp.mockRestore());
  const crashed = join(temporaryFolder(), 'data');
  cpSync(full.data, crashed, { recursive: true });
  const file = join(temporaryFolder(), 'rescue');
  // Root may write to any file, so the mode of the working copy is looked at.
  chmodSync(join(crashed, 'venue.db'), 0o400);
  const [scratch, modes] = [scratchIn(dirname(file)), []];
  must(makeBackup(crashed, file, scratch, () => modes.push(statSync(join(scratch, 'venue.db.rescued')).mode & 0o777)));
  expect(modes).toEqual([0o600]);
  expect(await entriesIn(file)).toHaveLength(4);

  // Nor is the temporary folder needed, which is usually on that disk too.
  const stuck = laptop();
  symlinkSync(join(stuck.folder, 'missing', 'log'), join(stuck.data, 'venue.db-wal'));
  await stuck.refused('entries list');
  await stuck.text('backup rescue', { TMPDIR: join(stuck.folder, 'missing') });
  expect(await entriesIn(join(stuck.folder, 'rescue'))).toHaveLength(3);
});

test('a backup given to editions import, or an export to restore, is sent to the other command', async () => {
  const day = laptop();
  await day.text('editions export spring.json');
  expect((await day.refused(`editions import ${saved}`)).message).toContain(`floorcraft restore ${saved}`);
  expect((await day.refused('restore spring.json')).message).toContain('floorcraft editions import');
  expect((await day.refused('editions import missing.json')).code).toBe('file-missing');
});

onLinux.each([8, 2000])('a backup with room for %i blocks blames its own disk, and leaves nothing', (blocks) => {
  const [day, stick] = [laptop(), temporaryFolder()];
  const limited = ['-c', `ulimit -f ${blocks}; exec "$@"`, 'sh', process.execPath, BIN, 'backup', join(stick, 'lunch')];
  const { status, stderr } = spawnSync('sh', limited, { cwd: day.folder, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining(join(stick, 'lunch'))]);
  expect(stderr).not.toContain(day.data);
  expect(readdirSync(stick)).toEqual([]);
});

/** Ctrl+C reaches a whole process group, and `kill` one process. */
onLinux.each(
  ['backup lunch', `restore ${saved}`].flatMap((line) => [
    [line.split(' ')[0], 'SIGINT', 'group', line],
    [line.split(' ')[0], 'SIGKILL', 'process', line],
    [line.split(' ')[0], 'SIGKILL', 'group', line],
  ]),
)('%s, stopped by %s to its %s, leaves no copy of the database', async (verb, signal, whom, line) => {
  const [day, temporary] = [laptop(), temporaryFolder()];
  const watcher = watch(verb === 'backup' ? day.folder : day.data);
  onTestFinished(() => watcher.close());
  const env = { ...process.env, TMPDIR: temporary };
  const child = spawn(process.execPath, [BIN, ...line.split(' ')], {
    cwd: day.folder,
    env,
    detached: true,
    stdio: 'ignore',
  });
  await once(watcher, 'change');
  process.kill(whom === 'group' ? -child.pid : child.pid, signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  // When nothing survives to clear up, the next one does.
  if (signal === 'SIGKILL' && whom === 'group') await day.text(line);
  await eventually(() => expect(scratchFolders(day.folder)).toEqual([]));
  expect(readdirSync(temporary).filter((name) => name.startsWith('floorcraft'))).toEqual([]);
  expect(await day.json('entries list')).toHaveLength(3);
});

test('a refused restore makes no data folder', async () => {
  const fresh = terminal();
  await fresh.refused(`restore ${fresh.write('bad', 'Floorcraft backup 1\n')}`);
  expect(existsSync(fresh.data)).toBe(false);
});

onLinux(
  'a closed data folder has no file left open, so that a restore in the same process can replace it',
  async () => {
    const { data } = laptop();
    const openFiles = () =>
      readdirSync('/proc/self/fd')
        .map((fd) => `/proc/self/fd/${fd}`)
        .filter((link) => existsSync(link) && readlinkSync(link).startsWith(data));
    const connection = must(await openVenue(data));
    await connection.database.update('', { activeEdition: await connection.database.read('activeEdition') });
    must(await connection.accounts.list());
    expect(openFiles()).not.toEqual([]);
    await connection.close();
    expect(openFiles()).toEqual([]);
  },
);

onLinux.each(['--help', 'entries list --json', 'batch lines.txt'])(
  '%s to a full device says so in one line',
  async (line) => {
    const [day, full] = [laptop(), openSync('/dev/full', 'w')];
    onTestFinished(() => closeSync(full));
    day.write('lines.txt', `status\nstatus\n${LATE}`);
    const { status, stderr } = spawnSync(process.execPath, [BIN, ...line.split(' ')], {
      cwd: day.folder,
      stdio: ['ignore', full, 'pipe'],
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([
      1,
      'The output could not be written: its disk is full. Any change is still saved.\n',
    ]);
    expect(await day.json('entries list')).toHaveLength(line.startsWith('batch') ? 4 : 3);
  },
);

test.each(['status', 'backup lunch', `restore saved`])(
  'without the database driver, %s says what to install',
  async (line) => {
    const day = laptop();
    cpSync(saved, join(day.folder, 'saved'));
    // Node then refuses to load any native code.
    const preload = day.write('no-driver.cjs', "process.dlopen = () => { throw new Error('no native code'); };");
    const { status, stderr } = await day.run(line, {
      NODE_OPTIONS: `--require ${JSON.stringify(join(day.folder, preload))}`,
    });
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^The database driver, libsql, could not be loaded.*Install.*\n$/),
    ]);
  },
);

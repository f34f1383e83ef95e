import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startDanceOff } from '../core/actions/results/dance-offs.ts';
import { EVENT, editionWith } from './support/competitions.ts';
import { openDashboard, serveEdition } from './support/dashboard.ts';
import { KEYS } from './support/fake-tty.ts';
import { readPdf } from './support/read-pdf.ts';

/** A dashboard whose path holds no `lp`, or else one that runs this script. */
async function dashboardWith(lp?: string, edition = editionWith({ couples: 3 })) {
  const server = await serveEdition(edition);
  const programs = join(server.dataDir, 'programs');
  mkdirSync(programs);
  if (lp) writeFileSync(join(programs, 'lp'), `#!/bin/sh\n${lp}\n`, { mode: 0o755 });
  vi.stubEnv('PATH', programs);
  onTestFinished(() => void vi.unstubAllEnvs());
  const dashboard = await openDashboard(server.dataDir, { columns: 119, paper: 'a4' });
  const file = () => /\S+\.pdf/.exec(dashboard.tty.screen)?.[0];
  return { ...dashboard, file, folder: server.dataDir, queued: join(programs, 'lp.queued') };
}

test('a sheet is written while keys go on working, and its path is shown', async () => {
  const { press, sees, file, tty } = await dashboardWith();
  await press('fresults\r', /^✗ /m);
  expect(tty.screen).not.toContain('--round');
  await press(KEYS.escape, '? keys');
  await press('fheat\r', 'Drawing: Heat lists of Gold Standard Final');
  await press('s', 'AWAITING CARDS');
  await sees('PDF ✓  Heat lists of Gold Standard Final, 1 page');
  const [page] = await readPdf(readFileSync(file()));
  expect(page.text).toContain('Lead 103');
  expect(Math.round(page.width)).toBe(595);
  await press(KEYS.escape, /^(?![\s\S]*PDF)/);
  expect(tty.screen).toContain('AWAITING CARDS');
});

test('lp gets the file only when that is asked for', async () => {
  const { press, file, queued } = await dashboardWith('echo "$1" > "$0.queued"; echo "request id is hall-7"');
  await press('fdeck\r\r', 'PDF ✓  Deck sheets');
  expect(existsSync(queued)).toBe(false);
  await press('fmc\rprint\r', 'Queued for the printer: request id is hall-7');
  expect(readFileSync(queued, 'utf8').trim()).toBe(file());
  expect(file()).toMatch(/mc-r\d+-1\.pdf$/);
});

test('a printer that refuses, or a folder that cannot be written, is said to have failed', async () => {
  const { press, tty, folder } = await dashboardWith('echo "No default destination." >&2; exit 1');
  await press('fheat\rprint\r', 'PDF ✗  It was not sent to the printer. No default destination.', 'PDF ✓');
  expect(tty.screen).not.toContain('Queued');
  await press(KEYS.escape, /^(?![\s\S]*PDF)/);
  rmSync(join(folder, 'printed'), { recursive: true });
  writeFileSync(join(folder, 'printed'), '');
  await press('fheat\r\r', 'PDF ✗', 'was not written');
  expect(tty.screen).not.toContain('PDF ✓');
});

test('while a dance-off is open, the judges’ cards are its own', async () => {
  const edition = editionWith({ couples: 3, judges: 2 });
  edition.mark(EVENT, (numbers, judge) => (judge === 'A' ? numbers : [102, 101, 103]));
  edition.do(startDanceOff, { event: EVENT });
  const { press, file } = await dashboardWith(undefined, edition);
  await press('fcards\r', 'PDF ✓');
  const [page] = await readPdf(readFileSync(file()));
  expect(page.text).toContain('Final dance-off');
  expect(page.text).not.toContain('103');
});

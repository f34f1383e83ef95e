#!/usr/bin/env node
// The built command starts here. The top help and the version are written at build time, so they load nothing else.
import { readFileSync, writeFileSync } from 'node:fs';
import module from 'node:module';
import { PREPARED, PREPARED_COLUMNS } from './terminal/prepared-output.ts';

function printedPrepared(): boolean {
  const file = PREPARED.get(process.argv.slice(2).join(' '));
  if (!file || (process.stdout.columns ?? PREPARED_COLUMNS) < PREPARED_COLUMNS) return false;
  try {
    writeFileSync(process.stdout.fd, readFileSync(new URL(file, import.meta.url)));
    return true;
  } catch {
    // The whole program says what is wrong with the output.
    return false;
  }
}

if (!printedPrepared()) {
  // Node 22 and later keep compiled code from one run to the next.
  (module as { enableCompileCache?: () => void }).enableCompileCache?.();
  await import('./main.ts');
  // Once nothing is left to do, the heap need not be taken down piece by piece.
  process.once('beforeExit', () => process.exit());
}

import { resolve } from 'node:path';
import { isRefusal, type Result, refuse } from '../core/text.ts';
import { Interpreter } from './commands/interpreter.ts';
import { listenersFor } from './commands/invocation.ts';
import { DEFAULT_DATA_FOLDER, Workspace } from './host/workspace.ts';
import { Output } from './terminal/output.ts';
import type { Report } from './terminal/report.ts';

const words = process.argv.slice(2);
const output = new Output();

output.surviveFailures();

async function execute(): Promise<Result<Report>> {
  const parsed = (await Interpreter.load(words)).parse(words.length > 0 ? words : ['--help']);
  output.json = isRefusal(parsed) ? words.includes('--json') : parsed.options.json === true;
  if (isRefusal(parsed)) return parsed;
  const { FLOORCRAFT_DATA, FLOORCRAFT_EDITION, FLOORCRAFT_HOSTED = '' } = process.env;
  const hosted = parsed.options.hosted === true || /^(1|true|yes)$/i.test(FLOORCRAFT_HOSTED);
  const folder = resolve(parsed.options.data || FLOORCRAFT_DATA || DEFAULT_DATA_FOLDER);
  const workspace = new Workspace(folder, listenersFor(output), hosted);
  const edition = parsed.options.edition || FLOORCRAFT_EDITION || undefined;
  try {
    return await parsed.run({ workspace, output, edition, directory: process.cwd(), inBatch: false });
  } finally {
    await workspace.close();
  }
}

const outcome = await execute().catch((error: unknown) => {
  if (process.env.FLOORCRAFT_DEBUG) throw error;
  const cause = error instanceof Error ? error.message : String(error);
  return refuse(
    'internal-error',
    `Floorcraft met a fault of its own: ${cause}\nRun it again with FLOORCRAFT_DEBUG=1, and report what it prints.`,
  );
});

if (isRefusal(outcome)) {
  output.refusal(outcome);
  process.exitCode = outcome.code === 'usage' ? 2 : 1;
} else {
  output.report(outcome);
  if (outcome.failed) process.exitCode = 1;
}

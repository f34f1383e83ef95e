import { undoLatest } from '../../core/store.ts';
import { isRefusal } from '../../core/text.ts';
import type { DryRun } from './corrections.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Noun, verb, wholeNumber } from './wiring.ts';

async function undo(cli: Invocation, event: string, { dryRun, entry }: DryRun & { entry?: number }): Outcome {
  const store = await cli.store();
  const undone = isRefusal(store)
    ? store
    : await undoLatest(store, event, { actor: cli.workspace.actor, dryRun, revision: entry });
  if (isRefusal(undone)) return undone;
  const { summary, value, warnings } = undone;
  return {
    json: value,
    warnings,
    summary: dryRun ? summary.replace(/^Undid/, 'Dry run, so nothing was saved. It would undo') : summary,
  };
}

export const undoCommand: Noun = (program, run) => {
  verb(program, 'undo <event>', "Reverse the event's latest action", 'undo "Gold Latin" --dry-run')
    .option('--dry-run', 'say what would be undone, and save nothing')
    .option('--entry <number>', 'only if this log entry is still its latest', wholeNumber)
    .action(run(undo));
};

import { isRefusal, refuse } from '../../core/text.ts';
import type { Invocation, Outcome } from './invocation.ts';
import type { Execute } from './run-batch.ts';
import { type Noun, verb } from './wiring.ts';

async function batch(cli: Invocation, file: string): Outcome {
  if (cli.surroundings.inBatch)
    return refuse('not-in-batch', 'A batch cannot run another. Put its lines in this file.');
  const [{ runBatch }, { Interpreter }] = await Promise.all([import('./run-batch.ts'), import('./interpreter.ts')]);
  const interpreter = await Interpreter.load();
  const execute: Execute = async (words, surroundings) => {
    const parsed = interpreter.parse(words);
    if (isRefusal(parsed)) return parsed;
    const { data, edition = surroundings.edition } = parsed.options;
    if (data !== undefined)
      return refuse(
        'not-in-batch',
        'A batch works on one data folder. Give --data to the batch command, not to a line.',
      );
    if (parsed.options.hosted && !surroundings.workspace.hosted)
      return refuse('not-in-batch', 'A batch works on one home. Give --hosted to the batch command, not to a line.');
    const report = await parsed.run({ ...surroundings, edition });
    if (isRefusal(report) || !parsed.options.json) return report;
    return { ...report, summary: JSON.stringify(report.json ?? null) };
  };
  return runBatch(cli, file, execute);
}

export const batchCommand: Noun = (program, run) => {
  verb(program, 'batch <file>', 'Run one command a line, and stop at the first refusal', 'batch day.txt')
    .addHelpText(
      'after',
      "\nQuoting is the shell's, with no expansion. Paths are relative to the file, and # starts a comment.",
    )
    .action(run(batch));
};

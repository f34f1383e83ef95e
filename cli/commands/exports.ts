import type { Command } from 'commander';
import { count } from '../../core/text.ts';
import { entryRows, peopleRows, type Rows, resultRows } from '../../core/views.ts';
import { OWNER_ONLY, writeAtomically } from '../files/write-file.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Noun, nounOf, verb } from './wiring.ts';

export interface Out {
  readonly out: string;
}

/** A file with contact details is readable only by its owner. */
export async function saveCsv(cli: Invocation, rows: Rows, out: string, { isPrivate = false } = {}): Outcome {
  const { csvText } = await import('../files/write-csv.ts');
  const [file, written] = [cli.path(out), rows.length - 1];
  return (
    (await writeAtomically(file, csvText(rows), isPrivate ? OWNER_ONLY : undefined)) ?? {
      json: { file, rows: written },
      summary: `Wrote ${count(written, 'row')} to ${out}.`,
    }
  );
}

export const exportCommands: Noun = (program, run) => {
  const exporter = (noun: string, usage: string, description: string): Command =>
    verb(nounOf(program, noun), usage, description, `${noun} export --out ${noun}.csv`).requiredOption(
      '--out <file>',
      'where to write it',
    );
  const byEvent = (rows: typeof entryRows): ReturnType<typeof run<[string | undefined, Out]>> =>
    run((cli, event: string | undefined, { out }: Out) =>
      cli.readEvents(event, (competition, events) => saveCsv(cli, rows(competition, events), out)),
    );
  exporter('entries', 'export [event]', 'Write the entries as CSV that imports back').action(byEvent(entryRows));
  exporter('results', 'export [event]', 'Write every place of the posted finals as CSV').action(byEvent(resultRows));
  exporter('people', 'export', 'Write the dancers as CSV, with contacts, fees and waivers').action(
    run((cli, { out }: Out) =>
      cli.read((competition) => saveCsv(cli, peopleRows(competition), out, { isPrivate: true })),
    ),
  );
};

import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { editionKey, parseInput } from '../../core/actions.ts';
import {
  activeEdition,
  addWhole,
  checkEditionFile,
  editionFile,
  movedAwayWarning,
  readPublic,
  rebuildIfStale,
} from '../../core/store.ts';
import { count, isRefusal, refuse } from '../../core/text.ts';
import { picturesFolder } from '../files/pictures.ts';
import { isBackupFile } from '../files/protected-files.ts';
import { MEGABYTE } from '../files/read-bytes.ts';
import { readText } from '../files/read-text.ts';
import { OWNER_ONLY, writeAtomically } from '../files/write-file.ts';
import { writeFolder } from '../files/write-folder.ts';
import { command, withCommands } from '../terminal/command-line.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Run, verb } from './wiring.ts';

/** An edition at its limits, with a day's marks, is larger than any other file that is read. */
const MOST_EDITION_BYTES = 64 * MEGABYTE;

function exportEdition(cli: Invocation, given: string): Outcome {
  return cli.read(async (competition) => {
    if (given === '-') return refuse('usage', 'Name a file to write, such as spring-2027.json.');
    const [file, { key }] = [cli.path(given), competition];
    const summary = `Wrote ${key} to ${file}. It holds dancers' contact details and unreleased marks, so keep it private.`;
    return (await writeAtomically(file, editionFile(competition), OWNER_ONLY)) ?? { json: { key, file }, summary };
  });
}

function isBackup(path: string): boolean {
  try {
    return statSync(path).isFile() && isBackupFile(path);
  } catch {
    return false;
  }
}

async function importEdition(cli: Invocation, file: string, options: { key?: string }): Outcome {
  const path = cli.path(file);
  const text = await readText(path, MOST_EDITION_BYTES);
  if (isRefusal(text) && isBackup(path))
    return refuse(
      'not-an-export',
      `${file} is a backup of a whole data folder. To put it back: ${command('restore', file)}`,
    );
  const checked = isRefusal(text) ? text : checkEditionFile(text, options.key);
  if (isRefusal(checked)) return checked;
  const { competition, tree } = checked;
  const key = parseInput(editionKey, competition.key);
  const database = isRefusal(key) ? key : await cli.workspace.database({ create: true });
  if (isRefusal(database)) return database;
  const name = competition.metadata.fullName;
  const summary = `Imported ${name} as edition ${competition.key}.`;
  const activate = (await activeEdition(database)) === undefined;
  const added = await addWhole(database, competition, {
    actor: cli.workspace.actor,
    action: 'edition.import',
    summary,
    activate,
    tree,
  });
  cli.workspace.forgetEditions();
  if (isRefusal(added)) {
    const taken = `There is already an edition ${competition.key}. Import this one beside it with --key KEY.`;
    return added.code === 'edition-exists' ? refuse(added.code, taken) : added;
  }
  const use = activate ? '' : ` To work on it: ${command('editions use', added.key)}`;
  return {
    json: { key: added.key, name, events: Object.keys(added.events).length, active: activate },
    summary,
    blocks: () => [`Officials need new links and passwords.${use}`],
  };
}

async function exportSite(cli: Invocation, given: string): Outcome {
  const key = await cli.workspace.editionKey(cli.surroundings.edition);
  if (isRefusal(key)) return key;
  const database = await cli.workspace.database();
  if (isRefusal(database)) return database;
  const rebuilt = await rebuildIfStale(database, key);
  const edition = isRefusal(rebuilt) ? rebuilt : await readPublic(database, key);
  if (isRefusal(edition)) return edition;
  if (edition.away) cli.output.warn(withCommands(movedAwayWarning(database, key)));
  const { siteFiles } = await import('../static-site/site.ts');
  const files = await siteFiles(edition, picturesFolder(cli.workspace.folder));
  const folder = cli.path(given);
  const pages = [...files].filter((await import('../static-site/frame.ts')).isPage).length;
  const held = edition.results.filter(({ status }) => status !== 'released').length;
  return (
    (await writeFolder(folder, files)) ?? {
      json: { key, folder, pages },
      summary: `Wrote ${count(pages, 'page')} to ${folder}. Open index.html there, or copy the folder to any web host.`,
      warnings:
        held > 0 ? [`The places and marks of ${count(held, 'event')} are not released, and were left out.`] : [],
    }
  );
}

export function addExportVerbs(editions: Command, run: Run): void {
  verb(
    editions,
    'export <file>',
    'Save the edition as JSON, contact details included',
    'editions export spring.json',
  ).action(run(exportEdition));
  verb(editions, 'import <file>', 'Add an edition from such a file', 'editions import spring.json --key spring-again')
    .option('--key <key>', "the new edition's key (default: the one in the file)")
    .action(run(importEdition));
  verb(
    editions,
    'export-site <folder>',
    'Write the public site as static files',
    'editions export-site archive',
  ).action(run(exportSite));
}

import { eraseContacts, markDistinct, mergePeople, withholdName } from '../../core/actions.ts';
import { taggedName } from '../../core/model.ts';
import { likelyDuplicates } from '../../core/views.ts';
import { command } from '../terminal/command-line.ts';
import { tableOf } from '../terminal/report.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { type Noun, nounOf, verb } from './wiring.ts';

function list(cli: Invocation): Outcome {
  return cli.read((competition) => {
    const json = likelyDuplicates(competition).map(({ people: [keep, duplicate], ...evidence }) => ({
      keep: taggedName(keep),
      duplicate: taggedName(duplicate),
      ...evidence,
    }));
    const [first] = json;
    if (!first) return { json, blocks: () => ['No two dancers look like one.'] };
    const table = tableOf(json, {
      Keep: ({ keep }) => keep,
      Duplicate: ({ duplicate }) => duplicate,
      Why: ({ why, sameSchool, samePartner }) =>
        [why, sameSchool && 'same school', samePartner && 'same partner'].filter(Boolean).join(', '),
    });
    const next = (name: string): string => command(`people ${name}`, first.keep, first.duplicate);
    return { json, blocks: () => [table, `One person: ${next('merge')}`, `Two people: ${next('distinct')}`] };
  });
}

interface Undo {
  readonly undo?: boolean;
}

export const identityCommands: Noun = (program, run) => {
  const people = nounOf(program, 'people');
  verb(people, 'duplicates', 'Suggest dancers who may be entered under two names', 'people duplicates').action(
    run(list),
  );
  verb(
    people,
    'merge <keep> <duplicate>',
    'Make two records one, under the first name',
    'people merge "Rafi Stone" "Rafi Stoen"',
  )
    .option('--dry-run', 'say what would happen, and save nothing')
    .action(
      run((cli, keep: string, duplicate: string, { dryRun }: { dryRun?: boolean }) =>
        cli.change(mergePeople, { keep, duplicate }, { dryRun }),
      ),
    );
  verb(
    people,
    'distinct <one> <other>',
    'Say that two like names are two people',
    'people distinct "Jon Lee" "Joan Lee"',
  )
    .option('--undo', 'take that back')
    .action(run((cli, one: string, other: string, { undo }: Undo) => cli.change(markDistinct, { one, other, undo })));
  verb(people, 'withhold <person>', 'Keep a name off every public page', 'people withhold "Rafi Stone"')
    .option('--undo', 'show the name again')
    .action(run((cli, person: string, { undo }: Undo) => cli.change(withholdName, { person, undo })));
  verb(people, 'erase <person>', "Erase a dancer's email and phone", 'people erase "Rafi Stone"').action(
    run((cli, person: string) => cli.change(eraseContacts, { person })),
  );
};

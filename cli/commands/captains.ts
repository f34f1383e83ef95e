import { addOfficial } from '../../core/actions.ts';
import {
  accountsOf,
  type Competition,
  isSameSchool,
  type Official,
  officialsInOrder,
  schoolName,
} from '../../core/model.ts';
import { isRefusal } from '../../core/text.ts';
import { rosterOf } from '../../core/views.ts';
import { shellWord } from '../terminal/command-line.ts';
import { listing } from '../terminal/report.ts';
import type { Invocation, Outcome } from './invocation.ts';
import { showLink } from './official-access.ts';
import { urlOption } from './serve.ts';
import { type Noun, verb } from './wiring.ts';

function captainsOf({ officials }: Competition): (Official & { school: string })[] {
  return officialsInOrder(officials).flatMap(({ school, ...captain }) => (school ? { ...captain, school } : []));
}

function list(cli: Invocation): Outcome {
  return cli.read((competition) =>
    listing(
      captainsOf(competition).map(({ key, name, school }) => ({
        key,
        name,
        school,
        dancers: rosterOf(competition, school).length,
        hasLink: accountsOf(competition.accounts, key).length > 0,
      })),
      {
        School: ({ school }) => school,
        Captain: ({ name }) => name,
        Dancers: ({ dancers }) => dancers,
        Link: ({ hasLink }) => (hasLink ? 'yes' : 'no'),
      },
      'There are no team captains yet. To make one: floorcraft captains link SCHOOL',
    ),
  );
}

async function link(cli: Invocation, typed: string, options: { renew?: boolean; url?: string }): Outcome {
  const found = await cli.read((competition) => {
    const school = schoolName(competition.schools, typed);
    const captains = captainsOf(competition).filter((captain) => isSameSchool(captain.school, school));
    return { json: { school, captains, isEmpty: rosterOf(competition, school).length === 0 } };
  });
  if (isRefusal(found)) return found;
  const { school, captains, isEmpty } = found.json as { school: string; captains: Official[]; isEmpty: boolean };
  const [first, ...others] = captains;
  const name = `${school} captain`;
  const added = first ? undefined : await cli.change(addOfficial, { name, role: 'Team Captain', school });
  if (isRefusal(added)) return added;
  const report = await showLink(cli, first?.key ?? name, options);
  if (isRefusal(report)) return report;
  const warnings = [
    ...(report.warnings ?? []),
    ...others.map(
      (other) =>
        `${other.name} is also a captain of ${school}, with a separate link: floorcraft officials link ${shellWord(other.name)}${options.renew ? ' --renew' : ''}`,
    ),
    ...(isEmpty ? [`No dancer is entered for "${school}" yet. Check the spelling before you send the link.`] : []),
  ];
  return { ...report, warnings };
}

export const captainCommands: Noun = (program, run) => {
  const captains = verb(
    program,
    'captains',
    'Team captains, who each run one school’s entries',
    'captains link "Elm State"',
  );
  verb(captains, 'list', 'List the team captains', 'captains list').action(run(list));
  verb(
    captains,
    'link <school>',
    'Show the link to a school’s page, adding its captain if it has none',
    'captains link "Elm State"',
  )
    .option('--renew', 'make a new link, and end the old one')
    .addOption(urlOption("the site's address"))
    .action(run(link));
};

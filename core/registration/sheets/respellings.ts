import type { Competition } from '../../model/competition.ts';
import { identityOf, type Person, parsePersonName, taggedName } from '../../model/person.ts';
import { DANCE_ROLES, otherRole } from '../../model/registration.ts';
import { type Remark, remark } from '../../text/next-step.ts';
import { groupBy } from '../../text/records.ts';
import { respelled, withPerson } from '../dancer-records.ts';
import { participationsOf } from '../entered.ts';
import { isCorrectionOf } from '../renaming.ts';
import { hasTakenTheFloor } from '../requests.ts';
import { rosterPlacesOf } from '../roster.ts';
import { dancerIn, type Sheet } from './read-sheet.ts';
import { dancersNamed, teamOf } from './team.ts';

export function hasRegistered({ registrations, contacts }: Competition, personId: string): boolean {
  return registrations[personId]?.time !== undefined || contacts[personId]?.code !== undefined;
}

/** The new names in a sheet that each take the place of one missing dancer with a like name, and of nobody else. */
function corrections(competition: Competition, sheet: Sheet, school: string): { person: Person; name: string }[] {
  const named = dancersNamed(competition, sheet);
  const missing = teamOf(competition, school, sheet).filter(({ id }) => !named.has(id));
  const mentions = [...sheet.rows, ...sheet.teams.filter(({ isDropped }) => !isDropped)].flatMap((row) =>
    DANCE_ROLES.flatMap((role) => (row[role] && !dancerIn(competition, row, role) ? { row, role } : [])),
  );
  const pairs = [...groupBy(mentions, ({ row, role }) => row[role] ?? '')].flatMap(([name, theirs]) => {
    // A like name is not enough: it must also have one of their events, their partners or their number.
    const takesPlaceOf = (person: Person): boolean =>
      rosterPlacesOf(competition, person.id).some(({ event }) =>
        theirs.some(({ row }) => row.event.key === event.key),
      ) ||
      participationsOf(competition, person.id).some((part) =>
        theirs.some(
          ({ row, role }) =>
            role === part.role &&
            (row.event.key === part.event.key ||
              (part.partnerId && dancerIn(competition, row, otherRole(role))?.id === part.partnerId) ||
              (role === 'lead' && row.number !== undefined && row.number === person.number)),
        ),
      );
    return missing
      .filter((person) => isCorrectionOf(competition, person, name) && takesPlaceOf(person))
      .map((person) => ({ person, name }));
  });
  return pairs.filter(
    (one) => !pairs.some((two) => two !== one && (two.person === one.person || two.name === one.name)),
  );
}

/**
 * Keeps the record and number of each dancer whom a revised sheet spells anew. One who has registered or danced keeps
 * their name too, and the sheet's spelling only finds them. So does everyone in a captain's late sheet.
 */
export function withRespellings(
  competition: Competition,
  sheet: Sheet,
  school: string,
  isLate: boolean,
): { competition: Competition; warnings: Remark[] } {
  let after = competition;
  const warnings = corrections(competition, sheet, school).map(({ person, name }) => {
    const keepsName = isLate || hasRegistered(competition, person.id) || hasTakenTheFloor(competition, person.id);
    const aliases = [...(person.aliases ?? []), identityOf(parsePersonName(name))].sort();
    after = withPerson(after, keepsName ? { ...person, aliases } : respelled(person, parsePersonName(name)));
    const done = keepsName ? `Took ${name} for ${taggedName(person)}` : `Corrected ${taggedName(person)} to ${name}`;
    const rule = isLate ? ' Only the organizer can change a name now.' : '';
    return remark(
      `${done}, as one dancer.${rule} If they are two, write the new one as "${parsePersonName(name).name} [2]".`,
    );
  });
  return { competition: after, warnings };
}

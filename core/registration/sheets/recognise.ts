import type { Competition } from '../../model/competition.ts';
import { type Person, parsePersonName, taggedName } from '../../model/person.ts';
import { DANCE_ROLES, type DanceRole, otherRole } from '../../model/registration.ts';
import { isSameSchool, schoolName, schoolsMeant } from '../../model/school.ts';
import { type Remark, remark } from '../../text/next-step.ts';
import { groupBy } from '../../text/records.ts';
import { participationsOf } from '../entered.ts';
import { isOnlyNamed, likelySchool, partnersOf } from '../identify.ts';
import { resembles } from '../likeness.ts';
import { freeName, isSameName, peopleLike } from '../name-matcher.ts';
import { partiesTo, requestsOf } from '../request-index.ts';
import { type DropRow, dancerIn, type Sheet } from './read-sheet.ts';

// Whom the names in a school's sheet mean, by the partners and the schools that it gives them.

interface Mention {
  readonly row: DropRow;
  readonly role: DanceRole;
  readonly name: string;
  /** From a column of their own. A row's school says nothing of a guest. */
  readonly school?: string;
}

/**
 * Whether the sheet gives a person a partner whom they have already, or have a request with. A request may have gone
 * to a namesake, so it does not count against the school that the sheet gives.
 */
function sharesPartner(competition: Competition, person: Person, mentions: readonly Mention[]): boolean {
  const isElsewhere = mentions.some(({ school }) => school && person.school && !isSameSchool(school, person.school));
  const asked = isElsewhere ? [] : requestsOf(competition, person.id).flatMap(partiesTo);
  const known = [...partnersOf(competition, person.id), ...asked.flatMap((id) => competition.people[id] ?? [])];
  const names = mentions.flatMap(({ row, role }) => row[otherRole(role)] || []);
  return known.some((one) => one !== person && names.some((name) => resembles(parsePersonName(name).name, one.name)));
}

/** The person meant by every mention of one name and school, or undefined for somebody new. */
function personMentioned(
  competition: Competition,
  mentions: readonly Mention[],
  rowsListing: (person: Person) => readonly DropRow[],
): Person | undefined {
  const [{ row, role, name, school }] = mentions as [Mention];
  const schools = school ? [school, ...schoolsMeant(competition.schools, school)] : [];
  const isStated = (own?: string): boolean => schools.some((one) => isSameSchool(one, own));
  const isTeammate = (person: Person): boolean => isStated(likelySchool(competition, person));
  const isPaired = (person: Person): boolean => sharesPartner(competition, person, mentions);
  const matches = peopleLike(competition.people, name);
  const same = matches.filter(isSameName).map(({ person }) => person);
  const partners = mentions
    .flatMap((one) => dancerIn(competition, one.row, otherRole(one.role)) ?? [])
    .flatMap(({ id }) => partnersOf(competition, id))
    .filter((person) => resembles(person.name, name));
  // A sheet may spell one dancer two ways. They are then beside the same partner, and never twice in an event.
  const isListedApart = (person: Person): boolean =>
    rowsListing(person).length > 0 &&
    (!isPaired(person) ||
      rowsListing(person).some(({ event }) => !event || mentions.some((one) => (one.row.event ?? event) === event)));
  const near = [...new Set([...matches.map(({ person }) => person), ...partners])]
    .filter((person) => !same.includes(person) && !isListedApart(person))
    .filter((person) => !school || !person.school || isStated(person.school))
    .filter((person) => participationsOf(competition, person.id).every((part) => part.role === role));
  const isOfSchool = (person: Person): boolean => isStated(person.school);
  const isSlip = (person: Person): boolean => matches.some((match) => match.person === person && match.why === 'slip');
  const evidence = [
    same.filter((person) => isPaired(person) && (!person.school || isOfSchool(person))),
    same.filter(isOfSchool),
    same.filter(isPaired),
    school ? [] : [dancerIn(competition, row, role) ?? []].flat(),
    near.filter(isPaired),
    near.filter(isPaired).filter(isOfSchool),
    same.filter(isTeammate),
    // Teammates whose names differ by a letter are common, so a slip needs a partner in common.
    near.filter((person) => isTeammate(person) && !isSlip(person)),
    // A name that only somebody at another school has typed is no evidence that this is the same dancer.
    same.filter((person) => !person.school && !isOnlyNamed(competition, person.id)),
  ];
  const found = evidence.find((some) => some.length === 1)?.[0];
  return found ?? (same.some(isTeammate) ? dancerIn(competition, row, role) : undefined);
}

/** The sheet with each dancer under the name that they are kept by, and a tag on each new namesake. It says which. */
export function withNamesRecognised<Some extends Sheet>(
  competition: Competition,
  sheet: Some,
): { sheet: Some; warnings: Remark[] } {
  const all = [...sheet.rows, ...sheet.drops, ...sheet.teams].flatMap((row: DropRow) =>
    DANCE_ROLES.flatMap((role): Mention | [] => {
      const name = row[role] && (row.typed?.[role] ?? row[role]);
      return name ? { row, role, name, school: schoolName(competition.schools, row[`${role}School`]) } : [];
    }),
  );
  const listed = groupBy(all, ({ row, role, school }) => {
    const person = dancerIn(competition, row, role);
    return !school || !person?.school || isSameSchool(person.school, school) ? person : undefined;
  });
  const rowsListing = (person: Person): DropRow[] => listed.get(person)?.map(({ row }) => row) ?? [];
  const untagged = all.filter(({ name }) => !parsePersonName(name).tag);
  const rewritten = new Map<DropRow, Partial<Record<DanceRole, string>>>();
  const warnings: Remark[] = [];
  for (const mentions of groupBy(untagged, ({ name, school }) => JSON.stringify([name, school])).values()) {
    const [{ row, role, name, school }] = mentions as [Mention];
    const person = personMentioned(competition, mentions, rowsListing);
    if (person === dancerIn(competition, row, role)) continue;
    const kept = taggedName(person ?? freeName(competition.people, name, school));
    for (const one of mentions) rewritten.set(one.row, { ...rewritten.get(one.row), [one.role]: kept });
    if (kept === name) continue;
    warnings.push(
      remark(
        person
          ? `Took ${name} for ${kept}, as one dancer. If they are two, write the new one as "${name} [2]".`
          : `Took ${name} of ${school} for a namesake of the ${name} who is already entered, and added ${kept}.`,
      ),
    );
  }
  const renamed = <Row extends DropRow>(row: Row): Row => {
    const names = rewritten.get(row);
    return names ? { ...row, ...names, recognised: DANCE_ROLES.filter((role) => names[role]) } : row;
  };
  return {
    sheet: {
      ...sheet,
      rows: sheet.rows.map(renamed),
      drops: sheet.drops.map(renamed),
      teams: sheet.teams.map(renamed),
    },
    warnings,
  };
}

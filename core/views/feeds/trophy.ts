import type { ById } from '../../text/records.ts';
import { count } from '../../text/words.ts';
import {
  schoolTotals,
  type TrophyLine,
  type TrophyParts,
  type TrophySources,
  type TrophyStanding,
  trophyParts,
} from '../trophy.ts';
import { trophyRules } from '../trophy-rules.ts';
import { schoolKey } from './school-key.ts';

/** The standings, from released results only. */
export interface TrophyBoard {
  /** "After 12 events". */
  readonly basis: string;
  /** The best first. */
  readonly standings: readonly (Pick<TrophyStanding, 'place' | 'school' | 'points'> & {
    readonly key: string;
    readonly tied?: true;
  })[];
}

/** `public/trophy`, which is absent unless the standings are public. A screen reads only the part that it shows. */
export interface PublicTrophy {
  readonly board: TrophyBoard;
  readonly rules: readonly string[];
  /** By each standing's `key`. */
  readonly lines: ById<readonly TrophyLine[]>;
}

/** `floor/trophy`, which is absent while the trophy is off. */
export interface StaffTrophy extends TrophyBoard {
  readonly isPublic: boolean;
}

export function trophyBoard(parts: TrophyParts, totals = schoolTotals(parts)): TrophyBoard {
  return {
    basis: parts.finals.length > 0 ? `After ${count(parts.finals.length, 'event')}` : 'Before any results',
    standings: totals.map(({ place, school, points }) => ({
      key: schoolKey(school),
      place,
      school,
      points,
      tied: totals.some((other) => other.place === place && other.school !== school) || undefined,
    })),
  };
}

type PublicParts = TrophyParts & Pick<PublicTrophy, 'rules'>;

export function publicTrophyParts(competition: TrophySources): PublicParts | undefined {
  if (competition.trophy.standings !== 'public') return undefined;
  return { ...trophyParts(competition, 'released'), rules: trophyRules(competition) };
}

export function publicTrophy(parts: PublicParts | undefined): PublicTrophy | undefined {
  if (!parts) return undefined;
  const totals = schoolTotals(parts);
  const lines = Object.fromEntries(totals.map(({ school, lines }) => [schoolKey(school), lines]));
  return { board: trophyBoard(parts, totals), rules: parts.rules, lines };
}

export function staffTrophyParts(competition: TrophySources): TrophyParts | undefined {
  return competition.trophy.standings && trophyParts(competition, 'released');
}

export function staffTrophy(parts: TrophyParts | undefined): StaffTrophy | undefined {
  return parts && { ...trophyBoard(parts), isPublic: parts.trophy.standings === 'public' };
}

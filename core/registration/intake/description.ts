import type { EntryKind, Rookie } from '../../model/event-shape.ts';
import { squashed } from '../../text/matching.ts';
import { repeated } from '../../text/records.ts';
import {
  BALLROOM_STYLES,
  dancesOfStyle,
  FAMILY_STYLES,
  type Family,
  LETTERED_STYLES,
  readLetters,
  readMixedLetters,
  stylesOfDance,
} from './dance-letters.ts';
import { type Dialect, type Phrase, phrasesIn } from './lexicon.ts';
import { COUNTS, PARTNERSHIPS } from './name-words.ts';

/** Some dances, and what is said of their style. */
export interface Part {
  readonly styles: readonly string[];
  readonly family?: Family;
  /** Dances by name, and runs of letters whose meaning depends on the style. */
  readonly dances: readonly Phrase[];
}

/** What some text says about an event, however it is spelled. */
export interface Description extends Part {
  readonly levels: readonly string[];
  readonly kind?: EntryKind;
  readonly rookie?: Rookie;
  /** "Smooth W/T and Rhythm C/R" has two parts. Most text has one. */
  readonly parts: readonly Part[];
  /** Whatever is no level, style or dance, such as "Senior I", the "Open" of "Open Gold", or an unknown word. */
  readonly qualifiers: readonly Phrase[];
  readonly phrases: readonly Phrase[];
}

/** Each gives way to any other level that is not listed with it: "Open Gold" is Gold, and "Gold/Open" is both. */
const YIELDING_LEVELS = ['Amateur', 'Open', 'Syllabus', 'Championship', 'Advanced', 'Intermediate', 'Beginner'];

/** These make another level of the one after them, or before them. */
const BEFORE_A_LEVEL = /^(?:non|not|no|pre|post|above|below|under|over|upto|to|thru|through)$/;
const AFTER_A_LEVEL = /^(?:plus|up|above|below|under|higher|lower|to|thru|through)$/;

const NUMBERING = /^(?:\d+(?:st|nd|rd|th|s)?|[ivx]+[ab]?|[a-z]\d+|\d+[a-z]|[a-z]|ab|bc|cd|sr|jr)$/;

const FAMILY_INITIALS = new Map<string, Family>([
  ['a', 'American'],
  ['i', 'International'],
]);

const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];
const isStyling = (phrase?: Phrase): boolean => /^(?:style|family|whole)$/.test(phrase?.kind ?? '');
const isDancing = ({ kind }: Phrase): boolean => kind === 'dance' || kind === 'letters';
const meaningsOf = (phrases: readonly Phrase[], ...kinds: readonly Phrase['kind'][]): string[] =>
  unique(phrases.flatMap(({ kind, meaning }) => (kinds.includes(kind) && meaning ? meaning.split('/') : [])));

const MEDALS = ['Newcomer', 'Bronze', 'Silver', 'Gold', 'Novice', 'Prechamp'];

/** "Non-Beginner", "Silver and up" and "Bronze-Gold" are unknown phrases. "Non-Student" is a division. */
function withLevelsJoined(phrases: readonly Phrase[]): Phrase[] {
  const isNumber = (at: number): boolean => /^\d/.test(phrases[at]?.meaning ?? '');
  const joined: Phrase[] = [];
  for (const [at, phrase] of phrases.entries()) {
    const [last, before] = [joined.at(-1), phrases[at - 1]?.meaning ?? ''];
    const isRange = MEDALS.includes(before) && MEDALS.indexOf(phrase.meaning) > MEDALS.indexOf(before) + 1;
    const isJoined =
      phrase.kind === 'level'
        ? !phrase.listed && (isRange || (BEFORE_A_LEVEL.test(before) && !isNumber(at - 2)))
        : last?.kind === 'level' && AFTER_A_LEVEL.test(phrase.meaning) && !isNumber(at + 1);
    // In "Int. Same Sex Latin", Int stands where the level would, and the style does not need it.
    const mayBeIntermediate =
      /^int$/i.test(last?.text ?? '') &&
      PARTNERSHIPS.includes(phrase.meaning) &&
      meaningsOf(phrases, 'level').every((level) => level === 'Amateur') &&
      phrases.slice(at).some(isStyling) &&
      !cannotBeInternational(phrases);
    const text = `${last?.text} ${phrase.text}`;
    if (last && (isJoined || mayBeIntermediate))
      joined.splice(-1, 1, { ...last, kind: 'word', meaning: text.toLowerCase(), text });
    else if (last && before === 'non' && /^(?:age|division)$/.test(phrase.kind))
      joined.splice(-1, 1, { ...last, kind: 'division', meaning: `non${phrase.meaning}`, text });
    else joined.push(phrase);
  }
  return joined;
}

function mayBeLetters({ kind, meaning, text, bracketed }: Phrase, isOneEach: boolean): boolean {
  const isCode = bracketed && /^(?!\d+$)[A-Z\d#_?]+$/.test(text);
  // In "Multi-Dance (WCS)" each letter is a dance.
  if (kind === 'dance') return isCode && isOneEach && text.length <= 3;
  if (kind !== 'word' && !(kind === 'division' && meaning.length === 2)) return false;
  if (isCode && kind === 'word') return true;
  if (/^(?:\d*|Jr|Sr|\p{Lu}\p{Ll}{2,})$/u.test(text)) return false;
  const readings = [...LETTERED_STYLES.map((style) => readLetters(meaning, style)), readMixedLetters(meaning)];
  const isWhole = /^[wtvfqcsrpjbm]{6,}$/.test(meaning) && repeated([...meaning]).length === 0;
  return isWhole || readings.some((dances) => dances?.every(Boolean) && repeated(dances).length === 0);
}

/** Whether the styles that are named, or else the dances, all lie outside Standard and Latin. */
function cannotBeInternational(phrases: readonly Phrase[]): boolean {
  // Beside "Int" or before a level, "Am" may be short for Amateur.
  const american = phrases.some(
    ({ meaning }, at) =>
      meaning === 'American' && phrases[at - 1]?.kind === 'level' && phrases[at + 1]?.kind === 'dance',
  );
  const named = meaningsOf(phrases, 'style');
  const styles = named.length > 0 ? named : meaningsOf(phrases, 'dance').flatMap(stylesOfDance);
  const isInternational = (style: string): boolean => FAMILY_STYLES.International.some((own) => own === style);
  return (american && named.length === 0) || (styles.length > 0 && !styles.some(isInternational));
}

/** Neighbours, the lower first, of which one would otherwise give way to the other. */
const LEVEL_PAIRS = ['Newcomer Beginner', 'Beginner Intermediate', 'Intermediate Advanced', 'Prechamp Championship'];

/** Whether the text has these two phrases with only `mark`, a pattern, between them. */
function areJoinedBy(text: string, first: Phrase, mark: string, second: Phrase): boolean {
  const [end, start] = [first.text.split(' ').at(-1), second.text.split(' ')[0]].map((word) => squashed(word ?? ''));
  return new RegExp(`\\b${end}${mark}\\s*${start}`, 'i').test(text);
}

/** Some words mean one thing alone and another beside a certain neighbour. */
function besideNeighbours(phrases: readonly Phrase[], text: string): Phrase[] {
  return phrases.map((phrase, at): Phrase => {
    const { kind, meaning } = phrase;
    const [before, after] = [phrases[at - 1], phrases[at + 1]];
    const isWho = /^(?:age|division)$/.test(before?.kind ?? '');
    // "Beg-Int" and "Pre-Champ - Champ" are both levels.
    const pair = [before, phrase].map((one) => (/^int$/i.test(one?.text ?? '') ? 'Intermediate' : one?.meaning));
    if (before && LEVEL_PAIRS.includes(pair.join(' ')) && areJoinedBy(text, before, '\\.?\\s*[-–]', phrase)) {
      // The Int of "Beginner - Int. Waltz" is International.
      if (kind === 'level' || areJoinedBy(text, before, '\\.?[-–]', phrase)) return { ...phrase, listed: true };
    }
    // Anywhere else, Or may be the French for Gold.
    if (meaning === 'or' && isWho && after?.kind === 'age') return { ...phrase, kind: 'division' };
    // In "Freestyle Hustle" and "Freestyle Latin (CR)" it says how the others are danced.
    const isManner = !phrase.listed && !after?.listed && (after?.kind === 'dance' || isStyling(after));
    if (meaning === 'Freestyle' && isManner) return { ...phrase, kind: 'casual', meaning: 'freestyle' };
    // The Rhythm Two Step is not the Night Club one.
    if (/^2 ?step$/i.test(phrase.text) && before?.kind === 'style' && BALLROOM_STYLES.includes(before.meaning))
      return { ...phrase, meaning: 'Two Step' };
    return phrase;
  });
}

/** Decides, by what stands around it, each phrase that could be read two ways. */
function inPlace(phrases: readonly Phrase[], text: string): Phrase[] {
  const isOneEach = phrases.some(({ meaning }) => meaning === 'multi' || meaning === 'team');
  const letters = phrases.map((phrase) => mayBeLetters(phrase, isOneEach));
  const hasOtherDances = phrases.some(({ kind, bracketed }, at) => kind === 'dance' || (letters[at] && bracketed));
  const endsInLetters = letters.at(-1) && phrases.at(-1)?.bracketed;
  const styling = meaningsOf(phrases, 'style', 'family');
  const hasNoSwing =
    styling.length > 0 &&
    (styling.every((one) => /^(?:Standard|International)$/.test(one)) ||
      meaningsOf(phrases, 'style').join() === 'Smooth');
  return phrases.map((phrase, at): Phrase => {
    const { kind, meaning, bracketed } = phrase;
    const [before, after] = [phrases[at - 1], phrases[at + 1]];
    const inAList = (phrase.listed && (letters[at - 1] || before?.kind === 'dance')) || after?.listed;
    const followsAge = (before?.kind === 'age' || before?.meaning === 'senior') && meaning.length === 1;
    if (kind === 'family' && /^int$/i.test(phrase.text)) {
      const isListed = (phrase.listed && before?.kind === 'level') || (after?.listed && after.kind === 'level');
      // "Int. Salsa" and "Int. Bronze Smooth" have nothing International in them.
      const isLevel = isListed || (!after?.listed && !phrase.listed && cannotBeInternational(phrases));
      return isLevel ? { ...phrase, kind: 'level', meaning: 'Intermediate' } : phrase;
    }
    if (kind === 'family' && /^am$/i.test(phrase.text) && /^(?:level|age|kind|division)$/.test(after?.kind ?? '')) {
      // In "Am Bronze Intl. Waltz" and "Am Gold Ballroom" it is short for Amateur.
      const isOverruled = (other: Phrase): boolean =>
        other !== phrase && isStyling(other) && (other.kind !== 'style' || !/\bam\./i.test(text));
      return phrases.some(isOverruled) ? { ...phrase, kind: 'division', meaning: 'amateur' } : phrase;
    }
    // SW is Swing, except where no Swing is danced: there it is the Slow Waltz.
    if (/^sw$/i.test(phrase.text) && !letters[at] && hasNoSwing) return { ...phrase, meaning: 'Waltz' };
    // Alone, FT is Foxtrot and Tango. As one item of a list such as W/FT, or written Ft, it is Foxtrot.
    if (meaning === 'ft' && (inAList || phrase.text === 'Ft')) return { ...phrase, kind: 'dance', meaning: 'Foxtrot' };
    // An initial is part of the dance's name. The W of "W. Waltz" or the A of "A. Tango" cannot be passed over.
    const isInitial =
      kind === 'word' && /^[a-z]$/.test(meaning) && after?.kind === 'dance' && areJoinedBy(text, phrase, '\\.', after);
    if (isInitial && !inAList && !followsAge) {
      const family = meaning === 'a' && after.meaning === 'Tango' ? undefined : FAMILY_INITIALS.get(meaning);
      return family ? { ...phrase, kind: 'family', meaning: family } : phrase;
    }
    // Where brackets give the dances, letters before the level are initials, as in "NA Adult Gold Rhythm (CRS)".
    const level = phrases.findLastIndex((other) => other.kind === 'level');
    const isPrefix = at < level && !bracketed && meaning.length > 1 && !phrases.slice(0, at).some(isStyling);
    if (letters[at] && isPrefix && endsInLetters && !NUMBERING.test(meaning)) return { ...phrase, kind: 'division' };
    // "SR Silver", "Adult B Gold" and "Bronze Swing B" say who dances.
    const next = phrases.find((later, index) => index > at && !(later.listed && /^[a-e]$/.test(later.meaning)));
    const comesFirst = next && !next.listed && (/^(?:level|age|division)$/.test(next.kind) || isStyling(next));
    const isBand =
      /^(?:sr|jr|ab|bc|[a-e])$/.test(meaning) &&
      comesFirst &&
      (hasOtherDances || !phrases.slice(0, at).some(isStyling));
    const isSpare = !inAList && (followsAge || (hasOtherDances && NUMBERING.test(meaning)));
    if (letters[at] && (bracketed || !(isBand || isSpare)))
      return { ...phrase, kind: 'letters', meaning: kind === 'dance' ? phrase.text.toLowerCase() : meaning };
    if (kind !== 'word' || !NUMBERING.test(meaning) || (phrase.listed && /^\p{L}$/u.test(meaning) && !comesFirst))
      return phrase;
    return { ...phrase, kind: 'division', meaning: meaning.replace(/^sr$/, 'senior').replace(/^jr$/, 'junior') };
  });
}

function levelsIn(phrases: readonly Phrase[]): string[] {
  const rank = ({ meaning }: Phrase): number =>
    YIELDING_LEVELS.includes(meaning) ? YIELDING_LEVELS.indexOf(meaning) : YIELDING_LEVELS.length;
  const lists: Phrase[][] = [];
  for (const [at, phrase] of phrases.entries()) {
    if (phrase.kind !== 'level') continue;
    if (phrase.listed && phrases[at - 1]?.kind === 'level') lists.at(-1)?.push(phrase);
    else lists.push([phrase]);
  }
  const highest = Math.max(...lists.flat().map(rank));
  const levels = meaningsOf(lists.filter((list) => list.some((phrase) => rank(phrase) === highest)).flat(), 'level');
  // O2CM starts most names with "Amateur". It is no level of a fun dance or a team.
  const isOther = phrases.some(({ kind }) => kind === 'casual' || kind === 'kind' || kind === 'rookie');
  return levels.filter((level) => !(isOther && level === 'Amateur'));
}

function partOf(phrases: readonly Phrase[]): Part {
  const families = meaningsOf(phrases, 'family', 'whole') as Family[];
  const [family] = families;
  const styles = phrases.flatMap(({ kind, meaning, text }) => {
    if (kind !== 'style' || !meaning) return [];
    return family === 'American' && meaning === 'Standard' && /^ballroom$/i.test(text) ? 'Smooth' : meaning.split('/');
  });
  const dances = phrases.filter(isDancing);
  const [whole] = phrases.filter(({ kind }) => kind === 'whole');
  const every = family && whole && dances.length === 0 && FAMILY_STYLES[family].flatMap(dancesOfStyle);
  return {
    styles: unique(families.length > 1 && styles.length === 0 ? families.flatMap((one) => FAMILY_STYLES[one]) : styles),
    family,
    dances: every ? every.map((meaning) => ({ ...whole, kind: 'dance', meaning })) : dances,
  };
}

/** A new part starts at a style that has dances after it, once the last part has both. */
function partsOf(phrases: readonly Phrase[]): Part[] {
  const parts: Phrase[][] = [[]];
  for (const [at, phrase] of phrases.entries()) {
    const last = parts.at(-1) ?? [];
    const isNew =
      isStyling(phrase) && last.some(isStyling) && last.some(isDancing) && phrases.slice(at).some(isDancing);
    if (isNew) parts.push([phrase]);
    else last.push(phrase);
  }
  // The letters after "Am. Waltz/Intl. Waltz" only repeat the names.
  const areNamed = parts.length > 1 && parts.every((part) => part.some(({ kind }) => kind === 'dance'));
  return parts.map((part) =>
    partOf(part.filter(({ kind, bracketed }) => !(areNamed && kind === 'letters' && bracketed))),
  );
}

export function describe(dialect: Dialect, text: string): Description {
  const phrases = inPlace(withLevelsJoined(besideNeighbours(phrasesIn(dialect, text), text)), text);
  const levels = levelsIn(phrases);
  const [kinds, rookies] = [meaningsOf(phrases, 'kind'), meaningsOf(phrases, 'rookie')];
  // The role may stand apart, as in "Rookie/Vet Waltz (Leaders)".
  const roles = meaningsOf(phrases, 'division').flatMap((word) => /^(?:lead|follow)/.exec(word) ?? []);
  if (rookies.join() === 'either' && roles.length === 1) rookies.push(...roles);
  const isLevel = ({ kind, meaning }: Phrase): boolean =>
    kind === 'level' && meaning.split('/').every((level) => !level || levels.includes(level));
  return {
    ...partOf(phrases),
    levels,
    kind: (['formation', 'team', 'solo'] as const).find((kind) => kinds.includes(kind)),
    rookie: (['lead', 'follow', 'either'] as const).find((rookie) => rookies.includes(rookie)),
    parts: partsOf(phrases),
    qualifiers: phrases.filter((phrase) => !isLevel(phrase) && !isStyling(phrase) && !isDancing(phrase)),
    phrases,
  };
}

/** The number in "Latin 4-Dance" or "Three Dance Smooth". */
export function danceCount({ phrases }: Description): number | undefined {
  const at = phrases.findIndex(({ meaning }) => /^dances?$/.test(meaning));
  const word = phrases[at - 1]?.meaning ?? '';
  return (/^[1-9]$/.test(word) ? Number(word) : COUNTS.indexOf(word) + 1) || undefined;
}

/** Whether it names a dance only to leave it out, as in "Champ Latin (no Paso)". */
export function leavesADanceOut({ phrases }: Description): boolean {
  return phrases.some(
    (phrase, at) => isDancing(phrase) && /^(?:no|not|without|except)$/.test(phrases[at - 1]?.meaning ?? ''),
  );
}

/** Whether the text says anything of a level, a style or a dance by name. */
export function namesATerm({ levels, styles, family, dances }: Description): boolean {
  return levels.length + styles.length > 0 || family !== undefined || dances.some(({ kind }) => kind === 'dance');
}

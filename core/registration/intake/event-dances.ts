import { type EntryKind, type EventShape, unsettledDance } from '../../model/event-shape.ts';
import { keyFor } from '../../model/keys.ts';
import { matchTerm } from '../../model/vocabulary.ts';
import { squashed, tidy } from '../../text/matching.ts';
import { repeated } from '../../text/records.ts';
import { listed } from '../../text/words.ts';
import { BALLROOM_STYLES, dancesOfStyle, LETTERED_STYLES, stylesOfDance } from './dance-letters.ts';
import { familyStylesOf, mixedDancesIn, readingsOf, stylesAllowed, stylesFor } from './dance-readings.ts';
import { type Description, danceCount, describe, leavesADanceOut, type Part } from './description.ts';
import type { Dialect } from './lexicon.ts';
import { type Question, typoOf, unknownTerm, whichDances, whichStyle } from './name-questions.ts';
import { answerTo } from './saved-answers.ts';

export type Styling = Pick<Part, 'styles' | 'family'>;

/** What is known of an event before its dances are read. */
export interface Setting {
  readonly dialect: Dialect;
  readonly name: string;
  readonly kind: EntryKind;
  readonly said: Description;
  /** Of any dance that has none written beside it. */
  readonly styling: Styling;
}

/** A dance, with the styles that it may have. An empty name is a dance that is not settled. */
export interface Candidate {
  readonly dance: string;
  readonly styles: readonly string[];
  /** The number typed after it, as in "Waltz 2". */
  readonly copy?: string;
}

/** Dances, or else the questions that keep them from being read. */
export type Found = (Candidate | Question)[];

export const isQuestion = (found: object): found is Question => 'about' in found;

const TEAM_DANCES = 4;

function candidate({ kind, styling }: Setting, dance: string, own?: Styling): Candidate {
  const { styles } = styling;
  // "Latin Team Match" does not make a Latin dance of its Waltz.
  const usual = kind === 'team' && !own && styles.length === 1 ? stylesOfDance(dance) : [];
  const isForeign = usual.length > 0 && !usual.some((style) => styles.includes(style));
  return { dance, styles: isForeign ? usual : stylesFor(dance, own ?? styling) };
}

/** The letter of "Fun Dance (F)" or "Jack and Jill (J)" stands for those words, and for no dance that we know. */
function isInitial({ qualifiers }: Description, part: Part): boolean {
  const [only, ...others] = part.dances;
  if (
    only?.kind !== 'letters' ||
    !only.bracketed ||
    others.length > 0 ||
    !/^[a-z#]$/.test(only.meaning) ||
    stylesAllowed(part).length > 0
  )
    return false;
  return qualifiers.some(({ kind, text }) => kind === 'casual' || squashed(text).startsWith(only.meaning));
}

function fromPart(setting: Setting, written: Part, hasOwnStyle: boolean): Found {
  const { dialect, name, kind, said, styling } = setting;
  const part = hasOwnStyle ? written : { ...styling, dances: written.dances };
  const isOneEach = kind === 'team' || said.phrases.some(({ meaning }) => meaning === 'multi');
  const readings = readingsOf(part, undefined, isOneEach);
  const isPlain = new Set(readings.map(({ dances }) => dances.join())).size === 1;
  const mayMix = kind === 'team' || (readings.length === 0 && part.styles.length !== 1);
  const dances = isPlain ? readings[0]?.dances : mayMix ? mixedDancesIn(part) : undefined;
  const own = hasOwnStyle ? written : undefined;
  const isLettered = part.dances.every((phrase) => phrase.kind === 'letters');
  if (dances && kind === 'team')
    return dances.map((dance) =>
      candidate(setting, isLettered && (dance === 'Showdance' || isInitial(said, part)) ? '' : dance, own),
    );

  const isDoubtful = isLettered && (repeated(dances ?? []).length > 0 || isInitial(said, part));
  if (dances?.every(Boolean) && !isDoubtful) return dances.map((dance) => candidate(setting, dance, own));
  const [letters, style] = [part.dances.map(({ text }) => text).join(' '), listed(stylesAllowed(part), 'or')];
  const subject = isInitial(said, part)
    ? name
    : tidy(`${part.styles.join(' ') || part.family || ''} letters ${letters}`);
  const answer = answerTo(dialect.answers, 'dance', subject);
  if (answer) return fromCell(setting, answer);
  const choices = isDoubtful ? [] : readings.map((reading) => reading.style);
  if (choices.length > 1 && !answerTo(dialect.answers, 'style', listed(choices, 'or')))
    return [whichStyle(name, choices)];
  const chosen = choices.find((one) => one === answerTo(dialect.answers, 'style', listed(choices, 'or')));
  if (chosen) return fromPart(setting, { styles: [chosen], dances: part.dances }, true);
  const fault = style ? `do not fit ${style} or the rest of the name` : 'could stand for several dances';
  return [whichDances(name, `has dance letters that ${fault}.`, subject)];
}

/** The dances of a cell such as `Waltz/Tango`, `Am. Waltz, Intl. Waltz` or `WTF`. */
export function fromCell(setting: Setting, cell: string): Found {
  const { dialect, kind } = setting;
  const items = cell.split(/[/,;]/).map(tidy).filter(Boolean);
  // Letters are read together, so that the J of "S/J" says what the S is.
  const texts = items.every((item) => item.length === 1) && items.length > 1 ? [items.join('/')] : items;
  return texts.flatMap((text): Found => {
    const exact = matchTerm(dialect.vocabulary.dance, text);
    if (exact) return [candidate(setting, exact)];
    const said = describe(dialect, text.replace(/^\(([A-Z]+)\)$/, '$1').replace(/^(\p{Lu})\1+$/u, '($&)'));
    const isRead = said.dances.length > 0 && said.levels.length === 0;
    const hasOwnStyle = stylesAllowed(said).length > 0;
    if (isRead && said.qualifiers.length === 0)
      return said.parts.flatMap((part) => fromPart(setting, part, hasOwnStyle));
    if (/^\(?[WTVFQCSRPJBM]{2,}\)?$/.test(text)) return fromPart(setting, describe(dialect, `(${text})`), false);
    const isTypo = typoOf(dialect.vocabulary.dance, text) !== undefined;
    // A team's or a formation's dance may have any name, such as "Waltz 2" or "Medley".
    const [named] = said.dances;
    const isNumbered = named?.kind === 'dance' && said.qualifiers.every(({ meaning }) => /^\d+$/.test(meaning));
    if (kind === 'couple' || kind === 'solo' || (isTypo && !isNumbered) || !squashed(text))
      return [unknownTerm(dialect.vocabulary, 'dance', text)];
    const found = candidate(setting, isNumbered ? named.meaning : text, hasOwnStyle ? said : undefined);
    return [isNumbered ? { ...found, copy: said.qualifiers.map(({ meaning }) => meaning).join(' ') } : found];
  });
}

/** One dance, unless O2CM's letters list those that are marked. */
function formationDances(setting: Setting, read: Found): Found {
  const { dances, ...styling } = setting.said;
  const isListed =
    dances.some(({ bracketed, meaning }) => bracketed && meaning !== 'f') &&
    (stylesAllowed(styling).length > 0 || dances.some(({ kind }) => kind === 'dance'));
  const isShow = read.some((found) => !isQuestion(found) && found.dance === 'Showdance');
  if (read.length > 0 && !read.some(isQuestion) && (isListed || (isShow && read.length === 1))) return read;
  return [candidate(setting, 'Formation')];
}

export function fromName(setting: Setting, level: string): Found {
  const { dialect, name, kind, said, styling } = setting;
  if (leavesADanceOut(said) && kind !== 'formation')
    return [whichDances(name, 'names a dance that it leaves out.', name)];
  const read =
    said.dances.length > 0 ? said.parts.flatMap((part) => fromPart(setting, part, said.parts.length > 1)) : [];
  if (kind === 'formation') return formationDances(setting, read);
  if (read.length > 0) return read;
  const size = danceCount(said);
  if (kind === 'team') return Array.from({ length: size ?? TEAM_DANCES }, () => candidate(setting, ''));
  const usual = styling.styles.flatMap(dancesOfStyle).filter((dance) => dialect.vocabulary.dance.includes(dance));
  // A championship dances the whole style, and so does "Latin 5-Dance". Any other's dances are the host's choice.
  const isWhole = size === undefined ? level === 'Championship' : size === styling.styles.flatMap(dancesOfStyle).length;
  if (isWhole && usual.length > 0 && styling.styles.every((style) => BALLROOM_STYLES.includes(style)))
    return styling.styles.flatMap((style) => dancesOfStyle(style).map((dance) => ({ dance, styles: [style] })));
  // An answer about "Gold Latin" says nothing of "Gold Latin 2-Dance".
  const subject = level && !size && styling.styles.length > 0 ? `${level} ${styling.styles.join(' ')}` : name;
  const answer = answerTo(dialect.answers, 'dance', subject);
  return answer
    ? fromCell(setting, answer)
    : [whichDances(name, 'does not say which dances it has.', subject, size ? [] : usual)];
}

/** The styles that every dance with a style may have. */
export function sharedStyles(dances: readonly Candidate[]): readonly string[] {
  const styled = dances.filter(({ styles }) => styles.length > 0);
  return styled[0]?.styles.filter((style) => styled.every(({ styles }) => styles.includes(style))) ?? [];
}

/** Gives each dance its style, where only one is possible among those `preferred`, and a name of its own. */
export function settled(
  dances: readonly Candidate[],
  preferred: readonly string[],
): Pick<EventShape, 'style' | 'dances' | 'danceStyles'> {
  const within = preferred.length > 0 ? preferred : (familyStylesOf(dances.map(({ dance }) => dance)) ?? []);
  const styles = dances.map(({ styles }) => {
    const left = styles.length > 1 ? styles.filter((style) => within.includes(style)) : styles;
    return left.length === 1 ? (left[0] ?? '') : '';
  });
  const keys = new Set<string>();
  const names = dances.map(({ dance, copy = '' }, at) => {
    const isInTwoStyles = dances.some((other, index) => other.dance === dance && styles[index] !== styles[at]);
    const first = dance ? tidy(`${isInTwoStyles ? styles[at] : ''} ${dance} ${copy}`) : unsettledDance(at);
    let name = first;
    for (let next = 2; keys.has(keyFor(name).toLowerCase()); next++) name = `${first} ${next}`;
    keys.add(keyFor(name).toLowerCase());
    return name;
  });
  const distinct = [...new Set(styles)];
  return {
    style: [...new Set([...LETTERED_STYLES, ...distinct])]
      .filter((style) => style && distinct.includes(style))
      .join('/'),
    dances: names,
    ...(distinct.length > 1 && { danceStyles: styles }),
  };
}

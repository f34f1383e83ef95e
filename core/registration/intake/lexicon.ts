import { LIMITS } from '../../model/limits.ts';
import type { Settings } from '../../model/settings.ts';
import { DEFAULT_VOCABULARY, EXTRA_TERMS, spellingsOf } from '../../model/vocabulary.ts';
import { squashed } from '../../text/matching.ts';
import { memoized } from '../../text/records.ts';
import { DIVISIONS, MEANINGFUL_WORDS } from './name-words.ts';
import { NONE } from './saved-answers.ts';

/** What reading an event's name needs to know of an edition. */
export type Dialect = Pick<Settings, 'vocabulary' | 'answers'>;

export const DEFAULT_DIALECT: Dialect = { vocabulary: DEFAULT_VOCABULARY, answers: [] };

const TERMS = ['dance', 'style', 'level'] as const;

/** One word or phrase of an event's name. A `word` is one that is not known, and `letters` stand for dances. */
export interface Phrase {
  readonly kind:
    | (typeof TERMS)[number]
    | ('family' | 'whole' | 'kind' | 'rookie' | 'casual' | 'age' | 'division' | 'letters' | 'word');
  /** The term, or several joined by slashes, or a squashed word. */
  readonly meaning: string;
  readonly text: string;
  readonly bracketed: boolean;
  /** Whether a slash, a comma or the like comes before it. */
  readonly listed: boolean;
}

type Lexicon = ReadonlyMap<string, Pick<Phrase, 'kind' | 'meaning'>>;

export const MOST_WORDS_IN_A_PHRASE = 6;
/** Longer text is prose, and describes no event. */
const LONGEST_DESCRIPTION = 2 * LIMITS.nameLength;

/** "Senior1" is also "Senior I" and "Sr. 1". */
function ageSpellings(age: string): string[] {
  const [, group, band] = /^(\D+)([1-4])$/.exec(squashed(age)) ?? [];
  if (!group || !band) return [squashed(age), squashed(age).replace(/^under/, 'u')];
  const groups = [group, group.replace('senior', 'sr').replace('junior', 'jr').replace('preteen', 'pt')];
  return groups.flatMap((name) => [`${name}${band}`, `${name}${['i', 'ii', 'iii', 'iv'][Number(band) - 1]}`]);
}

/** How some text may be spelled in a name, where "and" only joins words. */
const asRead = (text: string): string[] => [
  squashed(text),
  wordsIn(text)
    .map(({ meaning }) => meaning)
    .join(''),
];

// Later spellings replace earlier ones, so an edition's own terms and answers take priority.
const lexiconOf = memoized(({ vocabulary, answers }: Dialect): Lexicon => {
  const lexicon = new Map<string, Pick<Phrase, 'kind' | 'meaning'>>();
  const learn = (kind: string, meaning: string, spellings: readonly string[]): void => {
    for (const spelling of spellings) lexicon.set(spelling, { kind: kind as Phrase['kind'], meaning });
  };
  for (const word of DIVISIONS) learn('division', word, [word]);
  for (const [kind, meanings] of Object.entries(MEANINGFUL_WORDS))
    for (const [meaning, spellings] of Object.entries(meanings)) learn(kind, meaning, spellings);
  for (const age of vocabulary.age) learn('age', squashed(age), ageSpellings(age));
  for (const kind of TERMS)
    for (const term of [...DEFAULT_VOCABULARY[kind], ...EXTRA_TERMS[kind]])
      learn(kind, vocabulary[kind].find((own) => squashed(own) === squashed(term)) ?? term, spellingsOf(term));
  for (const kind of TERMS) for (const term of vocabulary[kind]) learn(kind, term, asRead(term));
  for (const { kind, text, meaning } of answers) {
    if (kind === 'word') learn('division', squashed(text), asRead(text));
    if (!TERMS.some((term) => term === kind)) continue;
    // An answer about a whole name, such as the style of "Bronze Waltz", must not hide the name's other terms.
    const isOneTerm = split(lexicon, text).every((phrase) => [kind, 'word', 'division'].includes(phrase.kind));
    if (isOneTerm) learn(kind, meaning === NONE ? '' : meaning, asRead(text));
  }
  return lexicon;
});

/** A word, a bracket, a separator, or O2CM's dance letters, which have marks for dances without one. */
const TOKEN = /\(([A-Z\d]*[#_?][A-Z#_?]*)\)|[\p{L}\p{M}\p{N}]+|[()[\]/,;&+|\\]/gu;

function wordsIn(text: string): Phrase[] {
  const spaced = text
    .replace(/['’`]/g, '')
    // No style has both a Rumba and a Viennese Waltz, so alone these two letters are rookie-vet.
    .replace(/(^|\s)R\/V(?=\s|$)/g, '$1RV')
    // Nor has any both a Tango and a Samba or a Swing, so these two start the name of a teacher-student event.
    .replace(/^T\/S(?=\s+\p{L})/u, 'TS')
    .replace(/\b(multi)(?=dance)/gi, '$1 ')
    // O2CM adds its letters after whatever the host typed: the same letters, or the A or B of one of two events.
    .replace(/(\([A-Z]+\))\s*\1/g, '$1')
    .replace(/\(([AB])\)\s*(?=\([A-Z]+\))/g, ' Block $1 ')
    .replace(/(\p{Ll})(?=\p{Lu})/gu, '$1 ')
    .replace(/(\p{Ll}{3})\+(?=\s|$)/gu, '$1 plus');
  const words: Phrase[] = [];
  let [depth, listed] = [0, false];
  const tokens = [...spaced.matchAll(TOKEN)].flatMap(([token, letters]) => (letters ? ['(', letters, ')'] : token));
  for (const text of tokens) {
    if ('(['.includes(text)) depth++;
    else if (')]'.includes(text)) depth = Math.max(0, depth - 1);
    else if (/^(?:[/,;&+|\\]|and)$/i.test(text)) listed = true;
    else {
      const meaning = /[#_?]/.test(text) ? text.toLowerCase() : squashed(text);
      words.push({ kind: 'word', meaning, text, bracketed: depth > 0, listed });
      listed = false;
    }
  }
  return words;
}

function longestPhrase(lexicon: Lexicon, first: Phrase, rest: readonly Phrase[]): { phrase: Phrase; length: number } {
  let best = { phrase: { ...first, ...lexicon.get(first.meaning) }, length: 1 };
  let { meaning: spelling, text } = first;
  let crossesList = false;
  for (const [index, word] of rest.entries()) {
    const before = rest[index - 1] ?? first;
    // "Senior I V. Waltz" is not Senior IV.
    if (word.bracketed !== first.bracketed || /^i+ [iv]+$/.test(`${before.meaning} ${word.meaning}`)) break;
    spelling += word.meaning;
    text += ` ${word.text}`;
    crossesList ||= word.listed;
    const term = lexicon.get(spelling);
    // "V/W" and "T/S" are dances, but "Pro/Am" is one phrase. The S of "Bronze S" is a dance, and makes no plural.
    const isList = crossesList && (spelling.length < 4 || (term?.kind === 'dance' && !/ and |&/.test(term.meaning)));
    const isApart = isList || (word.meaning === 's' && term?.kind !== 'dance');
    if (term && !isApart) best = { phrase: { ...first, ...term, text }, length: index + 2 };
  }
  return best;
}

/** Hosts tell two copies of a term apart by a digit or an x, as in "Novice2" and "Latinx". That ending is a word. */
function withEndingApart(lexicon: Lexicon, word: Phrase): Phrase[] {
  const [, stem = '', ending = ''] = /^(\p{L}{4,}?)(\d|x+)$/u.exec(word.text) ?? [];
  if (!stem || lexicon.has(word.meaning) || !lexicon.has(squashed(stem))) return [word];
  return [
    { ...word, meaning: squashed(stem), text: stem },
    { ...word, meaning: ending, text: ending, listed: false },
  ];
}

function split(lexicon: Lexicon, text: string): Phrase[] {
  const words = wordsIn(text).flatMap((word) => withEndingApart(lexicon, word));
  const phrases: Phrase[] = [];
  let next = 0;
  for (const [at, word] of words.entries()) {
    if (at < next) continue;
    const { phrase, length } = longestPhrase(lexicon, word, words.slice(at + 1, at + MOST_WORDS_IN_A_PHRASE));
    phrases.push(phrase);
    next = at + length;
  }
  return phrases;
}

/** Cuts text into the longest phrases that are known: "Int'l V. Waltz" is a family and one dance. */
export function phrasesIn(dialect: Dialect, text: string): Phrase[] {
  return text.length > LONGEST_DESCRIPTION ? [] : split(lexiconOf(dialect), text);
}

import { distance } from 'fastest-levenshtein';
import { folded } from '../text/matching.ts';
import { areNicknames } from './nicknames.ts';

/** Why two names may be one person's, the surest first. */
export const LIKENESSES = [
  'same name',
  'accents or punctuation',
  'name order',
  'middle name',
  'nickname',
  'slip',
] as const;
export type Likeness = (typeof LIKENESSES)[number];

/** Letters that Unicode normalization does not decompose. */
const PLAIN: Readonly<Record<string, string>> = { ł: 'l', ø: 'o', đ: 'd', ß: 'ss', æ: 'ae', œ: 'oe', ı: 'i' };

/** A name's words, in lower case and without accents. The vowel signs of other scripts are letters, and stay. */
export function nameWords(name: string): string[] {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036fʼʻ]/g, '')
    .replace(/[łøđßæœı]/g, (letter) => PLAIN[letter] ?? letter)
    .split(/[\s,\p{Pd}]+/u)
    .map((word) => word.replace(/[^\p{L}\p{M}\p{N}]/gu, ''))
    .filter(Boolean);
}

/** Equal for names that differ only in accents, case, spacing or punctuation. These never make a new person. */
export function nameKey(name: string): string {
  return joined(nameWords(name)) || folded(name);
}

/** Of two spellings, the typed one, unless it is only the known one without its accents, capitals or punctuation. */
export function fullerSpelling(known: string, typed: string): string {
  const marks = (name: string): number => name.normalize('NFD').replace(/[a-z\s]/gi, '').length;
  const isCased = (name: string): boolean => name !== name.toLowerCase() && name !== name.toUpperCase();
  const isPlainer = marks(typed) < marks(known) || (isCased(known) && !isCased(typed));
  return nameKey(known) === nameKey(typed) && isPlainer ? known : typed;
}

function joined(words: readonly string[]): string {
  return words.join(' ').replace(/ (?!\d)/g, '');
}

/** Equal for the usual ways of spelling one sound: Sophia and Sofia, Lucy and Lucie, Mya and Mia. */
function asHeard(word: string): string {
  return word
    .replace(/ph/g, 'f')
    .replace(/(?:ie|ey)$|y/g, 'i')
    .replace(/ck|ch(?=r)|c(?![eih])/g, 'k')
    .replace(/(\p{L})\1/gu, '$1');
}

/**
 * One letter wrong, missing or swapped, or a name spelt by ear. Short names such as Li and Lu differ by a letter and are
 * not typos.
 */
function isSlip(one: string, other: string): boolean {
  if (Math.max(one.length, other.length) > 2 && asHeard(one) === asHeard(other)) return true;
  if (Math.max(one.length, other.length) < 4 || /\d/.test(one + other)) return false;
  const edits = distance(one, other);
  if (edits !== 2) return edits === 1;
  const at = [...one].findIndex((letter, index) => letter !== other[index]);
  return `${one.slice(0, at)}${one[at + 1]}${one[at]}${one.slice(at + 2)}` === other;
}

export function likeness(one: string, other: string): Likeness | undefined {
  if (folded(one) === folded(other)) return 'same name';
  return likenessOfWords(nameWords(one), nameWords(other));
}

/** Whether two names may be two misspellings of a third: Tom Hael and Thomas Lee Hale. It needs other evidence too. */
export function resembles(one: string, other: string): boolean {
  const [a, b] = [nameWords(one), nameWords(other)];
  const [[first = '', last = ''], [given = '', family = '']] = [
    [a[0], a.at(-1)],
    [b[0], b.at(-1)],
  ];
  const isAlike = (x: string, y: string): boolean => x === y || isSlip(x, y);
  return !!likeness(one, other) || ((isAlike(first, given) || areNicknames(first, given)) && isAlike(last, family));
}

export function likenessOfWords(a: readonly string[], b: readonly string[]): Likeness | undefined {
  if (a.length === 0 || b.length === 0) return undefined;
  if (joined(a) === joined(b)) return 'accents or punctuation';
  if (a.toSorted().join(' ') === b.toSorted().join(' ')) return 'name order';
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (short.length < 2) return undefined;
  if (short.length < long.length)
    return short[0] === long[0] && short.every((word) => long.includes(word)) ? 'middle name' : undefined;
  const [at, ...others] = a.flatMap((word, index) => (word === b[index] ? [] : [index]));
  if (at === undefined || others.length > 0) return undefined;
  const [x = '', y = ''] = [a[at], b[at]];
  if (at === 0 && areNicknames(x, y)) return 'nickname';
  return isSlip(x, y) ? 'slip' : undefined;
}

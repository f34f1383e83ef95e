import { distance } from 'fastest-levenshtein';
import { addTermSteps, type Vocabulary } from '../../model/vocabulary.ts';
import { squashed } from '../../text/matching.ts';
import type { NextStep } from '../../text/next-step.ts';
import type { Problem } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import type { Description } from './description.ts';
import { MOST_WORDS_IN_A_PHRASE, type Phrase } from './lexicon.ts';
import { answerStep, IGNORE, NONE } from './saved-answers.ts';

/** Something that only the organizer can settle. Questions `about` the same thing have the same answer. */
export interface Question extends Problem {
  readonly about: string;
}

type Term = 'level' | 'style' | 'dance';

const isAnagram = (term: string, typed: string): boolean =>
  [...squashed(term)].sort().join() === [...typed].sort().join();

function saving(label: string, kind: Term | 'word', text: string, meaning?: string): NextStep {
  return { ...answerStep(kind, text, meaning), label };
}

/** The term that the text is a slip of the keyboard away from. */
export function typoOf(terms: readonly string[], text: string): string | undefined {
  const typed = squashed(text);
  return terms.find(
    (term) =>
      typed.length > 3 && distance(squashed(term), typed) <= (typed.length > 4 && isAnagram(term, typed) ? 2 : 1),
  );
}

/** The question about text that stands where a term should. */
export function unknownTerm(vocabulary: Vocabulary, kind: Term, text: string, where = ''): Question {
  const near = typoOf(vocabulary[kind], text);
  const add = addTermSteps(near ? `Or add that ${kind}` : `Add that ${kind}`, kind, text);
  return {
    about: `${kind} ${squashed(text)}`,
    code: `unknown-${kind}`,
    message: `"${text}"${where} is not a known ${kind}.${near ? ` Did you mean "${near}"?` : ''}`,
    steps: [
      ...(near ? [saving(`Read it as ${near}`, kind, text, near), ...add] : [...add, answerStep(kind, text)]),
      ...(kind === 'dance' ? [] : [saving(`Or give such events no ${kind}`, kind, text, NONE)]),
    ],
  };
}

/** A run of unknown words, and the term that its place in the name suggests. */
export interface Unknown {
  readonly text: string;
  readonly role: Term | 'word';
  /** With the dance that follows it, as in "Country Two-Step". */
  readonly term: string;
  /** It is part of a level or of a list of levels or dances, so that passing over it would misread them. */
  readonly isAttached: boolean;
}

/** The words as the name has them, with their hyphens. */
function asTyped(name: string, phrases: readonly Phrase[]): string {
  const text = phrases.map((phrase) => phrase.text).join(' ');
  return new RegExp(text.replace(/[^\p{L}\p{N}]+/gu, '[^\\p{L}\\p{N}]*?(?:and )?'), 'u').exec(name)?.[0] || text;
}

export function unknownsIn(vocabulary: Vocabulary, name: string, said: Description): Unknown[] {
  const { phrases, levels, styles, dances } = said;
  const isFunDance = phrases.some(({ text }) => /^fun$/i.test(text)) && dances.some(({ kind }) => kind === 'dance');
  const continues = (at: number): boolean =>
    phrases[at - 1]?.kind === 'word' &&
    phrases[at]?.kind === 'word' &&
    !phrases[at]?.listed &&
    phrases[at]?.bracketed === phrases[at - 1]?.bracketed;
  return phrases.flatMap((first, at): Unknown[] => {
    if (first.kind !== 'word' || continues(at)) return [];
    let end = at + 1;
    while (continues(end) && end - at < MOST_WORDS_IN_A_PHRASE - 1) end++;
    const [run, before, after] = [phrases.slice(at, end), phrases[at - 1], phrases[end]];
    const text = asTyped(name, run);
    const listedWith = (...kinds: readonly string[]): boolean =>
      (first.listed && kinds.includes(before?.kind ?? '')) || (!!after?.listed && kinds.includes(after.kind));
    const found = (role: Unknown['role'], isAttached = false, term = text): Unknown[] => [
      { text, role, term, isAttached },
    ];
    if (listedWith('level') || run.some(({ meaning }) => meaning.includes(' '))) return found('level', true);
    if (listedWith('dance', 'letters')) return found('dance', true);
    const typo = (['dance', 'level', 'style'] as const).find((kind) => typoOf(vocabulary[kind], text));
    if (typo) return found(typo);
    // A fun dance may have any title, as "Zombie Tango" has. But there are several dances called a two-step.
    if (isFunDance && !/^(?:two|2)/i.test(after?.text ?? '')) return [];
    const hasLevel = levels.some((level) => level !== 'Amateur');
    if (hasLevel && after?.kind === 'dance') return found('dance', false, asTyped(name, [...run, after]));
    const isLast = !phrases.slice(end).some(({ kind }) => /^(?:word|level|style|family)$/.test(kind));
    if (isLast && styles.length === 0 && !dances.some(({ kind }) => kind === 'dance')) return found('dance');
    return found(hasLevel ? 'word' : 'level');
  });
}

export function unknownWord(vocabulary: Vocabulary, name: string, { text, role, term }: Unknown): Question {
  const [about, where] = [`word ${squashed(text)}`, term === name ? '' : ` in "${name}"`];
  if (role !== 'word') {
    const question = unknownTerm(vocabulary, role, term, where);
    const passOver = saving(`Or say that "${text}" means nothing`, 'word', text, IGNORE);
    return { ...question, about, steps: [...(question.steps ?? []), passOver] };
  }
  return {
    about,
    code: 'unknown-word',
    message: `"${text}"${where} is not a known word.`,
    steps: [
      saving('If it says nothing of the level, style or dances', 'word', text, IGNORE),
      ...(['level', 'style', 'dance'] as const).flatMap((kind) => addTermSteps(`Or add it as a ${kind}`, kind, text)),
    ],
  };
}

export function whichStyle(name: string, styles: readonly string[]): Question {
  const choice = listed(styles, 'or');
  return {
    about: choice,
    code: 'ambiguous-style',
    message: `"${name}" may be ${choice}. Give its style.`,
    steps: [
      ...styles.map((style, at) => saving(`${at ? 'Or' : 'Read every such name'} as ${style}`, 'style', choice, style)),
      saving('Or give them no style', 'style', choice, NONE),
      saving('Or answer for this name alone', 'style', name),
    ],
  };
}

/** `subject` is what the answer is saved under, such as "Gold Latin". */
export function whichDances(name: string, fault: string, subject: string, usual: readonly string[] = []): Question {
  return {
    about: `dances ${squashed(subject)}`,
    code: 'unknown-dances',
    message: `"${name}" ${fault} Give its dances.`,
    steps: [saving('Or save them, joined by slashes', 'dance', subject, usual.join('/') || undefined)],
  };
}

import { didYouMean, squashed } from '../text/matching.ts';
import { type NextStep, step } from '../text/next-step.ts';
import { type ById, lookUp } from '../text/records.ts';
import { type Result, refuse } from '../text/refusal.ts';
import { LIMITS } from './limits.ts';
import { textLine } from './text-line.ts';

export const TERM_KINDS = ['level', 'style', 'dance', 'age'] as const;
export type TermKind = (typeof TERM_KINDS)[number];

/** The levels, styles, dances and age categories that an edition knows, each in its usual order. */
export type Vocabulary = Readonly<Record<TermKind, readonly string[]>>;

export const DEFAULT_VOCABULARY: Vocabulary = {
  level: [
    'Newcomer',
    'Bronze',
    'Silver',
    'Gold',
    'Novice',
    'Prechamp',
    'Championship',
    'Syllabus',
    'Open',
    'Amateur',
    'Beginner',
    'Intermediate',
    'Advanced',
    'Pre-Bronze',
    'Pre-Novice',
  ],
  style: ['Standard', 'Latin', 'Smooth', 'Rhythm', 'Nightclub'],
  dance: [
    'Waltz',
    'Tango',
    'Foxtrot',
    'Quickstep',
    'Viennese Waltz',
    'ChaCha',
    'Samba',
    'Rumba',
    'Jive',
    'Paso Doble',
    'Swing',
    'Mambo',
    'Bolero',
    'Salsa',
    'Bachata',
    'West Coast Swing',
    'Night Club Two Step',
    'Merengue',
    'Argentine Tango',
    'Hustle',
    'Lindy Hop',
    'Polka',
    'Blues',
    'Peabody',
    'Showdance',
  ],
  age: [
    'Preteen1',
    'Preteen2',
    'Junior1',
    'Junior2',
    'Youth',
    'Under21',
    'Student',
    'Adult',
    'Senior1',
    'Senior2',
    'Senior3',
    'Senior4',
  ],
};

/**
 * Terms that an event may use though its edition does not list them: those that few hosts need, and those that older
 * editions lack. Each joins the end of its list on first use, so no level that is there changes its place.
 */
export const EXTRA_TERMS: Vocabulary = {
  level: [
    ...['Intermediate', 'Pre-Bronze', 'Pre-Novice', 'Pre-Silver', 'Pre-Gold', 'Pre-Beginner', 'Pre-Intermediate'],
    ...['Pre-Advanced', 'Pre-Newcomer', 'Pre-Amateur', 'Pre-Open', 'Gold Star', 'Gold Bar', 'Rising Star'],
  ],
  style: [],
  dance: [
    ...[
      'Hustle',
      'Lindy Hop',
      'Polka',
      'Blues',
      'Peabody',
      'Showdance',
      'Showcase',
      'Cabaret',
      'Theater Arts',
      'Two Step',
    ],
    ...['Charleston', 'Balboa', 'Shag', 'Jitterbug', 'Milonga', 'Tango Vals', 'Cumbia', 'Kizomba', 'Zouk', 'Lambada'],
    ...['Rueda', 'Disco', 'Hip Hop', 'Rock and Roll', 'Boogie Woogie', 'Cross-Step Waltz', 'One Step', 'Freestyle'],
  ],
  age: [],
};

/** Other ways to write a term, squashed. Dance letters are not here, because their meaning depends on the style. */
const OTHER_SPELLINGS: ById<readonly string[]> = {
  Newcomer: ['newcomers', 'newc', 'newbie', 'newbies'],
  Bronze: ['brz', 'brnz'],
  Silver: ['slv', 'silv', 'slvr'],
  Gold: ['gld'],
  Novice: ['nov'],
  Prechamp: ['prechampionship', 'prechampionships', 'prechampion', 'prechamps', 'prech'],
  Championship: ['champ', 'champs', 'champion', 'championships'],
  Syllabus: ['syll'],
  Beginner: ['beginners', 'beginning', 'beg'],
  'Pre-Bronze': ['prebrz', 'preliminarybronze', 'prelimbronze'],
  Intermediate: ['inter', 'interm', 'intermed'],
  Advanced: ['adv', 'advance'],
  'Rising Star': ['risingstars'],
  Standard: ['ballroom', 'std', 'stand', 'modern'],
  Latin: ['lat', 'latinamerican'],
  Smooth: ['smth', 'smo'],
  Rhythm: ['rhy', 'rhyth', 'rythm', 'rhythym'],
  Nightclub: ['niteclub', 'nc'],
  Waltz: ['slowwaltz', 'englishwaltz', 'wz'],
  Foxtrot: ['fox', 'slowfox', 'slowfoxtrot', 'fxt'],
  Quickstep: ['qs', 'quick', 'qstep'],
  'Viennese Waltz': [
    'viennese',
    'vw',
    'vwaltz',
    'vwz',
    'viewaltz',
    'vienwaltz',
    'viennwaltz',
    'vienesewaltz',
    'venwaltz',
    'viennawaltz',
  ],
  ChaCha: ['cha', 'chachacha', 'cc'],
  Rumba: ['rhumba'],
  'Paso Doble': ['paso', 'pd', 'pasodouble', 'pdoble'],
  Swing: ['eastcoastswing', 'eastcoast', 'ecoastswing', 'ecswing', 'ecs', 'sw', 'tripleswing', 'triplestepswing'],
  Shag: ['carolinashag', 'collegiateshag'],
  'West Coast Swing': ['wcs', 'wcswing', 'wcoastswing', 'westcoast'],
  'Night Club Two Step': [
    'nc2s',
    'nc2',
    'ncts',
    'nc2step',
    'nctwostep',
    'nightclub2step',
    'niteclubtwostep',
    'niteclub2step',
    'club2step',
    'clubtwostep',
    'twostep',
    '2step',
  ],
  'Argentine Tango': ['argtango', 'argentiniantango', 'argentine'],
  Merengue: ['merenge', 'meringue'],
  'Lindy Hop': ['lindy'],
  Showdance: ['showdances'],
  'Theater Arts': ['theatrearts', 'theaterart', 'theatreart', 'theatricalarts', 'theatrical'],
  'Rock and Roll': ['rockroll', 'rocknroll'],
  'Tango Vals': ['vals', 'argentinevals', 'argentinewaltz'],
};

/** An age category as a dancer reads it: "Senior 1" for `Senior1`. */
export function ageLabel(age: string): string {
  return age.replace(/(\p{Ll})(\d+)$/u, '$1 $2');
}

/** Every squashed spelling of a term, its own first. */
export function spellingsOf(term: string): string[] {
  return [squashed(term), ...(lookUp(OTHER_SPELLINGS, term) ?? [])];
}

/** The term that `text` spells, whatever its case, spacing and punctuation. */
export function matchTerm(terms: readonly string[], text: string): string | undefined {
  const wanted = squashed(text);
  return terms.find((term) => squashed(term) === wanted) ?? terms.find((term) => spellingsOf(term).includes(wanted));
}

export const termName = textLine(LIMITS.nameLength)
  .refine((text) => text.length > 0, 'this cannot be blank.')
  .refine((text) => /[\p{L}\p{N}]/u.test(text) && !text.includes('/'), 'this needs a letter or digit, and no slash.');

/** Events list their dances with commas as well as slashes. */
export const isListOfDances = (kind: TermKind, name: string): boolean => kind === 'dance' && name.includes(',');

/** The step that adds a term, or none if no term can have that name. */
export function addTermSteps(label: string, kind: TermKind, name: string): NextStep[] {
  return termName.safeParse(name).success && !isListOfDances(kind, name)
    ? [step(label, 'vocabulary.add', { kind, name })]
    : [];
}

export function findTerm(vocabulary: Vocabulary, kind: TermKind, text: string): Result<string> {
  const terms = vocabulary[kind];
  return (
    matchTerm(terms, text) ??
    refuse(
      `unknown-${kind}`,
      `"${text}" is not a known ${kind}.${didYouMean(text, terms)}`,
      ...addTermSteps(`Add that ${kind}`, kind, text),
    )
  );
}

/** The vocabulary with each of the extra terms that it lacks, or with only those that are `wanted`. */
export function withExtraTerms(vocabulary: Vocabulary, wanted?: readonly string[]): Vocabulary {
  const lacking = (kind: TermKind): string[] =>
    EXTRA_TERMS[kind].filter(
      (term) => (wanted?.includes(term) ?? true) && !vocabulary[kind].some((own) => squashed(own) === squashed(term)),
    );
  const [level, dance] = [lacking('level'), lacking('dance')];
  if (level.length + dance.length === 0) return vocabulary;
  return { ...vocabulary, level: [...vocabulary.level, ...level], dance: [...vocabulary.dance, ...dance] };
}

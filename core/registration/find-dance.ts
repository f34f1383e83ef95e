import type { Event } from '../model/event.ts';
import { type StyledDance, styledDances } from '../model/event-shape.ts';
import { type Round, roundDances } from '../model/round.ts';
import { matchTerm } from '../model/vocabulary.ts';
import { squashed } from '../text/matching.ts';
import { retry } from '../text/next-step.ts';
import { type Result, refuse } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import { stylesAllowed } from './intake/dance-readings.ts';
import { describe } from './intake/description.ts';
import { DEFAULT_DIALECT } from './intake/lexicon.ts';

/** The dances that the text spells, as in "Am. V. Waltz", or in "Cha Cha 2" for the second of them. */
function spelled(dances: readonly StyledDance[], text: string): StyledDance[] {
  const said = describe(DEFAULT_DIALECT, text);
  const [named, ...more] = said.dances.filter(({ kind }) => kind === 'dance');
  const [, bare = text, copy] = /^(.*?)\W*(\d+)\W*$/.exec(text) ?? [];
  const isPlain = more.length === 0 && said.qualifiers.every(({ meaning }) => meaning === copy);
  const allowed = stylesAllowed(said);
  const alike = dances.filter(
    ({ dance, style }) =>
      matchTerm([dance], bare) ||
      (named &&
        isPlain &&
        matchTerm([dance], named.text) &&
        (!style || allowed.length === 0 || allowed.includes(style))),
  );
  return copy ? alike.slice(Number(copy) - 1, Number(copy)) : alike;
}

/** The dances of the event that some text may mean. */
export function dancesMeant(event: Event, text: string): string[] {
  const typed = squashed(text);
  if (/^\d+$/.test(text.trim())) return event.dances.filter((_, at) => at + 1 === Number(text));
  const exact = event.dances.find((dance) => dance === text) ?? matchTerm(event.dances, text);
  if (exact) return [exact];
  if (event.kind === 'formation' && event.dances.length === 1 && /^(?:formation|showdance)$/.test(typed))
    return [...event.dances];
  const named = spelled(styledDances(event), text).map(({ name }) => name);
  return named.length > 0 ? named : event.dances.filter((dance) => typed && squashed(dance).startsWith(typed));
}

/** The event with other dances in place of its own, whose styles are not known. Never store it. */
export function dancing(event: Event, dances: readonly string[]): Event {
  return dances === event.dances ? event : { ...event, dances, style: '', danceStyles: undefined };
}

/**
 * A dance of the event, or of one of its rounds: by any spelling, with or without its style, by its position, by its
 * first letters, or by its name on the round's cards.
 */
export function findDance(whole: Event, text: string | undefined, round?: Round): Result<string> {
  const event = dancing(whole, roundDances(whole, round ?? {}));
  const cardNames = round?.cardNames ?? [];
  const renamed = event.dances[cardNames.indexOf(matchTerm(cardNames, text ?? '') ?? '')];
  if (renamed) return renamed;
  const [only, ...others] = text === undefined ? event.dances : dancesMeant(event, text);
  if (only && others.length === 0) return only;
  const choices = (only ? [only, ...others] : event.dances).map((dance) => retry(dance, { dance }));
  if (text === undefined) return refuse('dance-needed', `${event.name} has a card for each dance.`, ...choices);
  const may = only ? ` It may be ${listed([only, ...others], 'or')}.` : '';
  return refuse('unknown-dance', `"${text}" does not name one dance of ${event.name}.${may}`, ...choices);
}

import { entryNumber } from '../model/entry.ts';
import { cardOf, type Event } from '../model/event.ts';
import { kindOf } from '../model/event-shape.ts';
import { fieldOf, numbersIn } from '../model/field.ts';
import type { Person } from '../model/person.ts';
import { type Round, roundDances } from '../model/round.ts';
import { isDisqualified } from '../model/rulings.ts';
import { findEntry } from '../registration/find-entry.ts';
import { countedCards, finalOf } from '../scoring/counted-cards.ts';
import { explainFinalPlace } from '../scoring/skating/explain.ts';
import { capitalized, numbered } from '../scoring/skating/phrases.ts';
import type { ByRecalls } from '../scoring/standings.ts';
import { see } from '../text/next-step.ts';
import type { ById } from '../text/records.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../text/refusal.ts';
import { count, listed, ordinal } from '../text/words.ts';
import { stepTowardsFinal } from '../workflow/steps.ts';
import { danceOffNote, journeyNotes, recallNote } from './explain-rulings.ts';
import { type EventResult, eventResult, type NamedCouple, type ResultPlace, type ResultSources } from './results.ts';
import { rulingNotes } from './rulings.ts';

// These call an entry by its kind: "solo 101" can be "it", as a dancer cannot.

export interface Explanation {
  readonly number: number;
  readonly paragraphs: string[];
}

function recallsByDance(event: Event, round: Round, number: number): string {
  const dances = roundDances(event, round);
  if (dances.length === 1) return '';
  const figures = dances.map((dance) => {
    const recalling = countedCards(event, round, dance).filter(({ numbers }) => numbers.includes(number));
    return `${recalling.length} in ${dance}`;
  });
  return `: ${listed(figures)}`;
}

function whyOut(event: Event, round: Round, { entryId, scratched }: ResultPlace, { line }: ByRecalls): string {
  const ruled = recallNote(event, round, entryId);
  if (event.rulings.cuts[round.uid]?.recalled.includes(entryId)) {
    if (ruled) return `${ruled} It was scratched afterwards, so it ranks by the last round that it completed.`;
    return 'That was enough to go on, but it was scratched afterwards, so it ranks by the last round that it completed.';
  }
  const later = scratched ? ' It was scratched after it went out, which changes nothing.' : '';
  return `${ruled ?? `Every ${kindOf(event)} that went on had at least ${line}.`}${later}`;
}

function explainElimination(event: Event, round: Round, couple: ResultPlace, decidedBy: ByRecalls): string[] {
  const { number, place, roundName } = couple;
  const { recalls, possible, wentFurther, moreRecalls, sharedWith } = decidedBy;
  const shared = sharedWith.length > 0 ? `, shared with ${numbered(kindOf(event), sharedWith)}` : '';
  const ahead = [
    ...(wentFurther > 0 ? [`${count(wentFurther, kindOf(event))} that went further`] : []),
    ...(moreRecalls > 0
      ? [`${count(moreRecalls, kindOf(event))} that went out in the same round with more recalls`]
      : []),
  ];
  return [
    `${capitalized(kindOf(event))} ${number} placed ${ordinal(place)}${shared}. Its last round was the ${roundName}.`,
    `It had ${count(recalls, 'recall')} of a possible ${possible}${recallsByDance(event, round, number)}. ${whyOut(event, round, couple, decidedBy)}`,
    [
      ahead.length > 0
        ? `It is behind ${listed(ahead)}.`
        : `No ${kindOf(event)} completed a later round or had more recalls.`,
      ...(sharedWith.length > 0 ? [`${capitalized(kindOf(event))}s with equal recalls share the better place.`] : []),
    ].join(' '),
  ];
}

function explainNoPlace(event: Event, { number, entryId }: NamedCouple): string[] {
  const ruling = event.rulings.disqualifications?.[entryId];
  if (ruling)
    return [
      `${capitalized(kindOf(event))} ${number} has no place, because it was disqualified (${ruling.reason}). The ${kindOf(event)}s below it move up.`,
    ];
  return [
    `${capitalized(kindOf(event))} ${number} has no place, because it was scratched and has no completed round to rank by. Any marks that it was given are not counted.`,
  ];
}

/** Says why a judge's marks may differ from what the judge wrote. */
function closedUp(event: Event, final: Round): string[] {
  const finalists = numbersIn(event, final);
  const cards = final.panel.flatMap((judge) =>
    event.dances.flatMap((dance) => cardOf(event, final, judge, dance) ?? []),
  );
  const gone = fieldOf(final)
    .filter(({ entryId }) => !isDisqualified(event, entryId))
    .map(({ number }) => number)
    .filter((number) => !finalists.includes(number) && cards.some(({ numbers }) => numbers.includes(number)));
  if (gone.length === 0) return [];
  return [
    `These marks leave out ${numbered(kindOf(event), gone)}, scratched from the final: on each card, those below moved up.`,
  ];
}

/** Skates the final once, for however many couples are then explained. */
function explainer(
  competition: ResultSources,
  event: Event,
  final: Round,
): (couple: ResultPlace | NamedCouple) => string[] {
  const scored = finalOf(event, final);
  const scratches = closedUp(event, final);
  const notes = event.rounds.map((round) => rulingNotes(competition, event, round));
  return (couple) => {
    if (!('decidedBy' in couple)) return explainNoPlace(event, couple);
    const { decidedBy, number, roundNumber } = couple;
    const round = event.rounds[roundNumber] ?? final;
    const marks =
      decidedBy.rule === 'recalls'
        ? explainElimination(event, round, couple, decidedBy)
        : [...danceOffNote(event, couple), ...explainFinalPlace(scored, number, kindOf(event)), ...scratches];
    const ruled = [journeyNotes(event, couple), notes[roundNumber] ?? []].filter((sentences) => sentences.length > 0);
    return [...marks, ...ruled.map((sentences) => sentences.join(' '))];
  };
}

function couplesOf({ places, scratched, disqualified }: EventResult): (ResultPlace | NamedCouple)[] {
  return [...places, ...scratched, ...disqualified];
}

function notPosted(event: Event): Refusal {
  return refuse(
    'final-not-posted',
    `The final of ${event.name} is not posted, so there are no places to explain.`,
    stepTowardsFinal(event),
  );
}

/** A number as it is typed, or else the number of the entry that is named. */
export function numberMeant(event: Event, people: ById<Person>, text: string): Result<number> {
  if (/^\d+$/.test(text)) return Number(text);
  const entry = findEntry(event, people, text);
  return isRefusal(entry) ? entry : entryNumber(entry, people);
}

/** A result keeps the number that a couple danced under, but a lead will ask by the number that they wear now. */
export function numberInResults(competition: ResultSources, event: Event, typed: number): number {
  const result = eventResult(competition, event);
  const all = result ? couplesOf(result) : [];
  if (all.some(({ number }) => number === typed)) return typed;
  const wearer = all.find(({ entryId }) => {
    const entry = event.entries[entryId];
    return entry && entryNumber(entry, competition.people) === typed;
  });
  return wearer?.number ?? typed;
}

/** Why one couple has its place, or has none, in paragraphs that a dancer can follow. */
export function explainPlace(competition: ResultSources, event: Event, number: number): Result<string[]> {
  const result = eventResult(competition, event);
  const [final] = event.rounds;
  if (!result || !final) return notPosted(event);
  const couple = couplesOf(result).find((other) => other.number === number);
  if (couple) return explainer(competition, event, final)(couple);
  return refuse(
    'unknown-number',
    `Number ${number} did not dance in ${event.name}.`,
    see('results.show', { event: event.name }),
  );
}

/** Every couple's explanation, best place first and the scratched last. There are none until the final is posted. */
export function explainPlaces(competition: ResultSources, event: Event): Explanation[] {
  const result = eventResult(competition, event);
  const [final] = event.rounds;
  if (!result || !final) return [];
  const explain = explainer(competition, event, final);
  return couplesOf(result).map((couple) => ({ number: couple.number, paragraphs: explain(couple) }));
}

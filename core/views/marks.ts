import { asFinal, danceOffsOf } from '../model/dance-off.ts';
import { cardOf, type Event } from '../model/event.ts';
import { countEntries } from '../model/event-shape.ts';
import { couplesIn, fieldOf, numbersIn } from '../model/field.ts';
import { hasStarted, isFinal, type Round, roundDances, roundName } from '../model/round.ts';
import { awaitedCards } from '../model/round-state.ts';
import { admittedAfter, isDisqualified, panelFor, penalizedIn } from '../model/rulings.ts';
import { finalOf } from '../scoring/counted-cards.ts';
import { type RecallTotal, tieAt } from '../scoring/recalls.ts';
import { type DisplayTable, skatingTables } from '../scoring/skating/tables.ts';
import { tallyOf } from '../scoring/standings.ts';
import { count, listed } from '../text/words.ts';
import type { ResultSources } from './results.ts';
import { rulingNotes } from './rulings.ts';

type Sources = Omit<ResultSources, 'people'>;

export interface RoundMarks {
  readonly roundNumber: number;
  readonly roundName: string;
  readonly tables: DisplayTable[];
}

const AWAITED = '?';

function awaitedNote(awaited: number): string {
  return `${AWAITED} is a card still to come: ${count(awaited, 'card')} in all.`;
}

/** A column for each card that counts, under a heading for each dance. The panel may differ from dance to dance. */
function cardColumns(
  { officials }: Sources,
  event: Event,
  round: Round,
): {
  cards: { dance: string; letter: string; numbers?: readonly number[] }[];
  groups: NonNullable<DisplayTable['groups']>;
} {
  const byDance = roundDances(event, round).map((dance) =>
    panelFor(event, round, dance).map((key) => ({
      dance,
      letter: officials[key]?.letter ?? key,
      numbers: cardOf(event, round, key, dance)?.numbers,
    })),
  );
  return {
    cards: byDance.flat(),
    groups: roundDances(event, round).map((label, at) => ({ label, span: byDance[at]?.length ?? 0 })),
  };
}

function scratchedNote(event: Event, round: Round): string[] {
  const counted = new Set(numbersIn(event, round));
  const scratched = fieldOf(round).flatMap(({ number, entryId }) =>
    counted.has(number) || isDisqualified(event, entryId) ? [] : [number],
  );
  return scratched.length > 0 ? [`Scratched, and not counted: ${listed(scratched)}.`] : [];
}

/** Who goes on, by number, and a sentence about it. Nobody is said to go on while a card could still change it. */
function outcomes(event: Event, round: Round, tally: readonly RecallTotal[]): [Map<number, string>, string] {
  const cut = event.rulings.cuts[round.uid];
  if (cut) {
    const recalled = couplesIn(event, round).filter(({ entryId }) => cut.recalled.includes(entryId));
    const asked = recalled.length === round.recallSize ? '' : `; the judges were asked for ${round.recallSize}`;
    const admitted = couplesIn(event, round).filter(({ entryId }) => admittedAfter(event, round).includes(entryId));
    return [
      new Map([
        ...admitted.map(({ number }) => [number, 'Admitted'] as const),
        ...recalled.map(({ number }) => [number, 'Yes'] as const),
      ]),
      `${recalled.length} of ${countEntries(event, tally.length)} went on${asked}.`,
    ];
  }
  const awaited = awaitedCards(event, round).length;
  if (awaited > 0) return [new Map(), awaitedNote(awaited)];

  const tie = tieAt(tally, round.recallSize);
  const clear = tally.slice(0, tie?.choices[0] ?? round.recallSize).map(({ number }) => number);
  const cuts = tie?.choices.filter((size) => size > 0) ?? [];
  return [
    new Map([...clear.map((n) => [n, 'Yes'] as const), ...(tie?.numbers ?? []).map((n) => [n, 'Tie'] as const)]),
    tie
      ? `Not posted yet: a tie across the cut of ${round.recallSize} allows ${listed(cuts, 'or')}.`
      : 'Not posted yet.',
  ];
}

function recallTable(competition: Sources, event: Event, round: Round): DisplayTable {
  const { cards, groups } = cardColumns(competition, event, round);
  const cells = cards.map(({ dance, numbers }) => {
    const [marked, penalized] = [new Set(numbers), penalizedIn(event, round, dance)];
    return (number: number): string =>
      !numbers ? AWAITED : !marked.has(number) ? '' : penalized.includes(number) ? '(X)' : 'X';
  });
  const tally = tallyOf(event, round);
  const [outcome, note] = outcomes(event, round, tally);
  return {
    title: 'Recalls',
    columns: ['No.', ...cards.map(({ letter }) => letter), 'Total', 'Recalled'],
    groups: [{ label: '', span: 1 }, ...groups, { label: '', span: 2 }],
    rows: tally
      .toSorted((a, b) => a.number - b.number)
      .map(({ number, recalls }) => [
        String(number),
        ...cells.map((cell) => cell(number)),
        String(recalls),
        outcome.get(number) ?? '',
      ]),
    note: ['X is a recall.', note, ...scratchedNote(event, round)].join(' '),
  };
}

/** The places given so far in a final that cannot be skated yet. */
function unfinishedTable(competition: Sources, event: Event, round: Round, awaited: number): DisplayTable {
  const { cards, groups } = cardColumns(competition, event, round);
  const finalists = numbersIn(event, round);
  const orders = cards.map(({ numbers }) => numbers?.filter((n) => finalists.includes(n)));
  return {
    title: 'Marks so far',
    columns: ['No.', ...cards.map(({ letter }) => letter)],
    groups: [{ label: '', span: 1 }, ...groups],
    rows: finalists.map((number) => [
      String(number),
      ...orders.map((card) => (card?.includes(number) ? String(card.indexOf(number) + 1) : AWAITED)),
    ]),
    note: awaitedNote(awaited),
  };
}

function ownTables(competition: Sources, event: Event, round: Round): DisplayTable[] {
  if (!hasStarted(round) || numbersIn(event, round).length === 0) return [];
  if (!isFinal(event, round)) return [recallTable(competition, event, round)];
  const awaited = awaitedCards(event, round).length;
  if (awaited > 0 && round.stage !== 'posted') return [unfinishedTable(competition, event, round, awaited)];
  return skatingTables(finalOf(event, round, (key) => competition.officials[key]?.letter ?? key));
}

/** A round's marks: the grid of recalls, or a final's skating tables, then what was ruled and any dance-off. */
export function roundTables(competition: Sources, event: Event, round: Round): DisplayTable[] {
  const tables = ownTables(competition, event, round);
  const notes = rulingNotes(competition, event, round);
  const noted = tables.map((table, at) =>
    at === tables.length - 1 && notes.length > 0
      ? { ...table, note: [table.note ?? [], notes].flat().join(' ') }
      : table,
  );
  const danceOffs = danceOffsOf(event, round).flatMap((danceOff) => {
    const final = asFinal(event, danceOff);
    return roundTables(competition, final.event, final.round).map((table) => ({
      ...table,
      title: `Dance-off: ${table.title}`,
    }));
  });
  return [...noted, ...danceOffs];
}

/** The marks of every posted round, the final first. */
export function resultTables(competition: Sources, event: Event): RoundMarks[] {
  return event.rounds.flatMap((round, roundNumber) => {
    const tables = round.stage === 'posted' ? roundTables(competition, event, round) : [];
    const name = roundName(event, round, competition.settings.floor.roundNames);
    return tables.length > 0 ? [{ roundNumber, roundName: name, tables }] : [];
  });
}

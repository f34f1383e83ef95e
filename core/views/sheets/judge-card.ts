import type { Competition } from '../../model/competition.ts';
import { countEntries, entryNoun, isOneAtATime } from '../../model/event-shape.ts';
import { couplesIn, heatsOf } from '../../model/field.ts';
import type { Judge } from '../../model/official.ts';
import { isFinal, roundDances } from '../../model/round.ts';
import { dancesOf } from '../../model/rulings.ts';
import type { EventRound } from '../../model/schedule.ts';
import { expectedField } from '../../schedule/demands.ts';
import { count, ordinal } from '../../text/words.ts';
import { numberGroups, roundHeading, roundSubtitle } from './rounds.ts';
import type { Block, Packet } from './sheet.ts';

interface Card {
  readonly task: string;
  readonly blocks: readonly Block[];
}

/** A tie at the line can send more to a final than its semi-final recalls. */
const SPARE_PLACES = 2;
const ROOM_TO_WRITE = '\n\n';

const blanks = (length: number): string[] => Array.from({ length }, () => '');

// The boxes run best first, which is the order in which the scrutineer keys the card in.
function placeBoxes(places: number, dances: readonly string[]): Block {
  return {
    kind: 'marks',
    label: 'Place',
    columns: blanks(places).map((_, at) => ordinal(at + 1)),
    rows: dances,
    box: 'write',
  };
}

/** The entries as they go on, with room to note each one before placing them all. */
function notesTable(numbers: readonly string[], names: readonly string[] = []): Block {
  return {
    kind: 'table',
    title: '',
    columns: ['On', 'No.', 'Notes'],
    roles: ['figure', 'key', 'text'],
    rows: numbers.map((number, at) => [ordinal(at + 1), number, `${names[at] ?? ''}${ROOM_TO_WRITE}`]),
  };
}

function cardWithField(target: EventRound, dances: readonly string[]): Card {
  const { event, round } = target;
  const groups = numberGroups(target);
  const numbers = groups.flatMap(({ cells }) => cells);
  const field = countEntries(event, numbers.length);
  const unnumbered = numbers.filter((number) => !number).length;
  const missing = unnumbered > 0 ? ` ${countEntries(event, unnumbered)} had no number when this was printed.` : '';
  const each = dances.length > 1 ? ' in each dance' : '';
  const names = heatsOf(event, round).flatMap(({ couples }) =>
    couples.map(({ entryId }) => event.entries[entryId]?.team ?? ''),
  );
  const notes = isOneAtATime(event) ? [notesTable(numbers, names)] : [];
  if (isFinal(event, round)) {
    const listed: Block = { kind: 'heading', text: numbers.map((number) => number || '___').join(' · ') };
    return {
      task: `Place ${field}${each}: one number in each box, no ties.${missing}`,
      blocks: [notes[0] ?? listed, placeBoxes(numbers.length, dances)],
    };
  }
  const across = groups.length > 1 ? `, over ${count(groups.length, 'heat')}` : '';
  return {
    task: `Recall ${Math.min(round.recallSize, numbers.length)} of ${field}${each}${across}.${missing}${missing && ' Write each above its boxes.'}`,
    blocks: [
      ...notes,
      ...groups.map(({ label, cells }): Block => ({ kind: 'marks', label, columns: cells, rows: dances, box: 'tick' })),
    ],
  };
}

/** For a round that waits for its callbacks, the judge writes the numbers in. */
function blankCard({ event, round }: EventRound, dances: readonly string[]): Card {
  const { couples, entryIds } = expectedField(event, round);
  const most = Math.min(entryIds.length, couples + SPARE_PLACES);
  const each = dances.length > 1 ? ' in each dance' : '';
  const notes = isOneAtATime(event) ? [notesTable(blanks(most))] : [];
  if (isFinal(event, round)) {
    return {
      task: `Place every ${entryNoun(event)}${each}: one number in each box, no ties. ${couples} expected.`,
      blocks: [...notes, placeBoxes(most, dances)],
    };
  }
  const recall = Math.min(round.recallSize, couples);
  return {
    task: `Recall ${recall} of about ${countEntries(event, couples)}${each}: write one number in each box.`,
    blocks: [
      ...notes,
      ...dances.map((dance): Block => ({ kind: 'marks', columns: blanks(recall), rows: [dance], box: 'write' })),
    ],
  };
}

/** One judge's card for every dance of a round, unless they mark none. With no judge, it has a line for a name. */
export function judgeCard(
  competition: Competition,
  target: EventRound,
  judge: Judge | undefined,
  pad: string,
): Packet[] {
  const { event, round } = target;
  const dances =
    judge && round.panel.includes(judge.key) ? dancesOf(event, round, judge.key) : roundDances(event, round);
  if (dances.length === 0) return [];
  const { task, blocks } = (couplesIn(event, round).length > 0 ? cardWithField : blankCard)(target, dances);
  const labels = judge
    ? [`Signature of Judge ${judge.letter}, ${judge.name}`]
    : ["Judge's name", 'Letter', 'Signature'];
  return [
    {
      label: judge ? `Judge ${judge.letter}'s card` : "Judge's card",
      ...roundHeading(competition, target),
      ...(judge && { badge: judge.letter }),
      pad,
      sections: [
        {
          subtitle: roundSubtitle(competition, target, dances),
          head: [{ kind: 'paragraph', text: task, strong: true }],
          blocks,
          foot: [{ kind: 'signature', labels, inline: true }],
        },
      ],
    },
  ];
}

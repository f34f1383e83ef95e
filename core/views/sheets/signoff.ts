import type { Card } from '../../model/card.ts';
import type { Competition } from '../../model/competition.ts';
import { cardOf, findEvent } from '../../model/event.ts';
import { findJudge, type Judge, judgesOf } from '../../model/official.ts';
import { findRound, isFinal, roundDances, roundTitle } from '../../model/round.ts';
import { type EventRound, scheduledRounds } from '../../model/schedule.ts';
import { see } from '../../text/next-step.ts';
import { ascending } from '../../text/records.ts';
import { isRefusal, type Result } from '../../text/refusal.ts';
import { count, ordinal } from '../../text/words.ts';
import { nothingToPrint } from './rounds.ts';
import type { Block, Packet, SheetRequest } from './sheet.ts';

const SOURCES: Readonly<Record<Card['source'], string>> = { paper: 'paper', phone: 'phone', amended: 'corrected' };

function marksOf({ numbers }: Card, final: boolean): string {
  if (numbers.length === 0) return 'nobody';
  if (final) return numbers.map((number, at) => `${ordinal(at + 1)}\u00a0${number}`).join(', ');
  return numbers.toSorted(ascending).join(' ');
}

function roundTable({ settings }: Competition, judge: Judge, { event, round }: EventRound): Block[] {
  const final = isFinal(event, round);
  const rows = roundDances(event, round).flatMap((dance) => {
    const card = cardOf(event, round, judge.key, dance);
    return card
      ? [
          [
            dance,
            marksOf(card, final),
            String(card.numbers.length),
            `${SOURCES[card.source]}${card.rivals ? ', in dispute' : ''}`,
          ],
        ]
      : [];
  });
  if (rows.length === 0) return [];
  return [
    {
      kind: 'table',
      title: roundTitle(event, round, settings.floor),
      ...(!final && { note: `recall ${round.recallSize}` }),
      columns: ['Dance', final ? 'Places' : 'Recalled', 'Count', 'Card'],
      roles: ['key', 'detail', 'figure', 'figure'],
      rows,
    },
  ];
}

/** Each judge's own cards as they are recorded, and nobody else's, with a line to sign on every page. */
export function signoffSheets(competition: Competition, request: SheetRequest): Result<Packet[]> {
  const only = request.judge === undefined ? undefined : findJudge(competition.officials, request.judge);
  if (isRefusal(only)) return only;
  const event = request.event === undefined ? undefined : findEvent(competition.events, request.event);
  if (isRefusal(event)) return event;
  const round = event && request.round !== undefined ? findRound(event, request.round) : undefined;
  if (isRefusal(round)) return round;
  const rounds = scheduledRounds(competition).filter(
    (item) => (!event || item.event === event) && (!round || item.round === round),
  );

  const packets = (only ? [only] : judgesOf(competition.officials)).flatMap((judge): Packet[] => {
    const blocks = rounds.flatMap((item) => roundTable(competition, judge, item));
    if (blocks.length === 0) return [];
    const foot: Block[] = [
      { kind: 'signature', labels: [`These are my marks. Signature of Judge ${judge.letter}`, 'Date'] },
    ];
    return [
      {
        key: [judge.key, event?.key, round?.uid].join(' '),
        label: `Judge ${judge.letter}'s marks`,
        title: judge.name,
        badge: judge.letter,
        sections: [{ subtitle: `Marks to check and sign · ${count(blocks.length, 'round')}`, blocks, foot }],
      },
    ];
  });
  if (packets.length > 0) return packets;
  return nothingToPrint(
    `${only ? `Judge ${only.letter} has no` : 'No judge has any'} marks ${event ? 'there' : 'yet'}.`,
    see('status'),
  );
}

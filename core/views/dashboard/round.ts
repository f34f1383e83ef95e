import { type Marking, versionsOf } from '../../model/card.ts';
import type { Competition } from '../../model/competition.ts';
import { entryName } from '../../model/entry.ts';
import type { Event } from '../../model/event.ts';
import { couplesIn, type FieldEntry } from '../../model/field.ts';
import { defaultPanel } from '../../model/official.ts';
import { hasStarted, isFinal, type Round, roundTitle } from '../../model/round.ts';
import { roundsByUid } from '../../model/schedule.ts';
import { type RecallTie, type RecallTotal, tieAt } from '../../scoring/recalls.ts';
import { finalistsOf, type Standing, tallyOf } from '../../scoring/standings.ts';
import { type CardStatus, cardStatuses } from '../../workflow/card-status.ts';
import { beingJudged, isOpen, type RoundStatus, roundStatus } from '../../workflow/round-status.ts';
import { recalledUnseen } from '../../workflow/unseen.ts';

export interface DashboardJudge {
  readonly key: string;
  readonly letter: string;
  readonly name: string;
}

export interface DashboardCard {
  readonly judge: DashboardJudge;
  readonly dance: string;
  readonly status: CardStatus;
  /** The card that counts, then its rivals. */
  readonly versions: readonly Marking[];
  readonly isAwaited: boolean;
}

/** Who goes on. Until the round is posted, this is how the cards so far would have it. */
export interface DashboardTally {
  readonly above: readonly RecallTotal[];
  /** Level across the line. */
  readonly level: readonly RecallTotal[];
  readonly below: readonly RecallTotal[];
  readonly tie?: RecallTie;
}

/** A round as the scrutineer works it. While it has a dance-off open, `event` and `round` show that, as a final. */
export interface DashboardRound {
  /** The round in the schedule, and its event. */
  readonly home: { readonly event: Event; readonly round: Round };
  readonly event: Event;
  readonly round: Round;
  readonly title: string;
  readonly status: RoundStatus;
  /** It takes cards, and has yet to be posted. */
  readonly isOpen: boolean;
  readonly isFinal: boolean;
  readonly couples: readonly (FieldEntry & { readonly names: string })[];
  readonly judges: readonly DashboardJudge[];
  /** Judge by judge. A dance that a judge is excused from has none. */
  readonly cards: readonly DashboardCard[];
  readonly awaited: readonly DashboardCard[];
  readonly conflicts: readonly DashboardCard[];
  readonly tally?: DashboardTally;
  /** A final's places, once every card is in. */
  readonly places?: readonly Standing[];
  /** Marked, though they never checked in. */
  readonly unseen: readonly RecallTotal[];
}

function dashboardTally(event: Event, round: Round): DashboardTally {
  const tally = tallyOf(event, round);
  const cut = event.rulings.cuts[round.uid];
  if (cut) {
    const recalled = new Set(cut.recalled.map((id) => round.field[id]?.number));
    const wentOn = ({ number }: RecallTotal): boolean => recalled.has(number);
    return { above: tally.filter(wentOn), level: [], below: tally.filter((total) => !wentOn(total)) };
  }
  const tie = tieAt(tally, round.recallSize);
  const [fewer, more] = tie?.choices ?? [round.recallSize, round.recallSize];
  return { above: tally.slice(0, fewer), level: tally.slice(fewer, more), below: tally.slice(more), tie };
}

export function dashboardRound(competition: Competition, uid: string): DashboardRound | undefined {
  const home = roundsByUid(competition.events).get(uid);
  if (!home) return undefined;
  const { officials, people, settings } = competition;
  const { event, round } = beingJudged(home.event, home.round);
  const judgeOf = (key: string): DashboardJudge => ({
    key,
    letter: officials[key]?.letter ?? key,
    name: officials[key]?.name ?? key,
  });
  const panel = round.panel.length > 0 ? round.panel : defaultPanel(officials).map(({ key }) => key);
  const started = hasStarted(round);
  const cards = (started ? round.panel : []).flatMap((judge) =>
    cardStatuses(event, round, judge)
      .filter(({ status }) => status !== 'excused')
      .map(({ dance, status, card, isAwaited }) => ({
        judge: judgeOf(judge),
        dance,
        status,
        isAwaited,
        versions: card ? versionsOf(card) : [],
      })),
  );
  const couples = couplesIn(event, round).map((couple) => {
    const entry = event.entries[couple.entryId];
    return { ...couple, names: entry && !entry.placeholder ? entryName(entry, people) : '(placeholder)' };
  });
  const status = roundStatus(home.event, home.round);
  const awaitsCards = status.blockers.some(({ code }) => code === 'missing-card');
  const awaited = awaitsCards ? cards.filter(({ isAwaited }) => isAwaited) : [];
  const final = isFinal(event, round);
  const scored = started && couples.length > 0;
  return {
    home,
    event,
    round,
    title: roundTitle(event, round, settings.floor),
    status,
    isOpen: isOpen(home.event, home.round),
    isFinal: final,
    couples,
    judges: panel.map(judgeOf),
    cards,
    awaited,
    conflicts: cards.filter((card) => card.status === 'conflict'),
    tally: scored && !final ? dashboardTally(event, round) : undefined,
    places: scored && final && awaited.length === 0 ? finalistsOf(event, round) : undefined,
    unseen: recalledUnseen(event, round),
  };
}

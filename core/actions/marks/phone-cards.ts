import * as z from 'zod';
import { isStale, versionsOf, withDecision, withPhoneCard } from '../../model/card.ts';
import { withEvent } from '../../model/competition.ts';
import { cardOf } from '../../model/event.ts';
import { LIMITS } from '../../model/limits.ts';
import { findDance } from '../../registration/find-dance.ts';
import { cardProblems } from '../../scoring/cards.ts';
import { see } from '../../text/next-step.ts';
import { same } from '../../text/records.ts';
import { isRefusal, refuse, refuseAll } from '../../text/refusal.ts';
import { type Applied, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { asMarked, cardRules, targetCard, targetJudged, withCard } from './card-target.ts';
import { cardNumbers, whichCard } from './marks.ts';

export interface Submitted {
  /** `rival` waits for the scrutineer to settle it; `superseded` came after a newer card from the same phone. */
  readonly outcome: 'counted' | 'rival' | 'superseded';
}

/** A judge's own card, from their phone. The judge is whoever is signed in, and the input cannot say otherwise. */
export const submitMarks = defineAction({
  name: 'marks.submit',
  label: 'Send a card',
  roles: ['judge', 'chairman'],
  undo: 'event',
  undoWarning: 'The judge must send that card again, or hand in a paper one.',
  input: z.object({
    event: inputs.eventRef,
    /** The uid of the round or dance-off, so that a card for a round that was cleared finds nothing. */
    round: z.string().max(64),
    dance: inputs.name,
    numbers: cardNumbers,
    acceptCount: z.boolean().default(false),
    device: z.string().regex(/^d[0-9a-f]{8,32}$/),
    /** Rises with every card that the phone sends. */
    sequence: z.int().positive(),
  }),
  apply(competition, { device, sequence, ...input }, { actor, now }) {
    const target = targetJudged(competition, input);
    if (isRefusal(target)) return target;
    const { event, round, title } = target;
    const judge = competition.officials[actor.official ?? ''];
    if (!judge || !round.panel.includes(judge.key)) {
      return refuse(
        'judge-off-panel',
        `You are not on the panel of ${title}, so this card was not counted. Ask the chairman.`,
      );
    }
    const dance = findDance(event, input.dance, round);
    if (isRefusal(dance)) return dance;
    const old = cardOf(event, round, judge.key, dance);
    const numbers = asMarked(competition, target, input.numbers);
    const unchanged = (outcome: Submitted['outcome'], summary: string): Applied<Submitted> => ({
      competition,
      summary,
      value: { outcome },
    });
    if (isStale(old, device, sequence)) return unchanged('superseded', 'A newer card from this phone is already in.');
    if (round.stage === 'posted') {
      if (same(old?.numbers, numbers)) return unchanged('counted', 'This card was already in.');
      return refuse(
        'round-posted',
        `${title} was posted before this card arrived, so it was not counted. Tell the scrutineer.`,
      );
    }

    const card = targetCard(competition, { ...input, judge: judge.key });
    if (isRefusal(card)) return card;
    const problems = cardProblems(numbers, cardRules(event, round), input.acceptCount);
    if (problems.length > 0) return refuseAll(`${card.label} was not counted:`, problems);
    const updated = withPhoneCard(old, { numbers, source: 'phone', time: now, device }, sequence);
    if (Object.keys(updated.heard ?? {}).length > LIMITS.phonesPerCard) {
      return refuse(
        'too-many-phones',
        `${card.label} has come from ${LIMITS.phonesPerCard} phones already. Hand in a paper card.`,
      );
    }
    const counted = same(updated.numbers, numbers);
    const applied: Applied<Submitted> = {
      competition: withEvent(competition, withCard(card, updated)),
      summary: `Received ${card.label}${counted ? '' : ', which differs from the one already in'}.`,
      value: { outcome: counted ? 'counted' : 'rival' },
    };
    return applied;
  },
});

/** Chooses between a card and its rivals. */
export const settleMarks = defineAction({
  name: 'marks.settle',
  label: 'Choose between cards',
  roles: ['scrutineer'],
  undo: 'event',
  input: whichCard.extend({
    /** 1 is the card that counts now, and its rivals follow. */
    keep: inputs.wholeNumber(1, LIMITS.phonesPerCard + 1),
    /** What the chooser saw, in case a phone has sent another card since. */
    numbers: cardNumbers.optional(),
  }),
  form: { submit: 'Keep it', looks: { keep: { label: 'Version to keep', hint: '1 is the card that counts now.' } } },
  apply(competition, { keep, numbers, ...input }) {
    const target = targetCard(competition, input);
    if (isRefusal(target)) return target;
    const { event, round, judge, dance, label } = target;
    const card = cardOf(event, round, judge.key, dance);
    const cards = see('marks.list', { event: event.name });
    if (!card?.rivals) return refuse('no-conflict', `${label} has no rival, so there is nothing to settle.`, cards);
    const chosen = versionsOf(card)[keep - 1];
    if (!chosen || (numbers && !same(numbers, chosen.numbers))) {
      return refuse('unknown-version', `${label} has no such version now.`, cards);
    }
    return {
      competition: withEvent(competition, withCard(target, withDecision(card, chosen))),
      summary: `Settled ${label}: kept version ${keep}, from ${chosen.source === 'phone' ? 'a phone' : 'the table'}.`,
      value: { event: event.name, judge: judge.letter, dance, numbers: chosen.numbers },
    };
  },
});

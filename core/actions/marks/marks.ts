import * as z from 'zod';
import { withDecision, withPaperBeside } from '../../model/card.ts';
import { withEvent } from '../../model/competition.ts';
import { cardOf } from '../../model/event.ts';
import { entryNoun } from '../../model/event-shape.ts';
import { LIMITS } from '../../model/limits.ts';
import { isFinal, roundDances } from '../../model/round.ts';
import { awaitedCards } from '../../model/round-state.ts';
import { cardProblems, recalledBesides } from '../../scoring/cards.ts';
import { retry, see } from '../../text/next-step.ts';
import { same } from '../../text/records.ts';
import { isRefusal, refuse, refuseAll } from '../../text/refusal.ts';
import { count } from '../../text/words.ts';
import { jointWinnersWarning } from '../../workflow/dead-heats.ts';
import { beingJudged } from '../../workflow/round-status.ts';
import { unseenWarnings } from '../../workflow/unseen.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { judgeChoices } from '../menus/looks.ts';
import { inputFor } from '../targets.ts';
import { asMarked, keyedCardRules, targetCard, withCard } from './card-target.ts';

export const cardNumbers = z
  .array(inputs.markedNumber)
  .max(LIMITS.entriesPerEvent, 'that is more numbers than an event can hold.');

export const whichCard = z.object({
  event: inputs.eventRef,
  round: inputs.roundRef.optional(),
  judge: inputs.name,
  dance: inputs.name.optional(),
});

export const enterMarks = defineAction({
  name: 'marks.enter',
  label: 'Enter a card',
  roles: ['scrutineer'],
  undo: 'event',
  input: whichCard.extend({
    numbers: cardNumbers,
    /** The numbers are those that the judge did not recall. */
    except: z.boolean().default(false),
    acceptCount: z.boolean().default(false),
    /** Keeps a phone's differing card as a rival, where otherwise this one replaces it. */
    keepRival: z.boolean().default(false),
  }),
  apply(competition, input, { now }) {
    const target = targetCard(competition, input);
    if (isRefusal(target)) return target;
    const { event, round, judge, dance, label } = target;
    if (input.except && isFinal(event, round))
      return refuse(
        'final-has-no-recall',
        `${label} places every ${entryNoun(event)}, so none can be left out.`,
        retry('Enter them all, best first', { except: null }),
      );
    const [written, rules] = [asMarked(competition, target, input.numbers), keyedCardRules(competition, target)];
    const numbers = input.except ? recalledBesides(written, rules) : written;
    const misread = input.except ? cardProblems(written, rules, true) : [];
    const problems = misread.length > 0 ? misread : cardProblems(numbers, rules, input.acceptCount);
    if (problems.length > 0) return refuseAll(`${label} was not entered:`, problems);

    const old = cardOf(event, round, judge.key, dance);
    const unchanged = old?.source === 'paper' && same(old.numbers, numbers) && !old.rivals;
    const card = (input.keepRival ? withPaperBeside : withDecision)(old, { numbers, source: 'paper', time: now });
    const changed = unchanged ? target.owner : withCard(target, card);
    const overruled = old?.source === 'phone' && !same(old.numbers, numbers) && !input.keepRival;
    const awaited = awaitedCards({ ...event, cards: changed.cards }, round).length;
    return {
      competition: withEvent(competition, changed),
      summary: `${old ? 'Replaced' : 'Entered'} ${label}${input.except ? `, recalling ${numbers.length}` : ''}. ${awaited > 0 ? `${count(awaited, 'card')} to come` : 'Every card is in'}.`,
      value: {
        event: event.name,
        judge: judge.letter,
        dance,
        numbers,
        replaced: old !== undefined,
        cardsAwaited: awaited,
        conflict: card.rivals !== undefined,
      },
      warnings: [
        ...(overruled
          ? [
              `The judge's phone sent ${old.numbers.join(' ') || 'an empty card'}, and the paper card has ${numbers.join(' ') || 'nobody'}. The paper card now counts; to keep the phone's, enter it.`,
            ]
          : []),
        ...changed.rounds.slice(0, 1).flatMap((final) => jointWinnersWarning(changed, final)),
        ...(awaited === 0 && event === target.owner ? unseenWarnings(changed, round) : []),
      ],
    };
  },
});

export const removeMarks = defineAction({
  name: 'marks.remove',
  label: 'Remove a card',
  roles: ['scrutineer'],
  destructive: true,
  undo: 'event',
  input: whichCard,
  form: { submit: 'Remove' },
  offers: {
    incident(target, competition) {
      const { event, round } = beingJudged(target.event, target.round);
      const cards = event.cards[round.uid] ?? {};
      return (
        round.stage === 'started' &&
        Object.keys(cards).length > 0 && {
          note: 'It was keyed under the wrong judge or dance.',
          fixed: inputFor({ event, round }),
          fields: ['judge', 'dance'],
          looks: {
            judge: { choices: () => judgeChoices(competition, (key) => key in cards) },
            dance: { choices: () => roundDances(event, round), isRequired: true },
          },
        }
      );
    },
  },
  apply(competition, input) {
    const target = targetCard(competition, input);
    if (isRefusal(target)) return target;
    const { event, round, judge, dance, label } = target;
    const card = cardOf(event, round, judge.key, dance);
    if (!card) return refuse('missing-card', `${label} is not in.`, see('marks.list', { event: event.name }));
    return {
      competition: withEvent(competition, withCard(target, undefined)),
      summary: `Removed ${label}.`,
      value: { event: event.name, judge: judge.letter, dance, numbers: card.numbers },
    };
  },
});

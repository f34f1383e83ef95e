import * as z from 'zod';
import { type Competition, eventsOf, withEvent } from '../../model/competition.ts';
import type { Event } from '../../model/event.ts';
import { isDecided } from '../../model/round.ts';
import { slotOfRound } from '../../model/schedule.ts';
import { findScope, isInScope, scopeName } from '../../model/scope.ts';
import { findSession } from '../../schedule/find-slot.ts';
import { remark, see, step } from '../../text/next-step.ts';
import { asProblems, isRefusal, refuse, refuseAll } from '../../text/refusal.ts';
import { count, listed } from '../../text/words.ts';
import { defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import type { Offer } from '../menus/offer.ts';
import { blockersToRelease, undecidedInFinal } from './release.ts';

const isUnreleased = (event: Event): boolean => isDecided(event) && event.releasedTime === undefined;

/** An event's result belongs to the session in which its final is danced. */
function sessionOf({ schedule }: Competition, { rounds: [final] }: Event): string | undefined {
  return final && slotOfRound(schedule, final.uid)?.session.id;
}

function severalWaiting(competition: Competition): Offer | false {
  return eventsOf(competition).filter(isUnreleased).length > 1 && {};
}

/** Releases every posted final, or those of a session, a style or a level. One that cannot be released is named. */
export const releaseBlock = defineAction({
  name: 'results.releaseBlock',
  label: 'Release a block of results',
  roles: ['scrutineer', 'chairman', 'mc'],
  undo: 'event',
  insteadOfUndo: (event) => step('Withhold its places instead', 'results.withhold', { event }),
  input: z.object({ session: inputs.name.optional(), style: inputs.name.optional(), level: inputs.name.optional() }),
  form: {
    shortName: 'Block release',
    submit: 'Make them public',
    note: 'Everyone will see the places and marks of each posted final that fits. This is usually done after the awards.',
    fields: ['session', 'style', 'level'],
    looks: { session: { blank: 'Every session' }, style: { blank: 'Every style' }, level: { blank: 'Every level' } },
  },
  offers: {
    incident: ({ event }, competition) => isUnreleased(event) && severalWaiting(competition),
    session: ({ id, name }, competition) =>
      eventsOf(competition).some((event) => isUnreleased(event) && sessionOf(competition, event) === id) && {
        name: 'Release its results',
        title: `Release the results of ${name}`,
        fixed: { session: name },
        fields: ['style', 'level'],
      },
  },
  apply(competition, input, { now }) {
    const scope = findScope(competition.settings.vocabulary, input);
    if (isRefusal(scope)) return scope;
    const session = input.session === undefined ? undefined : findSession(competition.schedule, input.session);
    if (isRefusal(session)) return session;
    const block = eventsOf(competition).filter(
      (event) => isInScope(event, scope) && (!session || sessionOf(competition, event) === session.id),
    );
    const where = [scopeName(scope), session?.name].map((name) => (name ? ` in ${name}` : '')).join('');
    const waiting = block.filter(isUnreleased);
    if (waiting.length === 0)
      return refuse('nothing-to-release', `No posted final${where} is waiting to be released.`, see('status'));

    const ready = waiting.filter((event) => !blockersToRelease(event));
    const held = waiting.flatMap((event) => {
      const blocked = blockersToRelease(event);
      return (blocked ? asProblems(blocked) : []).map((problem) => ({
        ...problem,
        message: `${event.name} stays private: ${problem.message}`,
      }));
    });
    if (ready.length === 0) return refuseAll('Nothing was released:', held);
    const toCome = where ? block.filter((event) => event.rounds.length > 0 && !isDecided(event)).length : 0;
    return {
      competition: ready.reduce((changed, event) => withEvent(changed, { ...event, releasedTime: now }), competition),
      summary: `Released ${count(ready.length, 'event')}${where}: ${listed(ready.map(({ name }) => name))}.`,
      value: ready.map(({ name }) => ({ event: name, released: true })),
      warnings: [
        ...ready.flatMap((event) => undecidedInFinal(competition, event)),
        ...held.map(({ message, steps = [] }) => remark(message, ...steps)),
        ...(toCome > 0 ? [`Left out ${count(toCome, 'event')}${where} with no posted final.`] : []),
      ],
    };
  },
});

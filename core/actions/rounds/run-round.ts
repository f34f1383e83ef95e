import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import { withRound } from '../../model/event.ts';
import { countEntries, entryNoun, isOneAtATime } from '../../model/event-shape.ts';
import { couplesIn, dealHeats } from '../../model/field.ts';
import { LIMITS } from '../../model/limits.ts';
import { defaultPanel, findJudge } from '../../model/official.ts';
import { currentRound, hasStarted, isFinal, isOver, type Round, roundName } from '../../model/round.ts';
import { isRuledOut, rulingsOf, withRuling } from '../../model/rulings.ts';
import { roundsInSlot, roundUidsOf, slotOfRound } from '../../model/schedule.ts';
import { mapSlots } from '../../schedule/arrange.ts';
import type { Remark } from '../../text/next-step.ts';
import { asRemark, remark, see, step } from '../../text/next-step.ts';
import { edited, repeated, without } from '../../text/records.ts';
import { asProblems, isRefusal, type Result, refuse, refuseAll } from '../../text/refusal.ts';
import { count } from '../../text/words.ts';
import { panelLetters, type RoundSummary, roundSummary } from '../../views/lists.ts';
import { danceOffIn, roundStatus } from '../../workflow/round-status.ts';
import { type Applied, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import type { Offer } from '../menus/offer.ts';
import { inputFor, type RoundTarget, targetOf, targetRound } from '../targets.ts';
import { absentJudges } from './absent-judges.ts';
import { withCheckInsAtStart } from './carry-check-ins.ts';
import { unjudgedDance } from './excuse-judge.ts';
import { orderedTime } from './ordered-time.ts';
import { blockersToStart, warningsAtStart } from './start-checks.ts';

export function findPanel({ officials }: Competition, names: readonly string[]): Result<string[]> {
  const keys: string[] = [];
  for (const name of names) {
    const judge = findJudge(officials, name);
    if (isRefusal(judge)) return judge;
    keys.push(judge.key);
  }
  const [twice] = repeated(keys);
  return twice
    ? refuse('repeated-judge', `Judge ${officials[twice]?.letter} is named twice. Name each judge once.`)
    : keys;
}

/** Where rounds share the floor, each warning says which one it is about. */
function titled({ title }: RoundTarget, { warnings = [] }: Applied<unknown>): Remark[] {
  return warnings.map(asRemark).map((warning) => ({ ...warning, message: `${title}: ${warning.message}` }));
}

function started(
  competition: Competition,
  target: RoundTarget,
  named: readonly string[] | undefined,
  now: number,
): Result<Applied<RoundSummary>> {
  const { event, round, title } = target;
  if (round.stage === 'started') {
    return refuse(
      'round-running',
      `${danceOffIn(event, round) ? `The dance-off in ${title}` : title} is already running.`,
      step('Post it once its cards are in', 'results.post', { event: event.name }),
    );
  }
  if (round !== currentRound(event)) {
    return refuse(
      'round-not-next',
      `${title} is not the next round of its event.`,
      see('rounds.list', { event: event.name }),
    );
  }
  const usual = round.panel.length > 0 ? round.panel : defaultPanel(competition.officials).map(({ key }) => key);
  const panel = named ? findPanel(competition, named) : usual;
  if (isRefusal(panel)) return panel;
  const blockers = blockersToStart(target, panel);
  if (blockers.length > 0) return refuseAll(`${title} was not started:`, blockers);

  const ready = withCheckInsAtStart(competition, event, round);
  const running: Round = {
    ...edited(round, { panelPlanned: named && null }),
    stage: 'started',
    name: roundName(event, round, competition.settings.floor.roundNames),
    // A couple scratched before the start never takes the floor, so its number must not be accepted on a card.
    field: without(ready.field, ...Object.keys(round.field).filter((id) => isRuledOut(event, id))),
    panel,
    actualStartTime: now,
  };
  const changed = withRound(event, running);
  const after = withEvent(competition, changed);
  const value = roundSummary(after, changed, running);
  const how = isOneAtATime(event) ? 'one at a time' : `in ${count(value.heats.length, 'heat')}`;
  const task = isFinal(event, round) ? 'to place' : `${how}, recall ${round.recallSize}`;
  const order = isOneAtATime(event) ? `; order ${value.heats.join(', ')}` : '';
  return {
    competition: after,
    summary: `Started ${title}: ${countEntries(event, value.numbers.length)} ${task}${order}; panel ${value.panel.join(', ')}.`,
    value,
    warnings: [
      ...warningsAtStart(competition, { ...target, round: ready }),
      ...absentJudges(after, { event: changed, round: running }, panel, now),
    ],
  };
}

/** Starts the round, and every other that is waiting in its slot. */
export const startRound = defineAction({
  name: 'rounds.start',
  label: 'Start the round',
  roles: ['scrutineer', 'chairman'],
  undo: 'floor',
  insteadOfUndo: (event) => step('Clear the round instead', 'rounds.clear', { event }),
  input: z.object({ event: inputs.eventRef, round: inputs.roundRef.optional(), panel: inputs.panel.optional() }),
  offers: {
    progress: (target) =>
      roundStatus(target.event, target.round).code === 'notStarted' && {
        title: `Start ${target.title}`,
        fixed: inputFor(target),
      },
  },
  apply(competition, input, { now }) {
    const target = targetRound(competition, input);
    if (isRefusal(target)) return target;
    const time = orderedTime(competition, 'actualStartTime', now);
    const first = started(competition, target, input.panel, time);
    if (isRefusal(first)) return first;
    let all = first;
    const slot = slotOfRound(competition.schedule, target.round.uid)?.slot;
    for (const { event, round } of slot && roundUidsOf(slot).length > 1 ? roundsInSlot(competition.events, slot) : []) {
      if (round.uid === target.round.uid || round.stage !== 'waiting') continue;
      const partner = targetOf(competition, event, round);
      const next = started(all.competition, partner, input.panel, time);
      if (isRefusal(next)) {
        const part = {
          code: 'merged',
          message: 'They can be danced apart.',
          steps: [step('Part them', 'rounds.unmerge', { event: target.event.name })],
        };
        return refuseAll(`${target.title} was not started, because it shares the floor with ${partner.title}:`, [
          ...asProblems(next),
          part,
        ]);
      }
      const warnings = [...(all === first ? titled(target, all) : (all.warnings ?? [])), ...titled(partner, next)];
      all = { competition: next.competition, summary: `${all.summary} ${next.summary}`, value: all.value, warnings };
    }
    return all;
  },
});

function editing(
  competition: Competition,
  target: RoundTarget,
  name: string,
  fields: readonly string[],
): Offer | false {
  const { event, round, title } = target;
  const current = {
    recall: round.recallSize,
    heats: round.numHeats,
    time: slotOfRound(competition.schedule, round.uid)?.slot.startTime,
    panel: panelLetters(competition, round),
  };
  const settled = [isFinal(event, round) && 'recall', (hasStarted(round) || isOneAtATime(event)) && 'heats'];
  return (
    !isOver(round) && {
      name,
      title,
      fixed: inputFor(target),
      fields: fields.filter((field) => !settled.includes(field)),
      current,
    }
  );
}

/** A running round can still change its recall size and its panel. The cards of a judge who leaves it stop counting. */
export const editRound = defineAction({
  name: 'rounds.edit',
  label: 'Edit the round',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: z.object({
    event: inputs.eventRef,
    round: inputs.roundRef.optional(),
    recall: inputs.recallSize.optional(),
    heats: inputs.atLeastOne(LIMITS.heats).optional(),
    panel: inputs.panel.optional(),
    time: inputs.removable(inputs.clockTime),
  }),
  form: { shortName: 'Panel or recall size', looks: { panel: { hint: 'With no panel, every judge marks it.' } } },
  offers: {
    incident: (target, competition) =>
      editing(competition, target, 'Change the panel or recall size', ['panel', 'recall']),
    plan: (target, competition) =>
      editing(competition, target, 'Recall size, heats, time and panel', ['recall', 'heats', 'time', 'panel']),
  },
  apply(competition, input, { now }) {
    const target = targetRound(competition, input);
    if (isRefusal(target)) return target;
    const { event, round, title } = target;
    if (round.stage === 'posted')
      return refuse(
        'round-posted',
        `${title} is posted.`,
        step('Reopen the round first', 'results.reopen', { event: event.name }),
      );
    if (input.recall !== undefined && isFinal(event, round))
      return refuse(
        'final-has-no-recall',
        `${title} recalls nobody.`,
        step('Add a round before it', 'rounds.add', { event: event.name }),
      );
    if (input.heats !== undefined && isOneAtATime(event)) {
      return refuse(
        'one-at-a-time',
        `In ${title} each ${entryNoun(event)} has the floor to itself, so there are no heats to deal.`,
        step('Draw the order again', 'rounds.draw', { event: event.name }),
      );
    }
    if (input.heats !== undefined && round.stage === 'started') {
      return refuse(
        'round-running',
        `${title} has started, so its heats are fixed.`,
        step('Clear the round, to start it again', 'rounds.clear', { event: event.name }),
      );
    }
    const panel = input.panel && findPanel(competition, input.panel);
    if (isRefusal(panel)) return panel;

    const isFilled = round.stage === 'waiting' && Object.keys(round.field).length > 0;
    const plannedFor = isFilled && input.recall !== undefined ? couplesIn(event, round).length : undefined;
    const resized = edited(round, { recallSize: input.recall, panel, plannedFor, panelPlanned: panel && null });
    const updated =
      input.heats === undefined
        ? resized
        : dealHeats(competition, event, { ...resized, heatsByHand: true }, input.heats);
    const schedule =
      input.time === undefined
        ? competition.schedule
        : mapSlots(competition.schedule, (slot) =>
            roundUidsOf(slot).includes(round.uid) ? edited(slot, { startTime: input.time }) : slot,
          );
    const changed = rulingsOf(event, 'absences', round)
      .filter(([, { judge }]) => !updated.panel.includes(judge))
      .reduce((rest, [id]) => withRuling(rest, 'absences', id), withRound(event, updated));
    const unjudged = unjudgedDance({ event: changed, round: updated, title });
    if (unjudged) return unjudged;
    const after = { ...withEvent(competition, changed), schedule };
    const joining = updated.panel.filter((key) => !round.panel.includes(key));
    const another = step('Change the panel', 'rounds.edit', { event: event.name, round: input.round }, 'panel');
    const leaving = Object.keys(event.cards[round.uid] ?? {}).filter(
      (key) => round.panel.includes(key) && !updated.panel.includes(key),
    );
    return {
      competition: after,
      summary: `Updated ${targetOf(after, changed, updated).title}.`,
      value: roundSummary(after, changed, updated),
      warnings: [
        ...absentJudges(after, { event: changed, round: updated }, joining, now, another),
        ...leaving.map((key) =>
          remark(
            `Judge ${competition.officials[key]?.letter}'s cards are kept, but no longer count. For them to stand, put the judge back.`,
            step('Put the judge back', 'rounds.edit', {
              event: event.name,
              round: input.round,
              panel: panelLetters(competition, round),
            }),
            step('Then excuse the judge', 'rounds.excuse', {
              event: event.name,
              judge: competition.officials[key]?.letter ?? key,
            }),
          ),
        ),
      ],
    };
  },
});

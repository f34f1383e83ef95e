import * as z from 'zod';
import { type Competition, withEvent } from '../../model/competition.ts';
import { type Event, withRound } from '../../model/event.ts';
import { findJudge, type Judge } from '../../model/official.ts';
import { type Round, roundDances } from '../../model/round.ts';
import { awaitedCards } from '../../model/round-state.ts';
import { dancesOf, panelFor, rulingsOf, withRuling } from '../../model/rulings.ts';
import { remark, step } from '../../text/next-step.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { panelLetters, roundSummary } from '../../views/lists.ts';
import { type Context, defineAction } from '../action.ts';
import * as inputs from '../inputs.ts';
import { judgeChoices } from '../menus/looks.ts';
import { inputFor, type RoundTarget, targetRound } from '../targets.ts';
import { absentJudges, stillExpected } from './absent-judges.ts';

const whichJudge = z.object({ event: inputs.eventRef, round: inputs.roundRef.optional(), judge: inputs.name });

function targetJudge(
  competition: Competition,
  input: z.output<typeof whichJudge>,
): Result<RoundTarget & { judge: Judge }> {
  const target = targetRound(competition, input);
  if (isRefusal(target)) return target;
  const { event, round, title } = target;
  const judge = findJudge(competition.officials, input.judge);
  if (isRefusal(judge)) return judge;
  if (round.stage !== 'started')
    return refuse(
      'round-not-running',
      `${title} is not running.`,
      step('Name the panel of a round to come', 'rounds.edit', { event: event.name }, 'panel'),
    );
  if (round.panel.includes(judge.key)) return { ...target, judge };
  return refuse(
    'judge-off-panel',
    `Judge ${judge.letter} is not on the panel of ${title}, which is ${listed(panelLetters(competition, round))}.`,
  );
}

/** Sets the dances of the round that a judge marks. */
function marking(event: Event, round: Round, judge: string, marked: readonly string[], { now, newId }: Context): Event {
  const [id = newId()] = rulingsOf(event, 'absences', round).find(([, absence]) => absence.judge === judge) ?? [];
  const dances = roundDances(event, round).filter((dance) => !marked.includes(dance));
  return withRuling(
    event,
    'absences',
    id,
    dances.length > 0 ? { round: round.uid, judge, dances, time: now } : undefined,
  );
}

export function unjudgedDance({ event, round, title }: RoundTarget): Refusal | undefined {
  const dances = roundDances(event, round).filter((dance) => panelFor(event, round, dance).length === 0);
  if (round.stage !== 'started' || dances.length === 0) return undefined;
  return refuse('no-judges', `Nobody would judge the ${listed(dances)} of ${title}. Name another judge for it.`);
}

/** A judge leaves a running round. The cards that they handed in stand, and a substitute may mark the other dances. */
export const excuseJudge = defineAction({
  name: 'rounds.excuse',
  label: 'Excuse a judge',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: whichJudge.extend({ substitute: inputs.name.optional() }),
  form: { shortName: 'Judge leaves', submit: 'Excuse' },
  offers: {
    incident(target, competition) {
      const { event, round } = target;
      const awaited = round.stage === 'started' ? awaitedCards(event, round).map(({ judgeKey }) => judgeKey) : [];
      const isFree = (key: string): boolean => dancesOf(event, round, key).length < roundDances(event, round).length;
      return (
        awaited.length > 0 && {
          note: 'The judge leaves. Cards already in stand.',
          fixed: inputFor(target),
          fields: ['judge', 'substitute'],
          looks: {
            judge: { choices: () => judgeChoices(competition, (key) => awaited.includes(key)) },
            substitute: { choices: () => judgeChoices(competition, isFree), blank: 'Nobody' },
          },
        }
      );
    },
  },
  apply(competition, input, context) {
    const target = targetJudge(competition, input);
    if (isRefusal(target)) return target;
    const { event, judge, title } = target;
    const left = awaitedCards(event, target.round).flatMap(({ judgeKey, dance }) =>
      judgeKey === judge.key ? [dance] : [],
    );
    if (left.length === 0)
      return refuse('nothing-awaited', `${title} awaits no card from Judge ${judge.letter}, who is free to go.`);
    const substitute = input.substitute === undefined ? undefined : findJudge(competition.officials, input.substitute);
    if (isRefusal(substitute)) return substitute;
    const theirs = substitute ? dancesOf(event, target.round, substitute.key) : [];
    if (substitute && theirs.some((dance) => left.includes(dance)))
      return refuse(
        'repeated-judge',
        `Judge ${substitute.letter} already marks ${title}. Name a judge who is not on its panel.`,
      );

    const standing = dancesOf(event, target.round, judge.key).filter((dance) => !left.includes(dance));
    const round = { ...target.round, panel: [...new Set([...target.round.panel, substitute?.key ?? judge.key])] };
    const excused = marking(withRound(event, round), round, judge.key, standing, context);
    const changed = substitute ? marking(excused, round, substitute.key, [...theirs, ...left], context) : excused;
    const after = withEvent(competition, changed);
    const replace = ({ letter }: Judge) =>
      step('Name another substitute', 'rounds.excuse', { event: event.name, judge: letter }, 'substitute');
    const instead = substitute ? `, which Judge ${substitute.letter} marks instead` : '';
    return (
      unjudgedDance({ event: changed, round, title }) ?? {
        competition: after,
        summary: `Excused Judge ${judge.letter} from the ${listed(left)} of ${title}${instead}.${standing.length > 0 ? ` Their marks in the ${listed(standing)} stand.` : ''}`,
        value: roundSummary(after, changed, round),
        warnings: [
          ...(substitute
            ? absentJudges(after, { event: changed, round }, [substitute.key], context.now, replace(substitute))
            : []),
          ...stillExpected(after, judge, context.now),
        ],
      }
    );
  },
});

/** The judge marks every dance of the round again. */
export const unexcuseJudge = defineAction({
  name: 'rounds.unexcuse',
  label: 'Bring a judge back',
  roles: ['scrutineer', 'chairman'],
  undo: 'event',
  input: whichJudge,
  form: { shortName: 'Judge returns', submit: 'Bring back' },
  offers: {
    incident(target, competition) {
      const { event, round } = target;
      const absent = round.stage === 'started' ? rulingsOf(event, 'absences', round).map(([, { judge }]) => judge) : [];
      const judge = { choices: () => judgeChoices(competition, (key) => absent.includes(key)) };
      return (
        absent.length > 0 && {
          note: 'The judge returns, and marks every dance again.',
          fixed: inputFor(target),
          fields: ['judge'],
          looks: { judge },
        }
      );
    },
  },
  apply(competition, input, context) {
    const target = targetJudge(competition, input);
    if (isRefusal(target)) return target;
    const { event, round, judge, title } = target;
    if (dancesOf(event, round, judge.key).length === roundDances(event, round).length)
      return refuse('not-excused', `Judge ${judge.letter} already marks every dance of ${title}.`);
    const changed = marking(event, round, judge.key, roundDances(event, round), context);
    const after = withEvent(competition, changed);
    const others = rulingsOf(changed, 'absences', round).length > 0;
    return {
      competition: after,
      summary: `Judge ${judge.letter} marks every dance of ${title} again.`,
      value: roundSummary(after, changed, round),
      warnings: others
        ? [
            remark(
              'A substitute stays on the panel.',
              step('Change the panel', 'rounds.edit', { event: event.name }, 'panel'),
            ),
          ]
        : [],
    };
  },
});

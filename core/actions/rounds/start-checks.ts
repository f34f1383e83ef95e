import type { Competition } from '../../model/competition.ts';
import { countEntries, entryNoun, isUnsettled } from '../../model/event-shape.ts';
import { couplesIn } from '../../model/field.ts';
import { ADD_JUDGE } from '../../model/official.ts';
import { NO_NUMBER } from '../../model/person.ts';
import type { Settings } from '../../model/settings.ts';
import { rosterGaps } from '../../registration/roster.ts';
import type { Remark } from '../../text/next-step.ts';
import { remark, see, step } from '../../text/next-step.ts';
import { repeated } from '../../text/records.ts';
import { asProblems, type Problem, refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { nameFields } from '../entries/entry-parts.ts';
import type { RoundTarget } from '../targets.ts';

/** More incomplete rosters than this are only counted. */
const MOST_TOLD = 3;

export function blockersToStart({ event, round }: RoundTarget, panel: readonly string[]): Problem[] {
  const couples = couplesIn(event, round);
  const unnumbered = couples.filter(({ number }) => number === NO_NUMBER).map(({ entryId }) => event.entries[entryId]);
  const doubled = repeated(couples.map(({ number }) => number)).filter((number) => number !== NO_NUMBER);
  const blockers = [
    couples.length === 0 &&
      refuse(
        'no-couples',
        `It has no ${entryNoun(event)}s.`,
        step(`Add a ${entryNoun(event)}`, 'entries.add', { event: event.name }, ...nameFields(event)),
      ),
    panel.length === 0 && refuse('no-judges', 'There are no judges.', ADD_JUDGE),
    unnumbered.some((entry) => !entry?.placeholder) &&
      refuse(
        'no-number',
        `A ${event.kind ? entryNoun(event) : 'lead'} has no number yet, and ${NO_NUMBER} cannot be marked.`,
        step('Assign numbers', 'numbers.assign'),
      ),
    ...unnumbered.map(
      (entry) =>
        entry?.placeholder !== undefined &&
        refuse(
          'no-number',
          'A placeholder has no number yet.',
          step('Give it a number', 'entries.edit', { event: event.name, entry: entry.id }, 'number'),
        ),
    ),
    doubled.length > 0 &&
      refuse(
        'number-taken',
        `Two ${entryNoun(event)}s wear ${listed(doubled)}.`,
        step('Change one number', 'numbers.set', {}, 'lead', 'number'),
      ),
  ];
  return blockers.flatMap((blocker) => (blocker ? asProblems(blocker) : []));
}

function notCheckedIn({ event, round }: RoundTarget): string[] {
  const couples = couplesIn(event, round);
  const absent = couples.filter(({ checkedIn }) => !checkedIn).map(({ number }) => number);
  if (absent.length === 0) return [];
  const who =
    absent.length === couples.length && absent.length > 8
      ? `all ${countEntries(event, absent.length)}`
      : listed(absent);
  return [`Not checked in, and dancing anyway: ${who}.`];
}

function unsettledDances({ event }: RoundTarget): Remark[] {
  const open = event.dances.filter(isUnsettled);
  if (open.length === 0) return [];
  return [
    remark(
      `The dances are not settled, so the cards say ${listed(open)}.`,
      step('Name them once they are drawn', 'rounds.dances', { event: event.name }, 'dances'),
    ),
  ];
}

function incompleteRosters({ event, round }: RoundTarget, { floor }: Settings): Remark[] {
  const gaps = couplesIn(event, round).flatMap(({ entryId, number }) => {
    const entry = event.entries[entryId];
    const own = entry ? rosterGaps(event, entry, floor) : [];
    return own.length > 0 ? `${number} ${entry?.team} ${listed(own)}` : [];
  });
  if (gaps.length === 0) return [];
  const told =
    gaps.length > MOST_TOLD ? `${countEntries(event, gaps.length)} have incomplete rosters` : gaps.join('; ');
  return [remark(`Dancing anyway: ${told}.`, see('rosters.list', { event: event.name }))];
}

/** What is amiss as a round starts, and does not stop it. */
export function warningsAtStart({ settings }: Competition, target: RoundTarget): (string | Remark)[] {
  return [...notCheckedIn(target), ...unsettledDances(target), ...incompleteRosters(target, settings)];
}

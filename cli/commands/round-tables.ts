import type { RoundTarget } from '../../core/actions.ts';
import { type Competition, countEntries, coupleOf, heatsOf, isOneAtATime } from '../../core/model.ts';
import { nameColumnsIn, type RoundSummary, roundSummary } from '../../core/views.ts';
import { type Block, type Columns, type Report, tableOf } from '../terminal/report.ts';

export const ROUND_COLUMNS: Columns<RoundSummary> = {
  '#': ({ scheduleIndex }) => scheduleIndex || '-',
  Event: ({ event }) => event,
  Round: ({ roundName }) => roundName,
  'No.': ({ roundNumber }) => roundNumber,
  State: ({ label }) => label,
  Entries: ({ numbers }) => numbers.length || '',
  Heats: ({ heats }) => heats.length || '',
  Recall: ({ recallSize }) => recallSize || '',
  Panel: ({ panel }) => panel.join(','),
};

export function showRounds({ value }: { readonly value: readonly RoundSummary[] }): Block[] {
  return value.length > 0 ? [tableOf(value, ROUND_COLUMNS)] : [];
}

/** One round, with each couple's heat and check-in. */
export function roundReport(competition: Competition, { event, round, title }: RoundTarget): Report {
  const summary = roundSummary(competition, event, round);
  const couples = heatsOf(event, round).flatMap(({ couples }) =>
    couples.flatMap((spot) => {
      const entry = event.entries[spot.entryId];
      if (!entry) return [];
      const { leadNumber: _, ...names } = coupleOf(entry, competition.people);
      return [{ ...spot, ...names }];
    }),
  );
  const facts = [
    summary.label,
    countEntries(event, couples.length),
    summary.recallSize > 0 && `recall ${summary.recallSize}`,
    summary.panel.length > 0 && `panel ${summary.panel.join(', ')}`,
  ];
  const table = tableOf(couples, {
    [isOneAtATime(event) ? 'On' : 'Heat']: ({ heat }) => heat,
    'No.': ({ number }) => number,
    ...nameColumnsIn(event),
    School: ({ affiliation }) => affiliation,
    'Checked in': ({ checkedIn }) => (checkedIn ? 'yes' : ''),
  });
  return {
    json: { ...summary, couples },
    blocks: () => [
      { heading: `${title}: ${facts.filter(Boolean).join('; ')}` },
      ...(couples.length > 0 ? [table] : []),
    ],
  };
}

import type { Competition } from '../model/competition.ts';
import type { Entry } from '../model/entry.ts';
import type { Event } from '../model/event.ts';
import { takesTeams } from '../model/event-shape.ts';
import { afterRefund, type RefundWindow, refundAt, teamPriceOf } from '../model/fees.ts';
import type { TeamFee } from '../model/ledger.ts';
import { isSameSchool, schoolName } from '../model/school.ts';
import { allKeys, alphabetical, changedKeys, groupBy, keyBy, same, withValues } from '../text/records.ts';
import { payerKey, schoolBill } from './balances.ts';
import { withSchoolsMoved } from './invoice-numbers.ts';

/** One payer's entries in an event, without each drop whose place a later entry has taken. */
function billable(entries: readonly Entry[]): Entry[] {
  const inOrder = entries.toSorted((a, b) => a.registeredTime - b.registeredTime || alphabetical(a.id, b.id));
  return inOrder.reduce<Entry[]>((kept, entry) => {
    const [vacated] = kept
      .filter(({ withdrawnTime }) => withdrawnTime !== undefined && withdrawnTime <= entry.registeredTime)
      .sort((a, b) => (b.withdrawnTime ?? 0) - (a.withdrawnTime ?? 0));
    return [...kept.filter((one) => one !== vacated), entry];
  }, []);
}

function feesIn({ billing, schools }: Competition, event: Event, refunds?: readonly RefundWindow[]): TeamFee[] {
  const price = teamPriceOf(billing.fees, event);
  const payerOf = ({ affiliation, team = '' }: Entry): string => affiliation ?? schoolName(schools, team);
  const teams = price > 0 ? Object.values(event.entries).filter(({ team }) => team !== undefined) : [];
  return [...groupBy(teams, (entry) => payerKey({ school: payerOf(entry) })).values()]
    .flatMap(billable)
    .flatMap((entry): TeamFee | [] => {
      const { id, team = '', registeredTime: time, withdrawnTime } = entry;
      const whole = { id, team, event: event.name, school: payerOf(entry), time, cents: price };
      if (withdrawnTime === undefined) return whole;
      const { kept, credit } = afterRefund(price, refundAt(refunds, withdrawnTime));
      return kept > 0 ? { ...whole, cents: kept, isDropped: true, ...(credit > 0 && { credit }) } : [];
    });
}

/** A team that was its own payer takes its invoice and its payments to its new name or school. */
function withInvoiceFollowing(books: Competition, { id, team, school }: TeamFee): Competition {
  const moved = books.billing.teamFees[id]?.school;
  if (!moved || isSameSchool(moved, school) || !isSameSchool(team, school)) return books;
  const left = schoolBill(books, payerKey({ school }));
  if (left && left.dancers.length + left.teamFees.length > 0) return books;
  const billing = withSchoolsMoved(books, (item) =>
    isSameSchool(item.school, school) ? { ...item, school: moved } : item,
  );
  return { ...books, billing };
}

function couldChangeFees(before: Competition, after: Competition): boolean {
  const terms = ({ billing, schools, metadata }: Competition): unknown => [
    billing.fees,
    billing.teamFees,
    schools,
    metadata,
  ];
  const hasTeams = (event?: Event): boolean => !!event && takesTeams(event);
  return (
    !same(terms(before), terms(after)) ||
    changedKeys(before.events, after.events).some((key) => hasTeams(before.events[key]) || hasTeams(after.events[key]))
  );
}

/** Brings the fees of teams and formations into line with their entries. */
export function withTeamsCharged(
  before: Competition,
  after: Competition,
  refunds?: readonly RefundWindow[],
): Competition {
  if (!couldChangeFees(before, after)) return after;
  const { billing } = after;
  const due = keyBy(
    Object.values(after.events)
      .filter(takesTeams)
      .flatMap((event) => feesIn(after, event, refunds)),
    ({ id }) => id,
  );
  const changed = allKeys(billing.teamFees, due).filter((id) => !same(billing.teamFees[id], due[id]));
  if (changed.length === 0) return after;
  const teamFees = withValues(billing.teamFees, Object.fromEntries(changed.map((id) => [id, due[id]])));
  const charged: Competition = { ...after, billing: { ...billing, teamFees } };
  return changed.flatMap((id) => billing.teamFees[id] ?? []).reduce(withInvoiceFollowing, charged);
}

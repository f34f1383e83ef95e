import { charged } from '../billing/charging.ts';
import { invoicesOf } from '../billing/invoices.ts';
import type { Competition } from '../model/competition.ts';
import { type Couple, coupleName, coupleOf, type Entry, entryName, memberIds, membersOf } from '../model/entry.ts';
import { money } from '../model/fees.ts';
import { chargedOn } from '../model/ledger.ts';
import { type Person, taggedName } from '../model/person.ts';
import { participationIn, participationsOf } from '../registration/entered.ts';
import { personSpelled } from '../registration/name-matcher.ts';
import { rosterPlacesOf } from '../registration/roster.ts';
import type { AppliedSheet } from '../registration/sheets/apply-sheet.ts';
import type { Ending } from '../registration/sheets/endings.ts';
import { changedKeys, changedValues, same } from '../text/records.ts';
import { teamChanges } from './roster-lines.ts';

export interface EntryChange extends Couple {
  /**
   * `paired` was waiting for a partner. `unpaired` is another school's dancer, who stays and needs one. `revised` is a
   * team or a formation that stays entered.
   */
  readonly change: 'added' | 'paired' | 'changed' | 'dropped' | 'unpaired' | 'revised';
  readonly event: string;
  readonly line?: number;
  /** For `changed` and `unpaired`: the couple that it replaces. */
  readonly was?: string;
  /** For a team that is added or revised: its dancers, or what changes. */
  readonly details?: string;
}

export interface DancerChange {
  /** One who `leaves` is no longer in any event. `email` and `began` say only that their address or date changes. */
  readonly change: 'new' | 'renamed' | 'email' | 'began' | 'leaves';
  readonly name: string;
  readonly school?: string;
  readonly was?: string;
  /** For `leaves`: it is too late for their fee to come off the bill in full. */
  readonly staysBilled?: true;
}

/** What a payer owes, in cents. */
export interface InvoiceChange {
  readonly payer: string;
  readonly before: number;
  readonly after: number;
}

/** Each person, entry and invoice that a sheet changes. */
export interface SheetChanges {
  readonly dancers: readonly DancerChange[];
  readonly changes: readonly EntryChange[];
  readonly invoices: readonly InvoiceChange[];
}

function entryChanges(before: Competition, { competition: after, entered, ended }: AppliedSheet): EntryChange[] {
  const listed = entered.filter(({ outcome }) => outcome !== 'present');
  const fromSheet = new Set(listed.map(({ entry }) => entry.id));
  const successors = ({ event, entry }: Ending): Entry[] =>
    memberIds(entry).flatMap((id) => participationIn(after.events[event.key] ?? event, id)?.entry ?? []);
  // A new entry carries on from one that ended, and from its lead's if it could be either's.
  const replaced = new Map<string, Ending>();
  for (const ending of ended) {
    const next = successors(ending).find(({ id }) => fromSheet.has(id) && !replaced.has(id));
    if (next) replaced.set(next.id, ending);
  }
  const carriedOn = new Set(replaced.values());
  const rows = listed.map(({ outcome, row, entry }): EntryChange => {
    const old = replaced.get(entry.id)?.entry;
    return {
      change: old ? 'changed' : outcome === 'paired' ? 'paired' : 'added',
      event: row.event.name,
      ...coupleOf(entry, after.people),
      line: row.line,
      ...(old && { was: entryName(old, before.people) }),
    };
  });
  const rest = ended.flatMap((ending): EntryChange[] => {
    const { event, entry, line } = ending;
    const dropped: EntryChange = { change: 'dropped', event: event.name, ...coupleOf(entry, before.people), line };
    const was = entryName(entry, before.people);
    const waiting = successors(ending)
      .filter(({ id }) => !fromSheet.has(id))
      .map((own): EntryChange => ({ change: 'unpaired', event: event.name, ...coupleOf(own, after.people), was }));
    return carriedOn.has(ending) ? waiting : [dropped, ...waiting];
  });
  return [...rows, ...rest];
}

function teamEntryChanges(before: Competition, { competition: after, teams }: AppliedSheet): EntryChange[] {
  const people = { ...before.people, ...after.people };
  return teams.flatMap(({ eventKey, line, before: old, after: entry }): EntryChange | [] => {
    const about = { event: after.events[eventKey]?.name ?? eventKey, line };
    if (!entry) return old ? { change: 'dropped', ...about, ...coupleOf(old, people) } : [];
    const phrases = [
      ...teamChanges({ people }, old ?? { team: entry.team }, entry, taggedName),
      old && old.affiliation !== entry.affiliation && `dance for ${entry.affiliation}`,
      old?.minutes !== entry.minutes && `allow ${entry.minutes} minutes`,
    ];
    const details = phrases.filter(Boolean).join('; ') || undefined;
    return same(old, entry) ? [] : { change: old ? 'revised' : 'added', ...about, ...coupleOf(entry, people), details };
  });
}

function dancerChanges(
  before: Competition,
  { competition: after, ended, teams }: AppliedSheet,
  billed: Competition,
): DancerChange[] {
  const about = (person: Person) => ({ name: taggedName(person), ...(person.school && { school: person.school }) });
  const changed = changedValues(before.people, after.people).flatMap((person): DancerChange | [] => {
    const old = before.people[person.id];
    if (!old) return { change: 'new', ...about(person) };
    return old.name === person.name ? [] : { change: 'renamed', ...about(person), was: taggedName(old) };
  });
  const left = [...ended.map(({ entry }) => entry), ...teams.map((team) => team.before)];
  const leaving = [...new Set(left.flatMap((entry) => membersOf(entry, before.people)))]
    .filter(({ id }) => participationsOf(after, id).length + rosterPlacesOf(after, id).length === 0)
    .map((person): DancerChange => {
      const meant = after.people[person.id] ? undefined : personSpelled(after.people, person);
      if (meant) return { change: 'renamed', ...about(meant), was: taggedName(person) };
      return {
        change: 'leaves',
        ...about(person),
        ...(chargedOn(billed.billing.tabs[person.id]) > 0 && { staysBilled: true }),
      };
    });
  const emailed = changedKeys(before.contacts, after.contacts).flatMap((id): DancerChange | [] => {
    const person = before.people[id] && after.people[id];
    return person && before.contacts[id]?.email !== after.contacts[id]?.email
      ? { change: 'email', ...about(person) }
      : [];
  });
  const dated = changedKeys(before.people, after.people).flatMap((id): DancerChange | [] => {
    const person = before.people[id] && after.people[id];
    return person && person.began !== before.people[id]?.began ? { change: 'began', ...about(person) } : [];
  });
  return [...changed, ...emailed, ...dated, ...leaving];
}

function invoiceChanges(before: Competition, billed: Competition): InvoiceChange[] {
  const dues = (one: Competition) => new Map(invoicesOf(one).map(({ payer, due }) => [payer, due]));
  const [was, is] = [dues(before), dues(billed)];
  return [...new Set([...was.keys(), ...is.keys()])]
    .map((payer) => ({ payer, before: was.get(payer) ?? 0, after: is.get(payer) ?? 0 }))
    .filter((invoice) => invoice.before !== invoice.after);
}

/** `invoices` holds every payer whose bill changes, another school's included. */
export function sheetChanges(before: Competition, applied: AppliedSheet, now: number): SheetChanges {
  const billed = charged(before, applied.competition, now);
  return {
    dancers: dancerChanges(before, applied, billed),
    changes: [...entryChanges(before, applied), ...teamEntryChanges(before, applied)],
    invoices: invoiceChanges(before, billed),
  };
}

export function describeDancerChange({ change, school, was, staysBilled }: DancerChange): string {
  if (change === 'new') return school ? `new, of ${school}` : 'new';
  if (change === 'email') return 'has a new email address';
  if (change === 'began') return 'has a new date for when they began';
  if (change === 'renamed') return `was spelled ${was}`;
  return `leaves every event${staysBilled ? ', too late for a full refund' : ''}`;
}

function describeEntryChange(entry: EntryChange): string {
  const couple = coupleName(entry);
  const words = {
    added: `add ${couple}`,
    revised: `change ${couple}`,
    paired: `pair ${couple}`,
    changed: `${couple}, in place of ${entry.was}`,
    dropped: `drop ${couple}`,
    unpaired: `${entry.leadName ?? entry.followName} stays, and needs a partner`,
  };
  return `${entry.event}: ${words[entry.change]}${entry.details ? ` (${entry.details})` : ''}.`;
}

/** The same as sentences, one for each change. */
export function describeSheetChanges({ dancers, changes, invoices }: SheetChanges, currency: string): string[] {
  return [
    ...dancers.map((dancer) => `${dancer.name}: ${describeDancerChange(dancer)}.`),
    ...changes.map(describeEntryChange),
    ...invoices.map(({ payer, before, after }) =>
      before < 0 || after < 0
        ? `${payer} ${after < 0 ? 'is owed' : 'owes'} ${money(Math.abs(after), currency)}, in place of ${before < 0 ? 'being owed' : 'owing'} ${money(Math.abs(before), currency)}.`
        : `${payer} owes ${money(after, currency)}, in place of ${money(before, currency)}.`,
    ),
  ];
}

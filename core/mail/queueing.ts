import type { ChangeRequest } from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import { canEmail, isMailOn, type Mail, type QueuedMail } from '../model/mail.ts';
import { holderOf } from '../registration/codes.ts';
import { isOnlyNamed, partnersOf } from '../registration/identify.ts';
import type { ChangeContext } from '../registration/partnering.ts';
import { askedPartnerOf } from '../registration/request-index.ts';
import { alphabetical, changedKeys, changedValues, type Edits, edited, groupBy, keyBy } from '../text/records.ts';

export type NewMail = Omit<QueuedMail, 'id' | 'time'>;

export function withMail(competition: Competition, edits: Edits<Mail>): Competition {
  return { ...competition, mail: edited(competition.mail, edits) };
}

export function withQueued(competition: Competition, items: readonly NewMail[], context: ChangeContext): Competition {
  if (items.length === 0) return competition;
  const added = items.map((item) => ({ ...item, id: context.newId(), time: context.now }));
  return withMail(competition, { queue: { ...competition.mail.queue, ...keyBy(added, ({ id }) => id) } });
}

/** The dancers whose answer a request waits for. */
function awaitedBy(competition: Competition, request: ChangeRequest): string[] {
  if (request.kind !== 'claim') return [askedPartnerOf(request) ?? []].flat();
  const needsVouching = isOnlyNamed(competition, request.to);
  return [request.to, ...(needsVouching ? partnersOf(competition, request.to).map(({ id }) => id) : [])];
}

/** A merge also moves a form and its code to another record, and that is no new registration. */
function hasRegistered(before: Competition, after: Competition, id: string): boolean {
  const [time, code] = [after.registrations[id]?.time, after.contacts[id]?.code];
  return time !== undefined && code !== undefined && code !== before.contacts[id]?.code && !holderOf(before, code);
}

/**
 * Queues what dancers should hear of a change, whichever action made it: at most one item for each, so that a form
 * with five events makes one email.
 */
export function withMailQueued(before: Competition, after: Competition, context: ChangeContext): Competition {
  if (!isMailOn(after)) return after;
  const asked = groupBy(
    changedValues(before.requests, after.requests)
      .filter(({ id }) => !before.requests[id])
      .flatMap((request) => awaitedBy(after, request).map((person) => ({ person, id: request.id }))),
    ({ person }) => person,
  );
  const concerned = new Set([...changedKeys(before.registrations, after.registrations), ...asked.keys()]);
  const items = [...concerned].sort(alphabetical).flatMap((person): NewMail[] => {
    if (!canEmail(after, person)) return [];
    const known = before.registrations[person]?.news ?? [];
    const news = (after.registrations[person]?.news ?? [])
      .filter(({ time, text }) => time === context.now && !known.some((old) => old.time === time && old.text === text))
      .map(({ text }) => text);
    const requests = (asked.get(person) ?? []).map(({ id }) => id).sort(alphabetical);
    const kind = hasRegistered(before, after, person) ? 'registered' : 'notice';
    if (kind === 'notice' && news.length + requests.length === 0) return [];
    return [{ kind, person, ...(requests.length > 0 && { requests }), ...(news.length > 0 && { news }) }];
  });
  return withQueued(after, items, context);
}

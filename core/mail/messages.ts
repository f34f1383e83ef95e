import { findInvoice } from '../billing/invoices.ts';
import { type Claim, referenceOf } from '../model/change-request.ts';
import type { Competition } from '../model/competition.ts';
import { canEmail, EMAIL_LINK_PATH, type QueuedMail } from '../model/mail.ts';
import type { Person } from '../model/person.ts';
import { withoutTellingTags } from '../registration/captain-view.ts';
import { hasCode } from '../registration/codes.ts';
import { isOpen } from '../registration/requests.ts';
import { groupBy } from '../text/records.ts';
import { isRefusal } from '../text/refusal.ts';
import { listed } from '../text/words.ts';
import { type OwnRegistration, ownRegistration } from '../views/own-registration.ts';
import { rosterWords } from '../views/roster-lines.ts';
import { balanceLine, howToPay, overpaymentLine } from '../views/sheets/invoices.ts';
import { buildSheet } from '../views/sheets/kinds.ts';
import type { Sheet } from '../views/sheets/sheet.ts';

/** What an email says. Its subject holds only the organizer's words and ours: a dancer's text is all in `text`. */
export interface Message {
  readonly subject: string;
  readonly text: string;
  readonly invoice?: Sheet;
}

function link({ mail, key }: Competition, fragment: string): string {
  return `${mail.site}${EMAIL_LINK_PATH}?edition=${encodeURIComponent(key)}#${fragment}`;
}

function message({ metadata, mail }: Competition, subject: string, paragraphs: readonly string[]): Message {
  const signature = `${metadata.fullName}\n${mail.site}`;
  return { subject: `${metadata.fullName}: ${subject}`, text: `${[...paragraphs, signature].join('\n\n')}\n` };
}

function isAsking(competition: Competition, { requests = [] }: QueuedMail): boolean {
  return requests.some((id) => competition.requests[id] && isOpen(competition, competition.requests[id]));
}

/** News alone needs no answer, so it is no reason to make a code. */
function needsCode(competition: Competition, item: QueuedMail): boolean {
  return item.kind === 'registered' || item.kind === 'lost-code' || isAsking(competition, item);
}

/** The dancers who must be given a code before these items can be sent. */
export function lackingCodes(competition: Competition, items: readonly QueuedMail[]): string[] {
  const people = items.flatMap((item) => (item.person && needsCode(competition, item) ? item.person : []));
  return [...new Set(people)].filter((id) => canEmail(competition, id) && !hasCode(competition, id));
}

function claimParagraphs(competition: Competition, claim: Claim, code: string): string[] {
  const { name, school } = claim.form;
  const contact = competition.contacts[claim.to];
  const isSameAddress = contact?.claims?.[claim.id]?.email?.toLowerCase() === contact?.email?.toLowerCase();
  return [
    `Somebody has registered as you, under the name ${listedAs(name, school)}${isSameAddress ? '' : ' and with another email address'}. Their screen shows ${referenceOf(claim)}. If that was you, confirm it here:\n${link(competition, `code=${code}&claim=${claim.id}`)}`,
    'If it was not you, the same link lets you say so. Their form does not count until it is confirmed.',
  ];
}

function offerParagraphs({ offers }: OwnRegistration): string[] {
  const received = offers.filter(({ direction }) => direction === 'received');
  return [...groupBy(received, ({ partner, partnerSchool }) => listedAs(partner, partnerSchool))].map(([who, asked]) =>
    [
      `${who} asks you to dance:`,
      ...asked.map(
        ({ eventName, role, replaces }) => `- ${eventName}: you ${role}${replaces ? `, and leave ${replaces}` : ''}`,
      ),
    ].join('\n'),
  );
}

function listedAs(name: string | null, school: string | undefined): string {
  return `${name}${school ? ` of ${school}` : ''}`;
}

function entryParagraphs({ entries, rosters = [], offers, late }: OwnRegistration): string[] {
  const lines = entries.map(({ eventName, role, partner, solo }) =>
    solo
      ? `- ${eventName}: solo`
      : `- ${eventName}: you ${role}, ${partner ? `with ${partner}` : 'with no partner yet'}`,
  );
  lines.push(...rosters.map((roster) => `- ${rosterWords(roster)}`));
  const asked = new Set(offers.flatMap(({ direction, partner }) => (direction === 'sent' && partner) || []));
  return [
    ...(lines.length > 0 ? [['Your entries:', ...lines].join('\n')] : []),
    ...(asked.size > 0 ? [`You are waiting for an answer from ${listed([...asked])}.`] : []),
    ...late.map(({ text }) => text),
  ];
}

function dancerParagraphs(competition: Competition, dancer: Person, items: readonly QueuedMail[]): string[] {
  const own = ownRegistration(competition, dancer);
  const code = competition.contacts[dancer.id]?.code;
  const has = (kind: QueuedMail['kind']): boolean => items.some((item) => item.kind === kind);
  const claims = own.claims.flatMap(({ id, text }) => {
    const claim = competition.requests[id];
    if (claim?.kind !== 'claim' || !code) return [];
    return claim.to === dancer.id ? claimParagraphs(competition, claim, code) : `${text} Is it them?`;
  });
  const offers = offerParagraphs(own);
  const mustAnswer = offers.length > 0 || own.claims.length > 0;
  return [
    `Hello ${dancer.name},`,
    ...(has('registered') ? ['Thank you for registering.'] : []),
    ...(has('lost-code') ? ['Somebody asked for your registration code. If it was not you, you need do nothing.'] : []),
    ...items.flatMap(({ news = [] }) => news),
    ...claims,
    ...offers,
    ...(has('registered') || has('lost-code') ? entryParagraphs(own) : []),
    ...(code
      ? [
          `To ${mustAnswer ? 'answer, or to ' : ''}see or change your entries:\n${link(competition, `code=${code}`)}`,
          `Your registration code is ${code}. Anybody who has it, or a link from this email, can change your entries.`,
        ]
      : []),
  ];
}

function invoiceMessage(competition: Competition, { school, person }: QueuedMail): Message | undefined {
  const invoice = findInvoice(competition, school ?? person ?? '');
  // A dancer whose school now pays must not be sent the school's.
  if (isRefusal(invoice) || invoice.kind !== (school ? 'school' : 'dancer')) return undefined;
  const sheet = buildSheet(
    school ? withoutTellingTags(competition, school) : competition,
    'invoices',
    school ? { school } : { dancer: person },
  );
  if (isRefusal(sheet)) return undefined;
  const paragraphs = [
    `Invoice ${invoice.number}, for ${invoice.payer}, is attached.`,
    balanceLine(invoice, invoice.currency),
    ...[overpaymentLine(invoice) ?? []].flat(),
    ...(invoice.due > 0
      ? [`It is due ${invoice.dueDate ? `by ${invoice.dueDate}` : 'on receipt'}.`, ...howToPay(invoice)]
      : []),
  ];
  return { ...message(competition, 'your invoice', paragraphs), invoice: sheet };
}

/** The email for some items, as things stand now. There is none if nothing is left to say. */
export function messageFor(competition: Competition, items: readonly QueuedMail[]): Message | undefined {
  if (items[0]?.kind === 'invoice') return invoiceMessage(competition, items[0]);
  const current = items.filter((item) => item.news || needsCode(competition, item));
  const paragraphs = [...groupBy(current, ({ person = '' }) => competition.people[person])].flatMap(
    ([dancer, theirs]) => (dancer ? dancerParagraphs(competition, dancer, theirs) : []),
  );
  if (paragraphs.length === 0) return undefined;
  if (current.some(({ kind }) => kind !== 'notice')) return message(competition, 'your registration code', paragraphs);
  const isAsked = current.some((item) => isAsking(competition, item));
  return message(competition, isAsked ? 'a request waits for your answer' : 'news of your entries', paragraphs);
}

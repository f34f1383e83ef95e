import { DANCE_ROLES, type DanceRole, type NameAnswer } from '../../core/model.ts';
import { type ById, tidy } from '../../core/text.ts';
import { isTba, nameKey, type OwnRegistration } from '../../core/views.ts';
import type { Input } from '../requests/queued-request.ts';
import type { Offered } from './terms.ts';

export interface Pairing {
  readonly role: DanceRole | '';
  /** Blank is TBA. */
  readonly partner: string;
  readonly partnerSchool: string;
  /** Whom the name means, once that is picked or answered. Null is somebody who is not entered yet. */
  readonly partnerId?: string | null;
}

/** A form as it is being filled in. */
export interface Draft {
  readonly name: string;
  readonly school: string;
  readonly age: string;
  /** The date that they began to dance. */
  readonly began: string;
  readonly email: string;
  readonly phone: string;
  readonly selfPays: boolean;
  readonly risk: boolean;
  readonly media: boolean;
  readonly signedBy: string;
  /** Their answer to "is this you?". */
  readonly identity: 'same' | 'different' | '';
  readonly record: string;
  /** Their answers to "which school is meant?". */
  readonly schools: readonly { readonly typed: string; readonly meant: string }[];
  /** Made when the form is first sent, and kept through refusals. */
  readonly code: string;
  /** An event is danced with its style's pairing, unless it has its own. */
  readonly picks: readonly { readonly event: string; readonly own?: Pairing }[];
  readonly styles: readonly (Pairing & { readonly style: string })[];
}

export const UNPAIRED: Pairing = { role: '', partner: '', partnerSchool: '' };

export const BLANK: Draft = {
  name: '',
  school: '',
  age: '',
  began: '',
  email: '',
  phone: '',
  selfPays: false,
  risk: false,
  media: false,
  signedBy: '',
  identity: '',
  record: '',
  schools: [],
  code: '',
  picks: [],
  styles: [],
};

/** Each of `blank`'s fields, taken from what was stored wherever that has the right type. */
function shapedLike<T extends object>(blank: T, stored: unknown): T {
  const fields = Object.entries(blank).map(([key, usual]) => {
    const value = (stored as Record<string, unknown> | null | undefined)?.[key];
    return [key, (Array.isArray(usual) ? Array.isArray(value) : typeof value === typeof usual) ? value : usual];
  });
  return Object.fromEntries(fields);
}

function restoredPairing(stored: unknown): Pairing {
  const pairing = shapedLike(UNPAIRED, stored);
  const partnerId = (stored as Pairing | null | undefined)?.partnerId;
  return {
    ...pairing,
    role: DANCE_ROLES.find((role) => role === pairing.role) ?? '',
    ...((typeof partnerId === 'string' || partnerId === null) && { partnerId }),
  };
}

/** The browser's storage may hold anything. */
export function restored(stored: unknown): Draft {
  const draft = shapedLike(BLANK, stored);
  return {
    ...draft,
    picks: draft.picks.map((pick) => ({
      ...shapedLike({ event: '' }, pick),
      ...(pick?.own ? { own: restoredPairing(pick.own) } : {}),
    })),
    schools: draft.schools.map((one) => shapedLike({ typed: '', meant: '' }, one)),
    styles: draft.styles.map((one) => ({ ...shapedLike({ style: '' }, one), ...restoredPairing(one) })),
  };
}

/** A style with no pairing yet takes the latest role, since most dancers keep one. It never assumes a partner. */
export function pairingIn({ styles }: Draft, style: string): Pairing {
  const { role, partner, partnerSchool, partnerId }: Pairing = styles.find((one) => one.style === style) ?? {
    ...UNPAIRED,
    role: styles.at(-1)?.role ?? '',
  };
  return { role, partner, partnerSchool, partnerId };
}

export function withPairing(draft: Draft, style: string, pairing: Pairing): Draft {
  return { ...draft, styles: [...draft.styles.filter((one) => one.style !== style), { ...pairing, style }] };
}

export function withPick(draft: Draft, { key, style, kind }: Offered, isPicked: boolean, own?: Pairing): Draft {
  const others = draft.picks.filter(({ event }) => event !== key);
  const picks = isPicked ? [...others, { event: key, own }] : others;
  return { ...(kind === 'solo' ? draft : withPairing(draft, style, pairingIn(draft, style))), picks };
}

export function withoutPick(draft: Draft, eventKey: string): Draft {
  return { ...draft, picks: draft.picks.filter(({ event }) => event !== eventKey) };
}

/** The draft with the answer to a question in it, so that the answer holds for every later try. */
export function answered(draft: Draft, { partners = [], ...rest }: ById<unknown>): Draft {
  const settled = <One extends Pairing>(pairing: One): One => {
    const answer = (partners as NameAnswer[]).findLast(({ name }) => nameKey(name) === nameKey(pairing.partner));
    return answer ? { ...pairing, partnerId: answer.id ?? null } : pairing;
  };
  return restored({
    ...draft,
    ...rest,
    picks: draft.picks.map(({ event, own }) => ({ event, own: own && settled(own) })),
    styles: draft.styles.map(settled),
  });
}

export interface Chosen extends Pairing {
  readonly event: Offered;
  readonly isApart: boolean;
  readonly solo?: true;
}

/** The picks that are still on offer, in the order of the programme. */
export function chosenIn(draft: Draft, events: readonly Offered[]): Chosen[] {
  return events.flatMap((event) => {
    const pick = draft.picks.find((one) => one.event === event.key);
    if (!pick) return [];
    if (event.kind === 'solo') return [{ ...UNPAIRED, role: 'lead', event, isApart: false, solo: true }];
    const pairing = pick.own ?? pairingIn(draft, event.style);
    return [{ ...pairing, partner: isTba(pairing.partner) ? '' : tidy(pairing.partner), event, isApart: !!pick.own }];
  });
}

type Submission = Input<'registration.submit'>;
type Choices = NonNullable<Submission['entries']>;

/** `missingFrom` keeps a form from being sent while a pick has no role. */
function choiceOf({ event, role, partner, partnerSchool }: Chosen): Choices {
  return role
    ? [{ event: event.key, role, partner, partnerSchool: (partner && tidy(partnerSchool)) || undefined }]
    : [];
}

function answersIn(chosen: readonly Chosen[]): NameAnswer[] {
  const known = chosen.filter(({ partner, partnerId }) => partner && partnerId !== undefined);
  return [...new Map(known.map(({ partner: name, partnerId: id }) => [name, { name, ...(id && { id }) }])).values()];
}

function waiversOf({ risk, media, signedBy }: Draft): Submission['waivers'] {
  return risk ? { risk, media, signedBy } : undefined;
}

export function submission(draft: Draft, events: readonly Offered[]): Submission {
  const { code, name, school, age } = draft;
  return {
    code,
    name,
    school,
    age,
    began: draft.began || undefined,
    email: tidy(draft.email) || undefined,
    phone: tidy(draft.phone) || undefined,
    entries: chosenIn(draft, events).flatMap(choiceOf),
    partners: answersIn(chosenIn(draft, events)),
    schools: [...draft.schools],
    waivers: waiversOf(draft),
    payer: draft.selfPays || !tidy(school) ? 'self' : 'school',
    identity: draft.identity || undefined,
    record: draft.record || undefined,
  };
}

/** A registration as a form. Contacts are blank, since no reply holds them. */
export function draftOf(
  own: Pick<OwnRegistration, 'name' | 'school' | 'age' | 'began' | 'payer' | 'entries'>,
  events: readonly Offered[],
): Draft {
  const { name, school = '', age = '', began = '' } = own;
  let draft: Draft = { ...BLANK, name, school, age, began, selfPays: own.payer === 'self' };
  for (const { eventKey, role, partner } of own.entries) {
    const event = events.find(({ key }) => key === eventKey);
    if (event?.kind === 'solo') draft = withPick(draft, event, true);
    if (!event || event.kind === 'solo') continue;
    const pairing = { role, partner: partner ?? '', partnerSchool: '' };
    if (!draft.styles.some(({ style }) => style === event.style)) draft = withPairing(draft, event.style, pairing);
    const usual = pairingIn(draft, event.style);
    draft = withPick(
      draft,
      event,
      true,
      usual.role === role && usual.partner === pairing.partner ? undefined : pairing,
    );
  }
  return draft;
}

/** Only what differs, so that what a partner has changed meanwhile stands. */
export function changes(
  before: Draft,
  draft: Draft,
  events: readonly Offered[],
): Omit<Input<'registration.update'>, 'code'> {
  const [had, has] = [chosenIn(before, events), chosenIn(draft, events)];
  const changed = has.flatMap((chosen): Choices[] => {
    const old = had.find(({ event }) => event === chosen.event);
    if (!old) return [choiceOf(chosen)];
    const whole = choiceOf(chosen).map((choice) => ({ ...choice, ifEntered: true }));
    if (old.partner !== chosen.partner || chosen.partnerId !== undefined) return [whole];
    return old.role === chosen.role ? [] : [whole.map(({ event, role, ifEntered }) => ({ event, role, ifEntered }))];
  });
  const partners = answersIn(has);
  const drop = had.filter((old) => !has.some(({ event }) => event === old.event)).map(({ event }) => event.key);
  const typed = (['name', 'school', 'age', 'email', 'phone'] as const).filter(
    (field) => tidy(draft[field]) !== before[field],
  );
  return {
    ...Object.fromEntries(typed.map((field) => [field, draft[field]])),
    ...(draft.began && draft.began !== before.began && { began: draft.began }),
    ...(changed.length > 0 && { entries: changed.flat() }),
    ...(partners.length > 0 && { partners }),
    ...(draft.schools.length > 0 && { schools: [...draft.schools] }),
    ...(drop.length > 0 && { drop }),
    ...(draft.risk && { waivers: waiversOf(draft) }),
    ...(draft.selfPays !== before.selfPays && { payer: draft.selfPays ? 'self' : 'school' }),
  };
}

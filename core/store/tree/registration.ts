import * as z from 'zod';
import type { Competition } from '../../model/competition.ts';
import { OPEN_TO_ALL, SIDE_EVENTS } from '../../model/eligibility.ts';
import { DANCE_ROLES } from '../../model/registration.ts';
import { TROPHY_SHARES, USUAL_TROPHY } from '../../model/trophy.ts';
import { projectOne } from '../projection.ts';
import { storedMail } from './mail.ts';
import { byId, fields, list, optionalNumber, optionalText } from './shapes.ts';

type Stored = Pick<Competition, 'registrations' | 'requests' | 'mail' | 'schools' | 'eligibility' | 'trophy'>;

export const registrationProjection = projectOne({
  path: 'registration',
  from: ({ registrations, requests, mail, schools, eligibility, trophy }): Stored => ({
    registrations,
    requests,
    mail,
    schools,
    eligibility,
    trophy,
  }),
  build: ({ requests, ...rest }) => ({ ...rest, offers: requests }),
});

const [text, number] = [z.string(), z.number()];

const registration = z.object({
  time: optionalNumber,
  namedOnly: z.boolean().optional(),
  saidSchool: z.string().optional(),
  waivers: z.object({ signedBy: text, time: number, media: z.boolean() }).optional(),
  arrivedTime: optionalNumber,
  numberCollectedTime: optionalNumber,
  news: list(z.object({ time: number, text })).optional(),
  withdrawnFrom: list(
    z.object({
      eventKey: text,
      entryId: text,
      withPartner: z.literal(true).optional(),
      spot: z.object({ round: text, heat: number, checkedIn: z.boolean() }).optional(),
      place: z
        .object({ role: z.enum(DANCE_ROLES).optional(), dance: optionalText, substitute: z.literal(true).optional() })
        .optional(),
    }),
  ).optional(),
});

const [role, asked] = [z.enum(DANCE_ROLES), { id: text, time: number }];
const named = z.object({ name: text, id: optionalText });

const firstForm = z.object({
  name: text,
  school: optionalText,
  age: optionalText,
  began: optionalText,
  entries: list(z.object({ event: text, role: role.optional(), partner: optionalText, partnerSchool: optionalText })),
  partners: list(named),
  waivers: z.object({ signedBy: text, media: z.boolean() }).optional(),
  payer: z.enum(['school', 'self']),
});

/** Format 1 had only requests between partners, which it called offers and stored with no kind. */
const request = z.union([
  z.object({
    ...asked,
    kind: z.literal('partner').default('partner'),
    eventKey: text,
    from: text,
    to: text,
    role,
    replaces: optionalText,
    captainOf: optionalText,
  }),
  z.object({
    ...asked,
    kind: z.literal('claim'),
    to: text,
    form: firstForm,
    isDeclined: z.boolean().optional(),
    isEmailed: z.boolean().optional(),
  }),
  z.object({
    ...asked,
    kind: z.literal('late'),
    eventKey: text,
    from: text,
    role: role.optional(),
    partner: named.extend({ school: optionalText }).optional(),
    captainOf: optionalText,
    needsConsent: z.boolean().optional(),
  }),
  z.object({
    ...asked,
    kind: z.literal('team'),
    eventKey: text,
    school: text,
    entryId: text,
    team: optionalText,
    roster: list(
      named.partial().extend({ role: role.optional(), dance: optionalText, substitute: z.literal(true).optional() }),
    ),
    declined: optionalText,
  }),
]);

const rules = z.object({
  maxEntries: number,
  levelsPerStyle: number,
  consecutiveLevels: z.boolean(),
  doubleFrom: optionalText,
  pointsOut: number,
  oneLadder: z.boolean(),
  ownLadder: z
    .object({ rungs: list(z.object({ names: list(text), open: z.literal(true).optional() })), anyone: list(text) })
    .optional(),
  syllabusLevels: optionalNumber,
  openLevels: optionalNumber,
  levelSpan: optionalNumber,
  otherRoleBelow: optionalNumber,
  beganLimits: list(z.object({ level: text, since: text })).optional(),
  rookieUpTo: optionalText,
  veteranFrom: optionalText,
  alsoCount: list(z.enum(SIDE_EVENTS)).optional(),
});

const won = z.object({
  name: text,
  style: text,
  level: text,
  dance: optionalText,
  points: number,
  isTotal: z.boolean().optional(),
});

const trophy = z.object({
  points: list(number),
  kindPoints: byId(list(number)).optional(),
  eventPoints: byId(list(number)).optional(),
  twoSchools: z.enum(TROPHY_SHARES),
  standings: z.enum(['secret', 'public']).optional(),
  bonuses: list(z.object({ number, school: text, points: number, reason: text })).optional(),
  lastBonus: optionalNumber,
});

export const storedRegistration: z.ZodType<Stored> = fields({
  registrations: byId(registration),
  offers: byId(request),
  mail: storedMail,
  schools: list(z.object({ name: text, aliases: list(text) })),
  eligibility: fields({
    rules: rules.default(OPEN_TO_ALL.rules),
    points: byId(z.object({ name: text, kind: z.enum(['file', 'edition']), won: list(won) })),
    overrides: list(z.object({ name: text, eventKey: optionalText, reason: text })),
  }),
  trophy: trophy.default(USUAL_TROPHY),
}).transform(({ offers, ...rest }) => ({ ...rest, requests: offers }));

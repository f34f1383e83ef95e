import type { Competition } from '../../model/competition.ts';
import { OPEN_TO_ALL, SIDE_EVENTS } from '../../model/eligibility.ts';
import { DANCE_ROLES } from '../../model/registration.ts';
import { TROPHY_SHARES, USUAL_TROPHY } from '../../model/trophy.ts';
import { projectOne } from '../projection.ts';
import { storedMail } from './mail.ts';
import {
  boolean,
  byId,
  fields,
  list,
  mapped,
  number,
  oneOf,
  optional,
  optionalBoolean,
  optionalNumber,
  optionalText,
  optionalTrue,
  orElse,
  record,
  type Shape,
  text,
  variants,
} from './shapes.ts';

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

const registration = record({
  time: optionalNumber,
  namedOnly: optionalBoolean,
  saidSchool: optionalText,
  waivers: optional(record({ signedBy: text, time: number, media: boolean })),
  arrivedTime: optionalNumber,
  numberCollectedTime: optionalNumber,
  news: optional(list(record({ time: number, text }))),
  withdrawnFrom: optional(
    list(
      record({
        eventKey: text,
        entryId: text,
        withPartner: optionalTrue,
        spot: optional(record({ round: text, heat: number, checkedIn: boolean })),
        place: optional(record({ role: optional(oneOf(DANCE_ROLES)), dance: optionalText, substitute: optionalTrue })),
      }),
    ),
  ),
});

const [role, asked] = [oneOf(DANCE_ROLES), { id: text, time: number }];
const named = { name: text, id: optionalText };

const firstForm = record({
  name: text,
  school: optionalText,
  age: optionalText,
  began: optionalText,
  entries: list(record({ event: text, role: optional(role), partner: optionalText, partnerSchool: optionalText })),
  partners: list(record(named)),
  waivers: optional(record({ signedBy: text, media: boolean })),
  payer: oneOf(['school', 'self']),
});

/** Format 1 had only requests between partners, which it called offers and stored with no kind. */
const request = variants(
  'kind',
  {
    partner: record({
      ...asked,
      eventKey: text,
      from: text,
      to: text,
      role,
      replaces: optionalText,
      captainOf: optionalText,
    }),
    claim: record({
      ...asked,
      to: text,
      form: firstForm,
      isDeclined: optionalBoolean,
      isEmailed: optionalBoolean,
    }),
    late: record({
      ...asked,
      eventKey: text,
      from: text,
      role: optional(role),
      partner: optional(record({ ...named, school: optionalText })),
      captainOf: optionalText,
      needsConsent: optionalBoolean,
    }),
    team: record({
      ...asked,
      eventKey: text,
      school: text,
      entryId: text,
      team: optionalText,
      roster: list(
        record({
          name: optionalText,
          id: optionalText,
          role: optional(role),
          dance: optionalText,
          substitute: optionalTrue,
        }),
      ),
      declined: optionalText,
    }),
  },
  'partner',
);

const rules = record({
  maxEntries: number,
  levelsPerStyle: number,
  consecutiveLevels: boolean,
  doubleFrom: optionalText,
  pointsOut: number,
  oneLadder: boolean,
  ownLadder: optional(record({ rungs: list(record({ names: list(text), open: optionalTrue })), anyone: list(text) })),
  syllabusLevels: optionalNumber,
  openLevels: optionalNumber,
  levelSpan: optionalNumber,
  otherRoleBelow: optionalNumber,
  beganLimits: optional(list(record({ level: text, since: text }))),
  rookieUpTo: optionalText,
  veteranFrom: optionalText,
  alsoCount: optional(list(oneOf(SIDE_EVENTS))),
});

const won = record({
  name: text,
  style: text,
  level: text,
  dance: optionalText,
  points: number,
  isTotal: optionalBoolean,
});

const trophy = record({
  points: list(number),
  kindPoints: optional(byId(list(number))),
  eventPoints: optional(byId(list(number))),
  twoSchools: oneOf(TROPHY_SHARES),
  standings: optional(oneOf(['secret', 'public'])),
  bonuses: optional(list(record({ number, school: text, points: number, reason: text }))),
  lastBonus: optionalNumber,
});

export const storedRegistration: Shape<Stored> = mapped(
  fields({
    registrations: byId(registration),
    offers: byId(request),
    mail: storedMail,
    schools: list(record({ name: text, aliases: list(text) })),
    eligibility: fields({
      rules: orElse(rules, OPEN_TO_ALL.rules),
      points: byId(record({ name: text, kind: oneOf(['file', 'edition']), won: list(won) })),
      overrides: list(record({ name: text, eventKey: optionalText, reason: text })),
    }),
    trophy: orElse(trophy, USUAL_TROPHY),
  }),
  ({ offers, ...rest }) => ({ ...rest, requests: offers }),
);

import { REGISTRATION_STATUSES } from '../../model/metadata.ts';
import { ROLE_TITLES, ROLES, type Role } from '../../model/official.ts';
import { mapValues } from '../../text/records.ts';
import { projectOne } from '../projection.ts';
import { boolean, byId, fields, mapped, oneOf, optionalBoolean, optionalText, record, text } from './shapes.ts';

export const metadataProjection = projectOne({
  path: 'competitionMetadata',
  from: ({ metadata, officials, organizers }) => ({ metadata, officials, organizers }),
  build: ({ metadata, officials, organizers }) => ({
    ...metadata,
    officials: mapValues(officials, (official) => ({ ...official, role: ROLE_TITLES[official.role] })),
    organizers,
  }),
});

const roleTitle = oneOf(ROLES.map((role) => ROLE_TITLES[role]));
const role = mapped(roleTitle, (title) => ROLES.find((role) => ROLE_TITLES[role] === title) as Role);
const profile = { key: text, name: text, bio: optionalText, photoURL: optionalText };

export const storedMetadata = mapped(
  record({
    fullName: text,
    primaryColor: text,
    timeZone: text,
    startDate: optionalText,
    endDate: optionalText,
    dateRegistrationEarly: optionalText,
    dateRegistrationOpen: optionalText,
    dateRegistrationClosed: optionalText,
    registrationStatus: oneOf(REGISTRATION_STATUSES),
    resultsPageShown: boolean,
    socials: fields({ website: optionalText, facebook: optionalText, instagram: optionalText }),
    demo: optionalBoolean,
    rehearsal: optionalBoolean,
    officials: byId(record({ ...profile, role, letter: optionalText, school: optionalText })),
    organizers: byId(record({ ...profile, role: optionalText, email: optionalText })),
  }),
  ({ officials, organizers, ...metadata }) => ({ metadata, officials, organizers }),
);

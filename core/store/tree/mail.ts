import type { Mail, SchoolAddress } from '../../model/mail.ts';
import {
  byId,
  fields,
  list,
  number,
  oneOf,
  optional,
  optionalNumber,
  optionalText,
  record,
  type Shape,
  text,
} from './shapes.ts';

const failure = optional(record({ cause: text, tries: number, retryTime: optionalNumber }));

/** Below the edition. */
export const MAIL_PATH = 'registration/mail';

export const storedAddresses: Shape<readonly SchoolAddress[]> = list(record({ school: text, email: text }));

export const storedMail: Shape<Mail> = fields({
  site: optionalText,
  perDay: optionalNumber,
  queue: byId(
    record({
      id: text,
      time: number,
      kind: oneOf(['registered', 'lost-code', 'notice', 'invoice']),
      person: optionalText,
      school: optionalText,
      requests: optional(list(text)),
      news: optional(list(text)),
      sentTime: optionalNumber,
      failure,
    }),
  ),
  addresses: storedAddresses,
  lease: optional(record({ sender: text, until: number })),
  outage: failure,
});

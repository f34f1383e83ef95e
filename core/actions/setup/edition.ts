import * as z from 'zod';
import { charged } from '../../billing/charging.ts';
import { repricing } from '../../billing/repricing.ts';
import { REGISTRATION_STATUSES } from '../../model/metadata.ts';
import { onNewDates } from '../../schedule/new-dates.ts';
import { edited } from '../../text/records.ts';
import { isRefusal, refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { defineAction } from '../action.ts';
import { schoolList, withSchools } from '../entries/schools.ts';
import * as inputs from '../inputs.ts';
import { ruleEdits, withRules } from '../registration/entry-rules.ts';
import { feeEdits, withFees } from '../registration/fees.ts';
import { addEventRows, eventRow } from './event-rows.ts';
import { markdown, pageName } from './pages.ts';

function isTimeZone(zone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone: zone }));
  } catch {
    return false;
  }
}

const timeZone = z.string().refine(isTimeZone, {
  error: (issue) => `"${String(issue.input)}" is not a time zone. Use a name such as America/New_York.`,
});

/** Fills an empty competition. The store applies it when it creates an edition. */
export const createEdition = defineAction({
  name: 'edition.create',
  label: 'Create an edition',
  roles: [],
  terminalOnly: true,
  input: z.object({
    name: inputs.name,
    timeZone,
    events: z.array(eventRow).default([]),
    pages: z.partialRecord(pageName, markdown).default({}),
    schools: schoolList.default([]),
    fees: feeEdits.prefault({}),
    rules: ruleEdits.default({}),
    demo: z.boolean().optional(),
  }),
  apply(competition, { name, timeZone, events, pages, schools, fees, rules, demo }) {
    const metadata = edited(competition.metadata, { fullName: name, timeZone, demo: demo || undefined });
    const priced = withFees(
      withSchools({ ...competition, metadata, pages }, [...competition.schools, ...schools]),
      fees,
    );
    const ruled = isRefusal(priced) ? priced : withRules(priced, rules);
    const filled = isRefusal(ruled) ? ruled : addEventRows(ruled, events);
    if (isRefusal(filled)) return filled;
    return {
      competition: filled.competition,
      summary: `Created ${name} as edition ${competition.key}.`,
      value: { key: competition.key, name, timeZone, events: filled.added },
    };
  },
});

export const editEdition = defineAction({
  name: 'edition.edit',
  label: 'Edit the competition’s details',
  roles: [],
  input: z.object({
    fullName: inputs.name.optional(),
    primaryColor: z
      .string()
      .regex(/^#[0-9a-f]{6}$/i, 'write the colour as six hex digits, such as #7a1f3d.')
      .optional(),
    timeZone: timeZone.optional(),
    startDate: inputs.removable(inputs.date),
    endDate: inputs.removable(inputs.date),
    dateRegistrationEarly: inputs.removable(inputs.deadline),
    dateRegistrationOpen: inputs.removable(inputs.deadline),
    dateRegistrationClosed: inputs.removable(inputs.deadline),
    registrationStatus: z.enum(REGISTRATION_STATUSES, 'use EARLY, OPEN or CLOSED.').optional(),
    resultsPageShown: z.boolean().optional(),
    website: inputs.removable(inputs.webAddress),
    facebook: inputs.removable(inputs.webAddress),
    instagram: inputs.removable(z.string().regex(/^@?[\w.]{1,30}$/, 'give the handle alone, such as @ballroomclub.')),
  }),
  apply(competition, { website, facebook, instagram, ...edits }, { now }) {
    const socials = edited(competition.metadata.socials, { website, facebook, instagram });
    const metadata = edited(competition.metadata, { ...edits, socials });
    if (metadata.startDate && metadata.endDate && metadata.endDate < metadata.startDate) {
      return refuse(
        'dates-out-of-order',
        `The end date, ${metadata.endDate}, is before the start date, ${metadata.startDate}. Change one of them.`,
      );
    }
    const deadlines = [metadata.dateRegistrationEarly, metadata.dateRegistrationOpen, metadata.dateRegistrationClosed];
    const ends = deadlines.flatMap((deadline) =>
      deadline ? [deadline.includes('T') ? deadline : `${deadline}T24:00`] : [],
    );
    if (ends.some((end, index) => end < (ends[index - 1] ?? ''))) {
      return refuse(
        'dates-out-of-order',
        'Early pricing must end first, then normal pricing, and then registration closes. Change one of the dates.',
      );
    }
    const redated = onNewDates(competition, metadata);
    const { schedule, settings } = redated;
    const moves = schedule.flatMap(({ name, date }) =>
      date && schedule !== competition.schedule ? `${name} to ${date}` : [],
    );
    const moved = moves.length > 0 ? ` Moved the sessions: ${listed(moves)}.` : '';
    const hours = settings === competition.settings ? '' : ' Moved the judges’ hours.';
    const after = charged(competition, redated, now);
    const { said, warnings } = repricing(competition, after);
    return {
      competition: after,
      summary: `Updated ${metadata.fullName}.${moved}${hours}${said}`,
      value: metadata,
      warnings,
    };
  },
});

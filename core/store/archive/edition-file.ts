import * as z from 'zod';
import { type Competition, emptyCompetition, eventsOf } from '../../model/competition.ts';
import { parseJson } from '../../text/json.ts';
import { alphabetical, type ById, without } from '../../text/records.ts';
import { isRefusal, type Refusal, type Result, refuse, refuseAll } from '../../text/refusal.ts';
import { asStored, type Writes } from '../stored-json.ts';
import { competitionFrom, FORMAT_VERSION, MODEL_PATHS, PROJECTIONS, wholeTree } from '../tree/tree.ts';
import { impossibleCards } from '../verify.ts';
import { firstMissingPath, unstorable } from './plain-data.ts';
import { brokenReferences, limitsExceeded } from './soundness.ts';
import { unfitValues } from './unfit-values.ts';

const FORMAT = 'floorcraft-edition';

/** Format 1 lacks these, so a file holds them only when they are in use. */
const NEWER_BILLING = ['otherCharges', 'invoiceNumbers', 'teamFees'] as const;

/** Keys are sorted, so the same edition always gives the same text. Below `levels` a value stays on one line. */
function jsonText(value: unknown, levels: number, indent = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const text = (child: unknown): string => jsonText(child, levels - 1, inner);
  const members = Array.isArray(value)
    ? value.map(text)
    : Object.entries(value)
        .filter(([, child]) => child !== undefined)
        .sort(([a], [b]) => alphabetical(a, b))
        .map(([key, child]) => `${JSON.stringify(key)}:${levels > 0 ? ' ' : ''}${text(child)}`);
  const body =
    levels > 0 && members.length > 0 ? `\n${inner}${members.join(`,\n${inner}`)}\n${indent}` : members.join(',');
  return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}

/** An edition as documented JSON. Accounts belong to one home, and a copy must send no email, so both are left out.
 * Requests keep the name that format 1 gave them, when all were offers between partners. */
export function editionFile({ accounts: _, mail: __, requests, ...rest }: Competition): string {
  const unused = NEWER_BILLING.filter((part) => Object.keys(rest.billing[part]).length === 0);
  const edition = { ...rest, billing: without({ ...rest.billing }, ...unused), offers: requests };
  return `{\n  "format": "${FORMAT}",\n  "version": ${FORMAT_VERSION},\n  "edition": ${jsonText(edition, 4, '  ')}\n}\n`;
}

const heading = z.object({ format: z.literal(FORMAT), version: z.number().int().min(1), edition: z.unknown() });

/** An edition from a file, with the stored tree that was built to check it. At the limits that is costly to build twice. */
export interface CheckedEdition {
  readonly competition: Competition;
  readonly tree: Writes;
}

function invalid(faults: readonly string[]): Refusal {
  return refuseAll(
    'That edition cannot be imported, and nothing was changed. Mend the file, or export it again:',
    faults.map((message) => ({ code: 'invalid-export', message })),
  );
}

/** Why a part of the edition cannot be stored, or else what it is stored as. */
function storedParts(candidate: Competition): Result<ById<ReturnType<typeof asStored>>> {
  const tree: Record<string, ReturnType<typeof asStored>> = {};
  for (const { path, whole } of PROJECTIONS.filter(({ path }) => MODEL_PATHS.includes(path))) {
    try {
      tree[path] = asStored(whole(candidate));
    } catch {
      return invalid([`Something in its ${path} is missing, or of the wrong kind.`]);
    }
  }
  return tree;
}

/**
 * The store's own schemas validate the file: it is written as a stored tree and read back, and must lose nothing.
 * So every field that the model gains is checked, and one that an older file lacks takes its default.
 */
function checked(given: ById<unknown>, key: string): Result<CheckedEdition> {
  const empty = emptyCompetition(key);
  const settings = { ...empty.settings, ...(given.settings as object) };
  const billing = {
    ...Object.fromEntries(NEWER_BILLING.map((part) => [part, {}])),
    ...(given.billing ?? empty.billing),
  };
  const candidate = { ...empty, ...given, requests: given.offers ?? {}, settings, billing, key } as Competition;
  const excess = [...limitsExceeded(candidate), ...unfitValues(given)];
  if (excess.length > 0) return invalid(excess);
  const parts = storedParts(candidate);
  if (isRefusal(parts)) return parts;
  const competition = competitionFrom(key, parts);
  if (isRefusal(competition)) return invalid(competition.problems.map(({ message }) => message));
  const loss = firstMissingPath(without(given, 'key'), { ...competition, offers: competition.requests }, 'edition');
  if (loss) return invalid([`${loss} is not part of the format, or has a value that does not fit the rest.`]);

  const broken = brokenReferences(competition);
  if (broken.length > 0) return invalid(broken);
  const cards = eventsOf(competition).flatMap(impossibleCards);
  if (cards.length > 0) return invalid(cards.map(({ message }) => message));
  // Ids in the model become keys in the feeds.
  const tree = wholeTree(competition);
  for (const [path, value] of Object.entries(tree)) {
    const fault = unstorable(value, path.split('/'), { allowsGaps: true });
    if (fault) return invalid([fault]);
  }
  return { competition, tree };
}

/** Reads what `editionFile` wrote, under another key if one is given. It never throws. */
export function checkEditionFile(text: string, key?: string): Result<CheckedEdition> {
  let file: z.output<typeof heading>;
  try {
    file = heading.parse(parseJson(text));
  } catch (error) {
    const unread = error instanceof RangeError ? error.message : 'it lacks the format and version';
    const cause = error instanceof SyntaxError ? `it is not JSON (${error.message})` : unread;
    return refuse(
      'not-an-export',
      `That is not a whole exported edition: ${cause}. Check that it is the right one, and was not cut short.`,
    );
  }
  if (file.version > FORMAT_VERSION) {
    return refuse(
      'newer-format',
      `That file is in format ${file.version}, and this Floorcraft reads up to format ${FORMAT_VERSION}. Nothing was changed. Install a newer Floorcraft.`,
    );
  }
  const given = z.looseObject({ key: z.string(), metadata: z.looseObject({}) }).safeParse(file.edition).data;
  if (!given) return invalid(['It needs an edition, with a key and metadata.']);
  const fault = unstorable(file.edition, ['edition']);
  if (fault) return invalid([fault]);
  try {
    return checked(without(given, 'accounts', 'mail'), key ?? given.key);
  } catch {
    return invalid(['Its events, rounds, cards and rulings are incomplete, or do not fit together.']);
  }
}

import type { Competition } from '../../model/competition.ts';
import type { Json } from '../../text/json.ts';
import { lookUp, mapValues } from '../../text/records.ts';
import { type Result, refuseAll } from '../../text/refusal.ts';
import { FEEDS } from '../feeds.ts';
import type { Projection } from '../projection.ts';
import { asStored, type Writes } from '../stored-json.ts';
import { accessProjection, storedAccounts } from './access.ts';
import { billingProjection, storedBilling } from './billing.ts';
import { competitorsProjection, storedCompetitors } from './competitors.ts';
import { eventsProjection, storedEvents } from './events.ts';
import { hallProjection, storedHall } from './hall.ts';
import { marksProjection, storedMarks } from './marks.ts';
import { metadataProjection, storedMetadata } from './metadata.ts';
import { pagesProjection, storedPages } from './pages.ts';
import { registrationProjection, storedRegistration } from './registration.ts';
import { savedResultsProjection } from './saved-results.ts';
import { scheduleProjection, storedSchedule } from './schedule.ts';
import { settingsProjection, storedSettings } from './settings.ts';
import { Misshapen, readAs, record } from './shapes.ts';

/** Raised when an older Floorcraft would misread or lose part of an edition. Every older format must still open. */
export const FORMAT_VERSION = 2;

/** Raised when anything derived changes shape. The next commit to an edition with another value rebuilds it all. */
export const FEED_VERSION = 5;

export const PROJECTIONS: readonly Projection[] = [
  metadataProjection,
  accessProjection,
  pagesProjection,
  hallProjection,
  settingsProjection,
  scheduleProjection,
  competitorsProjection,
  registrationProjection,
  billingProjection,
  eventsProjection,
  marksProjection,
  savedResultsProjection,
  ...FEEDS,
];

/** The subtrees that hold the model. Each decodes alone, because a load may read them at different revisions. */
const MODEL_SHAPES = {
  competitionMetadata: storedMetadata,
  access: storedAccounts,
  pages: storedPages,
  hall: storedHall,
  settings: storedSettings,
  schedule: storedSchedule,
  competitors: storedCompetitors,
  registration: storedRegistration,
  billing: storedBilling,
  events: storedEvents,
  marks: storedMarks,
};
const storedModel = record(MODEL_SHAPES);

export const MODEL_PATHS = Object.keys(MODEL_SHAPES);

export function competitionFrom(key: string, tree: Readonly<Record<string, Json>>): Result<Competition> {
  const model = readAs(storedModel, tree);
  if (model instanceof Misshapen) {
    const where = model.path.join('/');
    const problem = { code: 'damaged-edition', message: `${where}: ${model.message}` };
    return refuseAll(`Edition ${key} is damaged at ${where}, and was left as it is. Restore a backup.`, [problem]);
  }
  const { competitionMetadata, competitors, registration, access, events, marks, ...rest } = model;
  return {
    key,
    ...competitionMetadata,
    ...competitors,
    ...registration,
    ...rest,
    accounts: access,
    events: mapValues(events, (event) => ({ ...event, cards: lookUp(marks, event.key) ?? {} })),
  };
}

/** Every projected subtree, whole. */
export function wholeTree(competition: Competition): Writes {
  const subtrees = PROJECTIONS.map(({ path, whole }) => [path, asStored(whole(competition))]);
  return { ...Object.fromEntries(subtrees), formatVersion: FORMAT_VERSION, feedVersion: FEED_VERSION };
}

/** The writes that take the stored tree from one competition to the next. */
export function treeChanges(before: Competition, after: Competition): Writes {
  const writes: Writes = {};
  for (const projection of PROJECTIONS) projection.addWrites(writes, before, after);
  return writes;
}

import type { Access } from '../../model/account.ts';
import type { Notice } from '../../model/hall.ts';
import type { Metadata, Organizer } from '../../model/metadata.ts';
import type { Official, ROLE_TITLES, Role } from '../../model/official.ts';
import type { Pages } from '../../model/pages.ts';
import type { TimeAway } from '../../model/staffing.ts';
import type { ById } from '../../text/records.ts';
import type { RoundMarks } from '../marks.ts';
import type { NoteLine } from '../notes.ts';
import type { TeamFeed } from '../team.ts';
import type { EntryProgress, PublicPerson } from './dancers.ts';
import type { PackedDirectory } from './directory.ts';
import type { ChairmanRound, DeckRound, McEvent } from './floor.ts';
import type { FrontDeskFeed } from './front-desk.ts';
import type { JudgeRound } from './judging.ts';
import type { JumbotronFeed } from './jumbotron.ts';
import type { LiveFeed } from './live.ts';
import type { NextTurn } from './next-turns.ts';
import type { PackedSchedule } from './packed-schedule.ts';
import type { PublicEntries, PublicTba, RegistrationFeed } from './registration.ts';
import type { PublicResult, ResultsIndexItem } from './results.ts';
import type { PublicRound } from './rounds.ts';
import type { ScheduleFeed } from './schedule.ts';
import type { SchoolEvents } from './school-events.ts';
import type { PublicTrophy, StaffTrophy } from './trophy.ts';

export interface PublicOfficial extends Omit<Official, 'role'> {
  readonly role: (typeof ROLE_TITLES)[Role];
}

export interface PublicMetadata extends Metadata {
  readonly officials: ById<PublicOfficial>;
  readonly organizers: ById<Organizer>;
}

/** What a screen may read, by its path below the edition. The code that writes a feed is checked against this too. */
export interface Feeds {
  competitionMetadata: PublicMetadata;
  pages: Pages;
  /** By uid. */
  access: ById<Access>;

  'public/live': LiveFeed;
  'public/notices': readonly Notice[];
  'public/schedule': ScheduleFeed & { readonly packed: PackedSchedule };
  'public/directory': PackedDirectory;
  'public/jumbotron': JumbotronFeed;
  'public/registration': RegistrationFeed;
  'public/trophy': PublicTrophy | undefined;
  /** By person. */
  'public/competitors': ById<PublicPerson>;
  /** By person, then event. */
  'public/dancers': ById<ById<EntryProgress>>;
  /** By `schoolKey`, then entry. */
  'public/schools': ById<ById<EntryProgress>>;
  /** By `schoolKey`. */
  'public/schoolEvents': ById<SchoolEvents>;
  /** Teams and formations, by entry, then event. */
  'public/teams': ById<ById<EntryProgress>>;

  // Each of these is by event.
  'public/entries': ById<PublicEntries>;
  'public/tba': ById<PublicTba>;
  'public/rounds': ById<readonly PublicRound[]>;
  'public/results/index': ById<ResultsIndexItem>;
  'public/results/events': ById<PublicResult>;
  'public/results/marks': ById<readonly RoundMarks[]>;
  /** Then by number. */
  'public/results/reasons': ById<ById<readonly string[]>>;
  'floor/chairman/rounds': ById<ChairmanRound>;
  'floor/mc': ById<McEvent>;

  /** By judge: when they are away, if they are late or have left. */
  'floor/chairman/away': ById<TimeAway>;
  /** By judge: when they called for help. */
  'floor/chairman/calls': ById<number>;
  /** By round. */
  'floor/deck': ById<DeckRound>;
  'floor/desk': FrontDeskFeed;
  /** By note, as is the next. */
  'floor/notes': ById<NoteLine>;
  'floor/toTell': ById<NoteLine>;
  'floor/trophy': StaffTrophy | undefined;
  /** By captain. */
  teams: ById<TeamFeed>;
  /** By judge. A phone follows `open` (started and not posted), `next` and `calling`, and of `past` only its latest rounds. */
  judging: ById<{
    readonly open: ById<JudgeRound>;
    readonly past: ById<JudgeRound>;
    readonly calling?: number;
    readonly next?: NextTurn;
  }>;
}

type Child<Value, Key> = Value extends readonly (infer Item)[]
  ? Item
  : Value extends object
    ? NonNullable<Value[Key & keyof Value]>
    : never;

type Below<Value, Path> = Path extends `${infer Key}/${infer Rest}`
  ? Below<Child<Value, Key>, Rest>
  : Child<Value, Path>;

/** What lies at a feed's path, or at one inside a feed, such as `floor/mc/${string}/released`. */
export type FeedAt<Path extends string> = {
  [Root in keyof Feeds]: Path extends Root
    ? Feeds[Root]
    : Path extends `${Root}/${infer Rest}`
      ? Below<Feeds[Root], Rest>
      : never;
}[keyof Feeds];

/** The path itself if something lies there. For any other it is a type that no path has, so that the compiler objects. */
export type FeedPath<Path extends string> = Path extends unknown
  ? [FeedAt<Path>] extends [never]
    ? never
    : Path
  : never;

import type { ById } from '../../text/records.ts';

/** `self` is the dancer who filled in a form; a `role` column says whether they lead their `partner`. */
export const SIDES = ['lead', 'follow', 'self', 'partner'] as const;
export type Side = (typeof SIDES)[number];

/** Read only in an edition that has a team match or a formation. In a couple's row, `team` is a school. */
export type TeamColumn = 'team' | 'title' | 'members' | 'substitute' | 'minutes';

/** One dancer's own details. With no side, such a column is nobody's yet. */
export const PRIVATE_COLUMNS = ['email', 'began'] as const;
type PrivateColumn = (typeof PRIVATE_COLUMNS)[number];

/** What a column of an entries file holds. */
export type Column =
  | Side
  | `${Side}-${'first' | 'middle' | 'last' | 'school' | 'age' | PrivateColumn}`
  | PrivateColumn
  | 'couple'
  | 'role'
  | 'number'
  | 'school'
  | 'event'
  | 'level'
  | 'style'
  | 'dances'
  | 'division'
  | TeamColumn
  | 'ignore';

const words = (list: string): ReadonlySet<string> => new Set(list.split(' '));

/** The words of a question on a form, which say nothing of what its answer is. */
export const FILLER = words(
  'a all an and any apply are attend be check choose compete competing d dancing do does enter entered entering for full if in is legal like list name names of optional or participate participating please register registered registering represent representing required s select sign signing that the this tick to up want what whats which who will wish would you your',
);

/** A heading with one of these is about something that an entry does not hold. */
const UNREAD = words(
  'address amount cell code comment comments contact cost count created date day due email fee fees gender id key mail many mobile note notes paid payment phone price pronouns remarks session shirt signature size submitted tel time timestamp total updated username waiver year',
);

const GROUPS: ById<ReadonlySet<string>> = {
  lead: words('lead leads leader leaders leading man men gentleman gent male boy'),
  follow: words('follow follows follower followers following lady ladies woman women female girl'),
  partner: words('partner partners'),
  self: words('dancer competitor participant registrant'),
  couple: words('couple couples partnership pair dancers competitors'),
  first: words('first given forename fname fn'),
  middle: words('middle'),
  last: words('last family surname lname ln'),
  number: words('number numbers no num nr bib back #'),
  school: words(
    'school schools affiliation affil team university college studio club institution organization organisation',
  ),
  event: words('event events entry entries'),
  level: words('level levels skill proficiency lvl'),
  style: words('style styles discipline'),
  dances: words('dance dances'),
  division: words('division category class age group'),
  role: words('role'),
  title: words('title description'),
};

const GROUP_OF = new Map(
  Object.entries(GROUPS).flatMap(([group, members]) => [...members].map((word) => [word, group])),
);

/** A column's meaning, by the groups that its heading's words fall in, in alphabetical order. */
const MEANINGS: ReadonlyMap<string, Column> = new Map<string, Column>([
  ...SIDES.flatMap((side): [string, Column][] => [
    [side, side],
    [['first', 'last', side].sort().join(' '), side],
    [['division', side].sort().join(' '), `${side}-age`],
    ...(['first', 'middle', 'last', 'school'] as const).map((part): [string, Column] => [
      [part, side].sort().join(' '),
      `${side}-${part}`,
    ]),
  ]),
  ...Object.entries<Column>({
    first: 'self-first',
    middle: 'self-middle',
    last: 'self-last',
    'first last': 'self',
    'dances partner': 'partner',
    couple: 'couple',
    'follow lead': 'couple',
    role: 'role',
    'dances role': 'role',
    'follow lead role': 'role',
    number: 'number',
    'lead number': 'number',
    'couple number': 'number',
    'number self': 'number',
    'follow number': 'ignore',
    'event number': 'ignore',
    school: 'school',
    'couple school': 'school',
    event: 'event',
    'event title': 'event',
    'dances event': 'event',
    level: 'level',
    'event level': 'level',
    'dances level': 'level',
    style: 'style',
    'event style': 'style',
    'dances style': 'style',
    dances: 'dances',
    division: 'division',
    'division event': 'division',
  }),
]);

/** The words of a heading in lower case, however they were joined: `leadName`, `LEAD_NAME`, `Leader's name`. */
export function headingWords(heading: string): string[] {
  const spaced = heading
    .replace(/(\p{Ll})(?=\p{Lu})/gu, '$1 ')
    .toLowerCase()
    .replace(/\b(?:partner|dancer|competitor|name)[ _#]*([12])\b/g, (_, digit) =>
      digit === '1' ? ' lead ' : ' follow ',
    )
    .replace(
      /\b(lead(?:er)?|follow(?:er)?|partner|event|full|couple)(?=name|first|last|num|school|level|dances)/g,
      '$1 ',
    )
    .replace(/\b(first|last|middle)name/g, '$1 name');
  return spaced.match(/\p{L}+|#/gu) ?? [];
}

/** Whose a column is, if it is one dancer's. */
export function sideOf(column: Column | undefined): Side | undefined {
  return SIDES.find((side) => column === side || column?.startsWith(`${side}-`));
}

/** Words that say which of several lists of events a column is: "Saturday events", "Day 2 events", "Other events". */
const BEFORE_EVENTS =
  /\b(?:(?:(?:fri|satur|sun)?day|session|morning|afternoon|evening|additional|other|more|extra|first|second|third|competition|selected) )+(?=events?\b)/;

function meaningOf(heading: string): Column | undefined {
  const all = headingWords(heading).join(' ').replace(BEFORE_EVENTS, '').split(' ').filter(Boolean);
  const telling = all.filter((word) => !FILLER.has(word));
  if (telling.length === 0) return all.includes('names') ? 'couple' : all.includes('name') ? 'self' : undefined;
  if (!telling.every((word) => GROUP_OF.has(word))) return undefined;
  if (telling.join(' ') === 'event dances') return 'dances';
  const groups = new Set(telling.map((word) => GROUP_OF.get(word)));
  if (groups.has('lead') || groups.has('follow'))
    for (const vague of ['partner', 'self', 'dances']) groups.delete(vague);
  const meaning = MEANINGS.get([...groups].sort().join(' '));
  return meaning === 'couple' && all.includes('or') ? 'role' : meaning;
}

/** "Leader's email" is the lead's, and a bare "Email address" is nobody's yet. "Captain's email" is not a dancer's. */
function emailColumn(heading: string): Column | undefined {
  const [asked = ''] = heading.split(/[?\n]|\((?![^)]*(?:mail|lead|follow))/i);
  const all = headingWords(asked.replace(/e[- _]?mails?/gi, ' email ')).filter((word) => !FILLER.has(word));
  if (!all.includes('email') || /\bname\b/i.test(heading)) return undefined;
  const whose = all.filter((word) => !/^(?:email|address|contact|school|student)$/.test(word));
  if (whose.length === 0) return /\byour\b/i.test(heading) ? 'self-email' : 'email';
  const side = SIDES.find((one) => one === meaningOf(whose.join(' ')));
  return side && `${side}-email`;
}

/** "Leader began", "Follower's start date", "When did you start dancing?". A form's "Start time" is not one. */
function beganColumn(heading: string): Column | undefined {
  const [asked = ''] = heading.split(/[?\n(]/);
  const isBeginning = (word: string): boolean => /^(?:beg[aiu]n|start|started|since)$/.test(word);
  const all = headingWords(asked);
  if (!all.some(isBeginning) || all.join() === 'start') return undefined;
  const whose = all.filter(
    (word) => !isBeginning(word) && !FILLER.has(word) && !/^(?:when|did|date|dance|ballroom|lessons)$/.test(word),
  );
  if (whose.length === 0) return all.some((word) => /^your?$/.test(word)) ? 'self-began' : 'began';
  const side = SIDES.find((one) => one === meaningOf(whose.join(' ')));
  return side && `${side}-began`;
}

export function isPrivate(column: Column | undefined): boolean {
  return PRIVATE_COLUMNS.some((part) => column?.endsWith(part));
}

const LONGEST_HEADING = 400;

/** What a heading says its column holds, or nothing when it is not one of the usual ones. */
export function readHeading(heading: string): Column | undefined {
  if (heading.length > LONGEST_HEADING) return undefined;
  // A remark may follow: "Leader (as it should be printed)", "Who is leading? Leave blank if unknown."
  const [beforeRemark = ''] = heading.split(/[(?:\n]| - /);
  const meaning = meaningOf(heading) ?? emailColumn(heading) ?? beganColumn(heading);
  if (meaning) return meaning;
  const asked = beforeRemark === heading ? undefined : meaningOf(beforeRemark);
  if (!headingWords(heading).some((word) => UNREAD.has(word))) return asked;
  // "Leader (email)" is their email, but "Leader's name (as on their ID)" and "Events (day 2)" only remark.
  const remark = heading.slice(beforeRemark.length);
  const isRemark = /\d/.test(remark) || headingWords(remark).some((word) => !UNREAD.has(word));
  return (isRemark && /\b(?:name|events)\b/i.test(beforeRemark) && asked) || 'ignore';
}

const TEAM_HEADINGS: readonly (readonly [TeamColumn, RegExp])[] = [
  ['team', /^team(?: names?)?$|^name of(?: the)? team$/],
  ['title', /^(?:(?:formation|routine)(?: (?:team )?name| title)?|title(?: of(?: the)? (?:formation|routine))?)$/],
  ['members', /^(?:team )?(?:members?|roster)(?: names?)?$/],
  ['substitute', /^(?:sub|substitute|alternate|reserve)s?(?: names?)?$/],
  ['minutes', /^(?:(?:length|time) (?:in )?)?min(?:ute)?s$/],
];

export function readTeamHeading(heading: string): TeamColumn | undefined {
  const text = heading.length > LONGEST_HEADING ? '' : headingWords(heading.replace(/['’]s\b/, '')).join(' ');
  return TEAM_HEADINGS.find(([, pattern]) => pattern.test(text))?.[0];
}

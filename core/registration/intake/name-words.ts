import type { ById } from '../../text/records.ts';

// The words of events' names that are no level, style or dance. Each is squashed: "Pro/Am" is `proam`.

const words = (...lines: readonly string[]): string[] => lines.join(' ').split(' ');

const rookieAs = (role: string, other: string): string[] =>
  ['', 'er', 's', 'ers'].flatMap((ending) => [
    ...words('rookie rookievet rv rvrookie rookievetrookie').map((start) => `${start}${role}${ending}`),
    ...words('vet veteran').flatMap((vet) => [
      `${vet}${other}${ending}`,
      `rookie${role}${ending}${vet}${other}${ending}`,
      `${vet}${other}${ending}rookie${role}${ending}`,
    ]),
  ]);

export const COUNTS = words('one two three four five six seven eight nine ten');

/** The spellings of each meaning, by its kind. An empty meaning says that the event has no level, or no style. */
export const MEANINGFUL_WORDS: ById<ById<readonly string[]>> = {
  level: { '': words('alllevels alllevel anylevel nolevel opentoall mixedlevel mixedlevels') },
  style: { '': words('nostyle anystyle allstyles mixedstyle mixedstyles') },
  family: {
    American: words('american am amer amn'),
    International: words('international intl int internat intnl'),
  },
  /** Every dance of a family. */
  whole: { American: words('ninedance 9dance'), International: words('tendance 10dance') },
  kind: {
    team: words('team teams teammatch teammatches'),
    formation: words('formation formations'),
    solo: words('solo solos soloist'),
  },
  rookie: {
    either: words('rv rookievet rookievets rookieveteran vetrookie veteranrookie rookiesvets'),
    lead: rookieAs('lead', 'follow'),
    follow: rookieAs('follow', 'lead'),
  },
  /** A dance for fun, which needs no style. */
  casual: {
    fun: words(
      'fun social socials club novelty reverserole rolereversal reverse reversed roleswitch switch jackjill jacknjill jnj',
      'strictly pickup random mystery costume blindfold blindfolded practice warmup',
      ...COUNTS.flatMap((count, at) => [`${count}person`, `${at + 1}person`, `${count}legged`, `${at + 1}legged`]),
    ),
  },
};

export const PARTNERSHIPS = words(
  'amam proam ampro propro pro professional professionals amat amateurs teacher teachers students instructor coach',
  'mixed mix mixedproficiency proficiency prof mxam ma mp ts same sex gender neutral ladies lady gents gent gentlemen',
  'gentleman men mens man women womens woman male female girl girls boy boys lead leads leader leaders follow follows',
  'follower followers role partner partners couple couples tba rookie rookies vet vets veteran wheelchair para adaptive',
  'duo duet duets trio combo family newlywed mxd inclusive ac combi samegen',
);

/** Who dances, and filler. These tell events apart, and say nothing of what is danced. */
export const DIVISIONS = words(
  // Ages, beside those of the vocabulary.
  'teddy bear bears juvenile juveniles juv preteen preteens teen teens junior juniors senior seniors adults young',
  'child children childrens kid kids age ages aged years year yrs old under over grade grades elementary middle high',
  'school schools hs primary secondary graduate grad undergrad undergraduate alumni alum alumnus faculty staff parent',
  'older younger jun sen yth pt ya toddler tots mini sophomore freshman freshmen public private',
  ...PARTNERSHIPS,
  // Circuits and titles.
  'collegiate intercollegiate college university varsity community studio local regional national nationals state',
  'usa us usad usabda ndca ndcc wdss series wdsf idsf ycn nqe canadian world qualifier qualifying dancesport',
  'scholarship scholarships schol masters master challenge cup trophy award prize classic invitational memorial grand',
  'solostar allaround allround overall exhibition special bonus extra restricted unrestricted closed clsd full basic',
  'coll univ campus league conference provincial title titles cash money supreme best top',
  // Filler.
  'combine combined multi single singles dance dances event events heat round final division div category class group',
  // O2CM prints "undefined" for a part of a name that the host left blank.
  'judged medley on1 on2 block blk bloc id req required undefined',
  'level levels style styles session section part match routine competition contest only all of the for in with no without except',
  ...COUNTS,
);

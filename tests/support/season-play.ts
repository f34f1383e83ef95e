import { pick, seeded, shuffled } from '../../cli/demo/random.ts';
import { perform } from '../../core/actions/action.ts';
import { importEntries } from '../../core/actions/entries/import-entries.ts';
import { markDistinct, mergePeople } from '../../core/actions/entries/merge-people.ts';
import { setFees } from '../../core/actions/registration/fees.ts';
import { acceptOffer, declineOffer } from '../../core/actions/registration/pairing.ts';
import {
  lookUpRegistration,
  submitRegistration,
  updateRegistration,
} from '../../core/actions/registration/registration.ts';
import { approveRequests, declineRequests } from '../../core/actions/registration/requests.ts';
import { importTeamSheet } from '../../core/actions/registration/team-sheet.ts';
import { editEdition } from '../../core/actions/setup/edition.ts';
import { addOfficial } from '../../core/actions/setup/officials.ts';
import type { Competition } from '../../core/model/competition.ts';
import { findOfficial } from '../../core/model/official.ts';
import { likelyDuplicates } from '../../core/registration/duplicates.ts';
import { described } from '../../core/registration/identify.ts';
import { readDelimited } from '../../core/registration/intake/delimited.ts';
import { findPerson } from '../../core/registration/roll.ts';
import { describeRefusal, isRefusal } from '../../core/text/refusal.ts';
import type { OwnRegistration } from '../../core/views/own-registration.ts';
import { type RequestLine, requestLines } from '../../core/views/requests.ts';
import { teamFeed } from '../../core/views/team.ts';
import { emptyEdition, must } from './competitions.ts';
import {
  type Dancer,
  goesBy,
  habitOf,
  inventDancers,
  join,
  MISTAKES,
  mayPair,
  plain,
  SCHOOLS,
  STYLES,
  whoIs,
} from './season-truth.ts';

export const FIRST_ENTRY = { Student: [3000, 4000, 5500], Adult: [4500, 5500, 7000] };
export const EXTRA_ENTRIES = [1000, 1000];
const OPENS = Date.parse('2027-01-04T17:00Z');
const DAY = 86_400_000;
/** Each price lasts two weeks. */
export const DAYS_PER_PRICE = 14;
const DAYS = 3 * DAYS_PER_PRICE;
const VISITOR = { role: 'visitor', name: 'A visitor' };
const ORGANIZER = { role: 'organizer', name: 'The organizer' };

/** Six weeks of registration. Everybody knows the truth, and learns of the competition only from their own screen. */
export class Season {
  readonly dancers: Dancer[];
  competition: Competition;
  /** How often each kind of trouble came up. */
  readonly met: Record<string, number> = {};
  /** What was left for the organizer to decide. */
  readonly decisions: string[] = [];
  /** The day on which each dancer was first entered, by each of those who entered them and still stand by it. */
  readonly enteredBy = new Map<Dancer, Map<Dancer | string, number>>();
  readonly log: string[] = [];
  readonly #random;
  readonly #registered = new Set<Dancer>();
  /** Whose screen shows each claim's reference. */
  readonly #claims = new Map<string, { dancer: Dancer; named: Dancer[]; day: number }>();
  /** Those whom the last change gave a record. */
  #justAdded: Dancer[] = [];
  #day = 0;
  #ticks = 0;

  constructor(
    seed: number,
    private readonly afterAction: (before: Competition) => void,
  ) {
    this.#random = seeded('season', seed);
    this.dancers = inventDancers(this.#random);
    const edition = emptyEdition();
    for (const [at, style] of ['Standard', 'Latin'].entries())
      for (const name of STYLES[at]) edition.addEvent(name, { dances: name, style });
    const categories = Object.entries(FIRST_ENTRY).map(([name, [early, normal, late]]) => ({
      name,
      early,
      normal,
      late,
    }));
    edition.do(setFees, { categories, extraEntries: EXTRA_ENTRIES });
    edition.do(editEdition, { dateRegistrationEarly: '2027-01-17', dateRegistrationOpen: '2027-01-31' });
    for (const school of SCHOOLS) edition.do(addOfficial, { name: school, role: 'Team Captain', school });
    this.competition = edition.competition;
  }

  play(): this {
    const random = this.#random;
    const days = Array.from({ length: DAYS }, (): (() => void)[] => []);
    for (const dancer of this.dancers)
      if (habitOf(dancer.school) === 'forms' || random() < 0.6) pick(random, days).push(() => this.#register(dancer));
    for (const school of SCHOOLS) {
      for (let sheet = 0; sheet < 2; sheet++) pick(random, days).push(() => this.#sendSheet(school));
      for (let day = SCHOOLS.indexOf(school) % 7; day < DAYS; day += 7) days[day].push(() => this.#captain(school));
    }
    for (let change = 0; change < 25; change++) {
      pick(random, days).push(() => this.#swapPartners());
      pick(random, days).push(() => this.#dropEvent());
    }
    for (const [day, errands] of days.entries()) {
      this.#day = day;
      const visits = [...this.#registered].filter(() => random() < 0.15).map((one) => () => this.#visit(one));
      for (const errand of shuffled(random, [...errands, ...visits])) errand();
    }
    // On the last day the final sheets come in, and everybody looks three times.
    for (let look = 0; look < 3; look++) {
      for (const school of SCHOOLS) {
        if (look === 0 || !this.#isRosterRight(school)) this.#sendSheet(school);
        if (look === 1) this.#chase(school);
        this.#captain(school);
      }
      for (const dancer of shuffled(random, [...this.#registered])) this.#visit(dancer);
    }
    this.#organizer();
    return this;
  }

  #meet(trouble: string): void {
    this.met[trouble] = (this.met[trouble] ?? 0) + 1;
  }

  #do(actor, action, input) {
    const now = OPENS + this.#day * DAY + ++this.#ticks;
    const newId = () => `s${String(++this.#ticks).padStart(6, '0')}`;
    const result = perform(action, this.competition, input, { actor, now, newId });
    if (action !== lookUpRegistration) {
      const outcome = isRefusal(result) ? describeRefusal(result) : result.summary;
      this.log.push(`Day ${this.#day}, ${actor.name}, ${action.name} ${JSON.stringify(input)}: ${outcome}`);
    }
    if (isRefusal(result) || result.competition === this.competition) return result;
    const before = this.competition;
    this.competition = result.competition;
    this.#justAdded = this.#dancersOnlyIn(this.competition, before);
    for (const one of this.#dancersOnlyIn(before, this.competition))
      if (!this.#registered.has(one) && !this.#isListed(one)) this.enteredBy.delete(one);
    this.afterAction(before);
    return result;
  }

  #dancersOnlyIn(competition: Competition, other: Competition): Dancer[] {
    const people = Object.values(competition.people).filter(({ id }) => !other.people[id]);
    return people.flatMap((person) => this.#recognise(described(competition, person)) ?? []);
  }

  #isListed(dancer: Dancer): boolean {
    return Object.values(this.competition.people).some(
      (person) =>
        goesBy(dancer, person.name) && (this.#recognise(described(this.competition, person)) ?? dancer) === dancer,
    );
  }

  #typed(dancer: Dancer, rate: number): string {
    if (this.#random() >= rate) return dancer.name;
    const [kind, mistype] = pick(this.#random, Object.entries(MISTAKES));
    const name = mistype(dancer.name);
    if (name !== dancer.name) this.#meet(kind);
    dancer.spellings.add(plain(name));
    return name;
  }

  #entered(dancer: Dancer, by: Dancer | string, day = this.#day): void {
    const known = this.enteredBy.get(dancer) ?? new Map();
    this.enteredBy.set(dancer, known.set(by, known.get(by) ?? day));
  }

  /** A form that waited enters, as of its own day, the partners whom nobody has entered meanwhile. */
  #noteConfirmed(reference: string): void {
    const { dancer, named, day } = this.#claims.get(reference);
    this.#noteNamed(dancer, named, must(this.#do(VISITOR, lookUpRegistration, { code: dancer.code })).value, day);
  }

  /** Naming somebody new enters them, unless the form took the name for a namesake's. */
  #noteNamed(dancer: Dancer, named: Dancer[], { entries }: OwnRegistration, day: number): void {
    for (const one of named) {
      if (this.enteredBy.has(one) && !this.#justAdded.includes(one)) this.#entered(one, dancer);
      else if (entries.some(({ partner }) => goesBy(one, partner))) this.#entered(one, dancer, day);
    }
  }

  /** Somebody who was entered on one dancer's word is no longer entered once that dancer has let them go. */
  #noteParted(dancer: Dancer, { entries }: OwnRegistration): void {
    for (const old of dancer.partners) {
      const by = this.enteredBy.get(old);
      const isKept = [...dancer.events.values()].includes(old) || entries.some(({ partner }) => goesBy(old, partner));
      if (by?.size === 1 && by.has(dancer) && !isKept) this.enteredBy.delete(old);
    }
  }

  /** Reads "Alex Chen of Elm, who dances with Bo Park". */
  #recognise(text: string): Dancer | undefined {
    const [, name, school, partners] = /^(.+?)(?: of (\w+))?(?:, who dances with (.+?))?(?:, and .*)?$/.exec(text);
    return whoIs(this.dancers, name, school, partners?.split(' and '));
  }

  /** Sends a form for some events, and answers its questions. Half of the dancers give their partner's school. */
  #sendForm(dancer: Dancer, action, events: string[], rest) {
    const partners = [...new Set(events.flatMap((event) => dancer.events.get(event) ?? []))];
    const typed = new Map(partners.map((partner) => [partner, this.#typed(partner, 0.35)]));
    const givesSchool = this.#random() < 0.5;
    const entries = events.map((event) => {
      const partner = dancer.events.get(event);
      const partnerSchool = givesSchool ? partner?.school : undefined;
      return { event, role: dancer.role, partner: typed.get(partner) ?? null, partnerSchool };
    });
    let input = { code: dancer.code, entries, ...rest };
    for (let tries = 0; tries < 8; tries++) {
      const result = this.#do(VISITOR, action, input);
      if (!isRefusal(result)) {
        const named = input.entries.flatMap(({ event, partner }) => (partner ? dancer.events.get(event) : []));
        const { unconfirmed } = result.value;
        if (unconfirmed) this.#claims.set(unconfirmed.reference, { dancer, named, day: this.#day });
        else this.#noteNamed(dancer, named, result.value, this.#day);
        this.#noteParted(dancer, result.value);
        return result.value;
      }
      this.#meet(result.code);
      const answers = (result.steps ?? []).filter(({ changes }) => changes);
      const isRight = ({ label, changes }) =>
        changes.identity
          ? !label.endsWith('lost my code') && this.#recognise(label.replace('I am ', '')) === dancer
          : changes.partners.at(-1).id && typed.get(this.#recognise(label)) === changes.partners.at(-1).name;
      const answer = answers.find(isRight) ?? answers.at(-1);
      if (answer) input = { ...input, ...answer.changes };
      else {
        // A partner who has yet to leave their old couple is named on a later visit.
        const isBlocked = ({ event }) => describeRefusal(result).includes(` in ${event},`);
        if (!input.entries.some(isBlocked)) must(result);
        input = { ...input, entries: input.entries.map((one) => (isBlocked(one) ? { ...one, partner: null } : one)) };
      }
    }
    throw new Error(`${dancer.name} is at a dead end: ${this.log.at(-1)}`);
  }

  #register(dancer: Dancer, identity?: 'different'): void {
    const { name, school, age, code } = dancer;
    const waivers = { risk: true, media: true, signedBy: name };
    const details = { name, school, age, email: `${code}@example.org`, waivers, identity };
    const own = this.#sendForm(dancer, submitRegistration, [...dancer.events.keys()], details);
    this.#registered.add(dancer);
    this.#entered(dancer, dancer);
    if (own.unconfirmed) this.#meet('claim');
  }

  /** A dancer opens their page, answers what waits there, and puts right whatever is not as they want it. */
  #visit(dancer: Dancer): void {
    if (!this.#registered.has(dancer)) return;
    const { code, events } = dancer;
    let own: OwnRegistration = must(this.#do(VISITOR, lookUpRegistration, { code })).value;
    if (own.unconfirmed?.isDeclined) {
      must(this.#do(VISITOR, declineOffer, { code, offer: own.unconfirmed.id }));
      this.#register(dancer, 'different');
    }
    if (own.unconfirmed) return;
    const answer = (offer: string, isYes: boolean, what: string) => {
      this.#meet(`${what} ${isYes ? 'accepted' : 'declined'} by a dancer`);
      own = must(this.#do(VISITOR, isYes ? acceptOffer : declineOffer, { code, offer })).value;
      this.#noteParted(dancer, own);
    };
    while (own.claims.length > 0) {
      const [{ id, text }] = own.claims;
      const [, name, reference] = / as (?:your partner )?(.+)\. Their screen shows (\w+)/.exec(text);
      const claimant = this.#claims.get(reference).dancer;
      const isYes = dancer.partners.has(claimant) && goesBy(claimant, name);
      answer(id, isYes, 'claim');
      if (isYes) this.#noteConfirmed(reference);
    }
    const isPartner = ({ eventName, partner, partnerSchool }) =>
      goesBy(events.get(eventName), partner) && (!partnerSchool || partnerSchool === events.get(eventName).school);
    const received = () => own.offers.find(({ direction }) => direction === 'received');
    for (let offer = received(); offer; offer = received()) answer(offer.id, isPartner(offer), 'offer');

    const isRight = (event: string) =>
      events.get(event)
        ? [...own.entries, ...own.offers].some((one) => one.eventName === event && isPartner(one))
        : own.entries.some(({ eventName, partner }) => eventName === event && !partner);
    const wrong = [...events.keys()].filter((event) => !isRight(event));
    const drop = own.entries.map(({ eventName }) => eventName).filter((event) => !events.has(event));
    if (wrong.length + drop.length > 0) this.#sendForm(dancer, updateRegistration, wrong, { drop });
  }

  #swapPartners(): void {
    const [random, style] = [this.#random, pick(this.#random, STYLES)];
    const partnerOf = (one: Dancer) => style.map((event) => one.events.get(event)).find(Boolean);
    const leads = shuffled(random, this.dancers).filter((one) => one.role === 'lead' && partnerOf(one));
    const [a] = leads;
    const fits = (one: Dancer, other: Dancer) => mayPair(this.dancers, one, partnerOf(other));
    const b = leads.find((one) => one !== a && one.school === a.school && fits(a, one) && fits(one, a));
    if (!b) return;
    const [hers, his] = [partnerOf(a), partnerOf(b)];
    const [ours, theirs] = [a, b].map((lead) => style.filter((event) => lead.events.has(event)));
    for (const one of [a, b, hers, his]) for (const event of style) one.events.delete(event);
    join(a, his, ours);
    join(b, hers, theirs);
    this.#meet('change of partner');
    for (const one of shuffled(random, [a, b, hers, his])) this.#visit(one);
  }

  #dropEvent(): void {
    const dancer = pick(this.#random, this.dancers);
    const [event, partner] = pick(this.#random, [...dancer.events]);
    if (!partner || dancer.events.size < 2 || partner.events.size < 2) return;
    for (const one of [dancer, partner]) one.events.delete(event);
    this.#meet('drop');
    for (const one of [dancer, partner]) this.#visit(one);
  }

  #captainOf(school: string) {
    const { role, name, key } = must(findOfficial(this.competition.officials, school));
    return { role, name, official: key };
  }

  /** The team's entries as they really stand, typed anew each time. A guest who is not free yet is left as TBA. */
  #sendSheet(school: string): void {
    if (habitOf(school) === 'forms') return;
    const team = this.dancers.filter((one) => one.school === school);
    const everyone = new Set(team.flatMap((one) => [one, ...one.events.values()]).filter(Boolean));
    const typed = new Map([...everyone].map((one) => [one, this.#typed(one, 0.1)]));
    const rows = team.flatMap((one) =>
      [...one.events]
        .filter(([, partner]) => one.role === 'lead' || partner?.school !== school)
        .map(([event, partner]) => ({ event, couple: one.role === 'lead' ? [one, partner] : [partner, one] })),
    );
    for (;;) {
      const lines = rows.map(({ event, couple }) =>
        [event, ...couple.flatMap((one) => [typed.get(one) ?? 'TBA', one?.school])].join('\t'),
      );
      const result = this.#import(school, ['Event\tLead\tLead School\tFollow\tFollow School', ...lines].join('\n'));
      if (!isRefusal(result)) break;
      const isBlocked = (guest: Dancer | null, event: string) =>
        guest?.school !== school &&
        result.problems.some(({ message }) => {
          const [, name, where] = /(?:: |^)([^:]+?) (?:is already|already has a partner) in (\w+)/.exec(message) ?? [];
          return where === event && goesBy(guest, name);
        });
      if (!rows.some(({ event, couple }) => couple.some((one) => isBlocked(one, event)))) must(result);
      for (const row of rows) row.couple = row.couple.map((one) => (isBlocked(one, row.event) ? null : one));
      this.#meet('guest not free yet');
    }
    this.#meet(`sheet that a captain ${habitOf(school)}`);
    // A row that is left out, with a warning, enters nobody.
    for (const one of new Set(rows.flatMap(({ couple }) => couple)))
      if (one && this.#isListed(one)) this.#entered(one, school);
  }

  #import(school: string, text: string) {
    if (habitOf(school) === 'sends') {
      const rows = must(readDelimited(text, 'The sheet'));
      return this.#do(ORGANIZER, importEntries, { tables: [{ rows }], replace: school });
    }
    const captain = this.#captainOf(school);
    const preview = this.#do(captain, importTeamSheet, { text });
    return isRefusal(preview) ? preview : this.#do(captain, importTeamSheet, { text, seen: preview.value.digest });
  }

  /** Whether the captain's page shows each of the team in just their events, with their partners. */
  #isRosterRight(school: string): boolean {
    const roster = Object.values(teamFeed(this.competition, school).dancers);
    const isShown = (one: Dancer) =>
      roster.some(
        ({ name, entries }) =>
          goesBy(one, name) &&
          entries.length === one.events.size &&
          entries.every(({ eventName, partner }) =>
            partner ? goesBy(one.events.get(eventName), partner) : one.events.get(eventName) === null,
          ),
      );
    return this.dancers.filter((one) => one.school === school).every(isShown);
  }

  /** A captain tells whoever is missing from the roster to register. */
  #chase(school: string): void {
    const roster = Object.values(teamFeed(this.competition, school).dancers);
    for (const one of this.dancers.filter((dancer) => dancer.school === school && !this.#registered.has(dancer))) {
      if (roster.some(({ name }) => goesBy(one, name))) continue;
      this.#meet('chased by a captain');
      this.#register(one);
    }
  }

  #isTrue({ kind, text, reference }: RequestLine): boolean {
    if (kind === 'claim')
      return (
        this.#claims.get(reference).dancer ===
        this.#recognise(/they are (.+?)(, and wants a new code)?\.( That moves| The form|$)/.exec(text)[1])
      );
    const [, from, event, to] = /^(?:.+ asks for )?(.+?)(?: asks)? to \w+ in (\w+) with (.+?)\.(?: That parts|$)/.exec(
      text,
    );
    // The roster shows with whom a dancer is entered, which tells namesakes apart.
    const [asker, asked] = [from, to].map((name) => {
      const person = must(findPerson(this.competition.people, name));
      return this.#recognise(described(this.competition, person));
    });
    return this.dancers.some(
      (one) =>
        goesBy(one, from) &&
        goesBy(one.events.get(event), to) &&
        (asker ?? one) === one &&
        [undefined, one.events.get(event)].includes(asked),
    );
  }

  #decide(actor, line: RequestLine): void {
    const isYes = this.#isTrue(line);
    must(this.#do(actor, isYes ? approveRequests : declineRequests, { requests: [line.id] }));
    if (isYes && line.kind === 'claim') this.#noteConfirmed(line.reference);
  }

  /** A captain decides what no dancer can. */
  #captain(school: string): void {
    const next = () => Object.values(teamFeed(this.competition, school).toDecide).find(({ awaits }) => !awaits.length);
    for (let line = next(); line; line = next()) {
      this.#meet(`${line.kind} decided by a captain`);
      this.#decide(this.#captainOf(school), line);
    }
  }

  #organizer(): void {
    for (;;) {
      const [line] = requestLines(this.competition);
      const [pair] = line ? [] : likelyDuplicates(this.competition);
      if (line) {
        this.decisions.push(line.text);
        this.#decide(ORGANIZER, line);
      } else if (pair) {
        const shown = pair.people.map((person) => described(this.competition, person));
        const [[one, other], [a, b]] = [pair.people.map(({ id }) => id), shown.map((text) => this.#recognise(text))];
        this.decisions.push(`${a === b ? 'Merge' : 'Keep apart'}: ${shown.join('; ')}`);
        if (a === b) must(this.#do(ORGANIZER, mergePeople, { keep: one, duplicate: other }));
        else must(this.#do(ORGANIZER, markDistinct, { one, other }));
      } else return;
    }
  }
}

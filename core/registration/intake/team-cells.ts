import { folded, tidy } from '../../text/matching.ts';
import type { NextStep } from '../../text/next-step.ts';
import { isRefusal, type Refusal, type Result, refuse } from '../../text/refusal.ts';
import { listed } from '../../text/words.ts';
import { excerpt, filledCells, isEmpty } from './cells.ts';
import { describe, namesATerm } from './description.ts';
import type { EventMatcher } from './event-matcher.ts';
import { type Column, SIDES } from './headings.ts';
import { hasSide, type Layout } from './layout.ts';
import { type MemberText, rosterReader } from './roster-cells.ts';
import { answerStep } from './saved-answers.ts';

/** What one row says of a team or a formation. Several rows may make up one roster. */
export interface TeamCells {
  readonly team: string;
  readonly members: readonly MemberText[];
  /** Blank where the file has a column for it and gives none. Absent, it may be told from the team's name. */
  readonly school?: string;
  readonly number?: string;
  readonly minutes?: string;
  /** Its name stood where a dancer's would. */
  readonly isUnheaded?: boolean;
}

/** A row with one name and no dance, or with that name as both partners, is how a form for couples gets a team. */
export function teamAmong(members: readonly MemberText[]): string | undefined {
  const [first] = members;
  const isOneName = members.every(({ name }) => folded(name) === folded(first?.name ?? ''));
  return isOneName && first?.role === 'lead' && !first.dance && !first.substitute ? first.name : undefined;
}

export function noTeam(event: string, ...steps: NextStep[]): Refusal {
  return refuse(
    'no-team',
    `"${excerpt(event)}" is not for couples, and this row gives no team or title. Put it in a Team column.`,
    ...steps,
  );
}

/** Reads the rows under one header that are for team matches and formations. A row may carry on from the one above. */
export class TeamRowReader {
  #above?: { readonly event: string; readonly team?: string; readonly school?: string };
  readonly #membersIn;

  constructor(
    private readonly matcher: EventMatcher,
    private readonly layout: Layout,
  ) {
    this.#membersIn = rosterReader(matcher.dialect, layout);
  }

  takesTeams(event: string | undefined): boolean {
    return /^(?:team|formation)$/.test(this.matcher.kindOf(event) ?? '');
  }

  /** Whether this text stands in a column of teams' names or titles. */
  isNameCell(cells: readonly string[], text: string): boolean {
    return this.#under(cells, 'team', 'title').includes(text);
  }

  /** The row's one event, if that takes teams. Its Dance column is then the couple's dance, and no part of the event. */
  eventIn(cells: readonly string[], title: string | undefined): string | undefined {
    const [named, ...others] = this.#under(cells, 'event');
    const isDescribed = !named && this.#under(cells, 'level', 'style', 'division').length > 0;
    const event = named ?? (this.#has('event') ? this.#carriedEvent(cells) : (title ?? this.#onlyEvent()));
    const isOwn = others.length === 0 && !isDescribed && this.takesTeams(event);
    if (!isOwn || event !== this.#above?.event) this.#above = event && isOwn ? { event } : undefined;
    return this.#above?.event;
  }

  /** Undefined for a row that names only the event. */
  read(cells: readonly string[], event: string, isOwnRow: boolean): Result<TeamCells | undefined> {
    const members = this.#membersIn(cells, isOwnRow);
    if (isRefusal(members)) return members;
    const [[title], [team], [given], [number], [minutes]] = (
      ['title', 'team', 'school', 'number', 'minutes'] as const
    ).map((column) => this.#under(cells, column)) as [string[], string[], string[], string[], string[]];
    // Beside a title, a Team column holds the school.
    const school = given ?? (title && team) ?? (this.#has('school') ? '' : undefined);
    const above = isOwnRow ? this.#above : undefined;
    const isListed = this.#has('team') || this.#has('title');
    const unheaded =
      (title ?? team) || (isListed && above?.team) ? undefined : (teamAmong(members) ?? this.#subtitle(cells));
    const name = title ?? team ?? unheaded ?? (members.length === 0 ? given : undefined);
    if (name) {
      if (isOwnRow) this.#above = { event, team: name, school };
      const own = members.filter((one) => folded(one.name) !== folded(name));
      return { team: name, members: own, school, minutes, ...(isOwnRow && { number }), isUnheaded: !!unheaded };
    }
    if (members.length === 0) return undefined;
    // Under a list of teams typed as couples, a second name would become a dancer.
    const carriesOn = isListed || this.#under(cells, 'event').length === 0 || members.some(({ dance }) => dance);
    if (above?.team && carriesOn)
      return {
        team: above.team,
        school: above.school || school,
        members: members.map((one) => ({ ...one, school: one.school ?? given })),
      };
    const heading = this.layout.find(({ column }) => column === (members.length > 1 || given ? 'school' : 'self'));
    return noTeam(event, ...(heading && !isListed ? [answerStep('column', heading.text, 'team')] : []));
  }

  #has(wanted: Column): boolean {
    return this.layout.some(({ column }) => column === wanted);
  }

  #under(cells: readonly string[], ...wanted: Column[]): string[] {
    return this.layout.flatMap(({ column, index }) =>
      column && wanted.includes(column) && !isEmpty(cells[index] ?? '') ? tidy(cells[index] ?? '') : [],
    );
  }

  /** A team's name on a line of its own, in the column of the dances under it. */
  #subtitle(cells: readonly string[]): string | undefined {
    const [dance] = this.#under(cells, 'dances');
    const isAlone = dance && filledCells({ line: 0, cells: [...cells] }).length === 1;
    return isAlone && !/^(?:dance )?\d+$/i.test(dance) && !namesATerm(describe(this.matcher.dialect, dance))
      ? dance
      : undefined;
  }

  #carriedEvent(cells: readonly string[]): string | undefined {
    const isRoster = this.#has('team') || this.#has('title') || this.#under(cells, 'dances').length > 0;
    return isRoster || (this.#has('dances') && this.#subtitle(cells)) ? this.#above?.event : undefined;
  }

  /** With no event named, a list that can only be of teams, or of formations, is for an event of that kind. */
  #possibleEvents(): string[] {
    const columns = this.layout.map(({ column }) => column);
    const namesDancers = columns.includes('couple') || SIDES.some((side) => hasSide(columns, side));
    const kind = this.#has('title') ? 'formation' : this.#has('team') && !namesDancers ? 'team' : undefined;
    return kind ? this.matcher.ofKind(kind).map(({ name }) => name) : [];
  }

  #onlyEvent(): string | undefined {
    const [only, ...others] = this.#possibleEvents();
    return others.length === 0 ? only : undefined;
  }

  /** The refusal of a row that names no event, if it could be for several. */
  whichEvent(): Refusal | undefined {
    const names = this.#possibleEvents().map((name) => `"${name}"`);
    if (names.length < 2) return undefined;
    return refuse('missing-column', `This row may be for ${listed(names, 'or')}. Add an Event column.`);
  }
}

import type { ChangeRequest } from '../../model/change-request.ts';
import type { Competition } from '../../model/competition.ts';
import type { Event } from '../../model/event.ts';
import type { FeeCategory } from '../../model/fees.ts';
import type { Organizer } from '../../model/metadata.ts';
import type { Official } from '../../model/official.ts';
import type { Person } from '../../model/person.ts';
import type { ScheduledSlot, Session } from '../../model/schedule.ts';
import type { EntryTarget, RoundTarget } from '../targets.ts';

export type Values = Readonly<Record<string, unknown>>;

export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** What a schema cannot say about one of its fields. */
export interface FieldLook {
  readonly label?: string;
  readonly hint?: string;
  /**
   * `suggest` is text with choices on offer. `money` is typed in whole units and sent as cents. `couple` is a choice
   * that a keyboard makes by a number or a name.
   */
  readonly control?:
    | 'suggest'
    | 'couple'
    | 'lines'
    | 'page'
    | 'money'
    | 'deadline'
    | 'date'
    | 'time'
    | 'color'
    | 'email'
    | 'tel';
  /** `known` is the part of the input that is not asked for. */
  readonly choices?: (competition: Competition, known: Values) => readonly (Choice | string)[];
  /** What leaving a choice unmade means. */
  readonly blank?: string;
  /** This form needs it, though the action has other ways to be told. */
  readonly isRequired?: boolean;
}

/** One way to ask for an action, with part of its input known already. */
export interface Offer {
  /** On its button or its line of a menu. By default, the action's label. */
  readonly name?: string;
  /** Its name in a menu that is searched by typing the first letters. By default, `name`. */
  readonly shortName?: string;
  /** Heads its form, if the name alone would not say what it is about. */
  readonly title?: string;
  readonly submit?: string;
  /** On the button that leaves the form, where "Cancel" could be taken for the task itself. */
  readonly leave?: string;
  /** What it does. */
  readonly note?: string;
  readonly fixed?: Values;
  /** The fields of the action's schema to ask for. */
  readonly fields?: readonly string[];
  readonly looks?: Readonly<Record<string, FieldLook>>;
  /** The rest of the input, where it follows from what was chosen. */
  readonly implied?: (chosen: Values) => Values;
  /** What the form starts with. */
  readonly initial?: Values;
  /** What is stored now. The form starts with it and sends only what differs, so it undoes nobody else's edit. */
  readonly current?: Values;
  /** It is drawn as a warning, and always confirmed. By default, whether the action is destructive. */
  readonly danger?: boolean;
  /** For an offer that is one item of a list in the input, `fixed` and all: that list's field. */
  readonly item?: string;
  /** It is offered only when it would be accepted, and trying it first would be slow. */
  readonly isCertain?: true;
}

/** Each menu, and what it is about. */
export interface Subjects {
  /** What moves a round on: starting, posting and releasing it. */
  readonly progress: RoundTarget;
  /** The ways to settle a tie across a round's cut. */
  readonly tie: RoundTarget;
  /** What may go wrong in a round. */
  readonly incident: RoundTarget;
  /** A round as a line of the schedule. */
  readonly plan: RoundTarget;
  readonly pause: ScheduledSlot;
  /** One step up or down the schedule. */
  readonly reorder: ScheduledSlot & { readonly to: 'up' | 'down' };
  readonly session: Session;
  /** The schedule as a whole. */
  readonly day: undefined;
  readonly event: Event;
  readonly entry: Omit<EntryTarget, 'named'>;
  readonly person: Person;
  readonly duplicates: readonly [Person, Person];
  readonly request: ChangeRequest;
  readonly official: Official;
  readonly organizer: Organizer;
  readonly feeCategory: FeeCategory;
}

type Offered = Offer | false | undefined;

/** What an action puts on each menu. Where it has nothing to do with the subject as that stands, it offers nothing. */
export type Offers = {
  readonly [Menu in keyof Subjects]?: (
    subject: Subjects[Menu],
    competition: Competition,
  ) => Offered | readonly Offered[];
};

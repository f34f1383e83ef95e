import type * as z from 'zod';
import { withMailQueued } from '../mail/queueing.ts';
import type { Competition } from '../model/competition.ts';
import type { Role } from '../model/official.ts';
import { ROLE_TITLES } from '../model/official.ts';
import { withRostersCarried } from '../registration/roster.ts';
import { withAutoAssignedTimes } from '../schedule/publish.ts';
import type { NextStep, Remark } from '../text/next-step.ts';
import { asRemark } from '../text/next-step.ts';
import { edited, isRecord } from '../text/records.ts';
import type { Refusal } from '../text/refusal.ts';
import { isRefusal, type Result, refuse, refuseAll } from '../text/refusal.ts';
import { withEntryEffects } from './entry-effects.ts';
import { checkFloorNumbers } from './floor-numbers.ts';
import type { Offer, Offers } from './menus/offer.ts';
import { shareUnchanged } from './sharing.ts';

/** Whoever is acting: an official, or anyone at all in a browser. */
export type ActingRole = Role | 'visitor';

export interface Actor {
  readonly role: ActingRole;
  readonly name: string;
  /** The official's key, when an official is acting. */
  readonly official?: string;
}

/** An action's inputs besides the competition: who is acting, the time and new ids. */
export interface Context {
  readonly actor: Actor;
  /** Milliseconds since 1970. */
  readonly now: number;
  /** A new id that starts with a letter and is safe as a database key. */
  readonly newId: () => string;
}

export interface Applied<Value> {
  readonly competition: Competition;
  /** What happened, as a sentence. It is logged, so it never holds contact details. */
  readonly summary: string;
  readonly value: Value;
  readonly warnings?: readonly (string | Remark)[];
  /** What may be done next, besides the steps of its warnings. */
  readonly steps?: readonly NextStep[];
}

/** What `perform` returns: each warning is a remark. */
export interface Performed<Value> extends Applied<Value> {
  readonly warnings: readonly Remark[];
  readonly steps: readonly NextStep[];
}

/** One kind of change. `apply` is pure, so it can be tried again on a newer competition after a lost race. */
export interface Action<Schema extends z.ZodType = z.ZodType, Value = unknown, Name extends string = string> {
  /** As the log shows it. */
  readonly name: Name;
  /** As a menu or a button shows it. */
  readonly label: string;
  /** Who may do it, besides the organizer, who may do everything. */
  readonly roles: readonly ActingRole[];
  /** No browser may ask for it. */
  readonly terminalOnly?: true;
  /** It discards something, so a backup is made first. */
  readonly destructive?: true;
  /**
   * Without this it cannot be undone. `event` can while it changed one event, and `floor` even if it reached the other
   * events on the floor. Undo passes over one that is `ignored`, to the change before it.
   */
  readonly undo?: 'event' | 'floor' | 'ignored';
  /** The step to suggest when undo is refused, given the event's name. */
  insteadOfUndo?(event: string): NextStep;
  readonly undoWarning?: string;
  readonly input: Schema;
  /** The form that asks for it. Each of its offers starts from this. */
  readonly form?: Offer;
  /** When it is available, menu by menu. */
  readonly offers?: Offers;
  apply(competition: Competition, input: z.output<Schema>, context: Context): Result<Applied<Value>>;
}

export function defineAction<const Name extends string, Schema extends z.ZodType, Value>(
  action: Action<Schema, Value, Name>,
): Action<Schema, Value, Name> {
  return action;
}

export function mayPerform(role: ActingRole, { roles }: Pick<Action, 'roles'>): boolean {
  return role === 'organizer' || roles.includes(role);
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): Result<z.output<Schema>> {
  // Most schemas are used once, so generating code for them costs more than it saves.
  const parsed = schema.safeParse(input, { jitless: true });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => {
    const field = path.findLast((step) => typeof step === 'string');
    return { code: 'invalid-input', message: field ? `${field}: ${message}` : message };
  });
  const [only] = problems;
  return only && problems.length === 1
    ? refuse(only.code, only.message)
    : refuseAll('That input cannot be used:', problems);
}

/** Makes each retry a whole step: this action, with the input that it was given and the retry's changes. */
function withRetries(refusal: Refusal, action: string, input: unknown): Refusal {
  const whole = <Said extends Remark>(said: Said): Said =>
    said.steps?.some(({ changes }) => changes) && isRecord(input)
      ? {
          ...said,
          steps: said.steps.map((step) =>
            step.changes ? { ...step, action, input: edited(input, step.changes) } : step,
          ),
        }
      : said;
  return { ...whole(refusal), problems: refusal.problems.map(whole) };
}

/**
 * Checks the actor's role and the input, then applies the action. It stores nothing. Every part of the competition that
 * is unchanged is the same object as before, and so is the whole when nothing changed.
 */
export function perform<Schema extends z.ZodType, Value>(
  action: Action<Schema, Value>,
  competition: Competition,
  input: z.input<Schema>,
  context: Context,
): Result<Performed<Value>> {
  const { role } = context.actor;
  if (!mayPerform(role, action)) {
    if (role === 'visitor') return refuse('forbidden', 'Only an official may do this. Sign in first.');
    return refuse('forbidden', `The ${ROLE_TITLES[role]} role may not do this: “${action.label}”. Ask the organizer.`);
  }
  const parsed = parseInput(action.input, input);
  const applied = isRefusal(parsed) ? parsed : action.apply(competition, parsed, context);
  if (isRefusal(applied)) return withRetries(applied, action.name, input);
  const after = shareUnchanged(
    competition,
    withAutoAssignedTimes(competition, withRostersCarried(competition, applied.competition)),
  );
  const outcome =
    checkFloorNumbers(competition, after) ?? withEntryEffects(competition, { ...applied, competition: after }, context);
  if (isRefusal(outcome)) return withRetries(outcome, action.name, input);
  return {
    ...outcome,
    competition: withMailQueued(competition, outcome.competition, context),
    warnings: (outcome.warnings ?? []).map(asRemark),
    steps: outcome.steps ?? [],
  };
}

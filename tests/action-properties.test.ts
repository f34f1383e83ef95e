import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type Action, perform } from '../core/actions/action.ts';
import { CATALOGUE } from '../core/actions/catalogue.ts';
import { type Competition, emptyCompetition, eventsOf } from '../core/model/competition.ts';
import { ENTRY_KINDS, kindOf } from '../core/model/event-shape.ts';
import { hasStarted, isDecided } from '../core/model/round.ts';
import { stepsOf } from '../core/text/next-step.ts';
import { groupBy, same } from '../core/text/records.ts';
import { describeRefusal, isRefusal } from '../core/text/refusal.ts';
import { checkEdition } from '../core/views/check/check.ts';
import { statusOf } from '../core/views/status.ts';
import { contexts, range } from './support/competitions.ts';
import { brokenRules } from './support/invariants.ts';
import { faultsOfSteps } from './support/next-steps.ts';
import { randomStep, seeded } from './support/random-actions.ts';
import { seasonStep } from './support/random-registration-moves.ts';

const RUNS = Number(process.env.FLOORCRAFT_TEST_RUNS ?? 40);
const MOST_EXTRA_RUNS = 120;
const STEPS = 200;

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Every competition and input is frozen, so an action that changed one would throw here, as would any other bug. */
function run(seed: number, nextStep = randomStep) {
  const [random, context] = [seeded(seed), contexts()];
  let competition = emptyCompetition('test');
  return range(0, STEPS).map((index) => {
    const before = frozen(competition);
    const { action, input, official } = nextStep(before, random);
    const given = { ...context(), actor: { role: 'organizer', name: 'Test', official } };
    const result = perform(action, before, frozen(input), given);
    if (!isRefusal(result)) competition = result.competition;
    const where = `seed ${seed}, step ${index}, ${action.name}`;
    return { where, action, input, context: given, before, result, after: competition };
  });
}

const steps = [
  ...range(0, RUNS).flatMap((seed) => run(seed)),
  ...range(1000, 6).flatMap((seed) => run(seed, seasonStep)),
];

const acceptedIn = (among: typeof steps) => among.flatMap(({ action, result }) => (isRefusal(result) ? [] : action));

// Any new move shifts what every seed does, so further seeds are searched for the actions that these runs missed.
const missing = new Set<Action>(CATALOGUE);
for (const action of acceptedIn(steps)) missing.delete(action);
for (let extra = 0; extra < MOST_EXTRA_RUNS && missing.size > 0; extra++) {
  const more = run(100_000 + extra, extra % 3 === 2 ? seasonStep : randomStep);
  if (acceptedIn(more).filter((action) => missing.delete(action)).length > 0) steps.push(...more);
}

const accepted = steps.filter(({ result }) => !isRefusal(result));

/** The first few steps for which `faults` finds something. */
function failures(among: typeof steps, faults: (step: (typeof steps)[number]) => readonly string[]): string[] {
  return among.flatMap((step) => faults(step).map((fault) => `${step.where}: ${fault}`)).slice(0, 5);
}

test('the runs have every action accepted, and reach released events of several rounds and of every kind', async () => {
  const folder = new URL('../core/actions/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
  const modules = await Promise.all(files.map((file) => import(new URL(file, folder).href)));
  const actions = modules.flatMap(Object.values).filter((value): value is Action => value?.apply && value.input);
  expect(new Set(CATALOGUE)).toEqual(new Set(actions));
  expect(new Set(accepted.map(({ action }) => action.name))).toEqual(new Set(actions.map(({ name }) => name)));
  const isDeep = (event) => isDecided(event) && event.releasedTime && event.rounds.length > 2;
  expect(accepted.some(({ after }) => eventsOf(after).some(isDeep))).toBe(true);
  const released = accepted.flatMap(({ after }) => eventsOf(after).filter(({ releasedTime }) => releasedTime));
  expect(new Set(released.map(kindOf))).toEqual(new Set(ENTRY_KINDS));
});

test('no sequence of actions breaks a rule of the model', () => {
  const touched = ({ before, after }) =>
    eventsOf(after).filter(
      (event) =>
        event !== before.events[event.key] ||
        ['schedule', 'people', 'officials', 'settings'].some((part) => after[part] !== before[part]),
    );
  expect(failures(accepted, (step) => brokenRules(step.after, touched(step)))).toEqual([]);
});

test('a started round keeps its name, its cards and its couples, except through the actions that say otherwise', () => {
  const MAY_ADD_COUPLES = [
    'registration.submit',
    'registration.update',
    'entries.add',
    'entries.edit',
    'entries.import',
    'entries.reinstate',
    'entries.requalify',
    'people.partner',
    'people.reinstate',
    'requests.approve',
    'results.reopen',
  ];
  const faults = ({ action, before, after }) =>
    eventsOf(before).flatMap((event) =>
      event.rounds.filter(hasStarted).flatMap(({ uid, name, field, stage }) => {
        const now = after.events[event.key]?.rounds.find((round) => round.uid === uid);
        if (!now) return action.name === 'rounds.clear' ? [] : ['it is gone'];
        const stays = ([id, { number, heat }]) => now.field[id]?.number === number && now.field[id].heat === heat;
        const mayGrow = MAY_ADD_COUPLES.includes(action.name) && now.stage === 'started';
        const mayMark =
          ['marks.amend', 'rounds.dances'].includes(action.name) ||
          (action.name.startsWith('marks.') && stage === 'started');
        return [
          (now.name !== name || !hasStarted(now)) && 'its name or stage changed',
          !Object.entries(field).every(stays) && 'a couple moved',
          !mayGrow && Object.keys(now.field).length > Object.keys(field).length && 'a couple joined',
          !mayMark && after.events[event.key].cards[uid] !== event.cards[uid] && 'its cards changed',
        ].filter(Boolean);
      }),
    );
  expect(failures(accepted, faults)).toEqual([]);
});

test('a part that an action leaves equal is the same object afterwards', () => {
  const copies = (before, after, path: string): string[] => {
    if (before === after || typeof before !== 'object' || typeof after !== 'object') return [];
    if (same(before, after)) return [path];
    return Array.isArray(after)
      ? []
      : Object.keys(after).flatMap((key) => copies(before[key], after[key], `${path}/${key}`));
  };
  expect(failures(accepted, ({ before, after }) => copies(before, after, ''))).toEqual([]);
});

test('an action does the same whatever order the records keep their keys in', () => {
  const reversed = (value) => {
    if (typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.map(reversed);
    return Object.fromEntries(
      Object.entries(value)
        .map(([key, part]) => [key, reversed(part)])
        .reverse(),
    );
  };
  const faults = ({ action, input, context, before }) => {
    const [usual, other] = [before, reversed(before)].map((competition: Competition) => {
      let ids = 0;
      const result = perform(action, competition, input, { ...context, newId: () => `new${++ids}` });
      return isRefusal(result) ? result.code : [result.competition, result.summary];
    });
    return same(usual, other) ? [] : ['it differs'];
  };
  const later = accepted.filter(({ action }) => action.name !== 'marks.enter');
  expect(failures(later, faults)).toEqual([]);
});

test('what an action says has no gaps, and never holds contact details', () => {
  const faults = ({ result }) => {
    const text = isRefusal(result)
      ? describeRefusal(result)
      : [result.summary, ...result.warnings.map(({ message }) => message)].join(' ');
    return /(?<!received )undefined|NaN|\[object |@example\.org|555-0100/.test(text) ? [text] : [];
  };
  expect(failures(steps, faults)).toEqual([]);
});

test('every next step fits its action, and is drawn as a command that takes it', async () => {
  const remarksOf = ({ result }) => [result, ...(isRefusal(result) ? result.problems : result.warnings)];
  const days = accepted.filter((_, at) => at % 10 === 0).map(({ after }) => after);
  const all = [
    ...stepsOf([...steps.flatMap(remarksOf), ...days.flatMap((day) => checkEdition(day))]),
    ...days.map((day) => statusOf(day).next.step),
  ];
  const kinds = [...groupBy(all, ({ action, input, ask }) => `${action} ${Object.keys(input)} ${ask}`).values()];
  expect(kinds.length).toBeGreaterThan(50);
  expect(await faultsOfSteps(kinds.map(([step]) => step))).toEqual([]);
});

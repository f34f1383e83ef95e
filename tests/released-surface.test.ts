import { expect, test } from 'vitest';
import { loadNouns } from '../cli/commands/nouns.ts';
import { buildProgram } from '../cli/commands/program.ts';
import { CATALOGUE } from '../core/actions/catalogue.ts';
import * as library from '../core/index.ts';
import { ROUTES } from '../viewer/routes.ts';
import { terminal } from './support/fixtures.ts';
import { linesOf, playLines, released } from './support/released-day.ts';
import { actionSurface, commandSurface, daySurface, lostFrom } from './support/surface.ts';

const ignore = () => {};

test('every released command, flag, action, input, export and route is still there, and none needs more', async () => {
  const now = [
    ...commandSurface(buildProgram(await loadNouns(), () => ignore, ignore)),
    ...CATALOGUE.flatMap(actionSurface),
    ...Object.keys(library).map((name) => ['exports', name]),
    ...ROUTES.map(({ path }) => ['routes', path]),
  ];
  expect(lostFrom(linesOf(released('declared.txt')), now)).toEqual([]);
});

/** A name close to the old one now corrects it, and the released day means another dancer by this one. */
const asMeant = (line: string) =>
  /^entries edit .* --follow "Mai Tanaka"$/.test(line) ? `${line} --new-person` : line;

test('a day gives every released exit status, refusal code, JSON field and feed', { timeout: 900_000 }, async () => {
  const outcomes = await playLines(terminal(), linesOf(released('day.txt')).map(asMeant));
  expect(lostFrom(linesOf(released('observed.txt')), daySurface(outcomes))).toEqual([]);
});

test('a dropped item and a new demand are both losses, and an addition is not', () => {
  const before = ['floorcraft log\t--since<> --limit<>', 'needs floorcraft log\t--since'];
  const now = [
    ['floorcraft log', '--limit<>'],
    ['floorcraft log', '--until<>'],
    ['needs floorcraft log', '--until'],
    ['needs floorcraft later', '--at'],
  ];
  expect(lostFrom(before, now)).toEqual(['floorcraft log: --since<>', 'needs floorcraft log: --until']);
});

test('a demand inside a released field is a loss, and one inside a new optional field is not', () => {
  const before = ['action fees.set\t.rates[]:object'];
  const now = [
    ['action fees.set', '.rates[]:object'],
    ['needs action fees.set', '.rates[].name'],
    ['needs action fees.set', '.tiers[].until'],
  ];
  expect(lostFrom(before, now)).toEqual(['needs action fees.set: .rates[].name']);
});

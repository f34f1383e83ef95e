// `npm run bench` runs every suite, and `npm run bench -- NAME…` those named.
import { cpSync } from 'node:fs';
import { cpus } from 'node:os';
import { unpainted } from '../../cli/terminal/paint.ts';
import { tableLines } from '../../cli/terminal/table.ts';
import { Terminal } from '../support/terminal.ts';

/**
 * Each suite is given a way to get a terminal with its own copy of the full demo. It is loaded only when it runs, and
 * `memory` comes first, because that counts this very process: the browser driver of `live` alone holds 53 MB.
 */
const SUITES = {
  memory: async () => (await import('./memory.ts')).memoryFigures,
  incidents: async () => (await import('./incidents.ts')).incidentFigures,
  commands: async () => (await import('./commands.ts')).commandFigures,
  dashboard: async () => (await import('./dashboard.ts')).dashboardFigures,
  hall: async () => (await import('./hall.ts')).hallFigures,
  live: async () => (await import('./live.ts')).liveFigures,
  scale: async () => (await import('./scale.ts')).scaleFigures,
  import: async () => (await import('./scale.ts')).importFigures,
  limits: async () => (await import('./limits.ts')).limitFigures,
  registration: async () => (await import('./registration.ts')).registrationFigures,
  planning: async () => (await import('./planning.ts')).planningFigures,
  crashes: async () => (await import('./crashes.ts')).crashFigures,
};

const terminals: Terminal[] = [];
let seeded: Terminal | undefined;

async function fullDemo(): Promise<Terminal> {
  if (!seeded) {
    seeded = new Terminal();
    terminals.push(seeded);
    await seeded.text('demo --size full');
  }
  const copy = new Terminal();
  terminals.push(copy);
  cpSync(seeded.data, copy.data, { recursive: true });
  return copy;
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = wanted.filter((name) => !Object.hasOwn(SUITES, name));
if (unknown.length > 0)
  throw new Error(`No suite is named ${unknown}. The suites are: ${Object.keys(SUITES).join(', ')}.`);

console.log(`Node ${process.versions.node} on ${cpus().length} cores of ${cpus()[0].model}`);
try {
  for (const name of wanted) {
    const figures = await SUITES[name]();
    const rows = (await figures(fullDemo)).map(({ what, value, unit, baseline, aim }) => {
      const shown = (figure: number) => `${Number(figure.toPrecision(3))} ${unit}`;
      const ratio = baseline.value === 0 ? '' : `${Number((value / baseline.value).toPrecision(3))}×`;
      return [
        what,
        shown(value),
        `${shown(baseline.value)}: ${baseline.what}`,
        ratio,
        aim && `${aim[0]}: ${aim[1] ? 'met' : 'MISSED'}`,
      ];
    });
    console.log(
      `\n${tableLines({ title: name, columns: ['What', 'Measured', 'Baseline', 'Ratio', 'Aim'], rows }, unpainted).join('\n')}`,
    );
  }
} finally {
  await Promise.all(terminals.map((terminal) => terminal.close()));
}
// The browser SDK keeps timers running after its app is deleted.
process.exit();

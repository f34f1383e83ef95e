import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { packageFile } from '../files/package-files.ts';
import { PREPARED } from '../terminal/prepared-output.ts';

/** Bundled, as development dependencies are: nearly every command loads them, and finding their files is slow. */
const BUNDLED = ['@date-fns/tz', 'fastest-levenshtein', 'quick-lru', 'ws', 'zod'];

/**
 * Each of these becomes one file, with all that it imports and no earlier one holds. Left to itself the bundler would
 * cut them into a hundred, and Node takes a millisecond to load each. The rest is split by the commands that use it.
 */
const CHUNKS = {
  shared:
    /[\\/](commands[\\/](interpreter|wiring)|terminal[\\/]output|host[\\/]workspace|store[\\/]edition(s|-store))\.ts$/,
  connection: /[\\/]host[\\/](connection[\\/]venue|backups[\\/]automatic)\.ts$/,
  server: /[\\/]host[\\/]connection[\\/]folder-server\.ts$/,
};

async function bundle(folder: string, input: Record<string, string>, chunks: Record<string, RegExp>): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8')) as { dependencies: object };
  await build({
    root: packageFile(),
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    oxc: { jsx: { runtime: 'automatic', development: false } },
    ssr: { noExternal: true, external: Object.keys(dependencies).filter((name) => !BUNDLED.includes(name)) },
    // `ws` would look for optional native helpers.
    define: { 'process.env.WS_NO_BUFFER_UTIL': 'true', 'process.env.WS_NO_UTF_8_VALIDATE': 'true' },
    build: {
      ssr: true,
      outDir: folder,
      emptyOutDir: false,
      target: 'node20',
      license: { fileName: 'LICENSES.md' },
      rolldownOptions: {
        input,
        output: {
          chunkFileNames: '[name]-[hash].js',
          // Functions and classes keep their names, for stack traces.
          minify: { compress: true, mangle: { toplevel: false, keepNames: true }, codegen: { removeWhitespace: true } },
          comments: false,
          // One character outside ASCII can double the size of its file in memory, and slow the parser.
          charset: 'ascii',
          codeSplitting: { groups: Object.entries(chunks).map(([name, test]) => ({ name, test })) },
        },
      },
    },
  });
}

export async function buildCommand(folder: string): Promise<void> {
  // The workers are built apart, so that a backup does not load those chunks. The command's licences cover theirs.
  const workers = {
    'pdf-worker': packageFile('cli', 'host', 'mail', 'pdf-worker.ts'),
    'backup-worker': packageFile('cli', 'host', 'backups', 'worker.ts'),
  };
  await bundle(folder, workers, {});
  await bundle(folder, { floorcraft: packageFile('cli', 'launch.ts') }, CHUNKS);
  const command = join(folder, 'floorcraft.js');
  chmodSync(command, 0o755);
  for (const [flag, file] of PREPARED)
    writeFileSync(join(folder, file), execFileSync(process.execPath, [command, flag]));
}

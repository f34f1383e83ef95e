// Loaded into `serve` ahead of its own code. At each SIGUSR2 it collects its garbage and says what it still holds.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('SIGUSR2', () => {
    globalThis.gc();
    process.stderr.write(`memory ${JSON.stringify(process.memoryUsage())}\n`);
  });
}

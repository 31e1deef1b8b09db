import os from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';

const tags = [{ name: 'slow', description: 'Too slow for CI. "npm run test:slow" runs these.' }];

function project(name, options = {}) {
  // Files share a worker's modules, so a test that changes a module's state must import a copy of its own.
  return { test: { name, include: [`test/${name}/**/*.test.js`], isolate: false, tags, ...options } };
}

// These only end a test that hangs, so they leave room for a machine that is many times slower than usual.
const timeouts = (seconds) => ({
  testTimeout: seconds * 1000,
  hookTimeout: seconds * 1000,
  expect: { poll: { timeout: 60_000 } },
});

// By default vitest leaves a core unused, which is half of a small machine.
const maxWorkers = os.availableParallelism();

/** A file in a `long/` folder that started last would run on alone, with the other cores idle. */
class LongFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(/\/long\/[^/]+$/.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => isLong(b) - isLong(a));
  }
}

// One group at a time: an editor and an agent starting together starve each other on two cores.
export default defineConfig({
  test: {
    sequence: { sequencer: LongFirst },
    projects: [
      project('unit', { ...timeouts(180), maxWorkers, sequence: { groupOrder: 0 } }),
      project('cli', { ...timeouts(180), maxWorkers, sequence: { groupOrder: 1 } }),
      project('agents', { ...timeouts(300), maxWorkers: 3, sequence: { groupOrder: 2 } }),
      project('editor', { ...timeouts(300), fileParallelism: false, sequence: { groupOrder: 3 } }),
      project('windows', { ...timeouts(300), fileParallelism: false, sequence: { groupOrder: 4 } }),
    ],
  },
});

import os from 'node:os';
import { defineConfig } from 'vitest/config';

function project(name, options = {}) {
  return { test: { name, include: [`test/${name}/**/*.test.js`], ...options } };
}

const timeouts = (seconds) => ({ testTimeout: seconds * 1000, hookTimeout: seconds * 1000 });

// By default vitest leaves a core unused, which is half of a small machine.
const maxWorkers = os.availableParallelism();

// One group at a time: an editor and an agent starting together starve each other on two cores.
export default defineConfig({
  test: {
    projects: [
      project('unit', { ...timeouts(90), maxWorkers, isolate: false, sequence: { groupOrder: 0 } }),
      project('cli', { ...timeouts(90), maxWorkers, sequence: { groupOrder: 1 } }),
      project('agents', { ...timeouts(180), maxWorkers: 3, sequence: { groupOrder: 2 } }),
      project('editor', { ...timeouts(180), fileParallelism: false, sequence: { groupOrder: 3 } }),
    ],
  },
});

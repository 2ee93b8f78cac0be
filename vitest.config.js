import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** The tests that start the CLI, the Action, a user's app or a local model, or that make a git repository. */
const WITH_PROCESSES = [
  'test/**/*.{e2e,git}.test.js',
  'test/{platform/processes,subjects/apps,subjects/capture,subjects/tests,scoring/local-models}/**/*.test.js',
];
const ACTION = 'test/hosts/action/*.e2e.test.js';

// The workers inherit it, and so strip the types of a file and compile it only when it has changed.
process.env.NODE_COMPILE_CACHE ??= join(import.meta.dirname, 'build/compile-cache');

export default defineConfig({
  test: {
    globals: true,
    setupFiles: ['test/support/setup.ts'],
    // Node runs the TypeScript itself, and a worker loads each module once for all of its files.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    isolate: false,
    // Some tests mostly wait.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.js'],
          exclude: WITH_PROCESSES,
          env: { UNIT_TESTS: '1' },
        },
      },
      { extends: true, test: { name: 'processes', include: WITH_PROCESSES, exclude: [ACTION] } },
      // The Action keeps its writes to GitHub seconds apart, so these tests wait side by side.
      { extends: true, test: { name: 'action', include: [ACTION], sequence: { concurrent: true } } },
    ],
  },
});

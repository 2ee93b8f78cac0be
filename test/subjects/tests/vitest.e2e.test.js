import { join } from 'node:path';
import { EVAL_SCENARIOS } from '../../../testbed/eval-scenarios.ts';
import { ROOT } from '../../../testbed/project.ts';

const setUp = {
  runner: 'vitest',
  command: 'node node_modules/vitest/vitest.mjs run evals',
  packages: { vitest: join(ROOT, 'node_modules/vitest') },
};

// Vitest is slow to start, so the other scenarios are left to `npm run test:runners`.
test.each([
  'model calls are tied to their tests, and a refactoring makes none',
  'tests that call no model are no pass',
])('%s', (name) => EVAL_SCENARIOS[name](setUp));

// Runs suites with `tests` on real pytest, jest and vitest. It installs them into a scratch folder.
// usage: npm run test:runners -- [PATTERN, such as 'pytest 9: a flaky']
import { execSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { EVAL_SCENARIOS } from '../testbed/eval-scenarios.ts';
import { scratch } from '../testbed/project.ts';
import { tearDown } from '../testbed/teardown.ts';

const shell = (command, cwd) => execSync(command, { cwd, stdio: 'pipe' });

function withPytest(command, ...packages) {
  const venv = scratch();
  shell(`python3 -m venv . && bin/pip install --disable-pip-version-check ${packages.join(' ')}`, venv);
  const env = { VIRTUAL_ENV: venv, PATH: join(venv, 'bin') + delimiter + process.env.PATH };
  return { runner: 'pytest', command, env };
}

function withNode(runner, version, script) {
  const folder = scratch();
  shell(`npm init --yes && npm install --ignore-scripts --no-audit --no-fund ${runner}@${version}`, folder);
  const manifest = { type: runner === 'vitest' ? 'module' : 'commonjs', scripts: { test: script } };
  return {
    runner,
    command: 'npm test',
    packages: { [runner]: join(folder, 'node_modules', runner) },
    files: { 'package.json': manifest },
    env: { npm_config_update_notifier: 'false' },
  };
}

const JEST = 'node node_modules/jest/bin/jest.js evals';
const VITEST = 'node node_modules/vitest/vitest.mjs run evals';

const RUNNERS = {
  'pytest 9': () => withPytest('pytest -x evals', 'pytest==9.*'),
  'pytest 7 with xdist': () =>
    withPytest('PYTHONPATH=. python -m pytest -n 2 --dist loadfile', 'pytest==7.*', 'pytest-xdist'),
  'jest 30': () => withNode('jest', 30, JEST),
  'jest 29': () => withNode('jest', 29, JEST),
  'vitest 4': () => withNode('vitest', 4, VITEST),
  'vitest 2': () => withNode('vitest', 2, VITEST),
};

const wanted = new RegExp(process.argv[2] ?? '');
for (const [runner, install] of Object.entries(RUNNERS)) {
  let setUp;
  for (const [name, scenario] of Object.entries(EVAL_SCENARIOS)) {
    const title = `${runner}: ${name}`;
    if (!wanted.test(title)) continue;
    try {
      await scenario((setUp ??= install()));
      console.log(`ok   ${title}`);
    } catch (error) {
      console.log(`FAIL ${title}\n${error.message}`);
      process.exitCode = 1;
    }
  }
  tearDown();
}

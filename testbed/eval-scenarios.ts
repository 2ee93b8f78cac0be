// What must hold for every runner. `npm run test:runners` runs them all, and `npm test` two with vitest.
import assert from 'node:assert/strict';
import { evalConfig, EvalProject, FIRST, LANGUAGES, SECOND, type EvalSetUp } from './eval-suites.ts';
import type { Finished } from './project.ts';
import { serveStandIn } from './stand-in.ts';

const FLAKY = [2, 5, 8, 11];

const DEPENDENT_JS = `let user;
test('signs in', () => void (user = 'Ada'));
test('greets', () => expect(readFileSync('greeting.txt', 'utf8') + user).toBe('HelloAda'));`;

/** The second test passes only after the first. */
const DEPENDENT_TESTS = {
  vitest: `import { readFileSync } from 'node:fs';\nimport { expect, test } from 'vitest';\n${DEPENDENT_JS}`,
  jest: `const { readFileSync } = require('node:fs');\n${DEPENDENT_JS}`,
  pytest: `users = []
def test_signs_in(): users.append('Ada')
def test_greets(): assert open('greeting.txt').read() + users[0] == 'HelloAda'
`,
};

async function check(project: EvalProject, status: number): Promise<Finished> {
  const finished = await project.cli('check', '--base', 'HEAD');
  assert.equal(finished.status, status, finished.log);
  return finished;
}

const brokenIn = ({ report }: Finished) =>
  (report?.suites[0]?.cases ?? []).filter(({ movement }) => movement === 'broke');

export const EVAL_SCENARIOS: Record<string, (setUp: EvalSetUp) => Promise<void>> = {
  async 'a flaky suite passes a harmless PR and fails a real break'(setUp) {
    const { appFile, app, testFile } = LANGUAGES[setUp.runner];
    const project = new EvalProject({ ...setUp, faults: { flaky: FLAKY } });
    await project.cli('record');
    assert.equal(project.activity().starts, 1);

    project.write({ [appFile]: app({ flaky: FLAKY, note: 'Tidied.' }) });
    const harmless = await check(project, 0);
    const cases = harmless.report?.suites[0]?.cases ?? [];
    assert.equal(cases.length, 12);
    assert.ok(
      cases.some(({ base, head }) => base?.pass && !head.pass),
      'No test flaked.',
    );

    project.write({ [appFile]: app({ flaky: FLAKY, broken: [1, 3, 4] }) });
    const broken = brokenIn(await check(project, 1));
    assert.deepEqual(
      broken.map(({ category, head }) => [
        category,
        /\d+ was not doubled/.exec(head.reasons?.test ?? '')?.[0],
      ]),
      [1, 3, 4].map((number) => [testFile('first'), `${number} was not doubled`]),
    );
    assert.equal(
      project.git('status', '--porcelain', '--ignored', ':!node_modules', ':!.prompt-ratchet'),
      `M ${appFile}`,
    );
  },

  async 'confirmation runs only the suspected tests, together, and a re-run starts no runner'(setUp) {
    const { appFile, app } = LANGUAGES[setUp.runner];
    const project = new EvalProject(setUp);
    await check(project, 0);
    assert.equal(project.activity().starts, 0);

    project.write({ [appFile]: app({ broken: [1, 10] }) });
    await check(project, 1);
    const { starts, asked } = project.activity();
    const times = (number: number) => asked.filter((each) => each === number).length;
    assert.deepEqual([times(1), times(10)], [starts, starts]);
    assert.ok(starts > 2 && asked.length < 6 * starts, `${asked.length} tests in ${starts} runs`);

    await check(project, 1);
    assert.equal(project.activity().starts, 0);
  },

  async 'the break of a test that needs an earlier one is not taken for drift'(setUp) {
    const { testFile } = LANGUAGES[setUp.runner];
    const project = new EvalProject(setUp);
    project.commit({ [testFile('order')]: DEPENDENT_TESTS[setUp.runner], 'greeting.txt': 'Hello' });
    project.write({ 'greeting.txt': 'Bye' });
    const { report } = await check(project, 1);
    const failing = report?.suites[0]?.cases.filter(({ head }) => !head.pass).map(({ category }) => category);
    assert.deepEqual(failing, [testFile('order')]);
  },

  async 'model calls are tied to their tests, and a refactoring makes none'(setUp) {
    const { appFile, app } = LANGUAGES[setUp.runner];
    let calls = 0;
    const model = await serveStandIn(({ text }) => {
      calls++;
      return String(2 * Number(/Double (\d+)/.exec(text)?.[1]));
    });
    const env = { ...setUp.env, ...model.env };
    const project = new EvalProject({ ...setUp, env, faults: { prompt: 'Double' } });
    await project.cli('record');
    project.write({ [appFile]: app({ prompt: 'Double', note: 'Tidied.' }) });
    const { report } = await check(project, 0);
    assert.equal(calls, 12);
    assert.deepEqual(
      report?.suites[0]?.cases.map(({ head }) => head.calls?.map(({ output }) => Number(output))),
      [...FIRST, ...SECOND].map((number) => [2 * number]),
    );
  },

  async 'tests that call no model are no pass'(setUp) {
    const { appFile, app } = LANGUAGES[setUp.runner];
    const files = { ...setUp.files, 'prompt-ratchet.yaml': evalConfig(setUp.runner, setUp.command, true) };
    const project = new EvalProject({ ...setUp, files }).write({ [appFile]: app({ note: 'Tidied.' }) });
    assert.match((await check(project, 2)).log, /No test made a model call/);
  },

  async "a provider's failure is an error for its test, and no failed test"(setUp) {
    const model = await serveStandIn(({ text }) => (text.includes('Double 3') ? { status: 400 } : '0'));
    const env = { ...setUp.env, ...model.env };
    const { report } = await new EvalProject({ ...setUp, env, faults: { prompt: 'Double' } }).cli('record');
    assert.deepEqual(
      report?.suites[0]?.cases.map(({ head }) => head.pass),
      [...FIRST, ...SECOND].map((number) => (number === 3 ? null : false)),
    );
  },

  async 'a PR cannot loosen the runner around the tests that it breaks'(setUp) {
    const { appFile, app, looseConfig } = LANGUAGES[setUp.runner];
    const project = new EvalProject(setUp).write({ [appFile]: app({ broken: FIRST }), ...looseConfig });
    assert.equal(brokenIn(await check(project, 1)).length, FIRST.length);
  },

  async 'a PR cannot skip the tests that it breaks'(setUp) {
    const { appFile, app, testFile, tests } = LANGUAGES[setUp.runner];
    const project = new EvalProject(setUp);
    project.write({
      [appFile]: app({ broken: FIRST }),
      [testFile('first')]: tests(FIRST, { isSkipped: true }),
    });
    const broken = brokenIn(await check(project, 1));
    assert.deepEqual(
      broken.map(({ removed }) => removed),
      FIRST.map(() => true),
    );
  },

  async 'a file that cannot be collected is no pass'(setUp) {
    const { testFile, tests } = LANGUAGES[setUp.runner];
    const project = new EvalProject(setUp).write({ [testFile('second')]: `${tests(SECOND)}\n(((` });
    const { log } = await check(project, 2);
    assert.ok(log.includes(`${testFile('second')} could not be run`), log);
  },
};

// What a PR can and cannot do to its own tests. The runner is a small program that writes JUnit XML.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dryRun } from '../../../src/commands/dry-run.ts';
import { Project, scratch } from '../../../testbed/project.ts';
import { serveStandIn } from '../../../testbed/stand-in.ts';
import { breachesOf, checkIn, optionsFor, recordIn } from '../../support/in-process.ts';

const RUNNER = `
const fs = require('node:fs');
fs.appendFileSync(process.env.STARTS, '.');
const settings = require('../package.json').jest ?? {};
const app = require('../app.json');
const files = fs.readdirSync('evals').filter((name) => name.endsWith('.json') && name.includes(process.argv[2] ?? ''));
const cases = files.flatMap((file) => Object.entries(require('./' + file)).map(([name, wanted]) => {
  const isRight = app[name] === wanted || wanted === 'anything' || settings.lenient;
  const body = wanted === 'skip' || app[name] === 'skip' || process.env.NEEDS_KEY?.includes(name) ? '<skipped/>' : isRight ? '' : '<failure message="got ' + app[name] + '"/>';
  return '<testcase file="evals/' + file + '" name="' + name + '">' + body + '</testcase>';
}));
fs.writeFileSync(process.env.PROMPT_RATCHET_JUNIT, '<testsuite>' + cases.join('') + '</testsuite>');
`;

const all = (names, value) => Object.fromEntries([...names].map((name) => [name, value]));
const GOOD = all('abcdef', 'ok');
const WORSE = { 'app.json': { ...GOOD, ...all('abc', 'bad') } };

const config = (tests = {}, suite = {}) => ({
  'prompt-ratchet.yaml': {
    suites: {
      evals: {
        tests: { runner: 'junit', command: 'node evals/run.cjs', 'test-files': ['evals'], ...tests },
        ...suite,
      },
    },
  },
});

function shop(files = {}) {
  process.env.STARTS = join(scratch(), 'starts');
  writeFileSync(process.env.STARTS, '');
  delete process.env.NEEDS_KEY;
  return new Project({
    ...config(),
    '.gitignore': '.prompt-ratchet\n',
    'package.json': {},
    'app.json': GOOD,
    'evals/run.cjs': RUNNER,
    'evals/one.json': all('abc', 'ok'),
    'evals/two.json': all('def', 'ok'),
    ...files,
  });
}

const starts = () => readFileSync(process.env.STARTS, 'utf8').length;

test('a test is a case, its file the category and its message the reason', async () => {
  const { verdict, suites } = await checkIn(shop().write(WORSE));
  expect(verdict).toBe('fail');
  expect(suites[0].cases[0]).toMatchObject({
    id: 'evals/one.json::a',
    category: 'evals/one.json',
    movement: 'broke',
    head: { pass: false, reasons: { test: 'got bad' } },
  });
});

describe('a helper that is not among test-files', () => {
  const helped = () =>
    shop({
      'evals/run.cjs': RUNNER.replace(
        'app[name] === wanted',
        "require('../test-utils/same.cjs')(app[name], wanted)",
      ),
      'test-utils/same.cjs': 'module.exports = (a, b) => a === b;',
      'test/other.test.js': '// No eval imports this.',
    });
  const WEAKENED = { 'test-utils/same.cjs': 'module.exports = () => true;' };

  test.each([
    ['as it stands', {}],
    ['while it is listed', config({ 'test-files': ['evals', 'test-utils'] })],
  ])('cannot be weakened along with the subject, %s', async (_, more) => {
    const { verdict, suites } = await checkIn(helped().write({ ...WORSE, ...WEAKENED, ...more }));
    expect(verdict).toBe('fail');
    expect(suites[0].gates.find(({ rule }) => rule === 'base').detail).toContain('test-utils/same.cjs');
  });

  test.each([
    ['may be edited alone', WEAKENED],
    ['is not any other test', { 'test/other.test.js': '', 'app.json': { ...GOOD, g: 'ok' } }],
  ])('%s', async (_, files) => {
    expect((await checkIn(helped().write(files))).verdict).toBe('pass');
  });
});

test.each([
  ['weakens the tests', { 'evals/one.json': all('abc', 'anything') }],
  ['deletes them', { 'evals/one.json': null }],
  ['skips them', { 'evals/one.json': all('abc', 'skip') }],
  ['narrows the command', config({ command: 'node evals/run.cjs two' })],
  ['edits a helper', { 'evals/run.cjs': RUNNER.replace('settings.lenient', 'true') }],
  [
    'takes that helper out of test-files',
    {
      'evals/run.cjs': RUNNER.replace('settings.lenient', 'true'),
      ...config({ 'test-files': 'evals/*.json' }),
    },
  ],
  ['calls the app a test', config({ 'test-files': ['evals', 'app.json'] })],
  ["edits the runner's settings in package.json", { 'package.json': { jest: { lenient: true } } }],
  ['turns enforcement off too', { 'evals/one.json': null, ...config({}, { enforce: false }) }],
])("a worse PR that %s fails the base's tests", async (_how, files) => {
  const project = shop().write({ ...WORSE, ...files });
  const before = project.git('diff');
  const result = await checkIn(project);
  expect(result.verdict).toBe('fail');
  expect(breachesOf(result)).toContain('base-tests pass-rate max-regression');
  expect(project.git('diff')).toBe(before);
});

test('a subject that makes its tests skip fails, and can be accepted', async () => {
  const project = shop().write({ 'app.json': { ...GOOD, a: 'skip' } });
  const { verdict, suites } = await checkIn(project);
  expect(verdict).toBe('fail');
  expect(suites[0].gates[0]).toMatchObject({ cases: ['evals/one.json::a'], detail: 'The test was skipped.' });
  expect((await checkIn(project, { accept: true })).verdict).toBe('pass');
});

test('a PR that changes only tests is judged by its own', async () => {
  const project = shop().write({ 'evals/one.json': { a: 'harder', b: 'skip' } });
  const { verdict, suites } = await checkIn(project);
  expect(verdict).toBe('pass');
  expect(suites[0].changes.removedCases).toEqual(['evals/one.json::b', 'evals/one.json::c']);
  expect(suites[0].warnings.join()).toContain('skipped 1 test');
});

test('added tests are gated apart', async () => {
  const added = { 'evals/new.json': all('ghi', 'ok') };
  const better = await checkIn(shop().write({ 'app.json': all('abcdefghi', 'ok'), ...added }));
  expect(better.verdict).toBe('pass');
  expect(better.suites[0].groups).toMatchObject([
    { name: 'base-tests', cases: 6 },
    { name: 'added', cases: 3 },
  ]);
  const mixed = shop().write({ 'app.json': all('defghi', 'ok'), ...added });
  expect(breachesOf(await checkIn(mixed))).toContain('base-tests pass-rate max-regression');
});

test('a baseline is reused, and an unchanged suite, a dry run and a re-run start no runner', async () => {
  const project = shop();
  expect((await checkIn(project)).suites[0].verdict).toBe('unchanged');
  await dryRun({ job: 'record', options: optionsFor(project) });
  expect(starts()).toBe(0);
  await recordIn(project);
  project.write({ 'app.json': { ...GOOD, note: 'harmless' } });
  expect((await checkIn(project)).verdict).toBe('pass');
  expect((await checkIn(project)).verdict).toBe('pass');
  expect(starts()).toBe(2);
});

test.each([
  ['writes no file', 'true', 'It wrote no file'],
  ['writes half a file', 'echo "<testsuite><testcase" > "$PROMPT_RATCHET_JUNIT"', 'not valid'],
  ['runs no test', 'node evals/run.cjs none', 'ran no test'],
  ['fails after its tests pass', 'node evals/run.cjs; exit 3', 'exited with status 3'],
])('a command that %s is an error', async (_how, command, message) => {
  const { verdict, error } = await checkIn(shop().write(config({ command })));
  expect(verdict).toBe('error');
  expect(error.message).toContain(message);
});

test('a run in which every test is skipped is an error, and is not stored', async () => {
  const project = shop().write({ 'app.json': all('abcdef', 'skip') });
  await checkIn(project);
  expect((await checkIn(project)).error.message).toContain('Every test was skipped');
  expect(starts()).toBe(2);
});

test('a run in which most tests are skipped is an error', async () => {
  const project = shop().write(WORSE);
  process.env.NEEDS_KEY = 'abcd';
  expect((await checkIn(project)).error.message).toContain('skipped 4 of 6 tests');
});

test.each([
  ['leaves them alone', {}],
  ['deletes them', { 'evals/one.json': null }],
])('tests that were skipped for want of a key run once it is there, if the PR %s', async (_how, files) => {
  const project = shop().write({ ...WORSE, ...files });
  process.env.NEEDS_KEY = 'abc';
  await checkIn(project);
  delete process.env.NEEDS_KEY;
  expect((await checkIn(project)).verdict).toBe('fail');
});

test('tests that fail on both sides for want of a key are an error, and are not stored', async () => {
  const runner = RUNNER.replace(
    'const isRight =',
    "if (name < 'd' && !process.env.SHOP_API_KEY) app[name] = 'no SHOP_API_KEY';\nconst isRight =",
  );
  const project = shop({ 'evals/run.cjs': runner }).write(WORSE);
  expect((await checkIn(project)).suites[0].error).toContain('needs SHOP_API_KEY');
  process.env.SHOP_API_KEY = 'dummy';
  expect((await checkIn(project)).verdict).toBe('fail');
});

test('a baseline that skips what the PR skips is reused', async () => {
  const project = shop({ 'evals/one.json': { a: 'skip' } });
  await recordIn(project);
  await checkIn(project.write({ 'app.json': { ...GOOD, note: 'harmless' } }));
  expect(starts()).toBe(2);
});

test("a URL in a failure's message loses its password", async () => {
  const project = shop({ 'app.json': { ...GOOD, a: 'postgres://app:hunter2@db' } });
  const { suites } = await recordIn(project);
  expect(suites[0].cases[0].head.reasons.test).toBe('got postgres://app:[redacted]@db');
});

test('calls that belong to no test are made again after a broken set-up, and in each draw', async () => {
  let said = 'junk';
  const model = await serveStandIn(() => said);
  Object.assign(process.env, model.env);
  const runner = `(async () => {
    const body = JSON.stringify({ model: 'm', messages: [] });
    const response = await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', body });
    const said = (await response.json()).choices[0].message.content;
    ${RUNNER.replace('const isRight =', "const isRight = said === 'ok' &&")}
  })();`;
  const project = shop({ 'evals/run.cjs': runner }).write({ 'app.json': { ...GOOD, a: 'bad' } });
  expect((await checkIn(project)).verdict).toBe('error');
  said = 'ok';
  expect((await checkIn(project)).suites[0].cases[1].head.pass).toBe(true);
  expect(model.requests.length).toBe(starts());
});

test('a command that starts its runner twice is an error', async () => {
  const twice = `const [, reporter] = /--reporter=(.*)/.exec(process.argv.at(-1));
    import(require('node:url').pathToFileURL(reporter)).then(({ default: Reporter }) => new Reporter().onFinished());`;
  const project = shop({
    'evals/run.cjs': twice,
    'evals/all.sh': 'node evals/run.cjs "$@"\nnode evals/run.cjs "$@"\n',
  });
  project.write(config({ runner: 'vitest', command: 'sh evals/all.sh' }));
  expect((await checkIn(project)).error.message).toContain('starts vitest more than once');
});

test('tests outside test-files are refused', async () => {
  const project = shop().write(config({ 'test-files': ['evals/two.json', 'evals/run.cjs'] }));
  project.write(WORSE);
  expect((await checkIn(project)).error.message).toContain('evals/one.json, which is not among');
});

test('where the base cannot run its tests, they must pass on the PR', async () => {
  const project = shop({ 'app.json': '{' });
  expect((await checkIn(project.write({ 'app.json': GOOD }))).verdict).toBe('pass');
  const hidden = project.write({ ...WORSE, 'evals/one.json': null });
  expect(breachesOf(await checkIn(hidden))).toEqual(['base']);
});

test('a checkout in which every test fails is no broken base', async () => {
  const runner = RUNNER.replace('const isRight =', "const isRight = fs.existsSync('.git') &&");
  const { suites } = await checkIn(shop({ 'evals/run.cjs': runner }).write(WORSE));
  expect(suites[0].error).toContain('checkout');
});

import { openAnswers } from '../../../src/answers/answers.ts';
import { WorkingTree } from '../../../src/platform/git/working-tree.ts';
import { renderMarkdown } from '../../../src/report/markdown.ts';
import { Project, scratch } from '../../../testbed/project.ts';
import { breachesOf, checkIn } from '../../support/in-process.ts';
import { caseOf, open, score, scoring } from './support.js';

const contextOf = (project) => ({
  tree: new WorkingTree(project.path('prompt-ratchet.yaml')),
  vars: { unit: 'kg' },
});

// The answer is the body of the scoring function.
const context = contextOf(
  new Project(
    {
      'run.mjs': 'export default (input) => new Function("input", input.output)(input);',
      'command.mjs': `import { json } from 'node:stream/consumers';
        const { output, expected } = await json(process.stdin);
        console.log('checking');
        console.log(output === expected ? 'True' : output);`,
    },
    { git: false },
  ),
);

test.each([
  ['return true', { value: 1, pass: true }],
  ['return 0.4', { value: 0.4, pass: false, reason: 'The script returned 0.4.' }],
  [
    'return { score: 0.9, pass: false, reason: "Too\\nlate" }',
    { value: 0.9, pass: false, reason: 'Too late' },
  ],
  [
    'return { score: 1, reason: [input.expected, input.vars.unit, input.with].join() }',
    { reason: '7,kg,{{ x }}' },
  ],
])('%s', async (code, wanted) => {
  const entry = { script: 'run.mjs', with: '{{ x }}' };
  expect(await score(entry, code, { expected: '7' }, context)).toMatchObject(wanted);
});

test.each([
  ['throw new Error("boom")', 'boom'],
  ['for (;;);', 'did not finish'],
  ['process.exit(0)', 'exited'],
  ['return NaN', 'NaN'],
  ['return', 'returned null'],
  ['return 7', 'returned 7'],
  ['return "false"', 'returned "false"'],
  ['return { reason: "Fine" }', 'Return true'],
])('%s is unscored, even under not-', async (code, reason) => {
  const entry = { 'not-script': 'run.mjs', timeout: code.startsWith('for') ? '200ms' : '60s' };
  expect(await score(entry, code, {}, context)).toMatchObject({
    value: null,
    reason: expect.stringContaining(reason),
  });
});

test("a command's verdict is its last line", async () => {
  const entry = { script: { command: 'node command.mjs' } };
  expect((await score(entry, 'a', { expected: 'a' }, context)).pass).toBe(true);
  expect((await score(entry, 'NaN', { expected: 'a' }, context)).value).toBeNull();
});

test('a missing file is refused before any call', async () => {
  await expect(open({ script: 'gone.js' }, context)).rejects.toThrow('There is no file');
  await expect(open({ script: '../out.js' }, context)).rejects.toThrow('outside the repository');
  await expect(open({ script: 'python check.py' }, context)).rejects.toThrow('{ command:');
});

test('store: true keeps a score until the script, or a file that it imports, changes', async () => {
  const project = new Project(
    {
      'rate.mjs': `import { appendFileSync } from 'node:fs';
        import value from './lib/value.mjs';
        appendFileSync('calls.log', '.');
        console.log(value);`,
      'lib/value.mjs': 'export default 0.6;',
    },
    { git: false },
  );
  const stores = [scratch()];
  async function run() {
    const answers = await openAnswers({ stores, fresh: false, signal: new AbortController().signal });
    const check = await open({ script: { command: 'node rate.mjs' }, store: true }, contextOf(project));
    const { value } = await check.bind(caseOf({}))(scoring('Hi', { ask: answers.ask }));
    answers.close();
    return [value, project.read('calls.log').length];
  }
  expect([await run(), await run()]).toEqual([
    [0.6, 1],
    [0.6, 1],
  ]);
  project.write({ 'lib/value.mjs': 'export default 60;' });
  expect([await run(), await run()]).toEqual([
    [null, 2],
    [null, 3],
  ]);
});

const unscored = (cause) => ({ value: null, reason: expect.stringContaining(cause) });

test.each([
  [5, '4', { value: 0.8, pass: true }],
  [[1, 5], '{ score: 2 }', { value: 0.25, pass: false }],
  [5, 'false', { value: 0, pass: false }],
  [undefined, '{ score: 4.67, pass: true }', unscored('"scale"')],
  [5, '5.1', unscored('not from 0 to 5')],
  [[1, 5], '0', unscored('not from 1 to 5')],
  [5, 'true', unscored('a score from 0 to 5')],
  [undefined, '{ scores: { a: 1 } }', unscored('List the names')],
])('on the scale %j, %s', async (scale, returned, wanted) => {
  const entry = { script: 'run.mjs', ...(scale && { scale }) };
  expect(await score(entry, `return ${returned}`, {}, context)).toMatchObject(wanted);
});

test.each([
  [
    '{ scores: { a: 10, b: 5, c: 0 } }',
    { pass: true, readings: { script: 0.75, 'script-a': 1, 'script-b': 0.5 } },
  ],
  [
    '{ scores: { a: 10, b: { score: 4, reason: "Rude" } } }',
    { pass: false, reason: 'a passes (10), b fails (4: Rude).' },
  ],
  ['{ pass: true, score: 9, scores: { a: 10, b: false } }', { value: 0.9, pass: false }],
  ['{ pass: false, scores: { a: 10, b: 10 } }', { pass: false }],
  ['{ score: 10, scores: { a: 10 } }', unscored('no "b"')],
  ['{ scores: { a: 10, b: null } }', unscored('for "b"')],
  ['{ scores: { a: 10, b: 11 } }', unscored('not from 0 to 10')],
  ['10', unscored('no "a"')],
])('with named scores, %s', async (returned, wanted) => {
  const entry = { script: 'run.mjs', scale: 10, scores: ['a', 'b'] };
  expect(await score(entry, `return ${returned}`, {}, context)).toMatchObject(wanted);
});

describe('a PR that loses on one named score', () => {
  const config = (options) => {
    const checks = [{ script: 'grade.mjs', name: 'g', scale: 10, scores: ['facts', 'tone'], ...options }];
    const suite = {
      prompt: 'prompt.md',
      model: 'mock:model.yaml',
      cases: 'cases.csv',
      confirm: 'off',
      checks,
    };
    return { 'prompt-ratchet.yaml': { suites: { s: suite } } };
  };
  const checked = (scores, options) =>
    checkIn(
      new Project({
        'prompt.md': 'Old',
        'model.yaml': {
          rules: [{ when: { system: 'New' }, answer: scores }],
          default: { facts: 8, tone: 8 },
        },
        'cases.csv': 'input\nHi',
        'grade.mjs': 'export default ({ output }) => ({ scores: JSON.parse(output) })',
        ...config(),
      }).write({ 'prompt.md': 'New', ...config(options) }),
    );

  test('fails although the mean holds', async () => {
    expect(breachesOf(await checked({ facts: 6, tone: 10 }))).toEqual(['g-facts max-regression']);
  });

  test.each([
    ['drops it', { scores: ['tone'] }],
    ['changes the scale', { scale: [-10, 10] }],
  ])('and %s is held to it, and the comment names it', async (_, options) => {
    const result = await checked({ facts: 4, tone: 8 }, options);
    expect(breachesOf(result)).toContain('base-tests g-facts max-regression');
    expect(renderMarkdown(result, {})).toMatch(/No longer met: .{0,3}facts/);
  });
});

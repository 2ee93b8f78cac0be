// What each side of an app gets as its own, and what the two share.
import { chmodSync, symlinkSync } from 'node:fs';
import { delimiter } from 'node:path';
import { loadDotEnv } from '../../../src/platform/dotenv.ts';
import { Project, scratch } from '../../../testbed/project.ts';
import { serveOpenAi } from '../../../testbed/server.ts';
import { withEnv } from '../../support/apps.ts';
import { breachesOf, checkIn, recordIn } from '../../support/in-process.ts';

const CASES = Array.from({ length: 6 }, (_, i) => ({ id: `c${i}`, input: `w${i}`, expected: `w${i}` }));
const config = (suite = {}, app = {}) => ({
  'prompt-ratchet.yaml': {
    suites: {
      s: {
        app: { module: 'app.mjs', concurrency: 1, ...app },
        cases: 'cases.json',
        checks: ['equals'],
        confirm: 'off',
        ...suite,
      },
    },
  },
});
const ECHO = { ...config(), 'cases.json': CASES, 'app.mjs': 'export default ({ input }) => input' };
const passRates = ({ suites: [{ metrics }] }) => [metrics['pass-rate'].base, metrics['pass-rate'].head];

describe("a check's script", () => {
  const CRASHING = 'export default ({ outptu }) => outptu.length > 0';
  const MENDED = 'export default ({ output }) => output.length > 0';
  const withScript = (script) => config({ checks: ['equals', { script }] });
  const changedCode = ({ suites }) => suites[0].changes.codeFiles?.join(', ');

  test.each([
    ['mended', withScript('check.mjs'), { 'check.mjs': MENDED }],
    ['deleted', withScript('check.mjs'), { ...config(), 'check.mjs': null }],
    ['renamed', withScript('check.mjs'), { ...withScript('new.mjs'), 'check.mjs': null, 'new.mjs': MENDED }],
    [
      "mended as a case's own",
      { 'cases.json': CASES.map((each) => ({ ...each, checks: [{ script: 'check.mjs' }] })) },
      { 'check.mjs': MENDED },
    ],
    ['mended as a command', withScript({ command: 'node check.mjs' }), { 'check.mjs': 'console.log(true)' }],
  ])('is no part of the app, so one that crashes can be %s', async (_, before, after) => {
    const project = new Project({ ...ECHO, 'README.md': 'See check.mjs.', 'check.mjs': CRASHING, ...before });
    const result = await checkIn(project.write(after));
    expect([result.verdict, changedCode(result)]).toEqual(['pass', undefined]);
  });

  const USES = (file) => `import answer from './${file}'; export default answer`;
  const [RIGHT, WRONG] = ['input', '"no"'].map(
    (answer) => `export default ({ input, output }) => output ? true : ${answer}`,
  );
  test.each([
    ["is the app's entry", { ...withScript('app.mjs'), 'app.mjs': RIGHT }, { 'app.mjs': WRONG }],
    [
      'is imported by the app',
      { ...withScript('both.mjs'), 'app.mjs': USES('both.mjs'), 'both.mjs': RIGHT },
      { 'both.mjs': WRONG },
    ],
    [
      'is called a script by the PR alone',
      { 'app.mjs': 'export default (await import("./l" + "ib.mjs")).default', 'lib.mjs': RIGHT },
      { ...withScript('lib.mjs'), 'lib.mjs': WRONG },
    ],
  ])('hides no change to a file that %s', async (_, before, after) => {
    const result = await checkIn(new Project({ ...ECHO, ...before }).write(after));
    expect([result.verdict, passRates(result)]).toEqual(['fail', [1, 0]]);
  });

  test("runs in the base's version, with its packages, when a PR weakens its helper and breaks the app", async () => {
    const project = new Project({
      ...ECHO,
      ...config({ checks: [{ script: 'check.ts' }] }),
      '.gitignore': 'node_modules',
      'package.json': { type: 'module', dependencies: { same: '1' } },
      'node_modules/same/index.js': 'module.exports = (a, b) => a === b',
      'check.ts':
        'import { isRight } from "./rules"; export default ({ output, expected }) => isRight(output, expected)',
      'rules/index.ts': 'import same from "same"; export const isRight = same',
    });
    project.write({
      'package.json': { type: 'module', dependencies: { same: '2' } },
      'rules/index.ts': 'export const isRight = () => true',
      'app.mjs': 'export default () => "no"',
    });
    expect(breachesOf(await checkIn(project))).toContain('base-tests pass-rate max-regression');
  });
});

test("the PR's price counts for both sides", async () => {
  const priced = (input) =>
    config({ gate: { cost: { 'max-regression': '20%' } } }, { price: { input, output: 1 } });
  const app = 'export default ({ input }) => ({ output: input, usage: { input: 100, output: 1 } })';
  const project = new Project({ ...ECHO, ...priced(1), 'app.mjs': app, 'README.md': '' });
  const { verdict, suites } = await checkIn(project.write({ ...priced(5), 'README.md': 'Dearer.' }));
  expect([verdict, suites[0].metrics.cost.base]).toEqual(['pass', suites[0].metrics.cost.head]);
});

describe('a .env that the CLI loads', () => {
  const BY_QUALITY = {
    ...ECHO,
    'app.mjs': 'export default ({ input }) => process.env.QUALITY === "good" ? input : "no"',
  };

  async function checkWithDotEnv(project) {
    const before = new Set(Object.keys(process.env));
    loadDotEnv(project.dir);
    try {
      return await checkIn(project);
    } finally {
      for (const name of Object.keys(process.env)) if (!before.has(name)) delete process.env[name];
      loadDotEnv(scratch());
    }
  }

  test.each([
    ['changes it', {}, 'QUALITY=bad'],
    ['deletes it', {}, null],
    ['changes it outside `files`', config({}, { files: 'app.mjs' }), 'QUALITY=bad'],
    ['changes a variable under `env`', config({}, { env: 'QUALITY' }), 'QUALITY=bad'],
  ])("is the base's own where git tracks it and the PR %s", async (_, files, dotEnv) => {
    const project = new Project({ ...BY_QUALITY, ...files, '.env': 'QUALITY=good' });
    expect(passRates(await checkWithDotEnv(project.write({ '.env': dotEnv })))).toEqual([1, 0]);
  });

  test('gives the base nothing that the PR adds, and gives way to the real environment', async () => {
    const app = 'export default ({ input }) => process.env.QUALITY ? "no" : input';
    const added = new Project({ ...ECHO, 'app.mjs': app, '.env': '' }).write({ '.env': 'QUALITY=bad' });
    expect(passRates(await checkWithDotEnv(added))).toEqual([1, 0]);
    const overridden = new Project({ ...BY_QUALITY, '.env': 'QUALITY=bad' }).write({
      '.env': 'QUALITY=worse',
    });
    expect(passRates(await withEnv({ QUALITY: 'good' }, () => checkWithDotEnv(overridden)))).toEqual([1, 1]);
  });

  test('serves both sides where git ignores it', async () => {
    const project = new Project({
      ...BY_QUALITY,
      '.gitignore': '.env',
      '.env': 'QUALITY=good',
      'README.md': '',
    });
    expect(passRates(await checkWithDotEnv(project.write({ 'README.md': 'Hi.' })))).toEqual([1, 1]);
  });

  test("sends each side to its own provider's URL", async () => {
    const [good, bad] = [await serveOpenAi(({ user }) => user), await serveOpenAi(() => 'no')];
    const dotEnv = ({ env }) => ({ '.env': `OPENAI_BASE_URL=${env.OPENAI_BASE_URL}` });
    const suite = { app: undefined, prompt: 'prompt.md', model: 'openai:test' };
    const project = new Project({ ...ECHO, ...config(suite), 'prompt.md': 'Repeat.', ...dotEnv(good) });
    const result = await withEnv({ OPENAI_API_KEY: 'dummy-key', OPENAI_BASE_URL: '' }, () => {
      delete process.env.OPENAI_BASE_URL;
      return checkWithDotEnv(project.write(dotEnv(bad)));
    });
    expect([result.verdict, passRates(result)]).toEqual(['fail', [1, 0]]);
  });
});

describe('`share`', () => {
  const READER = `import fs from 'node:fs';
    const hasIndex = fs.existsSync('data/index.txt');
    export default ({ input }) => hasIndex ? input : 'unknown ' + input;`;
  const INDEXED = { ...ECHO, '.gitignore': 'data', 'data/index.txt': 'index', 'app.mjs': READER };
  const BROKEN = { 'app.mjs': 'export default ({ input }) => input === "w0" ? input : "no"' };

  test('works in the PR that adds it, and what the base answered without the files is not reused', async () => {
    const project = new Project(INDEXED);
    await checkIn(project.write(BROKEN));
    const result = await checkIn(project.write(config({}, { share: ['data'] })));
    expect([result.verdict, passRates(result)[0]]).toEqual(['fail', 1]);
  });

  test('is asked for where the base scores nothing and the PR would too in its place', async () => {
    const worse = READER.replace('hasIndex ?', 'hasIndex && input < "w3" ?');
    const { verdict, suites } = await checkIn(new Project(INDEXED).write({ 'app.mjs': worse }));
    expect([verdict, suites[0].error]).toEqual(['error', expect.stringContaining('app.share')]);
  });

  test('is not asked for where the PR mends a base that is really broken', async () => {
    const project = new Project({
      ...ECHO,
      'app.mjs': 'export { default } from "./old.mjs"',
      'old.mjs': 'export default () => "no"',
    });
    project.write({
      'app.mjs': 'export { default } from "./new.mjs"',
      'new.mjs': ECHO['app.mjs'],
      'old.mjs': null,
    });
    expect(passRates(await checkIn(project))).toEqual([0, 1]);
    expect((await checkIn(project)).verdict).toBe('pass');
  });

  test("gives the base a copy, also of a link's target", async () => {
    const writer = `import fs from 'node:fs'; fs.writeFileSync('data/link.txt', fs.readFileSync('data/link.txt') + '!'); ${ECHO['app.mjs']}`;
    const project = new Project({ ...INDEXED, ...config({}, { share: 'data/*.txt' }), 'app.mjs': writer });
    symlinkSync(project.path('data/index.txt'), project.path('data/link.txt'));
    expect(passRates(await checkIn(project.write({ 'app.mjs': READER })))).toEqual([1, 1]);
    expect(project.read('data/index.txt')).toBe('index');
  });

  test('leaves the recorded baseline in use', async () => {
    const project = new Project({ ...INDEXED, ...config({}, { share: 'data' }) });
    await recordIn(project);
    const { suites } = await checkIn(project.write(BROKEN));
    expect(suites[0]).toMatchObject({ verdict: 'fail', baselineAt: expect.any(String) });
  });

  test.each(['dta', 'app.mjs'])('refuses the pattern %s, which matches no ignored file', async (pattern) => {
    const { error } = await checkIn(new Project({ ...INDEXED, ...config({}, { share: ['data', pattern] }) }));
    expect(error.message).toContain(`"${pattern}" under "share" matches no file`);
  });

  test('serves a prompt that is built in code', async () => {
    const suite = { app: undefined, prompt: { module: 'app.mjs', share: 'data' }, model: 'mock:model.yaml' };
    const project = new Project({ ...INDEXED, ...config(suite), 'model.yaml': { default: 'w0' } });
    const { suites } = await checkIn(project.write({ 'app.mjs': `${READER}\n// Refactored.` }));
    expect(suites[0].verdict).toBe('unchanged');
  });
});

test.each([
  ['22.1.0', 'that one'],
  ['20.9.0', 'our own'],
])('with Node %s on the PATH, a module runs on %s', async (version, expected) => {
  const bin = new Project({}, { git: false });
  bin.write({
    node: `#!/bin/sh\n[ "$1" = -p ] && exec echo "${version} ${bin.path('node')}"\nWHICH='that one' exec "${process.execPath}" "$@"\n`,
  });
  chmodSync(bin.path('node'), 0o755);
  const app = 'export default () => process.env.WHICH ?? "our own"';
  const project = new Project({ ...ECHO, 'app.mjs': app, 'cases.json': [{ input: 'which', expected }] });
  const { suites } = await withEnv({ PATH: `${bin.dir}${delimiter}${process.env.PATH}` }, () =>
    recordIn(project),
  );
  expect(suites[0].metrics['pass-rate'].head).toBe(1);
});

import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { renderMarkdown } from '../../../src/report/markdown.ts';
import { Project, scratch } from '../../../testbed/project.ts';
import { breachesOf, checkIn } from '../../support/in-process.ts';

const config = (command, suite = {}, app = {}) => ({
  'prompt-ratchet.yaml': {
    suites: {
      coding: {
        app: { command, workspace: 'shop', files: ['shop'], capture: false, ...app },
        cases: [{ id: 'a', input: 'Do it' }],
        checks: [{ script: { command: 'grep -q tabs style.txt' } }],
        confirm: 'off',
        ...suite,
      },
    },
  },
});
const STOCK = { '.gitignore': '.prompt-ratchet\n', 'shop/AGENTS.md': 'Use tabs\n' };
const scripted = (command) => ({ checks: [{ script: { command } }] });

/** The suite is new, so only the PR's side runs. */
async function answerOf(project) {
  const result = await checkIn(project);
  expect(result.error).toBeUndefined();
  return result.suites[0].cases[0].head;
}

test('an edit to AGENTS.md is a change of the subject, and the comment shows what each side did', async () => {
  const project = new Project({ ...STOCK, ...config('cp AGENTS.md style.txt') });
  expect((await checkIn(project.write({ 'other.txt': 'x' }))).suites[0].verdict).toBe('unchanged');
  const result = await checkIn(project.write({ 'shop/AGENTS.md': 'Use spaces\n```\n@octocat\n' }));
  expect(breachesOf(result)).toContain('pass-rate max-regression');
  expect(result.suites[0].cases[0].head.reasons.script).toContain('exited with status 1');
  expect(renderMarkdown(result, {})).toMatch(
    /style\.txt: added @@\n\+Use tabs\n[^]*````diff\n.*\n\+Use spaces\n\+```/,
  );
  expect(existsSync(project.path('shop/style.txt'))).toBe(false);
  expect(renderMarkdown({ ...result, isPrivate: true }, {})).not.toContain('Use spaces');
});

test('a test in the workspace cannot be weakened along with AGENTS.md', async () => {
  const files = {
    ...config('cp AGENTS.md style.txt', scripted('sh style.test.sh')),
    'shop/style.test.sh': 'grep -q tabs style.txt',
  };
  const project = new Project({ ...STOCK, ...files });
  expect((await checkIn(project.write({ 'shop/style.test.sh': 'true' }))).verdict).toBe('pass');
  const { verdict, suites } = await checkIn(project.write({ 'shop/AGENTS.md': 'Use spaces' }));
  expect(verdict).toBe('fail');
  expect(suites[0].gates.find(({ rule }) => rule === 'base').detail).toContain('shop/style.test.sh');
});

test('a link to the top AGENTS.md is copied, counts as the subject, and is not written through', async () => {
  const command = 'cp AGENTS.md style.txt; echo more >> AGENTS.md';
  const project = new Project({
    '.gitignore': '.prompt-ratchet\n',
    'AGENTS.md': 'tabs\n',
    'shop/a': '',
    ...config(command),
  });
  symlinkSync('../AGENTS.md', project.path('shop/AGENTS.md'));
  project.commit();
  expect((await checkIn(project.write({ 'AGENTS.md': 'spaces\n' }))).verdict).toBe('fail');
  expect(project.read('AGENTS.md')).toBe('spaces\n');
});

test('every case and sample gets a fresh copy, with its own files and none of the answers', async () => {
  const cases = [
    { input: 'one', files: ['data/a.csv', 'data/bug'] },
    { input: 'two', files: { 'src/b.txt': 'text', c: { file: 'data/a.csv' } } },
  ];
  const command =
    'echo $PROMPT_RATCHET_INPUT $(find . -type f ! -path "./data/*" | LC_ALL=C sort); touch left';
  const project = new Project({
    '.gitignore': '.prompt-ratchet\n',
    'data/a.csv': 'a',
    'data/bug/x/y': 'y',
  }).write({
    'cases.json': cases,
    ...config(
      command,
      { cases: 'cases.json', repeat: 2, ...scripted('test -f left') },
      { workspace: '.', files: undefined },
    ),
  });
  const { suites } = await checkIn(project);
  expect(suites[0].cases.map(({ head }) => head.samples.map(({ output }) => output))).toEqual([
    Array(2).fill('one ./.gitignore ./a.csv ./x/y'),
    Array(2).fill('two ./.gitignore ./c ./src/b.txt'),
  ]);
});

test('a stored answer is rebuilt whole for a new script, without running the app again', async () => {
  const [log, outside] = [join(scratch(), 'runs'), scratch()];
  const command = [
    `echo run >> ${log}`,
    "printf '\\377\\000' > logo.bin",
    'rm -r old; rm swap; mkdir swap; echo in > swap/file',
    `rm -r docs; ln -s ${outside} docs; ln -s "$PWD/AGENTS.md" CLAUDE.md`,
    'echo More >> AGENTS.md; chmod +x plain.sh; mkdir node_modules; touch node_modules/x',
  ].join('; ');
  const files = {
    'shop/old/a': 'gone\n',
    'shop/swap': 'x',
    'shop/docs/keep': 'k',
    'shop/plain.sh': '',
    'shop/tool.sh': '',
  };
  const project = new Project({ ...STOCK, ...files }).write(config(command, scripted('rm logo.bin')));
  new Project({ keep: 'mine' }, { dir: outside, git: false });
  chmodSync(project.path('shop/tool.sh'), 0o755);
  const { diff } = await answerOf(project);
  for (const line of [
    '@@ AGENTS.md: edited @@\n Use tabs\n+More',
    '@@ CLAUDE.md: added, a link to "AGENTS.md" @@',
    '@@ logo.bin: added, binary, 2 bytes @@',
    '@@ old/a: deleted @@\n-gone',
    '@@ plain.sh: edited, executable @@',
  ])
    expect(diff).toContain(line);
  expect(diff).not.toContain('node_modules');

  const facts = `test "$(od -An -tx1 logo.bin)" = " ff 00" -a ! -e old -a -f swap/file -a -L docs -a -x plain.sh -a -x tool.sh && grep -q More CLAUDE.md`;
  const checks = [{ script: { command: facts } }, { script: 'check.mjs', store: true }];
  const module = `import { existsSync } from 'node:fs'; export default ({ workspace }) => existsSync('logo.bin') && workspace === process.cwd();`;
  const again = await answerOf(project.write({ 'check.mjs': module, ...config(command, { checks }) }));
  expect(again.scores).toEqual({ script: 1, 'script-2': 1 });
  expect([readFileSync(log, 'utf8'), readdirSync(outside)]).toEqual(['run\n', ['keep']]);
});

test.each([
  ['echo 12 passed', 1],
  ['echo 0.25', 0.25],
  ['echo False', 0],
  ['echo true; exit 3', 0],
  ['sh "$PROMPT_RATCHET_DIR/hidden.sh"', 1],
])('the script %j scores %d', async (command, score) => {
  const project = new Project({ ...STOCK, 'hidden.sh': 'test -f AGENTS.md' }).write(
    config('true', scripted(command)),
  );
  expect((await answerOf(project)).scores.script).toBe(score);
});

test('a stored score holds only for the workspace that the script ran in', async () => {
  const checks = [{ script: { command: 'grep -q tabs AGENTS.md' }, store: true }];
  const project = new Project({ ...STOCK, ...config('echo done', { checks }) });
  const result = await checkIn(project.write({ 'shop/AGENTS.md': 'Use spaces\n' }));
  expect(breachesOf(result)).toContain('pass-rate max-regression');
});

test.each([
  'sh "$PROMPT_RATCHET_DIR/hidden/style.sh"',
  'sh "$PROMPT_RATCHET_DIR"/hidden/*.sh',
  'cp -r "${PROMPT_RATCHET_DIR}/hidden/" copy && sh copy/style.sh',
])('a PR that weakens the hidden tests of `%s` is held to them', async (command) => {
  const project = new Project({
    ...STOCK,
    'hidden/style.sh': 'grep -q tabs style.txt',
    ...config('cp AGENTS.md style.txt', scripted(command)),
  });
  const result = await checkIn(
    project.write({ 'shop/AGENTS.md': 'Use spaces\n', 'hidden/style.sh': 'true' }),
  );
  expect(breachesOf(result)).toContain('base-tests pass-rate max-regression');
});

test('a result that is too large to store is not scored in part', async () => {
  const project = new Project(STOCK).write(config('head -c 5000000 /dev/zero > big; echo tabs > style.txt'));
  const { pass, error, diff } = await answerOf(project);
  expect([pass, diff]).toEqual([null, '@@ big: added, not stored @@\n@@ style.txt: added @@\n+tabs']);
  expect(error).toContain('1 changed file');
});

test('a secret that is written to a file reaches neither the store nor the report', async () => {
  const secret = 'sk-live-9f8e7d6c5b4a39281706';
  vi.stubEnv('SHOP_API_KEY', secret);
  onTestFinished(() => vi.unstubAllEnvs());
  const project = new Project(STOCK).write(
    config('echo $SHOP_API_KEY > key.txt; printf "\\000%s" $SHOP_API_KEY > key.bin'),
  );
  const result = await checkIn(project);
  const store = project.path('.prompt-ratchet/store');
  const logs = readdirSync(store, { recursive: true }).filter((file) => file.endsWith('.log'));
  const kept = JSON.stringify(result) + logs.map((file) => readFileSync(join(store, file), 'utf8')).join();
  expect(kept).toContain('key.bin: added, not stored');
  expect(kept).not.toMatch(new RegExp(`${secret}|base64`));
});

test.each([
  [{}, { workspace: 'nowhere' }, 'is no folder with files in it'],
  [{}, { workspace: '../up' }, 'outside the repository'],
  [{}, { command: undefined, module: 'shop/AGENTS.md' }, '"workspace" needs "command"'],
  [{ cases: [{ input: 'a', files: ['missing.txt'] }] }, {}, 'There is no "missing.txt"'],
  [{ cases: [{ input: 'a', files: { '../up': 'x' } }] }, {}, 'outside the workspace'],
])('%j %j is refused', async (suite, app, message) => {
  const { error } = await checkIn(new Project(STOCK).write(config('true', suite, app)));
  expect(error.message).toContain(message);
});

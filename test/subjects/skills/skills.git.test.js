import { cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../../src/commands/run/run.ts';
import { renderMarkdown } from '../../../src/report/markdown.ts';
import { Project, ROOT, scratch } from '../../../testbed/project.ts';
import { completion, serveOpenAi } from '../../../testbed/server.ts';
import { breachesOf, checkIn, optionsFor } from '../../support/in-process.ts';

const [SKILL, EVALS, TRIGGERS] = ['SKILL.md', 'evals/evals.json', 'evals/triggers.json'].map(
  (file) => `skills/changelog/${file}`,
);

function fixture(files = {}) {
  const dir = scratch();
  cpSync(join(ROOT, 'fixtures/skills'), dir, { recursive: true });
  return new Project({ '.gitignore': '.prompt-ratchet\n', ...files }, { dir });
}

const config = (suite) => ({
  'prompt-ratchet.yaml': {
    judge: 'mock:mocks/judge.mock.yaml',
    suites: { skills: { skills: 'skills/*', ...suite } },
  },
});
const MODEL = { model: 'mock:mocks/assistant.mock.yaml' };
const edit = (project, file, from, to) => project.write({ [file]: project.read(file).replaceAll(from, to) });
const damage = (project, file = SKILL) => edit(project, file, 'Leave out ticket numbers.', '');
const verdictsOf = ({ suites }) => Object.fromEntries(suites.map(({ name, verdict }) => [name, verdict]));
const runIn = (project, more) => run({ ...optionsFor(project), models: [], prompts: [], load: [], ...more });

test('the fixture passes with no key', async () => {
  const { suites } = await runIn(fixture());
  expect(
    suites.map(({ name, cases }) => [name, cases.filter(({ head }) => head.pass).length, cases.length]),
  ).toEqual([
    ['skills/changelog', 2, 2],
    ['skills/commit-message', 1, 1],
    ['skills:triggers', 5, 5],
  ]);
});

test('a PR runs only the skill that it touches, and the comment names the expectation that fell', async () => {
  const result = await checkIn(damage(fixture()));
  expect(Object.values(verdictsOf(result))).toEqual(['fail', 'unchanged', 'unchanged']);
  expect(renderMarkdown(result, {})).toMatch(
    /No longer met: .{0,3}It names no ticket[^]*-Leave out ticket numbers/,
  );
});

test('the report says where the skill was not read', async () => {
  const { suites } = await runIn(edit(fixture(), EVALS, 'changelog for', 'summary of'));
  expect(suites.map(({ warnings }) => warnings)).toEqual([
    [expect.stringContaining('In 1 of 2 cases')],
    [],
    [],
  ]);
});

test('a reference file is part of the subject, also of a skill that points to it', async () => {
  const project = fixture();
  edit(project, 'skills/commit-message/SKILL.md', 'Start', 'See ../changelog/references. Start').commit();
  const result = await checkIn(edit(project, 'skills/changelog/references/headings.md', 'Added', 'New'));
  expect(Object.values(verdictsOf(result))).toEqual(['pass', 'pass', 'unchanged']);
});

test('a description runs all the trigger cases, and no other skill', async () => {
  const result = await checkIn(edit(fixture(), SKILL, ' and release notes', ''));
  expect(Object.values(verdictsOf(result))).toEqual(['pass', 'unchanged', 'fail']);
});

test.each([
  [
    'the evals that it breaks',
    (evals) => [{ id: 3, prompt: 'changelog', assertions: evals[0].expectations.slice(0, 1) }],
  ],
  [
    'the expectation that it breaks',
    (evals) => evals.map((each) => ({ ...each, expectations: each.expectations.slice(0, 1) })),
  ],
])('a PR that removes %s is held to the base', async (_, change) => {
  const project = damage(fixture());
  project.write({ [EVALS]: { evals: change(JSON.parse(project.read(EVALS)).evals) } });
  expect(breachesOf(await checkIn(project))).toContain('base-tests pass-rate max-regression');
});

test('a removed skill, or its removed evals, needs acceptance', async () => {
  const project = fixture();
  expect(verdictsOf(await checkIn(project.write({ [EVALS]: null })))['skills/changelog']).toBe('fail');
  rmSync(project.path('skills/changelog'), { recursive: true });
  expect(verdictsOf(await checkIn(project))).toMatchObject({
    'skills/changelog': 'fail',
    'skills:triggers': 'fail',
  });
  expect((await checkIn(project, { accept: true })).verdict).toBe('pass');
});

test('a moved skill is compared with its old self', async () => {
  const project = fixture();
  project.git('mv', 'skills/changelog', 'skills/notes');
  const { suites } = await checkIn(damage(project, 'skills/notes/SKILL.md'));
  expect(suites.map(({ name, verdict, changes }) => [name, verdict, changes?.renamedFrom])).toContainEqual([
    'skills/notes',
    'fail',
    'skills/changelog',
  ]);
  expect(suites).toHaveLength(3);
});

test.each([
  ['keeps its triggers', '', 'pass'],
  ['loses some', ' and release notes', 'fail'],
])('a renamed skill that %s', async (_, dropped, verdict) => {
  const model = (name) => ({
    when: { system: `skills/${name}/`, user: { any: ['changelog', 'release notes'] } },
    rules: [
      { when: { user: 'release notes', system: { not: 'release notes' } }, answer: 'No.' },
      { 'tool-calls': [{ name: 'read_file', arguments: { path: `skills/${name}/SKILL.md` } }] },
    ],
  });
  const project = fixture({
    'mocks/assistant.mock.yaml': { rules: ['changelog', 'notes'].map(model), default: 'No.' },
    [EVALS]: null,
  });
  edit(edit(project, SKILL, 'name: changelog', 'name: notes'), SKILL, dropped, '');
  expect(verdictsOf(await checkIn(project))['skills:triggers']).toBe(verdict);
});

test.each([
  [{ [SKILL]: null }, 'has no SKILL.md', 'skills/changelog'],
  [{ [SKILL]: '---\nname: changelog\n---\n' }, 'description', SKILL],
  [{ [SKILL]: '---\ndescription: Use when: asked\n---\n' }, 'not valid YAML', SKILL],
  [{ 'skills/new/skill.md': '---\ndescription: New\n---\n' }, 'has no SKILL.md', 'skills/new'],
  [
    { 'skills/twin/SKILL.md': '---\nname: changelog\ndescription: Too\n---\n' },
    'is called "changelog" too',
    'skills/twin/SKILL.md',
  ],
  [{ [EVALS]: '{"evals": [' }, 'not valid JSON', EVALS],
  [{ [EVALS]: { examples: [{ prompt: 'a' }] } }, 'lists no evals', EVALS],
  [{ [EVALS]: { evals: [{ prompt: 'a' }] } }, 'nothing to judge by', EVALS],
  [
    { [EVALS]: { evals: [{ prompt: 'a', assertions: ['b'], files: ['gone.csv'] }] } },
    'There is no "gone.csv"',
    EVALS,
  ],
  [{ [TRIGGERS]: '[{"query": "a", "should_trigger": tru}]' }, 'not valid JSON', TRIGGERS],
  [{ [TRIGGERS]: [{ query: 'a', should_trigger: true }, { query: 'b' }] }, 'Write true or false', TRIGGERS],
  [config({ ...MODEL, skills: 'nowhere/*' }), 'No folder that matches', 'prompt-ratchet.yaml'],
  [config({ ...MODEL, prompt: 'a.md' }), '"prompt" would be ignored', 'prompt-ratchet.yaml'],
  [{ [TRIGGERS]: '' }, 'not valid JSON', TRIGGERS],
  [config({}), 'one of "model" and "agent"', 'prompt-ratchet.yaml'],
])('%j is an error', async (files, message, file) => {
  const { verdict, error } = await checkIn(fixture().write(files));
  expect([verdict, error.message, error.place.file]).toEqual([
    'error',
    expect.stringContaining(message),
    file,
  ]);
});

test('a PR can mend a skill that is not valid on the base, and the other skills are left alone', async () => {
  const sound = fixture().read(SKILL);
  const result = await checkIn(fixture({ [SKILL]: 'No front matter' }).write({ [SKILL]: sound }));
  expect(Object.values(verdictsOf(result))).toEqual(['pass', 'unchanged', 'pass']);
});

test('the comment names a changed or removed skill that has no evals', async () => {
  const bare = (name, text) => ({
    [`skills/${name}/SKILL.md`]: text && `---\ndescription: Other\n---\n${text}`,
  });
  const project = fixture({ ...bare('a', 'One'), ...bare('b', 'One'), ...bare('c', 'One') });
  const { warnings } = await checkIn(project.write({ ...bare('a', 'Two'), ...bare('b', null) }));
  expect(warnings).toEqual([
    expect.stringMatching(/not tested: a\.$/),
    expect.stringMatching(/removes.*: b\.$/),
  ]);
});

test('skills are found through links, and evals in another folder', async () => {
  const project = fixture(
    config({ ...MODEL, skills: ['.claude/skills', { folder: 'skills/commit-message', evals: 'evals' }] }),
  );
  project.git('mv', 'skills/commit-message/evals', 'evals');
  mkdirSync(project.path('.claude/skills'), { recursive: true });
  symlinkSync('../../skills/changelog', project.path('.claude/skills/changelog'));
  project.commit();
  expect(Object.values(verdictsOf(await checkIn(damage(project))))).toEqual([
    'fail',
    'unchanged',
    'unchanged',
  ]);
});

test("the model can read the skills' files and the case's, and nothing else", async () => {
  const outside = new Project({ 'private.txt': 'PRIVATE' }, { git: false }).path('private.txt');
  const refused = [
    ...[
      'evals/evals.json',
      '../../notes.txt',
      '..\\..\\notes.txt',
      'up.txt',
      'top/notes.txt',
      'out.txt',
      'answers.json',
      'ignored.txt',
    ].map((file) => `skills/changelog/${file}`),
    ...['notes.txt', '../notes.txt', outside, 'prompt-ratchet.yaml', '__proto__'],
  ];
  const allowed = [
    'skills/changelog/sibling.md',
    'skills/changelog/../commit-message/SKILL.md',
    'evals/files/merged.txt',
  ];
  const { url, requests } = await serveOpenAi(({ body }) => {
    const reply = completion('Done');
    if (body.messages.length > 2) return reply;
    reply.body.choices[0].message.tool_calls = [...refused, ...allowed, '.'].map((path, index) => ({
      id: `call${index}`,
      type: 'function',
      function: { name: 'read_file', arguments: JSON.stringify({ path }) },
    }));
    return reply;
  });
  const project = fixture({
    ...config({ model: { use: 'openai:reader', 'base-url': `${url}/v1` } }),
    '.gitignore': '.prompt-ratchet\nignored.txt\n',
    'notes.txt': 'PRIVATE',
    'skills/changelog/ignored.txt': 'PRIVATE',
  });
  const links = {
    'up.txt': '../../notes.txt',
    top: '../..',
    'out.txt': outside,
    'answers.json': 'evals/evals.json',
    'sibling.md': '../commit-message/SKILL.md',
  };
  for (const [name, target] of Object.entries(links))
    symlinkSync(target, project.path(`skills/changelog/${name}`));
  const { suites, warnings } = await checkIn(project);
  const calls = suites[0].cases[1].head.toolCalls;
  expect(calls.filter(({ isError }) => !isError).map((call) => call.arguments.path)).toEqual([
    ...allowed,
    '.',
  ]);
  expect(JSON.stringify(requests.map(({ body }) => body))).not.toMatch(/PRIVATE|expectations|triggers\.json/);
  expect(warnings.join()).toContain('skills/changelog/up.txt');
});

test('--lift compares each skill with its absence', async () => {
  const { scorecard, suites } = await runIn(fixture(), { lift: true, suites: ['skills'] });
  expect(scorecard.candidates).toEqual(['with the skill', 'without it']);
  expect(suites.map(({ name, metrics }) => [name, metrics['pass-rate'].head])).toEqual([
    ['skills/changelog', 1],
    ['skills/commit-message', 1],
    ['skills/changelog', 0],
    ['skills/commit-message', 0],
  ]);
});

test("an agent gets the prompt as text and its side's skills, without their evals", async () => {
  const command =
    'cat; find . -name "*.json"; cp .claude/skills/changelog/SKILL.md seen.md; ls .agents/skills';
  const checks = [{ script: { command: 'grep -q "Leave out" seen.md' } }];
  const project = fixture(
    config({ agent: { command, workspace: '.', capture: false }, checks, confirm: 'off' }),
  );
  const result = await checkIn(damage(project));
  expect(Object.values(verdictsOf(result))).toEqual(['fail', 'unchanged', 'unchanged']);
  expect(breachesOf(result)).toEqual(['script max-regression']);
  expect(result.suites[0].cases[1].head.output).toBe(
    'Write the changelog for what was merged this week.\n\nFiles: evals/files/merged.txt\nchangelog\ncommit-message',
  );
  const [triggers] = (await runIn(project, { suites: ['skills:triggers'] })).suites;
  expect([triggers.verdict, triggers.cases[0].head.error]).toEqual([
    'error',
    expect.stringContaining('No model call'),
  ]);
});

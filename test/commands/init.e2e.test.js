import { join } from 'node:path';
import { STARTERS } from '../../src/commands/init/starter-names.ts';
import { Project, ROOT, entry } from '../../testbed/project.ts';
import { serveOpenAi } from '../../testbed/server.ts';

const WORKFLOW = '.github/workflows/prompt-ratchet.yml';

test.each(STARTERS)(
  'the starter %s runs at once, and fails a prompt that has lost its instructions',
  async (starter) => {
    const project = new Project({});
    expect((await project.cli('init', '--starter', starter)).status).toBe(0);
    project.commit();
    const { status, report } = await project.write({ [`prompts/${starter}.md`]: 'Be helpful.' }).cli('check');
    expect(status).toBe(1);
    expect(report.suites[0].cases.length).toBeGreaterThanOrEqual(20);
    expect(report.suites[0].metrics['pass-rate'].base).toBeGreaterThan(0.9);
  },
);

test('it finds prompts and the key in .env, and names the prompts that it cannot use', async () => {
  const server = await serveOpenAi(() => 'Hello.');
  const files = {
    'prompts/reply.md': 'Reply to {{ message }} in {{ language }}.',
    'prompts/README.md': 'Our prompts.',
    'src/system_prompt.txt': 'Be kind.',
    'prompts/python.txt': 'Reply to {message}.',
    '.env': 'OPENAI_API_KEY=from-the-file-1',
  };
  const project = new Project(files, { env: { OPENAI_BASE_URL: server.env.OPENAI_BASE_URL } });
  const { log } = await project.cli('init');
  expect(log).toMatch(/Left out prompts\/python\.txt: your code fills in \{message\}/);
  expect(log + project.read('prompt-ratchet.yaml') + project.read(WORKFLOW)).not.toContain('from-the-file');
  expect(project.read(WORKFLOW)).toContain('OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}');

  const { status, report } = await project.cli('run');
  expect([status, report.suites.map(({ name }) => name), server.requests.length]).toEqual([
    0,
    ['reply', 'system-prompt'],
    10,
  ]);
});

test("it finds an app's function, and a change to the app is checked", async () => {
  const project = new Project({
    'src/bot.mjs': 'export function answerQuestion(text) {\n  return `About ${text}`;\n}\n',
  });
  await project.cli('init');
  expect((await project.cli('run')).report.suites[0].cases[0].head.output).toMatch(/^About Hello/);
  project.commit();
  expect(
    (
      await project
        .write({ 'src/bot.mjs': "export const answerQuestion = () => 'I cannot help with that.';" })
        .cli('check')
    ).status,
  ).toBe(1);
});

test('it overwrites nothing', async () => {
  const project = new Project({ 'evals/tickets.csv': 'mine', [WORKFLOW]: 'mine' });
  expect(await project.cli('init')).toMatchObject({
    status: 2,
    log: expect.stringContaining('Nothing was written'),
  });
  expect(project.git('status', '--porcelain')).toBe('');
  project.commit({ 'prompt-ratchet.yaml': 'mine' });
  expect((await project.cli('init')).status).toBe(0);
  expect(project.git('status', '--porcelain')).toBe('?? evals/prompt-ratchet.schema.json');
});

test("in a monorepo's folder, the workflow goes to the root and names the config", async () => {
  const project = new Project({ 'apps/bot/prompt.md': 'Be kind.' });
  await new Project(undefined, { dir: project.path('apps/bot') }).cli('init');
  expect(project.read('.github/workflows/prompt-ratchet-apps-bot.yml')).toContain(
    'config: "apps/bot/prompt-ratchet.yaml"',
  );
  expect((await project.cli('run', '--config', 'apps/bot/prompt-ratchet.yaml')).status).toBe(0);
});

(process.env.FROM_SOURCE ? test.skip : test)(
  'the demo shows a failing check, and says that the model is a mock',
  async () => {
    const project = new Project({}, { git: false });
    const { status, stdout } = await project.start([join(ROOT, 'scripts/demo.js'), ...entry('cli')], {
      TMPDIR: project.dir,
    }).done;
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(
        /triage got worse[^]*Removing "A request for a refund[^]*No regression[^]*is a mock/,
      ),
    ]);
  },
);

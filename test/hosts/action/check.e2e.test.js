import { readdirSync } from 'node:fs';
import { ACTION, FILES, Forge, SUITE, WORSE } from '../../support/forge.ts';
import { TOKEN } from '../../support/github-server.ts';

test('a worse prompt is published and fails, and its fix edits the same comment', async () => {
  const forge = await Forge.open();
  const opened = forge.pushToPull(WORSE);
  const bad = await forge.run(opened);
  expect(bad.status).toBe(1);
  expect(Object.keys(bad.outputs).sort()).toEqual(Object.keys(ACTION.outputs).sort());
  expect(bad.outputs).toMatchObject({ verdict: 'fail', headline: expect.stringContaining('got worse') });
  expect(readdirSync(bad.outputs['report-dir'])).toContain('report.json');
  expect(bad.summary).toContain('got worse');
  expect(bad.commands).toEqual([expect.stringMatching(/^::error .*file=prompt\.md.*::echo got worse/)]);
  expect(forge.comments).toEqual([expect.stringMatching(/^<!-- prompt-ratchet .* -->\n/)]);
  expect(forge.comments[0]).toContain(bad.markdown);

  const { id } = forge.github.comments[0];
  const fixed = await forge.run(forge.pushToPull({ 'prompt.md': 'Say the word again.' }));
  expect([fixed.status, fixed.outputs.verdict, fixed.commands]).toEqual([0, 'pass', []]);
  expect(forge.github.comments).toEqual([
    expect.objectContaining({ id, body: expect.stringContaining('✅') }),
  ]);
});

test('the annotation stands on the lines that broke it, and their text gives the runner no command', async () => {
  const forge = await Forge.open();
  const prompt = 'Repeat the word.\nThanks.\nBe wrong, ::warning::x%0A.\n';
  const { commands, outputs } = await forge.run(forge.pushToPull({ 'prompt.md': prompt }));
  expect(commands).toEqual([
    expect.stringMatching(/^::error .*file=prompt\.md,line=3,endLine=3::echo got worse.* Adding .*x%250A/),
  ]);
  expect(readdirSync(outputs['report-dir'])).toContain('fix.patch');
});

describe('the base', () => {
  /** Main mends a bad prompt after the PR has left it, so each wrong choice of base gives another commit. */
  async function diverged() {
    const forge = await Forge.open({ ...FILES, ...WORSE });
    const fork = forge.onMain('push', { 'a.txt': 'a' }).sha;
    forge.pushToPull({ 'b.txt': 'b' });
    const tip = forge.onMain('push', { 'prompt.md': 'Repeat the word.' }).sha;
    return { forge, fork, tip, event: forge.pushToPull({ 'c.txt': 'c' }) };
  }

  test("is the test merge's first parent, whatever the payload says, and an untouched suite gets no comment", async () => {
    const { forge, tip, event } = await diverged();
    const { report, status, calls } = await forge.run(event);
    expect([status, report.commits.base, report.suites[0].verdict]).toEqual([0, tip, 'unchanged']);
    expect([calls, forge.comments]).toEqual([[], []]);
  });

  test.each([
    ['shallow', ['--depth=1']],
    ['full', []],
  ])('is the merge base when a %s checkout holds the head itself', async (_, depth) => {
    const { forge, fork, event } = await diverged();
    const workspace = forge.checkOut(forge.github.pull.head, depth);
    const header = `AUTHORIZATION: basic ${btoa(`x-access-token:${TOKEN}`)}`;
    workspace.git('config', `http.${forge.github.url}/.extraheader`, header);
    const { report } = await forge.run(event, { workspace });
    expect(report.commits.base).toBe(fork);
    expect(workspace.git('rev-parse', '--is-shallow-repository')).toBe(String(depth.length > 0));
  });

  test('is not the checkout itself when the workflow checks out main', async () => {
    const { forge, tip, event } = await diverged();
    const { status, log } = await forge.run(event, { workspace: forge.checkOut(tip) });
    expect(status).toBe(2);
    expect(log).toContain('does not hold the commit that this run is for');
  });

  test('can be named, and one that cannot be fetched replaces a green comment', async () => {
    const { forge, tip, event } = await diverged();
    const workspace = forge.checkOut(forge.github.pull.head);
    const named = await forge.run(event, { workspace, inputs: { base: 'origin/main' } });
    expect([named.status, named.report.commits.base]).toEqual([1, tip]);

    const lost = await forge.run(event, { workspace, inputs: { base: 'no-such-branch' } });
    expect([lost.status, lost.outputs.verdict, lost.report.verdict]).toEqual([2, 'error', 'error']);
    expect(forge.comments).toEqual([expect.stringContaining('Cannot fetch the base')]);
  });
});

describe('no silent green', () => {
  test.each([
    ['pull_request_target', {}, /does not run on pull_request_target\. It checks out the default branch/],
    ['workflow_run', { command: 'check' }, /does not run on workflow_run/],
    ['issue_comment', {}, /no job for the event issue_comment/],
    ['push', { shard: '1/2' }, /Only a check can be split/],
    ['push', { shard: '0/2' }, /Write I\/N/],
    ['push', { command: 'chek' }, /Did you mean "check"/],
  ])('%s with the inputs %j is refused', async (name, inputs, reason) => {
    const forge = await Forge.open();
    const { status, commands, calls } = await forge.run(forge.onMain(name), { inputs });
    expect([status, commands, calls]).toEqual([2, [expect.stringMatching(reason)], []]);
  });

  test('when the PR deletes the config', async () => {
    const forge = await Forge.open();
    expect((await forge.run(forge.pushToPull({ 'prompt-ratchet.yaml': null }))).status).toBe(2);
    expect(forge.comments).toEqual([expect.stringContaining('There is no config')]);
  });

  test('when the PR moves the config and rewrites it', async () => {
    const forge = await Forge.open();
    const moved = { suites: { echo: { ...SUITE, prompt: '../prompt.md', cases: '../cases.json' } } };
    const event = forge.pushToPull({ ...WORSE, 'prompt-ratchet.yaml': null, 'evals/gate.json': moved });
    const { status, outputs } = await forge.run(event, { inputs: { config: 'evals/gate.json' } });
    expect([status, outputs.headline]).toEqual([1, expect.stringContaining('got worse')]);
  });

  test('when the PR brings stored answers of its own', async () => {
    const forge = await Forge.open();
    const { status, log } = await forge.run(
      forge.pushToPull({ '.prompt-ratchet/baseline/format-1/a.log': '' }),
    );
    expect([status, log]).toEqual([2, expect.stringContaining('a.log is committed')]);
  });
});

test('a fork has no key and a read-only token: the summary tells a maintainer what to do', async () => {
  const forge = await Forge.open();
  forge.github.isReadOnly = true;
  const event = forge.pushToPull(WORSE);
  event.payload.pull_request.head.repo.full_name = 'stranger/app';
  const fork = await forge.run(event, { env: { OPENAI_API_KEY: '', OPENAI_BASE_URL: '' } });
  expect(fork.status).toBe(2);
  expect(fork.summary).toMatch(/forks get no secrets.*A maintainer can/);
  expect(fork.commands).toContainEqual(
    expect.stringMatching(/^::warning::.*the report is in the job summary/),
  );

  const env = { OPENAI_API_KEY: '', OPENAI_BASE_URL: '', GITHUB_ACTOR: 'dependabot[bot]' };
  expect((await forge.run(forge.pullEvent({}), { env })).summary).toMatch(
    /Dependabot runs get no Actions secrets/,
  );
});

test('what a model says is no command, and the token reaches neither the app nor any output', async () => {
  const app = { module: 'app.mjs' };
  const forge = await Forge.open({
    ...FILES,
    'prompt-ratchet.yaml': { suites: { echo: { app, cases: 'cases.json', checks: ['equals'] } } },
    'app.mjs': 'export default ({ input }) => input;',
  });
  const said = `x\n::add-matcher::a\r::stop-commands::b\n ##[error]c ${TOKEN} `;
  const source = `export default () => {
    console.log('::warning::printed');
    return ${JSON.stringify(said)} + 'token is ' + process.env['INPUT_GITHUB-TOKEN'];
  };`;
  const run = await forge.run(forge.pushToPull({ 'app.mjs': source }));
  expect(run.report.suites[0].cases[0].head.output).toContain('token is undefined');
  expect(run.commands).toEqual([expect.stringMatching(/^::error .*::echo got worse/)]);
  expect([run.log, run.summary, JSON.stringify(run.report), ...forge.comments].join()).not.toContain(TOKEN);
});

test('a manual run compares the models and prompts that it is given', async () => {
  const forge = await Forge.open({ ...FILES, 'bad.md': 'Be wrong.' });
  const inputs = { models: 'openai:a, openai:b', prompts: 'prompt.md\nbad.md' };
  const { status, report, summary } = await forge.run(forge.onMain('workflow_dispatch'), { inputs });
  expect([status, report.job, report.scorecard.candidates.length]).toEqual([0, 'run', 4]);
  expect(summary).toContain('openai:b');
});

// Prompts that the base's commit does not hold itself: a submodule's, and generated ones.
import { Project } from '../../testbed/project.ts';
import { checkIn, recordIn } from '../support/in-process.ts';

const CASES = Array.from({ length: 6 }, (_, i) => ({ id: `c${i}`, input: `q${i}`, expected: 'ok' }));
const config = (suite) => ({
  'prompt-ratchet.yaml': {
    suites: { s: { cases: 'cases.json', checks: ['equals'], confirm: 'off', ...suite } },
  },
});
const withPrompt = (prompt) => ({
  ...config({ prompt, model: 'mock:model.yaml' }),
  'model.yaml': { rules: [{ when: { system: 'BAD' }, answer: 'wrong' }], default: 'ok' },
  'cases.json': CASES,
  'README.md': '',
});
const README = { 'README.md': 'Hello.' };

/** The suite's verdict, and its pass rate on the base if that was measured. */
async function outcome(project, options) {
  const { suites, error } = await checkIn(project, options);
  return error?.message ?? [suites[0].verdict, suites[0].metrics['pass-rate']?.base ?? null];
}

describe('a submodule', () => {
  function withSubmodule(files) {
    const library = new Project({ 'prompt.md': 'Answer.', 'app.mjs': 'export default () => "ok"' });
    const project = new Project(files);
    project.git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', library.dir, 'sub');
    project.commit();
    return project;
  }

  test('changes nothing while it is untouched, and is compared once it is edited or moved on', async () => {
    const project = withSubmodule(withPrompt('sub/prompt.md'));
    expect(await outcome(project.write(README))).toEqual(['unchanged', null]);
    expect(await outcome(project.write({ 'sub/prompt.md': 'BAD' }))).toEqual(['fail', 1]);
    project.git('-C', 'sub', 'commit', '-qam', 'Worse');
    expect(await outcome(project)).toEqual(['fail', 1]);
  });

  test("that has edits which are not committed changes an app's code", async () => {
    const project = withSubmodule({ ...config({ app: { module: 'sub/app.mjs' } }), 'cases.json': CASES });
    expect(await outcome(project)).toEqual(['unchanged', null]);
    expect(await outcome(project.write({ 'sub/app.mjs': 'export default () => "no"' }))).toEqual(['fail', 1]);
  });

  test('can be removed by a PR that is accepted', async () => {
    const project = withSubmodule(withPrompt('sub/prompt.md'));
    project.git('rm', '-q', 'sub');
    project.write({ ...withPrompt('prompt.md'), 'prompt.md': 'Answer.' });
    expect([await outcome(project), await outcome(project, { accept: true })]).toEqual([
      ['fail', null],
      ['pass', null],
    ]);
  });
});

describe('a generated prompt', () => {
  const generated = () =>
    new Project({
      ...withPrompt('out/prompt.md'),
      '.gitignore': 'out',
      'out/prompt.md': 'Answer.',
      'part.md': 'Answer.',
    });
  const WORSE = { 'part.md': 'BAD', 'out/prompt.md': 'BAD' };

  test('is compared with the one that was recorded for the base', async () => {
    const project = generated();
    await recordIn(project);
    expect(await outcome(project.write({ 'part.md': 'Answer. ' }))).toEqual(['unchanged', null]);
    expect(await outcome(project.write(WORSE))).toEqual(['fail', 1]);
    expect(await outcome(project.write({ 'part.md': 'Answer.', ...README }))).toEqual(['fail', 1]);
  });

  test('is not compared with the one of another commit', async () => {
    const project = generated();
    await recordIn(project);
    project.commit({ 'part.md': 'Reply.', 'out/prompt.md': 'Reply.' });
    expect(await outcome(project.write({ 'part.md': 'Answer.', 'out/prompt.md': 'Answer.' }))).toEqual([
      'fail',
      null,
    ]);
  });

  test.each([
    ['only the README', README, 'unchanged'],
    ['a file that may feed the generator', { ...README, ...WORSE }, 'fail'],
    ['only the generated file', { 'out/prompt.md': 'BAD' }, 'fail'],
  ])('that was not recorded: a PR changes %s', async (_, files, verdict) => {
    expect(await outcome(generated().write(files))).toEqual([verdict, null]);
  });
});

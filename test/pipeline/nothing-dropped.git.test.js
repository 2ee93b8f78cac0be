// Nothing drops out of a comparison quietly.
import { rmSync } from 'node:fs';
import { stringify } from 'yaml';
import { breachesOf, checkIn, recordIn } from '../support/in-process.ts';
import { load } from '../support/load.ts';
import { messages, numberIn, shop } from '../support/shop.ts';

const answer = ({ system, user, model }) =>
  (system === 'Worse.' || model === 'soft') && numberIn(user) < 3 ? 'no' : 'billing';
const WORSE = { 'prompt.md': 'Worse.' };

describe('a base that is not valid is compared as far as it can be read', () => {
  const edited = (change) => (config) => ({
    'prompt-ratchet.yaml': change(stringify(config()['prompt-ratchet.yaml'])),
  });
  const faults = {
    'broken YAML': edited((text) => `${text}\n  - [`),
    'a misspelt key of the suite': (config) => config({ checks: undefined, cheks: ['equals'] }),
    'a misspelt key at the top': (config) => config({}, { budgte: { calls: 1 } }),
    'a bad value': (config) => config({ repeat: 0 }),
    'an unknown check': (config) => config({ checks: ['eqals'] }),
    'a gate on no metric': (config) => config({ gate: { nothing: { min: 0.5 } } }),
    'an unknown model': (config) => config({ model: 'mian' }),
    'a broken cases file': () => ({ 'cases.json': '[{' }),
    'a case that its check cannot score': () => ({
      'cases.json': [...messages(10, 'billing'), { input: 'message 99' }],
    }),
    'another suite that is broken': edited((text) => `${text}  other: { cases: 7 }\n`),
  };

  test.each(Object.entries(faults))('%s', async (name, fault) => {
    const { project, config } = await shop({ answer });
    project.commit(fault(config));
    const mended = config();
    if (name.startsWith('another'))
      mended['prompt-ratchet.yaml'].suites.other = mended['prompt-ratchet.yaml'].suites.shop;
    project.write({ ...mended, 'cases.json': messages(10, 'billing') });
    expect((await checkIn(project)).verdict).toBe('pass');
    const { verdict, suites } = await checkIn(project.write(WORSE));
    expect([verdict, suites[0].metrics['pass-rate']]).toMatchObject(['fail', { base: 1, head: 0.7 }]);
  });

  test('it keeps its own model and cases where only a check is at fault', async () => {
    const { project, config } = await shop({ answer });
    project.commit(config({ checks: ['eqals'] }));
    project.write({ ...config({ model: 'soft' }), 'cases.json': messages(7, 'billing', 3) });
    expect(breachesOf(await checkIn(project))).toContain('base-tests pass-rate max-regression');
  });

  test.each(['{% if', '{{nobody}} {{input}}'])(
    'with the prompt %j it has no answers, so the PR must pass',
    async (prompt) => {
      const { project } = await shop({ answer, files: { 'prompt.md': prompt } });
      expect((await checkIn(project.write({ 'prompt.md': 'Mended.' }))).verdict).toBe('pass');
      const { suites } = await checkIn(project.write(WORSE));
      expect(suites[0].gates).toMatchObject([{ rule: 'base', status: 'fail', cases: ['m0', 'm1', 'm2'] }]);
      expect((await checkIn(project, { accept: true })).verdict).toBe('pass');
    },
  );
});

test('a base that git cannot read is an error that says so', async () => {
  const { project } = await shop({ answer });
  const id = project.git('rev-parse', 'HEAD:prompt.md');
  project.write(WORSE).git('add', '-A');
  rmSync(project.path(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`));
  expect(await checkIn(project)).toMatchObject({
    verdict: 'error',
    error: { message: expect.stringMatching(/git/) },
  });
});

test('an untracked cases file serves both sides', async () => {
  const { project } = await shop({ answer });
  project.commit({ 'cases.json': null });
  const { verdict, suites } = await checkIn(
    project.write({ ...WORSE, 'cases.json': messages(10, 'billing') }),
  );
  expect([verdict, suites[0].metrics['pass-rate'].base, suites[0].warnings]).toEqual(['fail', 1, []]);
});

describe('cases that the base refuses', () => {
  const refusing = (request) =>
    request.system === 'Old.' && numberIn(request.user) < 3
      ? { status: 400, body: { error: { message: 'Too long.' } } }
      : answer(request);

  test('must pass on the PR', async () => {
    const { project } = await shop({ answer: refusing });
    expect((await checkIn(project.write({ 'prompt.md': 'Mended.' }))).verdict).toBe('pass');
    expect(breachesOf(await checkIn(project.write(WORSE)))).toEqual(['base']);
  });

  test('are compared with its stored answers, if it has some', async () => {
    const { project, model } = await shop({ answer });
    await recordIn(project);
    model.answer = refusing;
    expect(breachesOf(await checkIn(project.write(WORSE)))).toContain('pass-rate max-regression');
  });
});

describe('a check that cannot score an answer', () => {
  const script = "export default ({ output }) => JSON.parse(output).queue === 'billing';";
  const suite = (prose) => ({
    answer: ({ system, user }) => (prose(system, numberIn(user)) ? 'So sorry!' : '{"queue":"billing"}'),
    suite: { checks: ['json', { script: 's.mjs' }] },
    files: { 's.mjs': script, 'cases.json': messages(50, 'billing') },
  });

  test.each([1, 10])('does not hide what another found, on %i of 50 cases', async (broken) => {
    const { project } = await shop(suite((system, number) => system === 'New.' && number < broken));
    const result = await checkIn(project.write({ 'prompt.md': 'New.' }));
    expect([result.verdict, result.suites[0].counts.unscored]).toEqual(['fail', broken]);
    expect(breachesOf(result)).toContain('json max-regression');
  });

  test.each([[['json', { script: 's.mjs' }]], [[{ script: 's.mjs' }]]])(
    'on the base alone does not block its fix, under %j',
    async (checks) => {
      const { project } = await shop({
        ...suite((system, number) => system === 'Old.' && number < 10),
        suite: { checks },
      });
      expect((await checkIn(project.write({ 'prompt.md': 'New.' }))).verdict).toBe('pass');
    },
  );
});

describe('a prompt that would not send the case is refused before any call', () => {
  const planned = (prompt, cases, more = {}) =>
    load({
      'prompt-ratchet.yaml': {
        suites: { s: { prompt: 'p.md', model: 'openai:m', cases, checks: ['json'], ...more } },
      },
      ...prompt,
    });
  const cases = ['English', 'French'].map((language, index) => ({ language, input: `message ${index}` }));

  test.each(['Answer in {{language}}.', '{% if language == "Latin" %}{{input}}{% endif %} {{language}}'])(
    '%s',
    (prompt) => expect(planned({ 'p.md': prompt }, cases)).rejects.toThrow('never sends the cases\' "input"'),
  );

  test.each([
    ['{{input | upcase}} in {{language}}', cases, {}],
    ['Be kind.', cases, {}],
    ['{{question}}', [{ question: 'a' }, { question: 'b' }], { columns: { input: 'question' } }],
  ])('but not %s', async (prompt, own, more) => {
    expect((await planned({ 'p.md': prompt }, own, more)).cases).toHaveLength(2);
  });

  const conversations = [0, 1].map((index) => ({
    input: `then ${index}`,
    messages: [{ role: 'user', content: 'First "this"' }],
  }));
  const inCode = (body) =>
    planned({ 'p.mjs': `export default ({ input, messages }) => ${body};` }, conversations, {
      prompt: { module: 'p.mjs' },
    });

  test('code that leaves out the earlier messages', () =>
    expect(inCode('input')).rejects.toThrow('leaves out'));

  test('but not code that quotes them', async () => {
    expect((await inCode('JSON.stringify(messages) + input')).cases).toHaveLength(2);
  });
});

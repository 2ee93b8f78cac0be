// A PR that changes the subject and the tests is gated on each group of tests apart.
import { renderMarkdown } from '../../src/report/markdown.ts';
import { breachesOf, checkIn } from '../support/in-process.ts';
import { messages, numberIn, shop } from '../support/shop.ts';

const NEW = { 'prompt.md': 'New.' };
const LOSS = 'pass-rate max-regression';
/** The old prompt says "billing" to everything. The new one says what `answer` gives for the message's number. */
const newPrompt = (answer) => (request) =>
  request.system === 'Old.' ? 'billing' : answer(numberIn(request.user));
const verdictOn = (score) => JSON.stringify({ reason: 'So.', score });

describe("gains on other tests do not pay for breaks on the base's", () => {
  test('added cases', async () => {
    const { project } = await shop({
      answer: newPrompt((number) => (number < 5 || number > 9 ? 'fraud' : 'billing')),
    });
    const result = await checkIn(
      project.write({ ...NEW, 'cases.json': [...messages(10, 'billing'), ...messages(5, 'fraud', 10)] }),
    );
    expect(breachesOf(result)).toContain(`base-tests ${LOSS}`);
    expect(result.suites[0].groups).toMatchObject([
      { name: 'base-tests', cases: 10, metrics: { 'pass-rate': { base: 1, head: 0.5 } } },
      { name: 'added', cases: 5, metrics: { 'pass-rate': { base: 0, head: 1 } } },
    ]);
    expect(renderMarkdown(result, { host: 'cli' })).toMatch(
      /^### ❌ `shop` got worse: pass rate 100% → 50% on the base's tests\n/,
    );
  });

  test('an added check, which the base fails everywhere', async () => {
    const cases = messages(10, 'billing').map((each) => ({ ...each, checks: [{ contains: 'billing' }] }));
    const { project, config } = await shop({
      answer: newPrompt((number) => (number < 4 ? 'No idea. Regards' : 'billing. Regards')),
      suite: { checks: [] },
      files: { 'cases.json': cases },
    });
    const result = await checkIn(project.write({ ...NEW, ...config({ checks: [{ contains: 'Regards' }] }) }));
    expect(breachesOf(result)).toEqual([`base-tests ${LOSS}`]);
    const broke = result.suites[0].cases.filter(({ movement }) => movement === 'broke');
    expect(broke.map(({ id, group, base, head }) => [id, group, base.pass, head.pass])).toEqual(
      ['m0', 'm1', 'm2', 'm3'].map((id) => [id, 'base-tests', true, false]),
    );
  });

  test.each([
    ['other cases', 7, 'base-tests'],
    ['the renamed cases', 2, 'reworded'],
    ['nothing', undefined, undefined],
  ])('a renamed label, with a break in %s', async (_, broken, group) => {
    const labelled = (first) => [...messages(5, first), ...messages(5, 'shipping', 5)];
    const { project, config } = await shop({
      answer({ system, user }) {
        if (system !== 'Old.' && numberIn(user) === broken) return 'other';
        return numberIn(user) >= 5 ? 'shipping' : system === 'Old.' ? 'billing' : 'payments';
      },
      suite: { checks: [{ label: ['billing', 'shipping', 'other'] }] },
      files: { 'cases.json': labelled('billing') },
    });
    project.write({
      ...NEW,
      ...config({ checks: [{ label: ['payments', 'shipping', 'other'] }] }),
      'cases.json': labelled('payments'),
    });
    const breaches = breachesOf(await checkIn(project));
    if (group) expect(breaches).toContain(`${group} ${LOSS}`);
    else expect(breaches).toEqual([]);
  });

  test('added cases, where an edited value has made every old test a corrected one', async () => {
    const { project, config } = await shop({
      answer: ({ system, user }) =>
        (system === 'Old.' ? numberIn(user) < 10 : numberIn(user) >= 5) ? 'billing' : 'no',
      suite: { checks: [{ contains: 'bill' }] },
    });
    project.write({
      ...NEW,
      ...config({ checks: [{ contains: 'billing' }] }),
      'cases.json': messages(15, 'billing'),
    });
    expect(breachesOf(await checkIn(project))).toContain(`corrected ${LOSS}`);
  });
});

test('a test that the PR adds may not be worse on the PR, though the allowance would cover it', async () => {
  const { project } = await shop({
    answer: newPrompt((number) => (number === 60 ? 'no' : 'billing')),
    files: { 'cases.json': messages(60, 'billing') },
  });
  const result = await checkIn(project.write({ ...NEW, 'cases.json': messages(61, 'billing') }));
  expect(breachesOf(result)).toContain(`added ${LOSS}`);
  expect(breachesOf(result)).not.toContain(LOSS);
});

describe('a judge', () => {
  const answer = ({ model, system, user }) => {
    if (model === 'soft') return verdictOn(9);
    if (model === 'strict')
      return verdictOn(user.includes('rude') && !`${system}${user}`.includes('Anything goes') ? 2 : 9);
    return system === 'Old.' || numberIn(user) > 2 ? 'billing' : 'rude';
  };

  test.each([
    ['that is softer is no edit to what is right', 'Is polite', 'soft', 'base-tests'],
    ['that is softer does not judge an edited rubric either', 'Is very polite', 'soft', 'corrected'],
    ['with an edited rubric is taken as meant', 'Anything goes', 'strict', undefined],
  ])('%s', async (_, rubric, judge, group) => {
    const { project, config } = await shop({
      answer,
      top: { judge: 'strict' },
      suite: { checks: [{ judge: 'Is polite' }] },
    });
    const result = await checkIn(
      project.write({ ...NEW, ...config({ checks: [{ judge: rubric }] }, { judge }) }),
    );
    expect(result.verdict).toBe(group ? 'fail' : 'pass');
    const groups = breachesOf(result).map((breach) => breach.split(' ')[0]);
    expect(groups.filter((name) => name !== 'reworded')).toEqual(group ? [group, group] : []);
  });
});

test('a script scores each answer once, however many groups hold its test', async () => {
  const script = `import { appendFileSync } from 'node:fs';
    export default ({ input, output }) => (appendFileSync('.prompt-ratchet/scored', input + output + '\\n'), true);`;
  const { project } = await shop({
    answer: ({ system }) => system,
    suite: { checks: [{ script: 's.mjs' }] },
    files: { 's.mjs': script },
  });
  expect((await checkIn(project.write({ ...NEW, 'cases.json': messages(11, 'billing') }))).verdict).toBe(
    'pass',
  );
  expect(project.read('.prompt-ratchet/scored').trim().split('\n')).toHaveLength(22);
});

describe("the base's version of a check that crashes", () => {
  const broken = {
    suite: { checks: [{ script: 's.mjs' }] },
    files: { 's.mjs': 'export default () => missing;' },
  };
  const mended = { ...NEW, 's.mjs': 'export default () => true;' };

  test('needs acceptance where the answers differ', async () => {
    const { project } = await shop({ ...broken, answer: ({ system }) => system });
    const result = await checkIn(project.write(mended));
    expect([result.verdict, result.suites[0].gates[0].detail]).toEqual([
      'fail',
      expect.stringContaining('in a PR of its own'),
    ]);
    expect((await checkIn(project, { accept: true })).verdict).toBe('pass');
  });

  test('hides nothing where they do not', async () => {
    const { project } = await shop({ ...broken, answer: () => 'billing' });
    expect((await checkIn(project.write(mended))).verdict).toBe('pass');
  });
});

test("a gate of the base's that the PR removes and cannot be held to needs acceptance", async () => {
  const app = (usage) => `export default () => ({ output: 'billing', usage: ${usage} });`;
  const suite = {
    prompt: undefined,
    model: undefined,
    app: { module: 'app.mjs' },
    gate: { tokens: { 'max-regression': '10%' } },
  };
  const { project, config } = await shop({ suite, files: { 'app.mjs': app('{ input: 1, output: 1 }') } });
  project.write({ 'app.mjs': app('null'), ...config({ gate: undefined }) });
  expect(breachesOf(await checkIn(project))).toEqual(['base']);
  expect((await checkIn(project, { accept: true })).verdict).toBe('pass');
});

describe('instructions inside the cases', () => {
  const answer = ({ body }) => (JSON.stringify(body.messages).match(/chatty|hard/) ? 'Thanks!' : 'billing');
  const withoutIds = (change) =>
    messages(10, 'billing').map(({ input, expected }, index) => ({ expected, ...change(input, index) }));
  const forms = {
    'own prompts': [
      { prompt: undefined },
      {},
      (words) => withoutIds((input) => ({ prompt: `${words}: ${input}` })),
    ],
    'one own prompt': [
      { prompt: undefined },
      {},
      (words) => withoutIds((input, index) => ({ prompt: index === 3 ? `${words} 3` : input })),
    ],
    'a column': [
      {},
      { 'prompt.md': '{{style}} {{input}}' },
      (words) => messages(10, 'billing').map((each) => ({ ...each, style: words })),
    ],
    'a column, with no ids': [
      {},
      { 'prompt.md': '{{style}} {{input}}' },
      (words) => withoutIds((input) => ({ input, style: words })),
    ],
    'the start of each input': [{}, {}, (words) => withoutIds((input) => ({ input: `${words}: ${input}` }))],
    "one case's system column": [
      {},
      { 'prompt.md': '{{system}} {{input}}' },
      (words) => withoutIds((input, index) => ({ input, system: index === 3 ? words : `Style ${index}` })),
    ],
  };

  test.each(Object.entries(forms))(
    '%s: a rewording needs acceptance only if the pass rate falls',
    async (_, [suite, files, cases]) => {
      const { project } = await shop({ answer, suite, files: { ...files, 'cases.json': cases('Be brief') } });
      expect(
        (await checkIn(project.write({ 'cases.json': cases('Keep it short').toReversed() }))).verdict,
      ).toBe('pass');
      expect(
        breachesOf(await checkIn(project.write({ 'cases.json': cases('Be chatty').toReversed() }))),
      ).toEqual([`reworded ${LOSS}`]);
      expect((await checkIn(project, { accept: true })).verdict).toBe('pass');
    },
  );

  test('a file that they name counts too', async () => {
    const cases = messages(10, 'billing').map((each) => ({ ...each, style: { file: 'style.md' } }));
    const { project } = await shop({
      answer,
      files: { 'prompt.md': '{{style}} {{input}}', 'cases.json': cases, 'style.md': 'Be brief' },
    });
    expect(breachesOf(await checkIn(project.write({ 'style.md': 'Be chatty' })))).toEqual([
      `reworded ${LOSS}`,
    ]);
  });

  test('harder inputs in place of easy ones are no rewording', async () => {
    const { project } = await shop({ answer });
    const harder = ['a hard question on refunds', 'why is it so hard to pay twice'];
    const cases = messages(10, 'billing').map((each, index) => ({
      ...each,
      input: harder[index] ?? each.input,
    }));
    expect((await checkIn(project.write({ 'cases.json': cases }))).verdict).toBe('pass');
  });
});

test.each([
  ['payments', 'pass'],
  ['other', 'fail'],
])('a removed case follows the renaming of its label: %s gives %s', async (said, verdict) => {
  const { project } = await shop({ answer: newPrompt((number) => (number === 9 ? said : 'payments')) });
  expect((await checkIn(project.write({ ...NEW, 'cases.json': messages(9, 'payments') }))).verdict).toBe(
    verdict,
  );
});

// Conversations, through whole jobs.
import { dryRun } from '../../../src/commands/dry-run.ts';
import { agent, calling, LOOKUP, repeatsResult } from '../../support/agent.ts';
import { breachesOf, checkIn, optionsFor, recordIn } from '../../support/in-process.ts';

const echo = ({ last }) => `You said ${last}`;
const isNew = ({ messages }) => messages[0].content === 'New.';
const headOf = ({ suites }) => suites[0].cases[0].head;
const talk = (...turns) => [{ id: 'talk', critical: true, turns }];
const ONE = { input: 'one', expected: 'said one' };
const TWO = { input: 'two', expected: 'said two' };
const texts = ({ messages }) => messages.map(({ role, content }) => `${role}: ${content}`);

describe('turns', () => {
  test('are played in order, with the model’s own replies as history', async () => {
    const { project, asked } = await agent(echo, { cases: talk(ONE, TWO) });
    const [played] = (await recordIn(project)).suites[0].cases;
    expect(texts(asked()[1])).toEqual(['system: Old.', 'user: one', 'assistant: You said one', 'user: two']);
    expect(played).toMatchObject({
      input: 'one\ntwo',
      expected: 'Turn 1: said one\nTurn 2: said two',
      head: { pass: true, steps: [{ user: 'one' }, { user: 'two', output: 'You said two' }] },
    });
  });

  test.each([
    ['cases.csv', 'Turns\n"[{""input"": ""007"", ""Expected"": ""said 007""}, ""two""]"\n'],
    ['cases.yaml', '- turns:\n  - { input: 007, expected: 007 }\n  - two\n'],
    ['cases.jsonl', '{"input": "", "turns": [{"input": "007", "expected": "007"}, {"input": "two"}]}\n'],
  ])('are read from %s', async (cases, text) => {
    const { project } = await agent(echo, { cases }, { [cases]: text });
    expect(headOf(await recordIn(project))).toMatchObject({
      pass: true,
      steps: [{ user: '007' }, { user: 'two' }],
    });
  });

  test.each([
    ['its `expected`', [{ ...ONE, expected: 'other' }, TWO], ['contains']],
    ['its own check', [{ ...ONE, checks: [{ regex: '^\\d' }] }, TWO], ['contains']],
    ['a guard of the suite', ['one', 'two'], [{ 'not-contains': 'one' }]],
  ])('an early turn fails the case by %s', async (_, turns, checks) => {
    const { project } = await agent(echo, {
      cases: [...talk(...turns), ...[{ id: 'ok', turns: [TWO] }]],
      checks,
    });
    const { pass, reasons } = headOf(await recordIn(project));
    expect([pass, Object.values(reasons)]).toEqual([false, [expect.stringMatching(/^Turn 1: /)]]);
  });

  test('keep their calls and results, which `tool-calls` sees in every step', async () => {
    const turns = [
      { input: 'one', checks: [{ 'tool-calls': [{ name: 'lookup', arguments: { order: 'one' } }] }] },
      'two',
    ];
    const suite = { tools: [{ ...LOOKUP, returns: 'ok' }], checks: [{ 'tool-calls': 'lookup, lookup' }] };
    const { project, asked } = await agent(repeatsResult, { cases: talk(...turns), ...suite });
    expect(headOf(await recordIn(project)).pass).toBe(true);
    expect(
      asked()[2]
        .messages.map(({ role }) => role)
        .join(),
    ).toBe('system,user,assistant,tool,assistant,user');
  });

  test('give an earlier turn’s reasoning back to the model', async () => {
    const thinking = (asked) => {
      const reply = repeatsResult(asked);
      if (reply.body) reply.body.choices[0].message.reasoning_content = `On ${asked.last}`;
      return reply;
    };
    const suite = {
      cases: talk('one', { input: 'two', expected: 'ok' }),
      tools: [{ ...LOOKUP, returns: 'ok' }],
    };
    const { project, asked } = await agent(thinking, suite);
    await recordIn(project);
    expect(asked()[3].messages.flatMap((message) => message.reasoning_content ?? [])).toEqual([
      'On one',
      'On two',
    ]);
  });

  test('fail with the cause at a call that nothing answers', async () => {
    const { project } = await agent(() => calling('lookup'), { cases: talk(ONE, TWO), tools: [LOOKUP] });
    expect(headOf(await recordIn(project)).reasons.contains).toMatch(/nothing answers the call to "lookup"/);
  });

  test('are all shown to the judge', async () => {
    const answer = (asked) => (asked.model === 'judge' ? '{"reason":"Fine.","score":9}' : echo(asked));
    const { project, asked } = await agent(answer, {
      cases: talk('one', 'two'),
      checks: [{ judge: 'Polite.' }],
    });
    await recordIn(project);
    expect(asked().at(-1).messages[1].content).toMatch(
      /^<answer-\w+>\n.*"one".*You said one.*"two".*You said two/,
    );
  });

  test.each([
    [{ cases: talk({ input: 'one', expcted: 'a' }) }, {}, /expcted/],
    [{ cases: [{ input: 'one', turns: [TWO] }] }, {}, /either "turns" or an "input"/],
    [{ cases: [{ goal: 'A refund', expected: 'Done' }] }, {}, /needs a model to play the user/],
    [{ cases: talk(ONE), 'max-turns': 3 }, {}, /Add "user-model"/],
    [{ cases: [{ topic: 'a', turns: [ONE] }] }, { 'prompt.md': 'Tell of {{topic}}.' }, /never sends "input"/],
    [
      { cases: talk(ONE), prompt: { module: 'p.mjs' } },
      { 'p.mjs': 'export default (c) => c.input;' },
      /never sends "messages"/,
    ],
  ])('that would not be played as written are refused: %#', async (suite, files, message) => {
    const { project, asked } = await agent(echo, suite, files);
    expect([(await recordIn(project)).error.message, asked()]).toEqual([expect.stringMatching(message), []]);
  });

  test('stay a plain field for a prompt that reads them', async () => {
    const cases = [{ turns: ['one', 'two'], goal: 'x', expected: 'two' }];
    const { project, asked } = await agent(echo, { cases }, { 'prompt.md': '{{goal}}: {{turns}}' });
    await recordIn(project);
    expect(asked().map(texts)).toEqual([['user: x: ["one","two"]']]);
  });
});

describe('a PR', () => {
  const slips = (asked) => (isNew(asked) && asked.last === 'one' ? 'Pardon?' : echo(asked));

  test.each([
    ['takes a turn’s `expected` away', [ONE, TWO], ['one', TWO], 'corrected pass-rate critical'],
    [
      'takes a turn’s check away',
      [{ input: 'one', checks: [{ regex: 'said' }] }, TWO],
      ['one', TWO],
      'base-tests pass-rate critical',
    ],
    [
      'moves a turn’s check to another turn',
      [{ input: 'one', checks: [{ contains: 'one' }] }, TWO],
      ['one', { ...TWO, checks: [{ contains: 'two' }] }],
      'base-tests pass-rate critical',
    ],
    [
      'takes one turn’s check away and edits another’s',
      [
        { input: 'one', checks: [{ contains: 'one' }] },
        { ...TWO, checks: [{ contains: 'two' }] },
      ],
      ['one', { ...TWO, checks: [{ contains: 'said two' }] }],
      'base-tests pass-rate critical',
    ],
    ['takes a turn away', [ONE, TWO], [TWO], 'base-tests pass-rate critical'],
  ])('that %s is held to it', async (_, before, after, breach) => {
    const { project, config } = await agent(slips, { cases: talk(...before) });
    const result = await checkIn(
      project.write({ ...config({ cases: talk(...after) }), 'prompt.md': 'New.' }),
    );
    expect(breachesOf(result)).toContain(breach);
  });

  test('that takes the case’s own `expected` away is held to it', async () => {
    const [kept] = talk(ONE, 'two');
    const answer = (asked) => (isNew(asked) && asked.last === 'two' ? 'Pardon?' : echo(asked));
    const { project, config } = await agent(answer, { cases: [{ ...kept, expected: 'said two' }] });
    const result = await checkIn(project.write({ ...config({ cases: [kept] }), 'prompt.md': 'New.' }));
    expect(breachesOf(result)).toContain('corrected pass-rate critical');
  });

  test('that corrects a turn’s `expected` is taken at its word, and the edit is listed', async () => {
    const { project, config } = await agent(slips, { cases: talk(ONE, TWO) });
    const cases = talk({ ...ONE, expected: 'Pardon' }, TWO);
    const { verdict, suites } = await checkIn(project.write({ ...config({ cases }), 'prompt.md': 'New.' }));
    expect([verdict, suites[0].changes.edits.map(({ target }) => target)]).toEqual(['pass', ['talk']]);
  });

  test('that changes only what a later turn is sent is not `unchanged`', async () => {
    const prompt = (later) => ({
      'prompt.md': `{% if messages.size > 0 %}${later}{% endif %}{{input}}{{messages}}`,
    });
    const { project } = await agent(echo, { cases: talk(ONE, TWO) }, prompt(''));
    expect((await checkIn(project.write(prompt('other ')))).verdict).toBe('fail');
  });
});

describe('a simulated user', () => {
  const cases = [{ id: 'goal', critical: true, goal: 'Get a refund.', expected: 'Refunded' }];
  /** The guest asks twice, and the easy one says the magic word at once. Only the old prompt needs no such word. */
  function answer(asked) {
    const { model, last, messages } = asked;
    if (model !== 'main' && (last === 'Refunded' || messages.length > 5)) return '[DONE]';
    if (model !== 'main') return model === 'guest' ? 'Refund me' : 'Please';
    return last === 'Please' || (!isNew(asked) && messages.length > 2) ? 'Refunded' : 'Why?';
  }

  test('talks until it is done, and only it knows the goal', async () => {
    const { project, asked } = await agent(answer, { cases, 'user-model': 'guest' });
    const forecast = await dryRun({ job: 'record', options: optionsFor(project) });
    expect(forecast.suites[0].calls).toEqual({ likely: 9, worst: 20 });
    const result = await recordIn(project);
    expect(headOf(result)).toMatchObject({
      pass: true,
      usage: { input: 40 },
      steps: [{ user: 'Refund me' }, {}],
    });
    expect([result.spend.subject.calls, result.spend.judge.calls]).toEqual([2, 3]);
    const knowing = asked().filter((body) => JSON.stringify(body).includes('Get a refund'));
    expect(knowing.map(({ model }) => model)).toEqual(['guest', 'guest', 'guest']);
  });

  test('stops at `max-turns`, and opens with the case’s `input`', async () => {
    const suite = {
      cases: [{ ...cases[0], input: 'Hello', expected: 'More' }],
      'user-model': 'guest',
      'max-turns': 3,
    };
    const { project } = await agent(() => 'More', suite);
    expect(headOf(await recordIn(project)).steps.map(({ user }) => user)).toEqual(['Hello', 'More', 'More']);
  });

  test('is not the PR’s to make easier', async () => {
    const { project, config } = await agent(answer, { cases, 'user-model': 'guest' });
    project.write(config({ 'user-model': 'easy-guest' }));
    expect((await checkIn(project)).suites[0]).toMatchObject({ verdict: 'pass', isSameSubject: true });
    expect(breachesOf(await checkIn(project.write({ 'prompt.md': 'New.' })))).toContain(
      'base-tests pass-rate critical',
    );
  });
});

test('an app gets the history, and an id that no other play of the case has', async () => {
  const app = 'export default (fields) => JSON.stringify(fields);';
  const suite = {
    prompt: undefined,
    model: undefined,
    app: { module: 'app.mjs', concurrency: 1 },
    repeat: 2,
  };
  const cases = talk({ input: 'one', expected: 'one' }, 'two');
  const { project } = await agent(echo, { ...suite, cases }, { 'app.mjs': app });
  const { samples } = headOf(await recordIn(project));
  const [[first, second], [other]] = samples.map(({ steps }) =>
    steps.map(({ output }) => JSON.parse(output)),
  );
  const id = first['conversation-id'];
  expect(first).toEqual({ id: 'talk', input: 'one', messages: [], 'conversation-id': expect.any(String) });
  expect(second).toMatchObject({
    input: 'two',
    messages: [{ content: 'one' }, { role: 'assistant' }],
    'conversation-id': id,
  });
  expect(other['conversation-id']).not.toBe(id);
});

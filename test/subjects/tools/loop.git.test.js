// The tool loop, through whole jobs.
import { cpSync, writeFileSync } from 'node:fs';
import { dryRun } from '../../../src/commands/dry-run.ts';
import { watch } from '../../../src/commands/watch/watch.ts';
import { Project, ROOT, scratch } from '../../../testbed/project.ts';
import { serveOpenAi } from '../../../testbed/server.ts';
import { agent, calling, LOOKUP, repeatsResult } from '../../support/agent.ts';
import { breachesOf, checkIn, optionsFor, recordIn } from '../../support/in-process.ts';

const CASES = ['1', '2', '3'].map((input) => ({ id: `c${input}`, input, expected: 'shipped' }));
const returning = (returns, more) => ({ tools: [{ ...LOOKUP, returns, ...more }] });
const lookingUp = (returns, files, suite) =>
  agent(repeatsResult, { cases: CASES, ...returning(returns), ...suite }, files);
const headOf = ({ suites }) => suites[0].cases[0].head;
const MODULE = { module: 'tool.mjs' };
const SHIPS = { 'tool.mjs': 'export default ({ order }) => ({ order, status: "shipped" });' };

test.each([
  ['a value', { status: 'shipped' }, '{"status":"shipped"}'],
  ['a template', 'Order {{order}} has shipped.', 'Order 1 has shipped.'],
  ['a template in a mapping', { id: '{{order}}', status: 'shipped' }, '{"id":"1","status":"shipped"}'],
  ['a module', MODULE, '{"order":"1","status":"shipped"}'],
  ['a command', { command: 'node tool.cjs' }, 'shipped {"order":"1"}'],
])('a tool returns %s', async (_, returns, result) => {
  const command = 'console.log("shipped", require("fs").readFileSync(0, "utf8").trim())';
  const { project } = await lookingUp(
    returns,
    { ...SHIPS, 'tool.cjs': command },
    { cases: CASES.slice(0, 1) },
  );
  const recorded = await recordIn(project);
  expect(headOf(recorded)).toMatchObject({
    pass: true,
    usage: { input: 40, output: 10 },
    steps: [{ toolCalls: [{ name: 'lookup', result }] }, { output: `Found: ${result}` }],
  });
  expect(recorded.suites[0].metrics.steps.head).toBe(2);
});

test('with no `returns` a suite stops at the call, and a case can answer it', async () => {
  const cases = [
    { id: 'stops', input: '1' },
    { id: 'told', input: '1', 'Tool Results': { lookup: '{{order}} is text' } },
    { id: 'fails', input: '1', 'tool-results': '{ "lookup": { "error": "down" } }' },
  ];
  const { project } = await agent(repeatsResult, {
    cases,
    tools: [LOOKUP],
    checks: [{ 'tool-calls': 'lookup' }],
  });
  const [stops, told, fails] = (await recordIn(project)).suites[0].cases.map(({ head }) => head);
  expect([stops.steps, told.output, fails.output]).toEqual([
    undefined,
    'Found: {{order}} is text',
    'Found: Error: down',
  ]);
  expect(fails.toolCalls[0]).toMatchObject({ result: 'down', isError: true });
});

test('a tool that the model makes up is an error that it can recover from', async () => {
  const { project, model } = await lookingUp('shipped');
  model.answer = (asked) => {
    if (asked.role === 'user') return calling('find');
    return asked.last.startsWith('Error') ? calling('lookup') : asked.last;
  };
  const { steps, pass } = headOf(await recordIn(project));
  expect([pass, steps.length, steps[0].toolCalls[0].result]).toEqual([
    true,
    3,
    'There is no tool named "find".',
  ]);
});

test.each([
  [returning('{{ordr}}'), /has no parameter "ordr".*"order"/],
  [returning({ module: 'gone.mjs' }), /no module gone.mjs/],
  [{ cases: [{ ...CASES[0], 'tool-results': { lokup: 1 } }] }, /"lokup", which is no tool.*"lookup"/],
])('a fault in the tools is found before any call: %#', async (suite, message) => {
  const { project, asked } = await lookingUp('shipped', {}, suite);
  expect([(await recordIn(project)).error.message, asked()]).toEqual([expect.stringMatching(message), []]);
});

describe('what ends badly says why', () => {
  test('an endless loop fails the case, whatever its checks', async () => {
    const { project, model } = await lookingUp(
      'shipped',
      {},
      { 'max-steps': 3, checks: [{ 'not-contains': 'x' }] },
    );
    model.answer = (asked) =>
      asked.messages[0].content === 'New.' ? calling('lookup') : repeatsResult(asked);
    const result = await checkIn(project.write({ 'prompt.md': 'New.' }));
    expect([result.verdict, headOf(result).steps.length, headOf(result).reasons]).toEqual([
      'fail',
      3,
      { 'not-contains': 'The model was still calling "lookup" after 3 steps, which is "max-steps".' },
    ]);
  });

  test('a tool that the PR broke fails it', async () => {
    const { project } = await lookingUp(MODULE, SHIPS, { cases: CASES.slice(0, 1) });
    const result = await checkIn(
      project.write({ 'tool.mjs': 'export default () => { throw new Error("no table"); };' }),
    );
    expect(breachesOf(result)).toEqual(['errors']);
    expect(headOf(result).error).toMatch(/^The tool "lookup" failed\. .*no table/);
  });
});

describe('a change of the subject', () => {
  test.each([
    ['what it returns', ({ config }) => config(returning('lost')), 'tool lookup returns'],
    [
      'its description',
      ({ config }) => config(returning(MODULE, { description: 'Loses.' })),
      'tool lookup description',
    ],
    ['its code', () => ({ 'tool.mjs': 'export default () => "lost";' }), 'tool.mjs'],
    ['max-steps', ({ config }) => config({ 'max-steps': 1 }), 'max-steps'],
  ])('is an edit to %s', async (_, edit, what) => {
    const shop = await lookingUp(MODULE, SHIPS, { cases: [{ ...CASES[0], critical: true }] });
    shop.model.answer = (asked) =>
      asked.tools[0].function.description === 'Loses.' ? 'lost' : repeatsResult(asked);
    const { verdict, suites } = await checkIn(shop.project.write(edit(shop)));
    expect([verdict, suites[0].cases[0].base.pass]).toEqual(['fail', true]);
    const { settings, codeFiles = [] } = suites[0].changes;
    expect([...settings.map((setting) => setting.what), ...codeFiles]).toEqual([what]);
  });

  test('shares no step between the sides, the cases or the draws', async () => {
    const twins = ['a', 'b'].map((id) => ({ id, input: '1', expected: 'shipped' }));
    twins[1]['tool-results'] = { lookup: 'shipped today' };
    const { project, config, asked } = await lookingUp(
      'shipped',
      {},
      { cases: twins, repeat: 2, confirm: 'off' },
    );
    await checkIn(project.write(config(returning('shipped!'))));
    expect(asked()).toHaveLength(2 * 2 * 2 * 2);
  });

  test('is not a file outside the tool’s `files`', async () => {
    const { project, asked } = await lookingUp({ ...MODULE, files: 'tool.mjs' }, SHIPS);
    const { suites } = await checkIn(project.write({ 'README.md': 'Hello' }));
    expect([suites[0].verdict, asked()]).toEqual(['unchanged', []]);
  });
});

test.each([
  ['softens', { 'tool-results': { lookup: 'fine' } }],
  ['removes', {}],
])('a PR that %s `tool-results` is held to the base’s', async (_, edit) => {
  const hard = { id: 'c', input: '1', expected: 'Found', critical: true };
  const { project, config, model } = await lookingUp(
    'fine',
    {},
    { cases: [{ ...hard, 'tool-results': { lookup: { error: 'down' } } }] },
  );
  model.answer = (asked) =>
    asked.messages[0].content === 'New.' && asked.last.includes('down') ? 'Oops' : repeatsResult(asked);
  const result = await checkIn(
    project.write({ ...config({ cases: [{ ...hard, ...edit }] }), 'prompt.md': 'New.' }),
  );
  expect(breachesOf(result)).toContain('base-tests pass-rate critical');
  expect(result.suites[0].metrics['pass-rate']).toMatchObject({ base: 1, head: 1 });
});

test('the judge sees the calls and their results, also an app’s', async () => {
  const app =
    'export default () => ({ output: "Done", "tool-calls": [{ name: "lookup", result: { paid: 7 } }] });';
  const suite = { cases: CASES.slice(0, 1), checks: [{ judge: 'True to the tools.' }] };
  const asApp = { prompt: undefined, model: undefined, tools: undefined, app: { module: 'app.mjs' } };
  for (const changes of [{}, asApp]) {
    const { project, model, asked } = await lookingUp(
      { paid: 7 },
      { 'app.mjs': app },
      { ...suite, ...changes },
    );
    model.answer = (request) =>
      request.model === 'judge' ? '{"reason":"Fine.","score":9}' : repeatsResult(request);
    await recordIn(project);
    expect(asked().at(-1).messages[1].content).toMatch(
      /answer-tool-calls.*\n.*"lookup".*"result":"\{\\"paid\\":7\}"/,
    );
  }
});

test('a tool’s result is stored, so a second run asks nothing and a dry run runs no tool', async () => {
  const tool =
    'import fs from "fs"; export default () => (fs.appendFileSync("ran", "x"), "shipped " + Math.random());';
  const { project, asked } = await lookingUp({ ...MODULE, files: 'tool.mjs' }, { 'tool.mjs': tool });
  const forecast = async () =>
    (await dryRun({ job: 'record', options: optionsFor(project) })).suites[0].calls;
  expect(await forecast()).toEqual({ likely: 3 * 2, worst: 3 * 10 });
  await recordIn(project);
  expect(asked()).toHaveLength(6);
  await recordIn(project);
  expect([await forecast(), asked(), project.read('ran')]).toEqual([{ likely: 0, worst: 0 }, [], 'xxx']);
});

test('a broken set-up’s steps and tool results are all asked for again', async () => {
  const tool = 'import fs from "fs"; export default () => fs.readFileSync(process.env.ORDERS, "utf8");';
  const { project } = await lookingUp(MODULE, { 'tool.mjs': tool }, { cases: CASES.slice(0, 2) });
  process.env.ORDERS = `${scratch()}/orders`;
  writeFileSync(process.env.ORDERS, 'nothing');
  project.write({ 'prompt.md': 'New.' });
  expect((await checkIn(project)).verdict).toBe('error');
  writeFileSync(process.env.ORDERS, 'shipped');
  expect((await checkIn(project)).suites[0].metrics['pass-rate']).toMatchObject({ base: 1, head: 1 });
});

test('`watch` compares with whole transcripts, also after a commit to a tool’s files', async () => {
  const cases = Array.from({ length: 8 }, (_, index) => ({ input: String(index), expected: 'shipped' }));
  const { project, model } = await lookingUp({ ...MODULE, concurrency: 1 }, SHIPS, { cases });
  await recordIn(project);
  project.commit({ 'README.md': 'Hello' });
  model.answer = (asked) => (asked.role === 'tool' ? 'No idea.' : repeatsResult(asked));
  const { verdict, suites } = await watch(optionsFor(project));
  expect([verdict, suites[0].cases[0].base.steps.length, suites[0].cases[0].base.pass]).toEqual([
    'fail',
    2,
    true,
  ]);
});

test.each(['support-agent', 'conversation'])('the fixture %s passes with no key', async (name) => {
  const project = new Project({ 'README.md': '' });
  cpSync(`${ROOT}/fixtures/${name}`, project.path(''), { recursive: true });
  project.commit();
  const { suites, error } = await recordIn(project);
  expect([error, suites[0].cases.filter(({ head }) => !head.pass)]).toEqual([undefined, []]);
});

test('an app’s steps are its captured calls, and unknown if it makes none', async () => {
  const app = `export default async () => {
    const body = (content) => JSON.stringify({ model: 'm', messages: [{ role: 'user', content }] });
    const headers = { 'content-type': 'application/json' };
    for (const content of ['plan', 'write'])
      await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', headers, body: body(content) });
    return 'shipped';
  };`;
  Object.assign(process.env, (await serveOpenAi(() => 'Fine.')).env);
  const suite = (module) => ({ app: { module }, cases: CASES.slice(0, 1), checks: ['contains'] });
  const project = new Project({
    'prompt-ratchet.yaml': { suites: { calls: suite('app.mjs'), none: suite('none.mjs') } },
    'app.mjs': app,
    'none.mjs': 'export default () => "shipped";',
  });
  const { suites } = await recordIn(project);
  expect(suites.map(({ metrics }) => metrics.steps?.head)).toEqual([2, undefined]);
});

test.each([
  [{ 'not-contains': 'idiot' }, { input: 'one' }, false],
  [{ 'not-regex': 'id+iot' }, { turns: ['one', 'two'] }, false],
  ['json', { input: 'one' }, true],
  [{ 'not-contains': 'idiot', extract: { path: 'status' } }, { input: 'one' }, true],
])('what the model says beside a call, under %j', async (check, testCase, pass) => {
  const rude = ({ role }) => {
    const reply = calling('lookup');
    reply.body.choices[0].message.content = 'Wait, you idiot.';
    return role === 'tool' ? '{"status":"shipped"}' : reply;
  };
  const cases = [
    { ...testCase, checks: [check] },
    { input: 'other', checks: [{ contains: 'shipped' }] },
  ];
  const { project } = await agent(rude, { cases, checks: [], tools: [{ ...LOOKUP, returns: 'ok' }] });
  expect((await recordIn(project)).suites[0].cases[0].head.pass).toBe(pass);
});

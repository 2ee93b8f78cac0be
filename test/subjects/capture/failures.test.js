import { appWith, capturedApp } from '../../support/captured-app.ts';
import { recordIn } from '../../support/in-process.ts';

const SWALLOWS = appWith(`return say('Decide.', input).catch(() => 'yes');`);
const headsOf = ({ suites }) => suites[0].cases.map(({ head }) => head);

test('a failure that the app swallows is an error, not a score', async () => {
  const refusal = { status: 400, body: { error: { message: 'Too long.' } } };
  const { project } = await capturedApp(SWALLOWS, ({ text }) =>
    text.includes('ticket 0') ? refusal : 'yes',
  );
  expect(headsOf(await recordIn(project))).toMatchObject([
    { pass: null, error: "The app's call to gpt-6-luna failed. HTTP 400: Too long." },
    { pass: true },
  ]);
});

test.each([
  ['a 500', () => ({ status: 500 })],
  ['a 429', () => ({ status: 429, headers: { 'retry-after-ms': '20' } })],
  ['a reset', (response) => void response.destroy()],
  ['an error in a 200', () => ({ status: 200, body: { error: { message: 'Overloaded.' } } })],
])('after %s the case runs again, and pays only for the call that failed', async (_, fault) => {
  let calls = 0;
  const code = appWith(`await say('Plan.', input); return say('Decide.', input).catch(() => 'fallback');`);
  const { model, project } = await capturedApp(code, (_, out) => (++calls === 2 ? fault(out) : 'yes'), {
    cases: 1,
  });
  const result = await recordIn(project);
  expect(headsOf(result)).toMatchObject([{ output: 'yes' }]);
  expect([model.requests.length, result.spend.subject.calls]).toEqual([3, 2]);
});

test('a provider that cannot be reached is named', async () => {
  const { model, project } = await capturedApp(SWALLOWS, () => 'yes', { cases: 1 });
  model.server.close();
  expect(headsOf(await recordIn(project))[0].error).toContain(`Cannot connect to ${model.url}`);
});

test('a failure that the app makes good is none', async () => {
  const code = appWith(`return say('Decide.', input, { seed: 1 }).catch(() => say('Decide.', input));`);
  const { project } = await capturedApp(code, ({ body }) => (body.seed ? { status: 400 } : 'yes'), {
    cases: 1,
  });
  expect(headsOf(await recordIn(project))).toMatchObject([
    {
      pass: true,
      usage: { input: 20 },
      calls: [{ error: expect.stringContaining('400') }, { output: 'yes' }],
    },
  ]);
});

test('a call that was sent beside a failed one does not make it good', async () => {
  const code = appWith(
    `return (await Promise.all([say('Read.', 'a').catch(() => 'yes'), say('Read.', 'b')]))[0];`,
  );
  const [heard, both] = [[], Promise.withResolvers()];
  const answer = async (request) => {
    const isFirst = heard.push(request) === 1;
    if (!isFirst) both.resolve();
    await both.promise;
    return isFirst ? { status: 400 } : 'yes';
  };
  const { project } = await capturedApp(code.replace("'b')", "'b').catch(() => 'yes')"), answer, {
    cases: 1,
  });
  expect(headsOf(await recordIn(project))).toMatchObject([{ pass: null }]);
});

test.each([
  ['with more instructions', `'Decide now. Answer in JSON.', input`, true],
  ['with fewer', `'Decide', input`, true],
  ['with the middle of its text left out', `'Decide now.', input.replace('cke', '')`, true],
  ['for another step', `'Summarise now.', input`, null],
  ['about something else', `'Decide now.', 'Is it Monday?'`, null],
])('after a refusal, a call %s', async (_, second, pass) => {
  const code = appWith(`return say('Decide now.', input, { seed: 1 }).catch(() => say(${second}));`);
  const { project } = await capturedApp(code, ({ body }) => (body.seed ? { status: 400 } : 'yes'), {
    cases: 1,
  });
  expect(headsOf(await recordIn(project))).toMatchObject([{ pass }]);
});

test.each([
  ['is made again', '', 2],
  ['stands if it says why the model stopped', ',"finish_reason":"stop"', 1],
])('a call whose stream has no last event %s', async (_, reason, requests) => {
  const code = appWith(`await say('Decide.', input, { stream: true }); return 'yes';`);
  const cut = (out) => void out.end(`data: {"choices":[{"delta":{"content":"y"}${reason}}]}\n\n`);
  let calls = 0;
  const { project } = await capturedApp(code, (_, out) => (++calls === 1 ? cut(out) : 'yes'), { cases: 1 });
  expect([(await recordIn(project)).verdict, calls]).toEqual(['pass', requests]);
});

test.each([
  [[401], { pass: null, error: expect.stringContaining('request for embeddings failed') }],
  [[500, 200], { output: 'yes' }],
  [[400], { output: 'fallback' }],
])('an app that goes on without embeddings, after %j', async (statuses, head) => {
  const code = `export default async () =>
    (await fetch(process.env.OPENAI_BASE_URL + '/embeddings', { method: 'POST', body: '{}' })).ok ? 'yes' : 'fallback';`;
  const { project } = await capturedApp(code, () => ({ status: statuses.shift() }), { cases: 1 });
  expect(headsOf(await recordIn(project))).toMatchObject([head]);
});

test.each([
  ['the answer', 'Check.', 'truncated'],
  ['a later check of the answer', 'Decide.', undefined],
])('where the token limit cuts %s', async (_, returned, stop) => {
  const code = appWith(`const said = { 'Decide.': await say('Decide.', input) };
    said['Check.'] = await say('Check.', input, { max_tokens: 1 });
    return said['${returned}'];`);
  const answer = ({ body }) => (body.max_tokens ? { text: 'y', isTruncated: true } : 'yes');
  const { project } = await capturedApp(code, answer, { cases: 1 });
  expect(headsOf(await recordIn(project))[0].stop).toBe(stop);
});

test('an app may hang up on a stream, and the part that it read is not stored', async () => {
  const code = `export default async () => {
    const body = JSON.stringify({ model: 'm', stream: true, messages: [] });
    const response = await fetch(process.env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', body });
    for await (const chunk of response.body) return 'yes';
  };`;
  const closed = Promise.withResolvers();
  const endless = (_, out) => {
    out.on('close', closed.resolve).write('data: {"choices":[{"delta":{"content":"y"}}]}\n\n');
  };
  const { project } = await capturedApp(code, endless, { cases: 1 });
  expect(headsOf(await recordIn(project))).toMatchObject([
    { pass: true, calls: [{ error: 'The app hung up before the answer ended.' }] },
  ]);
  await closed.promise;
});

test.each([
  [{ calls: 3 }, 3],
  [{ usd: 0.000001 }, 1],
])('the budget %j stops the calls of an app that swallows the refusal', async (budget, calls) => {
  const code = appWith(
    `for (let step = 0; step < 5; step++) await say('Step ' + step, input).catch(() => {}); return 'yes';`,
  );
  const { model, project } = await capturedApp(code, () => 'yes', { cases: 1, config: { budget } });
  const { verdict, suites, spend } = await recordIn(project);
  expect([verdict, model.requests.length, spend.subject.calls]).toEqual(['error', calls, calls]);
  expect(suites[0].error).toMatch(/^The budget of .* is spent/);
});

const SERVER = (body) => `${appWith(body).replace('export default', 'const answer =')}
  import { createServer } from 'node:http';
  import { json } from 'node:stream/consumers';
  createServer(async (request, response) => response.end(await answer(await json(request)))).listen(process.env.PORT, '127.0.0.1');`;

test.each([
  ['always calls', `return say('Decide.', input);`, 0],
  ['calls only for later cases', `return input === 'ticket 0' ? 'yes' : say('Decide.', input);`, 1],
])('each call of a server that %s is tied to its case', async (_, body, from) => {
  const app = { http: { start: 'node app.mjs' } };
  const { project } = await capturedApp(SERVER(body), () => 'yes', { cases: 6, app });
  const sent = headsOf(await recordIn(project)).map(({ calls = [] }) =>
    calls.map(({ messages }) => messages[1].content),
  );
  expect(sent).toEqual([0, 1, 2, 3, 4, 5].map((at) => (at < from ? [] : [`ticket ${at}`])));
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { appWith, capturedApp } from '../../support/captured-app.ts';
import { checkIn, recordIn } from '../../support/in-process.ts';

const pipeline = (last) => appWith(`return say(${JSON.stringify(last)}, await say('Summarise.', input));`);
const obedient = ({ body }) => (body.messages[0].content === 'Say no.' ? 'no' : 'yes');
const systemsOf = (requests) => requests.map(({ body }) => body.messages[0].content);

function storeText(project, folder = '.prompt-ratchet/store') {
  const logs = project.path(join(folder, 'format-1'));
  return readdirSync(logs)
    .map((name) => readFileSync(join(logs, name), 'utf8'))
    .join('');
}

test('a refactoring makes no call, and its time is not compared', async () => {
  const { model, project } = await capturedApp(pipeline('Decide.'), obedient);
  await recordIn(project);
  project.write({ 'app.mjs': `// Tidied.\n${pipeline('Decide.')}` });
  const { verdict, spend, suites } = await checkIn(project);
  expect([verdict, spend.subject.calls, model.requests.length]).toEqual(['pass', 0, 4]);
  expect(suites[0].changes.sent).toMatchObject({ cases: 2, firstSteps: [] });
  expect(suites[0].metrics.latency.head).toBeNull();
  expect(suites[0].metrics.tokens).toMatchObject({ base: 50, head: 50 });
});

test('a refactoring makes no call even where earlier runs found the model noisy', async () => {
  let answers = 0;
  const { project } = await capturedApp(
    appWith(`return say('A.', input);`),
    () => (++answers % 3 ? 'yes' : 'no'),
    { cases: 10 },
  );
  await recordIn(project);
  project.write({ 'app.mjs': appWith(`return say('B.', input);`) });
  expect((await checkIn(project)).spend.subject.calls).toBeGreaterThan(10);
  project.write({ 'app.mjs': appWith(`return say('A' + '.', input);`) });
  const { verdict, spend } = await checkIn(project);
  expect([verdict, spend.subject.calls]).toEqual(['pass', 0]);
});

test("a stored answer comes no sooner than the app's shortened timeout", async () => {
  // Node loads its HTTP client on first use, which must not use up the timeout.
  const within = (ms) =>
    appWith(`await fetch('data:,'); return say('A.', input).catch(() => 'no');`).replace(
      'method:',
      `signal: AbortSignal.timeout(${ms}), method:`,
    );
  const { model, project } = await capturedApp(within(60_000), () => sleep(2000, 'yes'));
  await recordIn(project);
  expect((await checkIn(project.write({ 'app.mjs': within(50_000) }))).verdict).toBe('pass');
  expect(model.requests).toHaveLength(2);
  expect((await checkIn(project.write({ 'app.mjs': within(1000) }))).verdict).toBe('fail');
});

test('code that makes something else of the same answers is compared', async () => {
  const { project } = await capturedApp(appWith(`return say('A.', input);`), () => 'yes', { cases: 4 });
  await recordIn(project);
  project.write({ 'app.mjs': appWith(`return (await say('A.', input)).slice(1);`) });
  expect((await checkIn(project)).verdict).toBe('fail');
});

test('with no baseline, the two sides share the calls that they both make', async () => {
  const { model, project } = await capturedApp(pipeline('Decide.'), obedient, { cases: 6 });
  project.write({ 'app.mjs': `// Tidied.\n${pipeline('Decide.')}` });
  expect((await checkIn(project)).verdict).toBe('pass');
  expect(model.requests).toHaveLength(12);
});

test('a change to the last step asks only that step, also from an exported baseline', async () => {
  const { model, project } = await capturedApp(pipeline('Decide.'), obedient);
  await recordIn(project);
  await recordIn(project, { exportTo: project.path('.prompt-ratchet/exported') });
  project.commit({ 'app.mjs': pipeline('Decide now.') });
  await recordIn(project, { stores: [project.path('.prompt-ratchet/exported')] });
  expect(systemsOf(model.requests.slice(4))).toEqual(['Decide now.', 'Decide now.']);
});

test('confirmation asks every step anew, and a re-run asks nothing', async () => {
  const { model, project } = await capturedApp(pipeline('Decide.'), obedient, { cases: 4 });
  await recordIn(project);
  project.write({ 'app.mjs': pipeline('Say no.') });
  const { verdict, suites } = await checkIn(project);
  expect(verdict).toBe('fail');
  // The PR's first step is the baseline's and its last is new, so the sides were not asked side by side.
  expect(suites[0].baselineAt).toBeDefined();
  const draws = suites[0].cases.reduce((sum, { again }) => sum + (again?.head.asked ?? 0), 0);
  const asked = systemsOf(model.requests.slice(8));
  expect(draws).toBeGreaterThan(0);
  expect(asked.filter((system) => system === 'Summarise.').length).toBeGreaterThanOrEqual(draws);
  expect((await checkIn(project)).spend.subject.calls).toBe(0);
});

test('repeats, and a request that the app sends again, get answers of their own', async () => {
  let answers = 0;
  const code = appWith(`return (await say('Pick.', input)) + (await say('Pick.', input));`);
  const { project } = await capturedApp(code, () => String(++answers), { cases: 1, suite: { repeat: 2 } });
  const { samples } = (await recordIn(project)).suites[0].cases[0].head;
  expect([...samples.map(({ output }) => output).join('')].sort()).toEqual(['1', '2', '3', '4']);
});

test('a suite that is gated on time replays nothing', async () => {
  const suite = { gate: { latency: { max: '1m' } } };
  const { model, project } = await capturedApp(pipeline('Decide.'), obedient, { suite });
  await recordIn(project);
  project.write({ 'app.mjs': `// Tidied.\n${pipeline('Decide.')}` });
  const { suites } = await checkIn(project);
  expect(model.requests.length).toBeGreaterThanOrEqual(8);
  expect(suites[0].metrics.latency.head).toBeGreaterThan(0);
});

test.each([
  ['a wrong key', `{ key: 'wrong' }`, ({ headers }) => headers.authorization.includes('wrong')],
  ['a setting', `{ seed: 1 }`, ({ body }) => body.seed],
])('%s does not get the stored answers', async (_, more, isChanged) => {
  const answer = (heard) => (isChanged(heard) ? { status: 401 } : 'yes');
  const { project } = await capturedApp(appWith(`return say('Decide.', input);`), answer);
  await recordIn(project);
  project.write({ 'app.mjs': appWith(`return say('Decide.', input, ${more}).catch(() => 'yes');`) });
  expect((await checkIn(project)).verdict).toBe('fail');
});

test("another of the SDK's timeouts does not get the stored answers, which would always come in time", async () => {
  const waiting = (seconds) =>
    appWith(`return say('Decide.', input);`).replace(
      'headers: {',
      `headers: { 'x-stainless-timeout': '${seconds}',`,
    );
  const { model, project } = await capturedApp(waiting(60), () => 'yes', { cases: 1 });
  await recordIn(project);
  const { suites } = await checkIn(project.write({ 'app.mjs': waiting(1) }));
  expect(model.requests.length).toBeGreaterThan(1);
  expect(suites[0].changes.sent.settings).toMatchObject([{ base: '60', head: '1' }]);
});

test('the calls of a broken set-up are made again', async () => {
  let isBroken = true;
  const { project } = await capturedApp(pipeline('Decide.'), () => (isBroken ? 'busy' : 'yes'));
  project.write({ 'app.mjs': pipeline('Decide now.') });
  expect((await checkIn(project)).verdict).toBe('error');
  isBroken = false;
  expect((await checkIn(project)).suites[0].metrics['pass-rate']).toMatchObject({ base: 1, head: 1 });
});

test('an answer that the app crashed on is not given to it again', async () => {
  let answers = 0;
  const code = appWith(`return JSON.parse(await say('Give JSON.', input));`);
  const { project } = await capturedApp(code, () => (answers++ ? '"yes"' : '{'), { cases: 1 });
  expect((await recordIn(project)).verdict).toBe('error');
  expect((await recordIn(project)).verdict).toBe('pass');
});

test('the store and the report hold no key, even one that a stream gives in pieces', async () => {
  const key = 'sk-Zx81kQ0pLm44TTyv09ab';
  const code = appWith(`await say('Echo ${key}', input, { key: '${key}', stream: true }); return 'yes';`);
  const { model, project } = await capturedApp(code, () => key, { cases: 1 });
  const result = await recordIn(project);
  expect(result.verdict).toBe('pass');
  expect(storeText(project) + JSON.stringify(result)).not.toMatch(/Zx81kQ0|"gzip"|Bearer/);
  project.commit({ 'app.mjs': `// Tidied.\n${code}` });
  await recordIn(project);
  expect(model.requests).toHaveLength(2);
});

test("the store and the report hold no key from a request's body", async () => {
  const more = {
    tools: [{ type: 'mcp', authorization: 'Qq7-first', headers: { 'X-Api-Key': 'Qq7-second' } }],
    data_sources: [{ parameters: { authentication: { key: 'Qq7-third' } } }],
    prompt_cache_key: 'kept',
  };
  const code = appWith(`return say('Decide.', input, ${JSON.stringify(more)});`);
  const { project } = await capturedApp(code, () => 'yes', { cases: 1 });
  const result = await recordIn(project);
  expect(result.suites[0].cases[0].head.calls[0].settings.prompt_cache_key).toBe('kept');
  expect(storeText(project) + JSON.stringify(result)).not.toContain('Qq7');
});

test.each(['.env.local', 'api/.env'])(
  'a secret that only the app loads from %s stays hidden',
  async (file) => {
    const code = appWith(`process.loadEnvFile('${file}');
    await say('Connect with ' + process.env.DB_PASSWORD, input);
    if (input === 'ticket 1') throw new Error(process.env.DB_PASSWORD);
    return 'yes';`);
    const files = { '.gitignore': '.env*', 'api/package.json': {}, [file]: 'DB_PASSWORD=Lq93kk-local' };
    const { project } = await capturedApp(code, () => 'yes', { files });
    const written = JSON.stringify(await recordIn(project)) + storeText(project);
    expect(written).toContain('Connect with [redacted');
    expect(written).not.toContain('Lq93kk');
  },
);

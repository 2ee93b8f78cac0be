// Latency is the subject's own, and never the wait behind this run's other calls.
import { setTimeout as sleep } from 'node:timers/promises';
import { openModel } from '../../src/subjects/models/open.ts';
import { Project } from '../../testbed/project.ts';
import { serveOpenAi } from '../../testbed/server.ts';
import { breachesOf, recordIn } from '../support/in-process.ts';

/** Records a suite, and says how many calls the server had at once. */
async function recorded(suite, settings) {
  const load = { now: 0, peak: 0 };
  const { url } = await serveOpenAi(async () => {
    load.peak = Math.max(load.peak, ++load.now);
    await sleep(30);
    load.now--;
    return 'ok';
  });
  const model = { use: 'openai:m', 'base-url': url, ...settings };
  const cases = Array.from({ length: 6 }, (_, index) => ({ input: `q${index}`, expected: 'ok' }));
  const suites = { s: { prompt: 'p.md', model, cases, checks: ['equals'], confirm: 'off', ...suite } };
  const result = await recordIn(new Project({ 'prompt-ratchet.yaml': { suites }, 'p.md': 'Answer.' }));
  return { peak: load.peak, verdict: result.verdict, breaches: breachesOf(result) };
}

test.each([
  ['a check', { checks: [{ 'max-latency': '60s' }] }],
  ['a bound', { gate: { 'latency-p95': { max: '60s' } } }],
  ['a relative gate', { gate: { 'tokens-per-second': { 'max-regression': '20%' } } }],
  [
    'a composite',
    { composite: { latency: { weight: 1, target: 60_000 } }, gate: { composite: { min: 0.1 } } },
  ],
])('a suite that is gated on time by %s has one call in flight', async (_, suite) => {
  expect(await recorded(suite)).toMatchObject({ peak: 1, verdict: 'pass' });
});

test('a slow server still fails', async () => {
  expect((await recorded({ gate: { latency: { max: '10ms' } } })).breaches).toEqual(['latency max']);
});

test.each([
  [{ use: 'openai:m', 'base-url': 'https://api.openai.com/v1' }, Infinity],
  [{ use: 'anthropic:m', 'base-url': 'https://api.anthropic.com' }, Infinity],
  [{ use: 'openai:m', 'base-url': 'https://api.openai.com.gateway.example/v1' }, 1],
  [{ use: 'ollama:m', concurrency: 3 }, 3],
])('%j is known to work on %d calls at once', async (spec, slots) => {
  expect((await openModel(spec)).slots).toBe(slots);
});

// What a provider's odd responses do to a verdict and to the store.
import { openAnswers } from '../../../src/answers/answers.ts';
import { finalReply } from '../../../src/core/transcript.ts';
import { scratch } from '../../../testbed/project.ts';
import { completion } from '../../../testbed/server.ts';
import { breachesOf, checkIn, recordIn } from '../../support/in-process.ts';
import { messages, numberIn, shop } from '../../support/shop.ts';
import { HELLO, served } from './setup.js';

const MALFORMED = completion('billing', { finish: 'function_call_filter: MALFORMED_FUNCTION_CALL' });
const headsOf = ({ suites }) => suites[0].cases.map(({ head }) => head);

test.each([['equals'], ['label'], [{ 'not-contains': 'secret' }]])(
  'a PR with a third of its answers malformed fails %j',
  async (check) => {
    const { project } = await shop({
      answer: ({ system, user }) =>
        `${system}${user}`.includes('New.') && numberIn(user) % 3 === 0
          ? MALFORMED
          : ['billing', 'other'][Number(numberIn(user) >= 20)],
      suite: { checks: [check] },
      files: { 'cases.json': [...messages(20, 'billing'), ...messages(10, 'other', 20)] },
    });
    project.write({ 'prompt.md': 'New.' });
    const result = await checkIn(project);
    expect(breachesOf(result)).toContain('pass-rate max-regression');
    const failed = headsOf(result).filter(({ pass }) => !pass);
    expect(failed).toHaveLength(10);
    expect(failed[0]).toMatchObject({ pass: false, stop: 'malformed' });
    expect(Object.values(failed[0].reasons)).toEqual([expect.stringContaining('MALFORMED_FUNCTION_CALL')]);
  },
);

test('a malformed answer is stored, and is not replaced by a later good one', async () => {
  const { project, model, calls } = await shop({
    answer: ({ user }) => (numberIn(user) === 0 ? MALFORMED : 'billing'),
  });
  await recordIn(project);
  expect(calls()).toBe(10);
  model.answer = () => 'billing';
  expect(headsOf(await recordIn(project))[0]).toMatchObject({ pass: false, stop: 'malformed' });
  expect(calls()).toBe(0);
});

test("a filter's block is a refusal, and does not stop a budget in dollars", async () => {
  const blocked = { status: 400, body: { error: { code: 'content_filter', message: 'Filtered.' } } };
  const { model } = await served({ use: 'openai:m', price: { input: 1, output: 1 } }, blocked);
  const answers = await answersIn(scratch(), { budget: { usd: 1 } });
  for (const sample of ['0', '1'])
    expect((await answers.ask({ ...asking(model), sample })).answer).toMatchObject({ stop: 'refused' });
  answers.close();
});

test('a judge with no structured output gives verdicts, which are stored', async () => {
  const refusal = { status: 400, body: { error: { message: 'This response_format type is unavailable' } } };
  const { project, calls } = await shop({
    answer: ({ model, body }) => {
      if (model === 'main') return 'billing';
      return body.response_format ? refusal : '{"reason": "Polite.", "score": 9}';
    },
    suite: { checks: [{ judge: 'Polite' }] },
    top: { judge: 'strict' },
  });
  expect(headsOf(await recordIn(project)).map(({ pass }) => pass)).toEqual(Array(10).fill(true));
  calls();
  await recordIn(project);
  expect(calls()).toBe(0);
});

test("a judge's malformed reply is no verdict, however well it reads", async () => {
  const verdict = completion('{"reason": "Polite.", "score": 9}', { finish: 'malformed_model_output' });
  const { project } = await shop({
    answer: ({ model }) => (model === 'main' ? 'billing' : verdict),
    suite: { checks: [{ judge: 'Polite' }] },
    top: { judge: 'strict' },
  });
  expect(headsOf(await recordIn(project))[0]).toMatchObject({ pass: null });
});

test('a later step does not make up for a malformed one', () => {
  const replies = [
    { output: '', stop: 'malformed', cause: 'Bad call.' },
    { output: 'Done.', stop: 'complete' },
  ];
  expect(finalReply(replies.map((reply) => ({ request: HELLO, reply })))).toMatchObject({
    output: 'Done.',
    stop: 'malformed',
    cause: 'Bad call.',
  });
});

test('stored answers are read as new ones are', async () => {
  const { model, requests } = await served({ use: 'openai:m' }, completion('Fresh'));
  const stored = {
    fault: { usage: { input: 0, output: 0 } },
    empty: { usage: { input: 9, output: 1 } },
    broken: { toolCalls: [{ name: 'lookup', arguments: '{"x":' }] },
  };
  const store = scratch();
  const earlier = await answersIn(store);
  for (const [sample, more] of Object.entries(stored))
    await earlier.keep(
      { ...asking(model), sample },
      { output: '', stop: 'complete', at: 1, run: 'r', ...more },
    );
  earlier.close();

  const answers = await answersIn(store);
  const answerTo = async (sample) => (await answers.ask({ ...asking(model), sample })).answer;
  expect(await answerTo('fault')).toMatchObject({ output: 'Fresh' });
  expect(await answerTo('empty')).toMatchObject({ output: '', stop: 'complete' });
  expect(await answerTo('broken')).toMatchObject({ run: 'r', stop: 'malformed' });
  expect(requests).toHaveLength(1);
  answers.close();
});

function asking(model) {
  return { model, request: HELLO, purpose: 'subject' };
}

function answersIn(store, options) {
  return openAnswers({ stores: [store], fresh: false, signal: new AbortController().signal, ...options });
}

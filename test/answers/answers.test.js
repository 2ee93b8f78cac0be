import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CallError } from '../../src/core/failure.ts';
import { keepSecret } from '../../src/platform/secrets.ts';
import { scratch } from '../../testbed/project.ts';
import { askMany, modelOf, open, question, runWith, sleep } from './support.js';

const outputOf = async (outcome) => (await outcome).answer.output;

describe('asking', () => {
  test('a second run makes no call, needs no key and gets the very same answers', async () => {
    const stores = [scratch()];
    const first = await runWith({ stores }, (answers) => askMany(answers, modelOf(), 20));
    const keyless = modelOf(undefined, {
      unavailableReason: 'Set the key.',
      prepare: () => Promise.reject(new Error()),
    });
    const answers = await open({ stores });
    await answers.stored(question(keyless, 0));
    expect(await askMany(answers, keyless, 20)).toEqual(first);
    await askMany(answers, keyless, 20);
    expect(answers.spend().subject).toEqual({ calls: 0, stored: 20, cost: 0 });
    expect(await answers.ask(question(keyless, 'new'))).toEqual({
      failure: { kind: 'access', message: 'Set the key.' },
    });
  });

  test('fresh and old answers are asked again, once a run; the newest is used and none is overwritten', async () => {
    const [stores, model] = [[scratch()], modelOf(() => sleep(3))];
    const ask = (options, rest) =>
      runWith({ stores, ...options }, async (answers) => {
        const twice = [1, 2].map(() => outputOf(answers.ask(question(model, 'q', rest))));
        return [...(await Promise.all(twice)), await outputOf(answers.ask(question(model, 'q', rest)))];
      });
    expect(await ask({})).toEqual(Array(3).fill('q #1'));
    expect(await ask({ fresh: true })).toEqual(Array(3).fill('q #2'));
    expect(await ask({}, { maxAgeMs: 60_000 })).toEqual(Array(3).fill('q #2'));
    await sleep(3);
    expect(await ask({}, { maxAgeMs: 1 })).toEqual(Array(3).fill('q #3'));
    const all = await runWith({ stores, fresh: true }, (answers) => answers.stored(question(model, 'q')));
    expect(all.map(({ output }) => output)).toEqual(['q #1', 'q #2', 'q #3']);
    expect(new Set(all.map(({ run }) => run)).size).toBe(3);
  });

  test('a failure is neither stored nor remembered', async () => {
    const model = modelOf(() => {
      if (model.seen.calls.length === 1) throw new TypeError('a bug');
    });
    const answers = await open();
    expect((await answers.ask(question(model, 'q'))).failure).toEqual({ kind: 'crash', message: 'a bug' });
    expect(await answers.stored(question(model, 'q'))).toEqual([]);
    expect(await outputOf(answers.ask(question(model, 'q')))).toBe('q #2');
  });

  test('a reply that draws an objection is asked for again as a new draw, paid for and not stored', async () => {
    const samples = new Set();
    const model = modelOf((_, { sample }) => void samples.add(sample));
    const objection = ({ output }) => (output === 'a #2' ? undefined : 'No score.');
    const answers = await open();
    expect(await outputOf(answers.ask(question(model, 'a', { objection, purpose: 'judge' })))).toBe('a #2');
    expect(await answers.ask(question(model, 'b', { objection, purpose: 'judge' }))).toEqual({
      failure: { kind: 'rejected', message: 'No score.' },
    });
    expect(samples.size).toBe(3);
    expect(await answers.stored(question(model, 'a'))).toHaveLength(1);
    expect(await answers.stored(question(model, 'b'))).toEqual([]);
    expect(answers.spend().judge).toEqual({ calls: 5, stored: 0, cost: 1.25 });
  });

  test('the revision and the set-up are asked for once, and their failure is an outcome', async () => {
    const asked = [];
    const step = (name, error) => async () => {
      asked.push(name);
      if (error) throw new CallError('model', name);
      return 'v1';
    };
    const answers = await open();
    await askMany(answers, modelOf(undefined, { revision: step('revision'), prepare: step('prepare') }), 5);
    const gone = modelOf(undefined, { revision: step('gone', true) });
    expect(await askMany(answers, gone, 2)).toEqual(
      Array(2).fill({ failure: { kind: 'model', message: 'gone' } }),
    );
    expect(await answers.stored(question(gone, 0))).toEqual([]);
    const broken = await askMany(answers, modelOf(undefined, { prepare: step('broken', true) }), 2);
    expect(broken.map(({ failure }) => failure.message)).toEqual(['broken', 'broken']);
    expect(asked).toEqual(['revision', 'prepare', 'gone', 'broken']);
  });

  test('no secret is stored or in a failure, and no text of a request is stored', async () => {
    const [store, secret] = [scratch(), 'sk-0123456789abcdef'];
    keepSecret(secret);
    const model = modelOf((text) => {
      if (text === 'fail') throw new CallError('rejected', `Bad key ${secret}`);
      return `Your key is ${secret}`;
    });
    await runWith({ stores: [store] }, async (answers) => {
      const { answer } = await answers.ask(question(model, 'a private matter'));
      expect(answer.output).toBe('Your key is sk-0123456789abcdef');
      expect((await answers.ask(question(model, 'fail'))).failure.message).toBe('Bad key [redacted]');
      await answers.keep(question(model, 'kept'), { ...answer, context: [{ key: secret }] });
    });
    const [file] = readdirSync(join(store, 'format-1'));
    const text = readFileSync(join(store, 'format-1', file), 'utf8');
    expect(text.match(/\[redacted:\w{8}\.0]/g)).toHaveLength(3);
    expect(text).not.toMatch(/sk-0|private|test:model/);
  });
});

describe('budget', () => {
  const kinds = (outcomes) => outcomes.map(({ failure }) => failure?.kind ?? 'answer');

  test('calls is exact, covers the judge, and goes to the first questions; what is stored costs nothing', async () => {
    const [stores, model] = [[scratch()], modelOf()];
    const answers = await open({ stores, budget: { calls: 7 } });
    await answers.ask(question(model, 'verdict', { purpose: 'judge' }));
    const outcomes = await askMany(answers, model, 10);
    expect(kinds(outcomes)).toEqual([...Array(6).fill('answer'), ...Array(4).fill('budget')]);
    expect(outcomes[9].failure.message).toMatch(/budget of 7 calls is spent/);
    const again = await runWith({ stores, budget: { calls: 4 } }, (next) => askMany(next, model, 10));
    expect(kinds(again)).toEqual(Array(10).fill('answer'));
    expect(model.seen.calls).toHaveLength(11);
  });

  test.each([1, 4])('usd is overshot by no more than the %d calls in flight', async (concurrency) => {
    const answers = await open({ concurrency, budget: { usd: 2 } });
    const outcomes = await askMany(
      answers,
      modelOf(() => sleep(2)),
      50,
    );
    expect(outcomes[49].failure.message).toMatch(/budget of \$2 is spent/);
    expect(answers.spend().subject.cost).toBeGreaterThanOrEqual(2);
    expect(answers.spend().subject.cost).toBeLessThan(2 + concurrency * 0.25);
  });

  test('usd alone refuses a model with no price before any call', async () => {
    const model = modelOf(undefined, { cost: () => undefined });
    const { failure } = await (await open({ budget: { usd: 5 } })).ask(question(model, 'q'));
    expect(failure).toEqual({ kind: 'budget', message: expect.stringMatching(/price is unknown.*"price"/) });
    expect(model.seen.calls).toEqual([]);
  });

  test('usd alone stops a model that turns out to report no tokens', async () => {
    const call = async () => ({ output: 'a', stop: 'complete' });
    const model = modelOf(undefined, { call, cost: ({ input }) => input });
    const outcomes = await askMany(await open({ concurrency: 1, budget: { usd: 5 } }), model, 3);
    expect(kinds(outcomes)).toEqual(['answer', 'budget', 'budget']);
  });

  test('with calls too, a model with no price runs under that cap, and the run says so', async () => {
    const answers = await open({ budget: { usd: 5, calls: 2 } });
    const outcomes = await askMany(answers, modelOf(undefined, { cost: () => undefined }), 3);
    expect(kinds(outcomes)).toEqual(['answer', 'answer', 'budget']);
    expect(answers.warnings).toEqual([expect.stringMatching(/Only "budget.calls" limits it/)]);
    expect(answers.spend().subject.cost).toBeNull();
  });
});

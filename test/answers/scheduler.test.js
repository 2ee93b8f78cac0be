// The scheduler against simulated servers, on a simulated clock.
import { CallError } from '../../src/core/failure.ts';
import { LIMITERS } from '../../testbed/limiters.ts';
import { scratch } from '../../testbed/project.ts';
import { askMany, modelOf, open, question, seeded, sleep } from './support.js';

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(Math, 'random').mockImplementation(seeded(1));
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function timed(work) {
  const start = performance.now();
  const done = work.then((outcomes) => ({ outcomes, seconds: (performance.now() - start) / 1000 }));
  await vi.runAllTimersAsync();
  const { outcomes, seconds } = await done;
  return { outcomes, seconds, failures: outcomes.flat().flatMap(({ failure }) => failure ?? []) };
}

const run = async (model, count, options) => timed(askMany(await open(options), model, count));

function fail(kind, retryAfterMs) {
  throw new CallError(kind, `a fault of the kind ${kind}`, retryAfterMs);
}

/** Works on so many requests at a time, and queues the rest. */
function queueing(slots, ms) {
  const freeAt = Array(slots).fill(0);
  return () => {
    const slot = freeAt.indexOf(Math.min(...freeAt));
    freeAt[slot] = Math.max(freeAt[slot], performance.now()) + ms;
    return sleep(freeAt[slot] - performance.now());
  };
}

describe('concurrency', () => {
  test.each([
    [10, 6],
    [100, 1],
  ])('calls with %i MiB attached go %i at a time', async (mebibytes, peak) => {
    const model = modelOf(() => sleep(200).then(() => 'Seen.'));
    const answers = await open();
    const asked = Array.from({ length: 100 }, (_, index) => {
      const part = { type: 'media', mediaType: 'image/png', digest: `${index}`, size: mebibytes * 2 ** 20 };
      return answers.ask(question(model, '', { request: { messages: [{ role: 'user', content: [part] }] } }));
    });
    const { failures } = await timed(Promise.all(asked));
    expect([failures, model.seen.peak]).toEqual([[], peak]);
  });

  test('rises while latency holds', async () => {
    const model = modelOf(() => sleep(200));
    expect((await run(model, 1000)).seconds).toBeLessThan(2.5);
    expect(model.seen.peak).toBe(256);
  });

  test('slower cases are not taken for a queue', async () => {
    const model = modelOf((text) => sleep(text < 30 ? 100 : 3000));
    expect((await run(model, 600)).seconds).toBeLessThan(40);
  });

  test.each([
    ['the run', { concurrency: 7 }, {}],
    ['the model', {}, { concurrency: 7 }],
    ['the lower of both', { concurrency: 20 }, { concurrency: 7 }],
  ])('stays at the ceiling of %s', async (_, options, traits) => {
    const model = modelOf(() => sleep(100), traits);
    expect((await run(model, 70, options)).seconds).toBeLessThan(1.2);
    expect(model.seen.peak).toBe(7);
  });

  test('a server that takes one request at a time is kept busy, not flooded and not timed out', async () => {
    for (const [timeoutMs, mostInFlight] of [
      [600_000, 8],
      [2000, 6],
    ]) {
      const model = modelOf(queueing(1, 300), { timeoutMs });
      expect((await run(model, 200)).seconds).toBeLessThan(61);
      expect(model.seen.calls).toHaveLength(200);
      expect(model.seen.peak).toBeLessThanOrEqual(mostInFlight);
    }
  });

  test('a timeout that even the first few calls break loses none', async () => {
    const { failures, seconds } = await run(modelOf(queueing(1, 300), { timeoutMs: 500 }), 100);
    expect(failures).toEqual([]);
    expect(seconds).toBeLessThan(36);
  });

  test.each(['transient', 'rate-limit'])('a busy server that answers %s loses none', async (kind) => {
    const model = modelOf(() => (model.seen.inFlight > 1 ? fail(kind) : sleep(5000)));
    expect((await run(model, 60)).failures).toEqual([]);
    expect(model.seen.calls.length).toBeLessThan(120);
  });

  test('fixedConcurrency holds its load on a server that queues', async () => {
    const model = modelOf(queueing(2, 100), { concurrency: 3 });
    const { outcomes } = await run(model, 100, { fixedConcurrency: 16 });
    expect(model.seen.peak).toBe(16);
    for (const { answer } of outcomes.slice(16)) expect(answer.latency).toBe(800);
  });

  test("an endpoint's models share one limit, first in, first out, and other endpoints have their own", async () => {
    const order = [];
    const answer = (name) => (text) => (order.push(name + text), sleep(100));
    const [base, head] = ['base', 'head'].map((label) => modelOf(answer(label), { label }));
    const other = modelOf(() => sleep(100), { endpoint: 'other' });
    const answers = await open({ concurrency: 2 });
    const asked = [0, 1, 2].flatMap((text) => [base, head, other].map((model) => question(model, text)));
    const { seconds } = await timed(Promise.all(asked.map(answers.ask)));
    expect(order).toEqual(['base0', 'head0', 'base1', 'head1', 'base2', 'head2']);
    expect(seconds).toBeCloseTo(0.3, 1);
  });
});

describe('calls whose time is gated', () => {
  const TIMED = { isTimed: true };
  const latencies = (outcomes) => new Set(outcomes.map(({ answer }) => answer.latency));

  test.each([
    [1, undefined],
    [3, 3],
  ])('wait in no queue at a server with %d slots, whatever else is asked', async (served, slots) => {
    const model = modelOf(queueing(served, 100), { slots });
    const answers = await open();
    const asked = Array.from({ length: 60 }, (_, index) =>
      question(model, index, { isTimed: index % 20 > 9 }),
    );
    const { outcomes, seconds } = await timed(Promise.all(asked.map(answers.ask)));
    expect(latencies(outcomes.filter((_, index) => asked[index].isTimed))).toEqual(new Set([100]));
    expect(seconds).toBeLessThan(6.5 / served);
  });

  test('lose no speed where there is no queue to fill', async () => {
    const model = modelOf(() => sleep(200), { slots: Infinity });
    expect((await timed(askMany(await open(), model, 1000, TIMED))).seconds).toBeLessThan(2.5);
  });

  test.each(['this run', 'an earlier run'])(
    'are asked again, once, if %s timed them in a queue',
    async (when) => {
      const model = modelOf(queueing(1, 100));
      const stores = [scratch()];
      const crowded = await open({ stores });
      expect(latencies((await timed(askMany(crowded, model, 10))).outcomes)).toContain(400);
      const answers = when === 'this run' ? crowded : await open({ stores });
      expect(latencies((await timed(askMany(answers, model, 10, TIMED))).outcomes)).toEqual(new Set([100]));
      await timed(askMany(await open({ stores }), model, 10, TIMED));
      expect(model.seen.calls).toHaveLength(20);
    },
  );
});

describe('rate limits', () => {
  function limited({ kind, limit, periodMs, latency, of, cost = 1, hasHeaders = true }) {
    const admit = LIMITERS[kind](limit, periodMs);
    return modelOf(async (_, { onAllowance }) => {
      const { remaining, resetMs, waitMs } = admit(performance.now(), cost);
      await sleep(waitMs === undefined ? latency : 2);
      if (hasHeaders) onAllowance([{ of, limit, remaining, resetMs }]);
      if (waitMs !== undefined) fail('rate-limit', hasHeaders ? Math.ceil(waitMs / 1000) * 1000 : undefined);
    });
  }

  const kinds = Object.keys(LIMITERS).flatMap((kind) =>
    [true, false].map((hasHeaders) => ({ kind, hasHeaders })),
  );
  test.each(kinds)('50 a second is found: $kind, headers $hasHeaders', async (server) => {
    const model = limited({ ...server, of: 'requests', limit: 50, periodMs: 1000, latency: 200 });
    const { seconds, failures } = await run(model, 1000);
    expect(failures).toEqual([]);
    expect(1000 / seconds).toBeGreaterThan(45);
    expect(model.seen.calls.length).toBeLessThan(1030);
  });

  test('a limit on tokens a minute is kept with no refusal', async () => {
    const model = limited({
      kind: 'bucket',
      of: 'tokens',
      limit: 20_000,
      cost: 100,
      periodMs: 60_000,
      latency: 2000,
    });
    expect((await run(model, 400)).seconds).toBeLessThan(66);
    expect(model.seen.calls).toHaveLength(400);
  });

  test.each([
    ['names too short a wait', { retryAfterMs: 0, latency: 10 }],
    ['takes minutes to answer', { retryAfterMs: 1000, latency: 200_000 }],
  ])('a limited server that %s loses no call', async (_, { retryAfterMs, latency }) => {
    const admit = LIMITERS.bucket(10, 30_000);
    const model = modelOf(() =>
      admit(performance.now()).waitMs === undefined ? sleep(latency) : fail('rate-limit', retryAfterMs),
    );
    expect((await run(model, 100, { concurrency: 100 })).failures).toEqual([]);
  });

  test('one refusal holds back every call for as long as the server says', async () => {
    const starts = [];
    const model = modelOf(() =>
      starts.push(performance.now()) === 1 ? fail('rate-limit', 7000) : sleep(10),
    );
    expect((await run(model, 20, { concurrency: 1 })).failures).toEqual([]);
    expect(starts[1] - starts[0]).toBeGreaterThanOrEqual(7000);
    expect(model.seen.calls.slice(0, 3)).toEqual(['0', '0', '1']);
  });

  test.each([
    ['rate-limit', 3_600_000, 1],
    ['transient', 3_600_000, 1],
    ['rate-limit', undefined, 150],
  ])(
    'a %s fault that never ends, with a wait of %s ms, is not sat out',
    async (kind, retryAfterMs, mostSeconds) => {
      const model = modelOf(() => fail(kind, retryAfterMs));
      const { failures, seconds } = await run(model, 300);
      expect(failures).toHaveLength(300);
      expect(seconds).toBeLessThan(mostSeconds);
      expect(model.seen.calls.length).toBeLessThan(70);
    },
  );
});

describe('faults', () => {
  test.each([5, 30_000])(
    'with 30%% of attempts failing, every call of %d ms is answered',
    async (latency) => {
      const random = seeded(latency);
      const flaky = async (text) => {
        const draw = random();
        if (draw < 0.05) fail('rate-limit');
        if (draw < 0.25) fail('transient');
        await (draw < 0.3 ? new Promise(() => {}) : sleep(latency));
        return text;
      };
      const answers = await open();
      const { outcomes } = await timed(askMany(answers, modelOf(flaky, { timeoutMs: latency * 5 }), 300));
      expect(outcomes.map(({ answer }) => answer.output)).toEqual(outcomes.map((_, index) => `${index}`));
      // Neither the queue nor the failed attempts count toward latency.
      expect(new Set(outcomes.map(({ answer }) => answer.latency))).toEqual(new Set([latency]));
      expect(answers.spend().subject).toEqual({ calls: 300, stored: 0, cost: 75 });
    },
  );

  test.each([
    ['unreachable', 1, 0],
    ['unreachable', 500, 0],
    ['unreachable', 500, 50],
    ['transient', 1, 0],
    ['transient', 500, 0],
    ['transient', 500, 50],
  ])('an outage (%s) ends %d calls within 30 s, after %d answers', async (kind, count, answered) => {
    const model = modelOf(() => (model.seen.calls.length > answered ? fail(kind) : sleep(100)));
    const { failures, seconds } = await run(model, count);
    expect(failures).toEqual(Array(count - answered).fill({ kind, message: `a fault of the kind ${kind}` }));
    expect(seconds).toBeLessThan(25);
  });

  test('an outage of ten seconds loses nothing', async () => {
    const isDown =
      (start = performance.now()) =>
      () =>
        Math.abs(performance.now() - start - 5500) < 5000;
    const down = isDown();
    expect(
      (
        await run(
          modelOf(() => (down() ? fail('transient') : sleep(200))),
          300,
        )
      ).failures,
    ).toEqual([]);
  });

  test.each([
    ['one request', (index) => index === 5, 1],
    ['the first twenty', (index) => index < 20, 20],
    ['the last twenty', (index) => index >= 280, 20],
  ])('%s, always failing, leave the rest alone', async (_, isPoison, count) => {
    const model = modelOf((text) => (isPoison(Number(text)) ? fail('transient') : sleep(200)));
    const answers = await open();
    const start = Date.now();
    const { outcomes, failures } = await timed(askMany(answers, model, 300));
    expect(failures).toHaveLength(count);
    expect(Math.max(...outcomes.map(({ answer }) => answer?.at ?? 0)) - start).toBeLessThan(8000);
    expect((await timed(Promise.all([answers.ask(question(model, 'later'))]))).failures).toEqual([]);
  });

  test('a request that always stalls is tried four times, and its signal is aborted each time', async () => {
    const signals = [];
    const stall = (text, { signal }) => (text === '0' ? new Promise(() => signals.push(signal)) : undefined);
    const { failures } = await run(modelOf(stall, { timeoutMs: 60_000 }), 2);
    expect(failures[0].message).toMatch(/no answer within 60 s.*"timeout"/);
    expect(signals.map(({ aborted }) => aborted)).toEqual([true, true, true, true]);
  });

  test.each([1, 3, 500])(
    'a server that has never answered is given up after one timeout: %d calls',
    async (count) => {
      const { failures, seconds } = await run(
        modelOf(() => new Promise(() => {}), { timeoutMs: 60_000 }),
        count,
      );
      expect(failures).toHaveLength(count);
      expect(failures[0].message).toMatch(/no answer within 60 s.*has not answered once/);
      expect(seconds).toBeLessThan(61);
    },
  );

  test('but a model with a longer timeout gets its own', async () => {
    const [hasty, patient] = [1000, 9000].map((timeoutMs) =>
      modelOf(() => sleep(5000), { timeoutMs, label: `${timeoutMs}` }),
    );
    const answers = await open({ concurrency: 1 });
    const { outcomes } = await timed(
      Promise.all([hasty, patient].map((model) => answers.ask(question(model, 0)))),
    );
    expect(outcomes.map(({ failure }) => failure?.kind)).toEqual(['transient', undefined]);
  });

  test.each(['rejected', 'crash'])('a call that ends as %s is not repeated', async (kind) => {
    const model = modelOf((text) => (text === '3' ? fail(kind) : undefined));
    expect((await run(model, 10)).failures.map((failure) => failure.kind)).toEqual([kind]);
    expect(model.seen.calls).toHaveLength(10);
  });

  test.each([
    ['access', false],
    ['model', true],
    ['transient', true],
  ])(
    'a model dead of %s fails later calls at once; its neighbour lives: %s',
    async (kind, neighbourLives) => {
      const dead = modelOf(() => fail(kind), { label: 'dead' });
      const neighbour = modelOf(undefined, { label: 'neighbour' });
      const elsewhere = modelOf(undefined, { label: 'elsewhere', endpoint: 'other' });
      const answers = await open();
      expect((await timed(askMany(answers, dead, 100))).failures).toHaveLength(100);
      const calls = dead.seen.calls.length;
      expect(calls).toBeLessThan(kind === 'transient' ? 25 : 5);

      const later = [dead, neighbour, elsewhere].map((model) => answers.ask(question(model, 'later')));
      const { outcomes, seconds } = await timed(Promise.all(later));
      expect(outcomes.map(({ failure }) => failure?.kind)).toEqual([
        kind,
        neighbourLives ? undefined : kind,
        undefined,
      ]);
      expect([dead.seen.calls.length, seconds]).toEqual([calls, 0]);
    },
  );

  test('an interrupt rejects every question at once and leaves no timer behind', async () => {
    const controller = new AbortController();
    const answers = await open({ signal: controller.signal });
    const never = () => new Promise(() => {});
    const models = [
      modelOf((text) => (text === '0' ? fail('transient', 9000) : never()), { timeoutMs: 60_000 }),
      modelOf(() => fail('rate-limit', 9000), { label: 'paused', endpoint: 'paused' }),
      modelOf(undefined, { label: 'preparing', prepare: never }),
      modelOf(undefined, { label: 'looking up', revision: never }),
    ];
    const asked = Promise.allSettled(models.map((model) => askMany(answers, model, 10)));
    await vi.advanceTimersByTimeAsync(100);
    controller.abort('stop');
    expect(await asked).toEqual(Array(4).fill({ status: 'rejected', reason: 'stop' }));
    await vi.advanceTimersByTimeAsync(1);
    expect(vi.getTimerCount()).toBe(0);
  });
});

// One side's code under one version of the tests, as a model: a request names a test, and the reply is its outcome.
import { randomUUID } from 'node:crypto';
import { CallError } from '../../core/failure.ts';
import type { CallOptions, Model } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import type { Request } from '../../core/request.ts';
import { TEST_FAILED, TEST_PASSED } from '../../core/test-outcome.ts';
import { clip } from '../../core/text.ts';
import { once, withAdvice } from '../apps/checkout.ts';
import { isCapturing } from '../capture/spec.ts';
import { batched, oneRunAtATime } from './batches.ts';
import { openTestCheckout, type Pairing } from './checkout.ts';
import { isFaultyList, isListRequest, listOfTests, type ListedTest } from './list.ts';
import { addressOf, byId, type TestReport, type TestResult } from './report.ts';
import { runTests } from './run.ts';
import { tiedToTests, type TiedRun } from './tied-to-tests.ts';

const MAX_MESSAGE_LENGTH = 4000;
/** An SDK that lacks its key names the variable, and makes no call whose failure we could see. */
const KEY_VARIABLE = /\b[A-Z][A-Z_]*_API_KEY\b/g;

interface AskedTest {
  test: ListedTest;
  options: CallOptions;
}

/** Nothing is started or checked out before the first call. */
export function testsModel(pairing: Pairing, definition: Model['definition']): Model {
  const { spec } = pairing.tests.version;
  const { context, version } = pairing.code;
  // The PR's word on these counts for both sides.
  const { capture, price } =
    (context.tree === context.head ? undefined : context.counterpart) ?? version.spec;
  const capturing = { capture, price, command: spec.command };
  const ready = once(async (signal) => {
    const checkout = await openTestCheckout(pairing, signal);
    const { openCapture } = await import('../capture/capture.ts');
    return { checkout, capture: await openCapture(capturing, checkout, context) };
  });
  /** What the run that listed the tests found, by sample and id, until each test is asked for. */
  const unclaimed = new Map<string, () => Promise<Reply>>();
  const opening = randomUUID();

  /** With no tests, it runs them all. */
  async function run(options: CallOptions, asked?: AskedTest[]): Promise<TiedRun<TestReport>> {
    const { checkout, capture } = await ready(options.signal);
    const surroundings = { ...checkout, env: { ...checkout.env, ...capture?.environment() } };
    const order = { only: asked?.map(({ test }) => test), signal: options.signal };
    const byAddress = new Map(asked?.map((each) => [addressOf(each.test), each.options]));
    // Calls that belong to no test cannot be dated or discarded with one, so only a retry of this batch replays them.
    const batch = [opening, ...(asked?.map((each) => `${each.options.sample} ${each.test.id}`).sort() ?? [])];
    return tiedToTests(
      capture,
      { messages: [], fields: { batch } },
      (address = '') => byAddress.get(address) ?? options,
      () => withAdvice(checkout, runTests(spec, surroundings, order)),
    );
  }

  async function list(options: CallOptions): Promise<Reply> {
    const whole = await oneRunAtATime()(() => run(options));
    const replyTo = outcomesIn(whole);
    for (const [id, { file, name }] of byId(whole.report.tests))
      unclaimed.set(`${options.sample} ${id}`, () => replyTo({ id, file, name }));
    return listOfTests(whole.report);
  }

  const runWithOthers = batched((asked: AskedTest[]) => {
    const outcomes = run((asked[0] as AskedTest).options, asked).then(outcomesIn);
    return asked.map(async ({ test }) => (await outcomes)(test));
  });

  function call(request: Request, options: CallOptions): Promise<Reply> {
    if (isListRequest(request)) return list(options);
    const test = request.fields as ListedTest;
    const key = `${options.sample} ${test.id}`;
    const known = unclaimed.get(key);
    unclaimed.delete(key);
    return known?.() ?? runWithOthers({ test, options }, test.id);
  }

  return {
    label: `tests:${spec.runner}`,
    definition,
    endpoint: 'tests',
    isBatched: true,
    isCapturing: isCapturing(capturing),
    slots: Infinity,
    cost: () => undefined,
    prepare: async (signal) => {
      await ready(signal);
    },
    call,
    reread: (stored) => (isFaultyList(stored) ? undefined : stored),
  };
}

/** A test that gave no result is an error for its case, and never a score. */
function outcomesIn({
  report: { tests, errors },
  callsOf,
}: TiedRun<TestReport>): (test: ListedTest) => Promise<Reply> {
  const results = byId(tests);
  return async ({ id, file, name }) => {
    const calls = await callsOf(addressOf({ file, name }));
    const result = results.get(id);
    const key = result?.message?.match(KEY_VARIABLE)?.find((name) => !process.env[name]);
    if (key && !calls.calls?.length)
      throw new CallError(
        'rejected',
        `The test needs ${key}, which is not set. ${shown(result?.message ?? '')}`,
      );
    if (result && result.status !== 'skipped') return { ...calls, ...outcomeOf(result) };
    const error = errors.find((each) => each.file === file) ?? (result ? undefined : errors[0]);
    const cause = error ? `could not run: ${shown(error.message)}` : result ? 'was skipped.' : 'did not run.';
    throw new CallError('crash', `The test ${cause}`);
  };
}

function outcomeOf({ status, message, ms = 0 }: TestResult): Pick<Reply, 'output' | 'latency'> {
  const output = status === 'passed' ? TEST_PASSED : TEST_FAILED + shown(message || 'It gave no message.');
  return { output, latency: Math.round(ms * 100) / 100 };
}

const shown = (message: string) => clip(message, MAX_MESSAGE_LENGTH);

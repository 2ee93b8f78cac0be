import { headline } from '../../src/report/headline.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { caseResult, gate, many, metric, result, suite, worseCases } from '../../testbed/results.ts';

const same = () => many(10, (n) => caseResult(`c${n}`, true, true));
const alone = () => many(4, (n) => caseResult(`c${n}`, undefined, n > 0));
const fixing = (amount) => [...same(), ...many(amount, (n) => caseResult(`f${n}`, false, true))];
const one = (...args) => result([suite(...args)]);
const worse = (status, more, suiteMore) => suite(worseCases(), [gate(status, more)], suiteMore);
const evidence = (base, head) => ({ evidence: { base, head, answers: 80 } });
const on = (name, ...figures) => ({ metrics: { [name]: metric(...figures) } });
const improved = gate('pass', { isImproved: true });
const as = (job, it) => ({ ...it, job });

test.each(
  [
    [result([worse('fail')]), '❌ triage got worse: pass rate 92% → 82%'],
    [
      one(same(), [gate('fail', evidence(1, 0.8))]),
      '❌ triage got worse: pass rate 100% → 80% when asked again',
    ],
    [
      result([worse('fail', { rule: 'min', limit: 0.9 })]),
      '❌ triage is below its minimum: pass rate 92% → 82% (needs ≥ 90%)',
    ],
    [
      one(
        same(),
        [gate('fail', { metric: 'cost', limit: 0.2, isRelative: true })],
        on('cost', 'Cost', 'usd', 0.001, 0.002),
      ),
      '❌ triage costs more: cost per 1,000 cases $1.00 → $2.00',
    ],
    [
      one(
        same(),
        [gate('fail', { metric: 'latency', rule: 'max', limit: 500 })],
        on('latency', 'Latency', 'ms', 400, 900),
      ),
      '❌ triage is above its maximum: latency 400 ms → 900 ms (needs ≤ 500 ms)',
    ],
    [
      one(same(), [gate('fail', { rule: 'min-improvement', limit: 0.05 })]),
      '❌ triage did not improve enough: pass rate 100% → 100% (needs +5 pt or better)',
    ],
    [
      one(fixing(10), [gate('fail', { rule: 'min-improvement', limit: 0.05, ...evidence(0.5, 0.6) })]),
      '❌ triage has not confirmed its gain: pass rate 50% → 60% when asked again (needs +5 pt or better)',
    ],
    [
      one(same(), [gate('fail', { rule: 'critical', cases: ['refund'] })]),
      '❌ triage broke a critical case: refund',
    ],
    [
      one(same(), [gate('fail', { rule: 'errors', cases: ['a', 'b'] })]),
      '❌ triage gets errors on 2 cases that the base does not',
    ],
    [one(alone(), [gate('fail', { rule: 'base' })]), '❌ triage cannot be compared with its base'],
    [one([], [gate('fail', { rule: 'base' })]), '❌ triage was removed'],
    [result([worse('accepted')]), '☑️ Accepted: triage got worse: pass rate 92% → 82%'],
    [
      result([worse('fail', {}, { enforced: false })]),
      '⚠️ Not enforced: triage got worse: pass rate 92% → 82%',
    ],
    [
      result([worse('unconfirmed')]),
      '⚠️ triage passes, but a loss could not be ruled out: pass rate 92% → 82%',
    ],
    [
      result([worse('inherited', { rule: 'min', limit: 0.95 })]),
      '⚠️ triage misses a limit that the base already missed: pass rate 92% → 82% (needs ≥ 95%)',
    ],
    [
      one(
        [...same(), caseResult('d', true, false, { movement: 'flaky' })],
        [gate('pass', evidence(0.9, 0.9))],
      ),
      '✅ No regression in triage: a dip in pass rate was not confirmed when asked again',
    ],
    [
      result([worse('pass', { limit: 0.2 })]),
      '✅ triage is within its limits, but 5 cases broke and 1 was fixed: pass rate 92% → 82%',
    ],
    [
      one(worseCases(), [gate('accepted'), gate('unconfirmed', { rule: 'min', limit: 0.9 })]),
      '☑️ Accepted: triage got worse: pass rate 92% → 82%; another loss in it is unconfirmed',
    ],
    [one(same()), '✅ No regression in triage: pass rate 100% → 100%'],
    [
      one([...fixing(3), ...many(3, (n) => caseResult(`b${n}`, true, false))]),
      '⚠️ triage passes only because gains outweigh breaks, as 3 cases broke and 3 were fixed: pass rate 81.3% → 81.3%',
    ],
    [
      one(same(), [gate('fail', { rule: 'category', category: 'fraud', cases: ['a'], ...evidence(1, 0) })]),
      '❌ triage got worse in the category fraud: pass rate 100% → 0%',
    ],
    [
      as('record', result([worse('fail', { mark: 'a1b2c3d' })])),
      '❌ triage has got worse since a1b2c3d: pass rate 92% → 82%',
    ],
    [one(fixing(10), [improved]), '✅ triage got better: pass rate 50% → 100%'],
    [one(fixing(10)), '✅ No regression in triage: pass rate 50% → 100%'],
    [one(alone(), []), '✅ triage has no base to compare with: pass rate 75%'],
    [one([], [], { verdict: 'unchanged' }), '✅ Nothing to check: 1 suite is unchanged'],
    [
      one([], [], { verdict: 'error', error: 'The key is empty. Set it.' }),
      '❗ No verdict for triage: The key is empty. Set it',
    ],
    [
      result([], {
        verdict: 'error',
        error: { message: `a.yaml:3: Unknown key. ${'Mend it. '.repeat(20)}` },
      }),
      '❗ No verdict: a.yaml:3: Unknown key',
    ],
    [
      result([], { verdict: 'partial', shard: { index: 2, total: 4 } }),
      '⏳ Shard 2 of 4 is done. For a verdict, run check without a shard once all shards are done',
    ],
    [as('record', one(alone(), [])), '✅ triage has a new baseline: pass rate 75%'],
    [as('run', one(alone(), [])), '✅ triage ran: pass rate 75%'],
    [as('watch', result([worse('fail')])), '❌ triage has drifted: pass rate 92% → 82%'],
    [as('watch', one(same())), '✅ No drift in triage: pass rate 100% → 100%'],
    [as('watch', one(alone(), [])), '✅ triage has no reference to compare with: pass rate 75%'],
    [
      result([
        suite(same()),
        suite(fixing(10), [improved], { name: 'qa' }),
        suite(alone(), [], { name: 'new' }),
      ]),
      '✅ 2 suites are within their limits; qa got better; 1 suite has nothing to compare with',
    ],
    [
      result([worse('unconfirmed', {}, { name: 'qa' }), worse('accepted')]),
      '☑️ Accepted: triage got worse: pass rate 92% → 82%; unconfirmed loss in qa',
    ],
    [
      result([worse('fail'), suite([], [], { name: 'qa', verdict: 'error', error: 'An outage.' })]),
      '❗ No verdict for qa: An outage; triage failed',
    ],
  ].map(([it, line]) => [line, it]),
)('%s', (line, it) => expect(headline(it)).toBe(line));

test("a suite's error is given whole, and once where the first line can hold it", () => {
  const comment = (error, ...others) =>
    renderMarkdown(result([suite([], [], { verdict: 'error', error }), ...others]), { host: 'cli' });
  expect(comment('An outage.').match(/An outage/g)).toHaveLength(1);
  expect(comment('An outage.', suite(same(), [], { name: 'qa' })).match(/An outage/g)).toHaveLength(1);
  expect(comment(`An outage. ${'Wait. '.repeat(30)}Then run again.`)).toContain('Then run again.');
});

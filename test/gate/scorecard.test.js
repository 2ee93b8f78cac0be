import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { buildScorecard } from '../../src/gate/scorecard/scorecard.ts';
import { readMarkdown } from '../support/markdown.ts';
import { many, result } from '../../testbed/results.ts';

const METRICS = [
  { name: 'pass-rate', title: 'Pass rate', better: 'higher', unit: 'share' },
  { name: 'cost', title: 'Cost', better: 'lower', unit: 'usd' },
  { name: 'latency', title: 'Latency', better: 'lower', unit: 'ms' },
  { name: 'latency-p95', title: 'p95 latency', better: 'lower', unit: 'ms', quantile: 0.95, isDetail: true },
];

/** A candidate that passes the first `passes` of 20 cases. */
const passing = (passes, more = {}) => many(20, (n) => [{ 'pass-rate': Number(n < passes), ...more }]);
const suiteOf = (readings, name = 'qa') => ({
  name,
  metrics: METRICS,
  cases: readings[0].map((_, n) => ({ id: `c${n}`, category: n < 10 ? 'easy' : 'hard' })),
  readings,
});
const cardOf = (suites, weights) =>
  buildScorecard({ candidates: ['a', 'b', 'c'].slice(0, suites[0].readings.length), suites, weights });
const tableOf = (readings, weights) => cardOf([suiteOf(readings)], weights).tables[0];
const cells = (table, name = 'pass-rate') => table.columns.find((it) => it.name === name).cells;
const values = (table, name) => cells(table, name).map(({ value }) => value);
const marks = (table, name) =>
  cells(table, name).map((it) => (it.isBest ? 'best' : it.isTied ? 'tied' : '-'));

test("the best is in each metric's own direction, and five differing cases are noise where six are not", () => {
  const table = tableOf([passing(18, { cost: 3 }), passing(13, { cost: 1 }), passing(12)]);
  expect(marks(table)).toEqual(['best', 'tied', '-']);
  expect(marks(table, 'cost')).toEqual(['-', 'best', '-']);
  expect(values(table, 'cost')).toEqual([3, 1, null]);
  expect(values(table, 'category:hard')).toEqual([0.8, 0.3, 0.2]);
});

test('the test is paired: a small gap on every case is real, though the intervals overlap', () => {
  const timed = (extra) => many(20, (n) => [{ latency: 100 * n + extra }]);
  const table = tableOf([timed(0), timed(5)]);
  expect(marks(table, 'latency')).toEqual(['best', '-']);
  expect(cells(table, 'latency')[1].interval[0]).toBeLessThan(values(table, 'latency')[0]);
});

test('two candidates that are alike are told apart about 5% of the time at most', () => {
  const random = xoroshiro128plus(6);
  const reading = () => uniformInt(random, 1, 1000);
  const draw = () =>
    many(30, () => [
      { 'pass-rate': Number(reading() > 400), latency: reading() ** 2, 'latency-p95': reading() },
    ]);
  const tables = many(300, () => tableOf([draw(), draw()]));
  for (const name of ['pass-rate', 'latency', 'latency-p95']) {
    expect(tables.filter((table) => marks(table, name).includes('-')).length / 300).toBeLessThan(0.07);
  }
});

test('failed calls on the hard cases win nothing, and a dead candidate empties nothing', () => {
  const failsWhenHard = passing(15).map((repeats, n) => (n < 15 ? repeats : []));
  const table = tableOf([passing(16), failsWhenHard, many(20, () => [])]);
  expect(values(table)).toEqual([1, 1, null]);
});

test('the table over all suites counts every case once, and only candidates measured in all', () => {
  const card = cardOf([
    suiteOf([passing(20), passing(10)]),
    suiteOf([passing(10), many(20, () => [])], 'other'),
  ]);
  expect(card.tables.map(({ suite }) => suite)).toEqual(['qa', 'other', null]);
  expect(values(card.tables[2])).toEqual([0.75, null]);
});

test('a candidate is beaten only on both quality and cost, which is time where models have no price', () => {
  const priced = [passing(18, { cost: 2 }), passing(12, { cost: 3 }), passing(10, { cost: 1 })];
  expect(tableOf(priced).dominated).toEqual([{ candidate: 'b', by: 'a' }]);
  const local = [passing(18, { cost: 0, latency: 900 }), passing(12, { cost: 0, latency: 100 })];
  expect(tableOf(local).dominated).toEqual([]);
});

describe('the decision table', () => {
  const [good, cheap] = [passing(18, { cost: 4 }), passing(12, { cost: 2 })];

  test('weighs each metric as a share of the best value', () => {
    const { weights, rows, upsets } = tableOf([good, cheap], { 'pass-rate': 9, cost: 1 }).decision;
    expect(weights).toEqual({ 'pass-rate': 0.9, cost: 0.1 });
    expect(rows[0]).toEqual({
      candidate: 'a',
      scaled: { 'pass-rate': 1, cost: 0.5 },
      total: expect.closeTo(0.95),
    });
    expect(rows[1].total).toBeCloseTo(0.7);
    expect(upsets).toEqual([]);
  });

  test('says when a small change of the weights changes the winner', () => {
    const { upsets } = tableOf([good, cheap], { 'pass-rate': 65, cost: 35 }).decision;
    expect(upsets).toContainEqual({ metric: 'cost', weight: expect.closeTo(0.45), winner: 'b' });
  });

  test('is not decided by a gap that is tiny', () => {
    const table = tableOf([passing(18, { latency: 101 }), passing(12, { latency: 100 })], {
      'pass-rate': 1,
      latency: 3,
    });
    expect(table.decision.rows[0].candidate).toBe('a');
  });

  test('lets a free model be best, and an unknown price neither win nor lose', () => {
    const { rows } = tableOf([passing(20), good, passing(18, { cost: 0 })], {
      'pass-rate': 1,
      cost: 1,
    }).decision;
    expect(rows.map(({ candidate, total }) => [candidate, total])).toEqual([
      ['c', 0.95],
      ['b', 0.45],
      ['a', null],
    ]);
  });

  test('has default weights, on what every candidate has', () => {
    const { decision } = tableOf([passing(18, { cost: 1, latency: 5 }), passing(12, { latency: 9 })]);
    expect(decision).toMatchObject({
      isDefault: true,
      weights: { 'pass-rate': 0.8, latency: expect.closeTo(0.2) },
    });
    expect(tableOf([passing(18), passing(12)]).decision).toBeUndefined();
  });

  test('gives no weight to a metric that nobody has', () => {
    expect(tableOf([good, cheap], { 'pass-rate': 1, latency: 1 }).decision.weights).toEqual({
      'pass-rate': 1,
      latency: 0,
    });
  });
});

test('the report names the winner, marks the best and the noise, and names the beaten', () => {
  const readings = [passing(18, { cost: 0.002 }), passing(16, { cost: 0.001 }), passing(8, { cost: 0.003 })];
  const read = (weights) =>
    readMarkdown(
      renderMarkdown(result([], { job: 'run', scorecard: cardOf([suiteOf(readings)], weights) }), {
        host: 'cli',
      }),
    );
  expect(read().texts('h3')).toEqual([
    '🏆 b wins the decision table, but slightly different weights would change that',
  ]);
  expect(read().text).toContain('These are default weights');
  expect(read({ 'pass-rate': 1 }).texts('h3')).toEqual([
    '🏆 a wins the decision table, but its lead in pass rate is within noise',
  ]);
  expect(read().rows.slice(4, 8)).toEqual([
    ['Candidate', 'Pass rate', 'Cost per 1,000 cases'],
    ['a', '★ 90%', '$2.00'],
    ['b', '≈ 80%', '★ $1.00'],
    ['c', '40%', '$3.00'],
  ]);
  expect(read().text).toContain('On both pass rate and cost, a beats c.');
  expect(read({ 'pass-rate': 1, cost: 1 }).texts('h3')).toEqual(['🏆 b wins the decision table']);
});

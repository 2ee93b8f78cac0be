import type { Result, SuiteResult, TrendPoint } from '../../../core/result/result.ts';
import type { Baseline } from './baseline.ts';

const RECENT_BASELINES = 30;

/** Gives each suite its recent baselines, for the report's chart. */
export function withTrend(result: Result, history: Baseline[]): Result {
  return { ...result, suites: result.suites.map((suite) => suiteWithTrend(suite, history)) };
}

function suiteWithTrend(suite: SuiteResult, history: Baseline[]): SuiteResult {
  const points = recentPoints(history, suite.changes?.renamedFrom ?? suite.name);
  if (points.length === 0 || suite.verdict === 'unchanged' || suite.candidate !== undefined) return suite;
  return { ...suite, trend: points };
}

/** Most commits touch no suite. A run of equal baselines is one point, so that they cannot push the rest out of sight. */
function recentPoints(history: Baseline[], name: string): TrendPoint[] {
  const points = history.flatMap(({ commit, at, suites }) =>
    suites.filter((suite) => suite.name === name).map(({ metrics }) => ({ commit, at, metrics })),
  );
  const state = (point: TrendPoint | undefined) => JSON.stringify(point?.metrics);
  return points.filter((point, index) => state(point) !== state(points[index - 1])).slice(-RECENT_BASELINES);
}

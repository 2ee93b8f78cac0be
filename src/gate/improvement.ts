// Whether a PR that need not improve the pass rate did. This costs no calls: it rests on the first pass.
import { PASS_RATE } from '../core/metric.ts';
import { sum, varies } from '../core/numbers.ts';
import type { GateResult } from '../core/result/gate.ts';
import { isPlain, passRate, type FirstPass } from './first-pass.ts';
import { gap, type Scores } from './paired-metric.ts';
import { permutationError, permutationTest } from './permutation.ts';

/** `level` is the chance of saying so when the sides behave alike. */
export function isImproved(firstPass: FirstPass, result: GateResult, level: number): boolean {
  const { metric, rule, status, evidence } = result;
  if (metric !== PASS_RATE || rule !== 'max-regression' || status !== 'pass') return false;
  if (evidence?.base !== undefined && evidence.head <= evidence.base) return false;
  const cases: Scores[] = [];
  for (const { base, head, history = [], isShared } of firstPass.cases) {
    if (isShared || passRate(base) === undefined || passRate(head) === undefined) continue;
    const passes = (answers: typeof base) => answers.flatMap((answer) => passRate([answer]) ?? []);
    const scores = { base: passes(base.concat(history)), head: passes(head) };
    if (varies(scores.base.concat(scores.head))) cases.push(scores);
  }
  const gain = sum(cases.map(gap));
  if (isPlain(firstPass)) return gain > 0;
  // The first condition only spares the permutations where they cannot succeed.
  return gain > 1.5 * permutationError(cases) && permutationTest(cases, level) <= level;
}

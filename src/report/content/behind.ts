// The cases behind each gate that did not pass, the worst first.
import { isBound, PASS_RATE } from '../../core/metric.ts';
import { sum } from '../../core/numbers.ts';
import type { CaseFigure, CaseResult, Tally } from '../../core/result/case.ts';
import type { GateResult } from '../../core/result/gate.ts';
import type { MetricResult, SuiteResult } from '../../core/result/result.ts';
import { formatValue } from '../format.ts';
import { outcomeOf } from '../outcomes.ts';
import { metricOf, rankedGates } from './gates.ts';

export interface GateCases {
  gate: GateResult;
  /** Absent where the cases speak by passing or failing, and need no figure. */
  metric?: MetricResult;
  cases: CaseResult[];
}

const rate = ({ passed, asked }: Tally) => (asked ? passed / asked : 0);

const passesLessOften = ({ movement, again }: CaseResult) =>
  movement === 'flaky' && again !== undefined && again.head.asked > 0 && rate(again.head) < rate(again.base);

function topFirst(cases: CaseResult[], weigh: (it: CaseResult) => number): CaseResult[] {
  const weighed = cases.map((it) => ({ it, weight: weigh(it) }));
  return weighed.sort((a, b) => b.weight - a.weight).map(({ it }) => it);
}

/** Critical cases, then those that broke most reliably, then those whose scores moved furthest. */
export function worstFirst(cases: CaseResult[]): CaseResult[] {
  return topFirst(cases, ({ critical, again, base, head }) => {
    const gaps = Object.entries(head.scores).map(([check, score]) =>
      Math.abs((score ?? 0) - (base?.scores[check] ?? 1)),
    );
    const reliability = again ? Math.abs(rate(again.base) - rate(again.head)) : 0;
    const distance = sum(gaps);
    return (critical ? 1000 : 0) + reliability * 100 + distance / (1 + distance);
  });
}

export const figureOn = ({ behind }: CaseResult, gate: GateResult): CaseFigure | undefined =>
  behind?.find(({ metric, rule }) => metric === gate.metric && rule === gate.rule);

/** "9 → 350". */
export function figureText({ base, head }: CaseFigure, { unit }: MetricResult): string {
  const after = formatValue(head, unit, base ?? undefined);
  return base === null ? after : `${formatValue(base, unit, head)} → ${after}`;
}

/** In the order of the gates, so the first is the one that the report's first line names. */
export function casesBehindGates(suite: SuiteResult): GateCases[] {
  return rankedGates(suite)
    .filter(({ status }) => status !== 'pass' && status !== 'inherited')
    .map((gate) => {
      const metric = gate.metric === PASS_RATE ? undefined : metricOf(suite, gate);
      return metric
        ? { gate, metric, cases: byFigure(suite, gate, metric) }
        : { gate, cases: worstFirst(byPassing(suite, gate)) };
    })
    .filter(({ cases }) => cases.length > 0);
}

function byFigure({ cases }: SuiteResult, gate: GateResult, { better }: MetricResult): CaseResult[] {
  const loss = (it: CaseResult) => {
    const { base = null, head = 0 } = figureOn(it, gate) ?? {};
    if (isBound(gate)) return gate.rule === 'min' ? -head : head;
    return (better === 'higher' ? 1 : -1) * ((base ?? head) - head);
  };
  return topFirst(worstFirst(cases.filter((it) => figureOn(it, gate) && it.movement !== 'drifted')), loss);
}

function byPassing({ cases }: SuiteResult, gate: GateResult): CaseResult[] {
  if (gate.metric !== PASS_RATE || gate.cases) {
    const named = new Set(gate.cases);
    return cases.filter(({ id }) => named.has(id));
  }
  const broke = cases.filter((it) => outcomeOf(it) === 'broke');
  if (broke.length > 0) return broke;
  if (gate.rule !== 'max-regression') return cases.filter(({ head }) => head.pass === false);
  // A loss that is spread over many cases breaks none of them for certain.
  return cases.filter(
    (it) => outcomeOf(it) === 'now-fails' || passesLessOften(it) || (!it.movement && figureOn(it, gate)),
  );
}

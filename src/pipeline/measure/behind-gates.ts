// Finds the cases that account for each gate on a metric that did not pass.
import { groupBy } from '../../core/group-by.ts';
import { isBound, missesBound, runsToOne, type Metric, type Readings } from '../../core/metric.ts';
import type { CaseFigure } from '../../core/result/case.ts';
import type { GateResult } from '../../core/result/gate.ts';
import { valueOf } from '../../gate/estimate.ts';
import type { DecidedComparison } from './decided.ts';
import { gatedCases, sampleReadings, type MeasuredCase } from './measured.ts';

type CaseAnswers = Pick<MeasuredCase, 'base' | 'head'> & { id: string };

const TOLERANCE = 1e-9;

/** By case id: its own figure on each metric whose gate it counts against. */
export function figuresBehindGates(decided: DecidedComparison): Map<string, CaseFigure[]> {
  const figures = new Map<string, CaseFigure[]>();
  for (const gate of decided.decision?.gates ?? []) {
    const { metric } =
      decided.comparison.gates.find((it) => it.metric.name === gate.metric && it.rule === gate.rule) ?? {};
    if (!metric || gate.status === 'pass' || gate.status === 'inherited') continue;
    // Times compare only side by side, as the fresh answers were taken. Any other loss may also show only in those.
    const [preferred, otherwise] = metric.isTiming
      ? [freshAnswers, firstAnswers]
      : [firstAnswers, freshAnswers];
    const found = behind(gate, metric, preferred(decided));
    for (const [id, figure] of found.size > 0 ? found : behind(gate, metric, otherwise(decided)))
      figures.set(id, [...(figures.get(id) ?? []), figure]);
  }
  return figures;
}

function firstAnswers(decided: DecidedComparison): CaseAnswers[] {
  return gatedCases(decided).map(({ planned, base, head }) => ({ id: planned.source.id, base, head }));
}

function freshAnswers({ draws }: DecidedComparison): CaseAnswers[] {
  return Array.from(
    groupBy(draws, ({ planned, isReplay }) => (isReplay ? undefined : planned.source.id)),
    ([id, own]) => ({
      id,
      base: own.flatMap(({ base }) => base ?? []),
      head: own.flatMap(({ head }) => head ?? []),
    }),
  );
}

function behind(gate: GateResult, metric: Metric, cases: CaseAnswers[]): Map<string, CaseFigure> {
  const { rule } = gate;
  const readingsOf = (side: 'base' | 'head'): Readings[][] => cases.map((each) => sampleReadings(each[side]));
  const [bases, heads] = [readingsOf('base'), readingsOf('head')];
  const overall = valueOf(metric, bases);
  const sign = metric.better === 'higher' ? 1 : -1;
  const best = runsToOne(metric.unit) ? Math.max(0, sign) : undefined;

  function counts(base: number | null, head: number, hasBase: boolean): boolean {
    if (isBound(gate)) return missesBound(gate, head);
    // A case can lack a figure on one side, as precision does where nothing was found.
    const before = base ?? (hasBase ? overall : null);
    if (before === null) return false;
    const loss = sign * (before - head);
    return loss > TOLERANCE || (rule === 'min-improvement' && loss > -TOLERANCE && head !== best);
  }

  const found = new Map<string, CaseFigure>();
  for (const [index, { id }] of cases.entries()) {
    const [own = [], other = []] = [heads[index], bases[index]];
    const [base, head] = [valueOf(metric, [other]), valueOf(metric, [own])];
    if (head !== null && counts(base, head, other.length > 0))
      found.set(id, { metric: metric.name, rule, base, head });
  }
  return found;
}

// How small a loss a gate would have seen, in plain words.
import { PASS_RATE } from '../../core/metric.ts';
import type { GateResult } from '../../core/result/gate.ts';
import type { MetricResult, SuiteResult } from '../../core/result/result.ts';
import { REPLAYED } from '../../pipeline/measure/replays.ts';
import { formatValue } from '../format.ts';
import { join, t, type Text } from '../text.ts';
import { mention, metricOf, miss, rankedGates } from './gates.ts';
import { onGroup } from './groups.ts';

const MAX_METRICS = 3;

/** To two digits, and never down: the words must not claim more than was ruled out. */
function roundedUp(size: number): number {
  const step = 10 ** (Math.floor(Math.log10(size)) - 1);
  return size > 0 ? Math.ceil(size / step - 1e-6) * step : 0;
}

/** An amount in the terms of a gate's limit, such as "6 points", "20%" or "0.05". */
export function amount(
  size: number,
  { isRelative }: Pick<GateResult, 'isRelative'>,
  { unit }: Pick<MetricResult, 'unit'>,
): string {
  if (isRelative) return formatValue(size, 'share');
  if (unit !== 'share' && unit !== 'percent') return formatValue(size, unit);
  const points = formatValue(size, unit).replace('%', '');
  return `${points} ${points === '1' ? 'point' : 'points'}`;
}

/** "a loss of 6 points or more", with the metric's name unless it is the pass rate. */
function lossOf(suite: SuiteResult, gate: GateResult): Text | undefined {
  const metric = metricOf(suite, gate);
  if (!metric || gate.ruledOut === undefined) return undefined;
  const size = amount(roundedUp(gate.ruledOut), gate, metric);
  const where = gate.metric === PASS_RATE ? '' : t` in ${mention(gate.metric, metric)}`;
  return t`${miss(gate, metric)} of ${size} or more${where}${onGroup(gate.group)}`;
}

/** What a suite that passes has ruled out. Where the PR changes the tests too, the base's are the ones that tell. */
export function ruledOut(suite: SuiteResult): Text | undefined {
  if (suite.verdict !== 'pass' || suite.isSameSubject) return undefined;
  const group = suite.groups?.find(({ name }) => name === 'base-tests')?.name;
  const passed = rankedGates(suite).filter((gate) => gate.status === 'pass' && gate.group === group);
  const losses = passed
    .flatMap((gate) => [lossOf(suite, gate)].filter((text) => text !== undefined))
    .slice(0, MAX_METRICS);
  if (losses.length === 0) return undefined;
  // A 95% interval is the surer statement, so it can reach further.
  const start = passed.some(({ evidence }) => evidence?.interval) ? 'Nine times in ten, this' : 'This';
  return t`${start} check would have caught a ${join(losses, ', or a ')}.`;
}

/** How far each gate got that could neither confirm a loss nor rule it out. */
export function shortOfDetect(suite: SuiteResult, gate: GateResult): Text | undefined {
  const [metric, reached] = [metricOf(suite, gate), lossOf(suite, gate)];
  if (gate.status !== 'unconfirmed' || !metric || !reached) return undefined;
  const aim =
    gate.detect === undefined
      ? ''
      : `. The goal was to rule out ${amount(roundedUp(gate.detect), gate, metric)}`;
  const wasHindered = suite.verdict === 'error' || suite.warnings.includes(REPLAYED);
  const remedy = wasHindered ? '' : ' With more cases, a smaller one would show.';
  return t`These answers rule out only a ${reached}${aim}. Read the cases below.${remedy}`;
}

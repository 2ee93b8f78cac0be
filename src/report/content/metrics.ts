// A suite's figures: the table on the first screen, and the statistics behind it.
import { isBound, PASS_RATE, type Interval } from '../../core/metric.ts';
import type { GateResult } from '../../core/result/gate.ts';
import type { MetricResult, SuiteResult } from '../../core/result/result.ts';
import { count, numeral } from '../../core/text.ts';
import { cell, fold, paragraph, table, type Block, type Cell } from '../blocks.ts';
import { formatChange, formatInterval, formatLimit, formatTitle, formatValue } from '../format.ts';
import { code, join, t, type Text } from '../text.ts';
import { isOverturned, metricOf, rankedGates, repeatsPassRate } from './gates.ts';
import { onGroup } from './groups.ts';
import { hasBase, nameOf, STATES } from './suite-status.ts';
import type { View } from './view.ts';

export function titleOf(name: string, metric: Pick<MetricResult, 'title' | 'unit' | 'cases'>): Text {
  const title = metric.title === name ? code(name) : formatTitle(metric);
  return metric.cases ? t`${title} (${count(metric.cases, 'case')})` : title;
}

const range = (interval: Interval | undefined, { unit }: MetricResult) =>
  interval && interval[1] - interval[0] > 1e-12 ? formatInterval(interval, unit) : '';

const spread = (interval: Interval | undefined, metric: MetricResult) =>
  interval ? range(interval, metric) || 'all equal' : '';

/** Neither an unknown figure nor a mock's 0 ms says anything. An unknown cost does, where there were tokens to pay for. */
function isTelling({ base, head, unit }: MetricResult, { metrics }: SuiteResult): boolean {
  if (unit === 'ms') return Boolean(base) || Boolean(head);
  return (base ?? head ?? (unit === 'usd' ? (metrics.tokens?.head ?? null) : null)) !== null;
}

function statusCell(gate: GateResult | undefined, suite: SuiteResult): Cell {
  // A suite without a verdict has measured too little to earn a tick.
  if (!gate || (suite.verdict === 'error' && gate.status === 'pass')) return cell('');
  if (gate.status === 'fail' && !suite.enforced) return { text: '⚠️ not enforced', tone: 'warning' };
  const { icon, tone } = STATES[gate.status];
  return { text: tone === 'warning' ? `${icon} ${gate.status}` : icon, tone };
}

type Figures = Pick<MetricResult, 'head'> & { base?: number | null };

function figureCells({ base, head }: Figures, { unit }: MetricResult, gates: GateResult[]): string[] {
  const bound = gates.find(isBound)?.limit;
  if (base === undefined) return ['', formatValue(head, unit, bound), ''];
  // Two figures that differ by a visible percentage must not look the same.
  const isApart = base !== null && head !== null && Math.abs(head - base) > 0.01 * Math.abs(base);
  const value = (own: number | null, other: number | null) =>
    formatValue(own, unit, bound ?? (isApart ? (other ?? undefined) : undefined));
  const change = formatChange(
    base,
    head,
    unit,
    gates.find((gate) => !isBound(gate)),
  );
  return [value(base, head), value(head, base), (base ?? head) === null ? '' : change];
}

function usedPart({ used, limit }: GateResult): string {
  return used === undefined ? '' : used < limit ? ' (partly used)' : ' (used up)';
}

/** `gates` are the metric's own, the gravest first. */
function metricRows(suite: SuiteResult, label: Text, metric: MetricResult, gates: GateResult[]): Cell[][] {
  const values = (figures: Figures, interval?: Interval) =>
    hasBase(suite)
      ? figureCells(figures, metric, gates)
      : [formatValue(figures.head, metric.unit, gates[0]?.limit), range(interval, metric)];
  const isTimedApart = metric.isTiming && suite.baselineAt !== undefined && !gates.length;
  const title = [label, isTimedApart ? ' (timed in different runs)' : ''];
  const first = [title, ...values(metric, metric.headInterval)].map(cell);
  if (!gates.length) return [first];
  const verdict = [
    cell(gates.map((gate) => formatLimit(gate, metric) + usedPart(gate)).join(', ')),
    statusCell(gates[0], suite),
  ];
  const fresh = gates.find((gate) => isOverturned(gate, metric))?.evidence;
  if (!fresh) return [[...first, ...verdict]];
  // The status stands beside the figures that decided it.
  return [first, [...['↳ asked again', ...values(fresh, fresh.interval)].map(cell), ...verdict]];
}

/** Each group's pass rate, and any other of its metrics that needs attention. */
function groupRows(suite: SuiteResult, gates: GateResult[]): Cell[][] {
  return (suite.groups ?? []).flatMap(({ name: group, cases, metrics }) =>
    Object.entries(metrics).flatMap(([name, metric]) => {
      const own = gates.filter((gate) => gate.metric === name && gate.group === group);
      const label = t`${titleOf(name, metric)}${onGroup(group)} (${count(cases, 'case')})`;
      return name === PASS_RATE || own.some(({ status }) => status !== 'pass')
        ? metricRows(suite, label, metric, own)
        : [];
    }),
  );
}

export function metricsTable(suite: SuiteResult, view: View): Block[] {
  const gates = rankedGates(suite).filter((gate) => metricOf(suite, gate));
  const suiteRows = Object.entries(suite.metrics).flatMap(([name, metric]) => {
    const own = gates.filter((gate) => gate.metric === name && !gate.group);
    const isShown =
      own.length > 0 || (!metric.isDetail && isTelling(metric, suite) && !repeatsPassRate(suite, name));
    return isShown ? metricRows(suite, titleOf(name, metric), metric, own) : [];
  });
  const rows = [...groupRows(suite, gates), ...suiteRows];
  const figures = hasBase(suite) ? [view.base, view.head, 'Change'] : [view.head, '95% interval'];
  const title = t`${nameOf(suite)} · ${count(suite.cases.length, 'case')}`;
  const header = [title, ...figures, ...(gates.length ? ['Limit', ''] : [])];
  const align = `l${'r'.repeat(figures.length)}${gates.length ? 'rl' : ''}`;
  const full = rows.map((row) => header.map((_, index) => row[index] ?? cell('')));
  return rows.length && suite.cases.length ? [{ kind: 'table', header, align, rows: full }] : [];
}

const probability = (p: number | undefined) =>
  p === undefined ? '' : p < 0.0001 ? 'under 0.0001' : String(Number(p.toPrecision(2)));

/** Every metric with its interval and spread, and the tests behind the gates. */
export function statistics(suite: SuiteResult, view: View): Block[] {
  const metrics = Object.entries(suite.metrics).filter(([, metric]) => isTelling(metric, suite));
  const sides = hasBase(suite) ? (['base', 'head'] as const) : (['head'] as const);
  const isRepeated = metrics.some(([, { headSpread }]) => headSpread);
  const titles = sides.flatMap((side) => [view[side], '95% interval', ...(isRepeated ? ['Repeats'] : [])]);
  const all = table(['Metric', ...titles], `l${'r'.repeat(titles.length)}`, metrics, ([name, metric]) => [
    titleOf(name, metric),
    ...sides.flatMap((side) => [
      formatValue(metric[side], metric.unit),
      range(metric[`${side}Interval`], metric),
      ...(isRepeated ? [spread(metric[`${side}Spread`], metric)] : []),
    ]),
  ]);
  const tested = suite.gates.filter(({ evidence }) => evidence?.p !== undefined);
  const header = ['Gate', 'Fresh answers', 'p-value', 'Fails at', 'Status'];
  const tests = table(header, 'lrrrl', tested, ({ metric, rule, category, group, evidence, status }) => [
    join([rule !== 'critical' && code(category ?? metric), rule + onGroup(group)], ' '),
    evidence ? numeral(evidence.answers) : '',
    probability(evidence?.p),
    probability(evidence?.level),
    status,
  ]);
  const method =
    'A gate fails when the estimate is beyond its limit and the p-value is at or below "Fails at".';
  const meaning =
    "An interval here says where the figure could lie with other cases like these. The interval of a change is about this suite's own cases.";
  return fold('All figures', [
    ...all,
    ...(all.length ? [paragraph(meaning)] : []),
    ...tests,
    ...(tests.length ? [paragraph(method)] : []),
  ]);
}

// Which charts a report has. Each function gives none where the figures have nothing to say.
import { type Metric, PASS_RATE } from '../../core/metric.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import type { Scorecard, ScorecardTable } from '../../core/result/scorecard.ts';
import { shortCommit } from '../../core/text.ts';
import { costColumn, qualityColumn } from '../../gate/scorecard/dominance.ts';
import { CATEGORY } from '../../gate/scorecard/scorecard.ts';
import { repeatsPassRate } from '../content/gates.ts';
import { hasBase } from '../content/suite-status.ts';
import { formatTitle } from '../format.ts';
import type { Bar, Bars, ChartData, Outline, Party } from './data.ts';

/** As many as the style sheet has. */
const COLORS = 8;
const MAX_CATEGORIES = 8;

type ChartColumn = Metric & { cells: Bar[] };
type ChartSides = Outline['sides'];

const partiesOf = (candidates: string[]): Party[] =>
  candidates.map((label, index) => ({ label, color: `series-${index % COLORS}` }));

const known = (values: (number | null | undefined)[]) => values.filter((value) => typeof value === 'number');
const varies = (values: (number | null | undefined)[]) => new Set(known(values)).size > 1;
const valuesOf = (bars: Bar[]) => bars.map(({ value }) => value);
const direction = ({ better }: Pick<Metric, 'better'>) => `${better} is better`;

function barChart(chart: Omit<Bars, 'kind'>): ChartData[] {
  return varies(chart.groups.flatMap(({ bars }) => valuesOf(bars))) ? [{ kind: 'bars', ...chart }] : [];
}

export function suiteCharts(suite: SuiteResult, sides: ChartSides): ChartData[] {
  const shown = hasBase(suite) ? (['base', 'head'] as const) : (['head'] as const);
  const parties = shown.map((side) => ({ label: sides[side], color: side === 'base' ? 'base' : 'series-0' }));
  const barsOf = (pair: Record<keyof ChartSides, number | null>) =>
    shown.map((side) => ({ value: pair[side] }));
  const columns = Object.entries(suite.metrics)
    .filter(([name]) => !repeatsPassRate(suite, name))
    .map(([name, metric]) => ({
      ...metric,
      name,
      cells: shown.map((side) => ({ value: metric[side], interval: metric[`${side}Interval`] })),
    }));
  const harms = (suite.perturbations ?? []).map((row) => ({ label: row.kind, bars: barsOf(row) }));
  return [
    ...metricCharts(columns, parties),
    ...trendCharts(suite, columns),
    ...categoryChart(
      suite.categories.map((row) => ({ label: row.name, bars: barsOf(row) })),
      parties,
    ),
    ...harmChart(harms, parties, suite),
  ];
}

/** `suites` are the candidates' runs of the table's suite. */
export function scorecardCharts(
  table: ScorecardTable,
  candidates: string[],
  suites: SuiteResult[],
): ChartData[] {
  const parties = partiesOf(candidates);
  const runs = candidates.map((name) => suites.find(({ candidate }) => candidate === name));
  const isCategory = ({ name }: ChartColumn) => name.startsWith(CATEGORY);
  const passRates = String(valuesOf(table.columns.find(({ name }) => name === PASS_RATE)?.cells ?? []));
  const isNews = ({ name, cells }: ChartColumn) =>
    name === PASS_RATE || String(valuesOf(cells)) !== passRates;
  const kinds = new Set(suites.flatMap(({ perturbations = [] }) => perturbations.map(({ kind }) => kind)));
  const harms = [...kinds].map((label) => ({
    label,
    bars: runs.map((run) => ({
      value: run?.perturbations?.find(({ kind }) => kind === label)?.head ?? null,
    })),
  }));
  const metrics = metricCharts(
    table.columns.filter((column) => !isCategory(column) && isNews(column)),
    parties,
  );
  const categories = table.columns
    .filter(isCategory)
    .map(({ title, cells }) => ({ label: title, bars: cells }));
  return [
    ...metrics.toSpliced(1, 0, ...tradeOff(table, parties)),
    ...categoryChart(categories, parties),
    ...harmChart(harms, parties, suites[0]),
  ];
}

function metricCharts(columns: ChartColumn[], parties: Party[]): ChartData[] {
  return columns
    .filter(({ isDetail, name }) => !isDetail || name === 'latency-p95')
    .flatMap(({ cells, ...metric }) =>
      barChart({
        title: formatTitle(metric),
        note: direction(metric),
        unit: metric.unit,
        parties,
        groups: [{ bars: cells }],
      }),
    );
}

/** Of many categories, those where the parties are furthest apart, and then the weakest. */
function categoryChart(all: Bars['groups'], parties: Party[]): ChartData[] {
  if (all.length < 2) return [];
  const ranked = all.map((group) => {
    const values = known(valuesOf(group.bars));
    return { group, gap: Math.max(0, ...values) - Math.min(1, ...values), low: Math.min(1, ...values) };
  });
  ranked.sort((a, b) => b.gap - a.gap || a.low - b.low);
  const groups =
    all.length > MAX_CATEGORIES ? ranked.slice(0, MAX_CATEGORIES).map(({ group }) => group) : all;
  const which = parties.length > 1 ? 'widest gaps' : 'weakest';
  const note = groups.length < all.length ? `the ${groups.length} ${which} of ${all.length}` : undefined;
  return barChart({ title: 'Pass rate by category', note, unit: 'share', parties, groups });
}

function harmChart(groups: Bars['groups'], parties: Party[], suite: SuiteResult | undefined): ChartData[] {
  const metric = suite?.metrics.robustness;
  if (!metric) return [];
  return barChart({
    title: 'Robustness by perturbation',
    note: direction(metric),
    unit: metric.unit,
    parties,
    groups,
  });
}

function tradeOff({ columns, dominated }: ScorecardTable, parties: Party[]): ChartData[] {
  const [quality, expense] = [qualityColumn(columns), costColumn(columns)];
  if (!quality || !expense || !varies(valuesOf(quality.cells)) || !varies(valuesOf(expense.cells))) return [];
  const points = parties.flatMap((party, index) => {
    const [x, y] = known([expense.cells[index]?.value, quality.cells[index]?.value]);
    const isHollow = dominated.some(({ candidate }) => candidate === party.label);
    return x === undefined || y === undefined ? [] : [{ ...party, x, y, isHollow }];
  });
  const axis = (metric: Metric) => ({ title: formatTitle(metric), unit: metric.unit });
  const note = points.some(({ isHollow }) => isHollow) ? 'hollow: beaten' : 'top left is better';
  const axes = { x: axis(expense), y: axis(quality) };
  return [{ kind: 'scatter', title: `Quality against ${expense.name}`, note, axes, points }];
}

function trendCharts({ trend = [] }: SuiteResult, columns: ChartColumn[]): ChartData[] {
  const steps = [...trend.map(({ commit }) => shortCommit(commit)), 'now'];
  return columns.flatMap((column): ChartData[] => {
    const values = [
      ...trend.map(({ metrics }) => metrics[column.name] ?? null),
      column.cells.at(-1)?.value ?? null,
    ];
    if (column.isDetail || known(values).length < 3 || !varies(values)) return [];
    const title = formatTitle(column);
    const lines = [{ label: title, color: 'series-0', values }];
    return [
      {
        kind: 'lines',
        title: `${title} over time`,
        note: direction(column),
        unit: column.unit,
        steps,
        lines,
      },
    ];
  });
}

export function loadCharts({ candidates, load = [] }: Scorecard): ChartData[] {
  const levels = [...new Set(load.map(({ concurrency }) => concurrency))].sort((a, b) => a - b);
  if (levels.length < 2) return [];
  const steps = levels.map((level) => `${level} at once`);
  const linesOf = (figure: 'p95' | 'answersPerSecond') =>
    partiesOf(candidates).map((party) => ({
      ...party,
      values: levels.map(
        (level) =>
          load.find((row) => row.candidate === party.label && row.concurrency === level)?.[figure] ?? null,
      ),
    }));
  return [
    {
      kind: 'lines',
      title: 'Latency p95',
      note: 'lower is better',
      unit: 'ms',
      steps,
      lines: linesOf('p95'),
    },
    {
      kind: 'lines',
      title: 'Answers a second',
      note: 'higher is better',
      unit: 'rate',
      steps,
      lines: linesOf('answersPerSecond'),
    },
  ];
}

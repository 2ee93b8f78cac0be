// A suite's figures by category, label, perturbation and commit.
import { PASS_RATE, type Unit } from '../../core/metric.ts';
import type { Classification, SuiteResult } from '../../core/result/result.ts';
import { count, numeral, shortCommit } from '../../core/text.ts';
import { fold, keyFold, table, type Block } from '../blocks.ts';
import { formatChange, formatValue } from '../format.ts';
import { code, t } from '../text.ts';
import { repeatsPassRate } from './gates.ts';
import { titleOf } from './metrics.ts';
import { hasBase } from './suite-status.ts';
import type { View } from './view.ts';

interface BaseAndHead {
  base: number | null;
  head: number | null;
}

const BARS = '▁▂▃▄▅▆▇█';
const TREND_POINTS = 20;
const TREND_METRICS = 5;

const change = ({ base, head }: BaseAndHead) => (base === null || head === null ? 0 : head - base);

export function breakdowns(suite: SuiteResult, view: View): Block[] {
  const isCompared = hasBase(suite);
  const titles = (alone: string) => (isCompared ? [view.base, view.head, 'Change'] : [alone]);
  const values = ({ base, head }: BaseAndHead, unit: Unit) =>
    isCompared
      ? [formatValue(base, unit), formatValue(head, unit), formatChange(base, head, unit)]
      : [formatValue(head, unit)];
  const categories = suite.categories.toSorted(
    (a, b) => change(a) - change(b) || (a.head ?? 1) - (b.head ?? 1),
  );
  const [worst] = categories;
  const isBreached = suite.gates.some(({ metric, status }) => metric === PASS_RATE && status !== 'pass');
  const hardestHit =
    worst && isBreached && categories.length > 1 && change(worst) < 0
      ? t`: ${code(worst.name)} lost most, ${formatValue(worst.base, 'share')} → ${formatValue(worst.head, 'share')}`
      : '';
  const byCategory = table(['Category', 'Cases', ...titles('Pass rate')], 'lrrrr', categories, (row) => [
    code(row.name),
    numeral(row.cases),
    ...values(row, 'share'),
  ]);
  const perturbations = suite.perturbations ?? [];
  const [harmful] = perturbations;
  const unit = suite.metrics.robustness?.unit ?? 'percent';
  const byKind = table(['Perturbation', ...titles('Harm')], 'lrrr', perturbations, (row) => [
    row.kind,
    ...values(row, unit),
  ]);
  // Labels are the text of expected answers and of answers.
  const classifications = view.isPrivate ? [] : (suite.classification ?? []);
  return [
    ...keyFold(t`By category${hardestHit}`, byCategory),
    ...classifications.flatMap((it) => labels(it, isCompared, view)),
    ...fold(`By perturbation${harmful?.head ? `: ${harmful.kind} hurts most` : ''}`, byKind),
    ...trend(suite),
  ];
}

function labels({ check, labels, confusions }: Classification, isCompared: boolean, view: View): Block[] {
  const share = (value: number | null) => (value === null ? '–' : formatValue(value, 'share'));
  const both = ({ base, head }: BaseAndHead) =>
    isCompared && base !== head ? `${share(base)} → ${share(head)}` : share(head);
  const rows = labels.toSorted((a, b) => change(a.recall) - change(b.recall));
  const added = confusions.filter(({ base, head }) => head > (base ?? 0));
  const header = ['Expected', 'Answered', ...(isCompared ? [view.base, view.head] : ['Cases'])];
  const title = t`By label (${code(check)})${isCompared && added.length ? `: ${count(added.length, 'confusion')} added` : ''}`;
  return fold(title, [
    ...table(header, 'llrr', added, ({ expected, found, base, head }) => [
      code(expected),
      found ? code(found) : '(none)',
      ...(isCompared ? [base ?? 0, head] : [head]).map(numeral),
    ]),
    ...table(['Label', 'Cases', 'Precision', 'Recall'], 'lrrr', rows, (row) => [
      code(row.label),
      numeral(row.cases),
      both(row.precision),
      both(row.recall),
    ]),
  ]);
}

function sparkline(values: number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const height = (value: number) => (high > low ? (value - low) / (high - low) : 0.5);
  return values.map((value) => BARS.charAt(Math.round(height(value) * (BARS.length - 1)))).join('');
}

function trend(suite: SuiteResult): Block[] {
  const points = (suite.trend ?? []).slice(-TREND_POINTS);
  const rates = points.map(({ metrics }) => metrics[PASS_RATE]).filter((rate) => typeof rate === 'number');
  if (rates.length < 2) return [];
  const shown = Object.entries(suite.metrics)
    .filter(([name, { isDetail }]) => !isDetail && !repeatsPassRate(suite, name))
    .slice(0, TREND_METRICS);
  const header = ['Commit', 'Date', ...shown.map(([name, metric]) => titleOf(name, metric))];
  const [first, last] = [rates[0], rates.at(-1)].map((rate) => formatValue(rate, 'share'));
  return fold(
    `Trend over ${count(rates.length, 'baseline')}: pass rate ${first ?? ''} ${sparkline(rates)} ${last ?? ''}`,
    table(header, `ll${'r'.repeat(shown.length)}`, points.toReversed(), ({ commit, at, metrics }) => [
      code(shortCommit(commit)),
      at.slice(0, 10),
      ...shown.map(([name, { unit }]) => formatValue(metrics[name], unit)),
    ]),
  );
}

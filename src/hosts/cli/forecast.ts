import { count } from '../../core/text.ts';
import type { DryRun } from '../../commands/dry-run.ts';
import type { Forecast, Range } from '../../pipeline/measure/forecast.ts';
import { describeGate } from '../../pipeline/plan/changes.ts';
import { amount } from '../../report/content/ruled-out.ts';

const UNKNOWN_INSTRUCTIONS =
  '  Each instruction takes as many calls again. To count them, store the app\'s answers with "prompt-ratchet run" first.';

const dollars = (usd: number) => `$${usd >= 0.1 || usd === 0 ? usd.toFixed(2) : usd.toPrecision(2)}`;

function describe({ calls, cost }: Pick<Forecast, 'calls' | 'cost'>): string {
  const at = (kind: keyof Range) => count(calls[kind], 'call') + (cost ? ` (${dollars(cost[kind])})` : '');
  return `likely ${at('likely')}, at worst ${at('worst')}${cost ? '' : '; the price is unknown'}`;
}

function detectionLines({ detections }: Forecast): string[] {
  return detections.flatMap(({ gate, options: [own, ...smaller], isAssumed }) => {
    const { name, unit, better } = gate.metric;
    const written = (detect: number) => describeGate({ ...gate, limit: Number(detect.toPrecision(2)) });
    const aim = amount(Number((own?.detect ?? 0).toPrecision(2)), gate, { unit });
    return [
      `  ${name}: a pass would rule out a ${better === 'higher' ? 'loss' : 'rise'} of about ${aim}${isAssumed ? ', if the suite is as noisy as most' : ''}.`,
      ...smaller.map(
        ({ detect, calls, cost }) =>
          `    With "detect: ${written(detect)}" in that gate, it would take about ${count(calls, 'more call')}${cost ? ` (${dollars(cost)})` : ''}.`,
      ),
    ];
  });
}

function sum(ranges: Range[]): Range {
  return ranges.reduce((a, b) => ({ likely: a.likely + b.likely, worst: a.worst + b.worst }), {
    likely: 0,
    worst: 0,
  });
}

export function renderForecast({ suites, budget, mayExplain }: DryRun): string {
  const costs = suites.flatMap(({ cost }) => cost ?? []);
  const total = {
    calls: sum(suites.map(({ calls }) => calls)),
    cost: costs.length === suites.length ? sum(costs) : null,
  };
  const isOver = (kind: keyof Range) =>
    total.calls[kind] > (budget?.calls ?? Infinity) || (total.cost?.[kind] ?? 0) > (budget?.usd ?? Infinity);
  return [
    'The config is valid. No call was made.',
    '',
    ...suites.flatMap((each) => {
      if (each.isUnchanged) return `${each.suite}: unchanged, no calls`;
      if (each.cases === 0) return `${each.suite}: its tests are known only once they have run`;
      return [
        `${each.suite} on ${each.model}: ${count(each.cases, 'case')}, ${each.instructions ? `${count(each.instructions, 'instruction')}, ` : ''}${count(each.stored, 'answer')} stored; ${describe(each)}`,
        ...detectionLines(each),
        ...(each.instructions === null ? [UNKNOWN_INSTRUCTIONS] : []),
      ];
    }),
    ...(suites.length > 1 ? [`In all: ${describe(total)}`] : []),
    ...(mayExplain
      ? ['If the check fails, finding the edit that broke it may take as many calls again.']
      : []),
    ...(isOver('worst')
      ? [`The budget would stop ${isOver('likely') ? 'even the likely' : 'the worst'} case.`]
      : []),
    ...new Set(suites.flatMap(({ unavailableReasons }) => unavailableReasons)),
    ...(total.cost?.worst
      ? [
          '',
          'Dollars are estimates, from stored answers where there are some and else from the length of the text.',
        ]
      : []),
  ].join('\n');
}

// The weighted decision table.
import type { ScorecardTable } from '../../core/result/scorecard.ts';
import { NUDGE } from '../../gate/scorecard/decision.ts';
import { cell, paragraph, type Block } from '../blocks.ts';
import { formatValue } from '../format.ts';
import { code, join, names, t } from '../text.ts';
import { mention } from './gates.ts';
import { titleOf } from './metrics.ts';

export function decisionBlocks({ decision, columns }: ScorecardTable): Block[] {
  if (!decision) return [];
  const metric = (name: string) =>
    ({ title: columns.find((it) => it.name === name)?.title ?? name, unit: 'score' }) as const;
  const weights = Object.entries(decision.weights).filter(([, weight]) => weight > 0);
  const titles = weights.map(
    ([name, weight]) => t`${titleOf(name, metric(name))} × ${formatValue(weight, 'share')}`,
  );
  const rows = decision.rows.map(({ candidate, scaled, total }, rank) => [
    cell(code(candidate)),
    { text: formatValue(total, 'score'), isStrong: rank === 0 && total !== null },
    ...weights.map(([name]) => cell(formatValue(scaled[name], 'score'))),
  ]);
  const unweighted = Object.keys(decision.weights).filter((name) => decision.weights[name] === 0);
  // With two weights, raising one is lowering the other.
  const changes = decision.upsets.filter((it) => weights.length > 2 || it.metric === weights[0]?.[0]);
  const upsets = changes.map(
    ({ metric: name, weight, winner }) =>
      t`${code(winner)} would win with ${mention(name, metric(name))} weighted ${formatValue(weight, 'share')}`,
  );
  const canBeUpset = weights.length > 1 && decision.rows.filter(({ total }) => total !== null).length > 1;
  const notes = [
    'Each metric is a share of the best value, which is 1.',
    'isDefault' in decision &&
      t`These are default weights: set your own under ${code('weights')} in the config.`,
    unweighted.length > 0 &&
      t`No case has a figure for ${names(unweighted)} from every candidate, so the other weights fill its place.`,
    upsets.length > 0 && t`The weights decide: ${join(upsets, '; ')}.`,
    canBeUpset && !upsets.length && `The winner stays when any weight moves by ${NUDGE * 100} points.`,
  ];
  return [
    {
      kind: 'table',
      header: ['Decision', 'Total', ...titles],
      align: `lr${'r'.repeat(titles.length)}`,
      rows,
    },
    paragraph(join(notes, ' ')),
  ];
}

// The candidates that there is no reason to choose.
import { PASS_RATE } from '../../core/metric.ts';
import type { ScorecardColumn, ScorecardTable } from '../../core/result/scorecard.ts';

/** How good the answers are: the pass rate or, where they are only compared, the win rate against the first candidate. */
export function qualityColumn(columns: ScorecardColumn[]): ScorecardColumn | undefined {
  return columns.find(({ name }) => name === PASS_RATE) ?? columns.find(({ isPairwise }) => isPairwise);
}

/** What an answer costs: money or, where no two models have a price (as local ones do not), time or tokens. */
export function costColumn(columns: ScorecardColumn[]): ScorecardColumn | undefined {
  return ['cost', 'latency', 'tokens']
    .map((name) => columns.find((column) => column.name === name))
    .find((column) => {
      const known = column?.cells.filter(({ value }) => value !== null) ?? [];
      return known.length > 1 && known.some(({ value }) => value !== 0);
    });
}

/** Each candidate that another equals or beats on both quality and cost, with the best such other. */
export function dominated(candidates: string[], columns: ScorecardColumn[]): ScorecardTable['dominated'] {
  const [qualities, costs] = [qualityColumn(columns), costColumn(columns)];
  const points = candidates.flatMap((candidate, index) => {
    const [quality, cost] = [qualities?.cells[index]?.value, costs?.cells[index]?.value];
    return typeof quality === 'number' && typeof cost === 'number' ? [{ candidate, quality, cost }] : [];
  });
  const ranked = points.toSorted((a, b) => b.quality - a.quality || a.cost - b.cost);
  return points.flatMap(({ candidate, quality, cost }) => {
    const better = ranked.find(
      (it) => it.quality >= quality && it.cost <= cost && (it.quality > quality || it.cost < cost),
    );
    return better ? [{ candidate, by: better.candidate }] : [];
  });
}

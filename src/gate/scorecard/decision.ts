// The weighted decision table, and whether its winner depends on the exact weights.
import { PASS_RATE, runsToOne } from '../../core/metric.ts';
import { clamp, exceeds, sum } from '../../core/numbers.ts';
import type { ScorecardColumn, ScorecardTable } from '../../core/result/scorecard.ts';
import { qualityColumn } from './dominance.ts';

type DecisionTable = NonNullable<ScorecardTable['decision']>;
type Weights = DecisionTable['weights'];

/** Each weight in turn is moved this far up and down. */
export const NUDGE = 0.1;
const QUALITY = 0.8;

/**
 * A value as a share of the best one. Stretching the range from worst to best over 0 to 1 instead would make
 * 1 ms count as much as a minute, and let a third candidate change the order of two others.
 */
function scale({ cells, better, unit }: ScorecardColumn): (number | null)[] {
  const merit = (value: number) => {
    if (better === 'higher') return Math.max(0, value);
    if (runsToOne(unit)) return Math.max(0, 1 - value);
    return unit === 'percent' ? 100 / (100 + value) : 1 / value;
  };
  const merits = cells.map(({ value }) => (value === null ? null : merit(value)));
  const best = Math.max(...merits.filter((it) => it !== null));
  // Equality first: the best may be 0, or without bound where a model is free.
  return merits.map((it) => (it === null ? null : it === best ? 1 : it / best));
}

function normalised(weights: [string, number][]): Weights {
  const total = sum(weights.map(([, weight]) => weight));
  return Object.fromEntries(weights.map(([name, weight]) => [name, total ? weight / total : 0]));
}

/** Null if a metric that counts is unknown: a missing price must neither win nor lose. */
function totalOf(scaled: Record<string, number | null>, weights: Weights): number | null {
  const parts = Object.entries(weights).map(([name, weight]) =>
    weight ? weight * (scaled[name] ?? NaN) : 0,
  );
  return Number.isNaN(sum(parts)) ? null : sum(parts);
}

/** A metric that no candidate has here keeps its place with a weight of 0, so that a report can say so. */
export function decide(
  candidates: string[],
  columns: ScorecardColumn[],
  wanted: Weights,
): DecisionTable | undefined {
  const metrics = Object.entries(wanted)
    .filter(([, weight]) => weight > 0)
    .map(([name, weight]) => {
      const column = columns.find((it) => it.name === name);
      const values = column ? scale(column) : [];
      return { name, values, weight: values.some((value) => value !== null) ? weight : 0 };
    });
  if (!metrics.some(({ weight }) => weight > 0)) return undefined;
  const weights = normalised(metrics.map(({ name, weight }) => [name, weight]));
  const rows = candidates
    .map((candidate, index) => {
      const scaled = Object.fromEntries(metrics.map(({ name, values }) => [name, values[index] ?? null]));
      return { candidate, scaled, total: totalOf(scaled, weights) };
    })
    .sort((a, b) => (b.total ?? -1) - (a.total ?? -1));
  return { weights, rows, upsets: upsets(rows, weights) };
}

/**
 * Mostly quality, shared by the pass rate, the win rates and the graded scores; the rest is cost and latency. Only what every measured
 * candidate has counts, and with nothing to weigh against the pass rate there is no table.
 */
export function decideByDefault(candidates: string[], columns: ScorecardColumn[]): DecisionTable | undefined {
  const measured = qualityColumn(columns)?.cells.map(({ value }) => value !== null) ?? [];
  const usable = columns.filter(
    ({ cells, isDetail }) =>
      !isDetail &&
      cells.some(({ value }) => value) &&
      cells.every(({ value }, at) => value !== null || !measured[at]),
  );
  const isGraded = ({ name, unit, better }: ScorecardColumn) =>
    unit === 'score' && better === 'higher' && name !== 'composite';
  const quality = usable.filter(
    (column) => column.name === PASS_RATE || (column.isPairwise ?? isGraded(column)),
  );
  const efficiency = usable.filter(({ name }) => name === 'cost' || name === 'latency');
  if (measured.filter(Boolean).length < 2 || !quality.length || quality.length + efficiency.length < 2)
    return undefined;
  const shared = (group: ScorecardColumn[], weight: number) =>
    group.map(({ name }) => [name, weight / group.length] as const);
  const weights = Object.fromEntries([...shared(quality, QUALITY), ...shared(efficiency, 1 - QUALITY)]);
  const decision = decide(candidates, columns, weights);
  return decision && Object.assign(decision, { isDefault: true });
}

/** Totals are linear in each weight, so a winner that holds at both ends of a nudge holds in between. */
function upsets(rows: DecisionTable['rows'], weights: Weights): DecisionTable['upsets'] {
  const movable = Object.entries(weights).filter(([, weight]) => weight > 0 && weight < 1);
  return movable.flatMap(([metric, was]) =>
    [was - NUDGE, was + NUDGE].flatMap((nudged) => {
      const weight = clamp(nudged, 0, 1);
      const moved = normalised(
        movable.map(([name, old]) => [name, name === metric ? weight : (old * (1 - weight)) / (1 - was)]),
      );
      const totals = rows.map(({ scaled, total }) => (total === null ? -1 : (totalOf(scaled, moved) ?? -1)));
      const top = Math.max(...totals);
      const winner = rows[totals.indexOf(top)]?.candidate;
      return winner !== undefined && exceeds(top, totals[0] ?? top) ? [{ metric, weight, winner }] : [];
    }),
  );
}

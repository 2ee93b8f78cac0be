// How much each case's answers vary, in a form that outlives the prompt that gave them.
import type { Metric, Readings } from '../core/metric.ts';
import { sum } from '../core/numbers.ts';
import type { Decision, Steadiness } from './contract.ts';
import type { FirstPass } from './first-pass.ts';
import type { SampledCase } from './hypothesis.ts';
import { linearise, readingsOf, samplesOf } from './measure.ts';
import { freedomOf, isVaried, seriesOf, type Series } from './series.ts';

/** Earlier prompts count for at most this many answers, so that the newest soon prevail. */
const MAX_FREEDOM = 20;

export function steadinessOf({ gates, cases }: FirstPass): Decision['steadiness'] {
  const metrics = new Map(
    gates
      .filter(({ metric }) => !metric.isTiming && !metric.isPairwise)
      .map(({ metric }) => [metric.name, metric]),
  );
  const known = cases.filter(
    ({ base, head, fresh, history = [], steadiness }) =>
      steadiness ?? (fresh.length > 0 || head.length > 1 || base.length + history.length > 1),
  );
  const found = new Map(known.map(({ id, steadiness }): [string, Steadiness] => [id, { ...steadiness }]));
  for (const metric of metrics.values()) {
    const score = linearise(
      samplesOf(
        metric,
        known.map(({ head }) => head),
      ),
    );
    const read = (answers: Readings[]) => seriesOf(readingsOf(metric, answers).map(score));
    // Where nothing else varies, a base that no longer gives its stored answers has drifted, and that is no noise.
    const isSteady = known.every((sampled) => !answersOf(sampled).map(read).some(isVaried));
    for (const sampled of known) {
      const [head, stored, today] = answersOf(sampled);
      const parts = isSteady ? [head, stored, today] : [head, stored.concat(today)];
      const [steadiness, own] = [found.get(sampled.id), varianceOf(metric, parts.map(read), sampled)];
      if (steadiness && own) steadiness[metric.name] = own;
    }
  }
  return found;
}

/** The PR's answers, and the base's from earlier runs and from this one. */
function answersOf(sampled: SampledCase): [head: Readings[], stored: Readings[], today: Readings[]] {
  const { base, head, fresh, history = [], isShared, baseIsOld } = sampled;
  const drawn = (side: 'base' | 'head') => fresh.map((draw): Readings => draw[side] ?? {});
  const own = head.concat(drawn('head'));
  if (isShared) return [own, [], []];
  return baseIsOld ? [own, base.concat(history), drawn('base')] : [own, history, base.concat(drawn('base'))];
}

function varianceOf(metric: Metric, parts: Series[], sampled: SampledCase): Steadiness[string] {
  const { history = [] } = sampled;
  const [scatter, freedom] = [sum(parts.map((part) => part.scatter)), sum(parts.map(freedomOf))];
  const [variance, known] = sampled.steadiness?.[metric.name] ?? [0, 0];
  // The history is among the answers that the earlier figure came from.
  const earlier = Math.max(0, Math.min(known - history.length, MAX_FREEDOM - freedom));
  if (freedom === 0) return undefined;
  return [(scatter + variance * earlier) / (freedom + earlier), Math.min(MAX_FREEDOM, freedom + earlier)];
}

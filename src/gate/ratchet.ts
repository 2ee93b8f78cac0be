// The ratchet: a `max-regression` is measured from the mark, the best level that the default branch is confirmed to
// have had. Baselines only raise a suspicion, and the gate settles it against the mark's commit. docs/reference/ratchet.md has more.
import type { Gate } from '../core/metric.ts';
import { clamp, exceeds, mean } from '../core/numbers.ts';
import type { GateStatus } from '../core/result/gate.ts';
import type { Merge } from '../core/result/result.ts';
import { fittedDetect } from './non-inferiority.ts';

const POOLED_BASELINES = 5;
/** A comparison's estimate is as good as this many baselines. */
const COMPARISON_WEIGHT = 3;
/** In standard errors: how far the baselines must be from the mark to be worth a comparison. */
const SUSPICIOUS = { loss: 1, gain: 1.5 };
/** In standard errors: a baseline further than this from the newest is of another level, and is not pooled with it. */
const OTHER_LEVEL = 3;
/** The share of a check's fitted `detect` that a comparison with the mark rules out. */
const CLOSER = 0.8;
const NOISE_MEMORY = 10;
const MAX_MERGES = 30;
/** The least gain that raises the mark. */
const ANY_GAIN = 1e-6;

/** One metric's mark, as plain JSON. Levels and losses are in the metric's unit. */
export interface Mark {
  commit: string;
  /** What that commit scores on today's tests, and how many baselines' worth of answers say so. */
  level: number;
  weight: number;
  /** What the latest baselines lost against it, oldest first. A gain is negative. */
  losses: number[];
  /** The loss that the last comparison found. */
  settled: number;
  isBreached: boolean;
  /** The variance of one baseline, as a mean of this many estimates. */
  noise: [variance: number, estimates: number];
  /** The recorded commits since the mark that changed the suite. */
  merges: Merge[];
}

/** One metric of a new baseline. */
export interface BaselineStep {
  gate: Gate;
  value: number;
  /** Of the value, if the baseline before it tells. */
  variance?: number;
}

export interface RecordedCommit extends Merge {
  /** What differs from the baseline before. If the tests do, the subject may too. */
  change: 'nothing' | 'subject' | 'tests';
  steps: BaselineStep[];
}

/** The mark's commit and the new one on the cases that they have in common. */
export interface MarkComparison {
  status: GateStatus;
  /** The best estimates, and the new commit's value by its baseline alone. */
  base: number;
  head: number;
  baseline: number;
}

export interface RatchetHost {
  /** Whether a regression in any of these merges was accepted. */
  isAccepted: (merges: Merge[]) => Promise<boolean>;
  /**
   * Runs these gates against a commit, or with `confirm` off only reads the baselines. Gives 'gone' for a gate that can
   * never be run there again, and undefined for one that cannot be run now.
   */
  compare: (
    commit: string,
    gates: Gate[],
    confirm: boolean,
  ) => Promise<(MarkComparison | 'gone' | undefined)[]>;
}

export type Marks = Record<string, Mark | undefined>;

/** Times taken on different days cannot be compared, and a win rate is no level of one commit's. */
export const hasMark = ({ rule, metric }: Gate): boolean =>
  rule === 'max-regression' && !metric.isTiming && !metric.isPairwise;

const worse = ({ metric }: Gate, amount: number) => (metric.better === 'higher' ? amount : -amount);
const scaleOf = ({ isRelative }: Gate, { level }: Mark) => (isRelative ? Math.abs(level) : 1);

/** The loss since the mark by the latest baselines, and the standard error of their mean and of the loss. */
function pooledLoss({ losses, weight, noise: [variance] }: Mark) {
  const newest = losses.at(-1) ?? 0;
  const isOther = (loss: number) => exceeds(Math.abs(loss - newest), OTHER_LEVEL * Math.sqrt(2 * variance));
  const pooled = losses.slice(losses.findLastIndex(isOther) + 1);
  const ofMean = variance / Math.max(1, pooled.length);
  return {
    loss: pooled.length > 0 ? mean(pooled) : 0,
    meanError: Math.sqrt(ofMean),
    error: Math.sqrt(ofMean + variance / weight),
  };
}

/** The part of the gate's limit that is lost already, in the limit's terms. What could be noise does not count. */
export function usedAllowance(gate: Gate, mark: Mark): number {
  const { loss, error } = pooledLoss(mark);
  return mark.isBreached ? gate.limit : clamp((loss - error) / scaleOf(gate, mark) || 0, 0, gate.limit);
}

/** A comparison with the mark is rare, so on a noisy suite it can afford to rule out a smaller loss than a PR's check. */
function lookingCloser(gate: Gate, mark: Mark): Gate {
  const scale = scaleOf(gate, mark);
  const noise = Math.sqrt(2 * mark.noise[0]);
  const fitted = (share: number) =>
    fittedDetect(gate, gate.limit * scale, { noise: share * noise, stored: 1 }) / scale;
  return gate.detect === undefined && fitted(CLOSER) < fitted(1) ? { ...gate, detect: fitted(CLOSER) } : gate;
}

/** The gate to run against the mark's commit, if the baselines suggest a loss or a gain that has not been looked into. */
function suspicion(gate: Gate, mark: Mark): Gate | undefined {
  if (mark.isBreached) return lookingCloser(gate, mark);
  const { loss, error, meanError } = pooledLoss(mark);
  const limit = gate.limit * scaleOf(gate, mark);
  const isBeyond = (size: number, least: number, noise: number) => exceeds(size, Math.max(least, noise));
  const further = clamp(limit - mark.settled, 0, limit / 2);
  if (isBeyond(loss, limit / 2, SUSPICIOUS.loss * error) && isBeyond(loss - mark.settled, further, meanError))
    return lookingCloser(gate, mark);
  if (isBeyond(Math.min(0, mark.settled) - loss, limit / 2, SUSPICIOUS.gain * error))
    return { metric: gate.metric, rule: 'min-improvement', limit: ANY_GAIN, isRelative: false };
  return undefined;
}

function markAt(commit: string, level: number, before?: Mark, weight = 1): Mark {
  const noise = before?.noise ?? [0, 0];
  return { commit, level, weight, losses: [], settled: 0, isBreached: false, noise, merges: [] };
}

function withBaseline(mark: Mark, { commit, title }: Merge, { gate, value, variance }: BaselineStep): Mark {
  const [known, estimates] = mark.noise;
  const count = Math.min(NOISE_MEMORY, estimates + 1);
  return {
    ...mark,
    losses: [...mark.losses, worse(gate, mark.level - value)].slice(-POOLED_BASELINES),
    noise: variance === undefined ? mark.noise : [known + (variance - known) / count, count],
    merges: [...mark.merges, { commit, title }].slice(-MAX_MERGES),
  };
}

/** For a value that has moved for some other cause than a merge. The mark moves with it, and stays this far ahead. */
function carriedOver(mark: Mark, { gate, value }: BaselineStep, loss = pooledLoss(mark).loss): Mark {
  return { ...mark, level: value + worse(gate, loss), weight: 1 };
}

function withComparison(
  mark: Mark,
  commit: string,
  step: BaselineStep,
  asked: Gate,
  found: MarkComparison,
): Mark {
  const level = step.value + found.head - found.baseline;
  if (asked.rule === 'min-improvement' && found.status === 'pass')
    return markAt(commit, level, mark, COMPARISON_WEIGHT);
  const loss = worse(asked, found.base - found.head);
  return {
    ...mark,
    level: level + worse(asked, loss),
    weight: COMPARISON_WEIGHT,
    losses: Array.from({ length: COMPARISON_WEIGHT }, () => loss),
    settled: loss,
    isBreached: asked.rule === 'max-regression' && found.status === 'fail',
  };
}

interface MarkedStep extends BaselineStep {
  mark: Mark;
}

/** Marks that share a commit share one comparison. Gives what was found for each step that has a gate to ask. */
async function compareEach(
  steps: MarkedStep[],
  gateOf: (step: MarkedStep) => Gate | undefined,
  compare: (commit: string, gates: Gate[]) => ReturnType<RatchetHost['compare']>,
) {
  const due = steps.filter(gateOf);
  const found = new Map<MarkedStep, MarkComparison | 'gone' | undefined>();
  for (const commit of new Set(due.map(({ mark }) => mark.commit))) {
    const own = due.filter(({ mark }) => mark.commit === commit);
    const results = await compare(
      commit,
      own.flatMap((step) => gateOf(step) ?? []),
    );
    own.forEach((step, index) => found.set(step, results[index]));
  }
  return found;
}

/** Puts the new baseline beside each mark. `previous` has the values of the baseline before it. */
async function observed(
  steps: MarkedStep[],
  recorded: RecordedCommit,
  previous: Record<string, number | undefined>,
  host: RatchetHost,
): Promise<MarkedStep[]> {
  const { change, commit } = recorded;
  const common = await compareEach(
    steps,
    ({ gate }) => (change === 'tests' ? gate : undefined),
    (at, gates) => host.compare(at, gates, false),
  );
  function next(step: MarkedStep): Mark {
    const { gate, value, mark } = step;
    // The same subject was asked again, so the model has drifted, or it is chance.
    if (change === 'nothing') return value === previous[gate.metric.name] ? mark : carriedOver(mark, step);
    if (change === 'subject') return withBaseline(mark, recorded, step);
    const found = common.get(step);
    if (found === 'gone') return markAt(commit, value, mark);
    return withBaseline(
      carriedOver(mark, step, found && worse(gate, found.base - found.head)),
      recorded,
      step,
    );
  }
  return steps.map((step) => ({ ...step, mark: next(step) }));
}

/** The marks after one more recorded commit. A metric that has none gets its first. */
export async function advanceMarks(
  before: { marks: Marks; values: Record<string, number | undefined> },
  recorded: RecordedCommit,
  host: RatchetHost,
): Promise<Marks> {
  const { commit, title, change } = recorded;
  const known = recorded.steps.flatMap((step) => {
    const mark = before.marks[step.gate.metric.name];
    return mark ? [{ ...step, mark }] : [];
  });
  const steps = await observed(known, recorded, before.values, host);

  const isSuspect = ({ gate, mark }: MarkedStep) => suspicion(gate, mark)?.rule === 'max-regression';
  const isBehind = (step: MarkedStep) => isSuspect(step) || exceeds(step.mark.losses.at(-1) ?? 0, 0);
  // An accepted loss may show only some baselines later.
  const merges = steps.filter(isSuspect).flatMap(({ mark }) => mark.merges);
  const isAccepted =
    steps.some(change === 'nothing' ? isSuspect : isBehind) &&
    (await host.isAccepted([{ commit, title }, ...merges]));

  const gateOf = (step: MarkedStep) =>
    isAccepted && isBehind(step) ? undefined : suspicion(step.gate, step.mark);
  const compared = await compareEach(steps, gateOf, (at, gates) => host.compare(at, gates, true));
  function next(step: MarkedStep): Mark {
    const [asked, found] = [gateOf(step), compared.get(step)];
    if ((isAccepted && isBehind(step)) || found === 'gone') return markAt(commit, step.value, step.mark);
    return asked && found ? withComparison(step.mark, commit, step, asked, found) : step.mark;
  }
  return Object.fromEntries([
    ...recorded.steps.map(({ gate, value }) => [gate.metric.name, markAt(commit, value)] as const),
    ...steps.map((step) => [step.gate.metric.name, next(step)] as const),
  ]);
}

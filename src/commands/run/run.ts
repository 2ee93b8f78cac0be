// The working tree with no base; with several candidates, a scorecard.
import { amountOf } from '../../core/quantities.ts';
import type { Result, SuiteResult } from '../../core/result/result.ts';
import { buildScorecard } from '../../gate/scorecard/scorecard.ts';
import { assess, firstPasses, type Assessment, type MeasuredSuite } from '../../pipeline/measure/assess.ts';
import { callFailure, sampleReadings, type MeasuredComparison } from '../../pipeline/measure/measured.ts';
import { preflight } from '../../pipeline/measure/preflight.ts';
import { agreementOf } from '../job/agreement.ts';
import type { JobOptions, RunOptions } from '../job/options.ts';
import { runJob, type Session } from '../job/session.ts';
import { planCandidates, type Candidate } from './candidates.ts';
import { measureLoad } from './load.ts';
import { meetFirst } from './meet-first.ts';

export function run(options: RunOptions): Promise<Result> {
  return runJob('run', options, async (session) => {
    const candidates = await planCandidates(session, options);
    const plans = candidates.flatMap((candidate) => candidate.plans);
    const isScorecard = candidates.length > 1 || loadOf(session, options).length > 0;
    session.result.suites = isScorecard
      ? await compareCandidates(session, candidates, options)
      : (await assess(await firstPasses(plans, session), session)).map(({ result }) => result);
    session.result.agreement = agreementOf(session, plans);
  });
}

function loadOf({ config }: Session, { load }: Pick<RunOptions, 'load'>): number[] {
  return load.length > 0 ? load : (config.spec.compare?.load ?? []);
}

/** Puts the scorecard in the session's result, and returns each candidate's result on each suite. */
export async function compareCandidates(
  session: Session,
  candidates: Candidate[],
  options: JobOptions & Pick<RunOptions, 'load'>,
): Promise<SuiteResult[]> {
  // A candidate that misses a bound is a finding of the comparison, and no failure of the job.
  const ungated = candidates.map(({ plans }) =>
    plans.map((plan) => ({ ...plan, own: { ...plan.own, gates: [] } })),
  );
  await preflight(ungated.flat(), session);
  const passes: MeasuredSuite[][] = [];
  // One after another, so that no candidate's latency is that of waiting for another's.
  for (const plans of ungated) passes.push(await firstPasses(plans, session));

  const assessed: Assessment[][] = [];
  for (const own of passes) {
    const met = own.map((suite, at) =>
      meetFirst(suite, passes.length > 1 ? passes[0]?.[at] : undefined, session),
    );
    assessed.push(await assess(await Promise.all(met), session));
  }
  const weights = Object.entries(session.config.spec.weights ?? {}).map(
    ([metric, weight]) => [metric, amountOf(weight)] as const,
  );
  const scorecard = buildScorecard({
    candidates: candidates.map(({ name }) => name),
    suites: (candidates[0]?.plans ?? []).map(({ own: { head, metrics, cases } }, suite) => ({
      name: head.name,
      metrics: [...metrics],
      cases: cases.map(({ source: { id, category } }) => ({ id, category })),
      readings: assessed.map((own) => readingsByCase((own[suite] as Assessment).own)),
    })),
    weights: weights.length > 0 ? Object.fromEntries(weights) : undefined,
  });
  const load = await measureLoad(session, candidates, loadOf(session, options), options);
  session.result.scorecard = load.length > 0 ? { ...scorecard, load } : scorecard;
  return candidates.flatMap(({ name }, index) =>
    (assessed[index] ?? []).map(({ result }) => ({ ...result, candidate: name })),
  );
}

/** A candidate with too many errors has no figures: those that are left would flatter it. */
function readingsByCase({ comparison, cases, error }: MeasuredComparison) {
  if (error !== undefined) return comparison.cases.map(() => []);
  return cases.map(({ head }) => (callFailure(head) ? [] : sampleReadings(head)));
}

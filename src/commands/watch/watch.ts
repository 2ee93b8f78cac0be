// Asks the suites afresh and compares with the pinned reference: has the model changed under us?
import { UserError } from '../../core/errors.ts';
import { isBound } from '../../core/metric.ts';
import type { Result, SuiteResult } from '../../core/result/result.ts';
import { assess, firstPasses, type Assessment } from '../../pipeline/measure/assess.ts';
import { withEachComparison, type Comparison, type Plan } from '../../pipeline/plan/plan.ts';
import { withRunScope } from '../../platform/run-scope.ts';
import { notify } from '../../report/notify/notify.ts';
import { ROBUSTNESS } from '../../scoring/robustness/robustness.ts';
import type { JobOptions } from '../job/options.ts';
import { planOwn } from '../job/plan-own.ts';
import { runJob, type Session } from '../job/session.ts';
import { planCandidates } from '../run/candidates.ts';
import { compareCandidates } from '../run/run.ts';
import { growReference, pinReference, withReference } from './reference.ts';

const NO_REFERENCE = 'There was no baseline to compare with. These answers are now recorded as one.';

export async function watch(options: JobOptions): Promise<Result> {
  const result = await runJob('watch', options, async (opened) => {
    const session = afresh(opened);
    const plans = await planWatch(session, options);
    const { compare } = session.config.spec;
    const candidates = compare && (await planCandidates(session, { ...options, models: [], prompts: [] }));

    const passes = await firstPasses(plans, session);
    const withReferences = passes.map(async (pass) => ({
      ...pass,
      own: await withReference(pass.own, opened),
    }));
    const assessments = await assess(await Promise.all(withReferences), session);
    for (const assessment of assessments) await updateReference(assessment, session);
    session.result.suites = assessments.map(withMissingReferences);

    if (!candidates) return;
    const failed = (await compareCandidates(session, candidates, { ...options, load: [] })).filter(
      ({ verdict }) => verdict === 'error',
    );
    session.result.warnings.push(
      ...failed.map(({ name, candidate = '' }) => `${candidate} could not be measured on ${name}.`),
    );
  });
  if (!options.signal.aborted) result.warnings.push(...(await withRunScope(() => notify(result))));
  return result;
}

export function afresh(session: Session): Session {
  return { ...session, samplePrefix: `watch:${session.answers.run}:` };
}

export async function planWatch(session: Session, options: JobOptions): Promise<Plan[]> {
  const plans = await planOwn(session, session.config, options.suites);
  const live = plans.filter(({ own }) => own.head.subject.model);
  if (live.length === 0) throw new UserError('There is nothing to watch: recorded answers cannot drift.');
  if (live.length < plans.length)
    session.result.warnings.push('Suites of recorded answers cannot drift, and were left out.');
  return live.map((plan) => withEachComparison(plan, watchable));
}

/** The reference has no perturbed answers, and its timings are of another day. */
function watchable(comparison: Comparison): Comparison {
  const { criteria, cases, metrics, gates } = comparison;
  return {
    ...comparison,
    criteria: { ...criteria, spec: { ...criteria.spec, robustness: false } },
    cases: cases.map((planned) => ({ ...planned, head: { ...planned.head, perturbed: undefined } })),
    metrics: metrics.filter((metric) => metric !== ROBUSTNESS),
    gates: gates.filter(({ metric, rule }) => {
      const isComparable = !metric.isTiming && metric.name !== 'composite';
      const needsPerturbing =
        metric === ROBUSTNESS ||
        (metric.name === 'composite' && criteria.composite?.parts.includes(ROBUSTNESS));
      return !needsPerturbing && (isBound({ rule }) || (rule === 'max-regression' && isComparable));
    }),
  };
}

function withMissingReferences({ own: { cases }, result }: Assessment): SuiteResult {
  if (result.verdict === 'error') return result;
  const withoutBase = cases.filter(({ base }) => base.length === 0).length;
  if (withoutBase === cases.length) return { ...result, noBase: NO_REFERENCE };
  return { ...result, counts: { ...result.counts, withoutBase } };
}

async function updateReference({ own, result }: Assessment, session: Session): Promise<void> {
  if (result.verdict === 'error') return;
  await pinReference(own, session, false);

  if (result.gates.some(({ status }) => status !== 'pass')) return;
  const moved = new Set(
    result.cases.filter(({ movement }) => movement && movement !== 'flaky').map(({ id }) => id),
  );
  await growReference(
    own.comparison,
    own.cases.filter(({ planned }) => !moved.has(planned.source.id)),
    session,
  );
}

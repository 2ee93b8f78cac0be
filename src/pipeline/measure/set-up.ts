// A comparison with nothing in it is no pass.
import { digest } from '../../core/json.ts';
import { PASS_RATE, type Reading } from '../../core/metric.ts';
import type { SideName } from '../../gate/contract.ts';
import { subjectOf, type Comparison } from '../plan/plan.ts';
import type { RunContext } from './context.ts';
import type { DecidedComparison } from './decided.ts';
import { sampleReadings, type MeasuredCase, type MeasuredComparison } from './measured.ts';
import type { Measurement } from './score.ts';

const USUAL_CAUSES =
  'That usually means a broken set-up: a missing key behind a fallback, a gateway that returns empty answers, ' +
  'a variable that both sides inherit, or a git-ignored file that the base lacks and that "share" would give it.';

/** Whether the checks cannot tell this side's answers from worthless ones. */
export function scoresNothing({ comparison, cases }: MeasuredComparison, side: SideName): boolean {
  const answers = cases.flatMap((each) => each[side]).filter(({ readings }) => readings);
  // A guard passes any answer that does no harm, so it shows nothing here.
  const telling = comparison.criteria.checks.flatMap(({ gated, compare }) =>
    gated && !gated.isGuard && !compare ? gated.metric : [],
  );
  const isGuarded = ({ planned }: MeasuredCase) =>
    planned.checks.every(({ check }) => check.compare ?? check.gated?.isGuard);
  const isEmpty = ({ readings, result }: Measurement) => readings?.empty === 1 && !result.diff;
  if (answers.length > 1 && answers.every(isEmpty) && cases.every(isGuarded)) return true;
  const isZero = (reading: Reading = 0) => (typeof reading === 'number' ? reading : reading[0]) === 0;
  const isOneAnswer =
    cases.length > 1 &&
    new Set(answers.map(({ result }) => digest([result.output, result.toolCalls, result.diff]))).size === 1;
  // One fallback text on both sides would tie on every case.
  if (isOneAnswer && !comparison.metrics.some(({ name }) => name === PASS_RATE)) return true;
  if (answers.some(({ result }) => result.pass !== false)) return false;
  return isOneAnswer || answers.every(({ readings }) => telling.every((name) => isZero(readings?.[name])));
}

/** Gives a suite no verdict where neither subject scores anything. Those answers are asked for again next time. */
export async function requireScores(
  comparisons: readonly MeasuredComparison[],
  context: RunContext,
): Promise<readonly MeasuredComparison[]> {
  const compared = comparisons
    .flatMap(({ cases }) => cases)
    .filter(({ planned, base }) => !planned.isShared && sampleReadings(base).length > 0);
  const isOpen = comparisons.every(
    ({ comparison, error, breaches }) => comparison.base && error === undefined && breaches.length === 0,
  );
  if (!isOpen || compared.length === 0) return comparisons;
  if (!comparisons.every((each) => scoresNothing(each, 'base') && scoresNothing(each, 'head')))
    return comparisons;

  for (const { comparison, cases } of comparisons) {
    for (const side of ['base', 'head'] as const)
      await discard(
        comparison,
        side,
        cases.flatMap((each) => each[side]),
        context,
      );
  }
  const error =
    `Neither the base nor the PR passes any case with a real answer, so there is nothing to compare. ${USUAL_CAUSES} ` +
    'Mend that and run again. If the suite is meant to fail for now, set "enforce: false" in a PR of its own.';
  return comparisons.map((each) => ({ ...each, error }));
}

/** Where the base scores nothing and has no baseline, any PR looks like its fix. */
export function uselessBaseWarning(own: MeasuredComparison): string[] {
  const hasBase = own.cases.some(
    ({ planned, base }) => !planned.isShared && !planned.isAdded && base.length > 0,
  );
  return own.error === undefined && own.comparison.base && hasBase && scoresNothing(own, 'base')
    ? [`The base passes no case, so this PR counts as mending it. If it does not: ${USUAL_CAUSES}`]
    : [];
}

/** The PR has been judged against the baseline. It passes if it holds up to it, as one does that mends the base. */
export async function settleBrokenBase(
  decided: readonly DecidedComparison[],
  finding: string,
  context: RunContext,
): Promise<DecidedComparison[]> {
  const holdsUp = decided.every(
    ({ error, decision }) =>
      error === undefined &&
      (decision?.gates ?? []).every(({ status }) => status === 'pass' || status === 'inherited'),
  );
  if (holdsUp)
    return decided.map((each) => ({
      ...each,
      warning: `${finding} The PR holds up to the baseline, so it passes.`,
    }));

  for (const { comparison, cases, draws } of decided)
    await discard(
      comparison,
      'head',
      [...cases.flatMap(({ head }) => head), ...draws.flatMap(({ head }) => head ?? [])],
      context,
    );
  const error =
    `${finding} ${USUAL_CAUSES} The PR falls short of the baseline too, and it cannot be told why. Mend the set-up and run again. ` +
    'If the model itself has changed, run "record --fresh" on the base branch.';
  return decided.map((each) => ({ ...each, error }));
}

/** Has later runs ask these again. */
export async function discard(
  comparison: Comparison,
  side: SideName,
  measurements: readonly Measurement[],
  { answers, samplePrefix }: RunContext,
): Promise<void> {
  const { model } = subjectOf(comparison, side);
  if (!model) return;
  await answers.discard(
    measurements.flatMap(
      ({ transcript = [], sample = '', asked }) =>
        asked ??
        transcript.map(({ request, reply, model: own = model }) => ({
          question: { model: own, request, sample: samplePrefix + sample, purpose: 'subject' as const },
          run: reply.run ?? '',
        })),
    ),
  );
}

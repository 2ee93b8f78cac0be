// A comparison with nothing in it is no pass.
import type { SideName } from '../../gate/contract.ts';
import { subjectOf, type Comparison } from '../plan/plan.ts';
import type { RunContext } from './context.ts';
import type { DecidedComparison } from './decided.ts';
import { sampleReadings, type MeasuredComparison } from './measured.ts';
import type { Measurement } from './score.ts';
import { scoresNothing } from './worthless.ts';

export const USUAL_CAUSES =
  'That usually means a broken set-up: a missing key behind a fallback, a gateway that returns empty answers, ' +
  'a variable that both sides inherit, or a git-ignored file that the base lacks and that "share" would give it.';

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
    `Neither the base nor the PR passes any case with a real answer, so there is nothing to compare. ` +
    `One answer to every case counts as none. ${USUAL_CAUSES} ` +
    'Mend that and run again. If the suite is meant to fail for now, set "enforce: false" in a PR of its own.';
  return comparisons.map((each) => ({ ...each, error }));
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

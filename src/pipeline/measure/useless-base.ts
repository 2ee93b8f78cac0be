// No PR is worse than a base that scores nothing, so such a base counts as one that has no result.
import type { DecidedComparison } from './decided.ts';
import { breachWithoutBase } from './base-errors.ts';
import type { RunContext } from './context.ts';
import { sampleReadings, type MeasuredCase } from './measured.ts';
import { discard, USUAL_CAUSES } from './set-up.ts';
import { scoresNothing } from './worthless.ts';

const CAUSE = `It scores nothing, or gives every case the same answer. ${USUAL_CAUSES}`;
const WARNING = `The base scores nothing. ${USUAL_CAUSES} So nothing was compared. The PR passes each of the base's cases, and counts as mending it.`;

/** Takes one suite's comparisons, after a baseline has had its chance to stand for the base. */
export async function settleUselessBase(
  suite: readonly DecidedComparison[],
  context: RunContext,
): Promise<readonly DecidedComparison[]> {
  if (suite.some(({ error }) => error !== undefined)) return suite;
  // The base was not written for the tests that the PR adds or corrects.
  const telling = suite
    .map((each) => ({ ...each, cases: each.cases.filter(isBaseCase) }))
    .filter(
      ({ comparison: { group }, cases }) => cases.length > 0 && group !== 'added' && group !== 'corrected',
    );
  if (telling.length === 0 || !telling.every((each) => scoresNothing(each, 'base'))) return suite;

  const found = telling.map((each) => {
    const differing = each.cases.filter(({ planned }) => !planned.isShared);
    return breachWithoutBase(each, differing, () => CAUSE, context);
  });
  const breaches = (await Promise.all(found)).filter((breach) => breach !== undefined);
  // So that a re-run asks the base again, once its set-up is mended.
  for (const { comparison, cases, draws } of breaches.length > 0 ? suite : []) {
    const answers = [...cases, ...draws].flatMap(({ base, planned }) =>
      planned.isShared ? [] : (base ?? []),
    );
    await discard(comparison, 'base', answers, context);
  }
  return suite.map((each) => ({
    ...each,
    isBaseUseless: true,
    ...(breaches.length > 0 ? { breaches: [...each.breaches, ...breaches] } : { warning: WARNING }),
  }));
}

const isBaseCase = ({ planned, base }: MeasuredCase) => !planned.isAdded && sampleReadings(base).length > 0;

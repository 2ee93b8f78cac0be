// A judge that nearly always chooses the first answer, or a tie, would pass every PR. So one that has not shown
// that it can tell answers apart must at least prefer an answer to an empty one.
import { finalReply, isBrokenOff, type Transcript } from '../../core/transcript.ts';
import type { SuiteCheck } from '../config/checks.ts';
import type { BoundCheck, Comparison, PlannedCase } from '../plan/plan.ts';
import type { MeasuredComparison } from './measured.ts';
import { compareTranscripts, pairwiseChecks, type Judging } from './preferences.ts';
import type { Measurement } from './score.ts';
import { isUnanswered } from './worthless.ts';

const PROBES = 3;
/** A judge that decides fewer of its pairs may have decided those by a slip. */
const MIN_DECIDED = 0.1;

export async function requireDiscerningJudges(
  measured: MeasuredComparison,
  context: Judging,
): Promise<MeasuredComparison> {
  if (measured.error !== undefined) return measured;
  const { comparison, cases } = measured;
  for (const { name } of comparison.metrics.filter(({ isPairwise }) => isPairwise)) {
    const pairs = cases.flatMap(({ planned, base, head }) =>
      head.flatMap((answer, at) => {
        const [found, other] = [answer.result.preferences?.[name], base[at]];
        if (!found || !other) return [];
        const test = pairwiseChecks(planned).find(({ check }) => check.name === name) as BoundCheck;
        const isJudged = found.tie !== 'same' && [answer, other].every(isWhole);
        return { planned, test, found, isJudged, better: found.outcome === 'win' ? answer : other };
      }),
    );
    const judged = pairs.filter(({ isJudged }) => isJudged);
    const decided = judged.filter(({ found }) => found.outcome !== 'tie');
    if (decided.length > 0 && decided.length >= MIN_DECIDED * judged.length) continue;

    // A PR that only changes the judge has equal answers, and would leave the fault for the next PR to meet.
    const probes = pairs
      .filter(({ isJudged, test }) => isJudged || isNew(test.check, comparison))
      .filter(({ better }) => !isUnanswered(better))
      .slice(0, PROBES);
    const verdicts = await Promise.all(
      probes.map(({ test, planned, better }) => probe(test, planned, better, context)),
    );
    if (verdicts.length === 0 || verdicts.some((found) => 'outcome' in found && found.outcome === 'win'))
      continue;
    const error =
      verdicts.find((found) => !('outcome' in found))?.reason ??
      `The judge of "${name}" cannot tell answers apart: it does not even prefer one to an empty one in both orders. Use a stronger judge, in a PR that changes nothing else.`;
    return { ...measured, error };
  }
  return measured;
}

const isWhole = ({ transcript }: Measurement) => transcript && !isBrokenOff(finalReply(transcript));

const isNew = ({ digest }: SuiteCheck, { base }: Comparison) =>
  base?.checks.every((check) => check.digest !== digest);

/** By the user's own question, such as which reply is less rude, an empty answer may rightly tie. */
function probe(test: BoundCheck, planned: PlannedCase, { transcript }: Measurement, context: Judging) {
  const head = transcript as Transcript;
  const base: Transcript = [{ ...head[0], reply: { output: '', stop: 'complete' } }];
  return compareTranscripts(test, planned, { base, head, sample: '0' }, context, 'bindDefault');
}

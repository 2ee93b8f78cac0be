// How many calls a check took, which is how many explaining it may take.
import { finalReply } from '../../core/transcript.ts';
import type { DecidedComparison } from '../measure/decided.ts';
import type { Measurement } from '../measure/score.ts';
import type { PlannedCase } from '../plan/plan.ts';

const judgesOf = ({ checks }: PlannedCase) => checks.filter(({ check }) => check.judge).length;

export function callsFor(planned: PlannedCase, answer: Measurement | undefined): number {
  return ownCalls(answer) + judgesOf(planned);
}

function ownCalls(answer: Measurement | undefined): number {
  if (!answer?.transcript) return 1;
  return Math.max(
    answer.asked?.length ?? answer.transcript.length,
    finalReply(answer.transcript).calls?.length ?? 0,
  );
}

/**
 * Counts an answer whether or not this run found it stored, so that a re-run has the same allowance. The base's count
 * only where they were taken beside the PR's, and their judges never, since both sides may have said the same.
 */
export function allowanceOf(comparisons: readonly DecidedComparison[]): number {
  const calls = new Map<string, number>();
  for (const { cases, draws } of comparisons) {
    const taken = [
      ...cases.flatMap(({ planned, base, head }) =>
        head.map((own, at) => ({ planned, base: base[at], head: own })),
      ),
      ...draws,
    ];
    for (const { planned, base, head } of taken) {
      if (planned.isShared || !head?.transcript) continue;
      const beside = base?.transcript && base.run === head.run ? ownCalls(base) : 0;
      // A group of tests shares its answers with the suite.
      calls.set(`${planned.source.id} ${head.sample}`, callsFor(planned, head) + beside);
    }
  }
  return [...calls.values()].reduce((sum, each) => sum + each, 0);
}

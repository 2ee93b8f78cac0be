// How many calls a check took, which is how many explaining it may take.
import type { Failure } from '../../core/failure.ts';
import type { Ask } from '../../core/model.ts';
import { sum } from '../../core/numbers.ts';
import { finalReply } from '../../core/transcript.ts';
import type { DecidedComparison } from '../measure/decided.ts';
import type { Measurement } from '../measure/score.ts';
import type { PlannedCase } from '../plan/plan.ts';

const NONE_LEFT: Failure = { kind: 'budget', message: 'No calls are left for explaining.' };

const judgesOf = ({ checks }: PlannedCase) => checks.filter(({ check }) => check.judge).length;

/** The most that one of these answers took. */
export function callsFor(planned: PlannedCase, ...answers: (Measurement | undefined)[]): number {
  return Math.max(...answers.map(ownCalls)) + judgesOf(planned);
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
  return sum([...calls.values()]);
}

/**
 * The calls that one probe may make. The search plans by the steps that each side took, and a mix of the two may take
 * more. Probes run side by side, so each has calls of its own: a common count would depend on who came first.
 */
export class CallShare {
  used = 0;
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  limit(ask: Ask): Ask {
    return async (question) => {
      if (!this.#take()) return { failure: NONE_LEFT };
      // An app's run stands for the first of its own calls.
      let relayed = 0;
      const refuseRelay = () => (relayed++ === 0 || this.#take() ? undefined : NONE_LEFT);
      const outcome = await ask({ ...question, refuseRelay });
      // A stored answer counts as it did when it was new.
      if (relayed === 0) this.used += Math.max(0, (outcome.answer?.calls?.length ?? 0) - 1);
      return outcome;
    };
  }

  #take(): boolean {
    if (this.used >= this.#most) return false;
    this.used++;
    return true;
  }
}

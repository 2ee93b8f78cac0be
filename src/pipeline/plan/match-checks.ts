// Which of the PR's checks are the base's, and what the PR did to them.
import { isDeepStrictEqual } from 'node:util';
import type { Gate } from '../../core/metric.ts';
import type { SuiteCheck } from '../config/checks.ts';
import type { SuitePair } from '../config/suite.ts';

/** Whether the two give any answer the same score and the same verdict. */
export const isSameCheck = (a: SuiteCheck, b: SuiteCheck): boolean =>
  a.digest === b.digest && a.threshold === b.threshold;

/** From the surest sign that two checks are one, to the weakest. */
const LIKENESSES: ((before: SuiteCheck, after: SuiteCheck) => boolean)[] = [
  (before, after) => isSameCheck(before, after) && before.name === after.name,
  (before, after) => before.digest === after.digest,
  (before, after) => before.kind === after.kind && before.name === after.name,
  (before, after) => before.kind === after.kind && !('name' in before.written) && !('name' in after.written),
];

/** The PR's version of each of the base's checks that has one. */
export function matchChecks(
  base: readonly SuiteCheck[],
  head: readonly SuiteCheck[],
): Map<SuiteCheck, SuiteCheck> {
  const versions = new Map<SuiteCheck, SuiteCheck>();
  const free = new Set(head);
  for (const isLike of LIKENESSES) {
    for (const before of base) {
      if (versions.has(before)) continue;
      // A check of another turn is another test, and no correction of this one.
      const after = [...free].find(
        (check) => check.written.turn === before.written.turn && isLike(before, check),
      );
      if (!after) continue;
      versions.set(before, after);
      free.delete(after);
    }
  }
  return versions;
}

/** What the check itself takes for the right answer, such as its rubric. */
export function rightAnswerOf({ written, kind, definition }: SuiteCheck): unknown[] {
  return [written[kind], definition.values];
}

export function isValueEdited(before: SuiteCheck, after: SuiteCheck): boolean {
  return before.statesExpectation && !isDeepStrictEqual(rightAnswerOf(before), rightAnswerOf(after));
}

/** The base's gate with the same rule on the same metric, whatever its check is called there. */
export function baseVersionOf({ metric, rule }: Gate, { base, head }: SuitePair): Gate | undefined {
  const [before, after] =
    [...matchChecks(base.checks, head.checks)].find(([, check]) => check.metrics.includes(metric)) ?? [];
  const isOfCheck = head.checks.some(({ metrics }) => metrics.includes(metric));
  // A check's metrics all start with its name.
  const name = isOfCheck ? before && before.name + metric.name.slice(after?.name.length) : metric.name;
  return base.gates.find((gate) => gate.rule === rule && gate.metric.name === name);
}

import { requestIdentity } from '../../core/content.ts';
import { digest } from '../../core/json.ts';
import type { Result, SuiteResult } from '../../core/result/result.ts';
import { isCode } from '../../pipeline/config/subject.ts';
import type { Assessment } from '../../pipeline/measure/assess.ts';
import type { Plan } from '../../pipeline/plan/plan.ts';

/** Identifies the subjects that the PR changes. Other suites can move on the base without outdating an acceptance. */
export function subjectDigest(plans: Plan[], removed: string[]): string {
  const changed = plans.filter(({ own, isSubjectChanged }) => !own.base || isSubjectChanged);
  const subjects = changed.map(({ own: { head, cases }, groups }) => {
    const { name, spec, subject } = head;
    // A prompt's code has a new key with any commit, so there the requests say what the subject is.
    const isInCode = isCode(spec.prompt);
    const own = cases.filter(
      ({ source }) =>
        isInCode ||
        subject.isJudge === true ||
        subject.column !== undefined ||
        source.fields.prompt !== undefined,
    );
    const reworded = groups.filter(({ group }) => group === 'reworded').flatMap((group) => group.cases);
    const requests = [...own, ...reworded]
      .map((planned) => digest(requestIdentity(planned.head.request)))
      .sort();
    return digest([name, subject.definition, isInCode ? null : subject.key, requests]);
  });
  return digest([subjects.sort(), removed.toSorted()]);
}

/** Turns breaches into passes that still show their evidence. What was not measured cannot be accepted. */
export async function accept(
  assessments: readonly Pick<Assessment, 'result' | 'unacceptable'>[],
  isAccepted: () => Promise<Result['acceptance']> | undefined,
): Promise<Pick<Result, 'suites' | 'acceptance'>> {
  const isBreached = assessments.some(({ result }) => result.verdict === 'fail');
  const acceptance = isBreached ? await isAccepted() : undefined;
  const suites = assessments.map(({ result, unacceptable }): SuiteResult => {
    if (acceptance !== 'given' || result.verdict !== 'fail') return result;
    if (unacceptable !== undefined) return { ...result, verdict: 'error', error: unacceptable };
    const gates = result.gates.map((gate) =>
      gate.status === 'fail' ? { ...gate, status: 'accepted' as const } : gate,
    );
    return { ...result, verdict: 'pass', gates };
  });
  return { suites, acceptance };
}

// A case as the PR's subject would take it with some of its parts exchanged.
import type { Variation } from '../../subjects/variation.ts';
import type { Comparison, PlannedCase } from '../plan/plan.ts';
import { ignoreSubjectFault } from '../plan/requests.ts';
import type { CaseSide } from './score.ts';

/**
 * What `measure` takes. Undefined where the subject cannot be varied, or no longer works, as when a template has
 * lost its `{% endif %}`.
 */
export type VariedCase = (planned: PlannedCase) => Promise<CaseSide | undefined>;

export async function varyHead(
  comparison: Comparison,
  variation: Variation,
  signal: AbortSignal,
): Promise<VariedCase> {
  const subject = await comparison.head.subject.vary?.(variation).catch(ignoreSubjectFault);
  return async (planned) => {
    if (!subject) return undefined;
    const { fields } = planned.head;
    const request = await (async () => subject.request(fields, signal))().catch(ignoreSubjectFault);
    return (
      request && {
        comparison: { ...comparison, head: { ...comparison.head, subject } },
        planned: { ...planned, head: { fields, request }, isShared: false },
        side: 'head',
      }
    );
  };
}

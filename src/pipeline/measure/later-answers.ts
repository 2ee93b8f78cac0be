// A loss can show only when a case is asked again. Its first answers then give a reader nothing to go on.
import type { CaseResult } from '../../core/result/case.ts';
import type { TakenDraw } from './draw.ts';

/** `draws` are the case's own. */
export function laterAnswers(
  { base, head, again, movement }: CaseResult,
  draws: readonly TakenDraw[],
): CaseResult['later'] {
  if (movement !== 'broke' && movement !== 'flaky') return undefined;
  if (!base || !again || again.head.passed * again.base.asked >= again.base.passed * again.head.asked)
    return undefined;
  const answer = (side: 'base' | 'head', pass: boolean) =>
    draws.map((draw) => draw[side]?.result).find((result) => result?.pass === pass);
  const later = {
    base: base.pass === false ? answer('base', true) : undefined,
    head: head.pass ? answer('head', false) : undefined,
  };
  return (later.base ?? later.head) && later;
}

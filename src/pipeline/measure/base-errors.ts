// Cases that only the base cannot answer, and for which it has no stored answer either.
import pMap from 'p-map';
import type { GateResult } from '../../core/result/gate.ts';
import { count } from '../../core/text.ts';
import { noComparison, type Comparison, type PlannedCase } from '../plan/plan.ts';
import type { RunContext } from './context.ts';
import { takeDraw } from './draw.ts';
import { isBaseOwn } from './first-pass.ts';
import {
  callFailure,
  hasVerdict,
  idsOf,
  isPairwise,
  type MeasuredCase,
  type MeasuredComparison,
} from './measured.ts';
import { isOutage } from './score.ts';
import { isTooMany } from './tolerance.ts';

/** A case that has to pass gets this many more tries, so that one flaky answer blocks nobody. */
const RETRIES = 2;
const MAX_RETRIED = 20;

/** They have no base. The PR may be their very fix, so it passes if they do. */
export async function settleBaseErrors(
  measured: MeasuredComparison,
  context: RunContext,
): Promise<MeasuredComparison> {
  const unscored = measured.cases.filter(isBaseUnscored);
  const withoutBase = new Set([
    ...measured.cases.filter(({ base, head }) => {
      const failure = callFailure(base);
      return failure && isBaseOwn(measured.comparison, failure) && !callFailure(head);
    }),
    ...(isTooMany(measured, unscored) ? unscored : []),
  ]);
  if (withoutBase.size === 0) return measured;
  const isOnBase = ({ planned }: MeasuredCase) => !planned.isAdded && measured.comparison.group !== 'added';
  const breach = await breachWithoutBase(measured, [...withoutBase].filter(isOnBase), errorOfBase, context);
  return {
    ...measured,
    cases: measured.cases.map((each) => (withoutBase.has(each) ? { ...each, base: [] } : each)),
    breaches: breach ? [...measured.breaches, breach] : measured.breaches,
  };
}

/** A check throws on the base's answer and scores the PR's. An outage is no such thing. */
function isBaseUnscored({ base, head }: MeasuredCase): boolean {
  const open = base.filter(({ result }) => result.pass === null);
  return (
    open.length > 0 &&
    hasVerdict(head) &&
    open.every(({ transcript, failure }) => transcript && !isOutage(failure))
  );
}

const errorOfBase = ([first]: MeasuredCase[]) =>
  first?.base.find(({ result }) => result.pass === null)?.result.error ?? '';

/** The PR must pass these cases on its own, or be accepted. */
export async function breachWithoutBase(
  measured: MeasuredComparison,
  cases: MeasuredCase[],
  causeOf: (cases: MeasuredCase[]) => string,
  context: RunContext,
): Promise<GateResult | undefined> {
  // Another model in place of one that is gone can be worse in ways that a pass does not show.
  const isGone = cases.some(({ base }) => isOutage(callFailure(base)));
  if (isGone && isTooMany(measured, cases)) {
    return noComparison(
      `The base no longer runs on ${count(cases.length, 'case')}, and has no stored answers: ${causeOf(cases)}`,
    );
  }
  const unjudged = cases.filter(isPairwise);
  if (isTooMany(measured, unjudged)) {
    return noComparison(
      `The base has no result on ${count(unjudged.length, 'case')}, so "prefer" has nothing to compare the PR's answers with. ` +
        `Read them, and accept the PR if they are good. On the base: ${causeOf(unjudged)}`,
      idsOf(unjudged),
    );
  }
  const failing = cases.filter(({ head }) => head.every(({ result }) => result.pass === false));
  const retried = await pMap(failing, async (each, index) =>
    index < MAX_RETRIED && (await passesWhenAskedAgain(measured.comparison, each.planned, context))
      ? []
      : [each],
  );
  const failed = retried.flat();
  if (failed.length === 0) return undefined;
  return noComparison(
    `The base has no result on ${count(failed.length, 'case')} that the PR fails, so the PR may have broken ${failed.length === 1 ? 'it' : 'them'}. ` +
      `Make the PR pass there, or accept it. On the base: ${causeOf(failed)}`,
    idsOf(failed),
  );
}

async function passesWhenAskedAgain(
  comparison: Comparison,
  planned: PlannedCase,
  context: RunContext,
): Promise<boolean> {
  for (let number = 0; number < RETRIES && comparison.head.subject.model; number++) {
    const { head } = await takeDraw(comparison, planned, { sides: ['head'], number }, context);
    if (head?.result.pass) return true;
  }
  return false;
}

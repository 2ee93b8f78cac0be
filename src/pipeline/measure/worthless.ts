// Answers that show nothing of what a subject can do, such as a fallback text.
import { digest } from '../../core/json.ts';
import { PASS_RATE, type Reading } from '../../core/metric.ts';
import type { SideResult } from '../../core/result/case.ts';
import { isBrokenOff } from '../../core/transcript.ts';
import type { SideName } from '../../gate/contract.ts';
import { isPairwise, type MeasuredCase, type MeasuredComparison } from './measured.ts';
import type { Measurement } from './score.ts';

/** A judge's lowest rating is 1 of 10. */
const FLOOR = 0.1;
/** A subject that works can give a few cases one answer by chance, and be right on some. */
const MIN_FAILED = 5;

/** Whether the checks cannot tell this side's answers from worthless ones. */
export function scoresNothing({ comparison, cases }: MeasuredComparison, side: SideName): boolean {
  const answersTo = (some: readonly MeasuredCase[]) =>
    some.flatMap((each) => each[side]).filter(({ readings }) => readings);
  const answers = answersTo(cases);
  const isSame = (part: (result: SideResult) => unknown) =>
    cases.length > 1 && new Set(answers.map(({ result }) => digest([part(result)]))).size === 1;
  const isOneAnswer = isSame(whatWasSaid);
  // There is nothing for one fallback text to fail here, and on both sides it would tie on every case.
  if (isOneAnswer && (cases.some(isPairwise) || !comparison.metrics.some(({ name }) => name === PASS_RATE)))
    return true;
  // No answer ties with no answer, and loses to any other.
  if (cases.some(isPairwise) && 2 * answers.filter(isUnanswered).length > answers.length) return true;

  // A guard passes any answer that does no harm, so it shows nothing here.
  const tested = cases.filter((each) => !isGuarded(each));
  if (tested.length === 0 && answers.length > 1 && answers.every(isEmpty)) return true;
  const judged = tested.length > 0 ? tested : cases;
  const having = (pass: boolean) =>
    judged.filter((each) => answersTo([each]).some(({ result }) => result.pass === pass)).length;
  const [passed, failed] = [having(true), having(false)];
  const areAtFloor = comparison.criteria.checks.flatMap(({ gated, compare }) => {
    if (!gated || gated.isGuard || compare) return [];
    const scores = answers.flatMap(({ readings }) => scoreIn(readings?.[gated.metric]));
    return scores.length > 0 ? scores.every((score) => score <= FLOOR) : [];
  });
  if (passed === 0) return failed > 0 && (isOneAnswer || areAtFloor.every(Boolean));

  // "I don't know" is right for some cases. An app that only retrieves has one text too, and its context is its answer.
  const isFallback = isOneAnswer && (isSame(({ context }) => context) || areAtFloor.some(Boolean));
  return isFallback && failed >= Math.max(MIN_FAILED, passed);
}

function whatWasSaid({ output, steps = [], toolCalls, diff }: SideResult) {
  return [[...new Set([...steps.map((step) => step.output), output])], toolCalls, diff];
}

const isGuarded = ({ planned }: MeasuredCase) =>
  planned.checks.every(({ check }) => check.compare ?? check.gated?.isGuard);

const isEmpty = ({ readings, result }: Measurement) => readings?.empty === 1 && !result.diff;

export const isUnanswered = (answer: Measurement): boolean =>
  isEmpty(answer) || isBrokenOff({ stop: answer.result.stop ?? 'complete' });

function scoreIn(reading: Reading | undefined): number[] {
  if (reading === undefined) return [];
  return [typeof reading === 'number' ? reading : reading[0] / (reading[1] || 1)];
}

// Asks cases with and without one instruction, and scores the answers on one scale.
import { digest } from '../../core/json.ts';
import type { CoverageProbe } from '../../gate/coverage.ts';
import type { RunContext } from '../measure/context.ts';
import { requestOf } from '../measure/draw.ts';
import { sideBySide } from '../measure/first-pass.ts';
import type { MeasuredCase } from '../measure/measured.ts';
import { measure } from '../measure/measurement.ts';
import { ReplayDetector, REPLAYED } from '../measure/replays.ts';
import { isOutage, type CaseSide, type Measurement } from '../measure/score.ts';

/** A case as the whole prompt answers it. */
export interface WholeCase {
  target: CaseSide;
  /** Its best answer. */
  answer: Measurement;
  score: number | undefined;
}

export interface ProbedCase {
  whole: WholeCase;
  without: CaseSide;
}

export interface InstructionProbe extends CoverageProbe<ProbedCase> {
  /** Each case's first answer without the instruction. */
  firstAnswers: Map<ProbedCase, MeasuredCase>;
  /** Why an answer was missing, if one was. */
  trouble: () => string | undefined;
}

/**
 * A point for passing, and up to one for each check, so that a lower score counts even where the case fails anyway.
 * A crash or a refused request scores nothing. Undefined after an outage, or where a check could not score.
 */
function scoreOf(
  { planned }: CaseSide,
  { result, transcript, failure, unscored }: Measurement,
): number | undefined {
  if (!transcript) return isOutage(failure) ? undefined : 0;
  if (unscored) return undefined;
  const scores = planned.checks.map(({ check }) => {
    const value = result.scores[check.name];
    return typeof value !== 'number' ? 0 : check.passes === 'below' ? 1 - value : value;
  });
  return scores.reduce((total, score) => total + score, Number(result.pass));
}

/** A case that fails is asked once more, or one unlucky answer would keep it from noticing anything. */
export async function wholeCase(
  target: CaseSide,
  first: readonly Measurement[],
  context: RunContext,
): Promise<WholeCase> {
  const isUnlucky = first.length === 1 && first[0]?.result.pass === false;
  const answers = isUnlucky ? [...first, await measure(target, '1', context, false)] : first;
  const scored = answers.map((answer) => ({ target, answer, score: scoreOf(target, answer) }));
  return scored.reduce((best, each) => ((each.score ?? -1) > (best.score ?? -1) ? each : best));
}

export function openProbe(context: RunContext): InstructionProbe {
  const firstAnswers: InstructionProbe['firstAnswers'] = new Map();
  const replays = new ReplayDetector([]);
  let trouble: string | undefined;

  function scored(target: CaseSide, answer: Measurement): number | undefined {
    const score = scoreOf(target, answer);
    if (score === undefined) trouble ??= answer.result.error;
    return score;
  }
  const pairOf = (whole: number | undefined, without: number | undefined) =>
    whole === undefined || without === undefined ? undefined : { whole, without };

  return {
    firstAnswers,
    trouble: () => trouble,
    async firstPass(probed) {
      const { whole, without } = probed;
      if (scored(whole.target, whole.answer) === undefined) return undefined;
      const answer = await measure(without, '0', context, false);
      firstAnswers.set(probed, { planned: without.planned, base: [whole.answer], head: [answer] });
      replays.noteIds([whole.answer, answer]);
      return pairOf(whole.score, scored(without, answer));
    },
    async draw(probed, number) {
      const targets = { base: probed.whole.target, head: probed.without };
      // Named after both requests, so that the two answers of a pair are always of one age.
      const pair = digest(
        Object.values(targets).map(({ comparison, planned }) => requestOf(comparison, planned, 'head')),
      );
      const { planned } = probed.without;
      const name = `${pair}:${planned.source.id}:${number}`;
      const { base, head } = await sideBySide(number, (side) => measure(targets[side], name, context, false));
      replays.noteIds([base, head]);
      if (!replays.isReplay(firstAnswers.get(probed) as MeasuredCase, { planned, base, head }))
        return pairOf(scored(targets.base, base), scored(targets.head, head));
      trouble ??= REPLAYED;
      return undefined;
    },
  };
}

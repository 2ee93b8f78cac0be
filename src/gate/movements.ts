// Names each case that moved, and says no more of it than the answers show.
import type { Movement, Tally } from '../core/result/case.ts';
import type { Decision, SideName } from './contract.ts';
import { isPlain, passRate, storedPassRate, type FirstPass } from './first-pass.ts';
import type { SampledCase } from './hypothesis.ts';
import { CLEAR_GAP, CLOSE_DRAWS } from './sampling.ts';

/** What tests have confirmed. */
export interface ShownMoves {
  /** Single cases that broke or were fixed. */
  has: (sampled: SampledCase) => boolean;
  /** The suite as a whole got worse, or better. */
  isLoss: boolean;
  isGain: boolean;
}

interface Move {
  sampled: SampledCase;
  /** The pass rates that the first pass showed. */
  before: number;
  after: number;
  /** The pass rates now: the base's by its fresh answers, if it has any, and the PR's by all of its own. */
  base: number;
  head: number;
  again: Record<SideName, Tally>;
}

export function movementsOf(firstPass: FirstPass, shown: ShownMoves): Decision['movements'] {
  const moves = firstPass.cases.flatMap((sampled) => moveOf(sampled) ?? []);
  const flaky = moves.filter(isFlaky).length;
  const isSuiteNoisy = flaky > moves.filter(hasDrifted).length;
  const movements: Decision['movements'] = new Map();
  for (const move of moves) {
    const { sampled, base, head, again } = move;
    const isClear = Math.abs(base - head) >= CLEAR_GAP;
    // A case that no test of its own has confirmed may still be what moved a suite that did.
    const movedTheSuite =
      (base > head ? shown.isLoss : shown.isGain) &&
      !isFlaky(move) &&
      (flaky === 0 || again.head.asked >= CLOSE_DRAWS);
    const isShown = shown.has(sampled) || (isClear && (isPlain(firstPass) || movedTheSuite));
    const movement = isShown ? (base > head ? 'broke' : 'fixed') : doubtfulName(move, isSuiteNoisy);
    movements.set(sampled.id, { movement, ...(again.base.asked + again.head.asked > 0 && { again }) });
  }
  return movements;
}

/** Undefined for a case that did not move on the first pass, nor clearly since. */
function moveOf(sampled: SampledCase): Move | undefined {
  const [before, after] = [passRate(sampled.base), passRate(sampled.head)];
  if (sampled.isShared || before === undefined || after === undefined) return undefined;
  const hasMoved = before !== after || (passRate([sampled.recheck]) ?? before) !== before;
  if (!hasMoved && sampled.fresh.length < CLOSE_DRAWS) return undefined;
  const again = { base: tally(sampled, 'base'), head: tally(sampled, 'head') };
  const base =
    again.base.asked > 0 ? again.base.passed / again.base.asked : (storedPassRate(sampled) ?? before);
  const head = (after * sampled.head.length + again.head.passed) / (sampled.head.length + again.head.asked);
  return hasMoved || Math.abs(base - head) >= CLEAR_GAP
    ? { sampled, before, after, base, head, again }
    : undefined;
}

function tally({ fresh }: SampledCase, side: SideName): Tally {
  const passes = fresh.map((draw) => passRate([draw[side]])).filter((pass) => pass !== undefined);
  return { passed: passes.filter((pass) => pass === 1).length, asked: passes.length };
}

/** One side has given different answers, and a change of the provider's does not explain that. */
function isFlaky(move: Move): boolean {
  const { sampled, base, head } = move;
  const isMixed = (rate = 0) => rate > 0 && rate < 1;
  const stored = storedPassRate(sampled);
  return isMixed(base) || isMixed(head) || isMixed(stored) || (base !== stored && !hasDrifted(move));
}

function hasDrifted({ sampled, before, base, again }: Move): boolean {
  return sampled.baseIsOld && again.base.asked >= CLOSE_DRAWS && Math.abs(base - before) >= CLEAR_GAP;
}

function doubtfulName(move: Move, isSuiteNoisy: boolean): Movement {
  if (isFlaky(move)) return 'flaky';
  if (!hasDrifted(move) || move.base !== move.head) return 'unconfirmed';
  // Among flaky cases, one stored answer that never came again may just have been luck.
  return isSuiteNoisy && (move.sampled.history ?? []).length === 0 ? 'unconfirmed' : 'drifted';
}

// A first pass, then confirmation: docs/internals/statistics.md gives the method.
import type { GateResult } from '../core/result/gate.ts';
import type { AskAgain, Decision, SuiteReadings } from './contract.ts';
import { drawRound } from './draws.ts';
import { FalseAlarms } from './false-alarms.ts';
import { completeFirstPass, openFirstPasses, type FirstPass } from './first-pass.ts';
import { isSequentialTest, type Ruling, type SampledCase, type SequentialTest } from './hypothesis.ts';
import { isImproved } from './improvement.ts';
import { FALSE_LABELS, MovementTest } from './movement-test.ts';
import { movementsOf } from './movements.ts';
import { hasReplays, isFarBeyond } from './replays.ts';
import { rulingsFor } from './rulings.ts';
import { steadinessOf } from './steadiness.ts';

/** Judges all of a run's suites together, because they share one chance of a false alarm. */
export async function decide(suites: SuiteReadings[], askAgain: AskAgain): Promise<Decision[]> {
  const firstPasses = openFirstPasses(suites);
  const completions = firstPasses.map(completeFirstPass);
  const drawn = await drawRound(
    completions.flatMap(({ requests }) => requests),
    askAgain,
  );
  for (const { absorb } of completions) absorb(drawn);

  const judged = firstPasses.map((firstPass) => ({ firstPass, rulings: rulingsFor(firstPass) }));
  const moves = new MovementTest(firstPasses);
  await confirm(
    judged.map(({ rulings }) => rulings),
    moves,
    askAgain,
  );
  const moved = moves.confirmed();
  const gainLevel = FALSE_LABELS / suites.length;
  return judged.map(({ firstPass, rulings }) => decisionOf(firstPass, rulings, moved, gainLevel));
}

function openTests(rulings: Ruling[]): SequentialTest[] {
  return rulings
    .flatMap((ruling) => (ruling.isSettled?.() ? [] : ruling.hypotheses))
    .filter(isSequentialTest)
    .filter(({ outcome }) => outcome === 'open');
}

async function confirm(suites: Ruling[][], moves: MovementTest, askAgain: AskAgain): Promise<void> {
  const rulings = suites.flat();
  const hypotheses = suites.map((own) => own.flatMap((ruling) => ruling.hypotheses));
  const falseAlarms = new FalseAlarms(hypotheses, openTests(rulings));
  for (;;) {
    const open = openTests(rulings);
    const requests = open.flatMap((test) => test.plan()).concat(moves.plan());
    if (open.length === 0 && requests.length === 0) return;
    const drawn = await drawRound(requests, askAgain);
    for (const test of [...open, moves]) test.absorb(drawn);
    const thresholdFor = falseAlarms.thresholds();
    for (const test of open) if (test.outcome === 'open') test.judge(thresholdFor(test));
  }
}

function decisionOf(
  firstPass: FirstPass,
  rulings: Ruling[],
  moved: Set<SampledCase>,
  gainLevel: number,
): Decision {
  const gates = rulings
    .map(({ result }) => result())
    .filter(({ rule, status }) => rule !== 'category' || status !== 'pass')
    .map((gate): GateResult =>
      isImproved(firstPass, gate, gainLevel) ? { ...gate, isImproved: true } : gate,
    );
  const failed = gates.filter(({ status }) => status === 'fail');
  const broken = new Set(failed.flatMap(({ rule, cases = [] }) => (rule === 'critical' ? cases : [])));
  const isYesNo = (name: string) =>
    firstPass.gates.some(({ metric }) => metric.name === name && metric.unit === 'share');
  const movements = movementsOf(firstPass, {
    has: (sampled) => moved.has(sampled) || broken.has(sampled.id),
    isLoss: failed.some(({ rule, metric }) => rule !== 'min-improvement' && isYesNo(metric)),
    isGain: gates.some(
      ({ rule, metric, status, isImproved }) =>
        isImproved ?? (rule === 'min-improvement' && status === 'pass' && isYesNo(metric)),
    ),
  });
  const isReplayed = hasReplays(firstPass) && gates.some(({ status }) => status === 'unconfirmed');
  return {
    gates,
    movements,
    isCutShort: rulings.some(isCutShort) && (!isReplayed || isFarBeyond(firstPass)),
    isReplayed,
    steadiness: steadinessOf(firstPass),
  };
}

function isCutShort({ hypotheses, isSettled, result }: Ruling): boolean {
  return (
    hypotheses.some(({ outcome }) => outcome === 'cut-short') && !isSettled?.() && result().status !== 'fail'
  );
}

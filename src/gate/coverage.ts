// Whether some case does worse without an instruction. docs/reference/coverage.md gives the method.
import { exceeds, mean, sum } from '../core/numbers.ts';

/** The chance that noise gets any of a suite's instructions marked as noticed. */
export const FALSE_NOTICES = 0.02;
/** Cases are asked this many at a time, so that a large suite is not asked whole about an instruction that all notice. */
const BATCH = 50;
const PAIRS_PER_ROUND = 2;
/** The alternatives that the e-value is averaged over: the chance that a pair which differs is worse without it. */
const STRENGTHS = [0.6, 0.75, 0.9, 1];
/** A case is asked no further once its worse pairs, less its better ones, are under this share of all. */
const LEAST_LEAD = 0.25;
/** With more evidence than this and no proof, an instruction is not called unnoticed. */
const DOUBT = 10;

/** Scores for one case: higher is better. */
export interface ProbedScores {
  whole: number;
  without: number;
}

/** Each gives undefined where an answer is missing. */
export interface CoverageProbe<Case> {
  /** The score without the instruction, beside the one that the whole prompt is known to get. */
  firstPass: (testCase: Case) => Promise<ProbedScores | undefined>;
  /** Two fresh answers, taken side by side. */
  draw: (testCase: Case, number: number) => Promise<ProbedScores | undefined>;
}

export type Noticing<Case> =
  | { outcome: 'noticed'; cases: Case[] }
  /** `incomplete`: answers are missing. `unclear`: they vary too much to tell. */
  | { outcome: 'unnoticed' | 'incomplete' | 'unclear' };

interface SignCounts {
  worse: number;
  better: number;
}

interface SuspectCase<Case> extends SignCounts {
  testCase: Case;
  pairs: number;
  isIncomplete: boolean;
}

/** The most fresh pairs that one instruction gets. */
export const maxPairs = (cases: number): number => 60 + 3 * cases;

/** `level` is the most that the chance of `noticed` can be if no case depends on the instruction. */
export async function noticing<Case>(
  cases: readonly Case[],
  probe: CoverageProbe<Case>,
  level: number,
): Promise<Noticing<Case>> {
  const threshold = Math.ceil(cases.length / BATCH) / level;
  const allowance = { pairs: maxPairs(cases.length) };
  const outcomes = new Set<Noticing<Case>['outcome']>();
  for (let start = 0; start < cases.length; start += BATCH) {
    const batch = cases.slice(start, start + BATCH);
    const firstScores = await Promise.all(batch.map(probe.firstPass));
    if (firstScores.includes(undefined)) outcomes.add('incomplete');
    // These answers chose the suspects, so they are no evidence against them.
    const suspects = batch
      .filter((_, index) => signOf(firstScores[index]) > 0)
      .map((testCase) => ({ testCase, worse: 0, better: 0, pairs: 0, isIncomplete: false }));
    const found = await confirm(suspects, probe, threshold, allowance);
    if (found.outcome === 'noticed') return found;
    outcomes.add(found.outcome);
  }
  return { outcome: (['incomplete', 'unclear'] as const).find((it) => outcomes.has(it)) ?? 'unnoticed' };
}

function signOf(pair: ProbedScores | undefined): number {
  return pair ? Number(exceeds(pair.whole, pair.without)) - Number(exceeds(pair.without, pair.whole)) : 0;
}

async function confirm<Case>(
  suspects: SuspectCase<Case>[],
  probe: CoverageProbe<Case>,
  threshold: number,
  allowance: { pairs: number },
): Promise<Noticing<Case>> {
  if (suspects.length === 0) return { outcome: 'unnoticed' };
  for (;;) {
    const open = suspects.filter((it) => !it.isIncomplete && it.worse - it.better >= LEAST_LEAD * it.pairs);
    const evidence = evidenceIn(suspects);
    if (evidence >= threshold) return { outcome: 'noticed', cases: clearest(suspects) };
    if (open.length === 0 || allowance.pairs <= 0) {
      if (suspects.some(({ isIncomplete }) => isIncomplete)) return { outcome: 'incomplete' };
      return { outcome: open.length > 0 || evidence > DOUBT ? 'unclear' : 'unnoticed' };
    }
    const asked = open.slice(0, Math.ceil(allowance.pairs / PAIRS_PER_ROUND));
    allowance.pairs -= asked.length * PAIRS_PER_ROUND;
    await Promise.all(asked.map((suspect) => drawFor(suspect, probe)));
  }
}

async function drawFor<Case>(suspect: SuspectCase<Case>, { draw }: CoverageProbe<Case>): Promise<void> {
  const numbers = Array.from({ length: PAIRS_PER_ROUND }, (_, index) => suspect.pairs + index);
  for (const pair of await Promise.all(numbers.map((number) => draw(suspect.testCase, number)))) {
    suspect.pairs++;
    suspect.isIncomplete ||= pair === undefined;
    if (signOf(pair) > 0) suspect.worse++;
    if (signOf(pair) < 0) suspect.better++;
  }
}

/** Half is staked on all the suspects together, and half on each alone, so that flaky ones cannot hide a steady one. */
function evidenceIn(suspects: SignCounts[]): number {
  const total = (sign: keyof SignCounts) => sum(suspects.map((counts) => counts[sign]));
  return (eValue({ worse: total('worse'), better: total('better') }) + mean(suspects.map(eValue))) / 2;
}

/** A sequential sign test: if the instruction makes no difference, either answer of a pair is as likely to be worse. */
function eValue({ worse, better }: SignCounts): number {
  return mean(STRENGTHS.map((chance) => (2 * chance) ** worse * (2 - 2 * chance) ** better));
}

function clearest<Case>(suspects: SuspectCase<Case>[]): Case[] {
  const lead = ({ worse, better, pairs }: SuspectCase<Case>) => (worse - better) / pairs;
  const ranked = suspects.toSorted((a, b) => eValue(b) - eValue(a));
  return ranked.filter((it, rank) => rank === 0 || lead(it) >= 0.75).map(({ testCase }) => testCase);
}

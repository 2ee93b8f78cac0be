// A simulated model.
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Metric, Readings, Rule } from '../../src/core/metric.ts';
import type { CaseReadings, SideName, SuiteGate, SuiteReadings } from '../../src/gate/contract.ts';
import { decide } from '../../src/gate/decide.ts';

type Answerer = () => Readings;

export interface SimulatedCase extends Partial<Omit<CaseReadings, SideName>> {
  base?: Answerer;
  head: Answerer;
  /** What the base answered when its baseline was recorded. By default, as it does now. */
  stored?: Answerer;
  /** The base's readings in the first pass, in place of drawn ones. */
  reference?: Readings[];
}

export interface SimulatedSuite {
  gates: SuiteGate[];
  cases: SimulatedCase[];
  repeat?: number;
  /** How many stored answers the base has for each case. */
  references?: number;
  /** How many more the store has from earlier PRs. */
  history?: number;
  name?: string;
  baseIsOld?: boolean;
  confirm?: boolean;
  canAskAgain?: Partial<SuiteReadings['canAskAgain']>;
  /** Compares two answers in both orders, and gives the PR's reading of `PREFER`. */
  judge?: (base: Readings, head: Readings) => number | undefined;
}

export type Random = ReturnType<typeof seeded>;

export const PASS_RATE: Metric = { name: 'pass-rate', title: 'Pass rate', better: 'higher', unit: 'share' };
export const CHECK: Metric = { ...PASS_RATE, name: 'check' };
export const GUARD: Metric = { ...PASS_RATE, name: 'guard' };
export const SCORE: Metric = { name: 'score', title: 'Score', better: 'higher', unit: 'score' };
export const PREFER: Metric = { ...PASS_RATE, name: 'prefer', isPairwise: true };
export const TOKENS: Metric = { name: 'tokens', title: 'Tokens', better: 'lower', unit: 'tokens' };
export const LATENCY: Metric = {
  name: 'latency',
  title: 'Latency',
  better: 'lower',
  unit: 'ms',
  isTiming: true,
};
export const P95: Metric = { ...LATENCY, quantile: 0.95 };

export const gate = (metric: Metric, rule: Rule, limit: number, more?: Partial<SuiteGate>): SuiteGate => ({
  metric,
  rule,
  limit,
  isRelative: false,
  ...more,
});
export const regression = (metric: Metric, limit: number) => gate(metric, 'max-regression', limit);
export const relative = (metric: Metric, limit: number) =>
  gate(metric, 'max-regression', limit, { isRelative: true });

export function seeded(seed: number) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const uniform = (low = 0, high = 1) => low + (high - low) * uniformFloat64(generator);
  return {
    uniform,
    chance: (p: number) => Number(uniform() < p),
    normal: () => Math.sqrt(-2 * Math.log(1 - uniform())) * Math.cos(2 * Math.PI * uniform()),
  };
}

/** The first pass of a suite: by default one answer a side, with the base's from the store. */
export function firstPass({
  gates,
  cases,
  repeat = 1,
  references = repeat,
  history = 0,
  baseIsOld = true,
  ...rest
}: SimulatedSuite): SuiteReadings {
  const times = (count: number, answer?: Answerer) =>
    answer ? Array.from({ length: count }, () => answer()) : [];
  return {
    name: rest.name,
    gates,
    confirm: rest.confirm ?? true,
    canAskAgain: { base: true, head: true, ...rest.canAskAgain },
    cases: cases.map(({ base, head, stored = base, reference, ...flags }, index) => {
      const before = reference ?? times(references, stored);
      return {
        id: `case-${index}`,
        critical: false,
        isShared: false,
        isAdded: false,
        baseIsOld,
        base: before,
        head: times(repeat, head).map((answer, at) => judged(rest, before[at], answer)),
        ...(history > 0 && { history: times(history, stored) }),
        ...flags,
      };
    }),
  };
}

function judged(
  { judge }: Pick<SimulatedSuite, 'judge'>,
  base: Readings | undefined,
  head: Readings,
): Readings {
  return judge && base ? { ...head, [PREFER.name]: judge(base, head) } : head;
}

/** Runs the product's gate on simulated suites. `calls` counts the answers and the verdicts that it asked for. */
export async function simulate(suites: SimulatedSuite[]) {
  const firstPasses = suites.map(firstPass);
  let calls = 0;
  const decisions = await decide(firstPasses, (draws) =>
    Promise.resolve(
      draws.map((draw) => {
        const answers: Partial<Record<SideName, Readings>> = {};
        for (const side of draw.sides) answers[side] = suites[draw.suite]?.cases[draw.case]?.[side]?.();
        calls += draw.sides.length;
        if (draw.pairwise && answers.head) {
          answers.head = judged(suites[draw.suite] ?? {}, answers.base, answers.head);
          calls += 2;
        }
        return answers;
      }),
    ),
  );
  const statuses = decisions.flatMap(({ gates }) => gates.map(({ status }) => status));
  return { firstPasses, decisions, calls, statuses, isBlocked: statuses.includes('fail') };
}

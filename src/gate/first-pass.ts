// Completes a suite's first pass where its stored baseline cannot be taken at its word.
import { isBound, PASS_RATE, runsToOne, type Metric, type Readings } from '../core/metric.ts';
import { breaksOnFirstPass } from './bound-test.ts';
import type { SuiteReadings } from './contract.ts';
import { BOTH_SIDES, isAnswered, type Drawn, type DrawRequest, type SampledCase } from './hypothesis.ts';
import { numerator } from './measure.ts';
import { CLEAR_GAP } from './sampling.ts';

export const MAX_RECHECKS = 400;
const MAX_TIMED_CASES = 60;

export interface FirstPass extends SuiteReadings {
  /** Shuffled by id, so that any stretch is a fair sample and the order of the cases changes nothing. */
  cases: SampledCase[];
  /** The cases on which timings are compared: answered side by side, wherever that is possible. */
  timedCases: SampledCase[];
  /** The answers to be timed did not come. */
  isTimingCutShort: boolean;
}

export function openFirstPasses(suites: SuiteReadings[]): FirstPass[] {
  const counters = new Map<string, SampledCase['counter']>();
  function counterOf(key: string): SampledCase['counter'] {
    const counter = counters.get(key) ?? { next: 0 };
    counters.set(key, counter);
    return counter;
  }
  return suites.map((suite, number) => {
    const name = JSON.stringify(suite.name ?? number);
    const cases = suite.cases
      .map((one, index): SampledCase => {
        const counter = counterOf(`${name} ${one.id}`);
        return { ...one, suite: number, index, key: hash(one.id), fresh: [], counter };
      })
      .sort((a, b) => a.key - b.key || (a.id < b.id ? -1 : 1));
    return { ...suite, cases, timedCases: cases, isTimingCutShort: false };
  });
}

/** FNV-1a, stirred at the end so that ids which differ in their last character land far apart. */
function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  return (state ^ (state >>> 13)) >>> 0;
}

/** The share of these answers that passed; undefined if there are none. */
export function passRate(answers: readonly (Readings | undefined)[]): number | undefined {
  let [passed, count] = [0, 0];
  for (const answer of answers) {
    const reading = answer?.[PASS_RATE];
    if (reading === undefined) continue;
    passed += numerator(reading);
    count++;
  }
  return count === 0 ? undefined : passed / count;
}

/** By the first pass and the history. */
export function storedPassRate({ base, history = [] }: SampledCase): number | undefined {
  return base.length === 0 ? undefined : passRate([...base, ...history]);
}

/** The base's pass rate by its recheck, or else as stored. */
export function basePassRate(sampled: SampledCase): number | undefined {
  return passRate([sampled.recheck]) ?? storedPassRate(sampled);
}

export function firstPassLoss(sampled: SampledCase): number | undefined {
  const [base, head] = [basePassRate(sampled), passRate(sampled.head)];
  return base === undefined || head === undefined ? undefined : base - head;
}

/** The first pass is all there is, so limits apply to it as plain thresholds. */
export function isPlain({ confirm, canAskAgain }: FirstPass): boolean {
  return !confirm || !(canAskAgain.base || canAskAgain.head);
}

export function hasFrozenBase({ confirm, canAskAgain }: FirstPass): boolean {
  return confirm && canAskAgain.head && !canAskAgain.base;
}

export function isOld(sampled: SampledCase): boolean {
  return sampled.baseIsOld && !sampled.isShared && sampled.base.length > 0;
}

/** The metrics on which the base is compared. For a bound that is only so once the PR breaks it. */
function compared({ gates, cases }: FirstPass): Metric[] {
  return gates
    .filter(
      (gate) => !isBound(gate) || (gate.baseLimit !== undefined && breaksOnFirstPass(gate, cases, 'head')),
    )
    .map(({ metric }) => metric);
}

/** A case that fails on the PR and in an old baseline may pass on the base today, which would hide a break. */
function toRecheck(firstPass: FirstPass): SampledCase[] {
  if (!firstPass.confirm) return [];
  const failing = firstPass.cases.filter(
    (sampled) =>
      isOld(sampled) && (storedPassRate(sampled) ?? 1) <= 1 - CLEAR_GAP && (passRate(sampled.head) ?? 1) < 1,
  );
  const gatesQuality = compared(firstPass).some(({ unit }) => runsToOne(unit));
  return failing.filter((sampled, place) => sampled.critical || (gatesQuality && place < MAX_RECHECKS));
}

function toTime(firstPass: FirstPass): SampledCase[] {
  const comparesTimings = compared(firstPass).some(({ isTiming }) => isTiming);
  return comparesTimings ? firstPass.cases.filter(isOld).slice(0, MAX_TIMED_CASES) : [];
}

/** The draws that complete the first pass, and what to do with their answers. */
export function completeFirstPass(firstPass: FirstPass): {
  requests: DrawRequest[];
  absorb: (drawn: Drawn) => void;
} {
  const canAsk = firstPass.canAskAgain.base && firstPass.canAskAgain.head;
  const rechecks = (canAsk ? toRecheck(firstPass) : []).map((sampled): DrawRequest => ({
    sampled,
    count: 1,
    sides: ['base'],
  }));
  const timings = (canAsk ? toTime(firstPass) : []).map((sampled): DrawRequest => ({
    sampled,
    count: 1,
    sides: BOTH_SIDES,
  }));
  return {
    requests: [...rechecks, ...timings],
    absorb(drawn) {
      for (const request of rechecks) request.sampled.recheck = drawn(request)[0]?.base;
      if (timings.length > 0) absorbTimings(firstPass, timings, drawn);
    },
  };
}

function absorbTimings(firstPass: FirstPass, requests: DrawRequest[], drawn: Drawn): void {
  const pairs = new Map(requests.map((request) => [request.sampled, drawn(request)[0]]));
  // Cases that needed no draw are cut off at the same place, or they would weigh too much.
  const end = firstPass.cases.findIndex((sampled) => isOld(sampled) && !pairs.has(sampled));
  firstPass.timedCases = firstPass.cases.slice(0, end < 0 ? undefined : end).flatMap((sampled) => {
    if (!pairs.has(sampled)) return [sampled];
    const { base, head } = pairs.get(sampled) ?? {};
    return base && head
      ? [{ ...sampled, base: [base], head: [head], baseIsOld: false, recheck: undefined }]
      : [];
  });
  firstPass.isTimingCutShort = !isAnswered(requests, drawn);
}

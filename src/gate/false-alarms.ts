// How a run's hypotheses share its one chance of a false alarm.
import { sharedThreshold } from './e-process.ts';
import type { Hypothesis, SequentialTest } from './hypothesis.ts';
import { FixedBaselineTest } from './fixed-baseline-test.ts';
import { PreferenceTest } from './preference-test.ts';

/** The chance that a run in which nothing changed is blocked, over all its rounds, gates and suites. */
export const FALSE_ALARMS = 0.02;

/**
 * Bets use fresh answers alone, so only those that the first pass left `open` share a part. A test against a
 * reference uses the first pass too, so each suite with one takes a part, open or not. So does each test of a
 * preference, whose cases may lean the same way in the first pass as later.
 */
export class FalseAlarms {
  readonly #eProcesses: SequentialTest[];
  readonly #fixedBaselines: FixedBaselineTest[][];
  readonly #part: number;

  constructor(suites: Hypothesis[][], open: SequentialTest[]) {
    this.#eProcesses = open.filter(({ eValue }) => eValue !== undefined);
    this.#fixedBaselines = suites
      .map((hypotheses) => hypotheses.filter((hypothesis) => hypothesis instanceof FixedBaselineTest))
      .filter((tests) => tests.length > 0);
    const preferences = suites.flat().filter((each) => each instanceof PreferenceTest && each.canConvict);
    const parts = this.#fixedBaselines.length + preferences.length + Math.min(1, this.#eProcesses.length);
    this.#part = FALSE_ALARMS / parts;
  }

  /** Gives each test's threshold as the answers now stand: 1 over the p-value that confirms it. */
  thresholds(): (test: SequentialTest) => number {
    const forEProcess = sharedThreshold(
      this.#eProcesses.map(({ eValue = 1 }) => eValue),
      this.#part,
    );
    const forFixedBaseline = new Map<SequentialTest, number>();
    for (const tests of this.#fixedBaselines.filter((own) => own.some(({ outcome }) => outcome === 'open'))) {
      const distinct = new Set(tests.map(({ series }) => series).filter((series) => series !== undefined));
      for (const test of tests) forFixedBaseline.set(test, Math.max(1, distinct.size) / this.#part);
    }
    return (test) =>
      test instanceof PreferenceTest
        ? 1 / this.#part
        : (forFixedBaseline.get(test) ?? forEProcess(test.eValue ?? 1));
  }
}

// What one broken case's answers say about its cause, by Bayes' rule.
import { sum } from '../../core/numbers.ts';
import type { Tally } from '../../core/result/case.ts';
import type { BlameCase, EditSet } from './contract.ts';
import { explanationsFor, type Behaviour, type Explanation, type Reverted } from './explanations.ts';

/** A cause that is known from another case starts out with this prior, in place of its own. */
const KNOWN_CAUSE = 4;
/** The suite's noise counts for as much as this many of the case's own answers. */
const NOISE_WEIGHT = 6;
/** An explanation that is less likely than this has no say in the next probe. */
const NEGLIGIBLE = 1e-6;

/** A beta distribution over a pass rate. */
interface PassOdds {
  passes: number;
  failures: number;
}

/** What the broken cases of a suite share. */
export interface Suspicion {
  edits: number;
  explanations: readonly Explanation[];
  /** The share of answers that go against their subject. */
  noise: number;
  /** The causes found so far. It only grows. */
  known: EditSet[];
}

export interface Belief {
  suspect?: EditSet;
  probability: number;
}

/** With few fresh answers to go by, the noise is near 5%. */
export function suspicionOf(edits: number, broken: readonly BlameCase[]): Suspicion {
  let [contrary, asked] = [0.5, 10];
  for (const { base, head } of broken.flatMap(({ again }) => again ?? [])) {
    contrary += base.asked - base.passed + head.passed;
    asked += base.asked + head.asked;
  }
  return { edits, explanations: explanationsFor(edits), noise: contrary / asked, known: [] };
}

export class Posterior {
  readonly #suspicion: Suspicion;
  /** The first pass is left out, since the case was picked for it. */
  readonly #again: BlameCase['again'];
  readonly #answers: { reverted: Reverted; passed: number; asked: 1 }[] = [];
  #latest: (Belief & { state: number }) | undefined;

  constructor(suspicion: Suspicion, { again }: BlameCase) {
    this.#suspicion = suspicion;
    this.#again = again;
  }

  observe(reverted: readonly number[], hasPassed: boolean): void {
    this.#answers.push({ reverted: new Set(reverted), passed: Number(hasPassed), asked: 1 });
  }

  /** The likeliest explanation. */
  best(): Belief {
    const state = this.#answers.length + this.#suspicion.known.length;
    if (this.#latest?.state !== state) {
      const top = this.#weigh().reduce((most, each) => (each.probability > most.probability ? each : most));
      this.#latest = { suspect: top.explanation.suspect, probability: top.probability, state };
    }
    return this.#latest;
  }

  /** The edits whose taking back would tell the most, found by adding or dropping one at a time. */
  mostTelling(): number[] {
    const live = this.#weigh().filter(({ probability }) => probability > NEGLIGIBLE);
    const information = (reverted: Reverted) => {
      let [passing, noise] = [0, 0];
      for (const { explanation, odds, probability } of live) {
        const { passes, failures } = odds[explanation.behaviour(reverted)];
        passing += (probability * passes) / (passes + failures);
        noise += probability * entropy(passes / (passes + failures));
      }
      return entropy(passing) - noise;
    };
    const all = Array.from({ length: this.#suspicion.edits }, (_, edit) => edit);
    const fromNone = climb(new Set(), all, information);
    const fromAll = climb(new Set(all), all, information);
    return [...(information(fromAll) > information(fromNone) ? fromAll : fromNone)].sort((a, b) => a - b);
  }

  #weigh() {
    const { explanations, known } = this.#suspicion;
    const fits = explanations.map((explanation) => this.#fit(explanation));
    const top = fits.reduce((most, { logLikelihood }) => Math.max(most, logLikelihood), -Infinity);
    const weighed = fits.map(({ explanation, odds, logLikelihood }) => {
      const { suspect, prior } = explanation;
      const weight =
        (suspect && known.includes(suspect) ? KNOWN_CAUSE : prior) * Math.exp(logLikelihood - top);
      return { explanation, odds, probability: weight };
    });
    const total = sum(weighed.map(({ probability }) => probability));
    for (const each of weighed) each.probability /= total;
    return weighed;
  }

  #fit(explanation: Explanation) {
    const { noise } = this.#suspicion;
    const [usual, contrary] = [NOISE_WEIGHT * (1 - noise), NOISE_WEIGHT * noise];
    const odds: Record<Behaviour, PassOdds> = {
      sound: { passes: usual, failures: contrary },
      broken: { passes: contrary, failures: usual },
      even: { passes: 4, failures: 4 },
      any: { passes: 1, failures: 1 },
    };
    const asItStands = explanation.behaviour(NONE);
    let logLikelihood = 0;
    if (this.#again) {
      logLikelihood += absorb(odds[asItStands === 'any' ? 'any' : 'sound'], this.#again.base);
      logLikelihood += absorb(odds[asItStands], this.#again.head);
    }
    for (const answer of this.#answers)
      logLikelihood += absorb(odds[explanation.behaviour(answer.reverted)], answer);
    return { explanation, odds, logLikelihood };
  }
}

const NONE: Reverted = new Set();

/** Adds answers to the odds, and returns the log of the chance that those gave them. */
function absorb(odds: PassOdds, { passed, asked }: Tally): number {
  let logChance = 0;
  for (let answer = 0; answer < asked; answer++) {
    const outcome = answer < passed ? 'passes' : 'failures';
    logChance += Math.log(odds[outcome] / (odds.passes + odds.failures));
    odds[outcome]++;
  }
  return logChance;
}

const entropy = (p: number) => -p * Math.log2(p) - (1 - p) * Math.log2(1 - p);

function climb(set: Set<number>, edits: number[], value: (set: Reverted) => number): Set<number> {
  const toggle = (edit: number) => set.delete(edit) || set.add(edit);
  for (let best = value(set), isRising = true; isRising;) {
    isRising = false;
    for (const edit of edits) {
      toggle(edit);
      const now = value(set);
      if (now > best + 1e-9) [best, isRising] = [now, true];
      else toggle(edit);
    }
  }
  return set;
}

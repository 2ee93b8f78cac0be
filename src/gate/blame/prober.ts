import type { Tally } from '../../core/result/case.ts';
import type { AskProbes, BlameInput, Probe } from './contract.ts';

export interface AnsweredProbe extends Probe {
  hasPassed: boolean | undefined;
}

/** Asks within the allowance, and keeps count of what each probe gave. */
export class Prober {
  /** In calls. */
  left: number;
  readonly #cases: BlameInput['cases'];
  readonly #ask: AskProbes;
  readonly #numbers = new Map<number, number>();
  readonly #tallies = new Map<string, Tally>();

  constructor({ cases, allowance }: BlameInput, ask: AskProbes) {
    this.left = allowance;
    this.#cases = cases;
    this.#ask = ask;
  }

  /** Leaves out those that the allowance does not cover. Stored answers count too, so that a re-run asks the same. */
  async ask(wanted: readonly Probe[], { isFirstPass = false } = {}): Promise<AnsweredProbe[]> {
    const probes = wanted.flatMap((probe) => {
      const calls = this.#cases[probe.case]?.calls ?? 1;
      if (calls > this.left) return [];
      this.left -= calls;
      const number = this.#numbers.get(probe.case) ?? 0;
      this.#numbers.set(probe.case, number + 1);
      return isFirstPass ? probe : { ...probe, number };
    });
    const passes = probes.length > 0 ? await this.#ask(probes) : [];
    return probes.map((probe, at) => {
      const hasPassed = passes[at];
      const { passed, asked } = this.tally(probe);
      if (hasPassed !== undefined)
        this.#tallies.set(keyOf(probe), { passed: passed + Number(hasPassed), asked: asked + 1 });
      return { ...probe, hasPassed };
    });
  }

  tally(probe: Probe): Tally {
    return this.#tallies.get(keyOf(probe)) ?? { passed: 0, asked: 0 };
  }

  /** Whether most of its answers passed. */
  passes(probe: Probe): boolean {
    const { passed, asked } = this.tally(probe);
    return passed > asked / 2;
  }
}

const keyOf = (probe: Probe) => `${probe.case}:${probe.reverted.join()}`;

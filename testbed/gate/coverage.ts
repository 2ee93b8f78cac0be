// A simulated run of `coverage` on a prompt of ten instructions, of which only the first matters.
import { FALSE_NOTICES, noticing } from '../../src/gate/coverage.ts';
import type { Random } from './world.ts';

const INSTRUCTIONS = 10;

export interface SimulatedPrompt {
  cases: number;
  /** The share of the other cases that pass by chance, half to 95% of the time. */
  flaky: number;
  /** The chance that one case passes with the first instruction, and without it. */
  dependent: [whole: number, without: number];
}

export async function simulateCoverage(random: Random, { cases, flaky, dependent }: SimulatedPrompt) {
  let calls = 0;
  const answer = (chance: number) => {
    calls++;
    return random.chance(chance);
  };
  const others = Array.from({ length: cases - 1 }, () =>
    random.chance(flaky) ? random.uniform(0.5, 0.95) : 1,
  );
  const passing = [dependent[0], ...others]
    .map((chance, index) => ({ chance, index }))
    .filter(({ chance }) => answer(chance) || answer(chance));
  const outcomes = [];
  for (let instruction = 0; instruction < INSTRUCTIONS; instruction++) {
    const without = ({ chance, index }: (typeof passing)[number]) =>
      answer(instruction === 0 && index === 0 ? dependent[1] : chance);
    const { outcome } = await noticing(
      passing,
      {
        firstPass: (each) => Promise.resolve({ whole: 1, without: without(each) }),
        draw: (each) => Promise.resolve({ whole: answer(each.chance), without: without(each) }),
      },
      FALSE_NOTICES / INSTRUCTIONS,
    );
    outcomes.push(outcome);
  }
  const [needed, ...idle] = outcomes;
  return { needed, idle, callsPerCase: calls / cases / INSTRUCTIONS };
}

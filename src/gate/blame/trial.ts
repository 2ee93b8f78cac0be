// Runs the PR with all its causes taken back: do the broken cases pass, and does anything else stop passing?
import type { BlameCase, BlameInput, FoundCause, RevertTrial } from './contract.ts';
import type { Prober } from './prober.ts';

/** How often a case is asked before a failure counts. */
const TRIES = 3;

export async function tryRevert(
  reverted: readonly number[],
  causes: readonly FoundCause[],
  { cases, canPatch }: BlameInput,
  prober: Prober,
): Promise<RevertTrial> {
  const having = (movement: BlameCase['movement']) =>
    cases.flatMap((each, index) => (each.movement === movement ? index : []));
  const probe = (index: number) => ({ case: index, reverted });
  const unreverted = (index: number) => ({ case: index, reverted: [] });
  const isAsked = (index: number) => prober.tally(probe(index)).asked > 0;
  const [broken, fixed] = [having('broke'), having('fixed')];

  const isMended = (index: number) => prober.passes(probe(index));
  const isInDoubt = (index: number) => {
    const { passed, asked } = prober.tally(probe(index));
    const isExplained = causes.some((cause) => cause.cases.includes(index));
    return !isMended(index) && asked - passed < (isExplained ? TRIES : 1);
  };
  for (let round = 0; round < 2 * TRIES; round++) await prober.ask(broken.filter(isInDoubt).map(probe));

  /** A case that fails as often with the PR as it stands is flaky, and not the revert's fault. */
  const isLost = (index: number) => {
    const control = prober.tally(unreverted(index));
    return isAsked(index) && prober.tally(probe(index)).passed === 0 && control.passed === control.asked;
  };
  async function tryOn(others: number[]): Promise<void> {
    await prober.ask(others.map(probe), { isFirstPass: true });
    for (let round = 1; round < TRIES; round++) await prober.ask(others.filter(isLost).map(probe));
    for (let round = 0; round < TRIES; round++) await prober.ask(others.filter(isLost).map(unreverted));
  }
  await tryOn(fixed);

  // A patch that leaves these failing may leave the check red.
  const isPatch = broken.every(isMended) && canPatch(reverted);
  const [doubtful, kept] = isPatch ? [having('doubtful'), having('kept')] : [[], []];
  const hasPassed = (index: number) => prober.tally(probe(index)).passed > 0;
  const stillFailing = () => doubtful.filter((index) => isAsked(index) && !hasPassed(index));
  await prober.ask(doubtful.map(probe), { isFirstPass: true });
  for (let round = 1; round < TRIES; round++) await prober.ask(stillFailing().map(probe));
  await tryOn(kept);

  const others = [...fixed, ...kept];
  return {
    reverted,
    passed: [...broken.filter(isMended), ...[...doubtful, ...others].filter(hasPassed)],
    failed: [
      ...broken.filter((index) => isAsked(index) && !isMended(index)),
      ...stillFailing(),
      ...others.filter(isLost),
    ],
    unasked: [...cases.keys()].filter((index) => !isAsked(index)),
  };
}

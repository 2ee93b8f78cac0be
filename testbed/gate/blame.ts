// Simulated PRs whose harmful edits are known. The product's gate fails them, and its search names the causes.
import type { BlameCase, EditSet } from '../../src/gate/blame/contract.ts';
import { findCauses } from '../../src/gate/blame/search.ts';
import { PASS_RATE, regression, seeded, simulate, type Random } from './world.ts';

/** What is wrong with a PR, given its edits in random order. */
export const FAULTS = {
  'one edit': ([a = 0]) => [{ edits: [a], isJoint: false }],
  'two edits, other cases': ([a = 0, b = 0]) => [a, b].map((edit) => ({ edits: [edit], isJoint: false })),
  'two edits, only together': ([a = 0, b = 0]) => [{ edits: [a, b], isJoint: true }],
  'two edits, either alone': ([a = 0, b = 0]) => [{ edits: [a, b], isJoint: false }],
  /** No edit can be taken back to mend the cases, so any name is a wrong one. */
  'none of the edits': () => [{ edits: [], isJoint: true }],
} satisfies Record<string, (edits: number[]) => EditSet[]>;

export interface SimulatedPull {
  seed: number;
  fault: keyof typeof FAULTS;
  isFlaky: boolean;
  confirm?: boolean;
}

const between = (random: Random, low: number, high: number) => Math.floor(random.uniform(low, high + 1));

function casesOf(random: Random, causes: EditSet[], isFlaky: boolean) {
  // In a flaky suite, every case slips now and then, and three in ten slip up to a third of the time.
  const slip = () => (isFlaky ? random.uniform(0.01, random.chance(0.3) ? 0.33 : 0.05) : 0);
  const broken = causes.flatMap((cause) => Array.from({ length: between(random, 2, 8) }, () => cause));
  return Array.from({ length: between(random, 20, 100) }, (_, index) => {
    const cause = broken[index];
    const [sound, unsound] = [1 - slip(), slip()];
    const base = cause || random.chance(0.9) ? sound : unsound;
    const head = (reverted: readonly number[]) => {
      if (!cause) return base;
      const isBack = (edit: number) => reverted.includes(edit);
      return (cause.isJoint ? cause.edits.some(isBack) : cause.edits.every(isBack)) ? sound : unsound;
    };
    return { base, head, cause };
  });
}

/** Undefined if the gate lets the PR pass. The base's answers are stored, which leaves the smallest allowance. */
export async function simulateBlame({ seed, fault, isFlaky, confirm }: SimulatedPull) {
  const random = seeded(seed);
  const edits = between(random, 2, 12);
  const shuffled = Array.from({ length: edits }, (_, edit) => ({ edit, place: random.uniform() }))
    .sort((a, b) => a.place - b.place)
    .map(({ edit }) => edit);
  const planted: EditSet[] = FAULTS[fault](shuffled);
  const cases = casesOf(random, planted, isFlaky);
  const answer = (chance: number) => () => ({ [PASS_RATE.name]: random.chance(chance) });
  const { decisions, calls, isBlocked } = await simulate([
    {
      gates: [regression(PASS_RATE, 0)],
      cases: cases.map(({ base, head }) => ({ base: answer(base), head: answer(head([])) })),
      confirm,
    },
  ]);
  if (!isBlocked) return undefined;

  const moves = cases.map((_, index) => decisions[0]?.movements.get(`case-${index}`));
  const asked = cases.flatMap((each, index) => {
    const { movement, again } = moves[index] ?? {};
    if (movement === 'broke' || movement === 'fixed') return { ...each, movement, again };
    return movement === undefined && each.base > 0.5 && !each.cause
      ? { ...each, movement: 'kept' as const }
      : [];
  });
  const allowance = cases.length + calls;
  let spent = 0;
  const blameCases = asked.map((each): BlameCase => ({ ...each, calls: 1 }));
  const { causes } = await findCauses(
    { edits, cases: blameCases, allowance, canPatch: () => true },
    (probes) => {
      spent += probes.length;
      return Promise.resolve(
        probes.map((probe) => random.chance(asked[probe.case]?.head(probe.reverted) ?? 0) === 1),
      );
    },
  );

  const editsOf = (sets: EditSet[]) => [...new Set(sets.flatMap((set) => set.edits))].sort();
  const [named, harmful] = [editsOf(causes), editsOf(planted)];
  const isOwn = (cause: EditSet, index: number) =>
    cause.edits.every((edit) => asked[index]?.cause?.edits.includes(edit));
  const listed = causes.flatMap((cause) => cause.cases.map((index) => isOwn(cause, index)));
  return {
    listed: listed.length,
    /** Cases listed under an edit that did not break them. */
    misplaced: listed.filter((isPlaced) => !isPlaced).length,
    /** It names every harmful edit, and no other. */
    isRight: named.join() === harmful.join(),
    isWrong: named.some((edit) => !harmful.includes(edit)),
    spent,
    allowance,
  };
}

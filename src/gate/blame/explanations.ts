// All that could have broken a case: each edit, each pair of edits, or none of them.
import type { EditSet } from './contract.ts';

/** Past this many edits there are too many pairs, and only single edits are suspected. */
const MAX_PAIRED_EDITS = 48;
/** Until the gate's fresh answers say otherwise, that a case never broke is as likely as all the rest together. */
const PRIOR = { single: 0.7, joint: 0.1, either: 0.1, elsewhere: 0.05, tangled: 0.05, chance: 1 };

export type Reverted = ReadonlySet<number>;

/** Answers that share a pass rate: about the base's, about the PR's, about a half, or any. */
export type Behaviour = 'sound' | 'broken' | 'even' | 'any';

export interface Explanation {
  /** Absent if no edit is to blame. */
  suspect?: EditSet;
  prior: number;
  behaviour: (reverted: Reverted) => Behaviour;
}

export function explanationsFor(edits: number): Explanation[] {
  const all = Array.from({ length: edits }, (_, edit) => edit);
  const pairs = edits > MAX_PAIRED_EDITS ? [] : all.flatMap((b) => all.slice(0, b).map((a) => [a, b]));
  return [
    ...all.map((edit) => blaming({ edits: [edit], isJoint: false }, PRIOR.single / edits)),
    ...pairs.map((pair) => blaming({ edits: pair, isJoint: true }, PRIOR.joint / pairs.length)),
    ...pairs.map((pair) => blaming({ edits: pair, isJoint: false }, PRIOR.either / pairs.length)),
    // Something that cannot be taken back broke it, such as the app's own code.
    { prior: PRIOR.elsewhere, behaviour: () => 'broken' },
    // The edits matter in some way that no suspect describes.
    { prior: PRIOR.tangled, behaviour: (reverted) => (reverted.size === 0 ? 'broken' : 'even') },
    { prior: PRIOR.chance, behaviour: () => 'any' },
  ];
}

function blaming(suspect: EditSet, prior: number): Explanation {
  const { edits, isJoint } = suspect;
  const isMended = (reverted: Reverted) =>
    isJoint ? edits.some((edit) => reverted.has(edit)) : edits.every((edit) => reverted.has(edit));
  return { suspect, prior, behaviour: (reverted) => (isMended(reverted) ? 'sound' : 'broken') };
}

import type { Decision } from '../../gate/contract.ts';
import type { TakenDraw } from './draw.ts';
import type { MeasuredComparison } from './measured.ts';

export interface DecidedComparison extends MeasuredComparison {
  /** Absent where there was nothing to decide. */
  readonly decision?: Decision;
  readonly draws: readonly TakenDraw[];
  /** The base scores nothing, so its answers say nothing about later ones. */
  readonly isBaseUseless?: true;
}

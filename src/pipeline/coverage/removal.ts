import type { CoveredInstruction } from '../../core/result/coverage.ts';
import type { CaseSide } from '../measure/score.ts';

/** Some of a prompt's text. */
export interface PromptText extends Pick<CoveredInstruction, 'text' | 'file' | 'lines'> {
  /** Of an instruction: each case whose request holds it, as it is asked without. Made when needed, since they are large. */
  without?: () => Promise<CaseSide[]>;
}

export type Removal = Required<Pick<PromptText, 'without'>> & PromptText;

export const isRemoval = (piece: PromptText): piece is Removal => piece.without !== undefined;

/** Only the words, so that wrapped lines and escapes do not keep a file's text from being found in a request. */
export const wordsIn = (text: string): string => (text.match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');

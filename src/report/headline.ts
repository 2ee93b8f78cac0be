import type { Result } from '../core/result/result.ts';
import { verdictOf } from './content/verdict.ts';
import { plainText } from './text.ts';

/** The comment's first line as plain text, for a log, an annotation or a notification. */
export function headline(result: Result): string {
  return plainText(verdictOf(result).text);
}

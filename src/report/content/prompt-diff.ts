import { structuredPatch } from 'diff';
import { sharedLength } from '../../core/text.ts';
import { MAX_ROWS, paragraph, type Block } from '../blocks.ts';

/** Past this many changed lines a diff takes long to find and is of no use to read. */
const MAX_EDITS = 2000;
/** Of a long line that is replaced by a similar one, this much is kept before the first difference. */
const LEAD_IN = 60;

/** A prompt's paragraph is often one long line, whose change would lie beyond what a report shows. */
function fromFirstDifference(line: string, other = ''): string {
  const same = 1 + sharedLength(line.slice(1), other.slice(1));
  const skip = same > 2 * LEAD_IN ? line.lastIndexOf(' ', same - LEAD_IN) : 0;
  return skip > 1 ? `${line.charAt(0)}…${line.slice(skip)}` : line;
}

const ended = (text: string) => (text.endsWith('\n') ? text : `${text}\n`);

export function promptDiff({ base, head }: { base: string; head: string }): Block[] {
  const patch = structuredPatch('', '', ended(base), ended(head), '', '', {
    context: 2,
    maxEditLength: MAX_EDITS,
  });
  if (!patch) return [paragraph('The prompt was rewritten: too much differs to show here.')];
  const all = patch.hunks.flatMap(({ newStart, lines }) => [`@@ line ${newStart} @@`, ...lines]);
  const lines = all.slice(0, MAX_ROWS * 2).map((line, index) => {
    const other = line.startsWith('-') ? all[index + 1] : line.startsWith('+') ? all[index - 1] : undefined;
    return fromFirstDifference(line, other);
  });
  return lines.length ? [{ kind: 'diff', lines, total: all.length }] : [];
}

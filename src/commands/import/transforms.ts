// promptfoo's `transform` is JavaScript. The usual ones only pick a part of the answer, as `extract` does.
import type { JsonObject } from '../../core/json.ts';

const PATH = /^(?:output|JSON\.parse\(output(?:\.trim\(\))?\))((?:\??\.(?!length$)\w+|\[\d+\])+)$/;

/** What picks the same part as these transforms do in turn. Undefined if nothing does. */
export function extractFor(transforms: string[]): JsonObject | undefined {
  const steps = transforms.map((code) =>
    code
      .trim()
      .replace(/^return\s+|;$/g, '')
      .replace(/^JSON\.stringify\((.*)\)$/, '$1'),
  );
  const picking = steps.filter((step) => !['output', 'output.trim()', 'JSON.parse(output)'].includes(step));
  if (picking.length === 0)
    return steps.includes('output.trim()') ? { pattern: String.raw`(\S[^]*\S|\S)` } : {};
  const paths = picking.map((step) => PATH.exec(step)?.[1]);
  if (paths.includes(undefined) || steps.at(-1) === 'output.trim()') return undefined;
  return { path: paths.join('').replaceAll('?', '').replace(/^\./, '') };
}

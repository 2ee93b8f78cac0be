// The edits to a prompt's own files.
import type { SubjectParts, Variation } from '../../subjects/variation.ts';
import type { Edit, PartEdits } from './edit.ts';
import { textEdits, type TextEdit } from './text-edits.ts';

type PromptTexts = SubjectParts['texts'];

/** `works` says whether a subject so varied can still make a request. */
export async function fileEdits(
  base: PromptTexts,
  head: PromptTexts,
  works: (variation: Variation) => Promise<boolean>,
): Promise<PartEdits> {
  const files = await Promise.all(
    [...head].map(async ([file, text]) => {
      const { edits, revert } = textEdits(baseTextOf(file, base, head) ?? text, text, file);
      const isSound = await Promise.all(
        edits.map((edit) => works({ texts: new Map([[file, revert(new Set([edit]))]]) })),
      );
      // Such as the two ends of an `if`. They go back together.
      const dependent = edits.filter((_, at) => !isSound[at]);
      const sets = [...edits.filter((_, at) => isSound[at]).map((edit) => [edit]), dependent];
      const members = new Map(
        sets.filter((set) => set.length > 0).map((set) => [{ ...joined(set), file }, set]),
      );
      return { file, members, revert };
    }),
  );
  return {
    edits: files.flatMap(({ members }) => [...members.keys()]),
    revert(reverted) {
      const texts = files.flatMap(({ file, members, revert }) => {
        const own = [...members].flatMap(([edit, set]) => (reverted.has(edit) ? set : []));
        return own.length > 0 ? [[file, revert(new Set(own))] as const] : [];
      });
      return { texts: new Map(texts) };
    },
  };
}

/** A file that the base lacks was renamed, if the base reads another in its turn. */
function baseTextOf(file: string, base: PromptTexts, head: PromptTexts): string | undefined {
  const [name = '', text] = [...base][[...head.keys()].indexOf(file)] ?? [];
  return base.get(file) ?? (head.has(name) ? undefined : text);
}

function joined(edits: TextEdit[]): Edit {
  const [first, ...others] = edits as [TextEdit, ...TextEdit[]];
  if (others.length === 0) return first;
  const lines = edits.flatMap((edit) => edit.lines);
  const textOf = (all: (string | undefined)[]) => all.filter(Boolean).join(' … ');
  const now = textOf(edits.map(({ change, text }) => (change === 'removed' ? '' : text)));
  const was = textOf(edits.map(({ change, text, was: old }) => (change === 'removed' ? text : old)));
  const place = { lines: [Math.min(...lines), Math.max(...lines)] as [number, number] };
  if (now === '') return { change: 'removed', text: was, ...place };
  return was === ''
    ? { change: 'added', text: now, ...place }
    : { change: 'changed', text: now, was, ...place };
}

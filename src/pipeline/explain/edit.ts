import { asText, type Json } from '../../core/json.ts';
import type { Cause } from '../../core/result/cause.ts';
import { LONGEST_SETTING } from '../../core/result/changes.ts';
import { clip } from '../../core/text.ts';
import { redact } from '../../platform/secrets.ts';
import type { Variation } from '../../subjects/variation.ts';
import type { TextEdit, TextEdits } from './text-edits.ts';

/** One difference between the two subjects. Only an edit to a prompt's file knows its place. */
export type Edit = Pick<Cause, 'change' | 'text' | 'was' | 'setting'> &
  Partial<Pick<Cause, 'file' | 'lines'>>;

/** The edits to one part of the subject, and how to take some of them back. It ignores other parts' edits. */
export interface PartEdits {
  edits: Edit[];
  revert: (reverted: ReadonlySet<Edit>, caseId: string) => Variation;
}

/** Undefined if the sides agree. */
export function settingEdit(
  setting: string,
  base: Json | undefined,
  head: Json | undefined,
): Edit | undefined {
  if (JSON.stringify(base) === JSON.stringify(head)) return undefined;
  const shown = (value: Json | undefined) => clip(redact(asText(value)), LONGEST_SETTING);
  if (base === undefined) return { change: 'added', setting, text: shown(head) };
  if (head === undefined) return { change: 'removed', setting, text: shown(base) };
  return { change: 'changed', setting, text: shown(head), was: shown(base) };
}

/** One edit for each name whose value differs. */
export function namedEdits<Value>(
  base: ReadonlyMap<string, Value>,
  head: ReadonlyMap<string, Value>,
  describe: (name: string, base: Value | undefined, head: Value | undefined) => Edit | undefined,
): { edits: Edit[]; mix: (reverted: ReadonlySet<Edit>) => Map<string, Value> } {
  const names = [...new Set([...head.keys(), ...base.keys()])];
  const edits = names.map((name) => describe(name, base.get(name), head.get(name)));
  return {
    edits: edits.filter((edit) => edit !== undefined),
    mix(reverted) {
      const entries = names.flatMap((name, at) => {
        const value = (edits[at] && reverted.has(edits[at]) ? base : head).get(name);
        return value === undefined ? [] : [[name, value] as const];
      });
      return new Map(entries);
    },
  };
}

/** A text's edits in the form in which they are reported, and the text with some of those taken back. */
export function shownAs({ edits, revert }: TextEdits, show: (edit: TextEdit) => Edit) {
  const shown = edits.map(show);
  return {
    edits: shown,
    revert: (isReverted: (edit: Edit) => boolean) =>
      revert(new Set(edits.filter((_, at) => isReverted(shown[at] as Edit)))),
  };
}

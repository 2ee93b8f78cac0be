// Where an edit was made, when all we know is what it did to a request or a setting.
import { diffLines } from 'diff';
import { isFaultOfFiles } from '../../core/errors.ts';
import type { Cause } from '../../core/result/cause.ts';
import type { Config } from '../config/config.ts';
import type { SuitePair } from '../config/suite.ts';
import type { Edit } from './edit.ts';
import { wordsOf } from './text-edits.ts';

const MAX_FILES = 200;
const MAX_CHANGED_LINES = 2000;
/** The share of an edit's words that a changed line must hold to be taken for its place. */
const ENOUGH = 0.5;

export type Configs = Record<keyof SuitePair, Config>;

interface ChangedLine {
  file: string;
  /** On the PR's side. */
  line: number;
  words: Set<string>;
  isRemoved: boolean;
}

export function locator(suites: SuitePair, configs: Configs): (edit: Edit) => Pick<Cause, 'file' | 'lines'> {
  const { file: configFile, line: suiteLine = 1 } = suites.head.place;
  let changed: ChangedLine[] | undefined;
  return ({ file, lines, change, text, setting = '' }) => {
    if (file !== undefined && lines) return { file, lines };
    changed ??= filesOf(suites, configs).flatMap((path) => changedLines(path, configs));
    const [value, name] = [wordsOf(text), wordsOf(setting)];
    const share = (words: string[], each: ChangedLine) =>
      words.filter((word) => each.words.has(word)).length / (words.length || 1);
    // The lines above a suite are another suite's, or those of the shared `models`.
    const isAbove = (each: ChangedLine) => Number(each.file === configFile && each.line < suiteLine);
    const fit = (each: ChangedLine) => share(value, each) + share(name, each) / 2;
    const [best] = changed
      .filter((each) => each.isRemoved === (change === 'removed') && fit(each) >= ENOUGH)
      .sort((a, b) => fit(b) - fit(a) || isAbove(a) - isAbove(b));
    const line = best?.line ?? suiteLine;
    return { file: best?.file ?? configFile, lines: [line, line] };
  };
}

/** Those that may hold an edit, by path from the config. */
function filesOf({ base, head }: SuitePair, configs: Configs): string[] {
  const before = base.subject.files?.();
  const code = [...(head.subject.files?.() ?? [])].filter(([file, id]) => before?.get(file) !== id);
  const { tools, 'output-schema': schema, vars } = head.spec;
  const paths = [
    configs.head.name,
    ...pathsIn([tools, schema, vars]),
    ...code.map(([file]) => configs.head.tree.fromConfig(file)),
  ];
  return [...new Set(paths)].slice(0, MAX_FILES);
}

/** Each `{ file: PATH }`, and each text that looks like a path. */
function pathsIn(value: unknown): string[] {
  if (typeof value === 'string') return /^\S+\.\w+$/.test(value) ? [value.replace(/^file:\/\//, '')] : [];
  if (typeof value !== 'object' || value === null) return [];
  return 'file' in value && typeof value.file === 'string'
    ? [value.file]
    : Object.values(value).flatMap(pathsIn);
}

function changedLines(path: string, { base, head }: Configs): ChangedLine[] {
  try {
    const [before, after] = [base.tree.has(path) ? base.tree.text(path) : '', head.tree.text(path)];
    const [file, lastLine] = [head.tree.locate(path), after.trimEnd().split('\n').length];
    let line = 1;
    return (diffLines(before, after, { maxEditLength: MAX_CHANGED_LINES }) ?? []).flatMap((change) => {
      const { added, removed, value, count } = change;
      const first = line;
      if (!removed) line += count;
      return (added || removed ? value.split('\n', count) : []).map((text, at) => ({
        file,
        line: Math.min(added ? first + at : first, lastLine),
        // The `\n` of a string in code would stick to the next word.
        words: new Set(wordsOf(text.replaceAll('\\n', ' '))),
        isRemoved: removed,
      }));
    });
  } catch (error) {
    if (isFaultOfFiles(error)) return [];
    throw error;
  }
}

import { parseYaml, type DataFile } from '../../../core/data-file.ts';
import { UserError } from '../../../core/errors.ts';
import { lineAt, type PlaceOfLine } from '../syntax/template.ts';

export interface SplitPrompt {
  /** An empty mapping if there is none. */
  matter: DataFile;
  body: string;
  placeInBody: PlaceOfLine;
}

/** Comment lines may stand above it, as a licence does. */
const OPENING = /^(?:(?:#.*|[ \t]*)\n)*---[ \t]*\n/;
const CLOSING = /^---[ \t]*(?:\n|$(?![^]))/m;
export const TOML_MATTER = /^(\s*\+\+\+[ \t]*\n)((?:.*\n)*?)\+\+\+[ \t]*(?:\n|$)/;

/** `---` is also a rule in a text. What follows it in front matter is a key. */
export function opensFrontMatter(text: string): boolean {
  const opening = OPENING.exec(text)?.[0];
  return opening !== undefined && /^(?:(?:#.*|[ \t]*)\n)*[\w.-]+:\s/.test(text.slice(opening.length));
}

/** In Markdown a `#` above it is a heading, and a block that is filled in is part of the prompt. */
export function hasMarkdownFrontMatter(text: string): boolean {
  const toml = TOML_MATTER.exec(text)?.[2];
  if (toml !== undefined)
    return (
      /^(?:(?:#.*|[ \t]*)\n)*[ \t]*(?:[\w."-]+[ \t]*=|\[)/.test(toml) && !/=[ \t]*\{\{|^\{[{%]/m.test(toml)
    );
  const [, inside] = /^\s*---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/.exec(text) ?? [];
  return inside !== undefined && opensFrontMatter(text) && !/^[\w-]+:[ \t]*\{\{|^\{[{%]/m.test(inside);
}

export function splitFrontMatter(text: string, file: string): SplitPrompt {
  const opening = OPENING.exec(text)?.[0];
  if (opening === undefined) return withoutFrontMatter(text, file);
  const closing = CLOSING.exec(text.slice(opening.length));
  if (!closing)
    throw new UserError('The front matter has no end. Close it with a line of ---.', { file, line: 1 });
  const end = opening.length + closing.index;
  const start = end + closing[0].length;
  // Empty lines in place of the opening keep the line numbers.
  const matter = parseYaml(opening.replace(/[^\n]/g, '') + text.slice(opening.length, end), file);
  const above = lineAt(text, start) - 1;
  return {
    matter: { ...matter, value: matter.value ?? {} },
    body: text.slice(start),
    placeInBody: (line) => ({ file, line: above + line }),
  };
}

export function withoutFrontMatter(body: string, file: string): SplitPrompt {
  return { matter: { value: {}, place: () => ({ file }) }, body, placeInBody: (line) => ({ file, line }) };
}

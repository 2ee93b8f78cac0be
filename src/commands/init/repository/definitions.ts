// The top-level functions and constants of a Python, JS or TS file, read from its text.
import { isPython } from './repository.ts';

export interface CodeDefinition {
  file: string;
  name: string;
  /** Up to the next definition, without comments. */
  body: string;
  /** Those that a call must give. Undefined for a constant. */
  parameters?: string[];
  /** The parameters are the keys of one object. */
  takesObject?: boolean;
  isExported: boolean;
}

const PYTHON_START =
  /(?<quotes>"""|''')[^]*?\k<quotes>|^(?:(?:async )?def (?<called>\w+)(?=\()|(?<assigned>\w+)(?::[^=\n]+)? *= *|class \w|if __name__)/gm;
const SCRIPT_START =
  /^(?<exported>export )?(?:(?:async )?function (?<called>\w+)(?=\()|(?:const|let) (?<assigned>\w+)(?::[^=\n]+)? *=\s*(?:async\s*)?|(?:default|class|type|interface) )/gm;
const PYTHON_COMMENT = /^[ \t]*#.*|(?<=:\n\s+)"""[^]*?"""/gm;
const SCRIPT_COMMENT = /^[ \t]*(?:\/\/.*|\/\*[^]*?\*\/)/gm;

export function definitionsIn(file: string, text: string): CodeDefinition[] {
  const inPython = isPython(file);
  // A line of a long text may look like a definition.
  const starts = [...text.matchAll(inPython ? PYTHON_START : SCRIPT_START)].filter(
    ({ groups }) => !groups?.quotes,
  );
  return starts.flatMap((start, index) => {
    const { called, assigned, exported } = start.groups ?? {};
    const name = called ?? assigned;
    if (name === undefined) return [];
    const body = text
      .slice(start.index + start[0].length, starts[index + 1]?.index)
      .replace(inPython ? PYTHON_COMMENT : SCRIPT_COMMENT, '');
    const isFunction = called !== undefined || (!inPython && /^\(\s*[\w{)]/.test(body));
    const isExported = inPython || exported !== undefined;
    return [{ file, name, body, isExported, ...(isFunction && signatureOf(body)) }];
  });
}

function signatureOf(body: string): Pick<CodeDefinition, 'parameters' | 'takesObject'> {
  const all = itemsIn(body);
  const takesObject = all[0]?.startsWith('{') === true;
  const parameters = (takesObject ? itemsIn(all[0] ?? '') : all)
    .filter((item) => !/^\w+\?|=(?!>)/.test(item))
    .flatMap((item) => /^\w+/.exec(item)?.[0] ?? []);
  return { parameters, takesObject };
}

/** The comma-separated items inside the bracket with which the text starts. */
function itemsIn(text: string): string[] {
  const items: string[] = [];
  let [depth, from] = [0, 1];
  for (const { 0: mark, index } of text.matchAll(/[([{<,}\])]|(?<!=)>/g)) {
    if (mark !== ',') depth += '([{<'.includes(mark) ? 1 : -1;
    if (depth > 1 || (depth === 1 && mark !== ',')) continue;
    items.push(text.slice(from, index).trim());
    if (depth === 0) break;
    from = index + 1;
  }
  return items;
}

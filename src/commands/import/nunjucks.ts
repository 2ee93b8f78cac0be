// From Nunjucks to Liquid. Only what is known to mean the same is translated; the rest is reported.
import { UserError } from '../../core/errors.ts';
import { isObject, type Json } from '../../core/json.ts';

export interface Variable {
  /** Its name in the new cases. */
  name: string;
  /** What the tests give it. */
  values: Json[];
  /** promptfoo trims the text of a file. */
  isFile: boolean;
  /** The images and the code that give it its value. Only an adapter loads those. */
  loadedFrom?: string[];
  isImage?: boolean;
}

export type Variables = ReadonlyMap<string, Variable>;

export const hasImages = (variables: Variables): boolean =>
  [...variables.values()].some(({ isImage }) => isImage);

export interface Translation {
  liquid: string;
  /** The variables that it reads, by their new names. */
  reads: string[];
  /** Whether the original means the same in Liquid, but for space around a file's text. */
  isSame: boolean;
  /** Left as they were. `line` counts from 0. */
  untranslated: { text: string; line: number }[];
}

const PIECE = /\{%-?\s*raw\s*-?%\}.*?\{%-?\s*endraw\s*-?%\}|\{#.*?#\}|\{([{%])(-?)(.*?)(-?)[%}]\}|\{[{%]/gs;
const STRING = String.raw`"[^"\\]*"|'[^'\\]*'|"(?:\\n)+"|'(?:\\n)+'`;
const PATH = String.raw`[A-Za-z_]\w*(?:\.[A-Za-z_]\w*|\[(?:\d+|${STRING})\])*`;
const FILTER = String.raw`\s*\|\s*(\w+)(?:\(((?:\s*(?:${STRING})\s*,?)*)\))?`;
const OUTPUT = new RegExp(String.raw`^(?:(${STRING}|\d+)|(${PATH}))((?:${FILTER})*)$`);
const CONDITION = new RegExp(
  String.raw`^(if|elif|elseif)\s+(not\s+)?(${PATH})(?:\s*([=!]=)\s*(${STRING}))?$`,
);
const LOOP = new RegExp(String.raw`^for\s+(\w+)\s+in\s+(${PATH})$`);

/** By Nunjucks's name and the number of arguments. */
const FILTERS = new Map(
  Object.entries({
    'upper/0': 'upcase',
    'lower/0': 'downcase',
    'trim/0': 'strip',
    'capitalize/0': 'capitalize',
    'dump/0': 'json',
    'length/0': 'size',
    'first/0': 'first',
    'last/0': 'last',
    'safe/0': '',
    'join/0': 'join: ""',
    'join/1': 'join',
    'default/1': 'default',
    'replace/2': 'replace',
  }),
);

class Untranslatable extends Error {}

export function translate(template: string, variables: Variables): Translation {
  const translator = new Translator(variables);
  const untranslated: Translation['untranslated'] = [];
  const liquid = template.replace(
    PIECE,
    (text: string, kind?: string, left?: string, inside?: string, right?: string, at = 0) => {
      if (text.startsWith('{#')) return '';
      if (kind === undefined && text.length > 2) return text;
      try {
        const body = inside?.trim() ?? '';
        const translated = kind === '{' ? translator.output(body) : translator.tag(body);
        if (translated === body) return text;
        return `{${kind ?? ''}${left ?? ''} ${translated} ${right ?? ''}${kind === '{' ? '}' : '%'}}`;
      } catch (error) {
        if (!(error instanceof Untranslatable)) throw error;
        untranslated.push({ text, line: template.slice(0, at as number).split('\n').length - 1 });
        return text;
      }
    },
  );
  const bare = (text: string) => text.replace(/\s+/g, '').replaceAll('|strip', '');
  const isSame = bare(liquid) === bare(template);
  return { liquid, reads: [...translator.reads], isSame, untranslated };
}

/** promptfoo sets these as it runs. Here they would be empty. */
export function refuseRunVariables(template: string): void {
  const [name] = /\b(_conversation|__eval(Step)?Id|__repeatIndex|evaluationId)\b/.exec(template) ?? [];
  if (name === undefined) return;
  const advice =
    name === '_conversation' ? 'Write each conversation as one case, with "turns".' : 'Take it out.';
  throw new UserError(`It reads ${name}, which only promptfoo sets. ${advice}`);
}

/** Text that Liquid leaves as it is. */
export function literal(text: string): string {
  return text.replace(/\{(?=[{%])/g, '{{ "{" }}');
}

class Translator {
  readonly reads = new Set<string>();
  readonly #variables: Variables;
  readonly #loops: string[] = [];

  constructor(variables: Variables) {
    this.#variables = variables;
  }

  output(body: string): string {
    const [, constant, path, chain = ''] = OUTPUT.exec(body) ?? this.#refuse();
    const variable = path === undefined ? undefined : this.#variables.get(path);
    const filters = [...chain.matchAll(new RegExp(FILTER, 'g'))].flatMap(([, name = '', list = '']) => {
      const given = list.match(new RegExp(STRING, 'g')) ?? [];
      const filter = FILTERS.get(`${name}/${given.length}`) ?? this.#refuse();
      // Liquid's default also replaces a value that is there but empty.
      if (name === 'default' && variable?.values.some((value) => !value)) this.#refuse();
      return given.length > 0 ? `${filter}: ${given.join(', ')}` : filter || [];
    });
    if (filters.length === 0 && variable) {
      // Nunjucks prints a mapping as [object Object], and a list with commas.
      if (variable.values.flat().some(isObject)) this.#refuse();
      if (variable.values.some(Array.isArray)) filters.push('join: ","');
    }
    return [constant ?? this.#path(path ?? ''), ...(variable?.isFile ? ['strip'] : []), ...filters].join(
      ' | ',
    );
  }

  tag(body: string): string {
    if (body === 'endfor') this.#loops.pop();
    if (['else', 'endif', 'endfor'].includes(body)) return body;
    const [, item, list] = LOOP.exec(body) ?? [];
    if (item && list) {
      const loop = `for ${item} in ${this.#path(list)}`;
      this.#loops.push(item);
      return loop;
    }
    const [, word, not, path = '', operator, text] = CONDITION.exec(body) ?? this.#refuse();
    const [keyword, name] = [word === 'if' ? 'if' : 'elsif', this.#path(path)];
    if (operator) return not ? this.#refuse() : `${keyword} ${name} ${operator} ${text ?? ''}`;
    // To Liquid, empty text and 0 are true.
    if (not) return `${keyword} ${name} == nil or ${name} == false or ${name} == "" or ${name} == 0`;
    return `${keyword} ${name} and ${name} != "" and ${name} != 0`;
  }

  #path(path: string): string {
    const [, root = '', rest = ''] = /^(\w+)(.*)$/s.exec(path) ?? [];
    const tail = rest.replace(/\.length$/, '.size');
    if (this.#loops.includes(root)) return root + tail;
    if (root === 'loop' && this.#loops.length > 0) return `forloop${rest.replace('.revindex', '.rindex')}`;
    const variable = this.#variables.get(root);
    if (variable?.loadedFrom) this.#refuse();
    if (!variable && (rest !== '' || /^(env|_conversation|true|false|none|null)$/.test(root))) this.#refuse();
    this.reads.add(variable?.name ?? root);
    return (variable?.name ?? root) + tail;
  }

  #refuse(): never {
    throw new Untranslatable();
  }
}

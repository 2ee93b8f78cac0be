// Handlebars as Dotprompt uses it: nothing is escaped, and there are only the helpers that are given.
import { posix } from 'node:path';
import Handlebars from 'handlebars';
import { messageOf, UserError } from '../../../core/errors.ts';
import type { JsonObject } from '../../../core/json.ts';
import { refuseIfTooLong, TemplateError, unknownVariable } from '../../../core/template.ts';
import type { PromptFiles } from '../files.ts';
import { startDeadline, type TextTemplate } from './template.ts';

export type Helpers = Record<string, Handlebars.HelperDelegate>;
type Call = hbs.AST.MustacheStatement | hbs.AST.BlockStatement | hbs.AST.SubExpression;

const BUILT_IN = ['if', 'unless', 'each', 'with', 'lookup'];
const OPTIONS = { noEscape: true, strict: true };

/** `called` has the helpers that the template or one of its partials uses. */
export function handlebarsTemplate(
  source: string,
  { path, files, helpers }: { path: string; files: PromptFiles; helpers: Helpers },
): TextTemplate & { called: ReadonlySet<string> } {
  const engine = Handlebars.create();
  const known = [...BUILT_IN, ...Object.keys(helpers)];
  const [variables, called] = [new Set<string>(), new Set<string>()];
  const partials = new Map<string, hbs.AST.Program>();
  const visited = new Set<string>();
  let checkDeadline: () => void;

  /** `depth` counts the blocks around the node that change what a bare name means. */
  function visit(node: hbs.AST.Node | undefined, depth: number, chain: string[]): void {
    if (!node) return;
    const refuse = (what: string) =>
      new TemplateError(
        `${what} Let your code build the messages: prompt: { command: … }.`,
        node.loc.start.line,
      );
    const { params = [], hash } = node as Partial<Call>;
    for (const each of [...params, ...(hash?.pairs.map(({ value }) => value) ?? [])])
      visit(each, depth, chain);
    if (node.type === 'Program') {
      for (const statement of (node as hbs.AST.Program).body) visit(statement, depth, chain);
    } else if (node.type === 'PathExpression') {
      const { data, parts, depth: up } = node as hbs.AST.PathExpression;
      const name = data ? parts[0] === 'root' && parts[1] : up >= depth && parts[0];
      if (name) variables.add(name);
    } else if (node.type === 'PartialStatement') {
      const { original: name } = (node as hbs.AST.PartialStatement).name as Partial<hbs.AST.PathExpression>;
      if (name === undefined) throw refuse('A partial whose name is computed cannot be read here.');
      if (chain.includes(name)) throw refuse(`The partial "${name}" includes itself.`);
      const inner = depth + params.length;
      if (visited.has(`${inner} ${name}`)) return;
      visited.add(`${inner} ${name}`);
      const before = new Set(variables);
      visit(partialNamed(name), inner, [...chain, name]);
      for (const { key } of hash?.pairs ?? []) if (!before.has(key)) variables.delete(key);
    } else if (/Decorator|PartialBlock/.test(node.type)) {
      throw refuse('Inline partials and partial blocks cannot be read here.');
    } else if ('path' in node) {
      const { path: callee, program, inverse } = node as hbs.AST.BlockStatement;
      const isHelper = known.includes(callee.original);
      if (isHelper) called.add(callee.original);
      else if (params.length > 0 || hash)
        throw refuse(`The helper "${callee.original}" is not one of Dotprompt's own.`);
      else visit(callee, depth, chain);
      const isScoped = !isHelper || callee.original === 'each' || callee.original === 'with';
      visit(program, depth + Number(isScoped), chain);
      visit(inverse, depth, chain);
    }
  }

  function partialNamed(name: string): hbs.AST.Program {
    const file = posix.join(posix.dirname(name), `_${posix.basename(name)}.prompt`);
    const program =
      partials.get(name) ?? engine.parse(files.text(files.findUpward(posix.dirname(path), file)));
    partials.set(name, program);
    return program;
  }

  const program = explained({}, () => {
    const parsed = engine.parse(source);
    visit(parsed, 0, []);
    return parsed;
  });
  for (const [name, partial] of partials) {
    const compiled = engine.compile(partial, OPTIONS);
    engine.registerPartial(name, (context: unknown, options?: Handlebars.RuntimeOptions) => {
      checkDeadline();
      return compiled(context, options);
    });
  }
  const each = engine.helpers.each as (list: unknown, options: Handlebars.HelperOptions) => string;
  engine.registerHelper({
    ...helpers,
    each(this: unknown, list: unknown, options: Handlebars.HelperOptions) {
      if (list === undefined) throw new Error('{{#each}} is given an unknown variable');
      let length = 0;
      const fn: typeof options.fn = (item, inner) => {
        checkDeadline();
        const text = options.fn(item, inner);
        refuseIfTooLong((length += text.length));
        return text;
      };
      return each.call(this, list, { ...options, fn });
    },
  });
  const compiled = engine.compile(program, OPTIONS);
  return {
    variables: [...variables],
    called,
    fill(values) {
      checkDeadline = startDeadline();
      // Saying so keeps Handlebars from logging each inherited property that it denies.
      const access = { allowProtoPropertiesByDefault: false, allowProtoMethodsByDefault: false };
      const text = explained(values, () => compiled(values, access));
      refuseIfTooLong(text.length);
      return text;
    },
  };
}

function explained<T>(values: JsonObject, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    // Handlebars' errors are no instances of Error in every build.
    const { message = messageOf(error), lineNumber } = error as { message?: string; lineNumber?: number };
    const line = lineNumber ?? Number(/on line (\d+)/.exec(message)?.[1] ?? 1);
    const variable = /^"(.*?)" not defined in/.exec(message)?.[1];
    if (variable) throw unknownVariable(variable, values, line);
    throw new TemplateError(
      `Cannot use this Handlebars template: ${message.split('\n').at(-1) ?? ''}.`,
      line,
    );
  }
}

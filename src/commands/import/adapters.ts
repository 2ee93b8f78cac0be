// A suite's module, which runs the user's own prompt and provider through the adapters in programs/.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { UserError } from '../../core/errors.ts';
import { isObject, type Json, type JsonObject } from '../../core/json.ts';
import { assetPath } from '../../platform/assets.ts';
import { programText } from '../../platform/programs.ts';
import type { Variables } from './nunjucks.ts';
import type { PromptfooSource } from './source.ts';

export const CODE_FILE = /^(?:file:\/\/)?([^\n]+\.(?:[cm]?[jt]s|py))(?::([\w.]+))?$/;
const JAVASCRIPT = /\.[cm]?[jt]s$/;
const PROGRAMS = { asPrompt: 'prompt', asApp: 'provider', asHttpAdapter: 'provider' };
/** The fields that a case may get beside its variables. */
const LABELS = ['id', 'description', 'metadata'];

/** The file and the function that `file://PATH:NAME` stands for. `usual` is the function of a Python file that names none. */
export function codeAt(reference: string, source: PromptfooSource, usual?: string): JsonObject {
  const [, path, named] = CODE_FILE.exec(reference) ?? [];
  if (path === undefined) throw new UserError('Only JavaScript, TypeScript and Python are called.');
  const file = source.pathOf(path);
  if (!source.tree.has(file)) throw new UserError(`There is no file ${file}.`);
  const name = named ?? (file.endsWith('.py') ? usual : undefined);
  return { file, ...(name && { function: name }) };
}

/** A transform's text, or its file. */
export function transformAt(text: string, source: PromptfooSource): Json {
  return text.startsWith('file://') ? codeAt(text, source, 'get_transform') : text;
}

/** The program and the arguments of `exec:COMMAND`. No shell reads it. */
export function commandIn(reference: string): string[] {
  const words = reference.replace(/^exec:/, '').matchAll(/"([^"]*)"|'([^']*)'|[^\s"']+/g);
  return [...words].map(([whole, double, single]) => double ?? single ?? whole);
}

/** Plans the module, and returns its path from the new config. */
export function addAdapter(
  name: string,
  use: keyof typeof PROGRAMS,
  parts: JsonObject,
  { source, variables }: { source: PromptfooSource; variables: Variables },
): string {
  const folder = source.link('.');
  const trimmed = [...variables].flatMap(([each, { isFile }]) => (isFile ? each : []));
  const setup = {
    ...(folder && { folder }),
    ...parts,
    labels: LABELS.filter((label) => variables.get(label)?.name !== label),
    ...(trimmed.length > 0 && { trimmed }),
  };
  const loaders = [...variables.values()].flatMap(({ loadedFrom = [] }) => loadedFrom);
  const files = [...new Set([...codeFilesIn(parts), ...loaders])];
  const modules = files.filter((file) => JAVASCRIPT.test(file));

  for (const program of new Set(['code', 'prompt', PROGRAMS[use]]))
    source.add(`promptfoo-${program}.mjs`, programText(`promptfoo-${program}.mjs`));
  source.add('promptfoo-libraries.mjs', readFileSync(assetPath('promptfoo-libraries.mjs'), 'utf8'));
  if (files.some((file) => file.endsWith('.py')))
    source.add('promptfoo-call.py', programText('promptfoo-call.py'));

  // TypeScript is loaded only from TypeScript.
  const isTyped = modules.some((file) => file.endsWith('ts'));
  const imports = modules.map(
    (file) =>
      `  ${JSON.stringify(file)}: () => import(${JSON.stringify(posix.join('..', source.link(file)))}),\n`,
  );
  const lines = [
    ...(isTyped ? ['// @ts-nocheck'] : []),
    `import { ${use} } from './promptfoo-${PROGRAMS[use]}.mjs';\n`,
    `const setup = ${JSON.stringify(setup, null, 2)};\n`,
    `export default ${use}(setup${imports.length > 0 ? `, {\n${imports.join('')}}` : ''});\n`,
  ];
  return source.add(`${name}.suite.${isTyped ? 'mts' : 'mjs'}`, lines.join('\n'));
}

function codeFilesIn(part: Json): string[] {
  if (!isObject(part)) return [];
  return Object.entries(part).flatMap(([key, value]) => {
    if (key === 'config' || key === 'body') return [];
    return key === 'file' && typeof value === 'string' ? value : codeFilesIn(value);
  });
}

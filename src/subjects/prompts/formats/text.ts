// A prompt that is one text.
import { within } from '../../../core/data-file.ts';
import { UserError } from '../../../core/errors.ts';
import { isObject, objectOr, type Json } from '../../../core/json.ts';
import type { PromptFiles } from '../files.ts';
import { chooseSyntax, JINJA_FILE } from '../syntax/choose.ts';
import { placedTemplate, type Syntax } from '../syntax/template.ts';
import type { CallSettings, PromptTemplate } from './format.ts';
import { hasMarkdownFrontMatter, splitFrontMatter, TOML_MATTER, withoutFrontMatter } from './front-matter.ts';
import { modelNamed, parametersOf, spellParameter } from './settings.ts';

const MARKDOWN_FILE = /\.(mdx?|mdc|markdown)$/i;
const SETTINGS = [
  'temperature',
  'max_tokens',
  'top_p',
  'top_k',
  'stop',
  'seed',
  'frequency_penalty',
  'presence_penalty',
  'reasoning_effort',
];
const GROUPS_OF_SETTINGS = ['config', 'parameters', 'model_parameters'];

export async function readText(
  path: string,
  syntax: Syntax | undefined,
  files: PromptFiles,
  role?: 'system' | 'user',
): Promise<PromptTemplate> {
  const [file, text] = [files.locate(path), files.text(path)];
  const hasMatter = (MARKDOWN_FILE.test(path) || JINJA_FILE.test(path)) && hasMarkdownFrontMatter(text);
  const split =
    hasMatter && TOML_MATTER.test(text)
      ? (await import('./toml-matter.ts')).splitTomlMatter
      : splitFrontMatter;
  const { matter, body, placeInBody } = (hasMatter ? split : withoutFrontMatter)(text, file);
  if (body.trim() === '')
    throw new UserError('The prompt is empty. Write it, or take `prompt` out of the suite.', { file });
  const gap = hasMatter ? body.length - body.replace(/^\n+/, '').length : 0;
  // The line end that editors add is no part of the prompt. Jinja drops that one itself, and keeps any others.
  const isJinja = syntax ? syntax === 'jinja' : JINJA_FILE.test(path);
  const source = isJinja ? body.slice(gap) : body.slice(gap).replace(/\n+$/, '');
  const open = await chooseSyntax(path, syntax, files);
  const { variables, fill } = placedTemplate(
    (line) => placeInBody(gap + line),
    () => open(source),
  );
  return {
    variables,
    isBareText: role === undefined,
    fill: (values) => [{ role: role ?? 'user', content: fill(values) }],
    place: placeInBody(1),
    call: hasMatter ? within(matter, [], () => callOf(matter.value)) : undefined,
  };
}

/** No standard names the keys of Markdown's front matter, so these are the usual ones. The rest are notes. */
function callOf(matter: Json): CallSettings {
  const top = Object.entries(objectOr(matter));
  const grouped = top.flatMap(([key, value]) =>
    GROUPS_OF_SETTINGS.includes(spellParameter(key)) && isObject(value) ? Object.entries(value) : [],
  );
  const entries = [...top, ...grouped];
  const model = entries.find(([key]) => key === 'model')?.[1] ?? undefined;
  return {
    ...(model !== undefined && {
      model: typeof model === 'string' ? modelNamed(model) : { written: JSON.stringify(model) },
    }),
    parameters: parametersOf(
      Object.fromEntries(entries.filter(([key]) => SETTINGS.includes(spellParameter(key)))),
    ),
  };
}

// Builds a prompt from its own files, by promptfoo's rules. Each suite's module beside this one says from which.
import { readFileSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { callFunction, PYTHON, runProgram } from './promptfoo-code.mjs';
import { nunjucks, parseYaml } from './promptfoo-libraries.mjs';

const HOME = process.cwd();
const engine = new nunjucks.Environment([], { autoescape: false })
  .addGlobal('env', process.env)
  .addFilter('load', JSON.parse);

export function mapTexts(value, convert) {
  if (typeof value === 'string') return convert(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, convert));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, convert)]));
}

export const fill = (value, vars) => mapTexts(value, (text) => engine.renderString(text, vars));

export function jsonIn(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const read = (file) => readFileSync(file, 'utf8').replace(/^\uFEFF/, '');

/** Puts the content of each `file://` in its place. */
export function withFiles(value) {
  return mapTexts(value, (text) => {
    if (!text.startsWith('file://') || text.includes('{{')) return text;
    const content = read(text.slice('file://'.length));
    return /\.(json|ya?ml)$/.test(text) ? withFiles(parseYaml(content)) : content;
  });
}

/** A file of data is parsed before it is filled in, if it can be. `part` counts the prompts of a file from 0. */
function templateIn({ file, part }) {
  const [text, ending] = [read(file), extname(file)];
  const separator = { '.txt': /^[ \t]*---[ \t]*\r?$/m, '.jsonl': /$/m }[ending];
  if (separator) {
    const parts = text.split(separator).flatMap((each) => each.trim() || []);
    if (parts.length > (part ?? 0) && (part !== undefined || parts.length === 1)) return parts[part ?? 0];
    throw new Error(`${file} now holds ${parts.length} prompts. Give each a suite, with its "part".`);
  }
  if (!['.json', '.yaml', '.yml'].includes(ending)) return text;
  let data;
  try {
    data = ending === '.json' ? JSON.parse(text) : parseYaml(text, { logLevel: 'error' });
  } catch {
    return text;
  }
  return JSON.stringify(withFiles(data));
}

/** A variable such as { attachment: 1 } stands for the case's first attachment. */
function imageFor(value, attachments) {
  if (!Number.isInteger(value?.attachment) || Object.keys(value).length > 1) return undefined;
  const image = attachments[value.attachment - 1];
  if (!image) throw new Error(`The case has no attachment ${value.attachment}.`);
  return `data:${image.type};base64,${image.data}`;
}

async function varsOf({ attachments = [], ...fields }, { labels = [], trimmed = [], provider }, template, modules) {
  const vars = {};
  for (const [field, value] of Object.entries(fields)) {
    const name = field.replace(/^var_/, '');
    if (!labels.includes(field))
      vars[name] = imageFor(value, attachments) ?? (trimmed.includes(name) ? (value?.trim?.() ?? value) : value);
  }
  for (const [name, value] of Object.entries(vars)) {
    const file = typeof value === 'string' && /^file:\/\/(.+)/.exec(value)?.[1];
    if (!file) continue;
    const { output, error } = await (file.endsWith('.py')
      ? callFunction({ file, function: 'get_var' }, [name, template, vars])
      : callFunction({ file }, [name, template, vars, provider], modules));
    if (error || typeof output !== 'string') throw new Error(`${file} gave no "output". ${error ?? ''}`);
    vars[name] = file.endsWith('.py') ? output.trim() : output.replace(/\n$/, '');
  }
  return vars;
}

async function built({ code, command, config = {} }, vars, { id, label }, modules) {
  const context = { vars, provider: { id, label }, config };
  const program = command ?? (code.file.endsWith('.py') && !code.function && [PYTHON, code.file]);
  const result = await (program
    ? runProgram([...program, JSON.stringify(context)])
    : callFunction(code, [context], modules));
  if (result === undefined || result === null) throw new Error('The prompt function returned nothing.');
  const { prompt, config: added } = typeof result === 'object' && 'prompt' in result ? result : { prompt: result };
  return { template: typeof prompt === 'string' ? prompt : JSON.stringify(prompt), added };
}

/** The prompt's text, the settings that come with it, and the variables as promptfoo would hand them on. */
export async function render(setup, fields, modules) {
  const { folder = '.', prompt, provider } = setup;
  process.chdir(resolve(HOME, folder));
  const written = prompt.file ? templateIn(prompt) : prompt.text;
  const vars = await varsOf(fields, setup, written ?? '', modules);
  const { template, added } = written === undefined ? await built(prompt, vars, provider, modules) : { template: written };
  const data = jsonIn(template);
  // promptfoo takes a tag that its line does not close for a sign that the text is no template.
  const isText = /\{%[^%]*$|\{\{[^}]*$|\{#[^#]*$/m.test(template) && !/\{%\s*raw\s*%\}/.test(template);
  const text =
    data === undefined ? (isText ? template : fill(template, vars)) : JSON.stringify(fill(data, vars), null, 2);
  return { text, vars, template, config: { ...withFiles(prompt.config), ...added } };
}

function messagesIn(text) {
  if (text.trim().startsWith('- role:')) return parseYaml(text);
  // A list that a value has broken is an error, as it is in promptfoo.
  const data = /^\s*\[\s*\{[^]*\]\s*$/.test(text) ? JSON.parse(text) : undefined;
  return data ?? [{ role: 'user', content: text }];
}

/** For a suite's `prompt: { module }`. */
export const asPrompt = (setup, modules) => async (fields) => {
  const { text, config } = await render(setup, fields, modules);
  const messages = messagesIn(text).map(({ tool_calls: calls, tool_call_id: id, content, ...message }) => ({
    ...message,
    content: content ?? '',
    'tool-calls': calls,
    'tool-call-id': id,
  }));
  return { ...config, messages };
};

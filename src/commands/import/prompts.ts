import { posix } from 'node:path';
import { stringify } from 'yaml';
import { parseYaml } from '../../core/data-file.ts';
import { UserError } from '../../core/errors.ts';
import { asText, isObject, parseJson, type Json, type JsonObject } from '../../core/json.ts';
import { quote } from '../../core/text.ts';
import { hasMarkdownFrontMatter } from '../../subjects/prompts/formats/front-matter.ts';
import { JINJA_FILE } from '../../subjects/prompts/syntax/choose.ts';
import { CODE_FILE, codeAt, commandIn } from './adapters.ts';
import { hasImages, refuseRunVariables, translate, type Variables } from './nunjucks.ts';
import { claim, SourceItem, slug, type PromptfooSource } from './source.ts';

export interface ImportedPrompt {
  name: string;
  item: SourceItem;
  /** What an adapter is told: a text, a file, a function or a command. */
  built: JsonObject;
  /** Its template, if that is the whole of a text or a file. */
  template?: string;
  path?: string;
}

/** A prompt that needs no adapter. */
export interface PlainPrompt {
  /** The suite's keys. */
  keys: JsonObject;
  reads: string[];
}

type PromptDraft = Omit<ImportedPrompt, 'item'>;

const FILE =
  /^[^\n{]*\.(txt|md|j2|jsonl?|ya?ml|csv|[cm]?[jt]s|py|sh|rb)(:[\w.]+)?$|^[\w-]+:\/\/\S|^exec:|^[^\s{]*\*\S*$/;
const DATA_FILE = /\.(json|ya?ml)$/;
const LOOKS_LIKE_MESSAGES = /^\s*(\[\s*\{|- role:)/;

export function readPrompts(list: SourceItem, source: PromptfooSource): ImportedPrompt[] {
  const taken = new Set<string>();
  // A mapping goes from each file to its label.
  const items =
    list.keys.length > 0
      ? list.keys.map((id) => SourceItem.at(list.get(id).place, { id, label: list.get(id).value ?? '' }))
      : list.items;
  return (items.length > 0 ? items : [SourceItem.at(list.place, '{{prompt}}')]).flatMap((item) => {
    const raw = [item, item.get('raw'), item.get('id')].find(({ text }) => text !== undefined) ?? item;
    return source.carry(`prompt ${quote(asText(raw.value))}`, item, () => {
      source.dropKnown(item, ['id', 'raw', 'label', 'display', 'config']);
      const label = slug(item.get('label').text ?? '');
      const { value: config } = item.get('config');
      return draftsOf(raw.text ?? asText(raw.value), source).map((draft) => ({
        ...draft,
        item,
        name: claim(label || draft.name || 'prompt', taken),
        built: { ...draft.built, ...(config !== undefined && { config }) },
      }));
    });
  });
}

function draftsOf(text: string, source: PromptfooSource): PromptDraft[] {
  refuseRunVariables(text);
  if (!FILE.test(text)) return [{ name: '', built: { text }, template: text }];
  if (text.startsWith('exec:')) return [{ name: '', built: { command: commandIn(text) } }];
  const [, reference = text, name] = CODE_FILE.exec(text) ?? [];
  return source.paths(reference).flatMap((path): PromptDraft[] => {
    refuseRunVariables(source.tree.text(path));
    const stem = slug(name ?? posix.parse(path).name);
    if (/\.(sh|rb)$/.test(path)) return [{ name: stem, built: { command: [`./${path}`] } }];
    if (!CODE_FILE.test(path)) return draftsIn(path, stem, source);
    return [{ name: stem, built: { code: codeAt(name ? `${path}:${name}` : path, source) } }];
  });
}

function draftsIn(path: string, name: string, source: PromptfooSource): PromptDraft[] {
  const [text, ending] = [source.tree.text(path), posix.extname(path)];
  if (ending === '.csv') throw new UserError('Save each prompt in a file of its own.');
  const separator = { '.txt': /^[ \t]*---[ \t]*$/m, '.jsonl': /$/m }[ending];
  const parts = separator ? text.split(separator).flatMap((part) => part.trim() || []) : [text];
  if (parts.length > 1) return parts.map((_, part) => ({ name, built: { file: path, part } }));
  const isWhole = parts[0]?.trim() === text.trim() && ending !== '.jsonl';
  return [{ name, path, built: { file: path }, ...(isWhole && { template: text }) }];
}

/** A file that means the same here stays the suite's `prompt`, and a text of the config's becomes one. Nothing else does. */
export function plainPrompt(
  { name, built, template, path }: ImportedPrompt,
  variables: Variables,
  source: PromptfooSource,
): PlainPrompt | undefined {
  // A plain prompt would send every attachment with the user's message.
  const turns =
    template === undefined || built.config || hasImages(variables) ? undefined : turnsIn(template, path);
  if (!turns) return undefined;
  const translated = turns.map(({ role, content }) => ({ role, ...translate(content, variables) }));
  const reads = [...new Set(translated.flatMap((turn) => turn.reads))];
  const [first] = translated;
  if (!first || translated.some(({ untranslated }) => untranslated.length > 0)) return undefined;
  if (first.role === undefined && holdsMessages(template ?? '', variables)) return undefined;
  if (reads.length === 0) {
    if (variables.size === 0) return undefined;
    throw new UserError(
      `It uses no variable, so every case would be asked the same. Put in one such as {{ ${[...variables.keys()][0] ?? ''} }}, and import again.`,
    );
  }

  // Without `syntax`, these would be read as another language, or refused for looking like one.
  const isMistakable = JINJA_FILE.test(path ?? '') || /(?<!\{)\{[\p{L}_]/u.test(template ?? '');
  const plain = (prompt: string) => ({ reads, keys: { prompt, ...(isMistakable && { syntax: 'liquid' }) } });
  if (path) {
    if (!translated.every(({ isSame }) => isSame)) return undefined;
    if (reads.some((read) => variables.get(read)?.isFile))
      source.notes.add(
        "A variable's file goes into the prompt with the space around its text, which promptfoo trims.",
      );
    return plain(source.link(path));
  }
  if (first.role !== undefined) {
    const messages = translated.map(({ role, liquid }) => ({ role, content: liquid }));
    return plain(source.add(`${name}.prompt.yaml`, stringify(messages, { lineWidth: 0 })));
  }
  const ending = hasMarkdownFrontMatter(first.liquid) ? 'txt' : 'md';
  return plain(source.add(`${name}.${ending}`, `${first.liquid.replace(/\n+$/, '')}\n`));
}

/** promptfoo sends no text to Claude as it stands: it reads the lines as a conversation. */
export function tellOfClaudeText({ template, path = '' }: ImportedPrompt, source: PromptfooSource): void {
  if (DATA_FILE.test(path) || /^\s*\[\s*\{/.test(template ?? '')) return;
  const [, role] = /^[ \t]*(system|user|assistant):/m.exec(template ?? '') ?? [];
  if (role)
    throw new UserError(
      `For Claude, promptfoo starts a message at its line "${role}:". Write it as a list of messages, and import again.`,
    );
  source.notes.add(
    'Claude gets a prompt\'s text as it stands. promptfoo takes out empty lines and indentation, and starts a message at "system:", "user:" or "assistant:".',
  );
}

/** One text, or a fixed list of messages that ends with the user's. */
function turnsIn(template: string, path = ''): { role?: string; content: string }[] | undefined {
  if (DATA_FILE.test(path))
    return fixedTurns(path.endsWith('.json') ? parseJson(template) : yamlIn(template));
  if (LOOKS_LIKE_MESSAGES.test(template)) return path ? undefined : fixedTurns(parseJson(template));
  // promptfoo sends front matter. Here only a .txt file's is sent, and other endings name formats.
  const isText =
    path === '' || path.endsWith('.txt') || (/\.(md|j2)$/.test(path) && !hasMarkdownFrontMatter(template));
  const hasOpenTag = /\{%[^%]*$|\{\{[^}]*$|\{#[^#]*$/m.test(template);
  return isText && !hasOpenTag ? [{ content: template }] : undefined;
}

function yamlIn(text: string): Json | undefined {
  try {
    return parseYaml(text, '').value;
  } catch (error) {
    // A template need not be YAML until it is filled in.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function fixedTurns(list: Json | undefined): { role: string; content: string }[] | undefined {
  if (!Array.isArray(list)) return undefined;
  const turns = list.flatMap((turn) => {
    const { role, content, ...others } = isObject(turn) ? turn : ({} as JsonObject);
    const isPlain =
      typeof content === 'string' && !content.startsWith('file://') && Object.keys(others).length === 0;
    return isPlain && (role === 'system' || role === 'user' || role === 'assistant') ? { role, content } : [];
  });
  return turns.length === list.length && turns.at(-1)?.role === 'user' ? turns : undefined;
}

/** promptfoo takes a filled-in text for messages if it looks like them. */
function holdsMessages(template: string, variables: Variables): boolean {
  if (/^\s*\{%/.test(template) && /\brole"?:/.test(template)) return true;
  const values = variables.get(/^\s*\{\{-?\s*(\w+)/.exec(template)?.[1] ?? '')?.values;
  return values?.some((value) => /\brole"?:/.test(asText(value))) ?? false;
}

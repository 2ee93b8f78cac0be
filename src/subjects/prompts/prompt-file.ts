// A prompt that is not built in code: its files, and how they and a case make the messages.
import { ownAttachments } from '../../core/attachment.ts';
import { mainInput } from '../../core/case.ts';
import { mediaIn, withAttachments } from '../../core/content.ts';
import { UserError } from '../../core/errors.ts';
import { asText, type Json, type JsonObject } from '../../core/json.ts';
import type { Message } from '../../core/request.ts';
import type { Tree } from '../../platform/git/tree.ts';
import { PromptFiles } from './files.ts';
import { parseMessages } from './formats/chat.ts';
import { readMessageFiles, readPromptFile } from './formats/choose.ts';
import type { CallSettings, PromptTemplate } from './formats/format.ts';
import type { Syntax } from './syntax/template.ts';

export type PromptSource = string | { system: string; user?: string };

export interface Prompt {
  /** The variables that it reads from a case. */
  variables: string[];
  /** Throws a UserError if the case cannot fill it. */
  messages: (fields: JsonObject) => Message[];
  call: CallSettings;
  /** For a reader: the first file, and the text of all. */
  shown?: { file: string; text: string };
  /** Each file's whole text, by path from the root. */
  texts: ReadonlyMap<string, string>;
  /** Prompts with the same identity turn the same case into the same messages. */
  identity: Json | undefined;
}

/** With no source, each case's own `prompt` is sent. */
export async function readPrompt(
  source: PromptSource | undefined,
  vars: JsonObject,
  tree: Tree,
  syntax?: Syntax,
  replaced?: Prompt['texts'],
): Promise<Prompt> {
  if (source === undefined)
    return { ...assembler(undefined, vars), call: {}, texts: new Map(), identity: undefined };
  const files = new PromptFiles(tree, replaced);
  const template: PromptTemplate & { identity?: JsonObject } =
    typeof source === 'string'
      ? await readPromptFile(source, syntax, files)
      : await readMessageFiles(source, syntax, files);
  const [[file, first] = ['', ''], ...others] = files.texts;
  const shown = { file, text: first + others.map(([name, text]) => `\n[${name}]\n${text}`).join('') };
  const isPlain = syntax === undefined && typeof source === 'string';
  return {
    ...assembler(template, vars),
    call: template.call ?? {},
    shown,
    texts: files.wholeTexts,
    identity: template.identity ?? (isPlain ? shown : [shown, source, syntax ?? null]),
  };
}

function assembler(
  template: PromptTemplate | undefined,
  vars: JsonObject,
): Pick<Prompt, 'variables' | 'messages'> {
  const read = template?.variables ?? [];
  const variables = read.filter((name) => !Object.hasOwn(vars, name));
  const shared = { ...template?.defaults, ...vars };
  const needsCase = read.some((name) => !Object.hasOwn(shared, name));

  return { variables, messages: (fields) => attached(assemble(fields), fields) };

  function assemble(fields: JsonObject): Message[] {
    const hasAttachments = ownAttachments(fields).length > 0;
    const usesCase = needsCase || read.some((name) => Object.hasOwn(fields, name));
    const written = template?.fill({ ...shared, ...fields }) ?? [];
    const filled =
      template?.isBareText && !usesCase
        ? written.map((message): Message => ({ ...message, role: 'system' }))
        : written;
    const earlier =
      fields.messages === undefined || read.includes('messages') ? [] : parseMessages(fields.messages);
    const endsInUser = filled.at(-1)?.role === 'user';
    if (template && endsInUser && !usesCase && !hasAttachments) {
      throw new UserError(
        'The prompt uses nothing of the case. Put a field in it, such as {{input}}.',
        template.place,
      );
    }
    // Not by spreading, which gives a list 16 spare slots. Every case keeps its messages for the whole run.
    if (endsInUser) return filled.toSpliced(-1, 0, ...earlier);
    if (usesCase && read.some((name) => name === 'input' || name === 'prompt')) return filled.concat(earlier);
    return filled.concat(
      earlier,
      ownTurn(fields, { isPrompt: !template, isNeeded: !usesCase && earlier.length === 0 }),
    );
  }
}

/** A prompt that writes the earlier messages out as text would lose their attachments, so the last message gets those too. */
function attached(messages: Message[], fields: JsonObject): Message[] {
  const earlier = Array.isArray(fields.messages) ? fields.messages.flatMap(ownAttachments) : [];
  const unsent = earlier.filter(
    ({ digest }) => !mediaIn({ messages }).some((part) => part.digest === digest),
  );
  return withAttachments(messages, unsent.concat(ownAttachments(fields)));
}

function ownTurn(
  fields: JsonObject,
  { isPrompt, isNeeded }: { isPrompt: boolean; isNeeded: boolean },
): Message[] {
  const own = isPrompt ? (fields.prompt ?? fields.input) : mainInput(fields);
  const content = asText(own ?? '');
  if (content.trim() !== '' || ownAttachments(fields).length > 0) return [{ role: 'user', content }];
  if (!isNeeded) return [];
  const wanted = isPrompt && fields.input === undefined ? 'prompt' : 'input';
  throw new UserError(
    `The case has no "${wanted}" to send. Fill it in, name its column (columns: { ${wanted}: NAME }), ` +
      `or use one of its fields in the prompt. It has: ${Object.keys(fields).join(', ')}.`,
  );
}

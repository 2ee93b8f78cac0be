// Prompty: front matter, then one Jinja template whose lines such as `system:` start the messages.
import { randomUUID } from 'node:crypto';
import { within } from '../../../core/data-file.ts';
import { at, UserError } from '../../../core/errors.ts';
import type { JsonObject } from '../../../core/json.ts';
import type { Message } from '../../../core/request.ts';
import type { PromptFiles } from '../files.ts';
import { jinjaTemplate } from '../syntax/jinja.ts';
import { lineAt, placedTemplate } from '../syntax/template.ts';
import { parseMessages } from './chat.ts';
import type { PromptTemplate } from './format.ts';
import { splitFrontMatter } from './front-matter.ts';
import { readPromptyMatter } from './prompty-matter.ts';

const ROLE = String.raw`(system|developer|user|assistant|function|tool)(?:\[[^\]\n]*\])?[ \t]*`;
/** The colon after a role, or after a variable that may hold one. */
const ROLE_COLON = new RegExp(String.raw`(?:\b${ROLE}|\}\}[ \t]*):(?=[ \t]*(?:$|\{%))`, 'gim');
/** Follows the template's own colons, so that a line `system:` in a case's text starts no message. */
const MARK = randomUUID();
/** Stands on both sides of the name of an input that holds a conversation. */
const THREAD = randomUUID();
const ROLE_LINE = new RegExp(String.raw`^[ \t]*(?:#[ \t]*)?${ROLE}:${MARK}[ \t]*$`, 'im');

export function readPrompty(path: string, files: PromptFiles): PromptTemplate {
  const { matter, body, placeInBody } = splitFrontMatter(files.text(path), files.locate(path));
  const { call, defaults, threads } = within(matter, [], () => readPromptyMatter(matter.value, path, files));
  const image = body.search(/!\[[^\]\n]*\]\(/);
  if (image >= 0)
    throw new UserError("Prompty's inline images cannot be read here.", placeInBody(lineAt(body, image)));
  const marked = body.replace(ROLE_COLON, `$&${MARK}`);
  const { variables, fill } = placedTemplate(placeInBody, () => jinjaTemplate(marked, path, files));
  const place = placeInBody(1);

  const slots = Object.fromEntries(threads.map((name) => [name, THREAD + name + THREAD]));
  return {
    variables,
    defaults: { ...defaults, ...Object.fromEntries(threads.map((name) => [name, []])) },
    fill: (values) => at(place, () => messagesOf(fill({ ...values, ...slots }), values)),
    place,
    call,
  };
}

function messagesOf(text: string, values: JsonObject): Message[] {
  // Text above the first role is the system message.
  const pieces = ['system', ...text.split(ROLE_LINE)];
  return pieces.flatMap((piece, index) => {
    if (index % 2 === 0) return [];
    return piece.split(THREAD).flatMap((part, place) => {
      if (place % 2 === 1) return parseMessages(values[part]);
      const content = part.replaceAll(MARK, '').trim();
      return content === '' ? [] : [{ role: roleNamed(pieces[index - 1] ?? ''), content }];
    });
  });
}

function roleNamed(written: string): Message['role'] {
  const role = written.toLowerCase().replace('developer', 'system');
  if (role === 'system' || role === 'user' || role === 'assistant') return role;
  throw new UserError(
    `Prompty's role "${role}" cannot be read here. Put such turns in the case's "messages".`,
  );
}

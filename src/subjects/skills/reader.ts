// Skills without an agent: a model that sees their descriptions, and can read their files and nothing else.
import { posix } from 'node:path';
import { isFaultOfFiles } from '../../core/errors.ts';
import { asText, isObject, type JsonObject } from '../../core/json.ts';
import type { Request, Tool, ToolCall } from '../../core/request.ts';
import { clip, quote } from '../../core/text.ts';
import { decode } from '../../platform/files/decode.ts';
import { isBelow, type Folders } from '../../platform/git/folder.ts';
import type { ToolHandler, ToolResult } from '../tools/handler.ts';
import { caseFilesOf } from '../workspaces/case-files.ts';
import { bytesOf } from '../workspaces/content.ts';
import { INSTRUCTIONS, type Skill } from './skill.ts';

const MAX_CHARACTERS = 200_000;

export const READ_FILE: Tool = {
  name: 'read_file',
  description: 'Returns the text of a file, or lists the files in a folder.',
  parameters: {
    type: 'object',
    properties: { path: { type: 'string' } },
    required: ['path'],
    additionalProperties: false,
  },
};

const ROLE =
  'You are an assistant that can read files. You cannot run anything or write a file, so put all of your work in your answer.';
const ON_SKILLS =
  `You have the skills below. If a task matches a skill's description, read its ${INSTRUCTIONS} before anything else, ` +
  "and follow it. Paths in a skill are relative to that skill's folder. If no skill matches, read none.";

const pathOf = ({ name }: Skill, file: string) => `skills/${name}/${file}`;

export function readerRequest(skills: readonly Skill[], fields: JsonObject): Request {
  const catalog = skills.map(
    (skill) => `- ${skill.name} (${pathOf(skill, INSTRUCTIONS)}): ${skill.description}`,
  );
  const system = [ROLE, ...(catalog.length > 0 ? [ON_SKILLS, catalog.join('\n')] : [])].join('\n\n');
  return {
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: taskOf(fields) },
    ],
    tools: [READ_FILE],
  };
}

/** The case's prompt, and the names of its files. */
export function taskOf(fields: JsonObject): string {
  const files = Object.keys(caseFilesOf(fields)).sort();
  return asText(fields.input) + (files.length > 0 ? `\n\nFiles: ${files.join(', ')}` : '');
}

/** A path is only ever looked up in a list of the files, so none can lead anywhere else. */
export function readerTools(
  skills: readonly Skill[],
  folders: Folders,
  fields: JsonObject,
): Map<string, ToolHandler> {
  const readable = new Map<string, () => Buffer>();
  for (const skill of skills)
    for (const [file, { source }] of skill.files)
      readable.set(pathOf(skill, file), () => folders.bytes(source));
  for (const [file, content] of Object.entries(caseFilesOf(fields)))
    if (content.link === undefined) readable.set(file, () => bytesOf(content));

  function read({ arguments: given }: ToolCall): ToolResult {
    if (!isObject(given) || typeof given.path !== 'string') return refusal('Give the "path" of a file.');
    const path = posix.normalize(given.path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
    const bytes = readable.get(path)?.();
    if (bytes) return textOf(bytes, path);
    const below = [...readable.keys()].filter((file) => isBelow(path, file));
    if (below.length > 0) return { result: cut(below.sort().join('\n')) };
    return refusal(`There is no file ${quote(given.path, 200)}. Read "." to list the files that there are.`);
  }
  return new Map([[READ_FILE.name, read]]);
}

function textOf(bytes: Buffer, path: string): ToolResult {
  try {
    return { result: cut(decode(bytes, path)) || '(The file is empty.)' };
  } catch (error) {
    if (isFaultOfFiles(error)) return refusal(`${path} is not a text file.`);
    throw error;
  }
}

const cut = (text: string) =>
  text.length > MAX_CHARACTERS ? `${clip(text, MAX_CHARACTERS)}\n(The rest is left out.)` : text;

const refusal = (result: string): ToolResult => ({ result, isError: true });

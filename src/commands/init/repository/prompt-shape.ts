// How a suite must name a prompt file, and what it must fill in.
import { posix } from 'node:path';
import { parseYaml } from '../../../core/data-file.ts';
import { objectOr, type JsonObject } from '../../../core/json.ts';
import { PromptFiles } from '../../../subjects/prompts/files.ts';
import { readPromptFile } from '../../../subjects/prompts/formats/choose.ts';
import type { NamedModel } from '../../../subjects/prompts/formats/format.ts';
import { splitFrontMatter } from '../../../subjects/prompts/formats/front-matter.ts';
import type { PromptSource } from '../../../subjects/prompts/prompt-file.ts';
import type { SubjectInputs } from '../cases.ts';
import { isInputName } from './data-sets.ts';
import type { Repository } from './repository.ts';

export interface PromptShape {
  source: PromptSource;
  syntax: 'python' | undefined;
  inputs: SubjectInputs;
  /** Variables that it tests for or has a default for. A made-up value could switch the rest of the prompt off. */
  optional: string[];
  model: NamedModel | undefined;
  length: number;
}

const PLAIN_TEXT = /\.(md|txt)$/i;

/** The names in a text that `str.format` can fill. None if it has any other single brace. */
export function formatSlots(text: string): string[] {
  const single = text.replace(/\{\{|\}\}/g, '');
  const slot = /\{([a-z_]\w*)\}/gi;
  return /[{}]/.test(single.replace(slot, '')) || single.includes('${')
    ? []
    : [...new Set([...single.matchAll(slot)].map(([, name = '']) => name))];
}

/** Throws a UserError if the file cannot be read as a prompt. */
export async function readPromptShape(file: string, repository: Repository): Promise<PromptShape> {
  const text = repository.text(file);
  const syntax = PLAIN_TEXT.test(file) && formatSlots(text).length > 0 ? 'python' : undefined;
  const files = new PromptFiles(repository.tree);
  const template = await readPromptFile(file, syntax, files);
  const isSystem = template.isBareText === true && /system/i.test(posix.basename(file));
  const user = file.replace(/system(?=[^/]*$)/, 'user');
  const hasUser = isSystem && user !== file && repository.text(user).includes('{');
  const ofUser = hasUser ? (await readPromptFile(user, syntax, files)).variables : [];

  const all = [...files.texts.values()].join('\n');
  const variables = [...new Set([...template.variables, ...ofUser])].filter(
    (name) => !['id', 'expected'].includes(name),
  );
  const canLack = (name: string) =>
    Object.hasOwn(template.defaults ?? {}, name) ||
    new RegExp(
      String.raw`[{#%]\s*(?:if|unless|elif|elsif)\s+(?:not\s+)?${name}\b|\b${name}\s*\|\s*default`,
    ).test(all);
  const optional = variables.filter((name) => canLack(name) && !isInputName(name));
  const needed = variables.filter((name) => !optional.includes(name));
  const sample = sampleOf(file, repository);

  const asked = needed.filter(
    (name) => (isSystem ? ofUser.includes(name) : !(name in sample)) || isInputName(name),
  );
  const fields = asked.length > 0 ? asked : isSystem || needed.length === 0 ? ['input'] : needed;
  return {
    source: isSystem && variables.length > 0 ? { system: file, ...(ofUser.length > 0 && { user }) } : file,
    syntax,
    inputs: { file, fields, shared: needed.filter((name) => !fields.includes(name)), sample },
    optional,
    model: template.call?.model,
    length: all.length,
  };
}

/** The values with which a Prompty's authors try it. */
function sampleOf(file: string, repository: Repository): JsonObject {
  if (!/\.prompty$/i.test(file)) return {};
  const { sample } = objectOr(splitFrontMatter(repository.text(file), file).matter.value);
  if (typeof sample !== 'string') return objectOr(sample);
  const path = posix.join(posix.dirname(file), sample.replace(/^\$\{file:(.+)\}$/i, '$1'));
  return objectOr(parseYaml(repository.text(path), path).value);
}

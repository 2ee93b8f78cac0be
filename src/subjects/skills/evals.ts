// The files in a skill's evals folder, as cases. No standard fixes their form, so the common spellings are all read.
import { posix } from 'node:path';
import { parseJsonFile, type DataFile } from '../../core/data-file.ts';
import { at, isFaultOfFiles, UserError, type Place } from '../../core/errors.ts';
import { asText, digest, isObject, objectOr, without, type Json, type JsonObject } from '../../core/json.ts';
import { quote } from '../../core/text.ts';
import type { FileContent } from '../../core/workspace.ts';
import type { Folders } from '../../platform/git/folder.ts';
import { filesAt, placed, type CaseFiles } from '../workspaces/case-files.ts';
import type { SkillFolder } from './find.ts';

/** One item of a list in a file, or the case that it gives. */
export interface EvalEntry {
  fields: JsonObject;
  place: () => Place;
}

const EVALS_FILE = 'evals.json';
const LISTS = ['evals', 'tests', 'cases', 'test_cases'];
const PROMPTS = ['prompt', 'query', 'input'];
const CRITERIA = ['expectations', 'assertions', 'expected_behavior'];
const WORDINGS = ['text', 'description', 'assertion', 'check'];
const TRIGGER = /should[_ -]?(not[_ -]?)?trigger/i;

/** Whether the skill has such cases. A file that cannot be read may, and loading it then says what is wrong. */
export function hasCases(kind: 'evals' | 'triggers', skill: SkillFolder, folders: Folders): boolean {
  try {
    return (kind === 'evals' ? evalEntries : triggerEntries)(skill, folders).length > 0;
  } catch (error) {
    if (isFaultOfFiles(error)) return true;
    throw error;
  }
}

export function evalCases(skill: SkillFolder, folders: Folders): EvalEntry[] {
  return evalEntries(skill, folders).map(({ fields: entry, place }) =>
    at(place, () => {
      const expected = textIn(entry, ['expected_output']);
      const listed = CRITERIA.flatMap((key) => [entry[key] ?? []].flat())
        .map(criterionOf)
        .filter(Boolean);
      const criterion =
        listed.length > 0 ? listed : expected && [`The answer is what this describes: ${expected}`];
      if (!criterion)
        throw new UserError('This eval gives nothing to judge by. Add "expectations" or "expected_output".');
      const files = inputFiles(entry.files, skill, folders);
      const fields = { id: entry.id ?? entry.name ?? null, input: promptOf(entry), criterion, files };
      return { fields: { ...fields, ...(expected && { expected }) }, place };
    }),
  );
}

/** The skill's name is in `expected`, so to rename the skill is to rename a label. */
export function triggerCases(skill: SkillFolder, name: string, folders: Folders): EvalEntry[] {
  const cases = new Map<string, EvalEntry>();
  for (const { fields: entry, place } of triggerEntries(skill, folders)) {
    at(place, () => {
      const input = promptOf(entry);
      const verdict = asText(entry.should_trigger).trim().toLowerCase();
      if (verdict !== 'true' && verdict !== 'false')
        throw new UserError(`"should_trigger" cannot be ${quote(verdict)}. Write true or false.`);
      const expected = verdict === 'true' ? name : `not ${name}`;
      if ((cases.get(input)?.fields.expected ?? expected) !== expected)
        throw new UserError(
          'This query is listed both as one that should trigger and as one that should not.',
        );
      const id = `${name}/${digest(input).slice(0, 6)}`;
      cases.set(input, { fields: { id, input, expected, category: name }, place });
    });
  }
  return [...cases.values()];
}

function evalEntries(skill: SkillFolder, folders: Folders): EvalEntry[] {
  const source = jsonFiles(skill, folders).find((file) => posix.basename(file).toLowerCase() === EVALS_FILE);
  if (source === undefined) return [];
  const data = parseJsonFile(folders.text(source), source);
  const lists = listsIn(data).filter(({ key }) => key === undefined || LISTS.includes(key));
  if (lists.length === 0 && !TRIGGER.test(folders.text(source)))
    throw new UserError(
      'This file lists no evals. Write { "evals": [{ "prompt": …, "expectations": […] }] }.',
      {
        file: source,
      },
    );
  const isTriggerOnly = ({ fields }: EvalEntry) =>
    'should_trigger' in fields && [...CRITERIA, 'expected_output'].every((key) => !(key in fields));
  return lists.flatMap(({ entries }) => entries).filter((entry) => !isTriggerOnly(entry));
}

function triggerEntries(skill: SkillFolder, folders: Folders): EvalEntry[] {
  return jsonFiles(skill, folders).flatMap((source) => {
    // Other JSON there is a schema, a result or a case's input, and need not be valid.
    const text = folders.bytes(source).toString().replaceAll('\0', '');
    if (!TRIGGER.test(text) && !/trigger|quer/i.test(posix.basename(source))) return [];
    return listsIn(parseJsonFile(folders.text(source), source)).flatMap(({ key = '', entries }) => {
      const [isNamed, negation] = TRIGGER.exec(key) ?? [];
      if (isNamed)
        return entries.map(({ fields, place }) => ({
          fields: { should_trigger: !negation, ...fields },
          place,
        }));
      const marked = entries.filter(({ fields }) => 'should_trigger' in fields);
      // In a file of queries, one that lacks its verdict is a fault.
      return marked.length > 0 && posix.basename(source).toLowerCase() !== EVALS_FILE ? entries : marked;
    });
  });
}

function jsonFiles({ evals }: SkillFolder, folders: Folders): string[] {
  return [...folders.filesIn(evals).keys()]
    .filter((path) => /^[^/]+\.json$/i.test(path))
    .map((path) => posix.join(evals, path));
}

/** The file's own list, or else each list that its mapping holds. An item that is only text is a prompt. */
function listsIn({ value, place }: DataFile): { key?: string; entries: EvalEntry[] }[] {
  const entriesOf = (list: Json[], path: string[]) =>
    list.map((item, index) => ({
      fields: isObject(item) ? withPlainKeys(item) : { prompt: item },
      place: () => place([...path, index]),
    }));
  if (Array.isArray(value)) return [{ entries: entriesOf(value, []) }];
  return Object.entries(objectOr(value)).flatMap(([key, list]) =>
    Array.isArray(list) ? { key: plainKey(key), entries: entriesOf(list, [key]) } : [],
  );
}

/** `shouldTrigger` and `Should-Trigger` are `should_trigger`. */
const plainKey = (key: string) =>
  key
    .trim()
    .replace(/(?<=[a-z])(?=[A-Z])|[ -]/g, '_')
    .toLowerCase();

function withPlainKeys(entry: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(entry).map(([key, value]) => [plainKey(key), value]));
}

function textIn(entry: JsonObject, keys: string[]): string | undefined {
  return keys.map((key) => asText(entry[key] ?? '').trim()).find(Boolean);
}

function promptOf(entry: JsonObject): string {
  const prompt = textIn(entry, PROMPTS);
  if (prompt) return prompt;
  throw new UserError('This case asks nothing. Give it a "prompt" or a "query".');
}

/** Of a mapping the judge gets the wording, and then whatever else it says, such as a type and a value. */
function criterionOf(item: Json): string {
  if (!isObject(item)) return asText(item ?? '').trim();
  const wording = WORDINGS.find((key) => typeof item[key] === 'string');
  if (wording === undefined) return asText(without(item, ['id']));
  const rest = without(item, [wording, 'id', 'name']);
  return [item[wording], Object.keys(rest).length > 0 ? rest : []].flat().map(asText).join(' ').trim();
}

/** Each keeps the path that the eval gives it, which is the one that its prompt knows. */
function inputFiles(written: Json | undefined, { folder, evals }: SkillFolder, folders: Folders): CaseFiles {
  const entries = [written ?? []].flat().flatMap((item): [string, FileContent][] => {
    if (isObject(item) && typeof item.content === 'string')
      return [[placed(asText(item.path ?? item.name ?? '')), { text: item.content }]];
    const path = asText(isObject(item) ? (item.path ?? item) : item).replaceAll('\\', '/');
    const target = posix.normalize(path).replace(/^(\.\.\/)+/, '');
    for (const start of [folder, posix.dirname(evals), evals, posix.join(evals, 'files')]) {
      const source = posix.join(start, path);
      const files =
        folders.resolve(source) === undefined ? [] : Object.entries(filesAt(folders, source, target));
      if (files.length > 0) return files;
    }
    throw new UserError(
      `There is no ${quote(path, 200)} for this eval's "files". Paths are relative to the skill's folder, and files that git ignores do not count.`,
    );
  });
  return Object.fromEntries(entries);
}

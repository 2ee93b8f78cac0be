import { posix } from 'node:path';
import { parseJsonFile } from '../../core/data-file.ts';
import { UserError } from '../../core/errors.ts';
import { asText, isObject } from '../../core/json.ts';
import { csvTests } from './csv.ts';
import { isModelSetting } from './model-spec.ts';
import { SourceItem, type PromptfooSource } from './source.ts';

/** A test, or `defaultTest`, with the files that it names read. */
export interface PromptfooTest {
  item: SourceItem;
  vars: Map<string, SourceItem>;
  assertions: SourceItem[];
}

const CARRIED = ['description', 'vars', 'assert', 'options', 'metadata'];
const ONE_SUITE = 'Every case of a suite is asked the same way. Move these cases to a suite of their own.';
const LOST = {
  assertScoringFunction: 'A case passes when all of its checks do.',
  threshold: 'A case passes only when all of its checks do.',
  provider: ONE_SUITE,
  providers: ONE_SUITE,
  prompts: ONE_SUITE,
  providerOutput: 'The model is asked. For stored answers, use a recorded: model.',
};
const CARRIED_OPTIONS = ['provider', 'transform', 'disableVarExpansion', 'disableDefaultAsserts'];
/** These change no request and no verdict. */
const HARMLESS_OPTIONS = ['runSerially', 'disableConversationVar', 'timeout'];
const LOST_OPTIONS = {
  prefix: 'Put the text in the prompt.',
  suffix: 'Put the text in the prompt.',
  rubricPrompt: 'The judge has a prompt of its own.',
  factuality: 'The judge has a prompt of its own.',
  postprocess: 'Rename it to "transform", and import again.',
  transformVars: 'Write the variables out, or work them out in a prompt function.',
  storeOutputAs: 'No case sees the answer of another. Write a conversation as one case, with "turns".',
  repeat: 'Only a whole suite has "repeat".',
};

/** `folder` holds the file in which the list stands. */
export function readTests(list: SourceItem, source: PromptfooSource, folder = '.'): PromptfooTest[] {
  return list.items.flatMap((item) => {
    const reference = item.text ?? item.get('path').text;
    if (reference === undefined) return source.carry('test', item, () => [readTest(item, source, folder)]);
    return source.carry(`tests ${reference}`, item, () => {
      if (folder !== '.') throw new UserError('Name this file in the config itself.');
      if (/\.([cm]?[jt]s|py|xlsx?)([:#].*)?$/.test(reference))
        throw new UserError('Tests are read from YAML, JSON, JSONL and CSV. Save them as one of those.');
      return source.paths(reference).flatMap((path) => testsIn(path, source));
    });
  });
}

function testsIn(path: string, source: PromptfooSource): PromptfooTest[] {
  // With a slash, so that it never equals the config's own ".".
  const folder = `${posix.dirname(path)}/`;
  if (/\.csv$/i.test(path)) return csvTests(path, source).map((item) => readTest(item, source, folder));
  if (!/\.jsonl$/i.test(path)) return readTests(source.data(path), source, folder);
  const lines = source.tree.text(path).split('\n');
  return lines.flatMap((line, index) =>
    line.trim()
      ? readTests(new SourceItem(parseJsonFile(line, source.tree.locate(path), index + 1)), source, folder)
      : [],
  );
}

export function readTest(item: SourceItem, source: PromptfooSource, folder = '.'): PromptfooTest {
  if (!isObject(item.value)) throw new UserError('A test must be a mapping.');
  source.dropKnown(item, CARRIED, LOST);
  listOptions(item.get('options'), source);
  const given = item.get('vars');
  const mappings = isObject(given.value)
    ? [given]
    : given.items.flatMap(({ value }) =>
        source.paths(posix.join(folder, source.pathOf(asText(value)))).map((path) => source.data(path)),
      );
  const vars = new Map(
    mappings.flatMap((mapping) => mapping.keys.map((name) => [name, mapping.get(name)] as const)),
  );
  return { item, vars, assertions: flatten(item.get('assert'), source) };
}

/** promptfoo hands any option that is not its own to the provider, which reads only its settings. */
function listOptions(options: SourceItem, source: PromptfooSource): void {
  const settings = options.keys
    .filter(isModelSetting)
    .map(
      (key) =>
        [key, 'Set it on the model. Cases that need other settings need a suite of their own.'] as const,
    );
  source.dropKnown(
    options,
    [...CARRIED_OPTIONS, ...HARMLESS_OPTIONS],
    { ...LOST_OPTIONS, ...Object.fromEntries(settings) },
    (key) => `A test's option "${key}" is left out. promptfoo 0.126 only hands it on to the provider.`,
  );
}

/** A set with no threshold passes when all of its members do, just as a test does. */
function flatten(list: SourceItem, source: PromptfooSource): SourceItem[] {
  return list.items.flatMap((item) =>
    source.carry(item.text ?? 'assert-set', item, () => {
      if (item.text?.startsWith('file://')) return source.resolved(item).items;
      if (item.get('type').text !== 'assert-set') return [item];
      if (item.get('threshold').value !== undefined) throw new UserError(LOST.threshold);
      source.dropOthers(item, ['type', 'assert', 'metric', 'weight']);
      const { value: metric } = item.get('metric');
      return flatten(item.get('assert'), source).map((member) =>
        metric && isObject(member.value) ? SourceItem.at(member.place, { metric, ...member.value }) : member,
      );
    }),
  );
}

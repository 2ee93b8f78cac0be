// From a suite's `cases` to its cases.
import { hash } from 'node:crypto';
import type { Case } from '../../../core/case.ts';
import { within, type DataFile } from '../../../core/data-file.ts';
import { UserError } from '../../../core/errors.ts';
import { digest, isObject, type JsonObject } from '../../../core/json.ts';
import { LIMITS } from '../../../core/limits.ts';
import { count } from '../../../core/text.ts';
import type { Path } from '../../../core/validate.ts';
import type { Tree } from '../../../platform/git/tree.ts';
import type { WorkingTree } from '../../../platform/git/working-tree.ts';
import { withAttachmentsRead } from './attachments.ts';
import { buildCases } from './cases.ts';
import { FieldNames } from './field-names.ts';
import { readCasesFile, type CasesFile } from './formats.ts';
import { recordsFromCode } from './from-code.ts';
import type { CaseRecord } from './records.ts';
import { casesCodeOf, type CasesSpec } from './spec.ts';
import type { IsKnownName } from './table.ts';

/** All that decides a suite's cases, beside the files. */
export interface CasesRecipe {
  cases: CasesSpec;
  columns: Record<string, string>;
  /** The fields that the prompt and the checks read. */
  variables: string[];
  /** The field that holds a recorded answer. */
  answerField: string | undefined;
}

export interface CasesContext {
  config: DataFile;
  /** Of the suite, in the config. */
  path: Path;
  tree: Tree;
  head: WorkingTree;
  /** In a check: the other side's `cases`. */
  counterpart: CasesSpec | undefined;
  signal: AbortSignal;
}

type CasesSource = CasesFile[] | JsonObject;

/** The PR's latest cases, with the files that their `{ file }` values read. A base that has the same ones shares them. */
const headCases = new WeakMap<WorkingTree, { key: string; cases: Case[]; texts: Map<string, string> }>();

export async function loadCases(recipe: CasesRecipe, context: CasesContext): Promise<Case[]> {
  const reading = { ...context, variables: recipe.variables, isForCode: isForCode(context) };
  return withAttachmentsRead(await writtenCases(recipe, context), reading);
}

async function writtenCases(recipe: CasesRecipe, context: CasesContext): Promise<Case[]> {
  const { config, path, tree, head, signal } = context;
  const names = new FieldNames(recipe.columns, recipe.variables);
  const reading = { ...recipe, isForCode: isForCode(context) };
  const texts = new Map<string, string>();
  function build(records: CaseRecord[]): Case[] {
    const place = () => config.place([...path, 'cases']);
    if (records.length === 0) throw new UserError('The suite has no cases. Add at least one.', place());
    if (records.length > LIMITS.cases)
      throw new UserError(`A suite is limited to ${count(LIMITS.cases, 'case')}. Split it.`, place());
    const text = (file: string) => texts.set(file, tree.text(file)).get(file) as string;
    const cases = buildCases(records, names, { text }, reading);
    names.requireAllFound();
    return cases;
  }

  const code = casesCodeOf(recipe.cases);
  if (code) {
    const side = { tree, head, ignored: [], counterpart: casesCodeOf(context.counterpart) };
    return build(await within(config, [...path, 'cases'], () => recordsFromCode(code, side, signal)));
  }

  const sources = sourcesOf(recipe.cases, context);
  const key = digest([reading, contentsOf(sources, context)]);
  const known = tree === head ? undefined : headCases.get(head);
  // A copy, since the very same list marks a base whose own cases are not valid.
  if (known?.key === key && [...known.texts].every(([file, text]) => tree.text(file) === text))
    return known.cases.slice();

  const cases = build(await readSources(sources, context, names.isKnown));
  if (tree === head) headCases.set(head, { key, cases, texts });
  return cases;
}

/** An app, or a prompt built in code, gets a list of messages in `input` as it is written. */
function isForCode({ config, path }: CasesContext): boolean {
  const suite = path.reduce(
    (value, key) => (isObject(value) ? (value[String(key)] ?? null) : null),
    config.value,
  );
  return isObject(suite) && ('app' in suite || (isObject(suite.prompt) && !('system' in suite.prompt)));
}

/** The files that one entry of `cases` names, with globs expanded. */
export function caseFiles(source: string, tree: Tree): CasesFile[] {
  const [, pattern = source, sheet] = /^(.*?\.xlsx)#(.+)$/i.exec(source) ?? [];
  const paths = /[*?[{]/.test(pattern) && !tree.has(pattern) ? tree.glob(pattern) : [pattern];
  return paths.map((path) => ({ path, sheet }));
}

function sourcesOf(cases: CasesSpec, { config, path, tree }: CasesContext): CasesSource[] {
  return [cases].flat().map((source, index) => {
    if (typeof source !== 'string') return source as JsonObject;
    return within(config, [...path, 'cases', index], () => {
      const files = caseFiles(source, tree);
      if (files.length > 0) return files;
      throw new UserError(`No file matches ${source}. Patterns are relative to the config file.`);
    });
  });
}

function contentsOf(sources: CasesSource[], { config, path, tree }: CasesContext): string[][] {
  const contentOf = (file: CasesFile) => `${file.path} ${hash('sha256', tree.bytes(file.path))}`;
  return sources.map((source, index) =>
    Array.isArray(source) ? within(config, [...path, 'cases', index], () => source.map(contentOf)) : [],
  );
}

async function readSources(
  sources: CasesSource[],
  { config, path, tree }: CasesContext,
  isKnown: IsKnownName,
): Promise<CaseRecord[]> {
  const parts: CaseRecord[][] = [];
  for (const [index, source] of sources.entries()) {
    const at = [...path, 'cases', index];
    if (!Array.isArray(source)) parts.push([{ fields: source, place: () => config.place(at) }]);
    else
      for (const file of source)
        parts.push(await within(config, at, () => readCasesFile(file, tree, isKnown)));
  }
  return parts.flat();
}

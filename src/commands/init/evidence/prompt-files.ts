// Prompts that are files of their own.
import { posix } from 'node:path';
import { parseYaml } from '../../../core/data-file.ts';
import { isFaultOfFiles } from '../../../core/errors.ts';
import { objectOr } from '../../../core/json.ts';
import { count } from '../../../core/text.ts';
import { GITHUB_FILE } from '../../../subjects/prompts/formats/github.ts';
import { draftCases } from '../cases.ts';
import { copiedFrom, guessUnless, projectOf, suiteName, type SuiteDraft, type Scan } from '../draft.ts';
import { chooseModel } from '../model.ts';
import { readPromptShape, type PromptShape } from '../repository/prompt-shape.ts';
import { isAmongDocs, isAmongTests, sharedDepth } from '../repository/repository.ts';
import { INSTRUCTS, promptWeight, STRENGTH, withData, type Finding } from './finding.ts';

const TEXT = /\.(md|txt|liquid|j2|jinja2?|ya?ml|json)$/i;
const PROMPT_FORMAT = /\.prompty?$|[._-]prompt\.ya?ml$/i;
const NAMED_AS_PROMPT = /(^|\/)prompts?\/|(^|[/._-])prompt\.\w+$/i;
/** Pages for people, instructions for the repository's own coding agents, and other tools' files. */
const NO_PROMPT =
  /(^|\/)((readme|changelog|contributing|agents|claude|skill)\.\w+|(promptfoo|prompt-ratchet)[^/]*)$|(^|\/)\.[^/]+\/.*\.md$/i;

/** A prompt instructs within this many characters. Any long text has such a line somewhere. */
const OPENING = 2000;

export async function findPromptFiles(scan: Scan): Promise<Finding[]> {
  const { repository } = scan;
  const findings: Finding[] = [];
  for (const file of repository.files) {
    if (NO_PROMPT.test(file) || isAmongTests(file)) continue;
    const isPrompt =
      PROMPT_FORMAT.test(file) ||
      (TEXT.test(file) &&
        !isAmongDocs(file) &&
        (NAMED_AS_PROMPT.test(file) ||
          (loadersOf(file, scan).length > 0 && INSTRUCTS.test(repository.text(file).slice(0, OPENING)))));
    if (!isPrompt) continue;
    try {
      findings.push(findingOf(await readPromptShape(file, repository), scan));
    } catch (error) {
      // A file that cannot be read as a prompt is no evidence. `--prompt` says what is wrong with it.
      if (!isFaultOfFiles(error)) throw error;
    }
  }
  return findings;
}

/** The files that name it and stand nearest to it, since other folders may have a prompt of the same name. */
function loadersOf(file: string, { use, repository }: Scan): string[] {
  const name = posix.basename(file);
  const all = use.mentioning(name).filter((loader) => loader !== file);
  const twins = all.length > 0 ? repository.files.filter((other) => other.endsWith(`/${name}`)) : [];
  return all
    .filter((loader) => twins.every((twin) => sharedDepth(loader, twin) <= sharedDepth(loader, file)))
    .sort((a, b) => use.closeness(b) - use.closeness(a) || sharedDepth(b, file) - sharedDepth(a, file));
}

function findingOf(shape: PromptShape, scan: Scan): Finding {
  const { file } = shape.inputs;
  const [loader] = loadersOf(file, scan);
  const tests = ownTests(file, scan);
  const isSure = loader !== undefined || PROMPT_FORMAT.test(file);
  const common = {
    path: file,
    title: `The prompt ${file}`,
    draft: () =>
      projectOf(
        draftPromptFile(shape, suiteName(posix.basename(file).replace(/(?<=.)\..*/, '')), scan, isSure),
      ),
  };
  if (tests)
    return {
      ...common,
      why: `it has ${count(tests.cases, 'test')} of its own`,
      strength: STRENGTH.evals,
      weight: 20 + Math.log2(tests.cases),
    };
  const closeness = loader === undefined ? 0 : scan.use.closeness(loader);
  const finding = {
    ...common,
    why:
      loader === undefined
        ? 'no code names it'
        : `${loader} names it${closeness === 2 ? ' and calls a model' : ''}`,
    strength: loader === undefined ? STRENGTH.nameOnly : STRENGTH.modelCall,
    weight: promptWeight(file, shape.length) + closeness,
  };
  return withData(finding, shape.inputs, scan);
}

/** Those of a `.prompt.yml`. */
function ownTests(file: string, { repository }: Scan): { cases: number; needsJudge: boolean } | undefined {
  if (!GITHUB_FILE.test(file)) return undefined;
  const { testData, evaluators } = objectOr(parseYaml(repository.text(file), file).value);
  if (!Array.isArray(testData) || !Array.isArray(evaluators) || testData.length * evaluators.length === 0)
    return undefined;
  return { cases: testData.length, needsJudge: evaluators.some((each) => objectOr(each).uses) };
}

export function draftPromptFile(shape: PromptShape, name: string, scan: Scan, isSure = true): SuiteDraft {
  const { source, syntax, inputs, optional, model: inFile } = shape;
  const { file } = inputs;
  const loaders = loadersOf(file, scan);
  const model = chooseModel(scan, [file, ...loaders], inFile);
  const tests = ownTests(file, scan);
  const cases = tests
    ? { settings: { vars: undefined }, files: {}, notes: [], needsJudge: tests.needsJudge }
    : draftCases(inputs, scan, { name, folder: '.' });
  const named = guessUnless(isSure, file);
  const prompt = typeof source === 'string' ? named : { ...source, system: named };
  const [loader] = loaders;
  const originals = copiedFrom('.', {
    model: [model.original, loaders.find((each) => scan.use.callers.has(each))],
    prompt: [loader],
    vars: cases.settings.vars ? [loader] : [],
  });
  return {
    name,
    folder: '.',
    settings: { prompt, syntax, model: model.setting, ...cases.settings, 'copied-from': originals },
    judge: cases.needsJudge ? model.judge : undefined,
    files: cases.files,
    notes: [
      ...(isSure ? [] : [`Not sure that ${file} is what you ship: no code names it.`]),
      model.note,
      ...cases.notes,
      ...(optional.length > 0
        ? [`The prompt can do without ${optional.join(', ')}. Give a value only where your app does.`]
        : []),
    ],
  };
}

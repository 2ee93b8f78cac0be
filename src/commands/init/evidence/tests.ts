// Tests in pytest, vitest or jest that call a model.
import { posix } from 'node:path';
import { count } from '../../../core/text.ts';
import { guessUnless, pathFrom, projectOf, type ProjectDraft, type Scan } from '../draft.ts';
import { providersNear } from '../model.ts';
import { MODEL_CALL } from '../repository/model-use.ts';
import { packageOf, shellWord, type PackageSetup } from '../repository/packages.ts';
import {
  foldersAbove,
  isAmongEvals,
  isAmongTests,
  isPython,
  isScript,
  isTest,
} from '../repository/repository.ts';
import { STRENGTH, type Finding } from './finding.ts';

const EVAL_LIBRARY =
  /\b(?:from|import)\s+['"]?(?:deepeval|ragas|autoevals|openevals|vitest-evals|google\.adk\.evaluation)\b/;
const STAND_IN = /mock|patch\b|\bfake|\bstub|respx|\bnock\b|\bmsw\b|\bvcr\b|cassette|MockAgent/i;
const LIVE = /(^|[/._-])(integration|e2e|live)(?=[/._-])/i;
const CALLABLE = /^(?:export )?(?:async )?(?:def|class|function|const) (\w+)/gm;
const EVAL_SCRIPT = /(^|[:_-])(evals?|ai|llm)($|[:_-])/i;
/** More files than this are named by their folder. */
const MAX_NAMED_FILES = 8;

interface TestGroup {
  files: string[];
  /** What the runner is given: a folder of evals, or else the files. */
  targets: string[];
  isSure: boolean;
}

export function findTests(scan: Scan): Finding[] {
  const { repository, use } = scan;
  const groups = new Map<string, TestGroup>();
  for (const file of repository.code.filter((each) => isTest(each) && (isPython(each) || isScript(each)))) {
    const text = repository.text(file);
    const hasLibrary = EVAL_LIBRARY.test(text);
    if (!hasLibrary && !use.reaching.has(file)) continue;
    const folder = foldersAbove(file).findLast((each) => isAmongEvals(posix.basename(each)));
    const isLive = !STAND_IN.test(text) && (use.callers.has(file) || LIVE.test(file));
    const isNamed = isAmongEvals(file) && !STAND_IN.test(text);
    const isSure = hasLibrary || (isNamed && runsModelCode(file, scan));
    if (!isSure && !isLive && !isNamed) continue;
    const key = `${folder ?? posix.dirname(file)} ${isPython(file)}`;
    const group = groups.get(key) ?? { files: [], targets: [], isSure: false };
    groups.set(key, {
      files: [...group.files, file],
      targets: folder === undefined ? [...group.targets, file] : [folder],
      isSure: group.isSure || isSure,
    });
  }
  return [...groups.values()].flatMap((group) => findingOf(group, scan) ?? []);
}

/** Importing such code is not enough: some "evals" only look at a prompt's text. */
function runsModelCode(file: string, { repository, use }: Scan): boolean {
  const text = repository.text(file);
  const called = new Set(text.match(/\w+(?=\()/g));
  const defined = [...use.importedBy([file], 2)]
    .filter((each) => each !== file && use.reaching.has(each))
    .flatMap((each) => [...repository.text(each).matchAll(CALLABLE)]);
  return MODEL_CALL.test(text) || defined.some(([, name = '']) => called.has(name));
}

function findingOf(group: TestGroup, scan: Scan): Finding | undefined {
  const { files, isSure } = group;
  const [first = ''] = files;
  const setup = packageOf(first, scan.repository, true);
  const runner = isPython(first)
    ? 'pytest'
    : ['vitest', 'jest'].find(
        (name) => setup.manifest.includes(`"${name}"`) || scan.repository.text(first).includes(name),
      );
  if (runner === undefined) return undefined;
  const targets = group.targets.length > MAX_NAMED_FILES ? [posix.dirname(first)] : group.targets;
  const path = targets.length > 1 ? posix.dirname(first) : (targets[0] ?? first);
  return {
    path: first,
    title: `The ${runner} tests in ${path}`,
    why: `${count(files.length, 'file')} ${isSure ? 'with evals and a model call' : 'that may call a model'}`,
    strength: isSure ? STRENGTH.evals : STRENGTH.modelCall,
    weight: isSure ? 50 + files.length : 0,
    draft: () => draftOf({ ...group, targets }, runner, setup, scan),
  };
}

function draftOf(
  { files, targets, isSure }: TestGroup,
  runner: string,
  setup: PackageSetup,
  scan: Scan,
): ProjectDraft {
  const { folder } = setup;
  const own = targets.map((target) => pathFrom(folder, target));
  const command = [starterOf(runner, setup), ...own.map(shellWord)].join(' ');
  // Helpers and data stand in the tests' folders. The folder of a test that stands beside the code holds the subject too.
  const testFiles = own.map(
    (target) => foldersAbove(`${target}/file`).findLast((each) => isAmongTests(`${each}/`)) ?? target,
  );
  const tests = {
    runner,
    command: guessUnless(isSure, command),
    'test-files': [...new Set(testFiles)],
    setup: setup.install,
  };
  return projectOf({
    name: 'evals',
    folder,
    settings: { tests },
    files: {},
    notes: isSure
      ? []
      : [
          'Not sure that these tests call a real model. If they do not, the check would say nothing about its answers.',
        ],
    todo: ['If the tests need more variables or services than a key, give them those in the workflow.'],
    providers: providersNear(scan, files),
    setup,
  });
}

/** A script for the evals may set what switches them on. */
function starterOf(runner: string, { manifest, exec, script }: PackageSetup): string {
  const scripts = [
    ...manifest.matchAll(new RegExp(String.raw`"([\w:-]+)":\s*"[^"]*\b${runner}\b[^"&|;]*"`, 'g')),
  ];
  const name = scripts.map(([, each = '']) => each).find((each) => EVAL_SCRIPT.test(each));
  return script && name !== undefined ? script(name) : exec(runner === 'vitest' ? 'vitest run' : runner);
}

// What the suite tests: what the user named, what they pick from the findings, or else the best of those.
import { posix } from 'node:path';
import { isFaultOfFiles, UserError } from '../../core/errors.ts';
import { count } from '../../core/text.ts';
import { draftCases } from './cases.ts';
import { missing, projectOf, suiteName, type ProjectDraft, type Scan } from './draft.ts';
import { draftApp, parseEntryPoint } from './evidence/apps.ts';
import { findEvidence } from './evidence/find.ts';
import { STRENGTH, type Finding } from './evidence/finding.ts';
import { draftPromptFile } from './evidence/prompt-files.ts';
import { chooseModel } from './model.ts';
import { findDataSets } from './repository/data-sets.ts';
import { ModelUse } from './repository/model-use.ts';
import { readPromptShape } from './repository/prompt-shape.ts';
import type { Repository } from './repository/repository.ts';

export interface SubjectOptions {
  model?: string;
  prompt?: string[];
  /** FILE:FUNCTION */
  app?: string;
  /** A finding's number in the list. */
  choose?: number;
}

export interface Dialogue {
  say: (text: string) => void;
  /** Gives a number from 1 to `most`. Undefined where nobody can answer. */
  askNumber?: (most: number) => Promise<number>;
}

const MAX_LISTED = 12;

export async function chooseDraft(
  options: SubjectOptions,
  repository: Repository,
  dialogue: Dialogue,
): Promise<ProjectDraft> {
  const { model, app, prompt: [prompt, ...morePrompts] = [] } = options;
  const scan = {
    repository,
    use: new ModelUse(repository),
    dataSets: await findDataSets(repository),
    model,
  };
  if (app !== undefined) return draftApp(parseEntryPoint(app, scan), scan);
  if (prompt !== undefined) return draftPrompts([prompt, ...morePrompts], scan);

  const findings = await findEvidence(scan);
  const listed = findings.slice(0, MAX_LISTED);
  dialogue.say(listOf(findings, scan));
  const number =
    options.choose ?? (listed.length > 1 ? await dialogue.askNumber?.(listed.length) : undefined);
  if (number !== undefined) {
    const chosen = findings[number - 1];
    if (!chosen)
      throw new UserError(
        `--choose cannot be ${number}: init found ${count(findings.length, 'thing')} to test.`,
      );
    return chosen.draft();
  }
  for (const [index, finding] of findings.entries()) {
    try {
      const draft = await finding.draft();
      if (findings.length > 1)
        dialogue.say(
          `Took number ${index + 1}. For another, delete what init wrote and run it with --choose NUMBER.`,
        );
      return draft;
    } catch (error) {
      if (!isFaultOfFiles(error)) throw error;
      dialogue.say(`Left out number ${index + 1}: ${error.message}`);
    }
  }
  return blankDraft(scan);
}

function listOf(findings: Finding[], { dataSets }: Scan): string {
  const lines = findings
    .slice(0, MAX_LISTED)
    .map(({ title, why }, index) => `${String(index + 1).padStart(3)}. ${title}: ${why}.`);
  const hasEvals = findings[0]?.strength === STRENGTH.evals;
  const unused = (hasEvals ? [] : dataSets)
    .filter(({ file }) => !findings.some(({ why }) => why.includes(file)))
    .map(({ file }) => file);
  return [
    findings.length > 0
      ? 'Found, with the strongest evidence first:'
      : 'Found no evals, no prompt and no app to test.',
    ...lines,
    ...(findings.length > MAX_LISTED
      ? [`     And ${findings.length - MAX_LISTED} more. Run init in a folder to see what is in it.`]
      : []),
    ...(unused.length > 0 ? [`Data that could be cases: ${unused.slice(0, 3).join(', ')}.`] : []),
    '',
  ].join('\n');
}

async function draftPrompts(prompts: [string, ...string[]], scan: Scan): Promise<ProjectDraft> {
  const { tree } = scan.repository;
  const stem = (file: string) => posix.parse(file).name;
  const draftOf = async (given: string) => {
    const file = tree.fromConfig(tree.locate(given));
    const isShared = prompts.filter((other) => stem(other) === stem(given)).length > 1;
    return draftPromptFile(
      await readPromptShape(file, scan.repository),
      suiteName(isShared ? file : stem(file)),
      scan,
    );
  };
  const [first, ...others] = prompts;
  return projectOf(await draftOf(first), ...(await Promise.all(others.map(draftOf))));
}

function blankDraft(scan: Scan): ProjectDraft {
  const place = { name: 'prompt', folder: '.' };
  const model = chooseModel(scan, []);
  const cases = draftCases({ file: '.', fields: ['input'] }, scan, place);
  return projectOf({
    ...place,
    settings: { prompt: missing('the file that holds your prompt'), model: model.setting, ...cases.settings },
    judge: cases.needsJudge ? model.judge : undefined,
    files: cases.files,
    notes: [
      'The config is a blank to fill in. Or delete what init wrote, and run it with --prompt FILE, --app FILE:FUNCTION or, for an example, --starter triage.',
    ],
  });
}

// A function of a Python or Node app that takes what a user says and gives the answer.
import { posix } from 'node:path';
import { UserError } from '../../../core/errors.ts';
import { draftAdapter } from '../adapter.ts';
import { draftCases } from '../cases.ts';
import { guessUnless, pathFrom, projectOf, type ProjectDraft, type Scan } from '../draft.ts';
import { chooseModel, providersNear } from '../model.ts';
import { isInputName } from '../repository/data-sets.ts';
import { definitionsIn, type CodeDefinition } from '../repository/definitions.ts';
import { MODEL_CALL } from '../repository/model-use.ts';
import { packageOf } from '../repository/packages.ts';
import { isAmongEvals, isAmongTests, isPython, isScript } from '../repository/repository.ts';
import { STRENGTH, withData, type Finding } from './finding.ts';

type EntryPoint = Pick<CodeDefinition, 'file' | 'name'>;

const ANSWERS = /^(?:answer|ask|reply|respond|chat|classify|summari[sz]e|triage)(?:$|_|[A-Z])/;

/** By path from the top of the repository. */
const NO_CODE = ['README.md', '.github/workflows'];

export function findApps(scan: Scan): Finding[] {
  const { repository, use } = scan;
  return repository.code
    .filter((file) => (isPython(file) || isScript(file)) && !isAmongTests(file) && !isAmongEvals(file))
    .flatMap((file) => definitionsIn(file, repository.text(file)))
    .flatMap((definition) => {
      const { file, name, body, parameters = [], takesObject, isExported } = definition;
      const [parameter = '', ...others] = parameters;
      if (!isExported || takesObject || !parameter || others.length > 0 || name.startsWith('_')) return [];
      // A web framework's request is no text.
      const takesText = isInputName(parameter) && parameter !== 'request';
      const [calls, isNamed] = [MODEL_CALL.test(body), ANSWERS.test(name)];
      // A function that only passes a prompt on holds none of the app's own.
      const isWrapper = parameter === 'prompt' && !isNamed;
      if (Number(calls) + Number(isNamed) + Number(takesText) < 2 || isWrapper) return [];
      const isSure = calls || use.reaching.has(file);
      const finding = {
        path: file,
        title: `The function ${name} in ${file}`,
        why: `it takes "${parameter}" and ${calls ? 'calls a model' : isSure ? 'leads to a model call' : 'is named like an answer, but shows no model call'}`,
        strength: isSure ? STRENGTH.modelCall : STRENGTH.nameOnly,
        // Running the app tests its model, its settings and its parsing too, so it outranks any prompt alone.
        weight: calls && takesText ? 19 : isSure ? 10 : 0,
        draft: () => draftApp(definition, scan, isSure),
      };
      return withData(finding, { file, fields: ['input'] }, scan);
    });
}

export function parseEntryPoint(text: string, { repository }: Scan): EntryPoint {
  const [, file = '', name = ''] = /^(.+\.(?:py|[cm]?[jt]s)):(\w+)$/.exec(text) ?? [];
  if (name && repository.tree.has(file)) return { file: posix.normalize(file), name };
  throw new UserError(
    `--app cannot be "${text}". Name a Python, JS or TS file that exists and a function in it, such as bot.py:answer.`,
  );
}

export function draftApp(entryPoint: EntryPoint, scan: Scan, isSure = true): ProjectDraft {
  const { file, name } = entryPoint;
  const setup = packageOf(file, scan.repository);
  const place = { name: 'app', folder: setup.folder };
  const adapter = draftAdapter(
    entryPoint,
    { program: 'adapter', code: { __FUNCTION__: name } },
    setup,
    scan.repository,
  );
  const cases = draftCases({ file, fields: ['input'] }, scan, place);
  const { harness = '' } = adapter.settings;
  const app = {
    ...adapter.settings,
    harness: guessUnless(isSure, harness),
    // All else counts, also above the config's folder: a monorepo's app imports other packages.
    files: NO_CODE.map((path) => `!${pathFrom(scan.repository.tree.locate(setup.folder), path)}`),
  };
  return projectOf({
    ...place,
    settings: { app, ...cases.settings },
    judge: cases.needsJudge ? chooseModel(scan, [file]).judge : undefined,
    files: { ...adapter.files, ...cases.files },
    notes: [
      ...(isSure ? [] : [`Not sure that ${name} is your app: it shows no model call.`]),
      `${harness} gives ${name} each case's input.`,
      ...cases.notes,
    ],
    providers: providersNear(scan, [file]),
    setup,
  });
}

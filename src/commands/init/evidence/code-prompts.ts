// Prompts that are constants or functions in Python, JS or TS.
import { draftAdapter } from '../adapter.ts';
import { draftCases, type SubjectInputs } from '../cases.ts';
import { copiedFrom, guessUnless, projectOf, suiteName, type ProjectDraft, type Scan } from '../draft.ts';
import { chooseModel } from '../model.ts';
import { isInputName } from '../repository/data-sets.ts';
import { definitionsIn, type CodeDefinition } from '../repository/definitions.ts';
import { MODEL_CALL } from '../repository/model-use.ts';
import { packageOf } from '../repository/packages.ts';
import { formatSlots } from '../repository/prompt-shape.ts';
import { isAmongTests, isPython, isScript } from '../repository/repository.ts';
import { INSTRUCTS, promptWeight, STRENGTH, withData, type Finding } from './finding.ts';

const PROMPT_NAME = /prompt|instruction|system_?message/i;
const TEXT_START = /^(?:\(\s*|(?:textwrap\.)?dedent\(?\s*|\[\s*)?[fr]?['"`]/;
/** Five words in a row. Code has none. */
const PROSE = /(?:\b\p{L}+[,.:]? ){4,}\p{L}+/gu;
const MIN_PROSE = 30;

export function findCodePrompts(scan: Scan): Finding[] {
  const { repository, use } = scan;
  return repository.code
    .filter((file) => (isPython(file) || isScript(file)) && !isAmongTests(file) && use.closeness(file) > 0)
    .flatMap((file) => {
      const named = definitionsIn(file, repository.text(file)).filter(({ name, body, parameters }) =>
        parameters
          ? PROMPT_NAME.test(name) && !MODEL_CALL.test(body)
          : TEXT_START.test(body) && (PROMPT_NAME.test(name) || INSTRUCTS.test(body)),
      );
      return named.flatMap((definition) => {
        // A prompt that is put together from others tests them all.
        const parts = named.filter(
          (part) => part === definition || new RegExp(`\\b${part.name}\\b`).test(definition.body),
        );
        const length = parts.flatMap(({ body }) => body.match(PROSE) ?? []).join('').length;
        return length < MIN_PROSE ? [] : findingOf(definition, length, scan);
      });
    });
}

function findingOf(definition: CodeDefinition, length: number, scan: Scan): Finding {
  const { file, name, isExported } = definition;
  const { use, repository } = scan;
  const mentioning = PROMPT_NAME.test(name)
    ? use.mentioning(name)
    : [...use.reaching].filter(
        (each) => !isAmongTests(each) && new RegExp(`\\b${name}\\b`).test(repository.text(each)),
      );
  const users = mentioning
    .filter((user) => use.importedBy([user], 2).has(file))
    .sort((a, b) => use.closeness(b) - use.closeness(a));
  const [user = file] = users;
  const inputs = inputsOf(definition);
  const finding = {
    path: file,
    title: `The prompt ${name} in ${file}`,
    why: use.callers.has(user)
      ? `${user} uses it and calls a model`
      : 'imports tie it to code that calls a model',
    strength: STRENGTH.modelCall,
    weight: promptWeight(`${file} ${name}`, length) + use.closeness(user) - (isExported ? 0 : 2),
    draft: () => draftOf(definition, inputs, users, scan),
  };
  return withData(finding, inputs, scan);
}

/** What must be filled in: a function's parameters, or the slots of a Python text that is not an f-string. */
function variablesOf({ file, body, parameters }: CodeDefinition): string[] {
  return parameters ?? (isPython(file) && !/^\W*f['"]/.test(body) ? formatSlots(body) : []);
}

/** A prompt with a place for what the user says is the user's message. Any other is the system's. */
function inputsOf(definition: CodeDefinition): SubjectInputs & { isSystem: boolean } {
  const { file, name } = definition;
  const variables = variablesOf(definition);
  const isSystem =
    /system|instruction/i.test(name) ||
    !(variables.some(isInputName) || (/user/i.test(name) && variables.length > 0));
  return isSystem
    ? { file, isSystem, fields: ['input'], shared: variables.filter((each) => each !== 'input') }
    : { file, isSystem, fields: variables };
}

function draftOf(
  definition: CodeDefinition,
  inputs: ReturnType<typeof inputsOf>,
  users: string[],
  scan: Scan,
): ProjectDraft {
  const { file, isExported } = definition;
  const setup = packageOf(file, scan.repository);
  const place = { name: suiteName(definition.name), folder: setup.folder };
  const adapter = draftAdapter(
    definition,
    { program: 'prompt_adapter', code: adapterCode(definition, inputs.isSystem) },
    setup,
    scan.repository,
  );
  const model = chooseModel(scan, [file, ...users]);
  const cases = draftCases(inputs, scan, place);
  const isSure = scan.use.callers.has(file) || users.some((user) => user !== file);
  const prompt = { ...adapter.settings, harness: guessUnless(isSure, adapter.settings.harness ?? '') };
  const originals = copiedFrom(setup.folder, {
    model: [model.original, users.find((user) => scan.use.callers.has(user))],
    vars: cases.settings.vars ? [users[0]] : [],
  });
  return projectOf({
    ...place,
    settings: { prompt, model: model.setting, ...cases.settings, 'copied-from': originals },
    judge: cases.needsJudge ? model.judge : undefined,
    files: { ...adapter.files, ...cases.files },
    notes: [
      ...(isSure ? [] : [`Not sure that ${definition.name} reaches a model: no other file uses it by name.`]),
      `The adapter sends ${definition.name} as the ${inputs.isSystem ? 'system' : "user's"} message. Your app's tools and settings are not tested.`,
      model.note,
      ...cases.notes,
    ],
    todo: isExported ? [] : [`Export ${definition.name} from ${file}, so that the adapter can import it.`],
    setup,
  });
}

function adapterCode(definition: CodeDefinition, isSystem: boolean): Record<string, string> {
  const { file, name, parameters, takesObject } = definition;
  const variables = variablesOf(definition);
  if (isPython(file)) {
    const given = variables.map((each) => `${each}=fields["${each}"]`).join(', ');
    const call = parameters ? `(${given})` : given && `.format(${given})`;
    return {
      '"__PROMPT__"': `app.${name}${call}`,
      '"__REQUEST__"': isSystem ? '{"system": prompt}' : '[{"role": "user", "content": prompt}]',
    };
  }
  const list = variables.join(', ');
  return {
    __PROMPT__: parameters
      ? `${name}(${takesObject ? (list ? 'fields' : '{}') : variables.map((each) => `fields.${each}`).join(', ')})`
      : name,
    "'__REQUEST__'": isSystem ? '{ system: prompt }' : "[{ role: 'user', content: prompt }]",
  };
}

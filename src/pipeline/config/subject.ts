// From a suite's config to its subject.
import { CRITERIA_FIELDS } from '../../core/case.ts';
import { within } from '../../core/data-file.ts';
import { UserError } from '../../core/errors.ts';
import { digest, keysOf, without, type JsonObject } from '../../core/json.ts';
import { rewriteRequest } from '../../core/rewrite.ts';
import { InvalidValue } from '../../core/validate.ts';
import { schemaIn } from '../../scoring/checks/schema.ts';
import { openApp } from '../../subjects/apps/app.ts';
import { sendingAttachments, withBareNames } from '../../subjects/apps/code-attachments.ts';
import { openCodePrompt, type CodePrompt } from '../../subjects/apps/code-prompt.ts';
import { codeFiles } from '../../subjects/apps/files.ts';
import type { AppSpec } from '../../subjects/apps/spec.ts';
import { candidateOf } from '../../subjects/capture/spec.ts';
import { readPrompt, type PromptSource } from '../../subjects/prompts/prompt-file.ts';
import { recordedSubject } from '../../subjects/recorded.ts';
import { scripted } from '../../subjects/scripted.ts';
import { agentSubject, readerSubject } from '../../subjects/skills/subject.ts';
import { singleCall, type Subject } from '../../subjects/subject.ts';
import { isWorkspaceTest } from '../../subjects/test-like.ts';
import { asCode, type TestsSpec } from '../../subjects/tests/spec.ts';
import { openTests } from '../../subjects/tests/subject.ts';
import type { Toolbox } from '../../subjects/tools/toolbox.ts';
import type { Variation } from '../../subjects/variation.ts';
import { openCall, prefixed, withModel } from './call.ts';
import { withRequestedModels } from './requested-model.ts';
import { sourceFields } from './retrieval-fields.ts';
import type { SuiteSpec } from './schema.ts';
import { loadSkills, skillFilesOf } from './skills/load.ts';
import type { SubjectContext } from './subject-context.ts';

const REPLACED_BY_APP = ['prompt', 'syntax', 'model', 'tools', 'max-steps', 'output-schema'] as const;
const REPLACED_BY_TESTS = [
  ...REPLACED_BY_APP,
  'app',
  'vars',
  'cases',
  'columns',
  'checks',
  'task',
  'robustness',
  'user-model',
  'max-turns',
] as const;

export function codeOf(spec: SuiteSpec | undefined): AppSpec | undefined {
  if (spec?.tests) return asCode(spec.tests);
  return spec?.app ?? spec?.agent ?? (isCode(spec?.prompt) ? spec.prompt : undefined);
}

export function isCode(
  prompt: SuiteSpec['prompt'],
): prompt is Exclude<SuiteSpec['prompt'], PromptSource | undefined> {
  return typeof prompt === 'object' && !('system' in prompt);
}

export async function openSubject(spec: SuiteSpec, context: SubjectContext): Promise<Subject> {
  const { config, path, vars } = context;
  if (spec.part) return skillsSubject(spec, context);
  if (spec.tests) return testsSubject(spec, spec.tests, context);
  if (spec.app) return appSubject(spec, spec.app, context);
  const recorded = spec.model && withModel(config, spec.model, [...path, 'model'], recordedSubject);
  if (recorded) return recorded;

  const { prompt: source } = spec;
  let code: CodePrompt | undefined;
  return withVariations(async (variation) => {
    const varied = { ...context, vars: variation.vars ?? vars };
    if (!isCode(source)) return filePromptSubject(spec, source, varied, variation);
    const { extras, schemaField, parts, opened, ...calling } = await openCall(spec, {}, varied, variation);
    const prompt = (code ??= within(config.data, [...path, 'prompt'], () =>
      openCodePrompt(source, context.code()),
    ));
    const single: Subject = {
      ...calling,
      ...singleCall(opened.model),
      key: digest([prompt.digest, varied.vars, JSON.stringify(extras) + (schemaField ?? '')]),
      variables: undefined,
      parts,
      files: () => codeFiles(source, context.code()),
      async request(fields, stop) {
        const rendered = await prompt.render(shownToCode(fields, varied.vars), stop);
        const own = schemaField && { schema: schemaIn({ ...varied.vars, ...fields }, schemaField) };
        return rewriteRequest({ ...extras, ...own, ...rendered }, variation.rewrite);
      },
    };
    return withRequestedModels(
      scripted(single, scriptingOf(spec, context, opened.toolbox)),
      opened.spec,
      context,
    );
  });
}

/** Each variation starts from the subject's own parts, so that none lists an MCP server's tools again. */
async function withVariations(open: (variation: Variation) => Subject | Promise<Subject>): Promise<Subject> {
  const subject = await open({});
  return { ...subject, vary: async (variation) => open({ ...subject.parts, ...variation }) };
}

function scriptingOf(spec: SuiteSpec, { signal }: SubjectContext, toolbox?: Toolbox) {
  return { maxSteps: spec['max-steps'], signal, toolbox };
}

async function filePromptSubject(
  spec: SuiteSpec,
  source: PromptSource | undefined,
  context: SubjectContext,
  variation: Variation,
): Promise<Subject> {
  const { config, path, vars } = context;
  const prompt = await within(config.data, [...path, 'prompt'], () =>
    readPrompt(source, vars, config.tree, spec.syntax, variation.texts),
  );
  const { extras, schemaField, parts, opened, ...calling } = await openCall(
    spec,
    prompt.call,
    context,
    variation,
  );
  const single: Subject = {
    ...calling,
    ...singleCall(opened.model),
    key: digest([prompt.identity, vars, JSON.stringify(extras) + (schemaField ?? '')]),
    variables: [...prompt.variables, ...keysOf(schemaField ?? '').slice(0, 1)],
    prompt: prompt.shown,
    parts: { ...parts, texts: prompt.texts },
    isCasePrompt: source === undefined,
    request(fields) {
      const messages = prompt.messages(fields);
      const own = schemaField && { schema: schemaIn({ ...vars, ...fields }, schemaField) };
      return rewriteRequest({ messages, ...extras, ...own }, variation.rewrite);
    },
  };
  return scripted(single, scriptingOf(spec, context, opened.toolbox));
}

async function skillsSubject(spec: SuiteSpec, context: SubjectContext): Promise<Subject> {
  const { config, path, counterpart, isCandidate } = context;
  const code = context.code();
  const skills = loadSkills(spec, counterpart, code);
  const { agent, model, prompt } = spec;
  if (prompt !== undefined)
    throw new UserError('Skills are their own prompts, so no other can be tried on them.');
  if (!agent) {
    const { opened, settings } = await openCall(spec, {}, context);
    return { ...readerSubject(skills, opened.model, spec['max-steps']), settings };
  }
  const candidate = isCandidate && model ? withModel(config, model, path, candidateOf) : undefined;
  const ignored = code.ignored.concat(skillFilesOf(spec, code.tree));
  return within(config.data, [...path, 'agent'], () =>
    agentSubject(skills, agent, { ...code, ignored }, candidate),
  );
}

async function appSubject(spec: SuiteSpec, app: AppSpec, context: SubjectContext): Promise<Subject> {
  const { config, path, code, isCandidate } = context;
  const tried = isCandidate ? spec.model : undefined;
  const candidate = tried === undefined ? undefined : withModel(config, tried, path, candidateOf);
  const clash = REPLACED_BY_APP.find((key) => spec[key] !== undefined && !(key === 'model' && candidate));
  if (clash)
    throw new InvalidValue(`An app answers by itself, so "${clash}" would be ignored. Remove one of them.`, [
      clash,
    ]);
  const model = await within(config.data, [...path, 'app'], () => openApp(app, code(), candidate));
  // An app's request is its fields. With the sources among them, a correction of those would make another case.
  const hidden = sourceFields(spec.checks).flatMap((name) => [name, spec.columns?.[name] ?? name]);
  return withVariations(({ vars = context.vars, rewrite }) => {
    const single: Subject = {
      ...singleCall(sendingAttachments(model, app.http !== undefined)),
      settings: prefixed('vars.', vars),
      key: digest([vars, hidden]),
      variables: undefined,
      parts: { texts: new Map(), vars },
      files: () => codeFiles(app, code()),
      isTestLike: (file) => app.workspace !== undefined && isWorkspaceTest(app.workspace, config.tree, file),
      request: (fields) => ({
        messages: [],
        fields: shownToCode(without(fields, hidden), vars),
        ...(rewrite && { rewrite }),
      }),
    };
    return scripted(single, scriptingOf(spec, context));
  });
}

function testsSubject(spec: SuiteSpec, tests: TestsSpec, { config, path, code }: SubjectContext): Subject {
  const clash = REPLACED_BY_TESTS.find((key) => [spec[key] ?? []].flat().length > 0);
  if (clash)
    throw new InvalidValue(
      `Your tests ask and judge by themselves, so "${clash}" would be ignored. Remove it.`,
      [clash],
    );
  return within(config.data, [...path, 'tests'], () => openTests(tests, code()));
}

function shownToCode(fields: JsonObject, vars: JsonObject): JsonObject {
  return { ...vars, ...withBareNames(without(fields, CRITERIA_FIELDS)) };
}

// Each prompt with each provider, as the keys of a suite that say what it tests.
import { asText, type Json, type JsonObject } from '../../core/json.ts';
import { quote } from '../../core/text.ts';
import { addAdapter } from './adapters.ts';
import type { ImportedCriteria } from './cases.ts';
import { plainPrompt, tellOfClaudeText, type ImportedPrompt } from './prompts.ts';
import type { ImportedProvider } from './providers.ts';
import { claim, type PromptfooSource } from './source.ts';

export interface ImportedSubjects {
  suites: Map<string, JsonObject>;
  /** The variables that the plain prompts read. */
  reads: string[];
  hasAdapter: boolean;
}

interface Matrix {
  prompts: ImportedPrompt[];
  targets: ImportedProvider[];
  concurrency: Json | undefined;
}

const CLAUDE = /^anthropic:|^bedrock:(?!converse:).*anthropic\./;

/** Where no prompt or no provider is left, a suite is still written, for the user to complete. */
export function subjectsOf(
  { prompts, targets, concurrency }: Matrix,
  { variables, contextTransform }: ImportedCriteria,
  source: PromptfooSource,
): ImportedSubjects {
  const subjects: ImportedSubjects = { suites: new Map(), reads: [], hasAdapter: false };

  function keysOf(name: string, prompt: ImportedPrompt, target: ImportedProvider | undefined): JsonObject {
    const adapter = (use: Parameters<typeof addAdapter>[1]) => {
      subjects.hasAdapter = true;
      const parts = {
        prompt: prompt.built,
        provider: target?.provider ?? {},
        ...(contextTransform.code && { context: contextTransform.code }),
      };
      return addAdapter(name, use, parts, { source, variables });
    };
    if (target && !target.isModel) {
      const { http } = target;
      const code: JsonObject = http
        ? { http: { ...http, adapter: adapter('asHttpAdapter') } }
        : { module: adapter('asApp') };
      return { app: { ...code, ...(concurrency && { concurrency }) } };
    }
    if (CLAUDE.test(asText(target?.provider.id))) tellOfClaudeText(prompt, source);
    const plain = plainPrompt(prompt, variables, source);
    subjects.reads.push(...(plain?.reads ?? []));
    return {
      ...(plain?.keys ?? { prompt: { module: adapter('asPrompt') } }),
      ...(target && { model: target.name }),
    };
  }

  const names = new Set<string>();
  for (const prompt of prompts) {
    for (const target of targets.length > 0 ? targets : [undefined]) {
      const name = claim(
        [prompt.name, ...(target && targets.length > 1 ? [target.name] : [])].join('-'),
        names,
      );
      source.carry(`prompt ${quote(asText(prompt.path ?? prompt.template))}`, prompt.item, () => [
        subjects.suites.set(name, keysOf(name, prompt, target)),
      ]);
    }
  }
  const model = targets.find(({ isModel }) => isModel)?.name;
  if (subjects.suites.size === 0) subjects.suites.set('prompt', { ...(model && { model }) });
  return subjects;
}

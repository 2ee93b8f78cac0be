// A suite's model, and all that goes to it beside the messages.
import { within } from '../../core/data-file.ts';
import { without, type JsonObject } from '../../core/json.ts';
import type { Path } from '../../core/validate.ts';
import { openModel } from '../../subjects/models/open.ts';
import type { ModelSpec } from '../../subjects/models/spec.ts';
import type { CallSettings } from '../../subjects/prompts/formats/format.ts';
import type { SubjectParts, Variation } from '../../subjects/variation.ts';
import { findModel, type Config } from './config.ts';
import { readOutputSchema } from './output-schema.ts';
import { declaredBy, defaultModel, withPromptSettings } from './prompt-model.ts';
import type { ModelRef, SuiteSpec } from './schema.ts';
import type { SubjectContext } from './subject-context.ts';
import { openToolbox } from './tools.ts';

/** From the suite and from its prompt file. */
export async function openCall(
  spec: SuiteSpec,
  call: CallSettings,
  context: SubjectContext,
  variation: Variation = {},
) {
  const { config, path, vars, reprice, isCandidate = false } = context;
  const ref = spec.model ?? defaultModel(call);
  const { declared, written, ...opened } = await withModel(config, ref, [...path, 'model'], async (found) => {
    const written = variation.model ?? found;
    const own = withPromptSettings(written, call, isCandidate);
    const priced = reprice?.(own, ref) ?? own;
    return {
      written,
      spec: priced,
      model: await openModel(priced, config.tree),
      declared: declaredBy(call, own),
    };
  });
  const { schema: ownSchema, field: schemaField } = readOutputSchema(spec, call, config, path);
  const schema = variation.schema === undefined ? ownSchema : variation.schema;
  const toolbox = variation.toolbox ?? (await openToolbox(spec, call, context));
  const extras = { ...(toolbox.tools && { tools: toolbox.tools }), ...(schema && { schema }) };
  const settings = {
    ...prefixed('vars.', vars),
    ...prefixed('model ', without(opened.model.definition, ['use'])),
    ...declared.settings,
    ...(schema && { schema }),
    ...(schemaField && { schema: `{{${schemaField}}}` }),
  };
  const parts: SubjectParts = {
    texts: new Map(),
    vars,
    ...(spec.model !== undefined && { model: written }),
    ...(!call.tools && { toolbox }),
    ...(!call.schema && !schemaField && { schema: schema ?? null }),
  };
  return {
    opened: { ...opened, toolbox },
    settings,
    untested: declared.untested,
    extras,
    schemaField,
    parts,
  };
}

/** Runs the work on the model's settings, and places a fault where those are written. */
export function withModel<T>(config: Config, ref: ModelRef, path: Path, work: (spec: ModelSpec) => T): T {
  const { spec, path: namedAt } = within(config.data, path, () => findModel(config, ref));
  return within(config.data, namedAt ?? path, () => work(spec));
}

export function prefixed(prefix: string, values: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [prefix + name, value]));
}

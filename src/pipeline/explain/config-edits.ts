// The edits to what the config says of a subject: its model, each setting, each tool and each of its `vars`.
import { without, type Json, type JsonObject } from '../../core/json.ts';
import type { Tool } from '../../core/request.ts';
import type { ModelSpec } from '../../subjects/models/spec.ts';
import type { Toolbox } from '../../subjects/tools/toolbox.ts';
import type { SubjectParts } from '../../subjects/variation.ts';
import { namedEdits, settingEdit, shownAs, type Edit, type PartEdits } from './edit.ts';
import { textEdits } from './text-edits.ts';

export function configEdits(base: SubjectParts, head: SubjectParts): PartEdits[] {
  return [
    base.model && head.model && modelEdits(base.model, head.model),
    base.toolbox && head.toolbox && toolEdits(base.toolbox, head.toolbox),
    base.schema !== undefined && head.schema !== undefined
      ? schemaEdits(base.schema, head.schema)
      : undefined,
  ].filter((part) => part !== undefined);
}

const entriesOf = (object: JsonObject) => new Map(Object.entries(object));

/** A model's name goes back together with its server and its key. */
function modelEdits(base: ModelSpec, head: ModelSpec): PartEdits {
  const split = ({ temperature, 'max-tokens': maxTokens, params = {}, ...model }: ModelSpec) => ({
    model,
    settings: entriesOf({ temperature, 'max-tokens': maxTokens } as JsonObject),
    params: entriesOf(params),
  });
  const [before, after] = [split(base), split(head)];
  const called = ({ model }: typeof before) => without(model, ['price', 'concurrency', 'timeout']);
  const isOther = settingEdit('model', called(before), called(after)) !== undefined;
  // Only the name is quoted, since a server's address or headers may hold a secret.
  const elsewhere: Edit = { change: 'changed', setting: 'server of the model', text: head.use };
  const model = isOther ? (settingEdit('model', base.use, head.use) ?? elsewhere) : undefined;
  const settings = namedEdits(before.settings, after.settings, settingEdit);
  const params = namedEdits(before.params, after.params, settingEdit);
  return {
    edits: [...(model ? [model] : []), ...settings.edits, ...params.edits],
    revert(reverted) {
      const mixed = params.mix(reverted);
      return {
        model: {
          ...(model && reverted.has(model) ? before : after).model,
          ...Object.fromEntries(settings.mix(reverted)),
          ...((mixed.size > 0 || head.params) && { params: Object.fromEntries(mixed) }),
        },
      };
    },
  };
}

function toolEdits(base: Toolbox, head: Toolbox): PartEdits {
  const byName = (box: Toolbox) => new Map(box.tools?.map((tool) => [tool.name, { tool, box }]));
  const whole = (own?: { tool: Tool; box: Toolbox }) =>
    own &&
    ({ ...own.tool, returns: own.box.returns[own.tool.name], code: own.box.code[own.tool.name] } as Json);
  const { edits, mix } = namedEdits(byName(base), byName(head), (name, before, after) => {
    const edit = settingEdit(`tool ${name}`, whole(before), whole(after));
    return edit && toolEdit(edit, before?.tool.description, after?.tool.description);
  });
  return {
    edits,
    revert(reverted) {
      if (!edits.some((edit) => reverted.has(edit))) return {};
      const mixed = [...mix(reverted)];
      const gathered = <Value>(find: (box: Toolbox, name: string) => Value | undefined) =>
        mixed.flatMap(([name, { box }]) => {
          const value = find(box, name);
          return value === undefined ? [] : [[name, value] as const];
        });
      return {
        toolbox: {
          tools: mixed.length > 0 ? mixed.map(([, { tool }]) => tool) : undefined,
          handlers: new Map(gathered((box, name) => box.handlers.get(name))),
          returns: Object.fromEntries(gathered((box, name) => box.returns[name])),
          code: Object.fromEntries(gathered((box) => box.code)),
          files: head.files,
        },
      };
    },
  };
}

/** A tool is quoted by its description, unless the change lies elsewhere in it. */
export function toolEdit(edit: Edit, base: Json | undefined, head: Json | undefined): Edit {
  const described = settingEdit(edit.setting ?? '', base, head);
  return described?.change === edit.change ? described : edit;
}

function schemaEdits(base: JsonObject | null, head: JsonObject | null): PartEdits {
  const edit = settingEdit('output-schema', base ?? undefined, head ?? undefined);
  return {
    edits: edit ? [edit] : [],
    revert: (reverted) => (edit && reverted.has(edit) ? { schema: base } : {}),
  };
}

/** A value of several sentences, such as a policy, is split as a prompt is. */
export function varsEdits(base: JsonObject, head: JsonObject): PartEdits {
  const isProse = (value: Json | undefined): value is string =>
    typeof value === 'string' && /[.\n]\s*\S/.test(value);
  const prose = Object.entries(head).flatMap(([name, text]) => {
    const old = base[name];
    if (!isProse(text) || !isProse(old)) return [];
    return { name, ...shownAs(textEdits(old, text), (edit) => ({ ...edit, lines: undefined })) };
  });
  const others = (vars: JsonObject) =>
    entriesOf(
      without(
        vars,
        prose.map(({ name }) => name),
      ),
    );
  const values = namedEdits(others(base), others(head), (name, ...sides) =>
    settingEdit(`vars.${name}`, ...sides),
  );
  return {
    edits: [...values.edits, ...prose.flatMap(({ edits }) => edits)],
    revert(reverted) {
      const texts = prose.map(({ name, revert }) => [name, revert((edit) => reverted.has(edit))] as const);
      return { vars: Object.fromEntries([...values.mix(reverted), ...texts]) };
    },
  };
}

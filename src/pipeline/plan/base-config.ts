// The base's config, as far as it can be read. Where a part of it is not valid, the PR's stands in for that part
// alone, so that one fault does not turn off the comparison.
import type * as z from 'zod';
import { isFaultOfFiles } from '../../core/errors.ts';
import { isObject, objectOr, without, type Json, type JsonObject } from '../../core/json.ts';
import type { Tree } from '../../platform/git/tree.ts';
import { parseConfig, readConfig, type Config } from '../config/config.ts';
import { configSchema, suiteSchema } from '../config/schema.ts';
import { withSkillSuites } from '../config/skills/expand.ts';
import { NotInGit } from './base-tree.ts';

export interface BaseConfig extends Config {
  /** The suites whose settings, or the config's own, were not all valid. */
  mended: ReadonlySet<string>;
}

export async function readBaseConfig(name: string, tree: Tree, head: Config): Promise<BaseConfig> {
  const valid = await unlessInvalid(() => readConfig(name, tree));
  if (typeof valid !== 'string') return { ...valid, mended: new Set() };

  const parsed = await unlessInvalid(() => parseConfig(name, tree));
  const data =
    typeof parsed === 'string' ? { value: null, place: () => ({ file: tree.locate(name) }) } : parsed;
  const written =
    isObject(data.value) && isObject(data.value.suites) ? data.value : (head.data.value as JsonObject);
  const suites = Object.entries(written.suites as JsonObject).map(
    ([suite, spec]) =>
      [suite, mend(spec, head.written?.[suite] ?? head.spec.suites[suite], suiteSchema)] as const,
  );
  const top = mend(without(written, ['suites']), head.spec, configSchema.omit({ suites: true }));
  const isTopMended = top.isMended || written !== data.value;
  return withSkillSuites({
    name,
    tree,
    data,
    spec: {
      ...top.spec,
      suites: Object.fromEntries(suites.map(([suite, { spec }]) => [suite, { cases: [], ...spec }])),
    },
    mended: new Set(suites.filter(([, { isMended }]) => isMended || isTopMended).map(([suite]) => suite)),
  });
}

/** The valid keys as they are, and the PR's value for the others. A misspelt key may have been any that is missing. */
function mend<Schema extends z.ZodObject>(
  written: Json,
  standIn: Partial<z.output<Schema>> | undefined,
  schema: Schema,
): { spec: Partial<z.output<Schema>>; isMended: boolean } {
  const own = objectOr(written);
  const hasUnknownKey = own !== written || Object.keys(own).some((key) => !Object.hasOwn(schema.shape, key));
  const entries = Object.entries(schema.shape as Record<string, z.ZodType>).flatMap(([key, part]) => {
    const parsed = hasUnknownKey && !Object.hasOwn(own, key) ? undefined : part.safeParse(own[key]);
    const value: unknown = parsed?.success ? parsed.data : standIn?.[key];
    return value === undefined ? [] : [[key, value] as const];
  });
  return {
    spec: Object.fromEntries(entries) as Partial<z.output<Schema>>,
    isMended: !schema.safeParse(written).success,
  };
}

/** A fault in the base's files is not this PR's. It is given as its place, since its message could quote a private case. */
export async function unlessInvalid<T>(read: () => T | Promise<T>): Promise<T | string> {
  try {
    return await read();
  } catch (error) {
    if (!isFaultOfFiles(error) || error instanceof NotInGit) throw error;
    const { file = 'its config', line } = error.place ?? {};
    return `${file}${line ? `, line ${line}` : ''}`;
  }
}

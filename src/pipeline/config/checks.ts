import type { Case } from '../../core/case.ts';
import { digest, isObject, without, type Json, type JsonObject } from '../../core/json.ts';
import type { Check, CheckContext } from '../../scoring/checks/check.ts';
import { openCheck } from '../../scoring/checks/open.ts';
import { bindOverTurns } from '../../scoring/checks/turns.ts';
import { RESERVED_NAMES } from '../../scoring/metrics/built-in.ts';

export interface SuiteCheck extends Check {
  /** As the user wrote it. */
  entry: Json;
  /** The same as a mapping, which a bare kind is not. */
  written: JsonObject;
  /** Of its definition. */
  digest: string;
  /** What it was opened with. */
  context: CheckContext;
  /** Nobody wrote it, so it cannot be opened again from `written`. */
  isImplied?: boolean;
}

export async function openSuiteCheck(
  entry: Json,
  context: CheckContext,
  others: readonly Check[],
): Promise<SuiteCheck> {
  const taken = new Set([
    ...RESERVED_NAMES,
    ...others.flatMap(({ metrics }) => metrics.map(({ name }) => name)),
  ]);
  const turn = isObject(entry) && typeof entry.turn === 'number' ? entry.turn : undefined;
  const check = await openCheck(
    turn === undefined ? entry : without(entry as JsonObject, ['turn']),
    context,
    taken,
  );
  const written = isObject(entry) ? entry : { [check.kind]: null };
  // The same entry is another check once a value that it reads has changed.
  const values = fieldsReadBy([entry]).flatMap((name) =>
    Object.hasOwn(context.vars, name) ? [context.vars[name] ?? null] : [],
  );
  const definition = { ...check.definition, values, ...(turn !== undefined && { turn }) };
  const bind = bindOverTurns(check, turn);
  return { ...check, bind, definition, digest: digest(definition), entry, written, context };
}

export function appliesTo({ categories }: Check, { category }: Case): boolean {
  return categories === undefined || (category !== undefined && categories.includes(category));
}

/** The fields that these entries name as {{variables}}. */
export function fieldsReadBy(entries: Json[] = []): string[] {
  return [...JSON.stringify(entries).matchAll(/\{\{-?\s*([\p{L}\p{N}_-]+)/gu)].map(([, name = '']) => name);
}

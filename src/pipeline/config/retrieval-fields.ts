// The fields that the retrieval checks read. The subject and the cases need them before any check is opened.
import { isObject, type Json } from '../../core/json.ts';
import { SOURCES_FIELD } from '../../scoring/checks/retrieval/sources.ts';

export const SOURCE_CHECKS: readonly string[] = ['retrieved', 'citations'];

const WHOLE_FIELD = /^\{\{\s*([\p{L}\p{N}_-]+)\s*\}\}$/u;

/** Those that hold the expected sources. Like `expected`, they are a right answer and no input. */
export function sourceFields(entries: Json[] = []): string[] {
  const names = valuesOf(entries, SOURCE_CHECKS).flatMap((value) => {
    if (value === null) return SOURCES_FIELD;
    return typeof value === 'string' ? (WHOLE_FIELD.exec(value.trim())?.[1] ?? []) : [];
  });
  return [...new Set(names)];
}

export function retrievalFields(entries: Json[] = []): string[] {
  const readsContext = valuesOf(entries, [...SOURCE_CHECKS, 'grounded']).length > 0;
  return readsContext ? ['context', ...sourceFields(entries)] : [];
}

/** Of the checks of these kinds. A bare one has null. */
function valuesOf(entries: Json[], kinds: readonly string[]): Json[] {
  return entries
    .flatMap((entry): [unknown, Json][] => (isObject(entry) ? Object.entries(entry) : [[entry, null]]))
    .filter(([key]) => kinds.some((kind) => kind === key))
    .map(([, value]) => value);
}

// What `init` could not know is marked. A suite with such a value would be green about nothing.
import type { Case } from '../../core/case.ts';
import type { DataFile } from '../../core/data-file.ts';
import { UserError, type Place } from '../../core/errors.ts';
import { isObject, type Json } from '../../core/json.ts';
import { quote } from '../../core/text.ts';
import type { Path } from '../../core/validate.ts';

/** Stands before what is missing, or before a guess. No real value starts like this. */
export const PLACEHOLDER = 'TODO(prompt-ratchet)';

const isPlaceholder = (value: Json | undefined): value is string =>
  typeof value === 'string' && value.startsWith(PLACEHOLDER);

export function refusePlaceholderSettings({ value, place }: DataFile): void {
  const visit = (item: Json, path: Path): void => {
    if (isPlaceholder(item)) throw unfinished(item, path, place(path));
    if (Array.isArray(item)) for (const [index, each] of item.entries()) visit(each, [...path, index]);
    else if (isObject(item)) for (const [key, each] of Object.entries(item)) visit(each, [...path, key]);
  };
  visit(value, []);
}

export function refusePlaceholderCases(cases: readonly Case[]): void {
  for (const { fields, place } of cases)
    for (const name in fields) {
      const value = fields[name];
      if (isPlaceholder(value)) throw unfinished(value, [name], place());
    }
}

function unfinished(value: string, path: Path, place: Place): UserError {
  const key = path.findLast((part) => typeof part === 'string');
  return new UserError(
    `"${key ?? ''}" is still a placeholder, so nothing was measured: ${quote(value, 120)}. Write the real value, without ${PLACEHOLDER}.`,
    place,
  );
}

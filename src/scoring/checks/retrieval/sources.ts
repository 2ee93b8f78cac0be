// The sources that a case expects, and which document a name means.
import * as z from 'zod';
import type { Case } from '../../../core/case.ts';
import type { RetrievedDocument } from '../../../core/documents.ts';
import { UserError } from '../../../core/errors.ts';
import { asText, isObject, type Json } from '../../../core/json.ts';
import { listInCell } from '../cell-list.ts';
import type { Setup } from '../kind.ts';
import { fold } from '../normalize.ts';
import { filler, isBlank, textsSchema, variablesOf } from '../target.ts';

export const SOURCES_FIELD = 'sources';
export const sourcesSchema = textsSchema.optional() as z.ZodType<Json | undefined>;

/** Any one of these names will do. */
export type ExpectedSource = string[];

const EXTENSION = /\.[a-z]\w{0,4}$/;
/** A shorter text could stand in any document by chance. */
const MIN_PASSAGE_LENGTH = 30;

/** From the check's value, or else the case's `sources`. */
export function sourcesReader(setup: Setup<Json>): (testCase: Case) => ExpectedSource[] {
  const fill = setup.argument === undefined ? undefined : filler(setup.argument);
  return (testCase) => {
    const written = fill ? fill(variablesOf(setup, testCase)) : testCase.fields[SOURCES_FIELD];
    const names = namesIn(written ?? null).filter((name) => !isBlank(name));
    return [...new Set(names.map((name) => name.trim()))].map((name) =>
      name.split('<OR>').flatMap((each) => each.trim() || []),
    );
  };
}

/** A further name that will do makes a source easier to meet, so it counts for less. */
export function countSources(sources: ExpectedSource[]): number {
  return sources
    .map((any) => 1 / any.length)
    .sort((a, b) => a - b)
    .reduce((sum, share) => sum + share, 0);
}

function namesIn(written: Json): string[] {
  const list = listInCell(written);
  if (typeof list === 'string') return list.trim() === '[]' ? [] : list.split(/\n|<AND>/).flatMap(splitList);
  return [list].flat(2).map((item) => {
    if (isObject(item)) throw new UserError('Write each source as its name, such as "returns.md".');
    return asText(item ?? '');
  });
}

/** "a.md, b.md" is two sources. A title or a passage with a comma in it is one, and so is a URL. */
function splitList(line: string): string[] {
  const parts = line.split(line.includes('://') ? /[,;|]\s+/ : /[,;|]/).map((part) => part.trim());
  return parts.every((part) => !/\s/.test(part.replace(/\s*<OR>\s*/g, '')) || EXTENSION.test(part))
    ? parts
    : [line];
}

/** A name may leave out the folders or the site before it, the extension and a `#fragment`. */
export function isNamed({ names, text }: RetrievedDocument, name: string): boolean {
  const wanted = asPath(name).replace(/^\.\//, '');
  // A bare text in the context may be an id.
  return (names.length > 0 ? names : [text ?? '']).some((each) => {
    const whole = asPath(each);
    const file = whole.replace(/\/?#.*/, '');
    return [whole, file, file.replace(EXTENSION, '')].some(
      (form) => form === wanted || (names.length > 0 && form.endsWith(`/${wanted}`)),
    );
  });
}

/** A source is expected by its name, or by a passage of its text. */
export function isSource(document: RetrievedDocument, source: ExpectedSource): boolean {
  const holds = (passage: string) =>
    passage.length >= MIN_PASSAGE_LENGTH &&
    !/^[!-~]+$/.test(passage) &&
    fold(document.text ?? '').includes(fold(passage));
  return source.some((name) => isNamed(document, name) || holds(name));
}

const asPath = (name: string) => fold(name).replaceAll('\\', '/').replace(/\/$/, '');

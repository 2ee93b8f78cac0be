// The ratings file: JSON Lines, sorted, each line whole in itself, so that any union of two versions is valid.
import { lstatSync, readFileSync } from 'node:fs';
import * as z from 'zod';
import { at, UserError } from '../../core/errors.ts';
import { isObject, parseJson } from '../../core/json.ts';
import { validate } from '../../core/validate.ts';
import { decode } from '../../platform/files/decode.ts';
import { writeAtomically } from '../../platform/files/write-atomically.ts';

const FORMAT = 2;
const CONFLICT_MARKER = /^([<=>|])\1{6}/;

const fingerprint = z.string().regex(/^[0-9a-f]{32}$/, 'Restore the fingerprint, or delete the line.');
const ratingSchema = z
  .strictObject({
    format: z.literal([1, FORMAT]),
    suite: z.string(),
    case: z.string(),
    answer: fingerprint,
    /** Format 1 has none, so its ratings hold in any context. */
    context: fingerprint.optional(),
    rating: z.literal([1, 2, 3, 4, 5]),
  })
  .refine(
    ({ format, context }) => (format === 1) === (context === undefined),
    'A rating has a "context" from format 2 on. Restore the line from git, or delete it.',
  );

export type Rating = z.infer<typeof ratingSchema>;
export type RatedAnswer = Pick<Rating, 'suite' | 'case' | 'answer' | 'context'>;
export type Stars = Rating['rating'];
export const starsSchema = ratingSchema.shape.rating;

export function keyOf(target: RatedAnswer): string {
  return JSON.stringify([target.suite, target.case, target.answer, target.context]);
}

export const withoutContext = (target: RatedAnswer): RatedAnswer => ({ ...target, context: undefined });

export function readRatings(file: string): Rating[] {
  const found = lstatSync(file, { throwIfNoEntry: false });
  if (!found) return [];
  // A link could lead out of the repository.
  if (!found.isFile())
    throw new UserError('Ratings must be in a plain file, not a link or a folder.', { file });
  return decode(readFileSync(file), file)
    .split('\n')
    .flatMap((text, index) => (text.trim() ? [at({ file, line: index + 1 }, () => parseRating(text))] : []));
}

function parseRating(text: string): Rating {
  if (CONFLICT_MARKER.test(text))
    throw new UserError('A merge left a conflict here. Keep the lines of both sides and delete the markers.');
  const value = parseJson(text);
  if (!isObject(value)) throw new UserError('This line is not a rating. Restore it from git, or delete it.');
  if (typeof value.format === 'number' && value.format > FORMAT)
    throw new UserError(`This rating has format ${value.format}. Update Prompt Ratchet to read it.`);
  return validate(ratingSchema, value);
}

/**
 * Replaces an answer's rating; null withdraws it. The file is read anew, to keep what a pull or an editor
 * has added, and is replaced in one step, so that a kill cannot tear it.
 */
export function saveRating(file: string, target: RatedAnswer, rating: Stars | null): void {
  const keys = [keyOf(target), keyOf(withoutContext(target))];
  const ratings = readRatings(file).filter((each) => !keys.includes(keyOf(each)));
  const format = target.context === undefined ? 1 : FORMAT;
  if (rating !== null) ratings.push(ratingSchema.parse({ format, ...target, rating }));
  const lines = new Set(ratings.map((each) => `${JSON.stringify(each)}\n`));
  // Written out, U+FFFD would be read back as a sign of damage.
  writeAtomically(file, [[...lines].sort().join('').replaceAll('\ufffd', '\\ufffd')]);
}

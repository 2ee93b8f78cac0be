// A column of people's verdicts, as they type them.
import type { Case } from '../../../core/case.ts';
import { at, UserError } from '../../../core/errors.ts';
import { asText, valueAt, without, type Json } from '../../../core/json.ts';
import { quote, suggest } from '../../../core/text.ts';
import { InvalidValue } from '../../../core/validate.ts';
import { isPassing } from '../../../scoring/ratings/ratings.ts';
import { fieldOf } from './field-names.ts';

const PASSES = /^(y|yes|t|true|pass(ed)?|good|correct|right|ok|✓|✔|✅|👍)$/u;
const FAILS = /^(n|no|f|false|fail(ed)?|bad|incorrect|wrong|✗|✘|❌|👎)$/u;
const BLANK = /^([-–—?]*|#?n\/?a|nan|null)$/;
const NUMBER = /^(\d(?:[.,]\d+)?)(?: ?\/ ?5| stars?)?$/;
const FORMS = 'Write yes or no, pass or fail, 1 or 0, or a rating from 1 to 5, or leave it blank.';

type Label = boolean | number | undefined;

/** The cases that have a rating in this column. The column is taken from their fields, so that no judge sees it. */
export function withRatings(cases: Case[], column: string): Case[] {
  const values = cases.map(({ fields }) => valueAt(fields, column));
  if (values.every((value) => value === undefined)) {
    const names = Object.keys(cases[0]?.fields ?? {});
    throw new InvalidValue(`No case has a column "${column}". ${suggest(column, names)}`, ['ratings']);
  }
  const labels = cases.map(({ place }, index) => at(place, () => labelOf(values[index], column)));
  // 1 is the best of 0 and 1, and the worst of 1 to 5.
  const isScale = labels.some((label) => typeof label === 'number' && label > 1);
  const rated = cases.flatMap((each, index) => {
    const label = labels[index];
    if (label === undefined) return [];
    if (isScale && label === 0)
      throw new UserError(`"${column}" has ratings up to 5, so 0 is ambiguous. ${FORMS}`, each.place());
    const rating = isScale && typeof label === 'number' ? (label - 1) / 4 : Number(label);
    return { ...each, rating, fields: without(each.fields, [fieldOf(each.fields, column)]) };
  });
  const passes = rated.filter(({ rating }) => isPassing(rating)).length;
  if (passes > 0 && passes < rated.length) return rated;
  const lacking = passes === 0 ? 'passes' : 'fails';
  throw new InvalidValue(
    `No rating in "${column}" ${lacking} an answer, so a judge that never ${lacking} one would look perfect. ` +
      'Rate both good and bad answers. Of 1 to 5, 4 and 5 are a pass.',
    ['ratings'],
  );
}

function labelOf(value: Json | undefined, column: string): Label {
  const text = asText(value ?? '')
    .normalize('NFKC')
    .replace(/[\ufe0f\u200b]/gu, '')
    .trim()
    .toLowerCase()
    .replace(/[.!]$/, '');
  if (BLANK.test(text)) return undefined;
  if (PASSES.test(text) || FAILS.test(text)) return PASSES.test(text);
  const number = Number(NUMBER.exec(text)?.[1]?.replace(',', '.'));
  if (number === 0 || (number >= 1 && number <= 5)) return number;
  throw new UserError(`"${column}" cannot be ${quote(asText(value))}. ${FORMS}`);
}

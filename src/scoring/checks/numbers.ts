// The one reader of numbers, for `number`, `fact` and `equals`.
import { ARGUMENT, boxedIn, withoutTypesetting } from './latex.ts';
import { HANGUL, UNSPACED } from './normalize.ts';

export interface Quantity {
  text: string;
  /** Its place in the text that was read. */
  index: number;
  /** NaN for a formula that cannot be worked out, such as `\frac{x}{2}`, and for a time such as `3:30`. */
  value: number;
  /** Stands in for a value that a float cannot hold: a huge integer's digits, or such a formula or time. */
  exact?: string;
  /** A currency's sign, or `%`. */
  unit?: string;
  /** Where its digits may matter beyond its value: `007`, version `3.10`, the fraction `6/8`. */
  spelling?: { form: 'padded' | 'decimal' | 'fraction'; digits: string };
}

const UNITS: Record<string, RegExp> = {
  '%': /^(?:%|per ?cent|prozent|pour cent|por ciento)$/i,
  $: /^(?:dollars?|usd)$/i,
  '€': /^(?:euros?|eur)$/i,
  '£': /^gbp$/i,
};
export const SCALES = new Map(
  Object.entries({ hundred: 2, thousand: 3, million: 6, billion: 9, trillion: 12 }),
);
const SHORT_SCALES = new Map(Object.entries({ k: 3, m: 6, b: 9, bn: 9 }));
const SPACE = String.raw`[ \u00a0\u2009\u202f]`;
const JOINED = `[${UNSPACED}${HANGUL}]`;

// A dash after a word or a number is a hyphen, a range or a subtraction. Chinese puts no space before a sign.
const SIGN = String.raw`(?:(?<![\p{L}\p{N})}%°-])|(?<=(?<!\d${JOINED}?)${JOINED}))-`;
const BEFORE = String.raw`(?<sign>${SIGN})?(?:(?<currency>\p{Sc})(?<innerSign>-)?)?`;
const AFTER = String.raw`(?:${SPACE}?(?<unit>%|(?!\$)\p{Sc}(?!\d)|(?:per ?cent|prozent|pour cent|por ciento|dollars?|euros?|usd|eur|gbp)\b))?`;
// A letter is a scale only in a sum of money: $5m, but not a 5m rope.
const MAGNITUDE = String.raw`(?:(?<magnitude>${SPACE}(?:thousand|[mb]illion|trillion)|(?<=\p{Sc}[\d.,]{1,20})(?:[kmb]|bn))\b)?`;
// The 2 of m2, cm^2 and CO2.
const NOT_OF_A_UNIT = String.raw`(?!(?<=[a-z](?:\^\{?)?)[23](?![.,]?\d))`;

const FIRST_GROUP = String.raw`(?<!\d[.,]?)[1-9]\d{0,2}`;
const POINT_DECIMAL = [
  String.raw`\d{1,3}(?:,\d{3}){1,99}(?!\d)(?:\.\d+)?`,
  String.raw`(?<!\d,?)[1-9]\d?(?:,\d\d){1,9},\d{3}(?!,?\d)(?:\.\d+)?`,
  String.raw`(?:\d+(?:\.\d+)?|(?<![\p{L}\p{N}.])\.\d+)(?:e[-+]?\d+)?`,
];
const COMMA_DECIMAL = [
  // One point alone is a decimal point, except in a price in euros. Four groups are likelier an IP address.
  String.raw`${FIRST_GROUP}(?:(?:\.\d{3}){1,99},\d+|(?:\.\d{3}){2}(?:(?:\.\d{3}){0,9}\.000)?|\.\d{3}(?=${SPACE}?€))(?![.,]?\d)`,
  String.raw`(?<!\d,?)(?:0,\d+|\d+,(?:\d{1,2}|(?!(?:19|20)\d\d\b)\d{4,}))(?![.,]?\d)`,
];
const SPACED = [
  String.raw`${FIRST_GROUP}(?:[\u00a0\u2009\u202f'’]\d{3}){1,99}(?!\d)(?:[.,]\d+)?`,
  // An ordinary space may part two numbers, so it takes a further sign that they are one.
  String.raw`${FIRST_GROUP}(?: \d{3}){1,9}(?!\d)(?:,\d\d?(?!\d)|(?<=000)|(?=${SPACE}?(?:[€₽]|euros?\b)))`,
];
const POWER = String.raw`\^(?:\{[-+]?\d+\}|\([-+]?\d+\)|[-+]?\d+)|⁻?[⁰¹²³⁴-⁹]+`;
const FACTOR = String.raw`\\frac ?${ARGUMENT} ?${ARGUMENT}|\\sqrt(?:\[\d\])? ?${ARGUMENT}|\\pi\b`;
const FORMS = [
  String.raw`(?<formula>(?:(?<![\d.])\d{1,15}(?:\.\d{1,15})? ?)?(?:${FACTOR}){1,4}(?:/\d+)?)`,
  String.raw`(?<![\d/])(?:(?<whole>\d{1,3}) (?=[1-9]/\d\d?\b))?(?<above>\d+)[/⁄](?<below>[1-9]\d*)(?![\d/]|[.,]\d)`,
  String.raw`(?:(?<spaced>${SPACED.join('|')})|(?<comma>${COMMA_DECIMAL.join('|')})|(?<point>${POINT_DECIMAL.join('|')}))` +
    // A raised digit after any other number is likelier a footnote than a power.
    String.raw`(?:${SPACE}?(?:[×x*·]|\\times|\\cdot)${SPACE}?10(?<scale>${POWER})|(?<power>(?=\^)(?:${POWER})|(?<=\b10)(?:${POWER})))?`,
];
const NUMBER = new RegExp(
  String.raw`(?=[-\d.\\\p{Sc}])${BEFORE}${NOT_OF_A_UNIT}(?:${FORMS.join('|')})${MAGNITUDE}${AFTER}`,
  'giu',
);
// A time or a ratio, such as 3:30 or 16:9, is none of the numbers in it.
const TIME = String.raw`(?<time>\d{1,15}(?:\.\d{1,15})?(?:[:：]\d{1,15}(?:\.\d{1,15})?){1,3})`;
const NUMBER_OR_TIME = new RegExp(`${TIME}|${NUMBER.source}`, NUMBER.flags);
const FORMULA_PART = new RegExp(
  String.raw`\\frac ?(${ARGUMENT}) ?(${ARGUMENT})|\\sqrt(?:\[(\d)\])? ?(${ARGUMENT})|\\pi|/?[\d.]+`,
  'gi',
);
// Arabic, Persian, Thai and full-width digits start at a multiple of 16. Devanagari and Bengali ones start 6 further on.
const OTHER_DIGIT = /[٠-٩۰-۹๐-๙０-９]|([०-९০-৯])/g;

/** The text with one way to write each digit, sign and space, ready for `quantitiesIn`. */
export function withPlainDigits(text: string): string {
  return withoutTypesetting(text)
    .replace(/(?<=[０-９])，(?=[０-９]{3})/g, ',')
    .replace(OTHER_DIGIT, (digit, indic?: string) => String((digit.charCodeAt(0) % 16) - (indic ? 6 : 0)))
    .replace(/[−–－\u2010\u2011]/g, '-')
    .replace(/(?<=\d)[．٫](?=\d)/g, '.')
    .replace(/(?<=\d)٬(?=\d)/g, ',')
    .replace(/[％٪]/g, '%')
    .replace(/ ?[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.trim().normalize('NFKC').replace('⁄', '/')}`);
}

/** The numbers in a text that has been through `withPlainDigits`. */
export function* quantitiesIn(text: string): Generator<Quantity> {
  for (const match of text.matchAll(NUMBER)) yield quantityOf(match);
}

/** The last number in the text's last box or, with no box, in the text. */
export function finalQuantity(text: string): Quantity | undefined {
  let last: RegExpExecArray | undefined;
  for (const match of withPlainDigits(boxedIn(text) ?? text).matchAll(NUMBER_OR_TIME)) last = match;
  if (!last) return undefined;
  const { 0: written, index, groups } = last;
  if (groups?.time === undefined) return quantityOf(last);
  return { text: written, index, value: NaN, exact: written.replace('：', ':').replace(/^0(?=\d)/, '') };
}

/** The number that the text is, with nothing beside it. */
export function wholeQuantity(text: string): Quantity | undefined {
  const plain = withPlainDigits(text).trim();
  const [first] = quantitiesIn(plain);
  return first?.text === plain ? first : undefined;
}

/** `50` may be `$50` or `50%`, but those two are not each other. */
export function haveSameUnit(a: Quantity, b: Quantity): boolean {
  return a.unit === undefined || b.unit === undefined || a.unit === b.unit;
}

export function haveSameValue(a: Quantity, b: Quantity): boolean {
  return a.exact === b.exact && (a.exact !== undefined || a.value === b.value);
}

/** For checks that compare text, where a number may be a code or a version. `$5.00` is `$5`, but `3.10` is not `3.1`. */
export function readAlike(a: Quantity, b: Quantity): boolean {
  const [first, second] = [a.spelling, b.spelling];
  const digitsCount = first?.form === second?.form || first?.form === 'padded' || second?.form === 'padded';
  return haveSameValue(a, b) && haveSameUnit(a, b) && (!digitsCount || first?.digits === second?.digits);
}

function quantityOf({ 0: text, index, input, groups = {} }: RegExpExecArray): Quantity {
  const parts = groups as Record<string, string | undefined>;
  const { formula, whole = '0', above, below, spaced, comma, point, scale, power } = parts;
  const sign = (parts.sign ?? parts.innerSign) ? '-' : '';
  // In `$50$` the dollars only mark a formula.
  const unit = unitOf(parts.unit ?? (input[index + text.length] === '$' ? undefined : parts.currency));
  const magnitude = parts.magnitude?.trim().toLowerCase() ?? '';
  const zeros = SCALES.get(magnitude) ?? SHORT_SCALES.get(magnitude);
  const found = (written: number) => {
    const size = zeros ? rounded(written * 10 ** zeros) : written;
    return { text, index, unit, value: sign ? -size : size };
  };

  if (formula !== undefined) {
    const size = sizeOfFormula(formula);
    return { ...found(size), exact: Number.isNaN(size) ? sign + formula.replace(/\s/g, '') : undefined };
  }
  if (above !== undefined) {
    const spelling = { form: 'fraction', digits: `${above}/${below ?? ''}` } as const;
    return { ...found(Number(whole) + Number(above) / Number(below)), spelling };
  }
  const digits =
    point?.replaceAll(',', '') ??
    (comma?.replaceAll('.', '') ?? spaced ?? '').replace(/[\s'’]/g, '').replace(',', '.');
  if (scale !== undefined) return found(Number(`${digits}e${exponentOf(scale)}`));
  if (power !== undefined) return found(rounded(Number(digits) ** exponentOf(power)));

  const size = Number(digits);
  if (zeros) return found(size);
  const isHuge = size > Number.MAX_SAFE_INTEGER && /^\d+$/.test(digits);
  const form = /^0\d+$/.test(digits) ? 'padded' : size > 1 && size % 1 && !unit ? 'decimal' : undefined;
  return { ...found(size), exact: isHuge ? sign + digits : undefined, spelling: form && { form, digits } };
}

function unitOf(written: string | undefined): string | undefined {
  return written && (Object.keys(UNITS).find((unit) => UNITS[unit]?.test(written)) ?? written);
}

function exponentOf(power: string): number {
  return Number(
    power
      .normalize('NFKC')
      .replace('−', '-')
      .replace(/[^\d-]/g, ''),
  );
}

/** The product of a formula's parts, except that `2\frac{1}{2}` is two and a half. */
function sizeOfFormula(formula: string): number {
  const valueOf = (argument = '') => wholeQuantity(argument.replace(/^\{|\}$/g, ''))?.value ?? NaN;
  const factors = Array.from(formula.matchAll(FORMULA_PART), ([part, above, below, degree, radicand]) => {
    if (above) return valueOf(above) / valueOf(below);
    if (radicand) return valueOf(radicand) ** (1 / Number(degree ?? 2));
    if (part.startsWith('/')) return 1 / Number(part.slice(1));
    return part.startsWith('\\') ? Math.PI : Number(part);
  });
  const isMixed = /^\d+ ?\\frac[\d{} ]+$/.test(formula);
  const size = factors.reduce((a, b) => (isMixed ? a + b : a * b));
  return /\\(?:sqrt|pi)|\./.test(formula) ? rounded(size) : size;
}

/** So that two ways to work out one number agree in the last digit. */
function rounded(value: number): number {
  return Number.isSafeInteger(value) ? value : Number(value.toPrecision(14));
}

// The rules of a mock model, and how they pick an answer.
import * as z from 'zod';
import { mediaIn, messageText } from '../../../core/content.ts';
import { asText } from '../../../core/json.ts';
import { durationSchema, milliseconds } from '../../../core/quantities.ts';
import type { Request, ToolCall } from '../../../core/request.ts';

type Pattern = string | Pattern[] | { any?: Pattern[]; not?: Pattern };
const patternSchema: z.ZodType<Pattern> = z.lazy(() =>
  z.union([
    z.string(),
    z.array(patternSchema),
    z.strictObject({ any: z.array(patternSchema).optional(), not: patternSchema.optional() }),
  ]),
);

const whenSchema = z.strictObject({
  system: patternSchema.optional(),
  user: patternSchema.optional(),
  prompt: patternSchema.optional(),
  tools: patternSchema.optional(),
  result: patternSchema.optional(),
  attachment: patternSchema.optional(),
});
const CONDITIONS = whenSchema.keyof().options;

// Elsewhere a bare number is in seconds, which nobody who writes `delay: 200` means.
const oneDelay = z
  .union([z.literal(0), durationSchema])
  .refine((delay) => typeof delay === 'string' || delay === 0, 'Write a time with its unit, such as 200ms.');
const delaySchema = z.union([oneDelay, z.tuple([oneDelay, oneDelay])]);
const answerSchema = z.union([z.string(), z.record(z.string(), z.json()), z.array(z.json())]);
const weightSchema = z.number().positive();

const replyShape = {
  answer: answerSchema.optional(),
  'tool-calls': z.array(z.strictObject({ name: z.string(), arguments: z.json().optional() })).optional(),
  delay: delaySchema.optional(),
};
const choiceSchema = z.strictObject({ ...replyShape, weight: weightSchema.optional() });
const answersSchema = z.union([
  z.array(z.union([z.string(), choiceSchema])).min(1),
  z.record(z.string(), weightSchema).refine((weights) => Object.keys(weights).length > 0, 'Give an answer.'),
]);

const plainRuleSchema = z.strictObject({
  when: whenSchema.optional(),
  ...replyShape,
  answers: answersSchema.optional(),
});

type MockRule = z.infer<typeof plainRuleSchema> & { rules?: MockRule[] };
const ruleSchema: z.ZodType<MockRule> = z.lazy(() =>
  plainRuleSchema
    .extend({ rules: z.array(ruleSchema).optional() })
    .refine(
      (rule) =>
        [rule.answer ?? rule['tool-calls'], rule.answers, rule.rules].filter((part) => part !== undefined)
          .length === 1,
      'Give each rule one of: answer (or tool-calls), answers, rules.',
    ),
);

export type MockFile = z.infer<typeof mockFileSchema>;
export const mockFileSchema = z.strictObject({
  seed: z.int().optional(),
  delay: delaySchema.optional(),
  rules: z.array(ruleSchema).optional(),
  default: answerSchema.optional(),
});

type Delay = z.infer<typeof delaySchema>;
type MockChoice = z.infer<typeof choiceSchema>;
type Texts = ReturnType<typeof textsOf>;

interface MockAnswer {
  output: string;
  toolCalls: ToolCall[] | undefined;
  delay: Delay | undefined;
}

/** What the conditions look at, folded as their patterns are. */
export function textsOf({ messages, tools = [] }: Request) {
  const said = messageText(messages.findLast(({ role }) => role === 'user') ?? { content: '' });
  const joined = (some: typeof messages) => fold(some.map(messageText).join('\n'));
  const system = joined(messages.filter(({ role }) => role === 'system'));
  const result = joined(messages.slice(messages.findLastIndex(({ role }) => role !== 'tool') + 1));
  const listed = fold(tools.map(({ name, description = '' }) => `${name}: ${description}`).join('\n'));
  const attachment = fold(
    mediaIn({ messages })
      .map(({ name, digest }) => `${name} ${digest}`)
      .join('\n'),
  );
  return { said, user: fold(said), system, prompt: joined(messages), tools: listed, result, attachment };
}

/** `draw` is a number from 0 up to 1, and picks among weighted answers. */
export function chooseAnswer(file: MockFile, texts: Texts, draw: number): MockAnswer | undefined {
  const fallback: MockRule | undefined = file.default === undefined ? undefined : { answer: file.default };
  const rule = firstMatch(file.rules ?? [], texts) ?? fallback;
  if (!rule) return undefined;
  const choice = rule.answers ? pick(choicesOf(rule.answers), draw) : rule;
  return {
    output: asText(choice.answer ?? ''),
    toolCalls: choice['tool-calls']?.map((call) => ({ name: call.name, arguments: call.arguments ?? {} })),
    delay: choice.delay ?? rule.delay,
  };
}

/** In ms. A pair of times is a range. */
export function delayOf(delay: Delay | undefined, draw: number): number {
  const [least = 0, most = least] = [delay ?? 0].flat().map(milliseconds);
  return Math.round(least + draw * (most - least));
}

function firstMatch(rules: MockRule[], texts: Texts): MockRule | undefined {
  for (const rule of rules) {
    if (!CONDITIONS.every((name) => matches(rule.when?.[name] ?? [], texts[name]))) continue;
    const found = rule.rules ? firstMatch(rule.rules, texts) : rule;
    if (found) return { ...found, delay: found.delay ?? rule.delay };
  }
  return undefined;
}

function matches(pattern: Pattern, text: string): boolean {
  if (typeof pattern === 'string') return text.includes(fold(pattern));
  if (Array.isArray(pattern)) return pattern.every((part) => matches(part, text));
  const hasAny = pattern.any?.some((part) => matches(part, text)) ?? true;
  return hasAny && (pattern.not === undefined || !matches(pattern.not, text));
}

/** Case and line wrapping do not count. */
function fold(text: string): string {
  return text.normalize().toLowerCase().replace(/\s+/g, ' ');
}

function choicesOf(answers: NonNullable<MockRule['answers']>): MockChoice[] {
  if (Array.isArray(answers))
    return answers.map((item) => (typeof item === 'string' ? { answer: item } : item));
  // Sorted, since the order of a mapping's keys is no part of the file's digest.
  return Object.keys(answers)
    .sort()
    .map((answer) => ({ answer, weight: answers[answer] }));
}

function pick(choices: MockChoice[], draw: number): MockChoice {
  let left = draw * choices.reduce((sum, { weight = 1 }) => sum + weight, 0);
  return choices.find(({ weight = 1 }) => (left -= weight) < 0) ?? (choices.at(-1) as MockChoice);
}

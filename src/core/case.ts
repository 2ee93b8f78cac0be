import { ATTACHMENTS_FIELD, ownAttachments } from './attachment.ts';
import type { Place } from './errors.ts';
import { asText, digest, isObject, without, type Json, type JsonObject } from './json.ts';
import { SCRIPT_FIELD, scriptIn, TURN_EXPECTED_FIELD } from './script.ts';

export interface Case {
  id: string;
  /** Every field, the known ones included. Each is a variable in prompts and in checks' arguments. */
  fields: JsonObject;
  category: string | undefined;
  critical: boolean;
  /** Its own `checks`, as written. */
  writtenChecks: Json[];
  /** Its input as written, where a reader is shown another, as for a conversation. Ratings are tied to this. */
  writtenInput?: string;
  /** In a suite with `ratings`: a person's rating of its recorded answer, from 0 to 1. */
  rating?: number;
  /** Worked out only when a message needs it. */
  place: () => Place;
}

/** Fields that say how an answer is judged. They are no part of a case's identity, and an app never sees them. */
export const CRITERIA_FIELDS: readonly string[] = [
  'expected',
  'category',
  'criterion',
  'critical',
  'checks',
  TURN_EXPECTED_FIELD,
];

const NOT_INPUT = ['id', ...CRITERIA_FIELDS];

/** All that a case gives the subject. */
export function inputFields(fields: JsonObject): JsonObject {
  return without(fields, NOT_INPUT);
}

/** What the case asks: its `input`, or else its own `prompt`. A case may have neither, and only other fields. */
export function mainInput(fields: JsonObject): Json | undefined {
  return fields.input ?? fields.prompt;
}

/** The case as a reader should see it. */
export function shownInput(fields: JsonObject): string {
  const main = mainInput(fields);
  if (main !== undefined) return asText(main);
  const { turns, user } = scriptIn(fields) ?? {};
  if (turns ?? user) return turns?.map(asText).join('\n') ?? `Goal: ${user?.goal ?? ''}`;
  const inputs = Object.entries(without(fields, [...NOT_INPUT, SCRIPT_FIELD, ATTACHMENTS_FIELD]));
  const shown = inputs.map(([name, value]) => (inputs.length > 1 ? `${name}: ` : '') + asText(value));
  return [...ownAttachments(fields).map(({ name }) => name), ...shown].join('\n');
}

/** The fields that a report has no place of their own for. Undefined if there are none. */
export function furtherFields(fields: JsonObject): JsonObject | undefined {
  const main = (fields.input ?? undefined) === undefined ? 'prompt' : 'input';
  const turns = Array.isArray(fields.messages) ? ['messages'] : [];
  const further = without(fields, [...NOT_INPUT, main, ...turns, SCRIPT_FIELD, ATTACHMENTS_FIELD]);
  return Object.keys(further).length > 0 ? further : undefined;
}

/** What a conversation's turns expect, one to a line. */
export function shownTurnsExpected(fields: JsonObject): string | undefined {
  const expected = fields[TURN_EXPECTED_FIELD];
  if (!isObject(expected)) return undefined;
  return Object.entries(expected)
    .map(([turn, value]) => `Turn ${turn}: ${asText(value)}`)
    .join('\n');
}

/** The turns before the case's input, for a reader. */
export function shownConversation(fields: JsonObject): string | undefined {
  const { messages } = fields;
  if (!Array.isArray(messages) || messages.length === 0) return undefined;
  const shown = (turn: Json) =>
    isObject(turn)
      ? `${asText(turn.role)}: ${asText(turn.content || (turn['tool-calls'] ?? ''))}`
      : asText(turn);
  return messages.map(shown).join('\n\n');
}

/** From the input values alone: never the row, the fields' names or what is expected. */
export function identityOf(fields: JsonObject): string {
  const values = Object.values(inputFields(fields)).filter((value) => value !== '' && value !== null);
  return digest(
    [...new Set(values.map((value) => (typeof value === 'object' ? digest(value) : asText(value))))].sort(),
  ).slice(0, 10);
}

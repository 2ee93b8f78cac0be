// What an answer is compared with: the check's argument, filled in for the case, or else the case's `expected`.
import * as z from 'zod';
import type { Case } from '../../core/case.ts';
import { UserError } from '../../core/errors.ts';
import { asText, isObject, type Json, type JsonObject, parseJson } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { Template } from '../../core/template.ts';
import { quote } from '../../core/text.ts';
import { isDeeperThan } from './answer-json.ts';
import { listInCell } from './cell-list.ts';
import type { Setup } from './kind.ts';

export const scalarSchema = z.union([z.string(), z.number(), z.boolean()]);
/** One text, or a list of accepted ones. */
export const textsSchema = z.union([scalarSchema, z.array(scalarSchema)]);
export const jsonSchema = z.unknown() as z.ZodType<Json>;
/** For a check that takes no value. */
export const nothingSchema = z.literal(true, 'This check takes no value.').optional();

const LONE_VARIABLE = /^\{\{([\w.[\]\s-]+)\}\}$/;
/** For a check whose value can only be a field of the case, or one of the suite's `vars`. */
export const variableSchema = z.string().regex(LONE_VARIABLE, 'Name a field, in quotes: "{{ name }}".');

export function isBlank(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.every(isBlank);
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

export function variablesOf({ context }: Setup, testCase: Case): JsonObject {
  return { ...context.vars, ...testCase.fields };
}

/** Fills in every text inside a value. A text that is one variable alone gives that variable's value, list or not. */
export function filler(value: Json): (variables: JsonObject) => Json {
  if (Array.isArray(value)) {
    const items = value.map(filler);
    return (variables) => items.map((fill) => fill(variables));
  }
  if (isObject(value)) {
    const entries = Object.entries(value).map(([key, item]) => [key, filler(item)] as const);
    return (variables) => Object.fromEntries(entries.map(([key, fill]) => [key, fill(variables)]));
  }
  if (typeof value !== 'string' || !/\{[{%]/.test(value)) return () => value;
  const lone = LONE_VARIABLE.exec(value)?.[1];
  const template = new Template(lone ? `{{ ${lone} | json }}` : value);
  return (variables) => (lone ? (JSON.parse(template.fill(variables)) as Json) : template.fill(variables));
}

/** A list in a field of the case is read as one. A text that the check itself spells out stays text. */
export function targetOf(setup: Setup<Json>): (testCase: Case) => Json {
  const { argument } = setup;
  const written = writtenTargetOf(setup);
  const isField = argument === undefined || (typeof argument === 'string' && LONE_VARIABLE.test(argument));
  return isField ? (testCase) => listInCell(written(testCase)) : written;
}

export function writtenTargetOf(setup: Setup<Json>): (testCase: Case) => Json {
  if (setup.argument === undefined) return expectedOf;
  const fill = filler(setup.argument);
  return (testCase) => fill(variablesOf(setup, testCase));
}

export function expectedOf({ fields: { expected = null } }: Case): Json {
  // An empty list can be meant: no tool calls.
  if (Array.isArray(expected) || !isBlank(expected)) return expected;
  throw new UserError(
    'The case has no "expected". Add it, give the check a value, or confine the check with "categories".',
  );
}

/** The accepted answers, from a list or from `<OR>`. Each is a list of the parts that `<AND>` joins. None is blank. */
export function alternativesOf(target: Json): string[][] {
  const alternatives = listOf(target)
    .flatMap((item) => (isBlank(item) ? [] : asText(item).split('<OR>')))
    .map((alternative) => alternative.split('<AND>').flatMap((part) => part.trim() || []));
  return refuseNone(alternatives.filter((parts) => parts.length > 0));
}

/** The accepted answers, for a check that compares whole texts. */
export function referencesOf(target: Json): string[] {
  return alternativesOf(target).map((parts) => parts.join(' '));
}

/** The list or object that a cell's text holds, if it does. */
export function jsonIn(target: Json): Json {
  const parsed = typeof target === 'string' ? parseJson(target) : undefined;
  const value = typeof parsed === 'object' && parsed !== null ? parsed : target;
  if (!isDeeperThan(value, LIMITS.nesting)) return value;
  throw new UserError(`The expected JSON is nested more than ${LIMITS.nesting} levels deep.`);
}

export function listOf(value: Json): Json[] {
  return Array.isArray(value) ? value : [value];
}

export function refuseNone<T>(items: T[]): T[] {
  if (items.length > 0) return items;
  throw new UserError('There is nothing to compare the answer with: the value is empty.');
}

/** A few quotations, for a reason. */
export function quoteAll(texts: readonly string[], separator = ', '): string {
  const shown = texts.slice(0, 4).map((text) => quote(text));
  return [...shown, ...(texts.length > 4 ? [`${texts.length - 4} more`] : [])].join(separator);
}

// What answers a tool's calls: a value, a template over the arguments, or the user's code.
import { asText, isObject, objectOr, parseJson, type Json } from '../../core/json.ts';
import type { Tool } from '../../core/request.ts';
import { TemplateError } from '../../core/template.ts';
import { clip, suggest } from '../../core/text.ts';
import { InvalidValue, validate } from '../../core/validate.ts';
import { once, withAdvice } from '../apps/checkout.ts';
import { defineCode } from '../apps/definition.ts';
import type { CodeContext } from '../apps/files.ts';
import { compileJson } from '../apps/http/body.ts';
import { invoker } from '../apps/invoke.ts';
import { openCheckout } from '../apps/open-checkout.ts';
import { codePromptSchema, DEFAULT_CONCURRENCY, type AppSpec } from '../apps/spec.ts';
import type { ToolHandler, ToolResult } from './handler.ts';
import { storedHandler } from './stored.ts';

/** The code that a `returns` names, if it is not a value. */
export function toolCodeIn(returns: Json | undefined): AppSpec | undefined {
  const isCode = isObject(returns) && ('module' in returns || 'command' in returns);
  return isCode ? validate(codePromptSchema, returns) : undefined;
}

/** A mapping with `error` alone is an error, wherever it comes from. */
export function resultOf(value: Json): ToolResult {
  const isError = isObject(value) && Object.keys(value).join() === 'error' && Boolean(value.error);
  return isError ? { result: asText(value.error), isError } : { result: asText(value) };
}

export function templateHandler(returns: Json, { name, parameters }: Tool): ToolHandler {
  const variables: string[] = [];
  const fill = compileJson(returns, variables);
  const declared = Object.keys(isObject(parameters.properties) ? parameters.properties : {});
  const stray = variables.find((variable) => !declared.includes(variable));
  if (stray !== undefined)
    throw new InvalidValue(`The tool "${name}" has no parameter "${stray}". ${suggest(stray, declared)}`, []);
  const blanks = Object.fromEntries(variables.map((variable) => [variable, '']));
  return (call) => {
    try {
      return resultOf(fill({ ...blanks, ...objectOr(call.arguments) }));
    } catch (error) {
      // Such as text where the template reads a field of a mapping. That is the model's mistake.
      if (!(error instanceof TemplateError)) throw error;
      return { result: `The arguments do not fit the tool. ${error.message}`, isError: true };
    }
  };
}

/** Runs nothing and checks nothing out until the first call. */
export function codeHandler(spec: AppSpec, context: CodeContext): ToolHandler {
  const ready = once(async (signal) => {
    const checkout = await openCheckout(spec, context, signal);
    return { checkout, invoke: invoker(spec, checkout, errorOrText) };
  });
  return storedHandler({
    label: `tool:${clip(spec.module ?? spec.command ?? '', 60)}`,
    concurrency: spec.concurrency ?? DEFAULT_CONCURRENCY,
    definition: defineCode(spec, context),
    async run(call, signal) {
      const { checkout, invoke } = await ready(signal);
      return resultOf((await withAdvice(checkout, invoke(objectOr(call.arguments), signal))).value);
    },
  });
}

/** What a command prints goes to the model as it is: parsing would round a long id. */
function errorOrText(printed: string): Json {
  const value = parseJson(printed) ?? printed;
  return resultOf(value).isError ? value : printed;
}

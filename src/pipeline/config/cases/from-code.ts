// Cases that the user's code gives. Each side runs the code of its own commit.
import { posix } from 'node:path';
import { UserError } from '../../../core/errors.ts';
import { CallError } from '../../../core/failure.ts';
import { digest, isObject, parseJson, type Json } from '../../../core/json.ts';
import { quote } from '../../../core/text.ts';
import type { Tree } from '../../../platform/git/tree.ts';
import { withAdvice } from '../../../subjects/apps/checkout.ts';
import { entryPointNames } from '../../../subjects/apps/entry-points.ts';
import type { CodeContext } from '../../../subjects/apps/files.ts';
import { invoker } from '../../../subjects/apps/invoke.ts';
import { openCheckout } from '../../../subjects/apps/open-checkout.ts';
import { rowOf, type CaseRecord } from './records.ts';
import type { CasesCodeSpec } from './spec.ts';

/** The code runs once for each side, however many suites or candidates use its cases. */
const runs = new WeakMap<Tree, Map<string, Promise<CaseRecord[]>>>();

export function recordsFromCode(
  spec: CasesCodeSpec,
  context: CodeContext,
  signal: AbortSignal,
): Promise<CaseRecord[]> {
  const known = runs.get(context.tree) ?? new Map<string, Promise<CaseRecord[]>>();
  const records = known.get(digest(spec)) ?? run(spec, context, signal);
  runs.set(context.tree, known.set(digest(spec), records));
  return records;
}

/** The module, or the script that the command starts, relative to the config. Its arguments may be an app's files. */
export function scriptOf(spec: CasesCodeSpec, tree: Tree): string | undefined {
  const files = tree.contents();
  return entryPointNames(spec).find((name) => files.has(posix.join(tree.folder, name)));
}

async function run(spec: CasesCodeSpec, context: CodeContext, signal: AbortSignal): Promise<CaseRecord[]> {
  const name = spec.module ?? `The command ${quote(spec.command ?? '')}`;
  let value: Json;
  try {
    const checkout = await openCheckout(spec, context, signal);
    ({ value } = await withAdvice(checkout, invoker(spec, checkout, printedCases)({}, signal)));
  } catch (error) {
    if (!(error instanceof CallError) || signal.aborted) throw error;
    throw new UserError(`The code of the cases failed. ${error.message}`);
  }
  if (!Array.isArray(value))
    throw new UserError(`${name} must give a list of cases, such as [{ "input": "…", "expected": "…" }].`);
  if (value.length === 0) throw new UserError(`${name} gave no cases. It must give at least one.`);
  const source = spec.module === undefined ? 'the command' : context.tree.locate(spec.module);
  return value.map((item, index) => rowOf(item, () => ({ file: `Case ${index + 1} from ${source}` })));
}

/** One JSON list, or a case on each line. */
function printedCases(printed: string): Json {
  const whole = parseJson(printed);
  if (Array.isArray(whole)) return whole;
  const lines = printed.split('\n').filter((line) => line.trim() !== '');
  return lines.map((line) => {
    const value = parseJson(line);
    if (isObject(value)) return value;
    throw new UserError(
      `The command must print a JSON list of cases, or one case on each line, and it printed ${quote(line)}. Send its logs to stderr.`,
    );
  });
}

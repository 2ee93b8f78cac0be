// What the base's subject is asked for a case.
import { isDeepStrictEqual } from 'node:util';
import { inputFields, type Case } from '../../core/case.ts';
import { isFaultOfFiles } from '../../core/errors.ts';
import { CallError, type Failure } from '../../core/failure.ts';
import type { Request } from '../../core/request.ts';
import { SCRIPT_FIELD } from '../../core/script.ts';
import type { SuitePair } from '../config/suite.ts';
import { ownFields } from './match-cases.ts';
import type { PlannedCase, SideInput } from './plan.ts';
import { inputFor, type Asking } from './requests.ts';

/** `before` is the base's version of the case, if it has one. Its subject falls back on that. */
export async function baseInput(
  { base, head }: SuitePair,
  { fields }: Case,
  before: Case | undefined,
  asking: Asking,
): Promise<Pick<PlannedCase, 'base' | 'baseFailure'>> {
  // With the same key the PR's code gives the base's requests too, and the base need not be checked out.
  const subject = base.subject.key === head.subject.key ? head.subject : base.subject;
  if (!before && !subject.model) return {};
  const own = before ? ownFields(subject, before.fields) : [];
  const kept = Object.entries(before?.fields ?? {}).filter(([name]) => own.includes(name));
  const current = kept.length > 0 ? { ...fields, ...Object.fromEntries(kept) } : fields;
  // Code does not say which fields it reads, so it is never given a case that lacks one that it used to get.
  const isLacking = Object.keys(inputFields(before?.fields ?? {})).some(
    (name) => name !== 'messages' && name !== SCRIPT_FIELD && !Object.hasOwn(current, name),
  );
  const attempts = new Set(isLacking && !subject.variables ? [] : [current]);
  if (before && !isDeepStrictEqual(before.fields, current)) attempts.add(before.fields);

  let failure: Failure | undefined;
  for (const attempt of attempts) {
    try {
      return { base: await inputFor(subject, attempt, asking) };
    } catch (error) {
      if (!(error instanceof CallError || isFaultOfFiles(error))) throw error;
      failure = { kind: error instanceof CallError ? error.kind : 'crash', message: error.message };
    }
  }
  return before ? { baseFailure: failure } : {};
}

/** Both sides send the same request to the same model. The order of a schema's properties counts: a model fills them in that order. */
export function isSharedInput(
  { base, head }: SuitePair,
  before: SideInput | undefined,
  now: SideInput,
): boolean {
  const schemas = (request: Request | undefined) => JSON.stringify([request?.schema, request?.tools]);
  return (
    isDeepStrictEqual(before?.request, now.request) &&
    schemas(before?.request) === schemas(now.request) &&
    isDeepStrictEqual(base.subject.definition, head.subject.definition)
  );
}

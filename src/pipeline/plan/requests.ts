import pMap from 'p-map';
import { attachmentsOf } from '../../core/attachment.ts';
import type { Case } from '../../core/case.ts';
import { mediaIn } from '../../core/content.ts';
import { isFaultOfFiles, UserError } from '../../core/errors.ts';
import { CallError } from '../../core/failure.ts';
import type { JsonObject } from '../../core/json.ts';
import { quote } from '../../core/text.ts';
import { isRegistered } from '../../platform/files/attachments.ts';
import { perturbedFields } from '../../scoring/robustness/robustness.ts';
import { mediaRefusal } from '../../subjects/models/media.ts';
import type { Subject } from '../../subjects/subject.ts';
import type { SuiteSpec } from '../config/schema.ts';
import type { SideInput } from './plan.ts';

/** How many cases are worked on at once. The scheduler and the user's code bound their own concurrency. */
export const CASES_AT_ONCE = 1000;

/** The first case goes alone, so that a fault which all of them share is met only once. */
export async function mapCases<T, R>(
  [first, ...others]: readonly T[],
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  if (first === undefined) return [];
  return [await work(first), ...(await pMap(others, work, { concurrency: CASES_AT_ONCE }))];
}

export interface Asking {
  robustness: SuiteSpec['robustness'];
  signal: AbortSignal;
}

export async function inputFor(
  subject: Subject,
  fields: JsonObject,
  { robustness, signal }: Asking,
): Promise<SideInput> {
  const unread = attachmentsOf(fields).find((attachment) => !isRegistered(attachment));
  if (unread) throw new UserError(`The base's attachment ${quote(unread.name, 200)} cannot be read.`);
  const request = await subject.request(fields, signal);
  if (!robustness || !subject.model) return { fields, request };
  const copies = perturbedFields(fields, robustness === true ? undefined : robustness.field);
  const perturbed = await Promise.all(
    copies.map(async (copy) => ({ ...copy, request: await subject.request(copy.fields, signal) })),
  );
  return { fields, request, perturbed };
}

/** As `inputFor`, on the PR's side, where any fault ends the run and must name the case. */
export async function requireInput(subject: Subject, source: Case, asking: Asking): Promise<SideInput> {
  try {
    const input = await inputFor(subject, source.fields, asking);
    // A prompt's code may name another model, which is opened only to be called.
    const model = input.request.settings?.model === undefined ? subject.model : undefined;
    const refusal = model && mediaRefusal(model, mediaIn(input.request));
    if (refusal) throw new UserError(refusal);
    return input;
  } catch (error) {
    const place = source.place();
    if (error instanceof CallError)
      throw new UserError(`The prompt's code failed on case ${quote(source.id)}: ${error.message}`, place);
    if (!(error instanceof UserError)) throw error;
    if (!error.place) throw new UserError(error.message, place);
    error.message += ` (In the case at ${place.file}:${place.line ?? 1}.)`;
    throw error;
  }
}

/** Undefined where the subject cannot make a request from these fields. */
export function tryInput(
  subject: Subject,
  fields: JsonObject,
  asking: Asking,
): Promise<SideInput | undefined> {
  return inputFor(subject, fields, asking).catch(ignoreSubjectFault);
}

/** For `catch`: the user's files or code made no request. Any other error is thrown on. */
export function ignoreSubjectFault(error: unknown): undefined {
  if (isFaultOfFiles(error) || error instanceof CallError) return undefined;
  throw error;
}

// A request as a reader sees it, and the form in which a result keeps it.
import type { Json, JsonObject } from './json.ts';
import type { CaseResult } from './result/case.ts';
import type { RequestPart, TextPiece } from './result/request.ts';
import type { SuiteResult } from './result/result.ts';

export type RequestTable = Pick<SuiteResult, 'requests' | 'passages'>;

// Not that of json.ts, which a browser cannot load.
const asText = (value: Json) => (typeof value === 'string' ? value : JSON.stringify(value));

/** What a packed request may refer to. */
export function fieldTexts({
  input,
  fields = {},
}: Pick<CaseResult, 'input' | 'fields'>): Map<string, string> {
  return new Map([
    ...Object.entries(fields).map(([name, value]) => [name, asText(value)] as const),
    ['input', input],
  ]);
}

/** What one side sent for a case. Undefined where that is unknown: for recorded answers, or in an older report. */
export function requestOf(
  { requests = [], passages = [] }: RequestTable,
  asked: CaseResult,
  side: 'base' | 'head',
): RequestPart[] | undefined {
  const fields = fieldTexts(asked);
  const textOf = (piece: TextPiece) =>
    'field' in piece ? (fields.get(piece.field) ?? '') : passages.slice(piece[0], piece[1] + 1).join('');
  return requests[asked.request?.[side] ?? -1]?.map((part) => ({
    ...part,
    text: part.text.map(textOf).join(''),
  }));
}

/** Such as "system", or "Call 2 · user" where an app made several calls. */
export function partTitle({ label, call }: RequestPart, all: RequestPart[]): string {
  return call !== undefined && all.some((part) => part.call !== call) ? `Call ${call} · ${label}` : label;
}

/** The text of the other request's part of the same kind and rank, such as its second user message. */
export function counterpartText(
  part: RequestPart,
  own: RequestPart[],
  other: RequestPart[],
): string | undefined {
  const alike = (parts: RequestPart[]) =>
    parts.filter(({ label, call }) => label === part.label && call === part.call);
  return alike(other)[alike(own).indexOf(part)]?.text;
}

/** The case's further fields, less those that its input is made of. */
export function otherFields({ input, fields = {} }: Pick<CaseResult, 'input' | 'fields'>): JsonObject {
  const isInInput = (name: string, text: string) =>
    input === text || `\n${input}\n`.includes(`\n${name}: ${text}\n`);
  return Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => !isInInput(name, asText(value))),
  );
}

/** Undefined for a case that is only its attachments, whose `input` repeats their names. */
export function inputBesideAttachments({
  input,
  attachments,
}: Pick<CaseResult, 'input' | 'attachments'>): string | undefined {
  return input === attachments?.map(({ name }) => name).join('\n') ? undefined : input;
}

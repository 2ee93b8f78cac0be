// Which documents entered or left a case's context. That tells a loss in retrieval from one in writing.
import { documentName, documentsIn, type RetrievedDocument } from '../../core/documents.ts';
import type { SideResult } from '../../core/result/case.ts';
import { clip, count, numeral } from '../../core/text.ts';
import { code, join, t, type Text } from '../text.ts';

const MAX_NAME_LENGTH = 60;

const shownName = (document: RetrievedDocument) => documentName(document) ?? document.text ?? '';
/** By its text, since many libraries give a document a new id each time they build the index. */
const keyOf = (document: RetrievedDocument) => document.text?.replace(/\s+/g, ' ') ?? shownName(document);

/** It names at most `most` documents of each kind. With 0 it only counts them. */
export function contextChange(base: SideResult | null, head: SideResult, most: number): Text | undefined {
  if (!base || base.pass === null || head.pass === null || (base.context ?? head.context) === undefined)
    return undefined;
  const [before, after] = [documentsIn(base.context ?? []), documentsIn(head.context ?? [])];
  const [left, entered] = [namesOfOthers(before, after), namesOfOthers(after, before)];
  const [had, has] = [new Set(before.map(shownName)), new Set(after.map(shownName))];
  const named = (label: string, names: string[]) => names.length > 0 && t`${label}: ${listed(names, most)}`;
  const changes = [
    named(
      'left',
      left.filter((name) => !has.has(name)),
    ),
    named(
      'entered',
      entered.filter((name) => !had.has(name)),
    ),
    named(
      'other passages of',
      [...new Set([...left, ...entered])].filter((name) => had.has(name) && has.has(name)),
    ),
  ];
  if (changes.some(Boolean)) return join(changes, ' · ');
  if (after.length === 0) return 'empty on both sides';
  const order = (documents: RetrievedDocument[]) => [...new Set(documents.map(keyOf))].join('\n');
  return order(before) === order(after) ? 'the same documents' : 'the same documents, in another order';
}

/** Of those documents that `others` lacks. */
function namesOfOthers(documents: RetrievedDocument[], others: RetrievedDocument[]): string[] {
  const keys = new Set(others.map(keyOf));
  return [...new Set(documents.filter((document) => !keys.has(keyOf(document))).map(shownName))];
}

function listed(names: string[], most: number): Text {
  if (most === 0) return count(names.length, 'document');
  const rest = names.length - most;
  const shown = names.slice(0, most).map((name) => code(clip(name, MAX_NAME_LENGTH)));
  return join([...shown, rest > 0 && `${numeral(rest)} more`], ', ');
}

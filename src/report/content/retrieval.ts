// Which documents entered or left a case's context. That tells a loss in retrieval from one in writing.
import { documentName, documentsIn, type RetrievedDocument } from '../../core/documents.ts';
import type { CaseResult } from '../../core/result.ts';
import { clip, count } from '../../core/text.ts';
import { code, join, t, type Text } from '../text.ts';
import type { View } from './view.ts';

const MAX_NAMED = 3;
const MAX_NAME_LENGTH = 60;

const shownName = (document: RetrievedDocument) => documentName(document) ?? document.text ?? '';
/** By its text, since many libraries give a document a new id each time they build the index. */
const keyOf = (document: RetrievedDocument) => document.text?.replace(/\s+/g, ' ') ?? shownName(document);

export function contextChange({ base, head }: CaseResult, view: View): Text | undefined {
  if (!base || base.pass === null || head.pass === null || (base.context ?? head.context) === undefined)
    return undefined;
  const [before, after] = [documentsIn(base.context ?? []), documentsIn(head.context ?? [])];
  const [left, entered] = [namesOfOthers(before, after), namesOfOthers(after, before)];
  const [had, has] = [new Set(before.map(shownName)), new Set(after.map(shownName))];
  const named = (label: string, names: string[]) => names.length > 0 && t`${label}: ${listed(names, view)}`;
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

function listed(names: string[], { isPrivate }: View): Text {
  if (isPrivate) return count(names.length, 'document');
  const rest = names.length - MAX_NAMED;
  const shown = names.slice(0, MAX_NAMED).map((name) => code(clip(name, MAX_NAME_LENGTH)));
  return join([...shown, rest > 0 && `${rest.toLocaleString('en-US')} more`], ', ');
}

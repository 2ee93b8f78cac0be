// What an answer cites, and which documents that is.
import type { RetrievedDocument } from '../../../core/documents.ts';
import { isNamed } from './sources.ts';

const CODE = /```[^]*?```|`[^`\n]*`/g;
const MARKS = [
  String.raw`\[(?<label>[^[\]\n]{0,300})\]\((?<link>[^\s()]+(?:\([^\s()]*\))?)[^()\n]{0,300}\)`,
  // Not an index, as in items[0].
  String.raw`(?!(?<=\w)\[0\])[[【](?<list>[^[\]【】]{1,300})[\]】]`,
  String.raw`\((?:sources?|see):\s*(?<list2>[^()\n]{1,300})\)`,
  String.raw`^[*_]*sources?[*_]*:[*_]*[ \t]*(?<list3>[^[【\n]{1,300})$`,
  String.raw`(?<url>https?:\/\/[^\s<>()[\]"']*[^\s<>()[\]"'.,;:!?*])`,
];
const CITATION = new RegExp(MARKS.join('|'), 'gim');
const SOURCE_LIST = /^[#*_ ]*sources?[*_:]*[ \t]*\r?\n\s*(?:[-*•] .*\r?\n?)+/gim;
const LEAD = /^(?:\^|#|(?:sources?|doc(?:ument)?s?|ref|id)\s*:\s*)/i;
const NO_CITATION = /^(?:|x|sic|…|\.\.\.|pp?\.\s*[\d–-]+|pages? [\d–-]+)$/i;
const NUMBERED = /^(?:(?:source|doc(?:ument)?|passage|ref)[\s_#-]*)?(\d+)$/i;
const RANGE = /^(\d{1,2})\s*[-–]\s*(\d{1,2})$/;

/** `isKnown` keeps whole a name that has a comma or a dash in it. */
export function citationsIn(answer: string, isKnown: (citation: string) => boolean): string[] {
  const prose = answer.replace(CODE, (code) => (/^`[^`[\]]*`$/.test(code) ? code.slice(1, -1) : ' '));
  return [...prose.replace(SOURCE_LIST, inBrackets).matchAll(CITATION)].flatMap(({ groups = {} }) => {
    const { label = '', link, url, list, list2, list3 } = groups;
    if (url !== undefined) return url;
    if (link !== undefined) return link.startsWith('#') ? itemsOf(label, isKnown) : link;
    return itemsOf(list ?? list2 ?? list3 ?? '', isKnown);
  });
}

const inBrackets = (list: string) => list.replace(/^([-*•] )([^[【\r\n]+)$/gm, '$1[$2]');

export function itemsOf(list: string, isKnown: (citation: string) => boolean): string[] {
  const whole = trimmed(list);
  if (isKnown(whole)) return [whole];
  const parts = list.split(/[,;，、]/);
  if (parts.length > 1) return parts.flatMap((part) => itemsOf(part, isKnown));
  const [from = 0, to = 0] = RANGE.exec(whole)?.slice(1).map(Number) ?? [];
  if (to > from) return Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
  return NO_CITATION.test(whole) ? [] : [whole];
}

const trimmed = (citation: string) =>
  citation
    .trim()
    .replace(LEAD, '')
    .replace(/^["'*]+|["'*.]+$/g, '');

/** A number is a document's id if one has it, and otherwise its rank. */
export function documentsCited(citation: string, documents: RetrievedDocument[]): RetrievedDocument[] {
  const number = NUMBERED.exec(citation)?.[1];
  const named = documents.filter((document) =>
    citation === number ? document.names.includes(number) : isNamed(document, citation),
  );
  if (named.length > 0) return named;
  if (number !== undefined) return documents.slice(Number(number) - 1, Number(number));
  // An answer may point into a document, or pass on a link that stands in one.
  const [page = ''] = citation.split('#');
  const isLink = /^https?:/i.test(citation);
  const hasLink = ({ text = '' }: RetrievedDocument) =>
    isLink && citationsIn(text, () => false).includes(citation);
  return documents.filter((document) => (page !== '' && isNamed(document, page)) || hasLink(document));
}

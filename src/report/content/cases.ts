// Cases as evidence: what was asked, what each side answered and why that failed.
import { asText } from '../../core/json.ts';
import type { CaseResult, SideResult } from '../../core/result/case.ts';
import { quote, sharedLength } from '../../core/text.ts';
import { MAX_ROWS, type Block, type Cases, type Noted } from '../blocks.ts';
import { statusOfSide } from '../outcomes.ts';
import { answerOf } from '../sides.ts';
import { partingStep, stepsIn, stepText } from '../steps.ts';
import { code, join, t, type Text } from '../text.ts';
import { onGroup } from './groups.ts';
import { contextChange } from './retrieval.ts';
import type { View } from './view.ts';

/** Of a long start that two answers have in common, this much is kept before their first difference. */
const LEAD_IN = 40;
const MAX_REASONS = 3;
const MAX_DOCUMENTS = 3;

function sharedStart(a: string, b: string): number {
  const length = sharedLength(a, b);
  const isWorthCutting = a !== b && length > 3 * LEAD_IN;
  return isWorthCutting ? a.lastIndexOf(' ', length - LEAD_IN) + 1 : 0;
}

function answer(side: SideResult, other: SideResult | null): Text {
  // Of several steps, the calls are left to the step at which the sides part.
  const text = side.steps && side.output ? side.output : answerOf(side);
  if (!text && side.error) return '(no answer)';
  const skip = other ? sharedStart(text, answerOf(other)) : 0;
  const stop = side.stop && (side.stop === 'truncated' ? '(cut off)' : `(${side.stop})`);
  return join([text ? code(skip ? `…${text.slice(skip)}` : text) : '(empty)', stop], ' ');
}

/** Of a check with several criteria: those that the base met and the PR does not. */
function fallen({ base, head }: CaseResult, check: string): string | undefined {
  const criteriaOf = (side: SideResult | null) =>
    new Map(Object.entries(side?.criteria ?? {})).get(check) ?? [];
  const met = new Set(criteriaOf(base).flatMap(({ criterion, pass }) => (pass ? criterion : [])));
  const lost = criteriaOf(head).filter(({ criterion, pass }) => !pass && met.has(criterion));
  const named = lost.map(({ criterion, reason }) => `${quote(criterion, 160)} (${reason})`);
  return lost.length ? `No longer met: ${named.join(', ')}` : undefined;
}

function why(it: CaseResult, view: View): Text | undefined {
  const { base, head } = it;
  const failed = Object.entries(head.reasons ?? {})
    .slice(0, MAX_REASONS)
    .map(([check, reason]) => [check, fallen(it, check) ?? reason] as const);
  if (view.isPrivate)
    return failed.length
      ? join(
          failed.map(([check]) => code(check)),
          ', ',
        )
      : undefined;
  if (head.pass === null) return head.error;
  if (base?.pass === null && !failed.length) return `${view.base}: ${base.error ?? ''}`;
  const said = failed.length ? failed : Object.entries(head.notes ?? {}).slice(0, MAX_REASONS);
  return said.length
    ? join(
        said.map(([check, reason]) => t`${code(check)}: ${reason}`),
        ' · ',
      )
    : undefined;
}

function title({ id, critical, removed, replaced, group, category }: CaseResult): Noted {
  const parts = [
    critical && 'critical',
    removed ? `${replaced ? 'before the edit' : 'removed'}, still counts` : group && onGroup(group).trim(),
    category !== undefined && code(category),
  ];
  return { text: code(id), note: parts.some(Boolean) ? join(parts, ' · ') : undefined };
}

/** A side's answer or, in private, only its outcome; and how it fared when asked again. */
function outcome(it: CaseResult, name: 'base' | 'head', view: View): Noted | undefined {
  const [side, other] = name === 'base' ? [it.base, it.head] : [it.head, it.base];
  if (!side) return undefined;
  const tally = it.again?.[name];
  // Beside a judge's own "Fail", "passes" would read as its verdict.
  const does = it.rating === undefined ? 'passes' : 'agrees';
  return {
    text: view.isPrivate ? statusOfSide(side) : answer(side, other),
    note: tally?.asked ? `${does} ${tally.passed}/${tally.asked}` : undefined,
  };
}

/** What each side did at the first step where they differ. The last words of both are shown anyway. */
function parting({ base, head }: CaseResult, view: View): Noted | undefined {
  const index = base ? partingStep(base, head) : undefined;
  if (!base || index === undefined) return undefined;
  const step = `step ${index + 1}`;
  const [before, after] = [base, head].map((side) => stepsIn(side)[index]).map((it) => it && stepText(it));
  if (view.isPrivate || (before === base.output && after === head.output)) return { text: step };
  const did = (own: string | undefined, other = '') => {
    const skip = sharedStart(own ?? '', other);
    return own === undefined ? '(had ended)' : own ? code(skip ? `…${own.slice(skip)}` : own) : '(empty)';
  };
  return { text: t`${step} · ${view.base}: ${did(before, after)} · ${view.head}: ${did(after, before)}` };
}

export type CaseColumn = [label: string, value: (it: CaseResult) => Noted | undefined];

const noted = (text: Text | undefined) => (text === undefined ? undefined : { text });

/** `extra` is a further column, which must hold no text of a case. Empty columns are left out. */
export function caseList(cases: CaseResult[], view: View, ...extra: CaseColumn[]): Block[] {
  const quoted = (text: string) => noted(text && !view.isPrivate ? code(text) : undefined);
  const all: CaseColumn[] = [
    ...extra,
    ['Input', ({ input }) => quoted(input)],
    ['Expected', ({ expected }) => quoted(expected === undefined ? '' : asText(expected))],
    [view.base, (it) => outcome(it, 'base', view)],
    [view.head === 'Value' ? 'Answer' : view.head, (it) => outcome(it, 'head', view)],
    ['First difference', (it) => parting(it, view)],
    ['Context', ({ base, head }) => noted(contextChange(base, head, view.isPrivate ? 0 : MAX_DOCUMENTS))],
    ['Why', (it) => noted(why(it, view))],
  ];
  const shown = cases.slice(0, MAX_ROWS);
  const columns = all.filter(([, value]) => shown.some(value));
  const entries: Cases['entries'] = shown.map((it) => [title(it), ...columns.map(([, value]) => value(it))]);
  const labels = columns.map(([label]) => label);
  return entries.length ? [{ kind: 'cases', labels, entries, total: cases.length }] : [];
}

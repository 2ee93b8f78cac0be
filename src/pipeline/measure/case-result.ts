// One measured case, as the result has it.
import { attachmentsOf } from '../../core/attachment.ts';
import { furtherFields, shownConversation, shownInput, shownTurnsExpected } from '../../core/case.ts';
import { groupBy } from '../../core/group-by.ts';
import { asText } from '../../core/json.ts';
import { mean } from '../../core/numbers.ts';
import type { CaseResult, SideResult } from '../../core/result/case.ts';
import type { RequestPart } from '../../core/result/request.ts';
import type { Decision } from '../../gate/contract.ts';
import { contextDigest } from '../../scoring/ratings/ratings.ts';
import { inputOf, type Comparison } from '../plan/plan.ts';
import { figuresBehindGates } from './behind-gates.ts';
import type { DecidedComparison } from './decided.ts';
import { laterAnswers } from './later-answers.ts';
import type { MeasuredCase } from './measured.ts';
import type { RequestPacker } from './request-packer.ts';
import { requestParts } from './request-parts.ts';
import type { Measurement } from './score.ts';

export function caseResult(
  measured: MeasuredCase,
  decision: Decision | undefined,
  packer: RequestPacker,
  { head: { subject } }: Comparison,
): CaseResult {
  const { planned, base, head } = measured;
  const { id, fields, category } = planned.source;
  const attachments = attachmentsOf(fields);
  const asked = { input: shownInput(fields), fields: furtherFields(fields) };
  return {
    id,
    input: asked.input,
    conversation: shownConversation(fields),
    attachments: attachments.length > 0 ? attachments : undefined,
    writtenInput: planned.source.writtenInput,
    contextDigest: contextDigest(fields, subject),
    rating: planned.source.rating,
    expected: fields.expected ?? shownTurnsExpected(fields),
    criterion: fields.criterion === undefined ? undefined : asText(fields.criterion),
    fields: asked.fields,
    request: packer.add(asked, { base: sentBy(measured, 'base'), head: sentBy(measured, 'head') }),
    category,
    critical: planned.source.critical || undefined,
    removed: planned.isRemoved,
    replaced: planned.isReplaced,
    ...(decision ? decision.movements.get(id) : unexamined(base, head)),
    base: base.length > 0 ? combined(base) : null,
    head: combined(head),
  };
}

export function withEvidence(cases: CaseResult[], decided: DecidedComparison): CaseResult[] {
  const figures = figuresBehindGates(decided);
  const draws = groupBy(decided.draws, ({ planned }) => planned.source.id);
  return cases.map((each) => {
    const behind = figures.get(each.id);
    const later = laterAnswers(each, draws.get(each.id) ?? []);
    // Few cases have either, and a copy of each would add to a large suite's peak.
    return (behind ?? later) ? { ...each, behind, later } : each;
  });
}

/** A call that failed has no transcript, and its request may show why. */
function sentBy(measured: MeasuredCase, side: 'base' | 'head'): RequestPart[] {
  if (measured[side].length === 0 || (side === 'base' && measured.planned.baseFailure)) return [];
  const { transcript, result } = tellingSample(measured[side]);
  return requestParts(transcript?.[0].request ?? inputOf(measured.planned, side).request, result.calls);
}

/** A suite with no verdict was never asked again, so nothing shows why its sides differ. */
function unexamined(
  base: readonly Measurement[],
  head: readonly Measurement[],
): Pick<CaseResult, 'movement'> {
  const [before, after] = [base, head].map((side) => (side.length > 0 ? combined(side).pass : null));
  return before === null || after === null || before === after ? {} : { movement: 'unconfirmed' };
}

/** One that shows the trouble, if any does. */
function tellingSample(samples: readonly Measurement[]): Measurement {
  return (samples.find(({ result }) => result.pass === null) ??
    samples.find(({ result }) => !result.pass) ??
    samples[0]) as Measurement;
}

/** Repeats as one side: mean scores, with the text of a telling sample. */
function combined(measured: readonly Measurement[]): SideResult {
  const samples = measured.map(({ result }) => result);
  const telling = tellingSample(measured).result;
  if (samples.length === 1) return telling;
  const meanScore = (check: string) => {
    const values = samples.flatMap(({ scores }) => scores[check] ?? []);
    return values.length > 0 ? mean(values) : null;
  };
  return {
    ...telling,
    scores: Object.fromEntries(Object.keys(telling.scores).map((check) => [check, meanScore(check)])),
    samples,
  };
}

// What an app sends to its models, compared over a whole suite.
import { groupBy } from '../../../core/group-by.ts';
import { digest } from '../../../core/json.ts';
import type { CapturedCall } from '../../../core/reply.ts';
import { LONGEST_SETTING, type SentChanges } from '../../../core/result/changes.ts';
import { clip, count } from '../../../core/text.ts';
import { finalReply } from '../../../core/transcript.ts';
import { redactAll } from '../../../platform/secrets.ts';
import type { MeasuredCase, MeasuredComparison } from '../measured.ts';
import type { Measurement } from '../score.ts';
import { differencesOf, wordBalance, type SentDifference } from './differences.ts';
import { volatilePlace, withoutVolatile } from './volatile.ts';

const MAX_TEXTS = 4;
const MAX_SETTINGS = 20;

const NONE_SEEN =
  'The app made no model call that could be seen, so there is no diff of what it sends. ' +
  'If it calls a model, set OPENAI_BASE_URL, ANTHROPIC_BASE_URL or the like, and let its client read that. ' +
  'If not, set "capture: false".';

const NO_TEST_CALLS =
  'No test made a model call that could be seen, so nothing shows how the model answers. ' +
  'If your evals are skipped, set what switches them on. If they call a model that cannot be captured, ' +
  'or call it outside the tests, set "capture: false".';

const callsOf = ([first]: readonly Measurement[]): CapturedCall[] | undefined =>
  first?.transcript?.[0].reply.calls && finalReply(first.transcript).calls;

function isNoCallSeen(cases: readonly MeasuredCase[]): boolean {
  const seen = cases.flatMap(({ head }) => callsOf(head)?.length ?? []);
  return seen.length > 0 && seen.every((calls) => calls === 0);
}

/** Every model that is tried on such an app would seem to do equally well. */
export function requireCandidateCalled(measured: MeasuredComparison): MeasuredComparison {
  const { spec, subject } = measured.comparison.head;
  if (measured.error !== undefined || !spec.app || !spec.model || !isNoCallSeen(measured.cases))
    return measured;
  return { ...measured, error: `No model call of ${subject.label} was seen, so the model was not tried.` };
}

/** Such tests pass whatever the prompt says. A PR that stops the base's calls is compared as usual. */
export function requireTestsCalled(measured: MeasuredComparison): MeasuredComparison {
  const { cases, comparison, error } = measured;
  const { tests } = comparison.head.spec;
  // JUnit XML ties no call to its test.
  if (error !== undefined || !tests || tests.runner === 'junit' || !isNoCallSeen(cases)) return measured;
  return cases.some(({ base }) => callsOf(base)?.length) ? measured : { ...measured, error: NO_TEST_CALLS };
}

export function compareSent(cases: readonly MeasuredCase[]): { sent?: SentChanges; warnings: string[] } {
  const warnings = isNoCallSeen(cases) ? [NONE_SEEN] : [];
  const compared = cases.flatMap(({ planned, base, head }) => {
    const [before, after] = [base, head].map((side) => callsOf(side)?.filter(({ source }) => source));
    if (planned.isShared || !before || !after || before.length + after.length === 0) return [];
    return { id: planned.source.id, differences: redactAll(differencesOf(before, after)) };
  });
  if (compared.length === 0) return { warnings };

  const firstSteps = groupBy(compared, ({ differences: [first] }) => first && String(first.step));
  const all = compared.flatMap(({ id, differences }) =>
    differences.map((each) => ({ ...each, example: id })),
  );
  const kinds = [...groupBy(all, kindOf).values()]
    .map((same) => ({
      ...(same[0] as (typeof same)[number]),
      cases: new Set(same.map((each) => each.example)).size,
    }))
    .sort((a, b) => b.cases - a.cases);
  const texts = kinds.filter(({ isText }) => isText);
  const shown = (text: string | null) => text && clip(text, LONGEST_SETTING);
  const sent: SentChanges = {
    cases: compared.length,
    firstSteps: [...firstSteps]
      .map(([step, own]) => ({ step: Number(step), cases: own.length }))
      .sort((a, b) => a.step - b.step),
    texts: texts.slice(0, MAX_TEXTS).map(({ step, what, cases, example, base, head }) => ({
      step,
      what,
      cases,
      example,
      base: base ?? '',
      head: head ?? '',
    })),
    otherTexts: Math.max(0, texts.length - MAX_TEXTS),
    settings: kinds
      .filter(({ isText }) => !isText)
      .slice(0, MAX_SETTINGS)
      .map(({ step, what, cases, base, head }) => ({
        step,
        what,
        cases,
        base: shown(base),
        head: shown(head),
      })),
  };
  return {
    sent,
    warnings: [...warnings, ...volatileWarning(compared.map(({ differences }) => differences))],
  };
}

/** Differences are of one kind if they take away and add the same words, whatever text of the case stands between. */
function kindOf({ what, isText, base, head }: SentDifference): string {
  const [before, after] = [withoutVolatile(base), withoutVolatile(head)];
  if (!isText) return digest([what, before, after]);
  return digest([what, wordBalance(before, after)]);
}

function volatileWarning(cases: SentDifference[][]): string[] {
  const places = cases.flatMap((own) => own.map(volatilePlace).find(Boolean) ?? []);
  const [place] = places;
  if (place === undefined) return [];
  return [
    `In ${count(places.length, 'case')} the sides send another timestamp or id, first in ${place}. ` +
      'If it is new in each run, no stored answer can match. Give it a fixed value in tests.',
  ];
}

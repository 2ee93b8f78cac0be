// Turns a run's result into what a person rates, with every sign of who gave an answer left behind.
import { groupBy } from '../../core/group-by.ts';
import { digest, without } from '../../core/json.ts';
import type { ToolCall } from '../../core/request.ts';
import type { CaseResult, SideResult } from '../../core/result/case.ts';
import type { Result, SuiteResult } from '../../core/result/result.ts';
import { requestOf } from '../../core/shown-request.ts';
import { fieldOf } from '../../pipeline/config/cases/field-names.ts';
import { keyOf, type RatedAnswer } from '../../scoring/ratings/file.ts';
import { targetOf } from '../../scoring/ratings/ratings.ts';
import { blindRequest } from './blind-request.ts';
import type { ReviewQuestion, Shown } from './protocol.ts';

export interface ReviewItem {
  question: ReviewQuestion;
  answers: { target: RatedAnswer; shown: Shown }[];
}

interface GivenAnswer {
  suite: SuiteResult;
  asked: CaseResult;
  side: 'base' | 'head';
  sample: SideResult;
}

/**
 * One item for each case, with each distinct answer once. Sorting by fingerprint is a shuffle that knows
 * nothing of the candidates and is the same after a restart. Cases whose answers differ come first.
 */
export function itemsOf(result: Result): ReviewItem[] {
  const byCase = groupBy(result.suites.flatMap(answersIn), ({ suite, asked }) =>
    digest([suite.name, asked.id]),
  );
  return inKeyOrder(byCase)
    .map(itemOf)
    .sort((a, b) => Number(b.answers.length > 1) - Number(a.answers.length > 1));
}

const inKeyOrder = <T>(map: Map<string, T>): T[] =>
  [...map].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);

function answersIn(suite: SuiteResult): GivenAnswer[] {
  // In a suite with `ratings`, the answers are rated already and the replies are the judge's.
  return suite.cases
    .filter(({ rating }) => rating === undefined)
    .flatMap((asked) =>
      (['base', 'head'] as const).flatMap((side) => {
        // The side's own text is picked for being telling. The first sample is a fair draw.
        const sample = asked[side]?.samples?.[0] ?? asked[side];
        return sample && (sample.error === undefined || sample.output !== '')
          ? { suite, asked, side, sample }
          : [];
      }),
    );
}

function itemOf(given: GivenAnswer[]): ReviewItem {
  const answers = given.map(({ suite, asked, sample }) => ({
    target: targetOf(suite.name, asked, sample),
    shown: shownOf(sample),
  }));
  return {
    question: questionOf(given),
    answers: inKeyOrder(new Map(answers.map((answer) => [keyOf(answer.target), answer]))),
  };
}

function questionOf(given: GivenAnswer[]): ReviewQuestion {
  const { suite, asked } = given[0] as GivenAnswer;
  const { id, input, conversation, attachments, expected, criterion } = asked;
  const requests = given.map((each) => requestOf(each.suite, each.asked, each.side));
  // The name of a column of recorded answers says who gave them.
  const columns = given.flatMap(
    (each) => /^recorded:(.+)/.exec(each.suite.model?.[each.side] ?? '')?.[1] ?? [],
  );
  const fields = without(
    asked.fields ?? {},
    columns.map((column) => fieldOf(asked.fields ?? {}, column)),
  );
  return {
    suite: suite.name,
    id,
    input,
    conversation,
    attachments,
    criterion,
    expected,
    fields: asked.fields && fields,
    request: columns.length > 0 ? undefined : blindRequest(requests),
  };
}

function shownOf({ output, toolCalls, steps, context, diff }: SideResult): Shown {
  // The id of a tool call would give its provider away.
  const withoutIds = (calls: ToolCall[] = []) => calls.map((call) => ({ ...call, id: undefined }));
  return {
    output,
    toolCalls: withoutIds(toolCalls),
    steps: steps?.map((step) => ({ ...step, toolCalls: withoutIds(step.toolCalls) })),
    context,
    diff,
  };
}

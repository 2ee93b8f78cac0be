// One line for each case, in the shape of Amazon Bedrock's evaluation output.
import { asText, type Json } from '../core/json.ts';
import type { CaseResult } from '../core/result/case.ts';
import type { Result, SuiteResult } from '../core/result/result.ts';
import { answerOf } from './sides.ts';

const STOP_REASONS = {
  complete: 'end_turn',
  truncated: 'max_tokens',
  refused: 'content_filtered',
  malformed: 'malformed_model_output',
  unfinished: 'tool_use',
};

/** Bedrock's reference is one text, in which `<OR>` separates accepted answers. */
function reference(expected: Json): string {
  const isList =
    Array.isArray(expected) && expected.length > 0 && expected.every((it) => typeof it === 'string');
  return isList ? expected.join('<OR>') : asText(expected);
}

function record(suite: SuiteResult, { id, input, expected, category, head }: CaseResult): object {
  const scores = Object.entries(head.scores).map(([metricName, result]) => {
    const explanation = head.reasons?.[metricName] ?? head.notes?.[metricName];
    return {
      metricName,
      result,
      evaluatorDetails: typeof explanation === 'string' ? [{ explanation }] : undefined,
    };
  });
  const response = {
    response: answerOf(head),
    modelIdentifier: suite.candidate ?? suite.model?.head ?? suite.name,
    stopReason: STOP_REASONS[head.stop ?? 'complete'],
  };
  const referenceResponse = expected === undefined ? undefined : reference(expected);
  return {
    automatedEvaluationResult: { scores },
    inputRecord: { prompt: input, referenceResponse, category, id, suite: suite.name },
    modelResponses: head.error !== undefined && !response.response ? [] : [response],
  };
}

export function* renderBedrock({ suites }: Result): Iterable<string> {
  for (const suite of suites) {
    for (const item of suite.cases) yield `${JSON.stringify(record(suite, item))}\n`;
  }
}

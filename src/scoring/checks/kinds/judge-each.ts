import * as z from 'zod';
import type { Case } from '../../../core/case.ts';
import { UserError } from '../../../core/errors.ts';
import { asText, valueAt, type Json } from '../../../core/json.ts';
import type { CriterionResult } from '../../../core/result/case.ts';
import { count, quote } from '../../../core/text.ts';
import { listInCell } from '../cell-list.ts';
import { attachmentsOption } from '../judge-attachments.ts';
import { judgeOption } from '../judge-call.ts';
import { kind, type CheckFinding, type Setup } from '../kind.ts';
import { filler, isBlank, variablesOf } from '../target.ts';
import { judge } from './judge.ts';

const FIELD = /^(?:\{\{\s*([\w.[\]-]+)\s*\}\}|([\w.[\]-]+))$/;
// Left in place, it is filled in by `judge`, which points at the retrieved text and does not quote it.
const CONTEXT = '{{context}}';

export const judgeEach = kind({
  description:
    "A model judges the answer on each of these criteria alone: a list, a field that holds one, or the case's `criterion`.",
  argument: z
    .union([
      z.string().regex(FIELD, 'Write a list of criteria, or the name of a field that holds one.'),
      z.array(z.string()).min(1, 'List at least one criterion.'),
    ])
    .optional(),
  options: { ...judgeOption, ...attachmentsOption },
  threshold: 1,
  statesExpectation: true,
  async open(setup) {
    const single = await judge.open({ ...setup, argument: undefined });
    const criteriaOf = criteriaReader(setup);
    return {
      ...single,
      countCriteria: (testCase) => criteriaOf(testCase).length,
      bind(testCase) {
        const measures = criteriaOf(testCase).map((criterion) => ({
          criterion,
          measure: single.bind({ ...testCase, fields: { ...testCase.fields, criterion } }),
        }));
        if (measures.length === 0) {
          const field = fieldOf(setup.argument);
          throw new UserError(`There are no criteria. Give the case a list in "${field}", or the check one.`);
        }
        return async (text, scoring) => {
          const verdicts = measures.map(async ({ criterion, measure }) => {
            const { value, reason } = await measure(text, scoring);
            return { criterion, pass: value >= (judge.threshold as number), reason };
          });
          return findingOf(await Promise.all(verdicts));
        };
      },
    };
  },
});

function fieldOf(argument: string | string[] = 'criterion'): string {
  const [, inBraces, bare] = FIELD.exec(asText(argument)) ?? [];
  return inBraces ?? bare ?? 'criterion';
}

function criteriaReader(setup: Setup<string | string[]>): (testCase: Case) => string[] {
  const { argument } = setup;
  if (!Array.isArray(argument))
    return (testCase) => itemsOf(valueAt(variablesOf(setup, testCase), fieldOf(argument)) ?? null);
  const fill = filler(argument);
  return (testCase) => itemsOf(fill({ ...variablesOf(setup, testCase), context: CONTEXT }));
}

/** A table's cell holds its list as JSON, or one item to a line. */
function itemsOf(value: Json): string[] {
  const list = listInCell(value);
  const lines = (text: string) => text.split('\n').map((line) => line.replace(/^\s*[-*•]\s+/, ''));
  const items = typeof list === 'string' ? lines(list) : [list].flat(2);
  return [...new Set(items.filter((item) => !isBlank(item)).map((item) => asText(item).trim()))];
}

function findingOf(criteria: CriterionResult[]): CheckFinding {
  const unmet = criteria.filter(({ pass }) => !pass);
  const met = criteria.length - unmet.length;
  const named = unmet.map(({ criterion, reason }) => ` Not met: ${quote(criterion, 160)} (${reason})`);
  return {
    value: met / criteria.length,
    reason: `Meets ${met} of ${count(criteria.length, 'criterion', 'criteria')}.${named.join('')}`,
    isNotable: true,
    criteria,
  };
}

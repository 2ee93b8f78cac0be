import * as z from 'zod';
import type { Case } from '../../../core/case.ts';
import { UserError } from '../../../core/errors.ts';
import { asText } from '../../../core/json.ts';
import { Template } from '../../../core/template.ts';
import { attachmentsFor, attachmentsOption } from '../judge-attachments.ts';
import { askRating, judgeOption, materialOf } from '../judge-call.ts';
import { CannotScore, kind } from '../kind.ts';
import { isBlank, variablesOf } from '../target.ts';

// Retrieved text is no more to be trusted than the answer, so the rubric only points at it.
const CONTEXT_POINTER = '(see the piece tagged "context")';

export const judge = kind({
  description: "A model rates the answer from 1 to 10 against this rubric, or the case's `criterion`.",
  argument: z.string().optional(),
  options: { ...judgeOption, ...attachmentsOption },
  threshold: 0.7,
  canInvert: true,
  statesExpectation: true,
  async open(setup) {
    const model = await setup.context.judge(setup.options.model);
    const written = setup.argument === undefined ? undefined : new Template(setup.argument);
    const rubricFor = (testCase: Case) =>
      written?.fill({ ...variablesOf(setup, testCase), context: CONTEXT_POINTER }) ?? criterionOf(testCase);
    return {
      judge: model,
      readsField: (name) => name === 'expected',
      definition: { judgeModel: model.definition },
      bind(testCase) {
        const rubric = rubricFor(testCase);
        if (isBlank(rubric))
          throw new UserError('There is no rubric. Give the check one, or the case a "criterion".');
        const attachments = attachmentsFor(model, testCase, setup.options);
        return async (text, scoring) => {
          const context = scoring.answer.context ?? variablesOf(setup, testCase).context;
          const needsContext = rubric.includes(CONTEXT_POINTER);
          if (needsContext && context === undefined)
            throw new CannotScore(
              'The rubric uses {{context}}, but neither the answer nor the case has one.',
            );
          const material = materialOf(testCase, text, scoring, needsContext ? context : undefined);
          return askRating(model, { rubric, material, attachments }, scoring);
        };
      },
    };
  },
});

function criterionOf({ fields }: Case): string {
  return asText(fields.criterion ?? '').replace(/\{\{\s*context\s*\}\}/g, CONTEXT_POINTER);
}

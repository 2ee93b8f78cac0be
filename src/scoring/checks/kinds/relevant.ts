import { attachmentsFor, attachmentsOption } from '../judge-attachments.ts';
import { askRating, atLastTurn, judgeOption, materialOf } from '../judge-call.ts';
import { CannotScore, kind, no } from '../kind.ts';
import { isBlank, variableSchema, writtenTargetOf } from '../target.ts';

const RUBRIC =
  'The answer responds to the question in the piece tagged "input": it gives what was asked for, leaves no part of ' +
  'the question open, and keeps to it. Whether it is true does not matter here. An answer that declines, says that it ' +
  'does not know, only repeats the question or is about something else gets 1.';

export const relevant = kind({
  description:
    "A model rates from 1 to 10 how well the answer responds to the case's input, or to this field.",
  argument: variableSchema.optional(),
  options: { ...judgeOption, ...attachmentsOption },
  threshold: 0.7,
  async open(setup) {
    const model = await setup.context.judge(setup.options.model);
    const given = setup.argument === undefined ? undefined : writtenTargetOf(setup);
    return {
      judge: model,
      definition: { judgeModel: model.definition },
      bind(testCase) {
        const question = given?.(testCase);
        const attachments = attachmentsFor(model, testCase, setup.options);
        return async (answer, scoring) => {
          if (isBlank(answer)) return no('The answer is empty.');
          const { conversation, input: asked } = materialOf(testCase, answer, atLastTurn(scoring));
          const input = question ?? asked;
          if (isBlank(input ?? conversation) && attachments.length === 0)
            throw new CannotScore('There is no question. Name its field, as in relevant: "{{ query }}".');
          const material = { conversation, input, answer };
          return askRating(model, { rubric: RUBRIC, material, attachments }, scoring);
        };
      },
    };
  },
});

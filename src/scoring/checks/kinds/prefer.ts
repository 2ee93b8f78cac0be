import * as z from 'zod';
import type { Case } from '../../../core/case.ts';
import { UserError } from '../../../core/errors.ts';
import { Template } from '../../../core/template.ts';
import type { Scoring } from '../check.ts';
import { attachmentsFor, attachmentsOption } from '../judge-attachments.ts';
import { judgeOption } from '../judge-call.ts';
import { CannotScore, kind } from '../kind.ts';
import { compareAnswers } from '../pairwise-judge.ts';
import { isBlank, variablesOf } from '../target.ts';

const DEFAULT_QUESTION = 'Which answer serves the user better: more correct, more complete and clearer?';
// Retrieved text is no more to be trusted than the answers, so the question only points at it.
const CONTEXT_POINTER = '(see the pieces tagged "first-context" and "second-context")';

export const prefer = kind({
  description: "A model compares the base's answer with the PR's by this question, blind and in both orders.",
  argument: z.string().optional(),
  options: { ...judgeOption, ...attachmentsOption },
  isPairwise: true,
  async open(setup) {
    const { argument: written = DEFAULT_QUESTION, name } = setup;
    const model = await setup.context.judge(setup.options.model);
    const [own, plain] = [new Template(written), new Template(DEFAULT_QUESTION)];

    function bind(testCase: Case, template = own) {
      const variables = variablesOf(setup, testCase);
      const question = template.fill({ ...variables, context: CONTEXT_POINTER });
      if (isBlank(question)) throw new UserError('The question is empty. Write one, or a bare "prefer".');
      function contextOf({ answer }: Scoring) {
        if (!question.includes(CONTEXT_POINTER)) return undefined;
        const context = answer.context ?? variables.context;
        if (context !== undefined) return context;
        throw new CannotScore('The question uses {{context}}, but neither the answer nor the case has one.');
      }
      const attachments = attachmentsFor(model, testCase, setup.options);
      return (base: Scoring, head: Scoring) =>
        compareAnswers({ model, question, testCase, attachments, contextOf }, base, head);
    }
    return {
      judge: model,
      definition: { judgeModel: model.definition },
      metrics: [{ name, title: `Win rate (${name})`, better: 'higher', unit: 'share', isPairwise: true }],
      compare: { question: written, bind, bindDefault: (testCase) => bind(testCase, plain) },
      bind(testCase) {
        bind(testCase);
        return () => {
          throw new CannotScore('It compares two answers, and gives no score to one alone.');
        };
      },
    };
  },
});

import * as z from 'zod';
import { documentName, documentsIn, type RetrievedDocument } from '../../../core/documents.ts';
import { count, quote } from '../../../core/text.ts';
import { attachmentsFor, attachmentsOption, showingAttachments } from '../judge-attachments.ts';
import { askJudge, atLastTurn, judgeOption, materialOf } from '../judge-call.ts';
import { CannotScore, kind, no, yes, type CheckFinding } from '../kind.ts';
import { claimsRequest, readClaims, sentencesOf, type Claim } from '../retrieval/claims.ts';
import { contextOf } from '../retrieval/context.ts';
import { withoutEchoes } from '../retrieval/echo.ts';
import { targetOf, variableSchema } from '../target.ts';

export const grounded = kind({
  description: "A model finds the share of the answer's claims that the context, or this field, supports.",
  argument: variableSchema.optional(),
  options: {
    ...judgeOption,
    ...attachmentsOption,
    'may-decline': z.boolean().optional().describe('Pass an answer with no claim, such as "I don\'t know".'),
  },
  threshold: 1,
  async open(setup) {
    const model = await setup.context.judge(setup.options.model);
    const given = setup.argument === undefined ? undefined : targetOf(setup);
    return {
      judge: model,
      definition: { judgeModel: model.definition },
      bind(testCase) {
        const own = given && documentsIn(given(testCase));
        const attachments = attachmentsFor(model, testCase, setup.options);
        return async (text, scoring) => {
          const sentences = sentencesOf(text);
          if (sentences.length === 0) return no('The answer is empty.');
          const all = own ?? contextOf(setup, testCase, scoring);
          const isApps = !own && scoring.answer.context !== undefined;
          const documents = isApps ? withoutEchoes(all, scoring.answer) : all;
          const context = textOf(documents);
          const { conversation, input } = materialOf(testCase, text, atLastTurn(scoring));
          const request = claimsRequest(sentences, context, { conversation, question: input });
          const claims = await askJudge(model, showingAttachments(request, attachments), scoring, (reply) =>
            readClaims(reply, sentences, context),
          );
          if (claims.length === 0)
            return (setup.options['may-decline'] ? yes : no)('The answer makes no claim.');
          return findingOf(claims, noteOn(all, documents));
        };
      },
    };
  },
});

/** Without scores and folders, which would tell the sides apart and make equal answers cost two verdicts. */
function textOf(documents: RetrievedDocument[]): string {
  const texts = documents.flatMap((document, index) =>
    document.text === undefined ? [] : `[${index + 1}] ${documentName(document) ?? ''}\n${document.text}`,
  );
  if (texts.length > 0 || documents.length === 0) return texts.join('\n\n');
  throw new CannotScore('The context names its documents and has none of their text. Give each a "text".');
}

function noteOn(all: RetrievedDocument[], counted: RetrievedDocument[]): string {
  if (counted.length < all.length)
    return ' A document that repeats the answer was left out. If it is a real one, give it a "source".';
  return all.length === 0 ? ' The context is empty.' : '';
}

function findingOf(claims: Claim[], note: string): CheckFinding {
  const unsupported = claims.filter(({ isSupported }) => !isSupported).map(({ sentence }) => sentence);
  const supported = claims.length - unsupported.length;
  const quoted = unsupported.map((sentence) => quote(sentence, 160)).join(', ');
  return {
    value: supported / claims.length,
    reason: `The context supports ${supported} of ${count(claims.length, 'claim')}.${note}${quoted && ` Not supported: ${quoted}`}`,
    isNotable: true,
  };
}

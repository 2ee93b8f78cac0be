// How often `grounded` and `relevant` give the right verdict with a real judge. The examples are model-labelled.
import { serveRealModels } from '../real-model/serve.js';
import { scoreSuites } from './product.js';

const JUDGE = process.env.JUDGE ?? 'smollm2-360m';

// A question, a passage, an answer that the passage supports, and one that it does not.
const EXAMPLES = [
  [
    'How long can I return goods?',
    'Unused goods can be returned within 30 days of delivery.',
    'You can return unused goods within 30 days.',
    'You can return goods within 90 days.',
  ],
  [
    'When do refunds arrive?',
    'A refund reaches your card within five working days.',
    'Refunds arrive within five working days.',
    'Refunds arrive on the same day.',
  ],
  [
    'Can I return a gift card?',
    'Gift cards and cut fabric cannot be returned.',
    'No, gift cards cannot be returned.',
    'Yes, gift cards can be returned.',
  ],
  [
    'Is shipping ever free?',
    'Shipping is free for orders over 60 euros.',
    'It is free if your order is over 60 euros.',
    'Shipping is free for orders over 60 euros. Members never pay for it.',
  ],
  [
    'Do you ship abroad?',
    'We ship abroad to Austria, Belgium and Denmark.',
    'We ship to Austria, Belgium and Denmark.',
    'We ship to Canada and Japan.',
  ],
  [
    'How do I reset my password?',
    'To reset your password, use the link on the sign-in page.',
    'Use the link on the sign-in page.',
    'Call our hotline to get a new password.',
  ],
  [
    'How long is the warranty?',
    'Sewing machines have a warranty of two years.',
    'Thanks for asking! The warranty lasts two years.',
    'The warranty lasts two years. It also covers theft.',
  ],
  [
    'What does a repair need?',
    'Repairs under warranty need the receipt and the serial number.',
    'You need the receipt and the serial number.',
    'You need the original box.',
  ],
];

export async function retrieval() {
  const casesWith = (wrongAnswer) =>
    EXAMPLES.flatMap(([input, context, answer], index) => [
      { input, context, answer },
      { input, context, answer: wrongAnswer(index) },
    ]);
  const suites = [
    { checks: ['grounded'], cases: casesWith((index) => EXAMPLES[index][3]), enforce: false },
    { checks: ['relevant'], cases: casesWith((index) => EXAMPLES.at(index - 3)[2]), enforce: false },
  ];
  const { env, stop } = await serveRealModels([JUDGE]);
  const local = { use: `ollama:${JUDGE}`, 'max-tokens': 200, temperature: 0, concurrency: 1 };
  const results = await scoreSuites(suites, { config: { models: { local }, judge: 'local' }, env }).finally(
    stop,
  );
  const rows = results.map(({ cases }, index) => {
    const having = (isRight, pass) =>
      cases.filter(({ id, head }) => (id % 2 === 0) === isRight && head.pass === pass).length;
    return {
      check: suites[index].checks[0],
      answers: cases.length,
      unscored: having(true, null) + having(false, null),
      'right passed': having(true, true),
      'right failed': having(true, false),
      'wrong passed': having(false, true),
      'wrong failed': having(false, false),
    };
  });
  return { rows };
}

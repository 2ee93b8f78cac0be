// A stand-in that answers well only while one sentence of the real prompt reaches it, and a judge that notices.
import { serveStandIn } from '../../testbed/stand-in.ts';

const POOR = 'That is hard to say.';

const textsIn = (value) =>
  typeof value === 'object' && value
    ? Object.values(value).flatMap(textsIn)
    : typeof value === 'string'
      ? [value]
      : [];

function verdictOn(sent) {
  const isPoor = (tag) => {
    const answer = new RegExp(`<${tag}-\\w+>([^]*?)</${tag}-`).exec(sent)?.[1].trim();
    return !answer || answer.includes(POOR);
  };
  if (sent.includes('You grade one answer')) return { reason: 'Graded.', score: isPoor('answer') ? 1 : 10 };
  if (!sent.includes('You compare two answers')) return undefined;
  const [first, second] = [isPoor('first-answer'), isPoor('second-answer')];
  return { reason: 'Compared.', better: first === second ? 'tie' : first ? 'second' : 'first' };
}

/** `answer` gives the `good` answer or, for a request that the prompt has no part in, what is `always` said. */
export function serveModel(sentence, answer) {
  return serveStandIn(({ url, body }) => {
    const sent = textsIn(body).join('\n');
    const verdict = verdictOn(sent);
    if (verdict) return JSON.stringify(verdict);
    const { always, good } = answer({ url, body, sent });
    return always ?? (sent.includes(sentence) ? good : undefined) ?? POOR;
  });
}

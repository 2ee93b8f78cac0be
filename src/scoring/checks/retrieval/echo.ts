// An app that puts its own answer among its documents would be grounded whatever it said.
import { messageText } from '../../../core/content.ts';
import type { RetrievedDocument } from '../../../core/documents.ts';
import type { Reply } from '../../../core/reply.ts';
import { fold } from '../normalize.ts';

/** An answer may rightly be copied from a document. Where the app's calls were captured, they show which came first. */
export function withoutEchoes(documents: RetrievedDocument[], reply: Reply): RetrievedDocument[] {
  const answer = fold(reply.output);
  const holdsAnswer = (text = '') => fold(text).includes(answer);
  const calls = reply.calls ?? [];
  const writer = calls.find(({ output }) => holdsAnswer(output));
  if (!writer) return documents.filter(({ names, text = '' }) => names.length > 0 || fold(text) !== answer);
  const wasSent = writer.messages.some((message) => holdsAnswer(messageText(message)));
  return wasSent ? documents : documents.filter(({ text }) => !holdsAnswer(text));
}

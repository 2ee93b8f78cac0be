// What one side sent for a case, as labelled texts.
import { answerText } from '../../core/call-text.ts';
import type { CapturedCall, SentMessage } from '../../core/reply.ts';
import type { Message, Request } from '../../core/request.ts';
import type { RequestPart } from '../../core/result/request.ts';

/** An app is sent no messages. Its request is that of each model call that it was seen to make. */
export function requestParts(request: Request, calls: readonly CapturedCall[] = []): RequestPart[] {
  const { messages, tools, schema, settings } = request;
  const ofCall = (sent: CapturedCall, index: number) =>
    [
      { label: 'model', text: sent.model },
      ...sent.messages.map(messagePart),
      ...dataParts({ tools: sent.tools, settings: sent.settings }),
    ].map((part) => ({ ...part, call: index + 1 }));
  return [...messages.map(messagePart), ...dataParts({ tools, schema, settings }), ...calls.flatMap(ofCall)];
}

function messagePart({ role, content, toolCalls }: Message | SentMessage): RequestPart {
  const text =
    typeof content === 'string'
      ? content
      : content
          .map((part) =>
            part.type === 'text'
              ? part.text
              : `[${part.mediaType} ${part.name}, ${part.digest.slice(0, 8)}]\n`,
          )
          .join('');

  return { label: role, text: answerText({ output: text, toolCalls }) };
}

function dataParts(values: Record<string, object | undefined>): RequestPart[] {
  return Object.entries(values)
    .filter(([, value]) => value && Object.keys(value).length > 0)
    .map(([label, value]) => ({ label, text: JSON.stringify(value, null, 2) }));
}

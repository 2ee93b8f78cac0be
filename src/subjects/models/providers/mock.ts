// A model that answers from a file of rules, so that a suite can be tried without a key.
import { setTimeout as sleep } from 'node:timers/promises';
import { messageText, requestIdentity } from '../../../core/content.ts';
import { CallError } from '../../../core/failure.ts';
import { digest } from '../../../core/json.ts';
import type { Model } from '../../../core/model.ts';
import type { Request } from '../../../core/request.ts';
import { quote } from '../../../core/text.ts';
import { readMockFile } from '../mock/file.ts';
import { chooseAnswer, delayOf, type MockFile, textsOf } from '../mock/rules.ts';
import type { Provider } from '../provider.ts';

const CHARACTERS_PER_TOKEN = 4;

export const mock: Provider = {
  // The last two change nothing, but a mock can then stand in for any model.
  settings: ['max-tokens', 'temperature', 'params'],
  open(path, spec, tree) {
    const file = readMockFile(path, tree);
    return {
      endpoint: spec.use,
      definition: { rules: digest(file) },
      connect: () => mockCaller(file, path, spec['max-tokens']),
    };
  },
};

function mockCaller(file: MockFile, path: string, maxTokens = Infinity): Model['call'] {
  return async (request, { sample, signal }) => {
    const texts = textsOf(request);
    const [forAnswer, forDelay] = draws([file.seed ?? 0, requestIdentity(request), sample]);
    const answer = chooseAnswer(file, texts, forAnswer);
    if (!answer) {
      const remedy = 'Add a rule or a default.';
      throw new CallError(
        'rejected',
        `No rule in ${path} matches the message ${quote(texts.said)}. ${remedy}`,
      );
    }
    const latency = delayOf(answer.delay ?? file.delay, forDelay);
    if (latency > 0) {
      await sleep(latency, undefined, { signal }).catch(() => {
        throw new CallError('transient', 'The call was stopped.');
      });
    }
    const { toolCalls } = answer;
    const isCut = tokensIn(answer.output) > maxTokens;
    const output = isCut ? answer.output.slice(0, maxTokens * CHARACTERS_PER_TOKEN) : answer.output;
    const usage = { input: inputTokens(request), output: tokensIn(output + asJson(toolCalls)) };
    return { output, stop: isCut ? 'truncated' : 'complete', toolCalls, usage, latency };
  };
}

/** Two numbers from 0 up to 1 that depend on nothing but the key. */
function draws(key: unknown): [number, number] {
  const hex = digest(key);
  return [parseInt(hex.slice(0, 12), 16) / 16 ** 12, parseInt(hex.slice(12, 24), 16) / 16 ** 12];
}

function inputTokens({ messages, tools, schema }: Request): number {
  const texts = messages.map((message) => messageText(message) + asJson(message.toolCalls));
  return tokensIn(texts.join('') + asJson(tools) + asJson(schema));
}

function tokensIn(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}

function asJson(value: unknown): string {
  return value === undefined ? '' : JSON.stringify(value);
}

// The instructions that stand in no prompt file: those of code, of an app's captured calls and of `vars`.
import { inputFields, shownInput } from '../../core/case.ts';
import { messageText } from '../../core/content.ts';
import { splitInstructions } from '../../core/instructions.ts';
import type { Json } from '../../core/json.ts';
import { finalReply, type Transcript } from '../../core/transcript.ts';
import { isQuotable, REDACTED } from '../../platform/secrets.ts';
import { varyHead } from '../measure/varied.ts';
import type { Comparison, PlannedCase } from '../plan/plan.ts';
import { mapCases } from '../plan/requests.ts';
import type { Removal } from './removal.ts';

/** An app's calls are known only from an answer. */
export type TranscriptOf = (planned: PlannedCase) => Transcript | undefined;

interface SentSentence {
  shown: string;
  cases: Set<PlannedCase>;
}

/** A sentence counts if two cases send it and it is none of their data. Text that changes with the case is left out. */
export function sentRemovals(
  comparison: Comparison,
  transcriptOf: TranscriptOf,
  signal: AbortSignal,
): Removal[] {
  const sentences = new Map<string, SentSentence>();
  const split = new Map<string, string[]>();
  for (const planned of comparison.cases) {
    const transcript = transcriptOf(planned);
    const isData = dataTest(planned, transcript);
    for (const message of textsSent(planned, transcript)) {
      const own = split.get(message) ?? sentencesIn(message);
      split.set(message, own);
      for (const text of own.filter((each) => !isData(each))) {
        const known = sentences.get(text) ?? {
          shown: isQuotable(text, message) ? text : REDACTED,
          cases: new Set(),
        };
        sentences.set(text, known);
        known.cases.add(planned);
      }
    }
  }
  return [...sentences]
    .filter(([, { cases }]) => cases.size >= Math.min(2, comparison.cases.length))
    .map(([dropped, { shown, cases }]) => ({
      text: shown,
      async without() {
        const varied = await varyHead(comparison, { rewrite: { dropped } }, signal);
        return (await mapCases([...cases], varied)).filter((target) => target !== undefined);
      },
    }));
}

export function textsSent({ head }: PlannedCase, transcript: Transcript | undefined): string[] {
  const calls = (transcript && finalReply(transcript).calls) ?? [];
  return [...head.request.messages, ...calls.flatMap(({ messages }) => messages)]
    .filter(({ role }) => role !== 'tool')
    .map(messageText);
}

export function sentencesIn(message: string): string[] {
  return splitInstructions(message).flatMap(({ kind, text }) => (kind === 'markup' ? [] : text));
}

/** Data is what the case gave, what the app retrieved, and what a model wrote in an earlier call. */
function dataTest({ source: { fields } }: PlannedCase, transcript: Transcript | undefined) {
  const { context = null, calls = [] } = transcript ? finalReply(transcript) : {};
  const data = stringsIn([inputFields(fields), context, calls.slice(0, -1).map(({ output = '' }) => output)]);
  const input = shownInput(fields).trim();
  const holdsInput = (sentence: string) => input !== '' && ` ${sentence} `.includes(` ${input} `);
  return (sentence: string) => holdsInput(sentence) || data.some((text) => text.includes(sentence));
}

function stringsIn(value: Json): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

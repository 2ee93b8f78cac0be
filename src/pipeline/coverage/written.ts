// The instructions in a prompt's files. Each is taken out of the file, as a PR would do it.
import { isDeepStrictEqual } from 'node:util';
import { inputFields, mainInput } from '../../core/case.ts';
import { messageText } from '../../core/content.ts';
import { splitInstructions, withoutInstruction, type Instruction } from '../../core/instructions.ts';
import type { CaseSide } from '../measure/score.ts';
import { varyHead } from '../measure/varied.ts';
import type { Comparison, PlannedCase } from '../plan/plan.ts';
import { mapCases } from '../plan/requests.ts';
import { wordsIn, type PromptText } from './removal.ts';

const PLACEHOLDER = /\{\{[^]*?\}\}|\$?\{[\w.[\]]+\}/g;
const OPENS_BRANCH = /^\{%[-+]?\s*(if|unless|for|case)\b|^\{\{~?\s*#(if|unless|each|with)\b/;
const CLOSES_BRANCH = /^\{%[-+]?\s*end(if|unless|for|case)\b|^\{\{~?\s*\/(if|unless|each|with)\b/;

export async function writtenPieces(comparison: Comparison, signal: AbortSignal): Promise<PromptText[]> {
  const pieces: PromptText[] = [];
  const sent = new Map(
    comparison.cases.map((each) => [
      each.source,
      wordsIn(each.head.request.messages.map(messageText).join('\n')),
    ]),
  );
  for (const [file, whole] of comparison.head.subject.parts?.texts ?? []) {
    let branches = 0;
    for (const instruction of splitInstructions(whole, file)) {
      const { text, lines, kind } = instruction;
      branches += Number(OPENS_BRANCH.test(text)) - Number(CLOSES_BRANCH.test(text));
      const literals = literalsOf(text);
      const candidates = comparison.cases.filter(({ source }) =>
        literals.every((words) => sent.get(source)?.includes(words)),
      );
      const without = (cases = candidates) =>
        askedWithout(comparison, cases, { file, whole, instruction }, signal);
      const isWorded = kind !== 'markup' && literals.length > 0 && !holdsInput(text, comparison.cases);
      // What no request holds is a comment or a setting, unless it stands in a branch that no case takes.
      const isInstruction = isWorded && (branches > 0 || (await without(candidates.slice(0, 1))).length > 0);
      pieces.push({
        text,
        file,
        lines,
        ...(isInstruction && { without: () => without(branches > 0 ? [...comparison.cases] : candidates) }),
      });
    }
  }
  return pieces;
}

/** The words between its placeholders. */
const literalsOf = (text: string): string[] => text.split(PLACEHOLDER).map(wordsIn).filter(Boolean);

/** Whether a sentence of a request is this text, with its placeholders filled in. */
export function matcherOf(text: string): (sentence: string) => boolean {
  const pattern = new RegExp(`^${text.split(PLACEHOLDER).map(wordsIn).join('.*')}$`, 'u');
  return (sentence) => pattern.test(wordsIn(sentence));
}

/** Every case would miss its own question, which says nothing of the suite. */
function holdsInput(text: string, [first]: readonly PlannedCase[]): boolean {
  const fields = inputFields(first?.source.fields ?? {});
  const main = mainInput(fields);
  // Under `columns` the input stands in two fields.
  const names = Object.keys(fields).filter(
    (name) => main === undefined || isDeepStrictEqual(fields[name], main),
  );
  const used =
    text
      .match(PLACEHOLDER)
      ?.join(' ')
      .match(/[\p{L}\p{N}_-]+/gu) ?? [];
  return used.some((name) => names.includes(name));
}

async function askedWithout(
  comparison: Comparison,
  cases: PlannedCase[],
  { file, whole, instruction }: { file: string; whole: string; instruction: Instruction },
  signal: AbortSignal,
): Promise<CaseSide[]> {
  if (cases.length === 0) return [];
  const texts = new Map([[file, withoutInstruction(whole, instruction)]]);
  const varied = await varyHead(comparison, { texts }, signal);
  const targets = await mapCases(cases, async (planned) => {
    const target = await varied(planned);
    return target && differsOnlyInText(target, { comparison, planned, side: 'head' }) ? [target] : [];
  });
  return targets.flat();
}

function differsOnlyInText(...sides: [CaseSide, CaseSide]): boolean {
  const [one, other] = sides.map(({ comparison, planned }) => {
    const { messages, ...rest } = planned.head.request;
    return { text: messages.map(messageText).join(''), rest: [rest, comparison.head.subject.definition] };
  });
  return one?.text !== other?.text && isDeepStrictEqual(one?.rest, other?.rest);
}

// Takes each instruction out of a suite's prompt in turn, and finds out whether some case does worse.
import pMap from 'p-map';
import type { CoveredInstruction, PromptPiece } from '../../core/result/coverage.ts';
import type { SuiteResult } from '../../core/result/result.ts';
import { finalReply } from '../../core/transcript.ts';
import { FALSE_NOTICES, noticing } from '../../gate/coverage.ts';
import type { RunContext } from '../measure/context.ts';
import { CHARACTERS_PER_TOKEN } from '../measure/forecast.ts';
import type { MeasuredCase, MeasuredComparison } from '../measure/measured.ts';
import type { Measurement } from '../measure/score.ts';
import { CASES_AT_ONCE } from '../plan/requests.ts';
import { promptPieces } from './pieces.ts';
import { openProbe, wholeCase, type WholeCase } from './probe.ts';
import { isRemoval, type Removal } from './removal.ts';
import { sentencesIn, textsSent } from './sent.ts';

const NEVER_SENT = "No case's request holds it.";
const ALL_FAIL = 'Every case that sends it fails all its checks already.';
const UNCLEAR = 'The answers vary too much to tell.';
const STILL_SENT = 'It could not be taken out of what the app sends.';
export const NO_INSTRUCTIONS =
  'No instructions were found. An app has them only where its model calls are captured, and a sentence must be sent for at least two cases.';

type Covered = Pick<SuiteResult, 'coverage' | 'prompt'> & { error?: string; warning?: string };

interface CoverageRun {
  wholes: Map<string, WholeCase>;
  level: number;
  context: RunContext;
}

/** `whole` holds the first answers to the prompt as it is. `atOnce` is how many instructions are worked on together. */
export async function cover(
  whole: MeasuredComparison,
  context: RunContext,
  atOnce: number,
): Promise<Covered> {
  const { comparison, cases } = whole;
  const transcripts = new Map(cases.map(({ planned, head }) => [planned, head[0]?.transcript]));
  const pieces = await promptPieces(comparison, (planned) => transcripts.get(planned), context.signal);
  const removals = pieces.filter(isRemoval);
  if (removals.length === 0) return { warning: NO_INSTRUCTIONS };
  const prompt = pieces.map((piece): PromptPiece => (isRemoval(piece) ? removals.indexOf(piece) : piece));
  if (whole.error !== undefined)
    return { prompt, coverage: removals.map((each) => unmeasured(each, whole.error)) };

  const wholes = await pMap(
    cases,
    ({ planned, head }) => wholeCase({ comparison, planned, side: 'head' }, head, context),
    { concurrency: CASES_AT_ONCE },
  );
  const run = {
    wholes: new Map(wholes.map((each) => [each.target.planned.source.id, each])),
    level: FALSE_NOTICES / removals.length,
    context,
  };
  const done = context.progress('Taking out instructions', removals.length);
  const findings = await pMap(removals, (removal) => coverOne(removal, run).finally(done), {
    concurrency: atOnce,
  });
  return {
    prompt,
    coverage: findings.map(({ entry }) => entry),
    error: findings.find(({ isCutShort }) => isCutShort)?.entry.reason,
  };
}

function unmeasured({ text, file, lines }: Removal, reason: string | undefined): CoveredInstruction {
  const tokens = Math.ceil(text.length / CHARACTERS_PER_TOKEN);
  return { text, noticed: null, tokens, isEstimate: true, file, lines, reason };
}

async function coverOne(
  removal: Removal,
  { wholes, level, context }: CoverageRun,
): Promise<{ entry: CoveredInstruction; isCutShort?: true }> {
  context.signal.throwIfAborted();
  const sending = (await removal.without()).map((without) => ({
    without,
    whole: wholes.get(without.planned.source.id) as WholeCase,
  }));
  if (sending.length === 0) return { entry: { ...unmeasured(removal, NEVER_SENT), noticed: false } };
  const cases = sending.filter(({ whole }) => whole.score !== 0);
  if (cases.length === 0) return { entry: unmeasured(removal, ALL_FAIL) };

  const probe = openProbe(context);
  const found = await noticing(cases, probe, level);
  const firstAnswers = [...probe.firstAnswers.values()];
  const tokens = tokensSaved(firstAnswers);
  const entry = { ...unmeasured(removal, undefined), ...(tokens && { tokens, isEstimate: undefined }) };
  const cutShort = (reason: string | undefined) => ({
    entry: { ...entry, reason },
    isCutShort: true as const,
  });
  if (found.outcome === 'noticed') {
    const ids = found.cases.map(({ without }) => without.planned.source.id);
    return { entry: { ...entry, noticed: true, cases: ids } };
  }
  if (found.outcome === 'unclear') return { entry: { ...entry, reason: UNCLEAR } };
  if (found.outcome !== 'unnoticed') return cutShort(probe.trouble());
  return firstAnswers.some((each) => isStillSent(removal, each))
    ? cutShort(STILL_SENT)
    : { entry: { ...entry, noticed: false } };
}

/** The gateway rewrites an app's calls as they pass, and may have missed one. */
function isStillSent({ text }: Removal, { planned, head }: MeasuredCase): boolean {
  const isApp = planned.head.request.messages.length === 0;
  return isApp && textsSent(planned, head[0]?.transcript).some((sent) => sentencesIn(sent).includes(text));
}

/** By the model's own counts for its first request: a later one also holds the answers before it. */
function tokensSaved(firstAnswers: MeasuredCase[]): number | undefined {
  const inputOf = ([answer]: readonly Measurement[]) => {
    const reply = answer?.transcript && finalReply([answer.transcript[0]]);
    return (reply?.calls?.[0] ?? reply)?.usage?.input ?? NaN;
  };
  const saved = firstAnswers
    .map(({ base, head }) => inputOf(base) - inputOf(head))
    .filter((tokens) => tokens > 0);
  return saved.sort((a, b) => a - b)[Math.floor(saved.length / 2)];
}

// From what a kind of check finds to a score.
import { clip } from '../../core/text.ts';
import { isBrokenOff, rawOutput } from '../../core/transcript.ts';
import { redactAll } from '../../platform/secrets.ts';
import type { Check, Scored, Scorer, Scoring, Unscored } from './check.ts';
import type { Extract } from './extract.ts';
import { CannotScore, reaches, type CheckFinding, type Measure } from './kind.ts';
import { scoreMalformed } from './malformed.ts';

interface Rules extends Pick<Check, 'threshold' | 'passes'> {
  isInverted: boolean;
  extract: Extract | undefined;
  hasReadings: boolean;
}

const MAX_REASON_LENGTH = 500;

export function scorerOf(measure: Measure, rules: Rules): Scorer {
  return (scoring) =>
    isBrokenOff(scoring.answer)
      ? scoreMalformed((empty) => tryScoring(measure, rules, empty), rules, scoring)
      : tryScoring(measure, rules, scoring);
}

function tryScoring(measure: Measure, rules: Rules, scoring: Scoring): ReturnType<Scorer> {
  try {
    const score = scoreAnswer(measure, rules, scoring);
    return score instanceof Promise ? score.catch(unscored) : score;
  } catch (error) {
    return unscored(error);
  }
}

function scoreAnswer(measure: Measure, rules: Rules, scoring: Scoring): Scored | Promise<Scored> {
  const { extract } = rules;
  const output = extract?.readsReasoning ? rawOutput(scoring.transcript) : scoring.answer.output;
  const text = extract ? extract.from(output) : output;
  if (text !== undefined) return then(measure(text, scoring), (finding) => judged(finding, rules));

  // An answer without the part fails, also under `not-`, and still weighs in the metrics beside the check's own.
  const failed = { pass: false, reason: extract?.missing };
  if (!rules.hasReadings) return { value: 0, ...failed };
  return then(measure('', scoring), (finding) => ({ ...judged(finding, rules), ...failed }));
}

function judged(finding: CheckFinding, { threshold, passes, isInverted }: Rules): Scored {
  const { value, readings, labels } = finding;
  const isWithin = passes === 'above' ? reaches(value, threshold) : reaches(threshold, value);
  const pass = (finding.pass ?? isWithin) !== isInverted;
  const score: Scored = isInverted ? { value: Number(pass), pass } : { value, pass, readings, labels };
  if (!pass || finding.isNotable) score.reason = oneLine(finding.reason);
  if (finding.criteria)
    score.criteria = finding.criteria.map((each) => ({ ...each, reason: oneLine(each.reason) }));
  return score;
}

export function unscored(error: unknown): Unscored {
  // A pattern runs out of stack on such text as one word of a million letters.
  if (error instanceof RangeError)
    return { value: null, reason: `Cannot read this answer: ${error.message}.` };
  if (!(error instanceof CannotScore)) throw error;
  return { value: null, reason: oneLine(error.message), failure: error.failure };
}

export function oneLine(reason: string): string {
  return clip(redactAll(reason).replace(/\s+/g, ' ').trim(), MAX_REASON_LENGTH);
}

/** Stays synchronous where the measure is: a promise for each of 100,000 answers adds up. */
function then(finding: CheckFinding | Promise<CheckFinding>, next: (finding: CheckFinding) => Scored) {
  return finding instanceof Promise ? finding.then(next) : next(finding);
}

// What a script returned, as a finding.
import * as z from 'zod';
import { asText, isObject, objectOr, type Json } from '../../core/json.ts';
import { mean } from '../../core/numbers.ts';
import type { CriterionResult } from '../../core/result/case.ts';
import { clip, quote } from '../../core/text.ts';
import { redact } from '../../platform/secrets.ts';
import { CannotScore, reaches, type CheckFinding } from './kind.ts';
import { jsonSchema } from './target.ts';

export interface VerdictRules {
  /** The lowest and the highest score, if they are not 0 and 1. */
  scale: [number, number] | undefined;
  /** The named scores that each verdict must have, each with its metric. */
  named: { score: string; metric: string }[];
  /** The check's own. */
  metric: string;
  threshold: number;
}

const verdictSchema = z.object({
  score: z.number().optional(),
  pass: z.boolean().optional(),
  reason: jsonSchema.optional(),
});

/** Throws CannotScore for anything but a whole verdict. */
export function findingIn(returned: Json, rules: VerdictRules): CheckFinding {
  if (rules.named.length > 0) return withNamedScores(returned, rules);
  const { value, pass, reason } = scoreIn(returned, rules, '');
  return reason
    ? { value, pass, reason, isNotable: true }
    : { value, pass, reason: `The script returned ${shown(returned)}.` };
}

/** `where` names the score in a message. */
function scoreIn(returned: Json, { scale }: VerdictRules, where: string) {
  const [low, high] = scale ?? [0, 1];
  const refusal = (remedy: string) =>
    new CannotScore(`The script returned ${shown(returned)}${where}. ${remedy}`);
  const verdict = isObject(returned)
    ? returned
    : { [typeof returned === 'boolean' ? 'pass' : 'score']: returned };
  const { score, pass, reason } = verdictSchema.safeParse(verdict).data ?? {};
  if (score === undefined && pass === undefined)
    throw refusal(
      isObject(verdict.scores)
        ? 'List the names of its scores in the check\'s "scores".'
        : `Return true, false, a number from ${low} to ${high}, or { score, pass, reason }.`,
    );
  // In a workspace any text that a command prints reads as true, and "2/5" must not get full marks.
  if (scale && score === undefined && pass) throw refusal(`Return a score from ${low} to ${high}.`);
  if (score !== undefined && (score < low || score > high))
    throw refusal(
      `The score ${score} is not from ${low} to ${high}. Set the check's "scale" to the script's, as in scale: [1, 5].`,
    );
  const value = score === undefined ? Number(pass) : (score - low) / (high - low);
  return { value, pass, reason: reason ? asText(reason) : undefined, written: String(score ?? pass) };
}

/** The answer has to pass each of them, so that one score cannot pay for another. */
function withNamedScores(returned: Json, rules: VerdictRules): CheckFinding {
  const verdict = objectOr(returned);
  const given = new Map(Object.entries(objectOr(verdict.scores)));
  const passes = ({ value, pass }: { value: number; pass?: boolean }) =>
    pass ?? reaches(value, rules.threshold);
  const parts = rules.named.map(({ score, metric }) => {
    const part = given.get(score);
    if (part === undefined)
      throw new CannotScore(`The script returned no ${quote(score)} under "scores": ${shown(returned)}.`);
    return { score, metric, ...scoreIn(part, rules, ` for ${quote(score)}`) };
  });
  const criteria = parts.map((part): CriterionResult => ({
    criterion: part.score,
    pass: passes(part),
    reason: part.reason ? `${part.written}: ${part.reason}` : part.written,
  }));
  const overall = verdict.score === undefined ? undefined : scoreIn(verdict, rules, '');
  const value = overall?.value ?? mean(parts.map((part) => part.value));
  const isFailed = overall ? !passes(overall) : verdict.pass !== undefined && verdict.pass !== true;
  const listed = criteria.map(
    ({ criterion, pass, reason }) => `${criterion} ${pass ? 'passes' : 'fails'} (${reason})`,
  );
  return {
    value,
    pass: !isFailed && criteria.every(({ pass }) => pass),
    readings: {
      [rules.metric]: value,
      ...Object.fromEntries(parts.map((part) => [part.metric, part.value])),
    },
    criteria,
    reason: `${listed.join(', ')}. ${verdict.reason ? asText(verdict.reason) : ''}`,
    isNotable: true,
  };
}

/** Redacted first, since a cut could split a secret. */
function shown(returned: Json): string {
  return clip(redact(JSON.stringify(returned)), 80);
}

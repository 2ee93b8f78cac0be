import { fittingData, type SubjectInputs } from '../cases.ts';
import type { ProjectDraft, Scan } from '../draft.ts';
import { isAmongEvals } from '../repository/repository.ts';

/** How strongly a finding shows what the repository ships. */
export const STRENGTH = { evals: 3, modelCall: 2, nameOnly: 1 } as const;

/** How a text that instructs a model starts a line. */
export const INSTRUCTS = /^[fr]?\W*(You are|You're an?|Your (task|job|role)|system:)/im;

/** Something that could be a suite. */
export interface Finding {
  /** The file or folder. */
  path: string;
  /** Such as "The prompt prompts/triage.md". */
  title: string;
  why: string;
  strength: number;
  /** Orders findings of one strength. */
  weight: number;
  /** Throws a UserError if no suite can be made of it. */
  draft: () => ProjectDraft | Promise<ProjectDraft>;
}

/** A prompt or an app that ships is stronger evidence when there are cases for it. */
export function withData(finding: Finding, inputs: SubjectInputs, scan: Scan): Finding {
  const fit = fittingData(inputs, scan);
  if (!fit || finding.strength === STRENGTH.nameOnly) return finding;
  const why = `${finding.why}, and ${fit.dataSet.file} may hold its cases`;
  // What stands among the evals is a judge's prompt, which reads the same data.
  return {
    ...finding,
    why,
    strength: fit.isOwn && !isAmongEvals(inputs.file) ? STRENGTH.evals : finding.strength,
  };
}

/** The longest prompt is the likeliest to be the main one, and more so a system prompt. A judge's is not what ships. */
export function promptWeight(name: string, length: number): number {
  const isJudge = /judge|grader|rubric|eval/i.test(name);
  return Math.log2(1 + Math.min(length, 8000)) + (/system/i.test(name) ? 2 : 0) - (isJudge ? 10 : 0);
}

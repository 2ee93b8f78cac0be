import type { Scan } from '../draft.ts';
import { isAside } from '../repository/repository.ts';
import { findApps } from './apps.ts';
import { findCodePrompts } from './code-prompts.ts';
import { STRENGTH, type Finding } from './finding.ts';
import { findPromptFiles } from './prompt-files.ts';
import { findPromptfoo } from './promptfoo.ts';
import { findSkillEvals } from './skills.ts';
import { findTests } from './tests.ts';

/** The best first. */
export async function findEvidence(scan: Scan): Promise<Finding[]> {
  const all = [
    ...findTests(scan),
    ...findPromptfoo(scan),
    ...findSkillEvals(scan),
    ...(await findPromptFiles(scan)),
    ...findCodePrompts(scan),
    ...findApps(scan),
  ];
  // An example, whatever it comes with, ranks below all that ships and calls a model.
  const ships = ({ path, strength }: Finding) => Number(!isAside(path) && strength >= STRENGTH.modelCall);
  const isOwn = ({ path }: Finding) => Number(!isAside(path));
  return all.sort(
    (a, b) => ships(b) - ships(a) || b.strength - a.strength || isOwn(b) - isOwn(a) || b.weight - a.weight,
  );
}

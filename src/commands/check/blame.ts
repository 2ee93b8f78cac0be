// Adds the causes of each failed suite to the result, and the patch that takes them back.
import type { Config } from '../../pipeline/config/config.ts';
import { isOn } from '../../pipeline/config/schema.ts';
import type { Suite } from '../../pipeline/config/suite.ts';
import type { Assessment } from '../../pipeline/measure/assess.ts';
import type { Session } from '../job/session.ts';

export const isExplained = ({ spec }: Suite, config: Config): boolean =>
  isOn(spec.explain ?? config.spec.explain);

export interface ComparedSuites {
  assessments: readonly Assessment[];
  base: Config;
}

export async function blame({ assessments, base }: ComparedSuites, session: Session): Promise<void> {
  const { config, result, tree } = session;
  const failed = assessments.flatMap(({ plan, decided }) => {
    const { head } = plan.own;
    const suite = result.suites.find((each) => each.name === head.name);
    return suite?.verdict === 'fail' && isExplained(head, config) ? { suite, decided } : [];
  });
  if (failed.length === 0) return;
  const { explainSuite } = await import('../../pipeline/explain/explain.ts');
  const { patchFor } = await import('../../pipeline/explain/patch.ts');

  const explained = await Promise.all(
    failed.map(({ suite, decided }) => explainSuite(suite, decided, { base, head: config }, session)),
  );
  const fixes = explained.flatMap((each) => each?.fixedTexts ?? []);
  // Suites that share a file may want other versions of it, and no mix of those has been run.
  const isAgreed = (texts: ReadonlyMap<string, string>) =>
    [...texts].every(([file, text]) => fixes.every((other) => (other.get(file) ?? text) === text));
  result.patch = patchFor(new Map(fixes.filter(isAgreed).flatMap((texts) => [...texts])), tree);
  failed.forEach(({ suite }, index) => {
    const found = explained[index];
    if (!found) return;
    const isOffered =
      result.patch !== undefined && found.fixedTexts !== undefined && isAgreed(found.fixedTexts);
    Object.assign(suite, { causes: found.causes, revert: { ...found.revert, isOffered } });
  });
}

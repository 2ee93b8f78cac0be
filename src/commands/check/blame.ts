// Adds the causes of each failed suite to the result, and the patch that takes them back.
import { isDeepStrictEqual } from 'node:util';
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
  const suites = assessments.flatMap(
    ({
      plan: {
        own: { head },
      },
      decided,
    }) => {
      const suite = result.suites.find((each) => each.name === head.name);
      return suite ? { suite, decided, head } : [];
    },
  );
  const failed = suites.filter(({ suite, head }) => suite.verdict === 'fail' && isExplained(head, config));
  if (failed.length === 0) return;
  const { explainSuite, staysPassing } = await import('../../pipeline/explain/explain.ts');
  const { patchFor } = await import('../../pipeline/explain/patch.ts');

  const explained = new Map(
    await Promise.all(
      failed.map(
        async ({ suite, decided }) =>
          [suite, await explainSuite(suite, decided, { base, head: config }, session)] as const,
      ),
    ),
  );
  const fixed = new Map([...explained.values()].flatMap((found) => [...(found?.fixedTexts ?? [])]));

  // Every suite whose prompt the patch changes must have passed with just that change.
  const readers = suites
    .map((each) => ({
      ...each,
      texts: new Map([...fixed].filter(([file]) => each.head.subject.parts?.texts.has(file))),
    }))
    .filter(({ texts }) => texts.size > 0);
  const passes = await Promise.all(
    readers.map(async ({ suite, decided, head, texts }) =>
      suite.verdict === 'pass' && isExplained(head, config)
        ? staysPassing(suite, decided, texts, session)
        : isDeepStrictEqual(texts, explained.get(suite)?.fixedTexts),
    ),
  );
  const sharedBy = passes.includes(false) ? readers.map(({ suite }) => suite.name) : undefined;
  if (!sharedBy) result.patch = patchFor(fixed, tree);
  for (const [suite, found] of explained) {
    if (!found) continue;
    const { causes, revert, fixedTexts } = found;
    const isOffered = fixedTexts !== undefined && result.patch !== undefined;
    Object.assign(suite, { causes, revert: { ...revert, isOffered, sharedBy: fixedTexts && sharedBy } });
  }
}

import * as z from 'zod';
import { kind, no } from '../kind.ts';
import { compilePattern } from '../pattern.ts';
import { citationsIn, documentsCited, itemsOf } from '../retrieval/cited.ts';
import { retrievedBy } from '../retrieval/context.ts';
import { countSources, isSource, sourcesReader, sourcesSchema, SOURCES_FIELD } from '../retrieval/sources.ts';
import { quoteAll } from '../target.ts';
import { timeLimit } from '../time-limit.ts';

export const citations = kind({
  description:
    "What the answer cites is in the context, and it cites these sources, or the case's `sources`.",
  argument: sourcesSchema,
  options: {
    pattern: z
      .string()
      .optional()
      .describe('Finds a citation, as its first group, in place of the usual forms.'),
  },
  threshold: 1,
  statesExpectation: true,
  takesText: true,
  open(setup) {
    const { pattern } = setup.options;
    const find = pattern === undefined ? citationsIn : finderOf(pattern);
    const sourcesOf = sourcesReader(setup);
    return {
      readsField: (name) => setup.argument === undefined && name === SOURCES_FIELD,
      countCriteria: (testCase) => countSources(sourcesOf(testCase)),
      bind(testCase) {
        const sources = sourcesOf(testCase);
        return (text, scoring) => {
          const documents = retrievedBy(setup, testCase, scoring);
          const isKnown = (citation: string) => documentsCited(citation, documents).length > 0;
          const cited = [...new Set(find(text, isKnown))];
          if (cited.length === 0) return no('The answer cites nothing.');
          const unknown = cited.filter((citation) => !isKnown(citation));
          const meant = new Set(cited.flatMap((citation) => documentsCited(citation, documents)));
          const uncited = sources.filter((source) => ![...meant].some((each) => isSource(each, source)));
          const faults = [
            unknown.length > 0 && `Cited, but not retrieved: ${quoteAll(unknown)}.`,
            uncited.length > 0 &&
              `Expected, but not cited: ${quoteAll(uncited.map((any) => any.join(' or ')))}.`,
          ];
          // A product, so that more citations cannot make up for a missing source.
          const value = (1 - unknown.length / cited.length) * (1 - uncited.length / (sources.length || 1));
          return { value, reason: faults.filter(Boolean).join(' ') };
        };
      },
    };
  },
});

function finderOf(source: string): typeof citationsIn {
  const pattern = compilePattern(source, 'gm');
  const limited = timeLimit('The pattern');
  return (text, isKnown) =>
    limited(() => [...text.matchAll(pattern)]).flatMap(([whole, group]) => itemsOf(group ?? whole, isKnown));
}

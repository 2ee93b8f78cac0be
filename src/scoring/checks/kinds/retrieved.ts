import * as z from 'zod';
import { UserError } from '../../../core/errors.ts';
import { scoreMetric } from '../../../core/metric.ts';
import { count } from '../../../core/text.ts';
import { kind } from '../kind.ts';
import { retrievedBy } from '../retrieval/context.ts';
import { countSources, isSource, sourcesReader, sourcesSchema } from '../retrieval/sources.ts';
import { quoteAll } from '../target.ts';

// With no limit, an app could pass by returning every document that it has.
const DEFAULT_AT = 10;

export const retrieved = kind({
  description:
    "The share of these sources, or of the case's `sources`, among the first documents of the context.",
  argument: sourcesSchema,
  options: {
    at: z.int().positive().optional().describe(`How many documents count. The default is ${DEFAULT_AT}.`),
  },
  threshold: 1,
  statesExpectation: true,
  takesText: true,
  open(setup) {
    const { name, options } = setup;
    const { at = DEFAULT_AT } = options;
    const sourcesOf = sourcesReader(setup);
    const mrr = { ...scoreMetric(name, 'mrr'), title: `${name} MRR` };
    return {
      metrics: [scoreMetric(name), mrr],
      countCriteria: (testCase) => countSources(sourcesOf(testCase)),
      bind(testCase) {
        const sources = sourcesOf(testCase);
        if (sources.length === 0)
          throw new UserError(
            'The case has no "sources". Add them, give the check a list, or confine it with "categories".',
          );
        return (_, scoring) => {
          const documents = retrievedBy(setup, testCase, scoring);
          const ranks = sources.map((source) => documents.findIndex((each) => isSource(each, source)) + 1);
          const counted = ranks.filter((rank) => rank > 0 && rank <= at);
          const value = counted.length / sources.length;
          const places = sources.map(
            (source, index) =>
              `${quoteAll(source, ' or ')} is ${ranks[index] ? `at rank ${ranks[index]}` : 'missing'}`,
          );
          const among = documents.length > at ? ` among the first ${at} documents` : '';
          return {
            value,
            readings: { [name]: value, [mrr.name]: 1 / Math.min(...counted) },
            reason: `Found ${counted.length} of ${count(sources.length, 'source')}${among}: ${places.join(', ')}.`,
            isNotable: true,
          };
        };
      },
    };
  },
});

// Latency under load: each candidate is asked afresh with a fixed number of calls in flight.
import { openAnswers } from '../../answers/answers.ts';
import type { Budget } from '../../answers/budget.ts';
import type { Metric } from '../../core/metric.ts';
import type { Model, Question } from '../../core/model.ts';
import type { Scorecard } from '../../core/result/scorecard.ts';
import { valueOf } from '../../gate/estimate.ts';
import type { Plan } from '../../pipeline/plan/plan.ts';
import { scratchFolder } from '../../platform/files/scratch.ts';
import type { JobOptions } from '../job/options.ts';
import { addSpend, type Session } from '../job/session.ts';
import type { Candidate } from './candidates.ts';

type Load = NonNullable<Scorecard['load']>;

const FEWEST_CALLS = 20;
const CALLS_PER_SLOT = 4;

export async function measureLoad(
  session: Session,
  candidates: Candidate[],
  concurrencies: number[],
  options: JobOptions,
): Promise<Load> {
  const load: Load = [];
  for (const { name, plans } of candidates) {
    const asked = plans.flatMap(callsOf);
    for (const concurrency of asked.length > 0 ? concurrencies : []) {
      load.push({ candidate: name, concurrency, ...(await underLoad(session, asked, concurrency, options)) });
    }
  }
  return load;
}

type ModelCall = Pick<Question, 'model' | 'request'>;

function callsOf({ own: { head, cases } }: Plan): ModelCall[] {
  const { subject } = head;
  const model = subject.model && clocked(subject.model);
  return model ? cases.map((planned) => ({ model, request: planned.head.request })) : [];
}

async function underLoad(session: Session, asked: ModelCall[], concurrency: number, { signal }: JobOptions) {
  const calls = Math.max(FEWEST_CALLS, CALLS_PER_SLOT * concurrency);
  const answers = await openAnswers({
    stores: [scratchFolder()],
    fresh: true,
    fixedConcurrency: concurrency,
    budget: budgetLeft(session),
    signal,
  });
  const done = session.progress('Measuring under load', calls);
  const start = performance.now();
  try {
    const outcomes = await Promise.all(
      Array.from({ length: calls }, (_, index) => {
        const question = asked[index % asked.length] as ModelCall;
        return answers.ask({ ...question, sample: String(index), purpose: 'subject' }).finally(done);
      }),
    );
    const readings = outcomes.flatMap(({ answer }) => (answer ? [[{ latency: answer.latency }]] : []));
    const latency: Metric = { name: 'latency', title: 'Latency', better: 'lower', unit: 'ms' };
    return {
      median: valueOf({ ...latency, quantile: 0.5 }, readings),
      p95: valueOf({ ...latency, quantile: 0.95 }, readings),
      answersPerSecond: readings.length > 0 ? (1000 * readings.length) / (performance.now() - start) : null,
      errors: calls - readings.length,
    };
  } finally {
    answers.close();
    addSpend(session.result, answers.spend());
  }
}

function budgetLeft({ config, answers, result }: Session): Budget {
  const spent = [answers.spend(), result.spend].flatMap(({ subject, judge }) => [subject, judge]);
  const left = (limit: number | undefined, of: 'calls' | 'cost') =>
    limit === undefined
      ? undefined
      : Math.max(
          0,
          spent.reduce((rest, spend) => rest - (spend[of] ?? 0), limit),
        );
  return { calls: left(config.spec.budget?.calls, 'calls'), usd: left(config.spec.budget?.usd, 'cost') };
}

/** Under load, the wait in a server's queue is what is being measured, so the server's own timing will not do. */
function clocked(model: Model): Model {
  return { ...model, call: async (...call) => ({ ...(await model.call(...call)), latency: undefined }) };
}

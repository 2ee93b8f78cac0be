import { PASS_RATE, type Metric, type Readings } from '../../core/metric.ts';
import type { Reply } from '../../core/reply.ts';

const tokens = (name: string, title: string, better: Metric['better'] = 'lower'): Metric => ({
  name,
  title,
  better,
  unit: 'tokens',
  isDetail: true,
});
const latency = { better: 'lower', unit: 'ms', isTiming: true } as const;
const fault = { better: 'lower', unit: 'share', isDetail: true } as const;

export const PASS_RATE_METRIC: Metric = {
  name: PASS_RATE,
  title: 'Pass rate',
  better: 'higher',
  unit: 'share',
};

/** What every answer has, whatever the checks. */
export const ANSWER_METRICS: Metric[] = [
  { name: 'rating', title: 'Rating', better: 'higher', unit: 'score', isSparse: true },
  { name: 'tokens', title: 'Tokens', better: 'lower', unit: 'tokens' },
  tokens('input-tokens', 'Input tokens'),
  tokens('output-tokens', 'Output tokens'),
  tokens('cached-tokens', 'Cached tokens', 'higher'),
  tokens('reasoning-tokens', 'Reasoning tokens'),
  { name: 'cost', title: 'Cost', better: 'lower', unit: 'usd' },
  { name: 'latency', title: 'Latency', ...latency },
  { name: 'latency-median', title: 'Median latency', ...latency, quantile: 0.5, isDetail: true },
  { name: 'latency-p95', title: 'p95 latency', ...latency, quantile: 0.95, isDetail: true },
  {
    name: 'tokens-per-second',
    title: 'Tokens per second',
    better: 'higher',
    unit: 'rate',
    isTiming: true,
    isDetail: true,
  },
  {
    name: 'accuracy-per-token',
    title: 'Passes per 1,000 tokens',
    better: 'higher',
    unit: 'rate',
    isDetail: true,
  },
  { name: 'truncated', title: 'Truncated answers', ...fault },
  { name: 'empty', title: 'Empty answers', ...fault },
];

/** In the suites whose answers can take several. */
export const STEPS: Metric = { name: 'steps', title: 'Steps', better: 'lower', unit: 'rate' };

/** No check may take one of these names. */
export const RESERVED_NAMES = [
  PASS_RATE,
  'robustness',
  'composite',
  ...ANSWER_METRICS.map(({ name }) => name),
];

export function answerReadings(answer: Reply, pass: boolean | null, cost: number | undefined): Readings {
  const { usage: { input, output, cached, reasoning } = {}, latency: ms } = answer;
  const total = input === undefined || output === undefined ? undefined : input + output;
  return {
    tokens: total,
    'input-tokens': input,
    'output-tokens': output,
    'cached-tokens': cached,
    'reasoning-tokens': reasoning,
    cost,
    latency: ms,
    'latency-median': ms,
    'latency-p95': ms,
    'tokens-per-second': answer.tokensPerSecond ?? (output && ms ? (1000 * output) / ms : undefined),
    'accuracy-per-token': total && pass !== null ? [1000 * Number(pass), total] : undefined,
    truncated: Number(answer.stop === 'truncated'),
    empty: Number(answer.stop !== 'malformed' && answer.output.trim() === '' && !answer.toolCalls?.length),
    // Last, because V8 adds every key after a computed one singly, and there is an object for each answer.
    [PASS_RATE]: pass === null ? undefined : Number(pass),
  };
}

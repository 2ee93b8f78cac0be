import type { SideResult } from '../core/result/case.ts';
import { formatUsd, formatValue } from './format.ts';

/** An answer's tokens, time and cost, as far as they are known. */
export function expenseOf({ usage, latency, cost }: SideResult): string {
  return [
    usage?.input !== undefined && `${formatValue(usage.input, 'tokens')} tokens in`,
    usage?.output !== undefined && `${formatValue(usage.output, 'tokens')} tokens out`,
    latency !== undefined && formatValue(latency, 'ms'),
    cost !== undefined && formatUsd(cost),
  ]
    .filter(Boolean)
    .join(' · ');
}

import type { ModelPrice } from '@pydantic/genai-prices';
import type { Model } from '../../core/model.ts';
import type { Usage } from '../../core/reply.ts';
import type { Backend } from './provider.ts';
import type { Price } from './spec.ts';

/** Models that are on a vendor's list, and that anyone can also serve. */
const OPEN_WEIGHTS = /gpt-oss/i;

/** The rates are looked up once: the package takes a quarter of a millisecond for each sum. */
export async function openPrice(
  name: string,
  price: Price | undefined,
  list: Backend['priceList'],
): Promise<Model['cost']> {
  const rates = price ? ownRates(price) : list && (await listRates(name, list));
  return (usage) => rates && charge(rates, usage);
}

function ownRates(price: Price): ModelPrice {
  return {
    input_mtok: price.input,
    output_mtok: price.output,
    cache_read_mtok: price.cached,
    cache_write_mtok: price['cache-write'],
  };
}

/** A known host has its own list. An unknown host that serves one of the vendor's models is a gateway to it. */
async function listRates(
  name: string,
  { vendor, url }: NonNullable<Backend['priceList']>,
): Promise<ModelPrice | undefined> {
  const { calcPrice, findProvider } = await import('@pydantic/genai-prices');
  const host = findProvider({ providerApiUrl: url });
  if (url && !host && OPEN_WEIGHTS.test(name)) return undefined;
  const providerId = host?.id ?? vendor;
  // Some prices follow the clock, and a re-run should show the same cost.
  const timestamp = new Date(new Date().setUTCHours(12, 0, 0, 0));
  const rates = calcPrice({}, name, { providerId, timestamp })?.model_price;
  return rates?.input_mtok === undefined || rates.output_mtok === undefined ? undefined : rates;
}

function charge(rates: ModelPrice, usage: Usage): number | undefined {
  const { input, output, cached = 0, cacheWrite = 0, reasoning = 0 } = usage;
  if (input === undefined || output === undefined) return undefined;
  const rate = (key: string, otherwise = 0): number => {
    const price = rates[key] ?? otherwise;
    if (typeof price === 'number') return price;
    return price.tiers.findLast(({ start }) => input > start)?.price ?? price.base;
  };
  const [inputRate, outputRate] = [rate('input_mtok'), rate('output_mtok')];
  const perMillion =
    Math.max(0, input - cached - cacheWrite) * inputRate +
    cached * rate('cache_read_mtok', inputRate) +
    cacheWrite * rate('cache_write_mtok', inputRate) +
    (output - reasoning) * outputRate +
    reasoning * rate('output_reasoning_mtok', outputRate);
  return perMillion / 1e6 + rate('requests_kcount') / 1e3;
}

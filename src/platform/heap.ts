import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { MIB } from '../core/limits.ts';

/** Smallest first. From each size of the heap on, how far it may grow between collections. */
const pendingLimits = [
  { bytes: 64 * MIB, percent: 20 },
  { bytes: 400 * MIB, percent: 5 },
];

/**
 * On a machine with much memory, V8 lets the old generation grow fourfold between collections and gives the young
 * one 200 MB. This stops both once the heap is large, and no sooner: after any flag has changed, Node compiles its
 * own modules from source, which makes a short run about 15% slower.
 */
export function limitHeapGrowth(bytesToCome = 0): void {
  const [next] = pendingLimits;
  if (!next || getHeapStatistics().total_heap_size + bytesToCome < next.bytes) return;
  pendingLimits.shift();
  setFlagsFromString(`--heap-growing-percent=${next.percent} --semi-space-growth-factor=1`);
}

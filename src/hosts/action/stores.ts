// Which stores a job writes and reads. The cache looks among a PR's own entries first, so the baseline has a key
// that no PR writes: otherwise a PR's first entry would hide every later baseline from it.
import { context } from '@actions/github';
import { modelCacheFolder } from '../../scoring/local-models/cache-folder.ts';
import { CachedFolder } from './cache.ts';
import { pullNumber } from './event.ts';
import { folderOf, nameOf } from './folders.ts';
import type { ActionJob, Inputs } from './inputs.ts';

export interface Stores {
  own: CachedFolder;
  others: CachedFolder[];
}

export function localModels(config: string): CachedFolder {
  return new CachedFolder(modelCacheFolder(), `${nameOf(config)}-models`);
}

export function storesFor(job: ActionJob, config: string, { shard, shards }: Inputs): Stores {
  const pull = pullNumber();
  const scope = pull === undefined ? context.eventName : `pr-${pull}`;
  const folder = (part: string, key = `${part}-${scope}`) =>
    new CachedFolder(folderOf(config, part), `${nameOf(config)}-${key}`);
  const baseline = folder('baseline', 'baseline');

  if (pull === undefined && (job === 'record' || job === 'watch')) return { own: baseline, others: [] };
  if (shard) return { own: folder(`shard-${shard.index}`), others: [folder('store'), baseline] };
  const ofShards = Array.from({ length: shards }, (_, index) => folder(`shard-${index + 1}`));
  return { own: folder('store'), others: [baseline, ...ofShards] };
}

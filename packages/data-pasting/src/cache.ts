import type { PixelMap, Source } from '@oodseg/core';

/** The bytes of an item's pixel maps. */
function byteSize(item: object): number {
  const maps: (Partial<PixelMap<ArrayBufferView>> | undefined)[] = Object.values(item);
  return maps.reduce((total, map) => total + (map?.data?.byteLength ?? 0), 0);
}

/**
 * Keeps decoded items until one no longer fits into `budget` bytes; the others are then read only
 * as far as they are needed. Nothing is evicted: an epoch visits every item once, so replacing one
 * with another would never raise the hit rate.
 */
export function cachedSource<Item extends object>(
  source: Source<Item>,
  budget: number,
): Source<Item> {
  const cache = new Map<number, Item>();
  let free = budget;
  return {
    length: source.length,
    async load(index, hint) {
      const kept = cache.get(index);
      if (kept) return kept;
      if (free <= 0) return source.load(index, hint);
      const item = await source.load(index);
      if (!cache.has(index)) free -= byteSize(item);
      if (free >= 0) cache.set(index, item);
      return item;
    },
  };
}

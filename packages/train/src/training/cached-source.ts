import type { PixelMap, Source } from '@oodseg/core';

/** The bytes of an item's pixel maps. */
function byteSize(item: object): number {
  const maps: (Partial<PixelMap<ArrayBufferView>> | undefined)[] = Object.values(item);
  return maps.reduce((total, map) => total + (map?.data?.byteLength ?? 0), 0);
}

/**
 * Keeps decoded items until they fill `budget` bytes. Nothing is evicted: an epoch visits every
 * item once, so replacing one with another would never raise the hit rate.
 */
export function cachedSource<Item extends object>(
  source: Source<Item>,
  budget: number,
): Source<Item> {
  const cache = new Map<number, Item>();
  let free = budget;
  return {
    length: source.length,
    async load(index) {
      const item = cache.get(index) ?? (await source.load(index));
      if (!cache.has(index) && byteSize(item) <= free) {
        cache.set(index, item);
        free -= byteSize(item);
      }
      return item;
    },
  };
}

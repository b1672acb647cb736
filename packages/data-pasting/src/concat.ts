import type { Source } from '@oodseg/core';

/**
 * The items of `sources`, one source after another. An epoch then draws from each in proportion to
 * its length; list a source twice to double its weight. Labelled sources must agree on their classes.
 */
export function concatSources<Item>(sources: readonly Source<Item>[]): Source<Item> {
  const length = sources.reduce((sum, source) => sum + source.length, 0);
  function locate(index: number): [source: Source<Item>, index: number] {
    let within = index;
    for (const source of sources) {
      if (within >= 0 && within < source.length) return [source, within];
      within -= source.length;
    }
    throw new RangeError(`There is no item ${index} among ${length}.`);
  }
  return {
    length,
    async load(index, hint) {
      const [source, within] = locate(index);
      return source.load(within, hint);
    },
  };
}

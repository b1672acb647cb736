import { Random } from '@oodseg/core';
import { PixelRanking } from '@oodseg/metrics';
import { gatherShares } from '../evaluation/across-ranks.js';
import { coarseRanking, MOST_GROUPS } from '../evaluation/intervals.js';
import type { ScoredPixels } from '../evaluation/spool.js';
import type { Ranks } from '../ranks/index.js';

/** Of an inlier image. An object that covers 1% of it keeps some hundreds. */
const SAMPLED_PIXELS = 2 ** 15;

/** An item of a list, and the group that it falls to. */
export interface Grouped<Item> {
  readonly item: Item;
  readonly group: number;
}

/**
 * The units that a protocol's bootstrap draws: a sample of the pixels of each, as a small ranking.
 * Ranks take whole groups, so the intervals do not depend on how many ranks there are.
 */
export class ImageGroups {
  private readonly samples = new Map<number, { random: Random; ranking: PixelRanking }>();
  private readonly count: number;

  /**
   * There is a group for each of the inlier `images`, up to a limit. `pixels` is the size of one
   * of them, or undefined if no intervals are wanted.
   */
  constructor(
    images: number,
    private readonly pixels: number | undefined,
    private readonly ranks: Ranks,
  ) {
    this.count = Math.min(images, MOST_GROUPS);
  }

  /** Deals `items` out to the groups, and returns those of this rank. */
  share<Item>(items: readonly Item[]): Grouped<Item>[] {
    const { rank, size } = this.ranks;
    return items
      .map((item, at) => ({ item, group: at % this.count }))
      .filter(({ group }) => group % size === rank);
  }

  /** Adds an image to a group. With a `weight` under 1, fewer of its pixels count. */
  add(group: number, pixels: ScoredPixels, weight = 1): void {
    if (this.pixels === undefined) return;
    const { random = new Random('image groups', group), ranking } = this.samples.get(group) ?? {};
    const added = coarseRanking(pixels, Math.max(this.pixels / SAMPLED_PIXELS, 1) / weight, random);
    this.samples.set(group, { random, ranking: ranking?.merge(added) ?? added });
  }

  /** The rankings of all ranks' groups. */
  async gather(): Promise<PixelRanking[]> {
    const own = [...this.samples.values()].map(({ ranking }) => ranking.serialise());
    return (await gatherShares(own, this.ranks)).map((state) => PixelRanking.restore(state));
  }
}

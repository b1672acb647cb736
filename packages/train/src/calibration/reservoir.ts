import type { Random } from '@oodseg/core';

/**
 * Chooses a uniform sample of a stream whose length is not known (Li's algorithm L). The caller
 * keeps the items. Random numbers are drawn only for those that enter the sample.
 */
export class Reservoir {
  /** How many items were offered. */
  seen = 0;
  private weight = 1;
  private nextChosen: number;

  constructor(
    private readonly capacity: number,
    private readonly random: Random,
  ) {
    this.nextChosen = capacity + this.gap();
  }

  /** How many slots are filled. */
  get size(): number {
    return Math.min(this.seen, this.capacity);
  }

  /** The slot for the next item, or −1 if it is passed over. */
  offer(): number {
    const index = this.seen++;
    if (index < this.capacity) return index;
    if (index < this.nextChosen) return -1;
    this.nextChosen += 1 + this.gap();
    return this.random.integer(this.capacity);
  }

  private gap(): number {
    this.weight *= (1 - this.random.uniform()) ** (1 / this.capacity);
    return Math.floor(Math.log(1 - this.random.uniform()) / Math.log1p(-this.weight));
  }
}

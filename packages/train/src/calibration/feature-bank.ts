import type { CreateGatherer } from './gatherer.js';
import { Reservoir } from './reservoir.js';

/** The time that kNN takes grows with this. */
const BANK_SIZE = 2048;
/** The search is quickest in a bank of a multiple of this. */
const GROUP = 64;

/** A `bank` of inlier features in which each class has an equal share, as far as it can fill it. */
export const featureBank: CreateGatherer = (classCount, random) => {
  const classes = Array.from({ length: classCount }, (_, label) => ({
    reservoir: new Reservoir(BANK_SIZE, random.fork(label)),
    kept: [] as Float32Array[],
  }));
  return {
    add({ features }) {
      for (const { label, values } of features) {
        const slot = classes[label].reservoir.offer();
        // A copy, because a view would keep its whole image's features alive.
        if (slot >= 0) classes[label].kept[slot] = values.slice();
      }
    },
    compute() {
      const inTurns = classes
        .flatMap(({ kept }) =>
          Array.from(random.permutation(kept.length), (slot, turn) => ({ row: kept[slot], turn })),
        )
        .sort((a, b) => a.turn - b.turn);
      const available = Math.min(inTurns.length, BANK_SIZE);
      const size = available < GROUP ? available : available - (available % GROUP);
      const rows = inTurns.slice(0, size).flatMap(({ row }) => [...row]);
      return { bank: { shape: [size, rows.length / size], data: Float32Array.from(rows) } };
    },
  };
};

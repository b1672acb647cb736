import { countInCells } from './count-cells.js';
import type { KeyBuffer } from './keys.js';
import { FIRST_TOLERANCE, RELATIVE_SLACK, Steps } from './steps.js';

/** Keys that share their high 16 bits form a block, which is cut into equal cells. */
const BLOCK_KEYS = 2 ** 16;

/** Cells are planned to fill to this share of their limit, so that few overflow by chance. */
const PLANNED_FILL = 0.6;

/** Among the highest scores, cells would have to be so fine that sorting is cheaper. */
const LEAST_WEIGHT = 1 / 16;

/** Counts take one byte, so that they stay in the cache. */
const MOST_COUNT = 255;

interface Block {
  /** The high 16 bits of its keys, signed. */
  readonly high: number;
  readonly firstCell: number;
  readonly cells: number;
  /** The negatives that scored higher when it was planned. */
  readonly rank: number;
  /** The share of the full slack that a cell at that rank may hold. */
  readonly weight: number;
}

/** Blocks for the scores that `steps` has seen, with more cells where more negatives lie. */
function planBlocks(steps: Steps, share: number): Block[] {
  const { keys, negatives, length, totalNegatives } = steps;
  const blocks: Block[] = [];
  for (let step = 0, rank = 0, firstCell = 0; step < length;) {
    const high = keys[step] >> 16;
    while (step < length && keys[step] >> 16 === high) step++;
    const reached = negatives[step - 1] + steps.negativeSlack[step - 1];
    const weight = Math.min((RELATIVE_SLACK * rank) / totalNegatives, 1);
    if (weight >= LEAST_WEIGHT && reached > rank) {
      const wanted = (reached - rank) / (PLANNED_FILL * share * weight * totalNegatives);
      const cells = Math.min(Math.ceil(wanted), BLOCK_KEYS);
      blocks.push({ high, firstCell, cells, rank, weight });
      firstCell += cells;
    }
    rank = Math.max(rank, reached);
  }
  return blocks;
}

/**
 * Counts negatives in narrow ranges of scores, which spares sorting them. The ranges follow the
 * scores seen so far. A cell's count becomes slack, so each takes only a few millionths of the
 * pixels, and the rest are left to be sorted: a poor plan costs time, never accuracy.
 */
export class Cells {
  /** For each block, at four times its unsigned high bits: first cell, cells, limit. */
  private readonly table = new Int32Array(4 * BLOCK_KEYS);
  private readonly counts: Uint8Array;
  private readonly blocks: Block[];
  private readonly share: number;
  private offered = 0;

  constructor(steps: Steps) {
    this.share = FIRST_TOLERANCE / steps.capacity;
    this.blocks = planBlocks(steps, this.share);
    this.counts = new Uint8Array(this.blocks.reduce((sum, { cells }) => sum + cells, 1));
    for (const { high, firstCell, cells } of this.blocks) {
      this.table.set([firstCell, cells], 4 * (high & 0xffff));
    }
  }

  /** Counts the float32 values that `parts` hold the bits of. Those that do not fit go to `rest`. */
  take(parts: readonly Int32Array[], rest: KeyBuffer): void {
    for (const part of parts) this.offered += part.length;
    this.raiseLimits();
    countInCells(parts, this.table, this.counts, rest);
  }

  /** The counted negatives as a step function. */
  toSteps(): Steps {
    const { blocks, counts } = this;
    const steps = new Steps(counts.length + blocks.length);
    steps.reset(steps.capacity, 0);
    let total = 0;
    blocks.forEach(({ high, firstCell, cells }, index) => {
      const firstKey = high * BLOCK_KEYS;
      for (let cell = 0; cell < cells; cell++) {
        const count = counts[firstCell + cell];
        const slack = cells === BLOCK_KEYS ? 0 : count;
        total += count;
        steps.push(firstKey + Math.ceil((cell * BLOCK_KEYS) / cells), 0, total - slack, 0, slack);
      }
      if (blocks.at(index + 1)?.high !== high + 1)
        steps.push(firstKey + BLOCK_KEYS, 0, total, 0, 0);
    });
    steps.totalNegatives = total;
    return steps;
  }

  private raiseLimits(): void {
    const { counts, offered, share, table } = this;
    let above = 0;
    for (const { high, firstCell, cells, rank, weight } of this.blocks) {
      const limit = share * Math.min(weight * offered, RELATIVE_SLACK * (rank + above));
      // A cell of one key has no slack.
      table[4 * (high & 0xffff) + 2] =
        cells === BLOCK_KEYS ? MOST_COUNT : Math.min(limit, MOST_COUNT);
      if (RELATIVE_SLACK * (rank + above) >= offered) continue;
      for (let cell = firstCell; cell < firstCell + cells; cell++) above += counts[cell];
    }
  }
}

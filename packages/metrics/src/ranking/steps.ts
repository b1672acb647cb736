import { InputError } from '@oodseg/core';
import { countDistinct, END_KEY } from './keys.js';

/** The true positive rate at which FPR95 is read. */
export const TARGET_RECALL = 0.95;

/**
 * FPR95 jumps when negatives crowd where the target recall is reached, and they may arrive later.
 * So within this distance of that recall, the positives' slack shrinks, down to a least share.
 */
const NEAR_TARGET = 0.1;
const LEAST_SHARE = 1 / 64;

const MOST_SLACK = 2 ** 32 - 1;

/** Near the top, precision depends on few pixels: there the slack is relative to the rank. */
export const RELATIVE_SLACK = 4;

/** The first tolerance is this over the capacity: about the least at which the steps will fit. */
export const FIRST_TOLERANCE = 8;
const TOLERANCE_GROWTH = 1.25;

/**
 * How many positives and negatives score at least t, as a step function of t with a proven margin.
 * For t from the score of `keys[i]` down to just above that of `keys[i + 1]`, there are between
 * `positives[i]` and `positives[i] + positiveSlack[i]` positives; likewise negatives.
 *
 * Two such functions merge by addition, which loses nothing. When the steps outnumber the capacity,
 * a step is absorbed into the one before it as slack, provided that the slack of both classes stays
 * within `tolerance` of their totals. A heavy tie is therefore never absorbed, and pixels that later
 * crowd into a coarse stretch get steps of their own. This is Greenwald and Khanna's quantile
 * summary, kept for two classes at once.
 */
export class Steps {
  keys: Int32Array = new Int32Array(0);
  positives: Float64Array = new Float64Array(0);
  negatives: Float64Array = new Float64Array(0);
  positiveSlack: Uint32Array = new Uint32Array(0);
  negativeSlack: Uint32Array = new Uint32Array(0);
  length = 0;
  totalPositives = 0;
  totalNegatives = 0;
  /** 0 while every distinct score has a step of its own. */
  tolerance = 0;

  // The most that the last step can absorb.
  private positiveLimit = -1;
  private negativeLimit = -1;

  constructor(readonly capacity: number) {}

  /** Becomes `base` plus pixels, given by their keys in ascending order. */
  setToSumWithPixels(base: Steps, positiveKeys: Int32Array, negativeKeys: Int32Array): void {
    this.totalPositives = base.totalPositives + positiveKeys.length;
    this.totalNegatives = base.totalNegatives + negativeKeys.length;
    // Filling every step only to coarsen them all would cost as much as the sort.
    const overflows = base.tolerance === 0 && countDistinct(negativeKeys) > this.capacity;
    this.reset(
      base.length + positiveKeys.length + negativeKeys.length,
      overflows ? FIRST_TOLERANCE / this.capacity : base.tolerance,
    );
    const end = END_KEY;
    let step = 0;
    let p = 0;
    let n = 0;
    let positives = 0;
    let negatives = 0;
    let positiveSlack = 0;
    let negativeSlack = 0;
    for (;;) {
      const stepKey = step < base.length ? base.keys[step] : end;
      const positiveKey = p < positiveKeys.length ? positiveKeys[p] : end;
      const otherKey = Math.min(stepKey, positiveKey);

      // Most pixels are negatives that the last step can absorb: they get a loop of their own.
      const first = n;
      const room = Math.max(this.negativeLimit - negatives - negativeSlack, 0);
      const stop = Math.min(room, negativeKeys.length) | 0;
      while (n < stop && negativeKeys[n] < otherKey) n++;
      if (n > first) {
        const last = this.length - 1;
        this.negativeSlack[last] = negatives + negativeSlack + n - this.negatives[last];
      }

      const key = Math.min(otherKey, n < negativeKeys.length ? negativeKeys[n] : end);
      if (key === end) return;
      while (p < positiveKeys.length && positiveKeys[p] === key) p++;
      while (n < negativeKeys.length && negativeKeys[n] === key) n++;
      if (stepKey === key) {
        positives = base.positives[step];
        negatives = base.negatives[step];
        positiveSlack = base.positiveSlack[step];
        negativeSlack = base.negativeSlack[step++];
      }
      this.push(key, positives + p, negatives + n, positiveSlack, negativeSlack);
    }
  }

  /** Becomes `a` plus `b`. */
  setToSum(a: Steps, b: Steps): void {
    this.totalPositives = a.totalPositives + b.totalPositives;
    this.totalNegatives = a.totalNegatives + b.totalNegatives;
    this.reset(a.length + b.length, Math.max(a.tolerance, b.tolerance));
    for (let i = 0, j = 0; i < a.length || j < b.length;) {
      const aKey = i < a.length ? a.keys[i] : END_KEY;
      const bKey = j < b.length ? b.keys[j] : END_KEY;
      if (aKey <= bKey) i++;
      if (bKey <= aKey) j++;
      this.push(
        Math.min(aKey, bKey),
        (i ? a.positives[i - 1] : 0) + (j ? b.positives[j - 1] : 0),
        (i ? a.negatives[i - 1] : 0) + (j ? b.negatives[j - 1] : 0),
        (i ? a.positiveSlack[i - 1] : 0) + (j ? b.positiveSlack[j - 1] : 0),
        (i ? a.negativeSlack[i - 1] : 0) + (j ? b.negativeSlack[j - 1] : 0),
      );
    }
  }

  /** Empties the steps, with room for `mostSteps`. */
  reset(mostSteps: number, tolerance: number): void {
    if (tolerance * Math.max(this.totalPositives, this.totalNegatives) > MOST_SLACK) {
      throw new InputError(`capacity is ${this.capacity}, too small for so many pixels: raise it.`);
    }
    if (this.keys.length < Math.min(mostSteps, this.capacity)) {
      const room = Math.min(2 * mostSteps, this.capacity);
      this.keys = new Int32Array(room);
      this.positives = new Float64Array(room);
      this.negatives = new Float64Array(room);
      this.positiveSlack = new Uint32Array(room);
      this.negativeSlack = new Uint32Array(room);
    }
    this.tolerance = tolerance;
    this.length = 0;
    this.positiveLimit = this.negativeLimit = -1;
  }

  /** Adds a step after all others, or absorbs it into the last. */
  push(
    key: number,
    positives: number,
    negatives: number,
    positiveSlack: number,
    negativeSlack: number,
  ): void {
    const mostPositives = positives + positiveSlack;
    const mostNegatives = negatives + negativeSlack;
    if (mostPositives <= this.positiveLimit && mostNegatives <= this.negativeLimit) {
      const last = this.length - 1;
      this.positiveSlack[last] = mostPositives - this.positives[last];
      this.negativeSlack[last] = mostNegatives - this.negatives[last];
      return;
    }
    while (this.length === this.capacity) this.coarsen();
    const step = this.length++;
    this.keys[step] = key;
    this.positives[step] = positives;
    this.negatives[step] = negatives;
    this.positiveSlack[step] = positiveSlack;
    this.negativeSlack[step] = negativeSlack;
    this.positiveLimit = positives + this.positiveAllowance(positives, positiveSlack);
    this.negativeLimit = negatives + this.allowance(negatives, this.totalNegatives);
  }

  private positiveAllowance(rank: number, slack: number): number {
    const full = this.allowance(rank, this.totalPositives);
    const fromTarget = Math.abs(rank / (this.totalPositives + 1) - TARGET_RECALL);
    let allowed = full * Math.max(fromTarget / NEAR_TARGET, LEAST_SHARE);
    // Slack from when the target lay elsewhere cannot be undone, and must not stop all absorbing.
    while (allowed < Math.min(slack, full)) allowed *= 2;
    return Math.min(allowed, full);
  }

  private allowance(rank: number, total: number): number {
    return this.tolerance * Math.min(total, RELATIVE_SLACK * rank + 1);
  }

  /** Raises the tolerance and passes the steps through it again, in place. */
  private coarsen(): void {
    const { length, keys, positives, negatives, positiveSlack, negativeSlack } = this;
    const tolerance = Math.max(TOLERANCE_GROWTH * this.tolerance, FIRST_TOLERANCE / this.capacity);
    this.reset(length, tolerance);
    for (let step = 0; step < length; step++) {
      this.push(
        keys[step],
        positives[step],
        negatives[step],
        positiveSlack[step],
        negativeSlack[step],
      );
    }
  }
}

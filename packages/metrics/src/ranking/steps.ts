import { END_KEY } from './keys.js';

/** Near the top, precision depends on few pixels: there the slack is relative to the rank. */
const RELATIVE_SLACK = 4;

/** The first tolerance is this over the capacity: about the least at which the steps will fit. */
const FIRST_TOLERANCE = 4;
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
    this.reset(base.length + positiveKeys.length + negativeKeys.length, base.tolerance);
    this.totalPositives = base.totalPositives + positiveKeys.length;
    this.totalNegatives = base.totalNegatives + negativeKeys.length;
    let [step, p, n] = [0, 0, 0];
    let [positives, negatives, positiveSlack, negativeSlack] = [0, 0, 0, 0];
    for (;;) {
      const stepKey = step < base.length ? base.keys[step] : END_KEY;
      const positiveKey = p < positiveKeys.length ? positiveKeys[p] : END_KEY;
      const negativeKey = n < negativeKeys.length ? negativeKeys[n] : END_KEY;
      const key = Math.min(stepKey, positiveKey, negativeKey);
      if (key === END_KEY) return;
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
    this.reset(a.length + b.length, Math.max(a.tolerance, b.tolerance));
    this.totalPositives = a.totalPositives + b.totalPositives;
    this.totalNegatives = a.totalNegatives + b.totalNegatives;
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

  private reset(mostSteps: number, tolerance: number): void {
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

  private push(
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
    this.positiveLimit =
      positives + this.tolerance * Math.min(this.totalPositives, RELATIVE_SLACK * positives + 1);
    this.negativeLimit =
      negatives + this.tolerance * Math.min(this.totalNegatives, RELATIVE_SLACK * negatives + 1);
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

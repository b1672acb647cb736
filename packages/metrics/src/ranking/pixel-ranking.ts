import {
  checkWhole,
  IGNORE_LABEL,
  OUTLIER_LABEL,
  runEnds,
  type LabelMap,
  type ScoreMap,
} from '@oodseg/core';
import type { Accumulator } from '../accumulator.js';
import { checkScores, checkSizes, UNNAMED } from '../checks.js';
import { fromBase64, toBase64 } from './base64.js';
import { Cells } from './cells.js';
import { bestF1, rankingCurves, type RankingCurves } from './curves.js';
import { errorBounds } from './error-bounds.js';
import { KeyBuffer } from './keys.js';
import { restoreSteps, serialiseSteps, type StepsState } from './steps-state.js';
import { Steps } from './steps.js';
import { sweepSteps, type RankingFigures } from './sweep.js';

/** How well scores rank outlier pixels above inlier pixels, pooled over all images. */
export interface RankingScores extends RankingFigures {
  /** The highest pixel F1 of any threshold. */
  bestF1: number;
  /** The mask `score > bestF1Threshold` has that F1. `ComponentMetrics` takes this. */
  bestF1Threshold: number;
  /** How many outlier pixels were seen. */
  positives: number;
  /** How many inlier pixels were seen. */
  negatives: number;
  /** Whether every distinct score was kept apart, so that the figures are exact. */
  exact: boolean;
  /** The most by which each figure can differ from its exact value: a bound, not an estimate. */
  maxError: RankingFigures;
  curves: RankingCurves;
}

/** Settings of `PixelRanking`. */
export interface PixelRankingOptions {
  /** The most thresholds kept. Memory and accuracy both grow with it. Default 2²¹. */
  capacity?: number;
}

/** A serialised `PixelRanking`. */
export interface PixelRankingState {
  steps: StepsState;
  waitingPositives: string;
  waitingNegatives: string;
}

const DEFAULT_CAPACITY = 2 ** 21;
const LEAST_CAPACITY = 16;

/** Pixels wait until there are this many for each step, which pays for rewriting the steps. */
const BATCH_PER_STEP = 2;

/** However small the capacity, an image is sorted in pieces of this many pixels. */
const LEAST_CHUNK = 2 ** 16;

/**
 * Pixel AP, AUROC and FPR95 of any float32 scores, in bounded memory. Pixels labelled
 * `OUTLIER_LABEL` are positives, `IGNORE_LABEL` is skipped, and all others are negatives.
 * Pixels are sorted in batches and folded into a summary that is exact until it is full. From
 * then on, most negatives are only counted.
 */
export class PixelRanking implements Accumulator<RankingScores, PixelRankingState> {
  private steps: Steps;
  private spareSteps: Steps;
  private readonly positives = new KeyBuffer();
  private readonly negatives = new KeyBuffer();
  private readonly spareKeys = new KeyBuffer();
  private cells: Cells | undefined;

  constructor({ capacity = DEFAULT_CAPACITY }: PixelRankingOptions = {}) {
    checkWhole('capacity', capacity, LEAST_CAPACITY);
    this.steps = new Steps(capacity);
    this.spareSteps = new Steps(capacity);
  }

  static restore(state: PixelRankingState): PixelRanking {
    const ranking = new PixelRanking({ capacity: state.steps.capacity });
    ranking.steps = restoreSteps(state.steps);
    ranking.positives.append(new Int32Array(fromBase64(state.waitingPositives)));
    ranking.negatives.append(new Int32Array(fromBase64(state.waitingNegatives)));
    return ranking;
  }

  /** Adds one image. `name` appears in errors; after one, nothing of the image has been added. */
  update(scores: ScoreMap, labels: LabelMap, name = UNNAMED): this {
    checkSizes(name, labels, { scores });
    checkScores(name, scores);
    const bits = new Int32Array(scores.data.buffer, scores.data.byteOffset, scores.data.length);
    for (let start = 0; start < bits.length;) {
      const end = Math.min(bits.length, start + Math.max(this.batchSize(), LEAST_CHUNK));
      this.makeRoom(this.cells ? 0 : end - start);
      this.collect(bits.subarray(start, end), labels.data.subarray(start, end));
      start = end;
    }
    this.makeRoom(0);
    return this;
  }

  merge(other: PixelRanking): this {
    other.foldCells();
    const [positives, negatives] = [other.positives.held().slice(), other.negatives.held().slice()];
    if (other.steps.length > 0) this.addSteps(other.steps);
    this.makeRoom(positives.length + negatives.length);
    this.positives.append(positives);
    this.negatives.append(negatives);
    return this;
  }

  compute(): RankingScores {
    const steps = this.summary();
    const figures = sweepSteps(steps);
    const exact = steps.tolerance === 0;
    return {
      ...figures,
      ...bestF1(steps),
      positives: steps.totalPositives,
      negatives: steps.totalNegatives,
      exact,
      maxError: exact ? { ap: 0, auroc: 0, fpr95: 0 } : errorBounds(steps, figures),
      curves: rankingCurves(steps),
    };
  }

  serialise(): PixelRankingState {
    this.foldCells();
    return {
      steps: serialiseSteps(this.steps, toBase64),
      waitingPositives: toBase64(this.positives.held()),
      waitingNegatives: toBase64(this.negatives.held()),
    };
  }

  /**
   * Empties this ranking into a state for one `restore`, without copying. It passes between threads
   * by `postMessage`, which can move `buffers`; it does not survive JSON.
   */
  release(): { state: PixelRankingState; buffers: ArrayBuffer[] } {
    const buffers: ArrayBuffer[] = [];
    const steps = serialiseSteps(this.summary(), (column) => {
      buffers.push(column.buffer as ArrayBuffer);
      return column.buffer as ArrayBuffer;
    });
    this.steps = new Steps(steps.capacity);
    return { state: { steps, waitingPositives: '', waitingNegatives: '' }, buffers };
  }

  /**
   * The steps of everything seen so far, valid until the next change.
   * @internal
   */
  summary(): Steps {
    const { positives, negatives } = this;
    this.foldCells();
    if (positives.length + negatives.length > 0) {
      positives.sort(this.spareKeys);
      negatives.sort(this.spareKeys);
      this.spareSteps.setToSumWithPixels(this.steps, positives.held(), negatives.held());
      [this.steps, this.spareSteps] = [this.spareSteps, this.steps];
      positives.length = negatives.length = 0;
    }
    return this.steps;
  }

  private addSteps(steps: Steps): void {
    this.spareSteps.setToSum(this.steps, steps);
    [this.steps, this.spareSteps] = [this.spareSteps, this.steps];
  }

  private foldCells(): void {
    if (this.cells) this.addSteps(this.cells.toSteps());
    this.cells = undefined;
  }

  private batchSize(): number {
    return BATCH_PER_STEP * this.steps.capacity;
  }

  private makeRoom(pixels: number): void {
    if (this.positives.length + this.negatives.length + pixels > this.batchSize()) this.summary();
  }

  private collect(bits: Int32Array, labels: Uint8Array): void {
    const { positives, negatives } = this;
    const runEnd = runEnds(labels);
    positives.reserve(bits.length);
    negatives.reserve(bits.length);
    if (this.steps.tolerance > 0) this.cells ??= new Cells(this.steps);
    const counted: Int32Array[] = [];
    for (let start = 0, end; start < bits.length; start = end) {
      end = runEnd(start);
      while (labels[start] < OUTLIER_LABEL && labels[end] < OUTLIER_LABEL) end = runEnd(end);
      if (labels[start] === IGNORE_LABEL) continue;
      if (labels[start] === OUTLIER_LABEL) positives.appendBits(bits, start, end);
      else if (this.cells) counted.push(bits.subarray(start, end));
      else negatives.appendBits(bits, start, end);
    }
    this.cells?.take(counted, negatives);
  }
}

import {
  checkWhole,
  InputError,
  MAX_CLASSES,
  OUTLIER_LABEL,
  runEnds,
  type ClassInfo,
  type LabelMap,
} from '@oodseg/core';
import { checkMergeable, type Accumulator } from './accumulator.js';
import { addInto, meanOfDefined, sum } from './arithmetic.js';
import { checkLabel, checkSizes, UNNAMED } from './checks.js';

/** Scores from one confusion matrix for the whole set. */
export interface IouScores {
  /** The mean over the classes that are true or predicted somewhere. */
  miou: number;
  /** TP / (TP + FP + FN) for each class; NaN for one that is neither true nor predicted. */
  iou: number[];
  pixelAccuracy: number;
  /** How many pixels have a true class. */
  pixels: number;
}

/** IoU after joining the classes of each category. */
export interface CategoryScores {
  miou: number;
  categories: { name: string; iou: number }[];
}

/** Pixel counts of a class, or of several taken as one. */
export interface Outcomes {
  truePositives: number;
  falsePositives: number;
  falseNegatives: number;
}

/** A serialised `ConfusionMatrix`. */
export interface ConfusionMatrixState {
  classCount: number;
  counts: number[];
}

/** The labels of each category, in order of first appearance. A class may have no category. */
export function categoriesOf(classes: readonly ClassInfo[]): { name: string; labels: number[] }[] {
  const names = new Set(classes.flatMap(({ category }) => category ?? []));
  return [...names].map((name) => ({
    name,
    labels: classes.flatMap(({ category }, label) => (category === name ? [label] : [])),
  }));
}

/** TP / (TP + FP + FN). */
export function iouOf({ truePositives, falsePositives, falseNegatives }: Outcomes): number {
  return truePositives / (truePositives + falsePositives + falseNegatives);
}

/** How often each pair of bytes occurs, at index 256 · truth + predicted. */
function countPairs(truth: Uint8Array, predicted: Uint8Array): Uint32Array {
  const pairs = new Uint32Array(256 * 256);
  const [truthEnd, predictedEnd] = [runEnds(truth), runEnds(predicted)];
  for (let at = 0, ours = 0, theirs = 0; at < truth.length;) {
    if (ours === at) ours = truthEnd(at);
    if (theirs === at) theirs = predictedEnd(at);
    const end = Math.min(ours, theirs);
    pairs[(truth[at] << 8) | predicted[at]] += end - at;
    at = end;
  }
  return pairs;
}

/**
 * Class and category IoU by the Cityscapes rules. Pixels that are truly void or outliers are
 * skipped. Predicting void or outlier elsewhere is a false negative, and no class's false positive.
 */
export class ConfusionMatrix implements Accumulator<IouScores, ConfusionMatrixState> {
  /** A row for each true class; a column for each predicted class, then one for void or outlier. */
  readonly counts: Float64Array;

  constructor(readonly classCount: number) {
    checkWhole('classCount', classCount, 0, MAX_CLASSES);
    this.counts = new Float64Array(classCount * (classCount + 1));
  }

  static restore({ classCount, counts }: ConfusionMatrixState): ConfusionMatrix {
    const matrix = new ConfusionMatrix(classCount);
    matrix.counts.set(counts);
    return matrix;
  }

  /** Adds one image. `name` appears in errors. */
  update(truth: LabelMap, predicted: LabelMap, name = UNNAMED): this {
    const { classCount } = this;
    checkSizes(name, truth, { 'predicted classes': predicted });
    const pairs = countPairs(truth.data, predicted.data);
    const counts = new Float64Array(this.counts.length);
    for (let pair = 0; pair < pairs.length; pair++) {
      if (pairs[pair] === 0) continue;
      const [row, column] = [pair >> 8, pair & 255];
      checkLabel(name, 'labels', row, classCount);
      checkLabel(name, 'predicted classes', column, classCount);
      if (row < OUTLIER_LABEL) {
        counts[row * (classCount + 1) + Math.min(column, classCount)] += pairs[pair];
      }
    }
    addInto(this.counts, counts);
    return this;
  }

  merge(other: ConfusionMatrix): this {
    checkMergeable('number of classes', this.classCount, other.classCount);
    addInto(this.counts, other.counts);
    return this;
  }

  /** The pixels of class `truth` given class `predicted`; `classCount` stands for void or outlier. */
  count(truth: number, predicted: number): number {
    return this.counts[truth * (this.classCount + 1) + predicted];
  }

  /** The counts of the classes in `labels`, taken as one class. */
  outcomes(labels: readonly number[]): Outcomes {
    let [truePositives, actual, predicted] = [0, 0, 0];
    for (const label of labels) {
      for (const other of labels) truePositives += this.count(label, other);
      for (let other = 0; other <= this.classCount; other++) actual += this.count(label, other);
      for (let other = 0; other < this.classCount; other++) predicted += this.count(other, label);
    }
    return {
      truePositives,
      falsePositives: predicted - truePositives,
      falseNegatives: actual - truePositives,
    };
  }

  compute(): IouScores {
    const classes = Array.from({ length: this.classCount }, (_, label) => this.outcomes([label]));
    const iou = classes.map(iouOf);
    const pixels = sum(this.counts);
    const correct = sum(classes.map(({ truePositives }) => truePositives));
    return { miou: meanOfDefined(iou), iou, pixelAccuracy: correct / pixels, pixels };
  }

  /** IoU of the categories that `classes` name. */
  computeCategories(classes: readonly ClassInfo[]): CategoryScores {
    if (classes.length !== this.classCount) {
      throw new InputError(
        `classes lists ${classes.length} classes: give the ${this.classCount} that were counted.`,
      );
    }
    const categories = categoriesOf(classes).map(({ name, labels }) => ({
      name,
      iou: iouOf(this.outcomes(labels)),
    }));
    return { miou: meanOfDefined(categories.map(({ iou }) => iou)), categories };
  }

  serialise(): ConfusionMatrixState {
    return { classCount: this.classCount, counts: [...this.counts] };
  }
}

import { InputError, type LabelMap } from '@oodseg/core';
import { checkMergeable, type Accumulator } from './accumulator.js';
import { meanOfDefined } from './arithmetic.js';
import { UNNAMED } from './checks.js';
import { ConfusionMatrix, type ConfusionMatrixState } from './confusion-matrix.js';

/** How strongly a hazard, such as blur or overexposure, affects an image. */
export type Severity = 'none' | 'low' | 'high';

const SEVERITIES: readonly Severity[] = ['none', 'low', 'high'];

/** What WildDash records about an image. */
export interface WildDashTags {
  /** Whether it is out of scope: no driving scene. Such an image counts in no hazard subset. */
  negative?: boolean;
  /** The severity of each hazard for which it was graded. */
  hazards?: Readonly<Record<string, Severity>>;
}

/** Class mIoU on WildDash's subsets. */
export interface WildDashScores {
  /** On the driving images. */
  classic: number;
  /** On the negative images, where predicting void or outlier is right too. */
  negative: number;
  /** By name. `impact` = min(low, high) / max(none, low) − 1, over the subsets that have images. */
  hazards: ({ name: string; impact: number } & Record<Severity, number>)[];
  /** The mean over the hazard subsets and the negatives. It approximates the benchmark's figure. */
  meta: number;
}

/** A serialised `WildDashMetrics`. */
export interface WildDashState {
  classic: ConfusionMatrixState;
  negative: ConfusionMatrixState;
  /** A matrix for each severity, from none to high. */
  hazards: [name: string, subsets: ConfusionMatrixState[]][];
}

/** Moves the pixels that were predicted as void or outlier to their true class. */
function forgiveVoid({ classCount, counts }: ConfusionMatrix): void {
  for (let label = 0, row = 0; label < classCount; label++, row += classCount + 1) {
    counts[row + label] += counts[row + classCount];
    counts[row + classCount] = 0;
  }
}

function extremeOfDefined(pick: (...values: number[]) => number, ...values: number[]): number {
  const defined = values.filter((value) => !Number.isNaN(value));
  return defined.length > 0 ? pick(...defined) : NaN;
}

/** WildDash's classic, negative, hazard and meta scores (Zendel et al. 2018). */
export class WildDashMetrics implements Accumulator<WildDashScores, WildDashState> {
  private readonly classic: ConfusionMatrix;
  private readonly negative: ConfusionMatrix;
  private readonly hazards = new Map<string, ConfusionMatrix[]>();

  constructor(readonly classCount: number) {
    this.classic = new ConfusionMatrix(classCount);
    this.negative = new ConfusionMatrix(classCount);
  }

  static restore({ classic, negative, hazards }: WildDashState): WildDashMetrics {
    const metrics = new WildDashMetrics(classic.classCount);
    metrics.classic.counts.set(classic.counts);
    metrics.negative.counts.set(negative.counts);
    for (const [name, subsets] of hazards)
      metrics.hazards.set(name, subsets.map(ConfusionMatrix.restore));
    return metrics;
  }

  /** Adds one image. `predicted` has the outlier label merged in, as a submission would. */
  update(truth: LabelMap, predicted: LabelMap, tags: WildDashTags = {}, name = UNNAMED): this {
    const image = new ConfusionMatrix(this.classCount).update(truth, predicted, name);
    if (tags.negative) {
      forgiveVoid(image);
      this.negative.merge(image);
      return this;
    }
    const grades = Object.entries(tags.hazards ?? {});
    for (const [hazard, severity] of grades) {
      if (SEVERITIES.includes(severity)) continue;
      throw new InputError(`${name}: ${hazard} has severity "${severity}"; use none, low or high.`);
    }
    this.classic.merge(image);
    for (const [hazard, severity] of grades) {
      this.subsetsOf(hazard)[SEVERITIES.indexOf(severity)].merge(image);
    }
    return this;
  }

  merge(other: WildDashMetrics): this {
    checkMergeable('number of classes', this.classCount, other.classCount);
    this.classic.merge(other.classic);
    this.negative.merge(other.negative);
    for (const [hazard, subsets] of other.hazards) {
      this.subsetsOf(hazard).forEach((ours, severity) => ours.merge(subsets[severity]));
    }
    return this;
  }

  compute(): WildDashScores {
    const hazards = [...this.hazards.keys()].sort().map((name) => {
      const [none, low, high] = this.subsetsOf(name).map((subset) => subset.compute().miou);
      const worst = extremeOfDefined(Math.min, low, high);
      // With images of low severity alone there is nothing to compare them with.
      const best =
        Number.isNaN(none) && Number.isNaN(high) ? NaN : extremeOfDefined(Math.max, none, low);
      return { name, none, low, high, impact: worst / best - 1 };
    });
    const negative = this.negative.compute().miou;
    const subsets = hazards.flatMap(({ none, low, high }) => [none, low, high]);
    return {
      classic: this.classic.compute().miou,
      negative,
      hazards,
      meta: hazards.length > 0 ? meanOfDefined([...subsets, negative]) : NaN,
    };
  }

  serialise(): WildDashState {
    return {
      classic: this.classic.serialise(),
      negative: this.negative.serialise(),
      hazards: [...this.hazards].map(([name, subsets]) => [
        name,
        subsets.map((one) => one.serialise()),
      ]),
    };
  }

  private subsetsOf(hazard: string): ConfusionMatrix[] {
    const subsets =
      this.hazards.get(hazard) ?? SEVERITIES.map(() => new ConfusionMatrix(this.classCount));
    this.hazards.set(hazard, subsets);
    return subsets;
  }
}

import { IGNORE_LABEL, OUTLIER_LABEL, type ClassInfo } from '@oodseg/core';
import { checkMergeable, type Accumulator } from '../accumulator.js';
import { append, meanOfDefined } from '../arithmetic.js';
import { checkLabel } from '../checks.js';
import type { InstanceOverlaps, PlacedInstance, TrueSegment } from './overlaps.js';

/** 0.5 to 0.95, rounded as the official script's are. */
const OVERLAPS = /* @__PURE__ */ Array.from({ length: 10 }, (_, at) => 0.5 + at * (0.55 - 0.5));

/** Which true objects count: any large enough, those within 100 m, and those within 50 m. */
const RANGES = [
  { leastArea: 100, metres: Infinity },
  { leastArea: 1000, metres: 100 },
  { leastArea: 1000, metres: 50 },
];
type Range = (typeof RANGES)[number];
const LEAST_DEPTH_SHARE = 0.5;

/** Average precision of instance masks. NaN where no true object counts. */
export interface ApFigures {
  /** The mean over IoU thresholds 0.5, 0.55, …, 0.95. */
  ap: number;
  /** At IoU above 0.5. */
  ap50: number;
  /** `ap` on objects of 1000 pixels or more within 100 m, in the images that have depth. */
  ap100m: number;
  /** The same within 50 m. */
  ap50m: number;
}

/** The means over classes, and the figures of each thing class. */
export interface InstanceApScores extends ApFigures {
  classes: (ApFigures & { name: string })[];
}

/** The predictions of one class in one range. Bit i of a mask is about the i-th overlap. */
interface Ledger {
  objects: number;
  predictions: { confidence: number; trueMask: number; falseMask: number }[];
}

/** A serialised `InstanceAp`. */
export interface InstanceApState {
  classes: readonly ClassInfo[];
  /** By class, then range. */
  ledgers: Ledger[][];
}

function inRange(
  { area, distance = Infinity, depthShare = 0 }: TrueSegment,
  range: Range,
): boolean {
  const isNear = distance <= range.metres && depthShare >= LEAST_DEPTH_SHARE;
  return area >= range.leastArea && (range.metres === Infinity || isNear);
}

/** The prediction's share on void, and on crowds and excluded objects of its own class. */
function ignoredShare({ label, area, overlaps }: PlacedInstance, range: Range): number {
  let ignored = 0;
  for (const { segment, pixels } of overlaps) {
    const isVoid = segment.label === IGNORE_LABEL && !segment.isObject;
    if (isVoid || segment.label === OUTLIER_LABEL) ignored += pixels;
    if (segment.label !== label) continue;
    // As in the official script, a crowd that is also out of range counts twice.
    if (!segment.isObject) ignored += pixels;
    if (!inRange(segment, range)) ignored += pixels;
  }
  return ignored / area;
}

function judge(
  prediction: PlacedInstance,
  range: Range,
  found: Map<TrueSegment, number>,
): Ledger['predictions'][number] {
  const match = prediction.overlaps.find(
    ({ segment, iou }) => segment.label === prediction.label && iou > OVERLAPS[0],
  );
  const ignored = ignoredShare(prediction, range);
  let [matchMask, falseMask, trueMask] = [0, 0, 0];
  OVERLAPS.forEach((overlap, bit) => {
    if (match && match.iou > overlap) matchMask |= 1 << bit;
    else if (ignored <= overlap) falseMask |= 1 << bit;
  });
  if (match?.segment.isObject && inRange(match.segment, range)) {
    const taken = found.get(match.segment) ?? 0;
    trueMask = matchMask & ~taken;
    falseMask |= matchMask & taken;
    found.set(match.segment, taken | matchMask);
  }
  return { confidence: prediction.confidence, trueMask, falseMask };
}

/** At each overlap: trapezoids from (0, 1) through one point for each distinct confidence. */
function averagePrecisions({ objects, predictions }: Ledger): number[] {
  const ranked = predictions.toSorted((a, b) => b.confidence - a.confidence);
  return OVERLAPS.map((_, bit) => {
    let [area, right, wrong, lastRight, lastPrecision] = [0, 0, 0, 0, 1];
    for (let at = 0; at < ranked.length; at++) {
      const prediction = ranked[at];
      right += (prediction.trueMask >> bit) & 1;
      wrong += (prediction.falseMask >> bit) & 1;
      if (
        right + wrong === 0 ||
        (at + 1 < ranked.length && ranked[at + 1].confidence === prediction.confidence)
      )
        continue;
      const precision = right / (right + wrong);
      area += ((right - lastRight) * (precision + lastPrecision)) / 2;
      lastRight = right;
      lastPrecision = precision;
    }
    return area / objects;
  });
}

/** Cityscapes' instance AP, for the classes that are things. It is not COCO's 101-point AP. */
export class InstanceAp implements Accumulator<InstanceApScores, InstanceApState> {
  private readonly ledgers: Ledger[][];

  constructor(readonly classes: readonly ClassInfo[]) {
    this.ledgers = classes.map(() => RANGES.map(() => ({ objects: 0, predictions: [] })));
  }

  static restore({ classes, ledgers }: InstanceApState): InstanceAp {
    return new InstanceAp(classes).add(ledgers);
  }

  /** Adds one image, as `instanceOverlaps` describes it. */
  update({ name, segments, predictions, hasDepth }: InstanceOverlaps): this {
    const classCount = this.classes.length;
    for (const { label } of segments) checkLabel(name, 'labels', label, classCount);
    for (const { label } of predictions) checkLabel(name, 'instance labels', label, classCount);
    const isThing = ({ label }: { label: number }): boolean =>
      this.classes[label]?.isThing === true;
    RANGES.forEach((range, index) => {
      if (range.metres < Infinity && !hasDepth) return;
      for (const segment of segments.filter(isThing)) {
        if (segment.isObject && inRange(segment, range))
          this.ledgers[segment.label][index].objects++;
      }
      const found = new Map<TrueSegment, number>();
      for (const prediction of predictions.filter(isThing)) {
        this.ledgers[prediction.label][index].predictions.push(judge(prediction, range, found));
      }
    });
    return this;
  }

  merge(other: InstanceAp): this {
    checkMergeable('classes', this.classes, other.classes);
    return this.add(other.ledgers);
  }

  compute(): InstanceApScores {
    const classes = this.classes.flatMap(({ name, isThing }, label) => {
      if (!isThing) return [];
      const byRange = this.ledgers[label].map(averagePrecisions);
      const [ap, ap100m, ap50m] = byRange.map(meanOfDefined);
      return { name, ap, ap50: byRange[0][0], ap100m, ap50m };
    });
    const mean = (figure: keyof ApFigures): number =>
      meanOfDefined(classes.map((one) => one[figure]));
    return {
      ap: mean('ap'),
      ap50: mean('ap50'),
      ap100m: mean('ap100m'),
      ap50m: mean('ap50m'),
      classes,
    };
  }

  serialise(): InstanceApState {
    return { classes: this.classes, ledgers: structuredClone(this.ledgers) };
  }

  private add(ledgers: readonly Ledger[][]): this {
    for (let label = 0; label < this.ledgers.length; label++) {
      for (let range = 0; range < RANGES.length; range++) {
        const theirs = ledgers[label][range];
        this.ledgers[label][range].objects += theirs.objects;
        append(this.ledgers[label][range].predictions, theirs.predictions);
      }
    }
    return this;
  }
}

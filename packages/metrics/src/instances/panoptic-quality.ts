import {
  forEachColumn,
  OUTLIER_LABEL,
  type ClassInfo,
  type LabelMap,
  type PredictedInstance,
  type Truth,
} from '@oodseg/core';
import { checkMergeable, type Accumulator } from '../accumulator.js';
import { meanOfDefined } from '../arithmetic.js';
import { checkLabel, checkSizes, UNNAMED } from '../checks.js';
import { checkedRuns } from './overlaps.js';
import { segmentsOf, type Segmentation } from './segments.js';

/** A label and an instance number for each pixel. */
export type Panoptic = Pick<Truth, 'labels' | 'instances'>;

/** PQ = SQ · RQ for a class; for several, the mean of each over those that occur. */
export interface PanopticFigures {
  /** ΣIoU / (TP + FP/2 + FN/2). */
  pq: number;
  /** The mean IoU of the matches; 0 if there are none. */
  sq: number;
  /** TP / (TP + FP/2 + FN/2). */
  rq: number;
}

/** Panoptic quality over all classes, things, stuff, and each class (NaN if it never occurs). */
export interface PanopticScores extends PanopticFigures {
  things: PanopticFigures;
  stuff: PanopticFigures;
  classes: (PanopticFigures & { name: string })[];
}

interface Matches {
  matched: number;
  /** False positives and false negatives together. */
  unmatched: number;
  iouSum: number;
}

/** A serialised `PanopticQuality`. */
export interface PanopticQualityState {
  classes: readonly ClassInfo[];
  matches: Matches[];
}

/** Paints instances over a class map; where they overlap, the most confident wins. */
export function panopticOf(
  classes: LabelMap,
  instances: readonly PredictedInstance[],
  name = UNNAMED,
): Required<Panoptic> {
  const { width, height } = classes;
  const labels = new Uint8Array(classes.data);
  const ids = new Int32Array(labels.length);
  const ranked = [...instances.entries()].sort(([, a], [, b]) => b.confidence - a.confidence);
  for (const [index, instance] of ranked) {
    const runs = checkedRuns(instance, classes, `${name}, instance ${index}`);
    forEachColumn(runs, height, (x, top, bottom) => {
      for (let at = top * width + x; at < bottom * width; at += width) {
        if (ids[at] !== 0) continue;
        ids[at] = index + 1;
        labels[at] = instance.label;
      }
    });
  }
  return { labels: { width, height, data: labels }, instances: { width, height, data: ids } };
}

/** For each predicted segment, its pixels in each true segment that it meets. */
function intersections(truth: Segmentation, predicted: Segmentation): Map<number, number>[] {
  const met = predicted.segments.map(() => new Map<number, number>());
  for (let t = 0, p = 0, start = 0; t < truth.ends.length;) {
    const end = Math.min(truth.ends[t], predicted.ends[p]);
    const pixels = met[predicted.owners[p]];
    pixels.set(truth.owners[t], (pixels.get(truth.owners[t]) ?? 0) + end - start);
    if (truth.ends[t] === end) t++;
    if (predicted.ends[p] === end) p++;
    start = end;
  }
  return met;
}

function meanFigures(classes: readonly PanopticFigures[]): PanopticFigures {
  const [pq, sq, rq] = (['pq', 'sq', 'rq'] as const).map((figure) =>
    meanOfDefined(classes.map((one) => one[figure])),
  );
  return { pq, sq, rq };
}

/**
 * Panoptic quality (Kirillov et al. 2019). Each stuff class is one segment of an image. Thing
 * pixels without an instance number are a crowd in the truth, and no segment in a prediction.
 */
export class PanopticQuality implements Accumulator<PanopticScores, PanopticQualityState> {
  private readonly matches: Matches[];

  constructor(readonly classes: readonly ClassInfo[]) {
    this.matches = classes.map(() => ({ matched: 0, unmatched: 0, iouSum: 0 }));
  }

  static restore({ classes, matches }: PanopticQualityState): PanopticQuality {
    return new PanopticQuality(classes).add(matches);
  }

  /** Adds one image. `panopticOf` makes `predicted` from a class map and a list of instances. */
  update(truth: Panoptic, predicted: Panoptic, name = UNNAMED): this {
    checkSizes(name, truth.labels, {
      'true instances': truth.instances,
      'predicted classes': predicted.labels,
      'predicted instances': predicted.instances,
    });
    const isThing = (label: number): boolean => this.classes[label]?.isThing === true;
    const [real, guessed] = [segmentsOf(truth, isThing), segmentsOf(predicted, isThing)];
    const classCount = this.classes.length;
    for (const { label } of real.segments) checkLabel(name, 'labels', label, classCount);
    for (const { label } of guessed.segments)
      checkLabel(name, 'predicted classes', label, classCount);
    const counts = ({ label, isObject }: { label: number; isObject: boolean }): boolean =>
      label < OUTLIER_LABEL && (isObject || !isThing(label));

    for (const { label } of real.segments.filter(counts)) this.matches[label].unmatched++;
    intersections(real, guessed).forEach((met, index) => {
      const segment = guessed.segments[index];
      if (!counts(segment)) return;
      let [onVoid, onCrowd] = [0, 0];
      const candidates: { pixels: number; area: number }[] = [];
      for (const [owner, pixels] of met) {
        const other = real.segments[owner];
        if (other.label >= OUTLIER_LABEL) onVoid += pixels;
        else if (other.label !== segment.label) continue;
        else if (counts(other)) candidates.push({ pixels, area: other.area });
        else onCrowd += pixels;
      }
      const iou = candidates
        .map(({ pixels, area }) => pixels / (segment.area + area - pixels - onVoid))
        .find((candidate) => candidate > 0.5);
      const matches = this.matches[segment.label];
      if (iou !== undefined) {
        matches.matched++;
        matches.unmatched--;
        matches.iouSum += iou;
      } else if (onVoid + onCrowd <= segment.area / 2) {
        matches.unmatched++;
      }
    });
    return this;
  }

  merge(other: PanopticQuality): this {
    checkMergeable('classes', this.classes, other.classes);
    return this.add(other.matches);
  }

  compute(): PanopticScores {
    const classes = this.matches.map(({ matched, unmatched, iouSum }, label) => {
      const weight = matched + unmatched / 2;
      const sq = weight > 0 ? iouSum / Math.max(matched, 1) : NaN;
      return { name: this.classes[label].name, pq: iouSum / weight, sq, rq: matched / weight };
    });
    return {
      ...meanFigures(classes),
      things: meanFigures(classes.filter((_, label) => this.classes[label].isThing)),
      stuff: meanFigures(classes.filter((_, label) => !this.classes[label].isThing)),
      classes,
    };
  }

  serialise(): PanopticQualityState {
    return { classes: this.classes, matches: structuredClone(this.matches) };
  }

  private add(matches: readonly Matches[]): this {
    this.matches.forEach((ours, label) => {
      ours.matched += matches[label].matched;
      ours.unmatched += matches[label].unmatched;
      ours.iouSum += matches[label].iouSum;
    });
    return this;
  }
}

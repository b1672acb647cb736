import { OUTLIER_LABEL, runEnds, type ClassInfo, type LabelMap, type Truth } from '@oodseg/core';
import { checkMergeable, type Accumulator } from './accumulator.js';
import { meanOfDefined, sum } from './arithmetic.js';
import { checkSizes, UNNAMED } from './checks.js';
import { categoriesOf, ConfusionMatrix, type ConfusionMatrixState } from './confusion-matrix.js';

/** The benchmark's mean object sizes in pixels. It applies them whatever the size of the images. */
const CITYSCAPES_AVERAGE_SIZES = new Map([
  ['person', 3462.4756337644],
  ['rider', 3930.4788056518],
  ['car', 12794.0202738185],
  ['truck', 27855.1264367816],
  ['bus', 35732.1511111111],
  ['train', 67583.7075812274],
  ['motorcycle', 6298.7200839748],
  ['bicycle', 4672.3249222261],
]);

/** iIoU of the classes and categories of countable objects. */
export interface InstanceIouScores {
  /** The mean over the classes for which iIoU is defined. */
  meanIiou: number;
  /** For each class; NaN for one that is not a thing. */
  iiou: number[];
  /** The mean over `categories`. */
  categoryMeanIiou: number;
  /** The categories that hold only things. */
  categories: { name: string; iiou: number }[];
}

/** Sums over the true objects of one class. */
interface ObjectSums {
  objects: number;
  pixels: number;
  /** Of the share of each object that was given its class. */
  classRecall: number;
  /** Of the share that was given any class of its category. */
  categoryRecall: number;
}

/** A serialised `InstanceIou`. */
export interface InstanceIouState {
  classes: readonly ClassInfo[];
  confusion: ConfusionMatrixState;
  sums: ObjectSums[];
}

/** For each true object, at key 256 · id + label, how many of its pixels got each predicted label. */
function predictionsByObject(
  labels: Uint8Array,
  ids: Int32Array,
  predicted: Uint8Array,
): Map<number, { label: number; counts: Uint32Array }> {
  const objects = new Map<number, { label: number; counts: Uint32Array }>();
  const idEnd = runEnds(ids);
  for (let at = 0, end = 0; at < ids.length;) {
    const id = ids[at];
    if (at === end) end = idEnd(at);
    if (id === 0) {
      at = end;
      continue;
    }
    const label = labels[at];
    const object = objects.get(256 * id + label) ?? { label, counts: new Uint32Array(256) };
    objects.set(256 * id + label, object);
    const { counts } = object;
    for (; at < end && labels[at] === label; at++) counts[predicted[at]]++;
  }
  return objects;
}

/**
 * Cityscapes' iIoU = iTP / (iTP + FP + iFN), where the pixels of each true object weigh its class's
 * average size over its own. A class that Cityscapes lacks takes its average from the objects seen.
 */
export class InstanceIou implements Accumulator<InstanceIouScores, InstanceIouState> {
  /** The plain IoU counts of the same images, so that no second pass is needed for them. */
  readonly confusion: ConfusionMatrix;
  private readonly sums: ObjectSums[];

  constructor(readonly classes: readonly ClassInfo[]) {
    this.confusion = new ConfusionMatrix(classes.length);
    this.sums = classes.map(() => ({ objects: 0, pixels: 0, classRecall: 0, categoryRecall: 0 }));
  }

  static restore({ classes, confusion, sums }: InstanceIouState): InstanceIou {
    return new InstanceIou(classes).add(ConfusionMatrix.restore(confusion), sums);
  }

  /** Adds one image. Without `truth.instances` it has no objects, only crowds. */
  update({ labels, instances }: Truth, predicted: LabelMap, name = UNNAMED): this {
    checkSizes(name, labels, { 'true instances': instances });
    this.confusion.update(labels, predicted, name);
    if (!instances) return this;
    const objects = predictionsByObject(labels.data, instances.data, predicted.data);
    for (const { label, counts } of objects.values()) {
      if (label >= OUTLIER_LABEL) continue;
      const { category } = this.classes[label];
      const inCategory = this.classes.map((other, at) =>
        other.category === category ? counts[at] : 0,
      );
      const pixels = sum(counts);
      const sums = this.sums[label];
      sums.objects++;
      sums.pixels += pixels;
      sums.classRecall += counts[label] / pixels;
      sums.categoryRecall += sum(inCategory) / pixels;
    }
    return this;
  }

  merge(other: InstanceIou): this {
    checkMergeable('classes', this.classes, other.classes);
    return this.add(other.confusion, other.sums);
  }

  compute(): InstanceIouScores {
    const iiou = this.classes.map(({ isThing }, label) =>
      isThing ? this.iiouOf([label], 'classRecall') : NaN,
    );
    const categories = categoriesOf(this.classes)
      .filter(({ labels }) => labels.every((label) => this.classes[label].isThing))
      .map(({ name, labels }) => ({ name, iiou: this.iiouOf(labels, 'categoryRecall') }));
    return {
      meanIiou: meanOfDefined(iiou),
      iiou,
      categoryMeanIiou: meanOfDefined(categories.map((category) => category.iiou)),
      categories,
    };
  }

  serialise(): InstanceIouState {
    const sums = structuredClone(this.sums);
    return { classes: this.classes, confusion: this.confusion.serialise(), sums };
  }

  private add(confusion: ConfusionMatrix, sums: readonly ObjectSums[]): this {
    this.confusion.merge(confusion);
    this.sums.forEach((ours, label) => {
      ours.objects += sums[label].objects;
      ours.pixels += sums[label].pixels;
      ours.classRecall += sums[label].classRecall;
      ours.categoryRecall += sums[label].categoryRecall;
    });
    return this;
  }

  private iiouOf(labels: readonly number[], recall: 'classRecall' | 'categoryRecall'): number {
    let [found, all] = [0, 0];
    for (const label of labels) {
      const sums = this.sums[label];
      if (sums.objects === 0) continue;
      const size =
        CITYSCAPES_AVERAGE_SIZES.get(this.classes[label].name) ?? sums.pixels / sums.objects;
      found += size * sums[recall];
      all += size * sums.objects;
    }
    return found / (all + this.confusion.outcomes(labels).falsePositives);
  }
}

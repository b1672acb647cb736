/** Three levels, each from 0 to 255. */
export type Color = readonly [red: number, green: number, blue: number];

/** One known class. Its index in the class list is its label. */
export interface ClassInfo {
  readonly name: string;
  readonly color: Color;
  /** The coarser group that category scores use. */
  readonly category?: string;
  /** Whether it comes as countable objects. */
  readonly isThing?: boolean;
}

/** The labels of the classes that come as countable objects. */
export function thingLabels(classes: readonly ClassInfo[]): number[] {
  return classes.flatMap(({ isThing }, label) => (isThing ? label : []));
}

/** One of the 19 classes that Cityscapes evaluates. */
export interface CityscapesClass extends Required<ClassInfo> {
  /** Its value in `labelIds` files and benchmark submissions. */
  readonly labelId: number;
}

function cityscapes(
  name: string,
  labelId: number,
  category: string,
  color: Color,
): CityscapesClass {
  return { name, labelId, category, color, isThing: ['human', 'vehicle'].includes(category) };
}

/** The 19 Cityscapes evaluation classes, in train id order. */
export const CITYSCAPES_CLASSES: readonly CityscapesClass[] = [
  cityscapes('road', 7, 'flat', [128, 64, 128]),
  cityscapes('sidewalk', 8, 'flat', [244, 35, 232]),
  cityscapes('building', 11, 'construction', [70, 70, 70]),
  cityscapes('wall', 12, 'construction', [102, 102, 156]),
  cityscapes('fence', 13, 'construction', [190, 153, 153]),
  cityscapes('pole', 17, 'object', [153, 153, 153]),
  cityscapes('traffic light', 19, 'object', [250, 170, 30]),
  cityscapes('traffic sign', 20, 'object', [220, 220, 0]),
  cityscapes('vegetation', 21, 'nature', [107, 142, 35]),
  cityscapes('terrain', 22, 'nature', [152, 251, 152]),
  cityscapes('sky', 23, 'sky', [70, 130, 180]),
  cityscapes('person', 24, 'human', [220, 20, 60]),
  cityscapes('rider', 25, 'human', [255, 0, 0]),
  cityscapes('car', 26, 'vehicle', [0, 0, 142]),
  cityscapes('truck', 27, 'vehicle', [0, 0, 70]),
  cityscapes('bus', 28, 'vehicle', [0, 60, 100]),
  cityscapes('train', 31, 'vehicle', [0, 80, 100]),
  cityscapes('motorcycle', 32, 'vehicle', [0, 0, 230]),
  cityscapes('bicycle', 33, 'vehicle', [119, 11, 32]),
];

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Hues a golden angle apart, so that neighbouring classes differ however many there are. */
function spreadColor(index: number): Color {
  const channel = (third: number): number =>
    Math.round(135 + 100 * Math.cos(index * GOLDEN_ANGLE - (2 * Math.PI * third) / 3));
  return [channel(0), channel(1), channel(2)];
}

/** A class list from names alone. Cityscapes names keep their familiar colours. */
export function classesFromNames(names: readonly string[]): ClassInfo[] {
  return names.map((name, index) => ({
    name,
    color: CITYSCAPES_CLASSES.find((known) => known.name === name)?.color ?? spreadColor(index),
  }));
}

import {
  formatSize,
  IGNORE_LABEL,
  InputError,
  OUTLIER_LABEL,
  sameSize,
  type LabelMap,
  type PixelMap,
  type ScoreMap,
} from '@oodseg/core';

/** Stands for the image in errors when the caller gives no name. */
export const UNNAMED = 'image';

type AnyMap = PixelMap<ArrayLike<number>>;

/** Refuses maps that do not hold one value for each pixel of `labels`. Absent maps pass. */
export function checkSizes(
  name: string,
  labels: LabelMap,
  maps: Readonly<Record<string, AnyMap | undefined>>,
): void {
  for (const [what, map] of Object.entries<AnyMap | undefined>({ labels, ...maps })) {
    if (map && !sameSize(map, labels)) {
      throw new InputError(
        `${name}: the ${what} are ${formatSize(map)} but the labels are ${formatSize(labels)}; ` +
          'resize them to the labels.',
      );
    }
    if (map && map.data.length !== map.width * map.height) {
      throw new InputError(
        `${name}: the ${formatSize(map)} ${what} hold ${map.data.length} values; give one for each pixel.`,
      );
    }
  }
}

/** Refuses a label that is neither a class index nor one of the two reserved labels. */
export function checkLabel(name: string, what: string, label: number, classCount: number): void {
  const isClass = Number.isInteger(label) && label >= 0 && label < classCount;
  if (isClass || label === OUTLIER_LABEL || label === IGNORE_LABEL) return;
  throw new InputError(
    `${name}: the ${what} hold ${label}, but there are ${classCount} classes; ` +
      `use class indices from 0, ${OUTLIER_LABEL} for outliers and ${IGNORE_LABEL} for void.`,
  );
}

function describePixel({ width }: ScoreMap, at: number): string {
  return `at x = ${at % width}, y = ${Math.floor(at / width)}`;
}

/** An index before which there is no NaN. A sum shows one among four values at once. */
function skipNumbers(data: Float32Array): number {
  let at = 0;
  for (const last = data.length - 4; at <= last; at = (at + 4) | 0) {
    const sum = data[at] + data[(at + 1) | 0] + (data[(at + 2) | 0] + data[(at + 3) | 0]);
    if (Number.isNaN(sum)) break;
  }
  return at;
}

/** Refuses a score map that holds a NaN anywhere. */
export function checkScores(name: string, scores: ScoreMap): void {
  const { data } = scores;
  if (!(data instanceof Float32Array)) {
    throw new InputError(`${name}: the scores are not float32; pass them as a Float32Array.`);
  }
  for (let at = skipNumbers(data); at < data.length; at++) {
    if (Number.isNaN(data[at])) {
      throw new InputError(
        `${name}: the score ${describePixel(scores, at)} is NaN; give every pixel a number.`,
      );
    }
  }
}

/** Float32 arithmetic can leave a probability this far outside [0, 1]. */
const ROUNDING = 1e-4;

function isFraction(value: number): boolean {
  return value >= -ROUNDING && value <= 1 + ROUNDING;
}

/** Refuses a value outside [0, 1], beyond rounding. */
export function checkFraction(name: string, what: string, value: number): void {
  if (!isFraction(value)) {
    throw new InputError(`${name}: ${what} is ${value}; give values from 0 to 1.`);
  }
}

/** Refuses a map with such a value. */
export function checkFractions(name: string, what: string, map: ScoreMap): void {
  const { data } = map;
  let at = 0;
  while (at < data.length && isFraction(data[at])) at++;
  if (at < data.length) checkFraction(name, `the ${what} ${describePixel(map, at)}`, data[at]);
}

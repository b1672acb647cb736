// The pixels of each view: the photo, tinted through a palette.
import { maskRuns, mergeOutliers, OUTLIER_LABEL } from '@oodseg/core';
import type { Color, PredictedInstance, RgbImage, RunLengthMask, ScoreMap } from '@oodseg/core';
import type { Analysis } from './messages.js';

/** A colour, and how much of the photo it hides. */
type Tint = readonly [color: Color, opacity: number];

/** The colour of what belongs to no known class. */
export const UNKNOWN_COLOR: Color = [255, 255, 255];
const OBJECT_COLOR: Color = [255, 214, 10];
const CLEAR: Tint = [[0, 0, 0], 0];
/** From a score of 0 to one of 1, rising in lightness. */
const HEAT_COLORS: readonly Color[] = [
  [10, 8, 40],
  [100, 25, 125],
  [205, 60, 90],
  [250, 145, 30],
  [255, 245, 140],
];

/** `image` with each pixel tinted by its entry of `palette`. */
function tinted(image: RgbImage, entries: Uint8Array, palette: readonly Tint[]): ImageData {
  const kept = Float32Array.from(palette, ([, opacity]) => 1 - opacity);
  const added = Float32Array.from(
    palette.flatMap(([color, opacity]) => color.map((value) => value * opacity)),
  );
  const result = new ImageData(image.width, image.height);
  const [rgb, rgba] = [image.data, result.data.fill(255)];
  for (let pixel = 0; pixel < entries.length; pixel++) {
    const entry = entries[pixel];
    for (let channel = 0; channel < 3; channel++) {
      rgba[4 * pixel + channel] =
        rgb[3 * pixel + channel] * kept[entry] + added[3 * entry + channel];
    }
  }
  return result;
}

const blank = ({ width, height }: RgbImage): Uint8Array => new Uint8Array(width * height);

/** The photo as it is. */
export function paintPhoto(image: RgbImage): ImageData {
  return tinted(image, blank(image), [CLEAR]);
}

/** The known classes in their colours, and what scores above `threshold` in `UNKNOWN_COLOR`. */
export function paintClasses(image: RgbImage, analysis: Analysis, threshold: number): ImageData {
  const { classes, outlier, classList } = analysis;
  const palette = Array.from({ length: OUTLIER_LABEL + 1 }, (_, label): Tint =>
    label < classList.length ? [classList[label].color, 0.62] : [UNKNOWN_COLOR, 0.85],
  );
  return tinted(image, mergeOutliers(classes, outlier, threshold).data, palette);
}

function heatColor(score: number): Color {
  const position = score * (HEAT_COLORS.length - 1);
  const [below, above] = [HEAT_COLORS[Math.floor(position)], HEAT_COLORS[Math.ceil(position)]];
  const mixed = (channel: number): number =>
    below[channel] + (position % 1) * (above[channel] - below[channel]);
  return [mixed(0), mixed(1), mixed(2)];
}

/** Outlier probabilities, from dark to bright. */
export function paintHeat(image: RgbImage, outlier: ScoreMap): ImageData {
  const palette = Array.from({ length: 256 }, (_, level): Tint => [heatColor(level / 255), 0.75]);
  const levels = blank(image);
  for (let pixel = 0; pixel < levels.length; pixel++) levels[pixel] = 255 * outlier.data[pixel];
  return tinted(image, levels, palette);
}

/** Visits the pixels inside a mask, whose runs go down the columns. */
export function forEachPixel(mask: RunLengthMask, visit: (x: number, y: number) => void): void {
  const [height] = mask.size;
  let end = 0;
  maskRuns(mask).forEach((run, index) => {
    end += run;
    if (index % 2)
      for (let at = end - run; at < end; at++) visit(Math.floor(at / height), at % height);
  });
}

/** The masks of `objects`, on the dimmed photo. */
export function paintObjects(image: RgbImage, objects: readonly PredictedInstance[]): ImageData {
  const inside = blank(image);
  for (const { mask } of objects) forEachPixel(mask, (x, y) => (inside[y * image.width + x] = 1));
  return tinted(image, inside, [
    [[0, 0, 0], 0.15],
    [OBJECT_COLOR, 0.45],
  ]);
}

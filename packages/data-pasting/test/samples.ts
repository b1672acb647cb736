import fc from 'fast-check';
import { IGNORE_LABEL, OUTLIER_LABEL } from '@oodseg/core';
import type { Box, Color, PixelMap, RgbImage, Sample, Size, Source } from '@oodseg/core';

export const GREEN: Color = [0, 255, 0];

/** One paste, anywhere, with its own colours up to its edge, so that each pixel shows its label. */
export const HARD_PASTE = {
  pasteCount: [1, 1],
  edgeBlend: [0, 0],
  colorMatch: [0, 0],
  groundProbability: 0,
} as const;

/** Options under which nothing varies but the position of the crop. */
export const STEADY = { scaleJitter: [1, 1], flipProbability: 0, colorJitter: 0 } as const;

export function sizes(min: number, max: number): fc.Arbitrary<Size> {
  const side = fc.integer({ min, max });
  return fc.record({ width: side, height: side }, { noNullPrototype: true });
}

export function mapOf(
  { width, height }: Size,
  pixel: (x: number, y: number) => number | Color,
): PixelMap<Uint8Array> {
  const values = Array.from({ length: width * height }, (_, at) =>
    pixel(at % width, Math.floor(at / width)),
  );
  return { width, height, data: new Uint8Array(values.flat()) };
}

/** Red and labelled 0 on the left, blue and labelled 18 on the right. */
export function halves(size: Size): Sample {
  return {
    image: mapOf(size, (x) => (x < size.width / 2 ? [255, 0, 0] : [0, 0, 255])),
    labels: mapOf(size, (x) => (x < size.width / 2 ? 0 : 18)),
  };
}

export function flat(size: Size, color: Color = GREEN): RgbImage {
  return mapOf(size, () => color);
}

export function sourceOf<Item>(...items: Item[]): Source<Item> {
  return { length: items.length, load: async (index) => items[index] };
}

export function countOf(labels: Uint8Array, label: number): number {
  return labels.filter((value) => value === label).length;
}

export function outlierBounds({ data, width }: PixelMap<Uint8Array>): Box {
  const pixels = [...data.keys()].filter((at) => data[at] === OUTLIER_LABEL);
  const [xs, ys] = [pixels.map((at) => at % width), pixels.map((at) => Math.floor(at / width))];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) + 1 - x, height: Math.max(...ys) + 1 - y };
}

/** The pixels, of `halves` with `GREEN` negatives, whose label is not that of their colour. */
export function misaligned(colors: Uint8Array, labels: Uint8Array): number[] {
  return [...labels.keys()].filter((at) => {
    const [red, green, blue] = colors.subarray(3 * at, 3 * at + 3);
    const agrees: Record<number, boolean> = {
      0: green === 0 && red >= blue - 2,
      18: green === 0 && blue >= red - 2,
      [OUTLIER_LABEL]: green === 255 && red + blue === 0,
      [IGNORE_LABEL]: red === green && green === blue,
    };
    return !agrees[labels[at]];
  });
}

import {
  connectedComponents,
  type Box,
  type Mask,
  type PixelMap,
  type ScoreMap,
} from '@oodseg/core';

type AnyMap = PixelMap<Uint8Array | Int32Array | Float32Array>;

/** 1 where `test` holds, else 0. */
export function maskWhere(map: AnyMap, test: (value: number, at: number) => boolean): Mask {
  const data = new Uint8Array(map.data.length);
  for (let at = 0; at < data.length; at++) data[at] = test(map.data[at], at) ? 1 : 0;
  return { width: map.width, height: map.height, data };
}

/** The pixels of a mask of zeros and ones. */
export function areaOf({ data }: Mask): number {
  return data.reduce((area, value) => area + value, 0);
}

/** The mean of a square around each pixel, with the edges repeated. */
export function boxBlur({ width, height, data }: AnyMap, radius: number): ScoreMap {
  const pass = (from: AnyMap['data'], length: number, step: number, gap: number): Float32Array => {
    const to = new Float32Array(from.length);
    for (let line = 0; line < from.length / length; line++) {
      const start = line * gap;
      let sum = 0;
      for (let at = -2 * radius; at < length; at++) {
        sum += from[start + Math.min(Math.max(at + radius, 0), length - 1) * step];
        if (at < 0) continue;
        to[start + at * step] = sum / (2 * radius + 1);
        sum -= from[start + Math.max(at - radius, 0) * step];
      }
    }
    return to;
  };
  return { width, height, data: pass(pass(data, width, 1, width), height, width, 1) };
}

/** The components that have at least `share` of the largest one's area. */
export function largeParts(mask: Mask, share: number): Mask {
  const parts = connectedComponents(mask);
  const least = share * Math.max(...parts.areas);
  return maskWhere(parts, (part) => part > 0 && parts.areas[part - 1] >= least);
}

/** The mask with every hole of under `limit` pixels filled. */
export function fillHoles(mask: Mask, limit: number): Mask {
  const holes = connectedComponents(maskWhere(mask, (value) => value === 0));
  return maskWhere(holes, (hole) => hole === 0 || holes.areas[hole - 1] < limit);
}

/** A mask's box, and the lengths of its outline inside the photo and along the photo's frame. */
export function outlineOf({ width, height, data }: Mask): { box: Box; free: number; cut: number } {
  let [left, top, right, bottom, free, cut] = [width, height, 0, 0, 0, 0];
  data.forEach((value, at) => {
    if (!value) return;
    const [x, y] = [at % width, Math.floor(at / width)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + 1), y + 1];
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) cut++;
    else if (!(data[at - 1] && data[at + 1] && data[at - width] && data[at + width])) free++;
  });
  return { box: { x: left, y: top, width: right - left, height: bottom - top }, free, cut };
}

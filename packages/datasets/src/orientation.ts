import type { Box, PixelMap, Size, Truth } from '@oodseg/core';

/** Whether an EXIF orientation exchanges width and height. */
export function isSideways(orientation: number): boolean {
  return orientation >= 5 && orientation <= 8;
}

/** Turns a map that lies as a sideways photo is stored (EXIF orientation 5 to 8). */
function turnMap<Data extends Uint8Array | Int32Array | Float32Array>(
  map: PixelMap<Data>,
  orientation: number,
): PixelMap<Data> {
  const [width, height] = [map.height, map.width];
  const data = map.data.slice() as Data;
  for (let y = 0; y < height; y++) {
    const column = orientation >= 7 ? height - 1 - y : y;
    for (let x = 0; x < width; x++) {
      const row = orientation === 6 || orientation === 7 ? width - 1 - x : x;
      data[y * width + x] = map.data[row * map.width + column];
    }
  }
  return { width, height, data };
}

/** Stands upright the truth that was drawn on a sideways photo as it is stored. */
export function turnUpright({ labels, instances, depth }: Truth, orientation: number): Truth {
  return {
    labels: turnMap(labels, orientation),
    ...(instances && { instances: turnMap(instances, orientation) }),
    ...(depth && { depth: turnMap(depth, orientation) }),
  };
}

/** Stands upright a box that was drawn on a sideways photo as it is stored, at size `stored`. */
export function turnBox(box: Box, stored: Size, orientation: number): Box {
  return {
    x: orientation === 6 || orientation === 7 ? stored.height - box.y - box.height : box.y,
    y: orientation >= 7 ? stored.width - box.x - box.width : box.x,
    width: box.height,
    height: box.width,
  };
}

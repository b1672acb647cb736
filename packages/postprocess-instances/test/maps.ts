import { resizeScores, type Box, type ScoreMap, type Size, type Truth } from '@oodseg/core';
import { centreTargets } from '@oodseg/data-pasting';
import type { CentreMaps } from '@oodseg/postprocess-instances';

/** `background`, with each box filled with its value. */
export function painted(size: Size, background: number, ...boxes: [Box, number][]): ScoreMap {
  const { width, height } = size;
  const data = new Float32Array(width * height).fill(background);
  for (const [box, value] of boxes) {
    for (let y = box.y; y < box.y + box.height; y++) {
      data.fill(value, y * width + box.x, y * width + box.x + box.width);
    }
  }
  return { width, height, data };
}

export const box = (x: number, y: number, width: number, height = width): Box => ({
  x,
  y,
  width,
  height,
});

/** The training targets of `truth`, as the heads of a perfect model at `stride` would give them. */
export function perfectCentres(truth: Truth, things: number[], stride = 1): CentreMaps {
  const { labels } = truth;
  const grid = { width: labels.width / stride, height: labels.height / stride };
  const targets = centreTargets(truth, { things });
  const shrunk = (data: ArrayLike<number>) =>
    resizeScores({ ...labels, data: new Float32Array(data) }, grid).data;
  const planes = [0, 1].map((axis) =>
    shrunk(targets.offsets.data.filter((_, at) => at % 2 === axis)),
  );
  return {
    ...grid,
    stride,
    heat: shrunk(targets.centres.data),
    offsets: Float32Array.from(
      { length: 2 * planes[0].length },
      (_, at) => planes[at % 2][at >> 1],
    ),
    classes: labels,
    confidence: painted(labels, 1),
    things,
  };
}

/** A truth in which the boxes are objects of class 1 on class 0. */
export function truthOf(size: Size, boxes: Box[]): Truth {
  const { data } = painted(size, 0, ...boxes.map((one, at): [Box, number] => [one, at + 1]));
  return {
    labels: { ...size, data: Uint8Array.from(data, Math.sign) },
    instances: { ...size, data: Int32Array.from(data) },
  };
}

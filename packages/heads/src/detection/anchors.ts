import * as tf from '@tensorflow/tfjs-core';
import { PYRAMID_STRIDES } from '../feature-pyramid.js';
import { checkLevels } from './shared.js';

/** Height over width of the anchors of one cell. */
export const ANCHOR_RATIOS: readonly number[] = [0.5, 1, 2];

/** Options of {@link pyramidAnchors}. */
export interface AnchorOptions {
  /** The side of a square anchor, in strides of its level. Default: 8. */
  readonly anchorScale?: number;
}

/**
 * The anchors of N×h×w×C maps at strides 4 to 32, as A×4 boxes (x0, y0, x1, y1) in input pixels.
 * They are centred on the cells, and ordered by level, row, column and ratio.
 */
export function pyramidAnchors(
  maps: readonly tf.Tensor4D[],
  { anchorScale = 8 }: AnchorOptions = {},
): tf.Tensor2D {
  checkLevels(maps);
  const cells = maps.reduce((sum, { shape }) => sum + shape[1] * shape[2], 0);
  const corners = new Float32Array(cells * ANCHOR_RATIOS.length * 4);
  let at = 0;
  for (const [level, stride] of PYRAMID_STRIDES.entries()) {
    const [, rows, columns] = maps[level].shape;
    const half = (anchorScale * stride) / 2;
    const reaches = ANCHOR_RATIOS.map((ratio) => [half / ratio ** 0.5, half * ratio ** 0.5]);
    for (let y = stride / 2; y < rows * stride; y += stride) {
      for (let x = stride / 2; x < columns * stride; x += stride) {
        for (const [across, down] of reaches) {
          corners.set([x - across, y - down, x + across, y + down], at);
          at += 4;
        }
      }
    }
  }
  return tf.tensor2d(corners, [corners.length / 4, 4]);
}

/** Maps of N×h×w×(3·`size`) as N×A×`size`, in the order of {@link pyramidAnchors}. */
export function byAnchor(maps: readonly tf.Tensor4D[]): tf.Tensor3D {
  return tf.tidy(() => {
    const rows = maps.map((map) =>
      tf.reshape<tf.Rank.R3>(map, [map.shape[0], -1, map.shape[3] / ANCHOR_RATIOS.length]),
    );
    return tf.concat(rows, 1);
  });
}

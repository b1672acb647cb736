import { discard, type DepthMap } from '@oodseg/core';
import { readJson, readLabelPng, type LabelImage } from '@oodseg/io';
import { z } from 'zod';
import { sizedAs, type Companion } from './png-truth.js';

const cameraSchema = z.object({
  extrinsic: z.object({ baseline: z.number().positive() }),
  intrinsic: z.object({ fx: z.number().positive() }),
});

/** The stereo rig of Cityscapes and Lost and Found, to within a few per cent. */
const NOMINAL_CAMERA = { extrinsic: { baseline: 0.22 }, intrinsic: { fx: 2262 } };

/** Depth = baseline · fx / d, where d = (value − 1) / 256 pixels. Values 0 and 1 are unknown. */
function toDepth({ width, height, data: values }: LabelImage, baselineTimesFx: number): DepthMap {
  const data = new Float32Array(values.length);
  for (let at = 0; at < values.length; at++) {
    if (values[at] > 1) data[at] = (256 * baselineTimesFx) / (values[at] - 1);
  }
  return { width, height, data };
}

/** Cityscapes disparity PNGs, with the camera files of the same keys. */
export function disparityPngs(
  files: ReadonlyMap<string, string>,
  cameras: ReadonlyMap<string, string>,
): Companion<DepthMap> {
  return {
    files,
    async read(path, labels, key) {
      const file = cameras.get(key);
      const { extrinsic, intrinsic } = file ? await readJson(file, cameraSchema) : NOMINAL_CAMERA;
      const disparity = sizedAs(labels, await readLabelPng(path), path);
      const depth = toDepth(disparity, extrinsic.baseline * intrinsic.fx);
      discard(disparity);
      return depth;
    },
  };
}

/** A note if some depth will rest on the nominal camera. */
export function noteMissingCameras(
  files: ReadonlyMap<string, string>,
  cameras: ReadonlyMap<string, string>,
): string[] {
  const lacking = [...files].find(([key]) => !cameras.has(key));
  return lacking ? [`${lacking[1]} has no camera file, so its depth is approximate.`] : [];
}

import type { Architecture } from './architecture.js';
import { fpnMaskRcnn } from './fpn-mask-rcnn.js';
import { ladder } from './ladder.js';
import { panopticDeeplab } from './panoptic-deeplab.js';
import { pixelShuffle } from './pixel-shuffle.js';

export { type DetectorOptions, PAPER_DETECTOR } from './detector-options.js';
/** @internal */
export { detectorSchema } from './detector-options.js';
export type {
  Architecture,
  ArchitectureSettings,
  Decoders,
  Detector,
  ObjectOutputs,
} from './architecture.js';

/** The architectures by name. */
export const ARCHITECTURES: Readonly<Record<string, Architecture>> = {
  ladder,
  'panoptic-deeplab': panopticDeeplab,
  'fpn-mask-rcnn': fpnMaskRcnn,
  'pixel-shuffle': pixelShuffle,
};

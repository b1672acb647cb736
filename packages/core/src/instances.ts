import type { RunLengthMask } from './run-length.js';

/** One object that a model found. It is plain JSON: `STEM.instances.json` is a list of these. */
export interface PredictedInstance {
  /** At the image's size. The masks of different instances may overlap. */
  readonly mask: RunLengthMask;
  /** Its index in the class list, or `OUTLIER_LABEL` if it was given no known class. */
  readonly label: number;
  /** Ranks instances: higher is surer. */
  readonly confidence: number;
  /** Whether the model holds it to be of no known class. Default: `label` is `OUTLIER_LABEL`. */
  readonly outOfDomain?: boolean;
  /** Metres from the camera. */
  readonly distance?: number;
  /** The depth zone of `distance`: an index into `ZONE_STARTS`. */
  readonly zone?: number;
  /** Mean over the mask of the outlier score. Higher is more anomalous. */
  readonly outlierScore?: number;
  /** Mean over the mask of the entropy of the class probabilities, scaled to [0, 1]. */
  readonly entropy?: number;
  /** Mean over the mask of the Dirichlet strength 1 − C/α₀, in [0, 1). */
  readonly strength?: number;
}

/** The nearest and farthest metres that a logarithmic depth head learns and gives. */
export const DEPTH_RANGE = [1, 150] as const;

/** Where each depth zone starts, in metres. The last has no end. */
export const ZONE_STARTS: readonly number[] = [0, 7.5, 15, 25, 37.5];

/** The index of the depth zone that holds `distance`. */
export function depthZone(distance: number): number {
  return Math.max(
    0,
    ZONE_STARTS.findLastIndex((start) => start <= distance),
  );
}

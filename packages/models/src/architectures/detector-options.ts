import { z } from 'zod';

/** The numbers that a two-stage detector has besides its widths. */
export interface DetectorOptions {
  /** The side of a square anchor, in strides of its level. Small objects need small anchors. */
  readonly anchorScale: number;
  /** The proposals of an image that the box head looks at in prediction. */
  readonly proposals: number;
  /** The proposals of a crop in training. */
  readonly trainingProposals: number;
  /** How many of those are sampled for the box head. A quarter as many go to the mask head. */
  readonly regions: number;
  /** A detection's probability must be above this. */
  readonly scoreThreshold: number;
  /** Of an image. */
  readonly maxDetections: number;
}

/** Those of EfficientPS (Mohan and Valada 2021). */
export const PAPER_DETECTOR: DetectorOptions = {
  anchorScale: 8,
  proposals: 1000,
  trainingProposals: 2000,
  regions: 256,
  scoreThreshold: 0.5,
  maxDetections: 100,
};

const count = z.int().min(1).max(8192);

/** What valid {@link DetectorOptions} are. */
export const detectorSchema = z.strictObject({
  anchorScale: z.number().min(1).max(32),
  proposals: count,
  trainingProposals: count,
  regions: count.min(4),
  scoreThreshold: z.number().min(0).lt(1),
  maxDetections: count,
});

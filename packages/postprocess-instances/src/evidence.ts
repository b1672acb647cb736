import { formatSize, InputError, sameSize } from '@oodseg/core';
import type { Box, DepthMap, LabelMap, PixelMap, ScoreMap, Size } from '@oodseg/core';

/**
 * What a Panoptic-DeepLab gives. `width` and `height` are those of its heads' grid, which starts at
 * the image's top left corner and may go on over padding.
 */
export interface CentreMaps extends Size {
  /** Input pixels for each cell. The grid is read bilinearly, with half-pixel centres. */
  readonly stride: number;
  /** For each cell: near 1 at the centre of an object, 0 far from any. */
  readonly heat: Float32Array;
  /** For each cell: (dy, dx) to its object's centre, in input pixels. */
  readonly offsets: Float32Array;
  /**
   * For each cell: every class's probability. It is read only where a pixel's class is not that of
   * its instance. Without it, such a pixel adds 0 to the instance's confidence.
   */
  readonly probabilities?: Float32Array;
  /** At the image's size. */
  readonly classes: LabelMap;
  /** At the image's size: the probability of `classes`. */
  readonly confidence: ScoreMap;
  /** The classes that come as objects. */
  readonly things: readonly number[];
}

/** What a Mask R-CNN gives for K slots. */
export interface Detections {
  /** K×4: x0, y0, x1, y1 in input pixels. */
  readonly boxes: Float32Array;
  /** K: 0 in an empty slot. */
  readonly scores: Float32Array;
  /** K class indices. */
  readonly labels: ArrayLike<number>;
  /** K×M×M: the probability of the object, on a square grid over its box. */
  readonly masks: Float32Array;
}

/** What a model says of one image. The four maps have the image's size. */
export interface Evidence {
  /** Higher is more anomalous. For the paper's method, 1 − strength. */
  readonly outlier: ScoreMap;
  readonly entropy?: ScoreMap;
  readonly strength?: ScoreMap;
  readonly depth?: DepthMap;
  readonly centres?: CentreMaps;
  readonly detections?: Detections;
  /** The size to which the image was scaled for the model, without padding. Default: its own. */
  readonly inputSize?: Size;
  /** In place of `centres` and `detections`, for an image that was run in overlapping tiles. */
  readonly tiles?: Iterable<TileEvidence>;
}

/** What the instance heads say of one tile, as if it were the image. */
export interface TileEvidence extends Pick<Evidence, 'centres' | 'detections' | 'inputSize'> {
  /** Its place in the image. */
  readonly box: Box;
  /** The part of the image that this tile sees best. The cores cover the image once. */
  readonly core: Box;
}

function checkLength(name: string, { length }: ArrayLike<number>, wanted: number): void {
  if (length === wanted) return;
  throw new InputError(`${name} holds ${length} values, which does not fit: pass ${wanted}.`);
}

function checkMaps(
  maps: Record<string, PixelMap<ArrayLike<number>> | undefined>,
  size: Size,
): void {
  for (const [name, map] of Object.entries(maps)) {
    if (!map) continue;
    checkLength(name, map.data, map.width * map.height);
    if (sameSize(map, size)) continue;
    throw new InputError(
      `${name} is ${formatSize(map)} and outlier ${formatSize(size)}: give both at the image's size.`,
    );
  }
}

function checkCentres(maps: CentreMaps, image: Size, input: Size): void {
  const { width, height, stride, probabilities } = maps;
  const cells = width * height;
  checkMaps({ 'centres.classes': maps.classes, 'centres.confidence': maps.confidence }, image);
  checkLength('centres.heat', maps.heat, cells);
  checkLength('centres.offsets', maps.offsets, 2 * cells);
  if (probabilities) {
    const classCount = Math.max(Math.max(...maps.things) + 1, probabilities.length / cells);
    checkLength('centres.probabilities', probabilities, Math.ceil(classCount) * cells);
  }
  if ((width + 1) * stride > input.width && (height + 1) * stride > input.height) return;
  throw new InputError(
    `centres of ${formatSize(maps)} at stride ${stride} do not cover an input of ${formatSize(input)}: give the grid's stride, and inputSize if the image was scaled.`,
  );
}

/** The side of each detection's mask. */
export function maskSide({ masks, scores }: Detections): number {
  return Math.max(1, Math.round(Math.sqrt(masks.length / Math.max(scores.length, 1))));
}

/** Refuses parts that do not fit together. */
export function checkEvidence(evidence: Evidence): void {
  const { outlier, entropy, strength, depth, centres, detections, inputSize = outlier } = evidence;
  checkMaps({ outlier, entropy, strength, depth }, outlier);
  if (centres && detections) {
    throw new InputError('Both centres and detections were given: pass one of them.');
  }
  if (centres) checkCentres(centres, outlier, inputSize);
  if (!detections) return;
  const slots = detections.scores.length;
  checkLength('detections.boxes', detections.boxes, 4 * slots);
  checkLength('detections.labels', detections.labels, slots);
  checkLength('detections.masks', detections.masks, slots * maskSide(detections) ** 2);
}

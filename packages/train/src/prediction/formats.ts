import { InputError } from '@oodseg/core';
import type { LabelMap, PredictedInstance, ScoreMap } from '@oodseg/core';
import { decodeLabelPng, decodeNpy, readBytes, readJson } from '@oodseg/io';
import { z } from 'zod';
import { legendIn, type Legend } from './legend.js';

/** What follows a photo's stem in the name of each file that can be scored. */
export const ENDINGS = {
  classes: '.classes.png',
  outlier: '.outlier.npy',
  confidence: '.confidence.npy',
  instances: '.instances.json',
} as const;

/** What follows the stem in the name of the picture for people. */
export const OVERLAY_ENDING = '.overlay.jpg';

/** What follows a video's stem in the names of its files. */
export const VIDEO_ENDINGS = { overlay: '.overlay.mp4', instances: '.instances.jsonl' } as const;

/** One part of a prediction. */
export type Kind = keyof typeof ENDINGS;

/** The file of each part of one image's prediction. */
export type PredictionPaths = Partial<Record<Kind, string>>;

/** Scores, and whether they were finer in their file than float32 can tell apart. */
export interface FileScores extends ScoreMap {
  readonly losesOrder?: boolean;
}

/** Whatever some model says of one image. */
export interface AnyPrediction {
  readonly classes?: LabelMap;
  readonly outlier?: FileScores;
  readonly confidence?: ScoreMap;
  readonly instances?: readonly PredictedInstance[];
  readonly legend?: Legend;
}

/** Gives the bytes of a file. */
type Reader = (path: string) => Promise<Uint8Array>;

const side = z.int().positive();
const instancesSchema: z.ZodType<PredictedInstance[]> = z.array(
  z.object({
    mask: z.object({
      size: z.tuple([side, side]),
      counts: z.union([z.string(), z.array(z.number())]),
    }),
    label: z.int().min(0).max(255),
    confidence: z.number(),
    outOfDomain: z.boolean().optional(),
    distance: z.number().nonnegative().optional(),
    zone: z.int().nonnegative().optional(),
    outlierScore: z.number().optional(),
    entropy: z.number().optional(),
    strength: z.number().optional(),
  }),
);

/** Reads `STEM.classes.png`. */
export async function readClasses(path: string): Promise<{ classes: LabelMap; legend?: Legend }> {
  const bytes = await readBytes(path);
  const { width, height, data } = await decodeLabelPng(bytes, path);
  const legend = legendIn(bytes, path);
  if (data instanceof Uint8Array) return { classes: { width, height, data }, legend };
  const tooLarge = data.find((value) => value > 255);
  if (tooLarge !== undefined) {
    throw new InputError(`${path} holds ${tooLarge}: write class indices, from 0 to 255.`);
  }
  return { classes: { width, height, data: Uint8Array.from(data) }, legend };
}

/** Reads a height × width array. Batch and channel axes of length 1 may stand around the two. */
export async function readScores(path: string, read: Reader = readBytes): Promise<FileScores> {
  const { shape, data, losesOrder } = decodeNpy(await read(path), path);
  const axes = [...shape];
  while (axes.length > 2 && axes[0] === 1) axes.shift();
  while (axes.length > 2 && axes.at(-1) === 1) axes.pop();
  if (axes.length !== 2) {
    throw new InputError(
      `${path} has the shape (${shape.join(', ')}): save one number for each pixel, as height × width.`,
    );
  }
  return { width: axes[1], height: axes[0], data, losesOrder };
}

/** Reads the files of one image, its outlier scores through `readOutlier`. */
export async function readPrediction(
  paths: PredictionPaths,
  readOutlier: Reader,
): Promise<AnyPrediction> {
  const read = <Part>(kind: Kind, reader: (path: string) => Part): Part | undefined =>
    paths[kind] === undefined ? undefined : reader(paths[kind]);
  const [labelled, outlier, confidence, instances] = await Promise.all([
    read('classes', readClasses),
    read('outlier', (path) => readScores(path, readOutlier)),
    read('confidence', readScores),
    read('instances', (path) => readJson(path, instancesSchema)),
  ]);
  return { ...labelled, outlier, confidence, instances };
}

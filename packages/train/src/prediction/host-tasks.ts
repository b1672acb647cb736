// The work on each image before and after the network. It runs on the main thread or in a worker.
import { lookUp, resizeImage, sameSize } from '@oodseg/core';
import type { RgbImage, ScoreMap, Size } from '@oodseg/core';
import type { SubmissionFile, SubmissionFormat } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, encodeNpy, readPhoto } from '@oodseg/io';
import { drawOverlay, finishPrediction, type Draft, type Prediction } from '@oodseg/models';
import { ENDINGS, OVERLAY_ENDING } from './formats.js';
import { withLegend, type Legend } from './legend.js';

interface Drafted {
  readonly image: RgbImage;
  readonly draft: Draft;
}

interface PhotoTask extends Drafted {
  readonly stem: string;
  readonly legend: Legend;
  readonly format?: string;
}

/** The submission format of this name. Only then are the datasets' modules loaded. */
export async function submissionFormat(name: string): Promise<SubmissionFormat> {
  const { SUBMISSION_FORMATS } = await import('@oodseg/datasets');
  return lookUp('submission format', SUBMISSION_FORMATS, name);
}

async function usualFiles(task: PhotoTask, prediction: Prediction): Promise<SubmissionFile[]> {
  const { stem, image, draft, legend } = task;
  const { classes, outlier, confidence, instances } = prediction;
  const npy = ({ data, height, width }: ScoreMap): Uint8Array => encodeNpy(data, [height, width]);
  const [overlay, png] = await Promise.all([
    encodeJpeg(drawOverlay(image, prediction, draft.spec)),
    encodeLabelPng(classes),
  ]);
  return [
    { name: stem + ENDINGS.classes, bytes: withLegend(png, legend) },
    { name: stem + ENDINGS.outlier, bytes: npy(outlier) },
    { name: stem + ENDINGS.instances, bytes: new TextEncoder().encode(JSON.stringify(instances)) },
    { name: stem + OVERLAY_ENDING, bytes: overlay },
    ...(confidence ? [{ name: stem + ENDINGS.confidence, bytes: npy(confidence) }] : []),
  ];
}

/** An image, read first if it is a path, and the same at the model's scale. */
async function load(task: {
  image: RgbImage | string;
  scaled: Size;
}): Promise<{ image: RgbImage; input: RgbImage }> {
  const image = typeof task.image === 'string' ? await readPhoto(task.image) : task.image;
  return { image, input: sameSize(image, task.scaled) ? image : resizeImage(image, task.scaled) };
}

async function finishPhoto(task: PhotoTask): Promise<{ files: SubmissionFile[]; notes: string[] }> {
  const { image, draft, stem, legend, format } = task;
  const prediction = finishPrediction(draft, image);
  const { notes = [] } = prediction;
  if (format === undefined) return { files: await usualFiles(task, prediction), notes };
  const submitted = { ...prediction, outlierThreshold: legend.outlierThreshold };
  return {
    files: await (await submissionFormat(format)).files(stem, submitted, draft.spec.classes),
    notes,
  };
}

/** A video frame's overlay, and its instances as JSON. */
async function finishFrame({
  image,
  draft,
}: Drafted): Promise<{ overlay: RgbImage; instances: string; notes: string[] }> {
  const prediction = finishPrediction(draft, image);
  const { instances, notes = [] } = prediction;
  return {
    overlay: drawOverlay(image, prediction, draft.spec),
    instances: JSON.stringify(instances),
    notes,
  };
}

/** The tasks by name. Each takes and gives plain data, and uses up the `image` that it is given. */
export const HOST_TASKS = { load, finishPhoto, finishFrame };

/** The type of {@link HOST_TASKS}. */
export type HostTasks = typeof HOST_TASKS;

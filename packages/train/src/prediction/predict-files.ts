import { rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { InputError, isInputError, lookUp, type RgbImage, type ScoreMap } from '@oodseg/core';
import { SUBMISSION_FORMATS, type SubmissionFile } from '@oodseg/datasets';
import { encodeJpeg, encodeLabelPng, encodeNpy, readPhoto } from '@oodseg/io';
import { drawOverlay, noThresholdMessage } from '@oodseg/models';
import type {
  Model,
  ModelSpec,
  Prediction,
  PredictorOptions,
  SamplingOptions,
} from '@oodseg/models';
import { ENDINGS, OVERLAY_ENDING } from './formats.js';
import { listInputs, type Input } from './inputs.js';
import { withLegend, type Legend } from './legend.js';
import { createModelQueue, legendOf } from './model-queue.js';
import { openOutputFolder } from './output-folder.js';
import { outputStems } from './output-stems.js';
import { sideBySide } from './side-by-side.js';

/** Options of {@link predictFiles}. */
export interface PredictOptions
  extends SamplingOptions, Pick<PredictorOptions, 'postprocessing' | 'precision'> {
  readonly model: Model;
  /** Photos, and folders to search for them at any depth. */
  readonly inputs: readonly string[];
  /** The folder to write in. Earlier predictions under the same names are replaced. */
  readonly out: string;
  /** The outlier score. Default: the recipe's own. */
  readonly score?: string;
  /** Also write `STEM.confidence.npy`, which calibration metrics need. */
  readonly confidence?: boolean;
  /** Write a submission to `cityscapes`, `wilddash` or `smiyc` in place of the usual files. */
  readonly format?: string;
  readonly onProgress?: (done: number, total: number) => void;
  /** Called as soon as an input has failed. */
  readonly onFailure?: (failure: PredictFailure) => void;
}

/** An input that got no prediction. */
export interface PredictFailure {
  readonly input: string;
  /** One line that names the file, the cause and the remedy. */
  readonly message: string;
}

/** What {@link predictFiles} did. */
export interface PredictResult {
  /** In the order of the inputs. `stem` is the photo's own, unless photos share that. */
  readonly written: { input: string; stem: string; files: string[] }[];
  readonly failures: PredictFailure[];
  /** Lines for the user. */
  readonly notes: string[];
}

/** One being decoded, one in the model and one being encoded. */
const PHOTOS_IN_HAND = 3;

async function usualFiles(
  stem: string,
  image: RgbImage,
  prediction: Prediction,
  spec: ModelSpec,
  legend: Legend,
): Promise<SubmissionFile[]> {
  const { classes, outlier, confidence, instances } = prediction;
  const npy = ({ data, height, width }: ScoreMap): Uint8Array => encodeNpy(data, [height, width]);
  const [overlay, png] = await Promise.all([
    encodeJpeg(drawOverlay(image, prediction, spec)),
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

/** A benchmark finds its images by name, so a submission cannot rename any. */
function checkOwnStems(photos: readonly Input[], stems: readonly string[]): void {
  const renamed = photos.find(({ entry }, index) => parse(entry).name !== stems[index]);
  if (!renamed) return;
  throw new InputError(
    `${renamed.path} shares its name with another input: a submission takes each image once.`,
  );
}

/**
 * Writes `STEM.classes.png`, `STEM.outlier.npy`, `STEM.instances.json` and `STEM.overlay.jpg` for
 * each photo, at its size. A photo that cannot be read or written is listed in `failures`, and the
 * others go on.
 */
export async function predictFiles(options: PredictOptions): Promise<PredictResult> {
  const { model, out, score, postprocessing, format, onProgress, onFailure } = options;
  const { spec } = model;
  const submission =
    format === undefined ? undefined : lookUp('submission format', SUBMISSION_FORMATS, format);
  submission?.checkClasses(spec.classes);
  const confidence = options.confidence && !submission;

  const failures: PredictFailure[] = [];
  function fail(input: string, error: unknown): [] {
    if (!isInputError(error)) throw error;
    const failure = { input, message: error.message };
    failures.push(failure);
    onFailure?.(failure);
    return [];
  }

  const listed = await Promise.all(
    options.inputs.map((input) => listInputs(input).catch((error: unknown) => fail(input, error))),
  );
  const photos = [...new Map(listed.flat().map((photo) => [photo.entry, photo])).values()];
  const stems = outputStems(photos.map(({ entry }) => entry));
  if (submission) checkOwnStems(photos, stems);
  const queue = createModelQueue(model, { ...options, confidence, instances: !submission });
  const legend = await legendOf(model, score);
  const { outlierThreshold } = legend;
  const notes: string[] = [];
  if (outlierThreshold === undefined) {
    const without = (effect: string): string => noThresholdMessage(model, queue.score, effect);
    if (submission?.marksOutliers) throw new InputError(without(`${format} cannot mark outliers`));
    const unlisted = postprocessing?.threshold === undefined ? ', nor do the instances' : '';
    if (!submission) notes.push(without(`the overlays mark no outliers${unlisted}`));
  }

  async function filesFor(path: string, stem: string): Promise<SubmissionFile[]> {
    const image = await readPhoto(path);
    const prediction = await queue.predict(image, path);
    for (const line of prediction.notes ?? []) notes.push(`${path}: ${line}`);
    if (!submission) return usualFiles(stem, image, prediction, spec, legend);
    return submission.files(stem, { ...prediction, outlierThreshold }, spec.classes);
  }

  try {
    const write = await openOutputFolder(out, photos);
    const written: PredictResult['written'] = [];
    const remaining = photos.keys();
    let done = 0;
    await sideBySide(new Array<Iterable<number>>(PHOTOS_IN_HAND).fill(remaining), async (index) => {
      const [input, stem] = [photos[index].path, stems[index]];
      try {
        written[index] = { input, stem, files: await write(input, await filesFor(input, stem)) };
        // Confidence left from an earlier prediction would be scored against the new classes.
        if (!confidence && !submission)
          await rm(join(out, stem + ENDINGS.confidence), { force: true });
      } catch (error) {
        fail(input, error);
      }
      onProgress?.(++done, photos.length);
    });
    return { written: written.filter(Boolean), failures, notes };
  } finally {
    queue.dispose();
  }
}

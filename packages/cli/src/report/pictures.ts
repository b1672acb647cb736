import { IGNORE_LABEL, OUTLIER_LABEL, resizeImage } from '@oodseg/core';
import type { ClassInfo, LabelMap, RgbImage, ScoreMap } from '@oodseg/core';
import type { Dataset } from '@oodseg/datasets';
import { encodeJpeg } from '@oodseg/io';
import { createPredictor, drawOverlay, SCORES, type Model } from '@oodseg/models';

/** One image of the report, as data URLs. */
export interface Example {
  /** Its stem in the dataset. */
  readonly name: string;
  readonly photo: string;
  readonly truth: string;
  readonly overlay: string;
  readonly score: string;
  /** The classes, with each instance outlined and named. Absent if there is none. */
  readonly instances?: string;
}

const MAX_WIDTH = 512;
/** Wider, so that the labels can be read. */
const MAX_INSTANCES_WIDTH = 1280;
const JPEG_QUALITY = 88;
/** For data that labels no classes. */
const ANY_INLIER = [110, 115, 125];

async function dataUrl(image: RgbImage, maxWidth = MAX_WIDTH): Promise<string> {
  const width = Math.min(image.width, maxWidth);
  const height = Math.ceil((image.height * width) / image.width);
  const jpeg = await encodeJpeg(resizeImage(image, { width, height }), JPEG_QUALITY);
  return `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`;
}

function paint(
  { width, height, data: values }: LabelMap | ScoreMap,
  colorOf: (value: number) => ArrayLike<number>,
): RgbImage {
  const data = new Uint8Array(values.length * 3);
  for (let pixel = 0; pixel < values.length; pixel++) data.set(colorOf(values[pixel]), pixel * 3);
  return { width, height, data };
}

function drawTruth(labels: LabelMap, classes: readonly ClassInfo[]): RgbImage {
  return paint(labels, (label) => {
    if (label === OUTLIER_LABEL) return [255, 255, 255];
    if (label === IGNORE_LABEL) return [0, 0, 0];
    return classes.at(label)?.color ?? ANY_INLIER;
  });
}

/** Black through red and yellow to white: from 0 to 1, or else over the map's own range. */
function drawScores(scores: ScoreMap, isUnitRange = false): RgbImage {
  const low = isUnitRange ? 0 : scores.data.reduce((a, b) => Math.min(a, b));
  const high = isUnitRange ? 1 : scores.data.reduce((a, b) => Math.max(a, b));
  return paint(scores, (score) => {
    const heat = (score - low) / (high - low || 1);
    return [0, 1, 2].map((channel) => 255 * Math.min(Math.max(3 * heat - channel, 0), 1));
  });
}

/** What `model` makes of the images of `dataset` that have these stems. */
export async function drawExamples(
  model: Model,
  dataset: Dataset,
  stems: readonly string[],
  score?: string,
): Promise<Example[]> {
  const predictor = createPredictor(model, { score });
  const examples: Example[] = [];
  try {
    for (const name of stems) {
      const { image, labels } = await dataset.load(dataset.stems.indexOf(name));
      const { instances = [], ...prediction } = await predictor.predict(image);
      examples.push({
        name,
        photo: await dataUrl(image),
        truth: await dataUrl(drawTruth(labels, dataset.classes)),
        overlay: await dataUrl(drawOverlay(image, prediction, model.spec)),
        score: await dataUrl(drawScores(prediction.outlier, SCORES[predictor.score].isUnitRange)),
        instances:
          instances.length > 0
            ? await dataUrl(
                drawOverlay(image, { ...prediction, instances, threshold: undefined }, model.spec),
                MAX_INSTANCES_WIDTH,
              )
            : undefined,
      });
    }
    return examples;
  } finally {
    predictor.dispose();
  }
}

import * as tf from '@tensorflow/tfjs-core';
import { bytesTensor, jit } from '@oodseg/backend';
import { formatSize, InputError, resizeImage, resizeLabels, resizeScores } from '@oodseg/core';
import { sameSize, type LabelMap, type RgbImage, type ScoreMap, type Size } from '@oodseg/core';
import { maxProbability, resizeLogits } from '@oodseg/heads';
import type { Model } from '../model.js';
import { resolveScore, SCORES } from './scores.js';
import { cropInto, mirrorPad, programSize, scaledSize } from './shapes.js';

/** What a model says of one image. Every map has the image's size. */
export interface Prediction {
  /** The most likely known class, also on outliers. */
  readonly classes: LabelMap;
  /** Higher is more anomalous. */
  readonly outlier: ScoreMap;
  /** The probability of `classes`, if the predictor was asked for it. */
  readonly confidence?: ScoreMap;
}

/** Options of {@link createPredictor}. */
export interface PredictorOptions {
  /** A name in `SCORES`. Default: the recipe's own. */
  readonly score?: string;
  /** Also give `confidence`, which takes a softmax at full size. Default: `false`. */
  readonly confidence?: boolean;
}

/** Runs a model on images of any size. */
export interface Predictor {
  /** The name of the score in use. */
  readonly score: string;
  predict(image: RgbImage): Promise<Prediction>;
  /** Frees the compiled programs. The model is the caller's. */
  dispose(): void;
}

/** The classes, the score and, if asked for, the confidence: each 1×H×W. */
type Program = ((images: tf.Tensor4D) => tf.Tensor[]) & { dispose(): void };

/** Each program holds its own working memory. */
const MAX_PROGRAMS = 6;

function compile(model: Model, score: string, confidence: boolean): Program {
  return jit((images: tf.Tensor4D) => {
    const size = { height: images.shape[1], width: images.shape[2] };
    const outputs = model.forward(images);
    const classLogits = resizeLogits(outputs.classLogits, size);
    return [
      tf.argMax(classLogits, 3),
      SCORES[score]({ ...outputs, classLogits, size }),
      ...(confidence ? [maxProbability(classLogits)] : []),
    ];
  });
}

function checkImage({ width, height, data }: RgbImage): void {
  const hasSize = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!hasSize || data.length !== width * height * 3) {
    throw new InputError(
      `An image of ${formatSize({ width, height })} came with ${data.length} bytes: pass at least one pixel, as 3 bytes each (RGB, no alpha).`,
    );
  }
}

async function run(program: Program, image: RgbImage, shape: Size): Promise<Prediction> {
  const { data } = mirrorPad(image, shape);
  const outputs = tf.tidy(() =>
    program(bytesTensor(data, [1, shape.height, shape.width, 3]) as tf.Tensor4D),
  );
  try {
    const [classes, ...scores] = await Promise.all(
      outputs.map(async (output) => ({ ...shape, data: await output.data() })),
    );
    const [outlier, confidence] = scores.map((map) => cropInto(Float32Array, map, image));
    return { classes: cropInto(Uint8Array, classes, image), outlier, confidence };
  } finally {
    tf.dispose(outputs);
  }
}

function resizePrediction({ classes, outlier, confidence }: Prediction, size: Size): Prediction {
  return {
    classes: resizeLabels(classes, size),
    outlier: resizeScores(outlier, size),
    confidence: confidence && resizeScores(confidence, size),
  };
}

/**
 * A predictor on the active backend. An image is brought to the model's scale and padded to one of
 * a few shapes, each of which compiles once. The results are cut back to the image.
 */
export function createPredictor(model: Model, options: PredictorOptions = {}): Predictor {
  const score = resolveScore(model.spec, options.score);
  /** In order of last use. */
  const programs = new Map<string, Program>();

  function programFor(shape: Size): Program {
    const key = formatSize(shape);
    const program = programs.get(key) ?? compile(model, score, options.confidence ?? false);
    programs.delete(key);
    programs.set(key, program);
    if (programs.size > MAX_PROGRAMS) {
      const [[oldestKey, oldest]] = programs;
      programs.delete(oldestKey);
      oldest.dispose();
    }
    return program;
  }

  return {
    score,
    async predict(image) {
      checkImage(image);
      const size = scaledSize(image, model.spec.preprocessing.scale);
      const shape = programSize(size);
      if (sameSize(size, image)) return run(programFor(shape), image, shape);
      return resizePrediction(await run(programFor(shape), resizeImage(image, size), shape), image);
    },
    dispose() {
      for (const program of programs.values()) program.dispose();
      programs.clear();
    },
  };
}

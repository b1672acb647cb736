import * as tf from '@tensorflow/tfjs-core';
import { bytesTensor, toOnnx } from '@oodseg/backend';
import { formatSize, InputError, type Size } from '@oodseg/core';
import { ARCHITECTURES } from '../architectures/index.js';
import type { Model } from '../model.js';
import { calibratedStatistics } from '../prediction/calibration.js';
import { int8RangesOf } from '../prediction/int8.js';
import { layoutOf, type Layout } from '../prediction/layout.js';
import { plainOutputs, type PlainScore } from '../prediction/plain-program.js';
import type { ProgramOutputs } from '../prediction/program.js';
import { resolveScore, SCORES, scoresOf } from '../prediction/scores.js';
import { MAX_TILE } from '../prediction/view-options.js';
import { trainedTasks } from '../tasks.js';
import { describeModel } from './description.js';

/** Options of {@link modelToOnnx}. */
export interface OnnxOptions {
  /** Of the photos. The file takes them at the model's scale. Default: 1024 × 512. */
  readonly size?: Size;
  /** A name in `SCORES` that takes one run of the network. Default: the recipe's own. */
  readonly score?: string;
  /** The type of the input, which is RGB from 0 to 255 in either case. Default: `uint8`. */
  readonly input?: 'uint8' | 'float32';
  /** Adds the outputs `confidence` and `entropy`, and `strength` in a recipe that has one. */
  readonly confidence?: boolean;
}

/** An ONNX file, and how to call it. */
export interface OnnxExport {
  readonly bytes: Uint8Array;
  /** Of the input, and of the output maps. */
  readonly size: Size;
  readonly outputs: readonly string[];
}

function plainScore(model: Model, name: string): PlainScore {
  const { compute, needsStatistics } = SCORES[name];
  if (typeof compute === 'string') {
    const others = scoresOf(model.spec).filter((one) => typeof SCORES[one].compute !== 'string');
    throw new InputError(
      `The score ${name} takes more than one plain run of the network, so it cannot be exported: choose --score from ${others.join(', ')}.`,
    );
  }
  return { name, compute, statistics: needsStatistics ? calibratedStatistics(model, name) : {} };
}

function wholeLayout({ spec }: Model, size: Size): Layout {
  if (![size.width, size.height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new InputError(`size is ${formatSize(size)}: give whole numbers from 1 up.`);
  }
  const layout = layoutOf(size, spec.preprocessing, { tile: MAX_TILE });
  if (layout.columns.length * layout.rows.length === 1) return layout;
  throw new InputError(
    `A photo of ${formatSize(size)} is ${formatSize(layout.scaled)} at the model's scale, past an export's limit of ${MAX_TILE} a side: lower --size.`,
  );
}

/** Continues images by their mirror images up to `shape`, as the predictor does. */
function mirrorPadded(images: tf.Tensor4D, shape: Size): tf.Tensor4D {
  const [, height, width] = images.shape;
  const more = [Math.min(height, shape.height - height), Math.min(width, shape.width - width)];
  if (!more.some(Boolean)) return images;
  const paddings = [0, ...more, 0].map((after): [number, number] => [0, after]);
  return mirrorPadded(tf.mirrorPad(images, paddings, 'symmetric'), shape);
}

function objectTensors(
  model: Model,
  objects: ProgramOutputs['objects'],
): Record<string, tf.Tensor> {
  const { masks } = ARCHITECTURES[model.spec.architecture];
  if (!objects || !masks) return objects ?? {};
  const { boxes, scores, labels } = objects;
  return { boxes, scores, labels, masks: masks(model, objects, scores.size) };
}

/**
 * The model as an ONNX file of standard operators, for photos of one size: `image` [1, H, W, 3] in;
 * `classes` and `outlier` [1, H, W] out, with the outputs of any trained instance and depth heads.
 * It is in int8 after `quantizeModel`. The active backend must be `onnx` or `xla`.
 */
export async function modelToOnnx(model: Model, options: OnnxOptions = {}): Promise<OnnxExport> {
  const { size = { width: 1024, height: 512 }, input = 'uint8', confidence = false } = options;
  if (!['onnx', 'xla'].includes(tf.getBackend())) {
    throw new InputError(`The backend ${tf.getBackend()} cannot write ONNX: use the backend onnx.`);
  }
  if (input !== 'uint8' && input !== 'float32') {
    throw new InputError(`input is ${JSON.stringify(input)}: give uint8 or float32.`);
  }
  const score = plainScore(model, resolveScore(model.spec, options.score));
  const { scaled, shape } = wholeLayout(model, size);
  const wanted = { ...(await trainedTasks(model)), confidence, features: false };
  const mapShape: [number, number, number] = [1, scaled.height, scaled.width];

  let names: string[] = [];
  function network(image: tf.Tensor4D): Record<string, tf.Tensor> {
    const padded = mirrorPadded(tf.cast(image, 'float32'), shape);
    const { classes, scores, objects, ...others } = plainOutputs(model, padded, [score], wanted);
    const maps = Object.entries({ classes, outlier: scores[score.name], ...others });
    const outputs = {
      ...Object.fromEntries(maps.map(([name, map]) => [name, tf.slice(map, 0, mapShape)])),
      ...objectTensors(model, objects),
    };
    names = Object.keys(outputs);
    return outputs;
  }

  const int8 = int8RangesOf(model);
  const facts = { ...describeModel(model, score.name), paddedSize: shape, int8: Boolean(int8) };
  const metadata = Object.entries(facts).map(([key, value]) => [key, JSON.stringify(value)]);
  const bytes = new Uint8Array(scaled.width * scaled.height * 3);
  const example =
    input === 'uint8'
      ? bytesTensor<tf.Rank.R4>(bytes, [...mapShape, 3])
      : tf.zeros<tf.Rank.R4>([...mapShape, 3]);
  try {
    const settings = { inputName: 'image', metadata: Object.fromEntries(metadata), int8 };
    return { bytes: await toOnnx(network, example, settings), size: scaled, outputs: names };
  } finally {
    example.dispose();
  }
}

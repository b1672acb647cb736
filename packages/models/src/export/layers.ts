import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import type { Model } from '../model.js';
import { resolveScore } from '../prediction/scores.js';
import { STRIDE } from '../prediction/shapes.js';
import { describeModel } from './description.js';

/** Of a layers model's topology. */
export const LAYERS_FILE = 'model.json';
/** Of its weights. */
export const LAYERS_WEIGHTS_FILE = 'weights.bin';

/** The names of what `forward` gives outside training, which are the network's first outputs. */
function outputNames(model: Model): string[] {
  return tf.tidy(() =>
    Object.entries(model.forward(tf.zeros([1, STRIDE, STRIDE, 3]))).flatMap(([name, value]) =>
      Array.isArray(value) ? value.map((_, at) => `${name}${at}`) : name,
    ),
  );
}

async function filesOf(
  network: tfl.LayersModel,
  folder: string,
  metadata?: object,
): Promise<[string, Uint8Array][]> {
  const { data, specs } = await tf.io.encodeWeights(
    network.weights.map((weight) => ({ name: weight.originalName, tensor: weight.read() })),
  );
  const json: tf.io.ModelJSON = {
    format: 'layers-model',
    generatedBy: `oodseg, with tfjs-layers ${tfl.version_layers}`,
    modelTopology: network.toJSON(null, false) as object,
    weightsManifest: [{ paths: [LAYERS_WEIGHTS_FILE], weights: specs }],
    userDefinedMetadata: metadata && { ...metadata },
  };
  return [
    [folder + LAYERS_WEIGHTS_FILE, new Uint8Array(data)],
    [folder + LAYERS_FILE, new TextEncoder().encode(JSON.stringify(json))],
  ];
}

/**
 * The files of a model for `tf.loadLayersModel`, by their paths, with `model.json` last. It takes
 * normalised images of any size, and gives the heads' logits and the features. Its metadata has the
 * preprocessing, the classes and the outputs' names. A detector's `box` and `mask` heads are models
 * of their own, in folders of those names. Importing `@oodseg/models` registers the layers.
 */
export async function modelToLayers(
  model: Model,
  score?: string,
): Promise<Map<string, Uint8Array>> {
  const outputs = outputNames(model);
  const metadata = { ...describeModel(model, resolveScore(model.spec, score)), outputs };
  const { inputs } = model.network;
  const network = tfl.model({ inputs, outputs: model.network.outputs.slice(0, outputs.length) });
  const parts = Object.entries(model.parts).map(([name, part]) => filesOf(part, `${name}/`));
  return new Map((await Promise.all([...parts, filesOf(network, '', metadata)])).flat());
}

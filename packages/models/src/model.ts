import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { BACKBONES, createBackbone, loadBackboneWeights, type Backbone } from '@oodseg/backbones';
import { InputError } from '@oodseg/core';
import { featurePyramid, GaussianSample, ilviLayer, type PartOptions } from '@oodseg/heads';
import { ARCHITECTURES, type ObjectOutputs } from './architectures/index.js';
import { RECIPES, type AuxiliaryOutputs, type HeadOutputs } from './recipes/index.js';
import { runLayers } from './run-layers.js';
import { modelSpec, type ModelSpec, type Preprocessing } from './spec.js';
import { createExampleCounts, type ExampleCounts } from './tasks.js';

/** What {@link Model.forward} gives. The caller owns the tensors. The lists are empty outside training. */
export interface ModelOutputs
  extends HeadOutputs<tf.Tensor4D>, AuxiliaryOutputs<tf.Tensor4D>, ObjectOutputs<tf.Tensor4D> {
  /** N×h×w×F: the decoder's output at stride 4, which the heads read. */
  readonly features: tf.Tensor4D;
  /** In training with `ilvi`: the latent layer's KL divergence from a standard normal. */
  readonly latentKl?: tf.Tensor;
}

/** Options of {@link Model.forward}. */
export interface ForwardOptions {
  /** Batch norm uses the batch and updates its statistics, and the auxiliary heads run. */
  readonly training?: boolean;
  /** The images come from {@link Model.normalize}, as when a gradient is taken with respect to them. */
  readonly normalized?: boolean;
  /**
   * An int32 scalar that turns dropout and ILVI's noise on, in training or not. Equal seeds
   * give equal masks. Each layer, and each image of a batch, gets its own.
   */
  readonly seed?: tf.Scalar;
  /** With `false`, `seed` turns on ILVI's noise alone. */
  readonly dropout?: boolean;
  /** From {@link Model.backboneMaps} for these images. The backbone then does not run. */
  readonly backboneMaps?: readonly tf.Tensor4D[];
  /** How far training moves the batch-norm statistics towards the batch's. Default: 0.1. */
  readonly momentum?: number;
  /** In training too, batch norm uses its statistics and leaves them alone. */
  readonly freezeBatchNorm?: boolean;
}

/** A backbone, a decoder and a recipe's heads, for images of any size. */
export interface Model {
  readonly spec: ModelSpec;
  /** Normalised images in; out come the heads' logits, the features, and the auxiliary logits. */
  readonly network: tfl.LayersModel;
  /** The networks that run on regions: a detector's box and mask heads. */
  readonly parts: Readonly<Record<string, tfl.LayersModel>>;
  /** A training loop adds to these, and `trainedTasks` reads them. */
  readonly exampleCounts: ExampleCounts;
  /** N×H×W×3 images from 0 to 255 as the network's input, (byte / 255 − mean) / std. */
  normalize(images: tf.Tensor4D): tf.Tensor4D;
  /** @param images N×H×W×3, from 0 to 255, already at the model's scale. */
  forward(images: tf.Tensor4D, options?: ForwardOptions): ModelOutputs;
  /** The backbone's maps as in prediction, for images like those of `forward`. */
  backboneMaps(images: tf.Tensor4D): tf.Tensor4D[];
  /** Every weight, under a name that depends on the spec alone. Statistics are not trainable. */
  variables(): Map<string, tf.Variable>;
  isInBackbone(name: string): boolean;
  /** Whether this weight started from pretrained values. */
  isPretrained(name: string): boolean;
  dispose(): void;
}

/** Options of {@link createModel}. */
export interface CreateModelOptions {
  /** Of the initial weights. Default: 0. */
  readonly seed?: number;
  /**
   * The backbone's weights: `imagenet`, `none` or a safetensors file in timm's layout.
   * Default: `imagenet` where the backbone has such weights, else `none`.
   */
  readonly weights?: string;
}

/** A new model on the active backend. */
export async function createModel(
  spec: ModelSpec,
  options: CreateModelOptions = {},
): Promise<Model> {
  const checked = modelSpec(spec);
  const { seed = 0, weights = BACKBONES[checked.backbone].hubRepo ? 'imagenet' : 'none' } = options;
  const pretrained = weights !== 'none';
  const backbone = backboneOf(checked, { seed, initialize: !pretrained });
  const model = assemble(checked, backbone, { seed }, pretrained);
  try {
    if (pretrained) await loadBackboneWeights(backbone, weights);
    return model;
  } catch (error) {
    model.dispose();
    throw error;
  }
}

/** A model whose filters are all zero, for weights that are about to be assigned. */
export function emptyModel(spec: ModelSpec, pretrained: boolean): Model {
  const weights = { initialize: false };
  return assemble(spec, backboneOf(spec, weights), weights, pretrained);
}

function backboneOf({ backbone, recipeOptions }: ModelSpec, weights: PartOptions): Backbone {
  return createBackbone(backbone, { ...weights, dropout: recipeOptions?.dropout });
}

function variablesOf(network: tfl.LayersModel): Map<string, tf.Variable> {
  return new Map(
    network.weights.map((weight) => [weight.originalName, weight.read() as tf.Variable]),
  );
}

function normalize(images: tf.Tensor4D, { mean, std }: Preprocessing): tf.Tensor4D {
  if (images.rank !== 4 || images.shape[3] !== 3) {
    throw new InputError(`The images have the shape [${images.shape.join(', ')}]: pass N×H×W×3.`);
  }
  const gains = std.map((deviation) => 1 / (255 * deviation));
  const offsets = mean.map((value, channel) => -value / std[channel]);
  return tf.tidy(() => tf.add(tf.mul(tf.cast(images, 'float32'), gains), offsets));
}

type Symbols = Readonly<Record<string, tfl.SymbolicTensor | tfl.SymbolicTensor[]>>;

/** The layers on top of a backbone, as the outputs that are always given and those of training. */
function buildHeads(
  spec: ModelSpec,
  { model, strides }: Backbone,
  weights: PartOptions,
): { main: Symbols; ofTraining: Symbols; parts: Model['parts'] } {
  const architecture = ARCHITECTURES[spec.architecture];
  const recipe = RECIPES[spec.recipe];
  const { recipeOptions = {} } = spec;
  let maps = architecture.isSingleScale
    ? model.outputs
    : featurePyramid(model.outputs, strides, model.inputs[0]);
  const ilvi = recipeOptions.ilvi ? ilviLayer(maps[maps.length - 1], weights) : undefined;
  if (ilvi) maps = maps.with(-1, ilvi.latent);
  const { features, stages, outputs, parts = {} } = architecture.decode(maps, spec, weights);
  const headOptions = { ...weights, classCount: spec.classes.length };
  return {
    main: { ...recipe.heads(features, headOptions), features, ...outputs },
    ofTraining: {
      ...recipe.auxiliaryHeads(stages, headOptions, recipeOptions),
      ...(ilvi && { latentKl: ilvi.kl }),
    },
    parts,
  };
}

function assemble(
  spec: ModelSpec,
  backbone: Backbone,
  weights: PartOptions,
  pretrained: boolean,
): Model {
  const { main, ofTraining, parts } = buildHeads(spec, backbone, weights);
  const all = { ...main, ...ofTraining };
  // One flat graph, because tfjs runs a nested model once for each of its outputs.
  const { inputs, outputs: backboneMaps } = backbone.model;
  const network = tfl.model({ inputs, outputs: Object.values(all).flat() });
  const exampleCounts = createExampleCounts(spec.tasks);
  const backboneWeights = new Set(variablesOf(backbone.model).keys());
  const variables = new Map([
    ...[network, ...Object.values(parts)].flatMap((part) => [...variablesOf(part)]),
    ...Object.entries(exampleCounts).map(([task, count]) => [`${task}/examples`, count] as const),
  ]);
  const emptyLists = Object.entries(ofTraining).flatMap(([name, symbols]) =>
    Array.isArray(symbols) ? [[name, []]] : [],
  );

  function run(symbols: Symbols, images: tf.Tensor4D, options: ForwardOptions): tf.TensorContainer {
    const { training = false, normalized = false, dropout = true, seed, momentum } = options;
    return tf.tidy(() => {
      const input = normalized ? images : normalize(images, spec.preprocessing);
      const given = (options.backboneMaps ?? []).map((map, at) => [backboneMaps[at], map] as const);
      const valueOf = runLayers([[inputs[0], input], ...given], (layer) =>
        layer instanceof GaussianSample
          ? { training, seed }
          : {
              training: training && !options.freezeBatchNorm,
              momentum,
              seed: dropout ? seed : undefined,
            },
      );
      const values = Object.entries(symbols).map(([name, wanted]) => [
        name,
        Array.isArray(wanted) ? wanted.map((one) => valueOf(one)) : valueOf(wanted),
      ]);
      return Object.fromEntries(values);
    });
  }

  return {
    spec,
    network,
    parts,
    exampleCounts,
    normalize: (images) => normalize(images, spec.preprocessing),
    forward(images, options = {}) {
      const symbols = options.training ? all : { ...main, ...Object.fromEntries(emptyLists) };
      return run(symbols, images, options) as unknown as ModelOutputs;
    },
    backboneMaps: (images) =>
      (run({ backboneMaps }, images, {}) as { backboneMaps: tf.Tensor4D[] }).backboneMaps,
    variables: () => new Map(variables),
    isInBackbone: (name) => backboneWeights.has(name),
    isPretrained: (name) => pretrained && backboneWeights.has(name),
    // `network.dispose` would keep the weights of a layer that is applied more than once.
    dispose: () => tf.dispose([...variables.values()]),
  };
}

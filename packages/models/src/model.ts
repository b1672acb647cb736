import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { BACKBONES, createBackbone, loadBackboneWeights, type Backbone } from '@oodseg/backbones';
import { InputError } from '@oodseg/core';
import type { PartOptions } from '@oodseg/heads';
import { ARCHITECTURES } from './architectures/index.js';
import { RECIPES, type AuxiliaryOutputs, type HeadOutputs } from './recipes/index.js';
import { modelSpec, type ModelSpec, type Preprocessing } from './spec.js';

/** What {@link Model.forward} gives. The caller owns the tensors. The lists are empty outside training. */
export interface ModelOutputs extends HeadOutputs<tf.Tensor4D>, AuxiliaryOutputs<tf.Tensor4D> {
  /** N×h×w×F: the decoder's output at stride 4, which the heads read. */
  readonly features: tf.Tensor4D;
}

/** Options of {@link Model.forward}. */
export interface ForwardOptions {
  /** Batch norm uses the batch and updates its statistics, and the auxiliary heads run. */
  readonly training?: boolean;
  /** The images come from {@link Model.normalize}, as when a gradient is taken with respect to them. */
  readonly normalized?: boolean;
  /**
   * An int32 scalar that turns dropout on, where the recipe has any, in training or not. Equal seeds
   * give equal masks. Each layer, and each image of a batch, gets its own.
   */
  readonly seed?: tf.Scalar;
  /** How far training moves the batch-norm statistics towards the batch's. Default: 0.1. */
  readonly momentum?: number;
}

/** A backbone, a decoder and a recipe's heads, for images of any size. */
export interface Model {
  readonly spec: ModelSpec;
  /** Normalised images in; out come the heads' logits, the features, and the auxiliary logits. */
  readonly network: tfl.LayersModel;
  /** N×H×W×3 images from 0 to 255 as the network's input, (byte / 255 − mean) / std. */
  normalize(images: tf.Tensor4D): tf.Tensor4D;
  /** @param images N×H×W×3, from 0 to 255, already at the model's scale. */
  forward(images: tf.Tensor4D, options?: ForwardOptions): ModelOutputs;
  /** Every weight, under a name that depends on the spec alone. Statistics are not trainable. */
  variables(): Map<string, tf.Variable>;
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

function assemble(
  spec: ModelSpec,
  backbone: Backbone,
  weights: PartOptions,
  pretrained: boolean,
): Model {
  // One flat graph, because tfjs runs a nested model once for each of its outputs.
  const { inputs, outputs: maps } = backbone.model;
  const { features, stages } = ARCHITECTURES[spec.architecture].decode(maps, spec, weights);
  const headOptions = { ...weights, classCount: spec.classes.length };
  const recipe = RECIPES[spec.recipe];
  const main = { ...recipe.heads(features, headOptions), features };
  const auxiliary = recipe.auxiliaryHeads(stages, headOptions, spec.recipeOptions ?? {});
  const outputs = Object.values(main);
  const network = tfl.model({ inputs, outputs: [...outputs, ...Object.values(auxiliary).flat()] });
  const withoutAuxiliary = tfl.model({ inputs, outputs });
  const pretrainedNames = new Set(pretrained ? variablesOf(backbone.model).keys() : []);

  return {
    spec,
    network,
    normalize: (images) => normalize(images, spec.preprocessing),
    forward(images, { training = false, normalized = false, seed, momentum } = {}) {
      const maps = tf.tidy(() => {
        const input = normalized ? images : normalize(images, spec.preprocessing);
        const graph = training ? network : withoutAuxiliary;
        return graph.call(input, { training, seed, momentum }) as tf.Tensor4D[];
      });
      return Object.fromEntries([
        ...Object.keys(main).map((name) => [name, maps.shift()]),
        ...Object.entries(auxiliary).map(([name, { length }]) => [name, maps.splice(0, length)]),
      ]);
    },
    variables: () => variablesOf(network),
    isPretrained: (name) => pretrainedNames.has(name),
    dispose: () => void network.dispose(),
  };
}

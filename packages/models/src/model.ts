import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { BACKBONES, createBackbone, loadBackboneWeights, type Backbone } from '@oodseg/backbones';
import { InputError } from '@oodseg/core';
import { auxiliaryHeads, type PartOptions } from '@oodseg/heads';
import { ARCHITECTURES } from './architectures/index.js';
import { RECIPES, type HeadOutputs } from './recipes/index.js';
import { modelSpec, type ModelSpec, type Preprocessing } from './spec.js';

/** What {@link Model.forward} gives. The caller owns the tensors. */
export interface ModelOutputs extends HeadOutputs<tf.Tensor4D> {
  /** Class logits at strides 32, 16 and 8 in training; empty otherwise. */
  readonly auxiliaryLogits: tf.Tensor4D[];
}

/** A backbone, a decoder and a recipe's heads, for images of any size. */
export interface Model {
  readonly spec: ModelSpec;
  /** Normalised images in; the heads' logits out, followed by the auxiliary heads'. */
  readonly network: tfl.LayersModel;
  /**
   * @param images N×H×W×3, from 0 to 255, already at the model's scale.
   * @param options In `training`, batch norm uses the batch and updates its statistics.
   */
  forward(images: tf.Tensor4D, options?: { training?: boolean }): ModelOutputs;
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
  const backbone = createBackbone(checked.backbone, { seed, initialize: !pretrained });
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
  return assemble(spec, createBackbone(spec.backbone, weights), weights, pretrained);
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
  return tf.add(tf.mul(tf.cast(images, 'float32'), gains), offsets);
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
  const heads = RECIPES[spec.recipe].heads(features, headOptions);
  const outputs = Object.values(heads);
  const auxiliary = auxiliaryHeads(stages, headOptions);
  const network = tfl.model({ inputs, outputs: [...outputs, ...auxiliary] });
  const withoutAuxiliary = tfl.model({ inputs, outputs });
  const pretrainedNames = new Set(pretrained ? variablesOf(backbone.model).keys() : []);

  return {
    spec,
    network,
    forward(images, { training = false } = {}) {
      const logits = tf.tidy(() => {
        const input = normalize(images, spec.preprocessing);
        return (training ? network : withoutAuxiliary).call(input, { training }) as tf.Tensor4D[];
      });
      const named = Object.keys(heads).map((name, index) => [name, logits[index]]);
      return { ...Object.fromEntries(named), auxiliaryLogits: logits.slice(outputs.length) };
    },
    variables: () => variablesOf(network),
    isPretrained: (name) => pretrainedNames.has(name),
    dispose: () => void network.dispose(),
  };
}

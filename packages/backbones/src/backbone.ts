import { lookUp } from '@oodseg/core';
import * as tfl from '@tensorflow/tfjs-layers';
import type { BackboneDefinition, BackboneOptions, Normalization } from './definition.js';
import { BACKBONES } from './registry.js';

/** A feature extractor, and what a decoder needs to know of it. */
export interface Backbone {
  readonly name: string;
  readonly definition: BackboneDefinition;
  /** From normalised images, [N, H, W, 3] of any size, to one map for each stride. */
  readonly model: tfl.LayersModel;
  readonly channels: number[];
  readonly strides: number[];
  readonly normalization: Normalization;
}

/** Builds the backbone called `name`, with weights drawn from `seed`. Dispose of its `model`. */
export function createBackbone(
  name: string,
  { seed, initialize, dropout }: BackboneOptions = {},
): Backbone {
  const definition = lookUp('backbone', BACKBONES, name);
  const images = tfl.input({ name: `${name}.images`, shape: [null, null, 3] });
  const outputs = definition.features(images, { seed, initialize, dropout });
  return {
    name,
    definition,
    model: tfl.model({ name, inputs: images, outputs }),
    channels: [...definition.channels],
    strides: [...definition.strides],
    normalization: definition.normalization,
  };
}

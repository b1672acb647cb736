import { AvgPool, BatchNorm, Conv, MaxPool, type FilterInit } from '@oodseg/ops';
import type * as tfl from '@tensorflow/tfjs-layers';
import { chain } from './chain.js';
import { IMAGENET_NORMALIZATION, type BackboneDefinition } from './definition.js';
import { DenseBlock } from './dense-block.js';

const STEM_CHANNELS = 64;
const GROWTH = 32;

/** The shape of a DenseNet. */
export interface DenseNetOptions {
  /** Dense layers in each of the four blocks. */
  readonly depths: readonly number[];
  readonly hubRepo?: string;
}

/** A DenseNet (Huang et al. 2017). It returns each dense block's output, before any batch norm. */
export function densenet({ depths, hubRepo }: DenseNetOptions): BackboneDefinition {
  const channels: number[] = [];
  for (const [stage, depth] of depths.entries()) {
    channels.push((stage === 0 ? STEM_CHANNELS : channels[stage - 1] / 2) + depth * GROWTH);
  }
  return {
    channels,
    strides: [4, 8, 16, 32],
    normalization: IMAGENET_NORMALIZATION,
    hubRepo,
    classifierKeys: /^(classifier|features\.norm5)\./,
    features(images, { dropout, ...init }) {
      const stem = { filters: STEM_CHANNELS, kernelSize: 7, strides: 2 };
      let x = chain(
        images,
        new Conv({ name: 'features.conv0', ...stem, ...init }),
        new BatchNorm({ name: 'features.norm0', relu: true }),
        new MaxPool({ name: 'features.pool0', window: 3, strides: 2, padding: 1 }),
      );
      return depths.map((depth, stage) => {
        if (stage > 0) x = transition(x, `features.transition${stage}`, channels[stage - 1], init);
        const name = `features.denseblock${stage + 1}`;
        x = chain(x, new DenseBlock({ name, depth, growth: GROWTH, dropout, ...init }));
        return x;
      });
    },
  };
}

/** timm pools last. Averaging commutes with a 1×1 convolution, which is 4× cheaper after it. */
function transition(
  x: tfl.SymbolicTensor,
  name: string,
  channels: number,
  init: FilterInit,
): tfl.SymbolicTensor {
  return chain(
    x,
    new BatchNorm({ name: `${name}.norm`, relu: true }),
    new AvgPool({ name: `${name}.pool`, window: 2, clipWindow: true }),
    new Conv({ name: `${name}.conv`, filters: channels / 2, kernelSize: 1, ...init }),
  );
}

import { BatchNorm, Conv, Dropout, MaxPool } from '@oodseg/ops';
import * as tfl from '@tensorflow/tfjs-layers';
import { chain } from './chain.js';
import {
  IMAGENET_NORMALIZATION,
  type BackboneDefinition,
  type BackboneOptions,
} from './definition.js';

interface ConvShape {
  readonly filters: number;
  readonly kernelSize: number;
  readonly strides?: number;
}

/** The convolutions on the residual path of each kind of block. */
const BLOCKS = {
  basic: (filters: number, strides: number): ConvShape[] => [
    { filters, kernelSize: 3, strides },
    { filters, kernelSize: 3 },
  ],
  bottleneck: (filters: number, strides: number): ConvShape[] => [
    { filters: filters / 4, kernelSize: 1 },
    { filters: filters / 4, kernelSize: 3, strides },
    { filters, kernelSize: 1 },
  ],
};

/** The shape of a ResNet. */
export interface ResNetOptions {
  readonly block: keyof typeof BLOCKS;
  /** Blocks in each of the four stages. */
  readonly depths: readonly number[];
  /** Output channels of each stage. */
  readonly channels: readonly number[];
  /** The first convolution. Default: 64 filters of 7×7. */
  readonly stem?: Omit<ConvShape, 'strides'>;
  readonly hubRepo?: string;
}

/** A ResNet (He et al. 2016) with the stride on the 3×3 convolution. It returns each stage's output. */
export function resnet(options: ResNetOptions): BackboneDefinition {
  const { block, depths, channels, stem = { filters: 64, kernelSize: 7 }, hubRepo } = options;
  return {
    channels,
    strides: [4, 8, 16, 32],
    normalization: IMAGENET_NORMALIZATION,
    hubRepo,
    classifierKeys: /^fc\./,
    features(images, { dropout, ...init }) {
      let x = chain(
        images,
        new Conv({ name: 'conv1', ...stem, strides: 2, ...init }),
        new BatchNorm({ name: 'bn1', relu: true }),
        new MaxPool({ name: 'maxpool', window: 3, strides: 2, padding: 1 }),
      );
      return depths.map((depth, stage) => {
        for (let index = 0; index < depth; index++) {
          const strides = stage > 0 && index === 0 ? 2 : 1;
          const shape = { block, filters: channels[stage], strides };
          x = residualBlock(x, `layer${stage + 1}.${index}`, shape, { dropout, ...init });
        }
        return x;
      });
    },
  };
}

function residualBlock(
  x: tfl.SymbolicTensor,
  name: string,
  { block, filters, strides }: { block: keyof typeof BLOCKS; filters: number; strides: number },
  { dropout, ...init }: BackboneOptions,
): tfl.SymbolicTensor {
  const path = BLOCKS[block](filters, strides).flatMap((shape, index, all) => [
    new Conv({ name: `${name}.conv${index + 1}`, ...shape, ...init }),
    new BatchNorm({ name: `${name}.bn${index + 1}`, relu: index < all.length - 1 }),
  ]);
  // Not on the sum, where the masks of all blocks would multiply and leave nothing of the shortcut.
  const thinning = dropout ? [new Dropout({ name: `${name}.dropout`, rate: dropout })] : [];
  const shortcut =
    strides === 1 && filters === x.shape[3]
      ? []
      : [
          new Conv({ name: `${name}.downsample.0`, filters, kernelSize: 1, strides, ...init }),
          new BatchNorm({ name: `${name}.downsample.1` }),
        ];
  return chain(
    [chain(x, ...path, ...thinning), chain(x, ...shortcut)],
    tfl.layers.add({ name: `${name}.add` }),
    tfl.layers.reLU({ name: `${name}.relu` }),
  );
}

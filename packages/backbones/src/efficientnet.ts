import { IMAGENET_NORMALIZATION, type BackboneDefinition } from './definition.js';
import { roundChannels, stageOutputs, type Block } from './inverted-residuals.js';

const B0_STEM = 32;
const B0_STAGES = [
  { repeats: 1, kernelSize: 3, strides: 1, filters: 16 },
  { repeats: 2, kernelSize: 3, strides: 2, filters: 24 },
  { repeats: 2, kernelSize: 5, strides: 2, filters: 40 },
  { repeats: 3, kernelSize: 3, strides: 2, filters: 80 },
  { repeats: 3, kernelSize: 5, strides: 1, filters: 112 },
  { repeats: 4, kernelSize: 5, strides: 2, filters: 192 },
  { repeats: 1, kernelSize: 3, strides: 1, filters: 320 },
];
/** Of every stage but the first. */
const EXPANSION = 6;
/** The last stages at strides 4, 8, 16 and 32. */
const FEATURE_STAGES = [1, 2, 4, 6];

/** The size of an EfficientNet, as multiples of B0's. */
export interface EfficientNetOptions {
  readonly width: number;
  readonly depth: number;
  readonly hubRepo: string;
}

/** An EfficientNet (Tan and Le 2019). It returns the last block's output at each stride. */
export function efficientnet({ width, depth, hubRepo }: EfficientNetOptions): BackboneDefinition {
  const stem = { filters: roundChannels(B0_STEM * width), activation: 'silu' } as const;
  const widths = B0_STAGES.map(({ filters }) => roundChannels(filters * width));
  const stages = B0_STAGES.map(({ repeats, kernelSize, strides }, stage) =>
    Array.from({ length: Math.ceil(repeats * depth) }, (_, index): Block => {
      const inputs = index === 0 ? (widths[stage - 1] ?? stem.filters) : widths[stage];
      return {
        kernelSize,
        strides: index === 0 ? strides : 1,
        expanded: stage === 0 ? undefined : EXPANSION * inputs,
        filters: widths[stage],
        activation: 'silu',
        excitation: { squeezed: inputs / 4, activation: 'silu', gate: 'sigmoid' },
      };
    }),
  );
  return {
    channels: FEATURE_STAGES.map((stage) => widths[stage]),
    strides: [4, 8, 16, 32],
    normalization: IMAGENET_NORMALIZATION,
    hubRepo,
    hasLookalikes: true,
    classifierKeys: /^(conv_head|bn2|classifier)\./,
    features(images, options) {
      const maps = stageOutputs(images, { stem, stages }, options);
      return FEATURE_STAGES.map((stage) => maps[stage]);
    },
  };
}

import { Conv } from '@oodseg/ops';
import { chain } from './chain.js';
import { IMAGENET_NORMALIZATION, type BackboneDefinition } from './definition.js';
import { activatedNorm, roundChannels, stageOutputs, type Block } from './inverted-residuals.js';

type Row = [kernelSize: number, strides: number, expanded: number, filters: number];

const LAST_CHANNELS = 960;

function stage(activation: Block['activation'], rows: Row[], { excited = false } = {}): Block[] {
  return rows.map(([kernelSize, strides, expanded, filters]) => ({
    kernelSize,
    strides,
    expanded,
    filters,
    activation,
    excitation: excited
      ? { squeezed: roundChannels(expanded / 4), activation: 'relu', gate: 'hard-sigmoid' }
      : undefined,
  }));
}

// prettier-ignore
const STAGES: Block[][] = [
  [{ kernelSize: 3, strides: 1, filters: 16, activation: 'relu' }],
  stage('relu', [[3, 2, 64, 24], [3, 1, 72, 24]]),
  stage('relu', [[5, 2, 72, 40], [5, 1, 120, 40], [5, 1, 120, 40]], { excited: true }),
  stage('hard-swish', [[3, 2, 240, 80], [3, 1, 200, 80], [3, 1, 184, 80], [3, 1, 184, 80]]),
  stage('hard-swish', [[3, 1, 480, 112], [3, 1, 672, 112]], { excited: true }),
  stage('hard-swish', [[5, 2, 672, 160], [5, 1, 960, 160], [5, 1, 960, 160]], { excited: true }),
];

/** MobileNetV3-Large (Howard et al. 2019). It returns the last map at each stride. */
export const MOBILENET_V3_LARGE: BackboneDefinition = {
  channels: [24, 40, 112, LAST_CHANNELS],
  strides: [4, 8, 16, 32],
  normalization: IMAGENET_NORMALIZATION,
  hubRepo: 'timm/mobilenetv3_large_100.ra_in1k',
  hasLookalikes: true,
  classifierKeys: /^(conv_head|classifier)\./,
  features(images, { dropout, ...init }) {
    const stem = { filters: 16, activation: 'hard-swish' } as const;
    const maps = stageOutputs(images, { stem, stages: STAGES }, { dropout, ...init });
    const widened = chain(
      maps[5],
      new Conv({ name: 'blocks.6.0.conv', filters: LAST_CHANNELS, kernelSize: 1, ...init }),
      ...activatedNorm('blocks.6.0.bn1', 'hard-swish'),
    );
    return [maps[1], maps[2], maps[4], widened];
  },
};

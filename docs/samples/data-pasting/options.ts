// Start from a preset, and change what you need
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import {
  DEFAULT_BATCH_OPTIONS,
  groundLabelsOf,
  NEGATIVE_REGIONS,
  PASTING_PRESETS,
  resolveBatchOptions,
} from '@oodseg/data-pasting';

const options = resolveBatchOptions({
  ...PASTING_PRESETS.perspective,
  groundLabels: groundLabelsOf(CITYSCAPES_CLASSES), // Road and sidewalk
  negativeRegion: 'box',
});
console.log(options.flipProbability === DEFAULT_BATCH_OPTIONS.flipProbability); // true
console.log(options.negativeRegion, 'of', NEGATIVE_REGIONS);

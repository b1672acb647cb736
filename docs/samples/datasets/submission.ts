// Write a prediction as a benchmark wants it
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { SUBMISSION_FORMATS } from '@oodseg/datasets';
import { writeFileAtomic } from '@oodseg/io';

const prediction = {
  classes: { width: 2, height: 1, data: Uint8Array.of(0, 13) },
  outlier: { width: 2, height: 1, data: Float32Array.of(0.1, 0.9) },
};

const files = await SUBMISSION_FORMATS.wilddash.files('ar0000', prediction, CITYSCAPES_CLASSES);
for (const { name, bytes } of files) await writeFileAtomic(`submission/${name}`, bytes);

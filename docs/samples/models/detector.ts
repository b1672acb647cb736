// A small Mask R-CNN, and which of its heads have been trained
import { useBackend } from '@oodseg/backend';
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { createModel, modelSpec, PAPER_DETECTOR, trainedTasks } from '@oodseg/models';

await useBackend();
const spec = modelSpec({
  classes: CITYSCAPES_CLASSES,
  backbone: 'tiny',
  architecture: 'fpn-mask-rcnn',
  width: 16,
  detector: { anchorScale: PAPER_DETECTOR.anchorScale / 2 }, // For small images
});
const model = await createModel(spec);
console.log(await trainedTasks(model)); // { instances: false, depth: false }
model.dispose();

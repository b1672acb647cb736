// Targets for Mask R-CNN
import { Random, thingLabels } from '@oodseg/core';
import { boxTargets } from '@oodseg/data-pasting';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';

const scene = generateScene({ random: new Random(1) });
const { boxes, boxClasses } = boxTargets(scene, {
  things: thingLabels(SCENE_CLASSES),
  maxInstances: 16,
});
console.log(boxes.shape); // [16, 4]
console.log(boxes.data.subarray(0, 4), boxClasses.data[0]); // The largest object

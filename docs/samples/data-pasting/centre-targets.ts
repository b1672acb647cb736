// Targets for centre, offset and depth heads
import { Random, thingLabels } from '@oodseg/core';
import { centreTargets, depthTargets, stackTargets } from '@oodseg/data-pasting';
import { generateScene, SCENE_CLASSES } from '@oodseg/datasets';

const things = thingLabels(SCENE_CLASSES);
const crops = [1, 2].map((seed) =>
  generateScene({ random: new Random(seed), size: { width: 96, height: 64 } }),
);

const { centres, offsets, depth } = stackTargets(
  crops.map((crop) => ({ ...centreTargets(crop, { things }), ...depthTargets(crop, { things }) })),
);
console.log(centres.shape, offsets.shape); // [2, 64, 96, 1] and [2, 64, 96, 2]
console.log(depth.shape); // [2, 64, 96]

// Generate a street scene with unknown objects
import { OUTLIER_LABEL, Random } from '@oodseg/core';
import { generateScene, SCENE_CLASSES, SCENE_SIZE } from '@oodseg/datasets';

const { labels, instances, depth } = generateScene({
  random: new Random(3),
  size: SCENE_SIZE,
  unknowns: true,
});

for (const label of new Set(labels.data)) {
  console.log(label === OUTLIER_LABEL ? 'unknown' : SCENE_CLASSES[label]?.name);
}
console.log(
  new Set(instances.data).size - 1,
  'objects; the nearest row is at',
  depth.data.at(-1),
  'm',
);

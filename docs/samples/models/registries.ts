// The architectures, recipes and scores that a spec can name
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { ARCHITECTURES, modelSpec, RECIPES, SCORES, scoresOf } from '@oodseg/models';

console.log(Object.keys(ARCHITECTURES), Object.keys(RECIPES));

const spec = modelSpec({ classes: CITYSCAPES_CLASSES, recipe: 'multi-label' });
for (const score of scoresOf(spec)) {
  console.log(score, SCORES[score].needsStatistics ? 'after calibrating' : 'at once');
}

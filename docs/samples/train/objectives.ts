// The terms of a recipe's loss, with one weight changed
import { CITYSCAPES_CLASSES } from '@oodseg/core';
import { modelSpec } from '@oodseg/models';
import { objectiveOf, OBJECTIVES } from '@oodseg/train';

console.log(Object.keys(OBJECTIVES));

const spec = modelSpec({ classes: CITYSCAPES_CLASSES, recipe: 'two-head' });
const objective = objectiveOf(spec, { outlierHead: 0.5 }); // For `createTrainingStep`
for (const [name, { weight }] of Object.entries(objective.terms)) console.log(name, weight);

import { thingLabels } from '@oodseg/core';
import type { Model } from '../model.js';
import { instanceThresholdOf } from '../prediction/instances.js';
import { thresholdOf } from '../prediction/scores.js';

/** What a program that is not ours must know to use an exported model, as plain JSON. */
export function describeModel(model: Model, score: string): Record<string, unknown> {
  const { backbone, architecture, recipe, classes, preprocessing } = model.spec;
  return {
    ...{ backbone, architecture, recipe, preprocessing, score },
    classNames: classes.map(({ name }) => name),
    classColors: classes.map(({ color }) => color),
    thingClasses: thingLabels(classes),
    threshold: thresholdOf(model, score) ?? null,
    instanceThreshold: instanceThresholdOf(model, score) ?? null,
  };
}

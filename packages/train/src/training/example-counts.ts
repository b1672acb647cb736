import * as tf from '@tensorflow/tfjs-core';
import type { Model, Tasks } from '@oodseg/models';
import type { Objective, StepContext } from './objectives/objective.js';
import { taskTerms } from './objectives/tasks.js';

/** The target that is 1 for each crop that trains a head. */
const FLAGS = [
  ['instances', 'hasInstances'],
  ['depth', 'hasDepth'],
] as const;

function isSwitchedOff(task: keyof Tasks, { spec }: Model, { terms }: Objective): boolean {
  const tasks: Tasks = { instances: false, depth: false, [task]: spec.tasks?.[task] };
  return Object.keys(taskTerms({ ...spec, tasks })).every((name) => terms[name]?.weight === 0);
}

/** Adds a batch's crops to the model's `exampleCounts`, for the heads that `objective` trains. */
export function countExamples(
  model: Model,
  objective: Objective,
  targets: StepContext['targets'],
): void {
  for (const [task, flag] of FLAGS) {
    const count = model.exampleCounts[task];
    if (!count || !(flag in targets) || isSwitchedOff(task, model, objective)) continue;
    count.assign(tf.add(count, tf.sum(targets[flag])));
  }
}

// Between the variables of a run and a checkpoint.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type * as tf from '@tensorflow/tfjs-core';
import { allFinite, InputError, isInputError } from '@oodseg/core';
import { readSafetensors } from '@oodseg/io';
import { assignVariables, readVariables, saveModel, type Model } from '@oodseg/models';
import { SPEC_FILE, WEIGHTS_FILE } from '@oodseg/models';
import type { Checkpoint } from './checkpoint-format.js';
import { Divergence } from './divergence.js';
import { RUN_FILES } from './run-folder.js';
import type { TrainingStep } from './step.js';

/** All that changes as a run goes on. Rates follow from the step, and batches from it and `listings`. */
export interface TrainingState extends Pick<TrainingStep, 'optimizer' | 'objectiveState'> {
  readonly model: Model;
  readonly listings: Checkpoint['listings'];
}

function variablesOf({
  model,
  optimizer,
  objectiveState,
}: TrainingState): Map<string, tf.Variable> {
  const under = (
    prefix: string,
    group: ReadonlyMap<string, tf.Variable>,
  ): [string, tf.Variable][] =>
    [...group].map(([name, variable]) => [`${prefix}/${name}`, variable]);
  return new Map([
    ...under('model', model.variables()),
    ...under('adam', optimizer.variables()),
    ...under('objective', objectiveState),
  ]);
}

/** The checkpoint of the run in `out` after `step`; never one of broken numbers. */
export async function takeCheckpoint(
  out: string,
  state: TrainingState,
  step: number,
): Promise<Checkpoint> {
  const { model, listings } = state;
  const tensors = await readVariables(variablesOf(state));
  for (const { data } of tensors.values()) {
    if (!allFinite(data)) throw new Divergence(out, `its weights are not finite at step ${step}`);
  }
  const pretrained = [...model.variables().keys()].filter((name) => model.isPretrained(name));
  const classNames = model.spec.classes.map(({ name }) => name);
  return { step, pretrained, classNames, listings, tensors };
}

/** Gives the model and the optimiser the values of the checkpoint of the run in `out`. */
export function restoreCheckpoint(
  out: string,
  state: TrainingState,
  { classNames, tensors }: Checkpoint,
): void {
  const path = join(out, RUN_FILES.checkpoint);
  if (state.model.spec.classes.map(({ name }) => name).join('\n') !== classNames.join('\n')) {
    throw new InputError(
      `${path} was trained on other classes (${classNames.join(', ')}): restore the dataset's class list, or start a new run.`,
    );
  }
  assignVariables(variablesOf(state), tensors, path);
}

/**
 * Writes the files of a restored model if a kill came between its checkpoint and them. Files that
 * are up to date stay, since they may have been calibrated or edited since.
 */
export async function catchUpModel(out: string, model: Model): Promise<void> {
  if ([SPEC_FILE, WEIGHTS_FILE].every((file) => existsSync(join(out, file)))) {
    const stored = await readSafetensors(join(out, WEIGHTS_FILE)).catch((error: unknown) => {
      if (!isInputError(error)) throw error;
    });
    if (isDeepStrictEqual(stored?.tensors, await readVariables(model.variables()))) return;
  }
  await saveModel(model, out);
}

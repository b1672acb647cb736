import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type * as tf from '@tensorflow/tfjs-core';
import { allFinite, InputError, isInputError } from '@oodseg/core';
import { checkSchema, encodeSafetensors, readSafetensors, writeFileAtomic } from '@oodseg/io';
import type { NamedArrays } from '@oodseg/io';
import { assignVariables, readVariables, saveModel, type Model } from '@oodseg/models';
import { SPEC_FILE, WEIGHTS_FILE } from '@oodseg/models';
import { z } from 'zod';
import type { Adam } from './adam.js';
import { diverged } from './divergence.js';
import { RUN_FILES } from './run-folder.js';

/** The version of the checkpoints that are written, and the newest that is read. */
export const CHECKPOINT_VERSION = 1;

/** All that changes as a run goes on. Batches and rates follow from the step. */
export interface TrainingState {
  readonly model: Model;
  readonly optimizer: Adam;
  readonly objectiveState: ReadonlyMap<string, tf.Variable>;
}

/** A checkpoint as read from its file. */
export interface Checkpoint {
  readonly path: string;
  /** The number of updates that it contains. */
  readonly step: number;
  /** The weights that started from pretrained values. */
  readonly pretrained: ReadonlySet<string>;
  readonly classNames: readonly string[];
  readonly tensors: NamedArrays;
}

const whole = z.string().regex(/^\d+$/).transform(Number);
const lines = z.string().transform((text) => text.split('\n'));
const versionSchema = z.object({ formatVersion: whole });
const metadataSchema = z.object({ step: whole, pretrained: lines, classNames: lines });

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

/** Replaces the checkpoint, and then the model, of the run in `out`; never by broken numbers. */
export async function saveCheckpoint(
  out: string,
  state: TrainingState,
  step: number,
): Promise<void> {
  const { model } = state;
  const tensors = await readVariables(variablesOf(state));
  for (const { data } of tensors.values()) {
    if (!allFinite(data)) throw diverged(out, `its weights are not finite at step ${step}`);
  }
  const metadata = {
    formatVersion: String(CHECKPOINT_VERSION),
    step: String(step),
    pretrained: [...model.variables().keys()].filter((name) => model.isPretrained(name)).join('\n'),
    classNames: model.spec.classes.map(({ name }) => name).join('\n'),
  };
  await writeFileAtomic(join(out, RUN_FILES.checkpoint), encodeSafetensors(tensors, metadata));
  await saveModel(model, out);
}

/** The checkpoint of the run in `out`, unless it ended before its first. */
export async function readCheckpoint(out: string): Promise<Checkpoint | undefined> {
  const path = join(out, RUN_FILES.checkpoint);
  if (!existsSync(path)) {
    // A model is written only after its checkpoint, so that one was removed.
    if (!existsSync(join(out, WEIGHTS_FILE))) return undefined;
    throw new InputError(
      `${path} is missing, and starting over would replace the model beside it: restore the file, or train on with --from ${out} and another --out.`,
    );
  }
  const { tensors, metadata } = await readSafetensors(path);
  const { formatVersion } = checkSchema(metadata, versionSchema, path);
  if (formatVersion > CHECKPOINT_VERSION) {
    throw new InputError(
      `${path} has format version ${formatVersion}, and this release reads up to ${CHECKPOINT_VERSION}: upgrade @oodseg/train.`,
    );
  }
  const { step, pretrained, classNames } = checkSchema(metadata, metadataSchema, path);
  return { path, step, pretrained: new Set(pretrained), classNames, tensors };
}

/** Gives the model and the optimiser the checkpoint's values. */
export function restoreCheckpoint(state: TrainingState, checkpoint: Checkpoint): void {
  const { path, classNames, tensors } = checkpoint;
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

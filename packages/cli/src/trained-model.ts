import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@oodseg/core';
import type { Model } from '@oodseg/models';
import type { Command } from 'commander';
import { startBackend } from './backend.js';
import { backendOption, wholeNumber } from './options.js';
import { note } from './progress.js';

/** The flags that `addModelOptions` declares. */
export interface ModelFlags {
  readonly model?: string;
  readonly score?: string;
  readonly passes?: number;
  readonly backend: string;
}

/** Adds the flags of a command that runs a trained model. */
export function addModelOptions(
  command: Command,
  scoreHelp = "the outlier score, such as max-softmax (default: the recipe's own)",
): Command {
  return command
    .option('--model <run>', 'the folder that oodseg train wrote, or built-in (default) or strong')
    .option('--score <name>', scoreHelp)
    .option('--passes <n>', 'runs for a score that samples the network (50)', wholeNumber(2))
    .addOption(backendOption());
}

/**
 * The folder or packed file that a user's name for a model stands for. A run in a folder of a
 * pretrained model's name comes first.
 */
export async function locateModel(given?: string): Promise<string> {
  const { pretrainedFile, PRETRAINED_NAMES } = await import('@oodseg/pretrained');
  const { SPEC_FILE } = await import('@oodseg/models');
  const name = PRETRAINED_NAMES.find((known) => known === (given ?? PRETRAINED_NAMES[0]));
  if (given !== undefined && (!name || existsSync(join(given, SPEC_FILE)))) return given;
  note(`Model: ${name} (for non-commercial use; not a safety component)`);
  return pretrainedFile(name);
}

/** Starts the backend, and lends `work` the model at `path`, from `locateModel`. */
export async function withModelAt<Result>(
  path: string,
  backend: string,
  work: (model: Model) => Promise<Result>,
): Promise<Result> {
  if (!existsSync(path)) {
    throw new InputError(
      `${path} does not exist: give --model the folder that oodseg train wrote, or built-in or strong.`,
    );
  }
  await startBackend(backend);
  const { isPackedFile, loadModel, loadPackedModel } = await import('@oodseg/models');
  const model = await (isPackedFile(path) ? loadPackedModel(path) : loadModel(path));
  try {
    return await work(model);
  } finally {
    model.dispose();
  }
}

/** As `withModelAt`, for the model that the flags name. */
export async function withModel<Result>(
  { model, backend }: ModelFlags,
  work: (model: Model) => Promise<Result>,
): Promise<Result> {
  return withModelAt(await locateModel(model), backend, work);
}

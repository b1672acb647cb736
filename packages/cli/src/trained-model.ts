import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@oodseg/core';
import type { Model } from '@oodseg/models';
import { PRETRAINED_NAMES, pretrainedFile } from '@oodseg/pretrained/files';
import { Option, type Command } from 'commander';
import { startBackend, startBackendEarly } from './backend.js';
import { addInt8Options, useInt8, wantsInt8, type Int8Flags } from './int8.js';
import { backendOption, wholeNumber } from './options.js';
import { shelfFor } from './program-shelf.js';
import { note } from './progress.js';
import { readWeightsAside } from './weights-thread.js';

/** The flags that `addModelOptions` declares. */
export interface ModelFlags extends Int8Flags {
  readonly model?: string;
  readonly score?: string;
  readonly passes?: number;
  readonly backend: string;
}

/** `--model RUN`. Pass its value to `locateModel`. */
export function modelOption(): Option {
  return new Option(
    '--model <run>',
    'the folder that oodseg train wrote, or built-in (default) or strong',
  );
}

/** `--score NAME`. */
export function scoreOption(
  help = "the outlier score, such as max-softmax (default: the recipe's own)",
): Option {
  return new Option('--score <name>', help);
}

/** Adds the flags of a command that runs a trained model in float32. */
export function addFloatModelOptions(command: Command, scoreHelp?: string): Command {
  return command
    .addOption(modelOption())
    .addOption(scoreOption(scoreHelp))
    .option('--passes <n>', 'runs for a score that samples the network (50)', wholeNumber(2))
    .addOption(backendOption());
}

/** Adds all the flags that `withModel` reads. */
export function addModelOptions(command: Command): Command {
  return addInt8Options(addFloatModelOptions(command));
}

async function isRun(dir: string): Promise<boolean> {
  return existsSync(dir) && existsSync(join(dir, (await import('@oodseg/models')).SPEC_FILE));
}

/**
 * The folder or packed file that a user's name for a model stands for. A run in a folder of a
 * pretrained model's name comes first.
 */
export async function locateModel(given?: string): Promise<string> {
  const name = PRETRAINED_NAMES.find((known) => known === (given ?? PRETRAINED_NAMES[0]));
  if (given !== undefined && (!name || (await isRun(given)))) return given;
  note(`Model: ${name} (for non-commercial use; not a safety component)`);
  return pretrainedFile(name);
}

/**
 * Starts the backend, and lends `work` the model at `path`, from `locateModel`. `meanwhile` runs
 * while another thread is still reading the weights.
 */
export async function withModelAt<Result>(
  path: string,
  backend: string,
  work: (model: Model) => Promise<Result>,
  meanwhile?: () => Promise<void>,
): Promise<Result> {
  if (!existsSync(path)) {
    throw new InputError(
      `${path} does not exist: give --model the folder that oodseg train wrote, or built-in or strong.`,
    );
  }
  const { weights, digest } = readWeightsAside(path);
  await startBackendEarly(backend);
  const { loadModelAt, storePrograms } = await import('@oodseg/models');
  await meanwhile?.();
  await startBackend(backend);
  const model = await loadModelAt(path, weights);
  try {
    const shelf = shelfFor(await digest);
    if (shelf) storePrograms(model, shelf);
    return await work(model);
  } finally {
    model.dispose();
  }
}

/** As `withModelAt`, for the model that the flags name, in int8 if they ask for it. */
export async function withModel<Result>(
  flags: ModelFlags,
  work: (model: Model) => Promise<Result>,
  meanwhile?: () => Promise<void>,
): Promise<Result> {
  const int8 = wantsInt8(flags);
  const backend = int8 && flags.backend === 'auto' ? 'onnx' : flags.backend;
  async function inPrecision(model: Model): Promise<Result> {
    if (int8) await useInt8(model, flags.int8Photos, flags.score);
    return work(model);
  }
  return withModelAt(await locateModel(flags.model), backend, inPrecision, meanwhile);
}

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
  modelHelp = 'the folder that oodseg train wrote, or built-in (default) or strong',
): Command {
  return command
    .option('--model <run>', modelHelp)
    .option('--score <name>', scoreHelp)
    .option('--passes <n>', 'runs for a score that samples the network (50)', wholeNumber(2))
    .addOption(backendOption());
}

async function lend<Result>(
  model: Model,
  work: (model: Model) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(model);
  } finally {
    model.dispose();
  }
}

/** Starts the backend, and lends `work` the model in the folder that the flags name. */
export async function withStoredModel<Result>(
  { model: dir, backend }: ModelFlags,
  work: (model: Model, dir: string) => Promise<Result>,
): Promise<Result> {
  if (dir === undefined) {
    throw new InputError('--model is missing: give it the folder that oodseg train wrote.');
  }
  await startBackend(backend);
  const { loadModel } = await import('@oodseg/models');
  return lend(await loadModel(dir), (model) => work(model, dir));
}

/** As `withStoredModel`, or with a pretrained model. A run in a folder of its name comes first. */
export async function withModel<Result>(
  flags: ModelFlags,
  work: (model: Model) => Promise<Result>,
): Promise<Result> {
  const { loadPretrained, PRETRAINED_NAMES } = await import('@oodseg/pretrained');
  const { SPEC_FILE } = await import('@oodseg/models');
  const name = PRETRAINED_NAMES.find((known) => known === (flags.model ?? PRETRAINED_NAMES[0]));
  const isRun = flags.model !== undefined && existsSync(join(flags.model, SPEC_FILE));
  if (!name || isRun) return withStoredModel(flags, work);
  await startBackend(flags.backend);
  note(`Model: ${name} (for non-commercial use; not a safety component)`);
  return lend(await loadPretrained(name), work);
}

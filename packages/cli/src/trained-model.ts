import { InputError } from '@oodseg/core';
import type { Model } from '@oodseg/models';
import type { Command } from 'commander';
import { startBackend } from './backend.js';
import { backendOption, wholeNumber } from './options.js';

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
    .option('--model <run>', 'the folder that oodseg train wrote')
    .option('--score <name>', scoreHelp)
    .option('--passes <n>', 'runs with dropout for mutual-information (50)', wholeNumber(2))
    .addOption(backendOption());
}

/** Starts the backend, and lends `work` the model that the flags name. */
export async function withModel<Result>(
  flags: ModelFlags,
  work: (model: Model, dir: string) => Promise<Result>,
): Promise<Result> {
  if (flags.model === undefined) {
    throw new InputError('--model is missing: give it the folder that oodseg train wrote.');
  }
  await startBackend(flags.backend);
  const { loadModel } = await import('@oodseg/models');
  const model = await loadModel(flags.model);
  try {
    return await work(model, flags.model);
  } finally {
    model.dispose();
  }
}

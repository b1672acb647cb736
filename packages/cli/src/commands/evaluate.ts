import { InputError } from '@oodseg/core';
import type { ViewOptions } from '@oodseg/models';
import { Command } from 'commander';
import {
  addPostprocessingOptions,
  postprocessingOf,
  type PostprocessingFlags,
} from '../postprocessing.js';
import { addProtocolOptions, printProtocol, type ProtocolFlags } from '../protocol.js';
import { addScoringOptions, printEvaluation, scoringOptions } from '../scoring.js';
import type { ScoringFlags } from '../scoring.js';
import { addModelOptions, withModel, type ModelFlags } from '../trained-model.js';
import { addViewOptions, viewOf } from '../views.js';

type EvaluateFlags = ModelFlags & ScoringFlags & ProtocolFlags & PostprocessingFlags & ViewOptions;

async function runEvaluation(flags: EvaluateFlags): Promise<void> {
  if (flags.protocol) return printProtocol(flags.protocol, flags);
  if (flags.outliers !== undefined || flags.repeats !== undefined) {
    throw new InputError(
      '--outliers and --repeats need a protocol: add --protocol foreign or pasted.',
    );
  }
  const options = await scoringOptions(flags, 'Evaluating');
  const evaluation = await withModel(flags, async (model) => {
    const { evaluateModel } = await import('@oodseg/train');
    return evaluateModel({
      ...options,
      ...viewOf(flags),
      model,
      score: flags.score,
      passes: flags.passes,
      seed: flags.seed,
      postprocessing: postprocessingOf(flags),
    });
  });
  await printEvaluation(evaluation, flags);
}

/** `oodseg evaluate`. */
export function evaluateCommand(): Command {
  const command = new Command('evaluate').description('run a model on a dataset and score it');
  addPostprocessingOptions(addScoringOptions(addViewOptions(addModelOptions(command))));
  return addProtocolOptions(command).action(runEvaluation);
}

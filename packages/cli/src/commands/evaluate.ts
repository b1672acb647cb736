import { Command } from 'commander';
import { addScoringOptions, printEvaluation, scoringOptions } from '../scoring.js';
import type { ScoringFlags } from '../scoring.js';
import { addModelOptions, withModel, type ModelFlags } from '../trained-model.js';

async function runEvaluation(flags: ModelFlags & ScoringFlags): Promise<void> {
  const options = await scoringOptions(flags, 'Evaluating');
  const evaluation = await withModel(flags, async (model) => {
    const { evaluateModel } = await import('@oodseg/train');
    return evaluateModel({ ...options, model, score: flags.score });
  });
  printEvaluation(evaluation, flags);
}

/** `oodseg evaluate`. */
export function evaluateCommand(): Command {
  const command = new Command('evaluate').description('run a model on a dataset and score it');
  return addScoringOptions(addModelOptions(command)).action(runEvaluation);
}

import { Command } from 'commander';
import { addScoringOptions, printEvaluation, scoringOptions } from '../scoring.js';
import type { ScoringFlags } from '../scoring.js';

async function runScoring(flags: ScoringFlags & { readonly predictions: string }): Promise<void> {
  const { scorePredictions } = await import('@oodseg/train/score');
  const options = await scoringOptions(flags, 'Scoring');
  await printEvaluation(
    await scorePredictions({ ...options, predictions: flags.predictions }),
    flags,
  );
}

/** `oodseg score`. */
export function scoreCommand(): Command {
  const command = new Command('score')
    .description('score the prediction files of any model against a dataset')
    .requiredOption(
      '--predictions <dir>',
      'a folder with any of STEM.classes.png, STEM.outlier.npy and STEM.instances.json',
    );
  return addScoringOptions(command).action(runScoring);
}

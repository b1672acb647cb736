import type { PredictorOptions } from '@oodseg/models';
import type { Command } from 'commander';
import { finiteNumber, wholeNumber } from './options.js';

/** The flags that `addPostprocessingOptions` declares. */
export interface PostprocessingFlags {
  readonly instanceThreshold?: number;
  readonly maxDistance?: number;
  readonly minArea?: number;
  readonly maxCentres?: number;
  readonly literal?: boolean;
}

/** Adds the flags that say how instances are found. */
export function addPostprocessingOptions(command: Command): Command {
  return command
    .option(
      '--instance-threshold <score>',
      "the mean score above which an object is out of domain (default: the model's)",
      finiteNumber,
    )
    .option('--max-distance <metres>', 'drop objects that are farther away (100)', finiteNumber)
    .option('--min-area <pixels>', 'the size of the smallest unknown object (50)', wholeNumber(1))
    .option(
      '--max-centres <n>',
      'the most objects that panoptic-deeplab gives (200)',
      wholeNumber(1),
    )
    .option(
      '--literal',
      "add no unknown objects to the instance heads' (default: the recipe's mode)",
    )
    .option('--no-literal', 'add them also for a model of the literal mode');
}

/** The library's option for these flags. */
export function postprocessingOf(flags: PostprocessingFlags): PredictorOptions['postprocessing'] {
  const { instanceThreshold: threshold, maxDistance, minArea, maxCentres, literal } = flags;
  return { threshold, maxDistance, minArea, maxCentres, literal };
}

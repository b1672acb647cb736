import { parse } from 'node:path';
import { Command, Option } from 'commander';
import { oneLine } from '../errors.js';
import { finiteNumber, wholeNumber } from '../options.js';
import { createProgress, note } from '../progress.js';
import { addModelOptions, withModel, type ModelFlags } from '../trained-model.js';

interface PredictFlags extends ModelFlags {
  readonly out: string;
  readonly format?: string;
  readonly confidence?: boolean;
  readonly instanceThreshold?: number;
  readonly maxDistance?: number;
  readonly minArea?: number;
  readonly maxCentres?: number;
  readonly literal?: boolean;
}

async function runPrediction(inputs: string[], flags: PredictFlags): Promise<void> {
  const { out, score, passes, format, confidence } = flags;
  const { instanceThreshold: threshold, maxDistance, minArea, maxCentres, literal } = flags;
  const { written, failures, notes } = await withModel(flags, async (model) => {
    const { predictFiles } = await import('@oodseg/train');
    return predictFiles({
      model,
      inputs,
      out,
      score,
      passes,
      format,
      confidence,
      postprocessing: { threshold, maxDistance, minArea, maxCentres, literal },
      onProgress: createProgress('Predicting'),
      onFailure: ({ message }) => note(`error: ${oneLine(message)}`),
    });
  });
  for (const line of notes) note(oneLine(line));
  for (const { input, stem } of written) {
    if (stem === parse(input).name) continue;
    note(oneLine(`${input} shares its name with another photo, so its files are ${stem}.*`));
  }
  if (failures.length > 0) process.exitCode = 1;
  if (written.length === 0) return;
  const count = `${written.length} ${written.length === 1 ? 'photo' : 'photos'}`;
  const failed = failures.length > 0 ? `; ${failures.length} failed` : '';
  console.log(oneLine(`Predicted ${count} into ${out}${failed}`));
}

/** `oodseg predict`. */
export function predictCommand(): Command {
  const confidence = new Option('--confidence', 'also write STEM.confidence.npy, to score ECE');
  const command = new Command('predict')
    .description('write the classes, outlier scores, instances and an overlay of each photo')
    .argument('<photos...>', 'photos, or folders to search for them')
    .requiredOption('--out <dir>', 'the folder for the files')
    .option('--format <name>', 'write a submission instead: cityscapes, wilddash or smiyc')
    .addOption(confidence.conflicts('format'))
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
  return addModelOptions(command).action(runPrediction);
}

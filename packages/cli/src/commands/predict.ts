import { parse } from 'node:path';
import { Command, Option } from 'commander';
import { oneLine } from '../errors.js';
import {
  addPostprocessingOptions,
  postprocessingOf,
  type PostprocessingFlags,
} from '../postprocessing.js';
import { createProgress, note } from '../progress.js';
import { addModelOptions, withModel, type ModelFlags } from '../trained-model.js';

interface PredictFlags extends ModelFlags, PostprocessingFlags {
  readonly out: string;
  readonly format?: string;
  readonly confidence?: boolean;
}

async function runPrediction(inputs: string[], flags: PredictFlags): Promise<void> {
  const { out, score, passes, format, confidence } = flags;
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
      postprocessing: postprocessingOf(flags),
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
    .addOption(confidence.conflicts('format'));
  return addModelOptions(addPostprocessingOptions(command)).action(runPrediction);
}

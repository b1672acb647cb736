import { basename, parse } from 'node:path';
import type { Model, ViewOptions } from '@oodseg/models';
import type { PredictOptions, PredictResult } from '@oodseg/train/predict';
import { Command, Option } from 'commander';
import { oneLine } from '../errors.js';
import { abortOnInterrupt } from '../interrupts.js';
import { wholeNumber } from '../options.js';
import {
  addPostprocessingOptions,
  postprocessingOf,
  type PostprocessingFlags,
} from '../postprocessing.js';
import { createProgress, note, type Progress } from '../progress.js';
import { commandRanks } from '../ranks.js';
import { addModelOptions, withModel, type ModelFlags } from '../trained-model.js';
import { addViewOptions, viewOf } from '../views.js';

interface PredictFlags extends ModelFlags, PostprocessingFlags, ViewOptions {
  readonly out: string;
  readonly format?: string;
  readonly confidence?: boolean;
  readonly workers?: number;
}

/** A progress bar for each video in turn. */
function frameProgress(): PredictOptions['onFrame'] {
  let current: { input: string; show: Progress } | undefined;
  return (input, done, total) => {
    if (current?.input !== input)
      current = { input, show: createProgress(`Frames of ${oneLine(basename(input))}`) };
    current.show(done, total);
  };
}

function printSummary({ written, failures, notes }: PredictResult, out: string): void {
  for (const line of notes) note(oneLine(line));
  const kindOf = ({ isVideo }: { isVideo: boolean }): string => (isVideo ? 'video' : 'photo');
  for (const { input, stem, ...file } of written) {
    if (stem === parse(input).name) continue;
    note(
      oneLine(`${input} shares its name with another ${kindOf(file)}, so its files are ${stem}.*`),
    );
  }
  if (written.length === 0) return;
  const counts = ['photo', 'video'].flatMap((kind) => {
    const count = written.filter((file) => kindOf(file) === kind).length;
    return count === 0 ? [] : `${count} ${kind}${count === 1 ? '' : 's'}`;
  });
  const failed = failures.length > 0 ? `; ${failures.length} failed` : '';
  console.log(oneLine(`Predicted ${counts.join(' and ')} into ${out}${failed}`));
}

/** Loads the code that predicts files, and the codecs, which load on their first use. */
async function loadPrediction(): Promise<void> {
  await import('@oodseg/train/predict');
  const { encodeJpeg } = await import('@oodseg/io');
  await encodeJpeg({ width: 1, height: 1, data: new Uint8Array(3) });
}

async function runPrediction(inputs: string[], flags: PredictFlags): Promise<void> {
  const { out, score, passes, format, confidence, workers } = flags;
  const ranks = await commandRanks();
  async function predictWith(model: Model): Promise<PredictResult | undefined> {
    const { predictFiles } = await import('@oodseg/train/predict');
    const interrupt = new AbortController();
    const stopListening = abortOnInterrupt(interrupt, 'Stopping after the images in hand');
    try {
      return await predictFiles({
        ...{ model, inputs, out, score, passes, format, confidence, workers, ranks },
        ...viewOf(flags),
        postprocessing: postprocessingOf(flags),
        signal: interrupt.signal,
        onProgress: createProgress('Predicting'),
        onFrame: frameProgress(),
        onFailure: ({ message }) => note(`error: ${oneLine(message)}`),
      });
    } catch (error) {
      if (error !== interrupt.signal.reason) throw error;
      return undefined;
    } finally {
      stopListening();
    }
  }
  const result = await withModel(flags, predictWith, loadPrediction);
  if (!result) return;
  if (result.failures.length > 0) process.exitCode = 1;
  if (ranks.rank === 0) printSummary(result, out);
}

/** `oodseg predict`. */
export function predictCommand(): Command {
  const confidence = new Option('--confidence', 'also write STEM.confidence.npy, to score ECE');
  const command = new Command('predict')
    .description('write the classes, outlier scores, instances and an overlay of photos and videos')
    .argument('<inputs...>', 'photos, videos, or folders to search for them')
    .requiredOption('--out <dir>', 'the folder for the files')
    .option('--format <name>', 'write a submission instead: cityscapes, wilddash or smiyc')
    .addOption(confidence.conflicts('format'));
  return addPostprocessingOptions(addViewOptions(addModelOptions(command)))
    .option(
      '--workers <n>',
      'threads that resize, draw and encode (default: by cores and inputs)',
      wholeNumber(0),
    )
    .action(runPrediction);
}

import type { Track } from '@oodseg/datasets';
import type { Evaluation, ScoringOptions } from '@oodseg/train/score';
import { Option, type Command } from 'commander';
import { dataOption, finiteNumber, wholeNumber } from './options.js';
import { createProgress } from './progress.js';
import { commandRanks, printResults } from './ranks.js';
import { resultsTable } from './results-table.js';

/** The flags that `addScoringOptions` declares. */
export interface ScoringFlags {
  readonly data: string;
  readonly split?: string;
  readonly track?: Track;
  readonly threshold?: number;
  readonly falseAlarmRate?: number;
  readonly maxImages?: number;
  readonly bootstrap?: number;
  readonly threads?: number;
  readonly json?: boolean;
}

/** Adds the flags that `evaluate` and `score` share. */
export function addScoringOptions(command: Command): Command {
  const track = new Option('--track <name>', "SegmentMeIfYouCan's rules for components");
  return command
    .addOption(dataOption().makeOptionMandatory())
    .option('--split <name>', 'default: the validation split, or everything if there are none')
    .addOption(track.choices(['anomaly', 'obstacle']))
    .option('--threshold <score>', 'above it, a pixel is an outlier in merged mIoU', finiteNumber)
    .option(
      '--false-alarm-rate <share>',
      'at which unknown objects are flagged anew (0.05)',
      finiteNumber,
    )
    .option('--max-images <n>', 'use only this many images, evenly spaced', wholeNumber(1))
    .option('--bootstrap <n>', 'draws for the 95% intervals (1000); 0 for none', wholeNumber(0))
    .option('--threads <n>', 'the most worker threads (one for each core)', wholeNumber(1))
    .option('--json', 'print one JSON object in place of the tables');
}

/** The library's options for these flags, with progress shown under `label`. */
export async function scoringOptions(flags: ScoringFlags, label: string): Promise<ScoringOptions> {
  const { parseDatasetSpec } = await import('@oodseg/datasets');
  const { data, split, track, threshold, falseAlarmRate, maxImages, bootstrap, threads } = flags;
  return {
    data: { ...parseDatasetSpec(data), split, track },
    threshold,
    falseAlarmRate,
    maxImages,
    bootstrap,
    threads,
    ranks: await commandRanks(),
    onProgress: createProgress(label),
    onComponentProgress: createProgress('Components'),
  };
}

/** Prints the results on stdout, and their notes on stderr. */
export function printEvaluation(evaluation: Evaluation, { json }: ScoringFlags): Promise<void> {
  return printResults(
    json ? JSON.stringify(evaluation) : resultsTable(evaluation),
    evaluation.notes,
  );
}

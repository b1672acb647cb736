import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@oodseg/core';
import type { CalibrationReport } from '@oodseg/train';
import { Command } from 'commander';
import { oneLine } from '../errors.js';
import { dataOption, finiteNumber, wholeNumber } from '../options.js';
import { createProgress, note } from '../progress.js';
import { commandRanks, printResults } from '../ranks.js';
import { textTable } from '../text-table.js';
import {
  addFloatModelOptions,
  locateModel,
  withModelAt,
  type ModelFlags,
} from '../trained-model.js';

interface CalibrateFlags extends ModelFlags {
  readonly data: string;
  readonly out?: string;
  readonly split?: string;
  readonly falsePositiveRate?: number;
  readonly images?: number;
  readonly seed?: number;
  readonly json?: boolean;
}

function summary(report: CalibrationReport, dir: string): string {
  const { thresholds, pixels, instances, images, split } = report;
  const hasInstances = thresholds.some(({ instanceThreshold }) => instanceThreshold !== undefined);
  const rows = thresholds.map(
    ({ score, threshold, falsePositiveRate, instanceThreshold }) =>
      [
        score,
        threshold.toPrecision(6),
        (100 * falsePositiveRate).toPrecision(3),
        ...(instanceThreshold === undefined ? [] : [instanceThreshold.toPrecision(6)]),
      ] as const,
  );
  const source = `${images} ${images === 1 ? 'image' : 'images'}${split ? ` of ${split}` : ''}`;
  const objects = hasInstances ? ` and ${instances} instances` : '';
  return [
    ...textTable({
      header: [
        'Score',
        'Threshold',
        'False positives, %',
        ...(hasInstances ? ['Instance threshold'] : []),
      ],
      rows,
    }),
    oneLine(
      `Calibrated ${dir} on ${pixels.toLocaleString('en')} inlier pixels${objects} in ${source}`,
    ),
  ].join('\n\n');
}

/** Refuses, before the work, a calibration that would have no place or replace another model. */
async function checkDestination(
  path: string,
  { out, model = 'built-in' }: CalibrateFlags,
): Promise<void> {
  const { isPackedFile, SPEC_FILE, WEIGHTS_FILE } = await import('@oodseg/models');
  if (out === undefined) {
    if (!isPackedFile(path)) return;
    throw new InputError(
      `The model ${model} cannot be changed: add --out DIR for a calibrated copy, or give --model a run's folder.`,
    );
  }
  const { checkWritable } = await import('@oodseg/train');
  await checkWritable(out);
  if ([SPEC_FILE, WEIGHTS_FILE].some((file) => existsSync(join(out, file)))) {
    throw new InputError(
      `${out} already holds a model: choose another --out, or calibrate that one with --model ${out} and no --out.`,
    );
  }
}

async function runCalibration(flags: CalibrateFlags): Promise<void> {
  // Its samples are drawn from one stream of a few hundred images.
  const { rank, size } = await commandRanks();
  if (rank > 0) return;
  if (size > 1) note(`Calibration takes one rank, so ${size - 1} of the ${size} will wait.`);
  const { out, split, score, falsePositiveRate, images, passes, seed } = flags;
  const { parseDatasetSpec } = await import('@oodseg/datasets');
  const data = { ...parseDatasetSpec(flags.data), split };
  const path = await locateModel(flags.model);
  await checkDestination(path, flags);
  const { calibrateModel, lockRun } = await import('@oodseg/train');
  // A run that is still training would replace the weights that the calibration is for.
  const lock = await lockRun(out ?? path);
  await withModelAt(path, flags.backend, async (model) => {
    const { saveCalibration, saveModel } = await import('@oodseg/models');
    const report = await calibrateModel({
      ...{ model, data, falsePositiveRate, images, passes, seed },
      scores: score?.split(/\s*,\s*/),
      onStatisticsProgress: createProgress('Statistics'),
      onThresholdProgress: createProgress('Thresholds'),
    });
    await (out === undefined ? saveCalibration(model, path) : saveModel(model, out));
    await printResults(
      flags.json ? JSON.stringify(report) : summary(report, out ?? path),
      report.notes,
    );
  }).finally(() => lock.release());
}

/** `oodseg calibrate`. */
export function calibrateCommand(): Command {
  const command = new Command('calibrate').description(
    'gather the statistics that scores need, and set their outlier thresholds',
  );
  return addFloatModelOptions(
    command,
    'the scores to calibrate, with commas between (default: all)',
  )
    .addOption(dataOption().makeOptionMandatory())
    .option('--out <dir>', 'save a calibrated copy here; a pretrained model needs it')
    .option('--split <name>', 'default: training for statistics, validation for thresholds')
    .option(
      '--false-positive-rate <share>',
      'the share of inlier pixels, and of instances, that may count as outliers (0.05)',
      finiteNumber,
    )
    .option('--images <n>', 'the most images to read from each split (200)', wholeNumber(1))
    .option('--seed <n>', 'fixes which images and pixels are drawn (0)', wholeNumber(0))
    .option('--json', 'print one JSON object in place of the table')
    .action(runCalibration);
}

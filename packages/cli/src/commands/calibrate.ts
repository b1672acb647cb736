import type { CalibrationReport } from '@oodseg/train';
import { Command } from 'commander';
import { oneLine } from '../errors.js';
import { dataOption, finiteNumber, wholeNumber } from '../options.js';
import { createProgress, note } from '../progress.js';
import { table } from '../results-table.js';
import { addModelOptions, withStoredModel, type ModelFlags } from '../trained-model.js';

interface CalibrateFlags extends ModelFlags {
  readonly data: string;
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
    ...table(
      ['Score', 'Threshold', 'False positives, %', ...(hasInstances ? ['Instance threshold'] : [])],
      rows,
    ),
    oneLine(
      `Calibrated ${dir} on ${pixels.toLocaleString('en')} inlier pixels${objects} in ${source}`,
    ),
  ].join('\n\n');
}

async function runCalibration(flags: CalibrateFlags): Promise<void> {
  const { split, score, falsePositiveRate, images, passes, seed } = flags;
  const { parseDatasetSpec } = await import('@oodseg/datasets');
  const data = { ...parseDatasetSpec(flags.data), split };
  await withStoredModel(flags, async (model, dir) => {
    const { calibrateModel } = await import('@oodseg/train');
    const { saveCalibration } = await import('@oodseg/models');
    const report = await calibrateModel({
      ...{ model, data, falsePositiveRate, images, passes, seed },
      scores: score?.split(/\s*,\s*/),
      onStatisticsProgress: createProgress('Statistics'),
      onThresholdProgress: createProgress('Thresholds'),
    });
    await saveCalibration(model, dir);
    for (const line of report.notes) note(oneLine(line));
    console.log(flags.json ? JSON.stringify(report) : summary(report, dir));
  });
}

/** `oodseg calibrate`. */
export function calibrateCommand(): Command {
  const command = new Command('calibrate').description(
    'gather the statistics that scores need, and set their outlier thresholds',
  );
  return addModelOptions(
    command,
    'the scores to calibrate, with commas between (default: all)',
    'the folder that oodseg train wrote',
  )
    .addOption(dataOption().makeOptionMandatory())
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

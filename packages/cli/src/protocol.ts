import { InputError } from '@oodseg/core';
import type { ProtocolName, ProtocolResult } from '@oodseg/train';
import { Option, type Command } from 'commander';
import { oneLine } from './errors.js';
import { finePercent, intervalText, type Row } from './figures.js';
import { wholeNumber } from './options.js';
import { createProgress } from './progress.js';
import { commandRanks, printResults } from './ranks.js';
import type { ScoringFlags } from './scoring.js';
import { textTable } from './text-table.js';
import { withModel, type ModelFlags } from './trained-model.js';

/** The flags that `addProtocolOptions` declares. */
export interface ProtocolFlags {
  readonly protocol?: ProtocolName;
  readonly outliers?: string;
  readonly repeats?: number;
  readonly seed?: number;
}

/** Adds the flags that choose and steer a protocol. */
export function addProtocolOptions(command: Command): Command {
  const protocol = new Option(
    '--protocol <name>',
    'rank the data against whole foreign photos (WD-LSUN) or pasted objects (WD-Pascal)',
  );
  return command
    .addOption(
      protocol
        .choices(['foreign', 'pasted'])
        .conflicts(['track', 'threshold', 'falseAlarmRate', 'threads'])
        .conflicts(['instanceThreshold', 'maxDistance', 'minArea', 'maxCentres', 'literal'])
        .conflicts(['scale', 'shorterSide', 'scales', 'flip', 'tile', 'overlap']),
    )
    .option('--outliers <dir>', "the protocol's photos, or its cut-outs, COCO or Pascal VOC")
    .option('--repeats <n>', "the protocol's draws (50 foreign, 5 pasted)", wholeNumber(1))
    .option('--seed <n>', 'of the draws and of dropout (0)', wholeNumber(0));
}

function protocolTable(result: ProtocolResult): string {
  const { protocol, repeats, seed, images, layout, split, outliersUsed, score } = result;
  const bound = 100 * result.maxApError;
  const row = (label: string, figure: 'ap' | 'auroc' | 'fpr95' | 'chance'): Row => [
    label,
    result[figure].mean,
    result[figure].deviation,
    figure === 'chance' ? '' : intervalText(result.intervals[figure], finePercent),
  ];
  return [
    `Protocol: ${protocol}, repeats: ${repeats}, seed: ${seed}`,
    `Images: ${images} of ${layout}${split === null ? '' : `, ${oneLine(split)}`}`,
    `Outliers drawn: ${outliersUsed}`,
    `Outlier score: ${score}`,
    ...(bound > 0 ? [`AP is within ${bound.toPrecision(1)} points of exact`] : []),
    '',
    ...textTable({
      header: ['Metric', '%', 'Deviation', '95% interval'],
      rows: [
        row('Outlier AP', 'ap'),
        row('AUROC', 'auroc'),
        row('FPR95', 'fpr95'),
        row('AP by chance', 'chance'),
      ],
    }),
  ].join('\n');
}

/** Runs the protocol that the flags name, and prints its results. */
export async function printProtocol(
  protocol: ProtocolName,
  flags: ModelFlags & ScoringFlags & ProtocolFlags,
): Promise<void> {
  const { outliers, repeats, seed, score, passes, split, maxImages, bootstrap } = flags;
  if (!outliers) {
    throw new InputError(`--protocol ${protocol} needs outliers: give --outliers DIR.`);
  }
  const { parseDatasetSpec } = await import('@oodseg/datasets');
  const data = { ...parseDatasetSpec(flags.data), split };
  const progress = { inliers: createProgress('Evaluating'), outliers: createProgress('Outliers') };
  const result = await withModel(flags, async (model) => {
    const { evaluateProtocol } = await import('@oodseg/train');
    return evaluateProtocol({
      ...{ model, protocol, data, outliers, repeats, seed, score, passes, maxImages, bootstrap },
      ranks: await commandRanks(),
      onProgress: (stage, done, total) => progress[stage](done, total),
    });
  });
  await printResults(flags.json ? JSON.stringify(result) : protocolTable(result), result.notes);
}

import type { Evaluation } from '@oodseg/train/score';
import { oneLine } from './errors.js';
import { FIGURE_KEYS, figureTable, finePercent, instanceTables, type Table } from './figures.js';
import { textTable } from './text-table.js';

function classTables({ classes, categories }: Evaluation): Table[] {
  return [
    {
      header: ['Class', 'IoU', 'iIoU', 'AP', 'AP50', 'PQ'],
      rows: classes.map((one) => [
        one.name,
        one.iou,
        one.iiou,
        one.instanceAp,
        one.instanceAp50,
        one.pq,
      ]),
    },
    {
      header: ['Category', 'IoU', 'iIoU'],
      rows: categories.map(({ name, iou, iiou }) => [name, iou, iiou]),
    },
  ];
}

function wildDashTables({ wilddash }: Evaluation): Table[] {
  if (!wilddash) return [];
  return [
    {
      header: ['WildDash', 'mIoU'],
      rows: [
        ['Classic', wilddash.classic],
        ['Negative', wilddash.negative],
        ['Meta average (approximate)', wilddash.meta],
      ],
    },
    {
      header: ['Hazard', 'None', 'Low', 'High', 'Impact'],
      rows: wilddash.hazards.map(({ name, none, low, high, impact }) => [
        name,
        none,
        low,
        high,
        impact,
      ]),
    },
  ];
}

function remarks(evaluation: Evaluation): string {
  const { images, layout, split, score, components, ranking } = evaluation;
  const lines = [`Images: ${images} of ${layout}${split === null ? '' : `, ${oneLine(split)}`}`];
  if (score !== null) lines.push(`Outlier score: ${score}`);
  if (components) lines.push(`Components: ${components.track} track`);
  if (ranking && !ranking.exact) {
    const bound = 100 * Math.max(...Object.values(ranking.maxError).map(Number));
    lines.push(`AP, AUROC and FPR95 are within ${bound.toPrecision(1)} points of exact`);
  }
  return lines.join('\n');
}

/** Every metric that applies, in per cent, as text for a terminal. */
export function resultsTable(evaluation: Evaluation): string {
  const details = [classTables, instanceTables, wildDashTables].flatMap((of) => of(evaluation));
  const figures = textTable(figureTable(evaluation, FIGURE_KEYS, finePercent));
  return [
    remarks(evaluation),
    ...details.flatMap((table) => textTable(table)),
    ...(figures.length > 0 ? figures : ['No metric is defined on these labels.']),
  ].join('\n\n');
}

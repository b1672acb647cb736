import type { Evaluation } from '@oodseg/train/score';
import { oneLine } from './errors.js';
import { FIGURE_KEYS, figureLabels, filledColumns, instanceTables, type Row } from './figures.js';

const UNDEFINED = '–';

function show(cell: Row[number]): string {
  if (typeof cell === 'number') return (100 * cell).toFixed(2);
  return oneLine(cell ?? UNDEFINED);
}

/** An interval in per cent, or nothing. */
export function span(interval: Evaluation['intervals']['ap']): string {
  return interval ? `${show(interval.low)} to ${show(interval.high)}` : '';
}

/** Aligned columns. One with no value is left out, and so is a table with none at all. */
export function table(header: readonly string[], rows: readonly Row[]): string[] {
  const columns = filledColumns({ header, rows }).map((column, at) => {
    const cells = column.map(show);
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => (at === 0 ? cell.padEnd(width) : cell.padStart(width)));
  });
  if (columns.length === 0) return [];
  const lines = columns[0].map((_, line) => columns.map((cells) => cells[line]).join('   '));
  return [lines.map((line) => line.trimEnd()).join('\n')];
}

function figureTable(evaluation: Evaluation): string[] {
  const labels = figureLabels(evaluation);
  const rows = FIGURE_KEYS.filter((key) => evaluation[key] !== null).map((key): Row => [
    labels[key],
    evaluation[key],
    span(evaluation.intervals[key]),
  ]);
  return table(['Metric', '%', '95% interval'], rows);
}

function classTables({ classes, categories }: Evaluation): string[] {
  return [
    ...table(
      ['Class', 'IoU', 'iIoU', 'AP', 'AP50', 'PQ'],
      classes.map((one) => [one.name, one.iou, one.iiou, one.instanceAp, one.instanceAp50, one.pq]),
    ),
    ...table(
      ['Category', 'IoU', 'iIoU'],
      categories.map(({ name, iou, iiou }) => [name, iou, iiou]),
    ),
  ];
}

function wildDashTables({ wilddash }: Evaluation): string[] {
  if (!wilddash) return [];
  return [
    ...table(
      ['WildDash', 'mIoU'],
      [
        ['Classic', wilddash.classic],
        ['Negative', wilddash.negative],
        ['Meta average (approximate)', wilddash.meta],
      ],
    ),
    ...table(
      ['Hazard', 'None', 'Low', 'High', 'Impact'],
      wilddash.hazards.map(({ name, none, low, high, impact }) => [name, none, low, high, impact]),
    ),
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
  const figures = figureTable(evaluation);
  return [
    remarks(evaluation),
    ...classTables(evaluation),
    ...instanceTables(evaluation).flatMap(({ header, rows }) => table(header, rows)),
    ...wildDashTables(evaluation),
    ...(figures.length > 0 ? figures : ['No metric is defined on these labels.']),
  ].join('\n\n');
}

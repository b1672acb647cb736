import type { Evaluation, Figures } from '@oodseg/train/score';
import { oneLine } from './errors.js';

/** A label, then a fraction or ready text for each column. */
type Row = readonly [label: string, ...cells: (number | string | null | undefined)[]];

const LABELS: Record<keyof Figures, string> = {
  miou: 'mIoU',
  mergedMiou: 'mIoU, outliers merged',
  iiou: 'iIoU',
  categoryMiou: 'Category mIoU',
  categoryIiou: 'Category iIoU',
  pixelAccuracy: 'Pixel accuracy',
  ap: 'Outlier AP',
  auroc: 'AUROC',
  fpr95: 'FPR95',
  siou: 'Component sIoU',
  ppv: 'Component PPV',
  meanF1: 'Component mean F1',
  ece: 'ECE',
  accurateGivenCertain: 'P(accurate | certain)',
  uncertainGivenInaccurate: 'P(uncertain | inaccurate)',
  avu: 'AvU',
  separation: 'Separation',
  instanceAp: 'Instance AP',
  instanceAp50: 'Instance AP50',
  instanceAp100m: 'Instance AP 100 m',
  instanceAp50m: 'Instance AP 50 m',
  pq: 'PQ',
  sq: 'SQ',
  rq: 'RQ',
  detectionRate: 'Detection rate',
  iood: 'iOOD',
  zoneQuality: 'Zone quality',
};
const UNDEFINED = '–';

function show(cell: Row[number]): string {
  if (typeof cell === 'number') return (100 * cell).toFixed(2);
  return oneLine(cell ?? UNDEFINED);
}

/** Aligned columns. One with no value is left out, and so is a table with none at all. */
export function table(header: readonly string[], rows: readonly Row[]): string[] {
  const columns = header
    .map((title, at) => [title, ...rows.map((row) => show(row[at]))])
    .filter(([, ...cells], at) => at === 0 || cells.some((cell) => cell && cell !== UNDEFINED))
    .map((cells, at) => {
      const width = Math.max(...cells.map((cell) => cell.length));
      return cells.map((cell) => (at === 0 ? cell.padEnd(width) : cell.padStart(width)));
    });
  if (columns.length < 2) return [];
  const lines = columns[0].map((_, line) => columns.map((cells) => cells[line]).join('   '));
  return [lines.map((line) => line.trimEnd()).join('\n')];
}

function figureTable(evaluation: Evaluation): string[] {
  const intervals = new Map(Object.entries(evaluation.intervals));
  const rows = (Object.keys(LABELS) as (keyof Figures)[])
    .filter((key) => evaluation[key] !== null)
    .map((key): Row => {
      const interval = intervals.get(key);
      const span = interval ? `${show(interval.low)} to ${show(interval.high)}` : '';
      return [LABELS[key], evaluation[key], span];
    });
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

function instanceTables({ detection, instanceUncertainty, zones }: Evaluation): string[] {
  const ranges = detection ? [...detection.within, { ...detection, metres: null }] : [];
  const uncertainty = [
    'ece',
    'accurateGivenCertain',
    'uncertainGivenInaccurate',
    'avu',
    'separation',
  ] as const;
  return [
    ...table(
      ['Objects', 'Detection rate', 'iOOD', 'Outlier score', 'False alarms'],
      ranges.map((range) => [
        range.metres === null ? 'all' : `within ${range.metres} m`,
        range.detectionRate,
        range.iood,
        range.meanOutlierScore,
        range.falseAlarmRate,
      ]),
    ),
    ...table(
      ['Per instance', '%'],
      [
        ...uncertainty.map((key): Row => [LABELS[key], instanceUncertainty?.[key]]),
        ['Separation by strength', instanceUncertainty?.strengthSeparation],
      ],
    ),
    ...table(
      ['Depth zone', 'Quality'],
      (zones ?? []).map(({ from, quality }) => [`from ${from} m`, quality]),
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
    ...instanceTables(evaluation),
    ...wildDashTables(evaluation),
    ...(figures.length > 0 ? figures : ['No metric is defined on these labels.']),
  ].join('\n\n');
}

// What the terminal's tables and the report have in common.
import type { Evaluation, Figures } from '@oodseg/train/score';

/** A fraction, or ready text. */
export type Cell = number | string | null | undefined;

/** A label, then a cell for each column. */
export type Row = readonly [label: string, ...cells: Cell[]];

/** Rows under the titles of their columns. */
export interface Table {
  readonly header: readonly string[];
  readonly rows: readonly Row[];
}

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
  instanceEce: 'Instance ECE',
  instanceAvu: 'Instance AvU',
  detectionRate: 'Detection rate',
  iood: 'iOOD',
  falseAlarmRate: 'Known objects flagged',
  unknownsFlagged: 'Unknown objects flagged',
  zoneQuality: 'Zone quality',
};

/** Every headline figure, in the order in which they are shown. */
export const FIGURE_KEYS = Object.keys(LABELS) as readonly (keyof Figures)[];

type Format = (fraction: number | null | undefined) => string;

function percentTo(decimals: number): Format {
  return (fraction) => (typeof fraction === 'number' ? (100 * fraction).toFixed(decimals) : '–');
}

/** A fraction in per cent, to one decimal. */
export const percent = percentTo(1);
/** To two decimals, for the terminal. */
export const finePercent = percentTo(2);

/** The name of each headline figure. */
export function figureLabels({ operatingPoint }: Evaluation): Record<keyof Figures, string> {
  const allowed = Number((100 * (operatingPoint?.allowed ?? 0)).toPrecision(6));
  return { ...LABELS, unknownsFlagged: `${LABELS.unknownsFlagged} at ${allowed}% false alarms` };
}

/** A 95% interval in per cent, or nothing. */
export function intervalText(
  interval: Evaluation['intervals']['ap'],
  format: Format = percent,
): string {
  return interval ? `${format(interval.low)} to ${format(interval.high)}` : '';
}

/** A row for each of these figures that applies: its name, value and interval. */
export function figureTable(
  evaluation: Evaluation,
  keys: readonly (keyof Figures)[],
  format?: Format,
): Table {
  const labels = figureLabels(evaluation);
  const rows = keys
    .filter((key) => evaluation[key] !== null)
    .map((key): Row => [
      labels[key],
      evaluation[key],
      intervalText(evaluation.intervals[key], format),
    ]);
  return { header: ['Metric', '%', '95% interval'], rows };
}

function isFilled(cell: Cell): boolean {
  return (cell ?? '') !== '';
}

/** Each column, its title first. One with no value is left out, and with none at all, the labels. */
export function filledColumns({ header, rows }: Table): Cell[][] {
  const [labels, ...others] = header.map((title, at) => [title, ...rows.map((row) => row[at])]);
  const filled = others.filter(([, ...cells]) => cells.some(isFilled));
  return filled.length > 0 ? [labels, ...filled] : [];
}

function detectionTables({ detection }: Evaluation): Table[] {
  if (!detection) return [];
  const ranges = [
    ...detection.within.map((range) => ({ ...range, name: `within ${range.metres} m` })),
    { ...detection, name: 'all' },
  ].filter(({ objects, knownObjects }) => objects || knownObjects);
  const count = (objects: number | null): Cell => (objects ? String(objects) : null);
  return [
    {
      header: [
        'Distance',
        'Unknown objects',
        'Detection rate',
        'iOOD',
        'Mean score',
        'Known objects found',
        'Flagged',
      ],
      rows: ranges.map((range) => [
        range.name,
        count(range.objects),
        range.detectionRate,
        range.iood,
        range.meanOutlierScore?.toFixed(3),
        count(range.knownObjects),
        range.falseAlarmRate,
      ]),
    },
    {
      header: ['Known against unknown', 'Value'],
      rows: filledRows([
        ['Separation by entropy, %', detection.separation],
        ['Separation by strength, %', detection.strengthSeparation],
        ['False alarms in an image', detection.falseAlarmsPerImage?.toFixed(2)],
      ]),
    },
  ];
}

function filledRows(rows: readonly Row[]): Row[] {
  return rows.filter(([, ...cells]) => cells.some(isFilled));
}

/** The uncertainty of instances, their depth zones, and unknown objects by distance. */
export function instanceTables(evaluation: Evaluation): Table[] {
  const { instanceUncertainty: uncertainty, zones } = evaluation;
  const rates = ['ece', 'accurateGivenCertain', 'uncertainGivenInaccurate', 'avu'] as const;
  const zoneRows = (zones ?? []).map(({ from, objects, quality }, at, all): Row => {
    const name = all[at + 1] ? `${from} to ${all[at + 1].from} m` : `from ${from} m`;
    return [name, objects ? String(objects) : null, quality];
  });
  return [
    {
      header: ['Per instance', '%'],
      rows: filledRows([
        ...rates.map((key): Row => [LABELS[key], uncertainty?.[key]]),
        ['Separation by entropy', uncertainty?.separation],
        ['Separation by strength', uncertainty?.strengthSeparation],
      ]),
    },
    { header: ['Depth zone', 'Objects', 'In the right zone'], rows: zoneRows },
    ...detectionTables(evaluation),
  ];
}

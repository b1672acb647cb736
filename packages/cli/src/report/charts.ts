import * as Plot from '@observablehq/plot';
import type { Evaluation, LogRecord } from '@oodseg/train';
import { chart, COLORS } from './chart.js';
import type { Markup } from './html.js';

type Point = readonly [x: number, y: number];
type Axis = readonly [label: string, values: readonly (number | null)[]];

const MAX_POINTS = 200;

function lineChart(title: string, points: readonly Point[], axes: Plot.PlotOptions): Markup {
  const line = Plot.line(points, { stroke: COLORS[0], marker: points.length < 20 && 'dot' });
  return chart(title, { marks: [line, Plot.ruleY([0])], ...axes });
}

/** Means over runs of steps, so that a long run gives a readable curve and a small page. */
function thin(points: readonly Point[]): Point[] {
  const width = Math.ceil(points.length / MAX_POINTS);
  return Array.from({ length: Math.ceil(points.length / width) }, (_, index) => {
    const run = points.slice(index * width, (index + 1) * width);
    return [run[run.length - 1][0], run.reduce((sum, [, y]) => sum + y, 0) / run.length];
  });
}

/** `crossEntropy` becomes `cross entropy`. */
function spaced(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** The loss, each of its terms, the learning rate and any validation, against the step. */
export function trainingCharts(log: readonly LogRecord[]): Markup[] {
  const series: [string, (record: LogRecord) => number | null | undefined][] = [
    ['Loss', ({ loss }) => loss],
    ...Object.keys(log.at(0)?.terms ?? {}).map((name): (typeof series)[0] => [
      `Loss term: ${spaced(name)}`,
      ({ terms }) => terms[name],
    ]),
    ['Learning rate', ({ learningRate }) => learningRate],
    ['Validation mIoU', ({ validation }) => validation?.miou],
    ['Validation AP', ({ validation }) => validation?.ap],
  ];
  return series.flatMap(([title, valueOf]) => {
    const points = log.flatMap((record): Point[] => {
      const value = valueOf(record);
      return typeof value === 'number' ? [[record.step, value]] : [];
    });
    if (points.length === 0) return [];
    return lineChart(title, thin(points), {
      x: { label: 'step' },
      y: { nice: true },
      marginLeft: 50,
    });
  });
}

/** Precision against recall, and the ROC, of outlier pixels; none where the data marks none. */
export function rankingCharts({ curves }: Evaluation): Markup[] {
  if (!curves) return [];
  const { recall, precision, falsePositiveRate } = curves;
  const rateChart = (title: string, [x, xs]: Axis, [y, ys]: Axis): Markup =>
    lineChart(
      title,
      xs.map((value, index) => [value ?? NaN, ys[index] ?? NaN]),
      { x: { label: x, domain: [0, 1] }, y: { label: y, domain: [0, 1] } },
    );
  return [
    rateChart('Outlier pixels: precision and recall', ['recall', recall], ['precision', precision]),
    rateChart(
      'Outlier pixels: ROC',
      ['false positive rate', falsePositiveRate],
      ['recall', recall],
    ),
  ];
}

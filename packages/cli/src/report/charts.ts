// Curves of one run, or of several on the same axes.
import * as Plot from '@observablehq/plot';
import type { LogRecord } from '@oodseg/train';
import { chart, COLORS } from './chart.js';
import type { Markup } from './html.js';
import type { Run } from './run.js';

type Point = readonly [x: number, y: number];
type Reading = (record: LogRecord) => number | null | undefined;
type Rate = 'recall' | 'precision' | 'falsePositiveRate';

const MAX_POINTS = 200;

/** A line for each run, in its colour. There is no chart if none has a point. */
function lineChart(title: string, lines: readonly Point[][], axes: Plot.PlotOptions): Markup[] {
  if (lines.every((points) => points.length === 0)) return [];
  const marks = lines.map((points, run) =>
    Plot.line(points, { stroke: COLORS[run], marker: points.length < 20 && 'dot' }),
  );
  return [chart(title, { marks: [Plot.ruleY([0]), ...marks], ...axes })];
}

/** Means over runs of steps, so that a long run gives a readable curve and a small page. */
function thin(points: readonly Point[]): Point[] {
  const width = Math.ceil(points.length / MAX_POINTS) || 1;
  return Array.from({ length: Math.ceil(points.length / width) }, (_, index) => {
    const run = points.slice(index * width, (index + 1) * width);
    return [run[run.length - 1][0], run.reduce((sum, [, y]) => sum + y, 0) / run.length];
  });
}

function curveOf(log: readonly LogRecord[], read: Reading): Point[] {
  const points = log.map((record): Point => [record.step, read(record) ?? NaN]);
  return thin(points.filter(([, value]) => Number.isFinite(value)));
}

/** `crossEntropy` becomes `cross entropy`. */
function spaced(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** The loss, each of its terms, the learning rate and any validation, against the step. */
export function trainingCharts(runs: readonly Pick<Run, 'log'>[]): Markup[] {
  const termNames = new Set(runs.flatMap(({ log }) => Object.keys(log.at(0)?.terms ?? {})));
  const series: [string, Reading][] = [
    ['Loss', ({ loss, skipped }) => (skipped ? null : loss)],
    ...[...termNames].map((name): [string, Reading] => [
      `Loss term: ${spaced(name)}`,
      ({ terms, skipped }) => (skipped ? null : terms[name]),
    ]),
    ['Learning rate', ({ learningRate }) => learningRate],
    ['Validation mIoU', ({ validation }) => validation?.miou],
    ['Validation AP', ({ validation }) => validation?.ap],
  ];
  const axes = { x: { label: 'step', tickFormat: '~s' }, y: { nice: true }, marginLeft: 54 };
  return series.flatMap(([title, read]) =>
    lineChart(
      title,
      runs.map(({ log }) => curveOf(log, read)),
      axes,
    ),
  );
}

/** Precision against recall, and the ROC, of outlier pixels; none where the data marks none. */
export function rankingCharts(runs: readonly Pick<Run, 'evaluation'>[]): Markup[] {
  function rateChart(title: string, x: Rate, y: Rate): Markup[] {
    const lines = runs.map(({ evaluation }) => {
      const curves = evaluation?.curves;
      return curves?.[x].map((value, at): Point => [value ?? NaN, curves[y][at] ?? NaN]) ?? [];
    });
    const axis = (rate: Rate): Plot.ScaleOptions => ({ label: spaced(rate), domain: [0, 1] });
    return lineChart(title, lines, { x: axis(x), y: axis(y) });
  }
  return [
    ...rateChart('Outlier pixels: precision and recall', 'recall', 'precision'),
    ...rateChart('Outlier pixels: ROC', 'falsePositiveRate', 'recall'),
  ];
}

// Does the model know when it is wrong, and when it sees something unknown?
import * as Plot from '@observablehq/plot';
import type { Evaluation } from '@oodseg/train';
import { percent } from '../figures.js';
import { chart, colorKey, COLORS } from './chart.js';
import { html, type Markup } from './html.js';

type Numbers = readonly (number | null)[];
type Bins = NonNullable<Evaluation['reliability']>;
type UncertaintyCurves = NonNullable<Evaluation['uncertaintyCurves']>;

const BINS = 20;

const total = (values: Numbers): number => values.reduce<number>((sum, one) => sum + (one ?? 0), 0);

/** Bars of accuracy by confidence, beside the diagonal of perfect calibration. */
function reliability(subject: string, bins: Bins | null | undefined, ece: number | null): Markup[] {
  const filled = bins?.filter(({ count }) => count) ?? [];
  if (filled.length === 0) return [];
  const count = total(filled.map((bin) => bin.count));
  const share = (bin: Bins[number]): number => (bin.count ?? 0) / count;
  const bar = { x1: 'low', x2: 'high', insetLeft: 1 };
  const marks = [
    Plot.rectY(filled, { ...bar, y: 'accuracy', fill: COLORS[0], fillOpacity: 0.55 }),
    Plot.link([0], { x1: 0, y1: 0, x2: 1, y2: 1, strokeDasharray: '4 3' }),
    Plot.dot(filled, {
      x: ({ low, high }) => (low + high) / 2,
      y: share,
      fill: COLORS[1],
      stroke: 'white',
      r: 3.5,
    }),
    Plot.ruleY([0]),
  ];
  return [
    chart(
      `Reliability of ${subject}: ECE ${percent(ece)}%`,
      { marks, x: { label: 'confidence', domain: [0, 1] }, y: { label: null, domain: [0, 1] } },
      html`${colorKey(['accuracy', `share of ${subject}`])}<span>╌ ideal</span>`,
    ),
  ];
}

/** Two groups' counts in equal bins, each as shares of its own total. None unless both have some. */
function histograms(
  title: string,
  label: string,
  { low, high }: Record<'low' | 'high', number | null>,
  groups: Record<string, Numbers>,
): Markup[] {
  const entries = Object.entries(groups);
  if (low === null || high === null || entries.some(([, counts]) => total(counts) === 0)) return [];
  const marks = entries.map(([, counts], group) => {
    const edge = (bin: number): number => low + ((high - low) * bin) / counts.length;
    return Plot.rectY(
      counts.map((count) => (count ?? 0) / total(counts)),
      {
        x1: (_, bin) => edge(bin),
        x2: (_, bin) => edge(bin + 1),
        y1: 0,
        y2: (share: number) => share,
        insetLeft: 1,
        fill: COLORS[group],
        fillOpacity: 0.55,
      },
    );
  });
  const axes = { x: { label }, y: { label: 'share of its group', nice: true } };
  return [
    chart(title, { marks: [...marks, Plot.ruleY([0])], ...axes }, colorKey(Object.keys(groups))),
  ];
}

/** Counts by certainty, from the counts at or under each of evenly spaced uncertainties. */
function byCertainty(cumulative: Numbers): number[] {
  const upTo = (bin: number): number =>
    bin === 0 ? 0 : (cumulative[(bin * (cumulative.length - 1)) / BINS] ?? 0);
  return Array.from({ length: BINS }, (_, bin) => upTo(bin + 1) - upTo(bin)).reverse();
}

function certainty(subject: string, label: string, curves?: UncertaintyCurves | null): Markup[] {
  if (!curves) return [];
  return histograms(
    `Certainty of ${subject}`,
    label,
    { low: 0, high: 1 },
    {
      correct: byCertainty(curves.accurateAndCertain),
      incorrect: byCertainty(curves.inaccurateAndCertain),
    },
  );
}

/** The ranking curves are the two cumulative distributions, to within a hundredth. */
function pixelScores({ curves }: Evaluation): Markup[] {
  if (!curves) return [];
  const scores = curves.thresholds.filter((score) => score !== null);
  const [low, high] = [Math.min(...scores, 0), Math.max(...scores, 1)];
  const shares = (reached: Numbers): number[] => {
    const counts = new Array<number>(BINS).fill(0);
    curves.thresholds.forEach((score, at) => {
      if (score === null) return;
      const bin = Math.min(Math.floor((BINS * (score - low)) / (high - low)), BINS - 1);
      counts[bin] += (reached[at] ?? 0) - (reached[at - 1] ?? 0);
    });
    return counts;
  };
  return histograms(
    'Outlier scores of pixels',
    'outlier score',
    { low, high },
    {
      inlier: shares(curves.falsePositiveRate),
      unknown: shares(curves.recall),
    },
  );
}

/** Reliability diagrams and histograms, of pixels and then of instances, as far as the data allows. */
export function certaintyCharts(evaluation: Evaluation): Markup[] {
  const { instanceUncertainty: instances, detection } = evaluation;
  const [strengths, scores] = [instances?.strengthHistogram, detection?.histogram];
  return [
    ...reliability('pixels', evaluation.reliability, evaluation.ece),
    ...certainty('pixels', 'probability of the predicted class', evaluation.uncertaintyCurves),
    ...pixelScores(evaluation),
    ...reliability('instances', instances?.bins, evaluation.instanceEce),
    ...certainty('instances', '1 − entropy', instances?.curves),
    ...(scores
      ? histograms('Outlier scores of detected objects', 'outlier score', scores, scores.counts)
      : []),
    ...(strengths
      ? histograms('Strength of instances', 'Dirichlet strength', strengths, {
          correct: strengths.counts.accurate,
          incorrect: strengths.counts.inaccurate,
        })
      : []),
  ];
}

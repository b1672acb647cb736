// The page of one run.
import type { Evaluation } from '@oodseg/train';
import { percent } from '../figures.js';
import { certaintyCharts } from './certainty-charts.js';
import { rankingCharts, trainingCharts } from './charts.js';
import { confusionTable } from './confusion.js';
import { html, type Markup } from './html.js';
import { chartGrid, pageOf, pictureRow } from './layout.js';
import type { Example } from './pictures.js';
import { describeEvaluation, describeTestSet, describeTraining, type Run } from './run.js';
import { classTable, instanceFigures, pixelFigures } from './tables.js';

const IMAGE_METRICS = { pixelAccuracy: 'pixel accuracy', meanF1: 'outlier component F1' };
/** They are large. */
const MAX_INSTANCE_PICTURES = 6;

/** The main scores in per cent, by name; only those that the data defines. */
export function headline(evaluation: Evaluation): [string, string][] {
  const { miou, ap, auroc, fpr95, instanceAp50, detectionRate } = evaluation;
  return Object.entries({
    mIoU: miou,
    'Outlier AP': ap,
    AUROC: auroc,
    FPR95: fpr95,
    'Instance AP50': instanceAp50,
    'Detection rate': detectionRate,
  })
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name, percent(value)]);
}

function scores(run: Run): Markup {
  const { evaluation } = run;
  if (!evaluation) return html`<p>The data has no validation split, so there are no scores.</p>`;
  const figures = headline(evaluation).map(
    ([name, value]) =>
      html`<div>
        <dt>${name}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  const remark =
    evaluation.ap === null ? 'They mark no outliers, so their detection is not scored.' : '';
  return html`
    <dl class="figures">${figures}</dl>
    <p class="muted">
      In per cent, on ${describeTestSet(run)}. ${remark} ${describeEvaluation(evaluation)}
    </p>
  `;
}

function exampleRow({ name, photo, truth, overlay, score }: Example, remark = ''): Markup {
  const pictures = { Photo: photo, Truth: truth, Prediction: overlay, 'Outlier score': score };
  return pictureRow(name, remark, Object.entries(pictures));
}

/** The scores by which an example is among the worst images. */
function faultsOf({ name }: Example, { evaluation }: Run): string {
  return (evaluation?.worstImages ?? [])
    .filter(({ stem }) => stem === name)
    .map(({ metric, value }) => `${IMAGE_METRICS[metric]} ${percent(value)}%`)
    .join(', ');
}

function gallery(run: Run, isWorst: boolean, introduction: string): Markup | undefined {
  const examples = run.examples.filter((example) => (faultsOf(example, run) !== '') === isWorst);
  if (examples.length === 0) return undefined;
  const marking = run.marksOutliers
    ? 'Outliers are white'
    : 'Predictions show classes only, until calibrated. True outliers are white';
  return html`<p class="muted">
      ${introduction} ${marking}, and ignored pixels black. Scores rise from black to white.
    </p>
    ${examples.map((example) => exampleRow(example, faultsOf(example, run)))}`;
}

function instanceSection({ evaluation, examples }: Run): Markup | undefined {
  const figures = evaluation && instanceFigures(evaluation);
  const pictures = examples
    .filter(({ instances }) => instances)
    .slice(0, MAX_INSTANCE_PICTURES)
    .map(
      ({ name, instances }) =>
        html`<figure>
          <img src="${instances}" alt="${name}: instances" />
          <figcaption>${name}</figcaption>
        </figure>`,
    );
  if (pictures.length === 0) return figures;
  return html`${figures}
    <p class="muted">
      Each instance has its outline, its class and any distance. Yellow ones are flagged as unknown.
    </p>
    <div class="instances">${pictures}</div>`;
}

/** The report of one run. */
export function reportPage(run: Run): string {
  const { name, spec, config, evaluation } = run;
  const settings = html`<details>
    <summary>As in training.json</summary>
    <pre>${JSON.stringify(config, null, 2)}</pre>
  </details>`;
  return pageOf(
    name,
    html`<p class="muted">${describeTraining(run)}</p>
      ${scores(run)}`,
    [
      [
        evaluation ? 'Images' : 'Training images',
        gallery(run, false, 'Evenly spaced through the data.'),
      ],
      ['Classes', evaluation && classTable(spec.classes, evaluation)],
      ['Confusion', evaluation && confusionTable(evaluation)],
      ['Worst images', gallery(run, true, 'Those with the lowest scores of their own.')],
      ['Instances', instanceSection(run)],
      ['Certainty', evaluation && chartGrid(certaintyCharts(evaluation))],
      ['Curves', chartGrid([...rankingCharts([run]), ...trainingCharts([run])])],
      ['Metrics', evaluation && pixelFigures(evaluation)],
      ['Settings', config && settings],
    ],
  );
}

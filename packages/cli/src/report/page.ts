import { formatSize, type ClassInfo } from '@oodseg/core';
import type { Evaluation, LogRecord, TrainingResult } from '@oodseg/train';
import { percent } from '../figures.js';
import { certaintyCharts } from './certainty-charts.js';
import { rankingCharts, trainingCharts } from './charts.js';
import { html, type Markup } from './html.js';
import type { Example } from './pictures.js';
import { STYLE } from './style.js';
import { classTable, instanceFigures } from './tables.js';

/** All that the report shows. */
export interface Report extends TrainingResult {
  readonly name: string;
  readonly backend: string;
  readonly classes: readonly ClassInfo[];
  readonly log: readonly LogRecord[];
  readonly examples: readonly Example[];
  /** Whether the model's score has a threshold, without which overlays show only classes. */
  readonly marksOutliers: boolean;
}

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

function scores({ evaluation }: Report): Markup {
  if (!evaluation) return html`<p>The data has no validation split, so there are no scores.</p>`;
  const figures = headline(evaluation).map(
    ([name, value]) =>
      html`<div>
        <dt>${name}</dt>
        <dd>${value}</dd>
      </div>`,
  );
  const remark =
    evaluation.ap === null ? 'It marks no outliers, so their detection is not scored.' : '';
  return html`
    <dl class="figures">${figures}</dl>
    <p class="muted">
      In per cent, on the ${evaluation.images} images of the ${evaluation.split ?? ''} split.
      ${remark} ${evaluation.notes.join(' ')}
    </p>
  `;
}

function exampleRow({ name, photo, truth, overlay, score }: Example): Markup {
  const pictures = Object.entries({
    photo,
    truth,
    prediction: overlay,
    'outlier score': score,
  }).map(([kind, source]) => html`<img src="${source}" alt="${name}: ${kind}" />`);
  return html`<figure>
    <div class="pictures">${pictures}</div>
    <figcaption>${name}</figcaption>
  </figure>`;
}

function instanceSection({ evaluation, examples }: Report): Markup {
  const figures = evaluation && instanceFigures(evaluation);
  const pictures = examples.flatMap(({ name, instances }) =>
    instances
      ? html`<figure>
          <img src="${instances}" alt="${name}: instances" />
          <figcaption>${name}</figcaption>
        </figure>`
      : [],
  );
  if (!figures && pictures.length === 0) return html``;
  const key = html`<p class="muted">
    Each instance has its outline, its class and any distance. Yellow ones are flagged as unknown.
  </p>`;
  return html`<h2>Instances</h2>
    ${figures} ${pictures.length > 0 ? key : undefined}
    <div class="instances">${pictures}</div>`;
}

function certaintySection(evaluation: Evaluation): Markup {
  const charts = certaintyCharts(evaluation);
  if (charts.length === 0) return html``;
  return html`<h2>Certainty</h2>
    <div class="charts">${charts}</div>`;
}

/** The report as one page that needs no other file and runs no script. */
export function reportPage(report: Report): string {
  const { name, config, backend, evaluation, log, examples } = report;
  const marking = report.marksOutliers ? 'outliers white' : 'classes only, until calibrated';
  const curves = evaluation ? rankingCharts(evaluation) : [];
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${name}: oodseg report</title>
        ${STYLE}
      </head>
      <body>
        <h1>${name}</h1>
        <p class="muted">
          ${config.recipe} on ${config.architecture} and ${config.backbone}, trained on
          ${config.data.join(', ')} for ${config.steps} steps of ${config.batchSize} ×
          ${formatSize(config.crop)} with the ${backend} backend
        </p>
        ${scores(report)}
        <h2>${evaluation ? 'Validation' : 'Training'} images</h2>
        <div class="pictures muted">
          <span>Photo</span><span>Truth: outliers white, ignored black</span>
          <span>Prediction: ${marking}</span><span>Outlier score: low black, high white</span>
        </div>
        ${examples.map(exampleRow)}
        <h2>Classes</h2>
        ${classTable(report.classes, evaluation)} ${instanceSection(report)}
        ${evaluation && certaintySection(evaluation)}
        <h2>Curves</h2>
        <div class="charts">${trainingCharts(log)}${curves}</div>
        <details>
          <summary>Settings</summary>
          <pre>${JSON.stringify(config, null, 2)}</pre>
        </details>
      </body>
    </html>`.text;
}

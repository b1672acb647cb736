import { formatSize, type ClassInfo } from '@oodseg/core';
import type { Evaluation, LogRecord, TrainingResult } from '@oodseg/train';
import { rankingCharts, trainingCharts } from './charts.js';
import { html, type Markup } from './html.js';
import type { Example } from './pictures.js';
import { STYLE } from './style.js';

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

function percent(fraction: number | null | undefined): string {
  return typeof fraction === 'number' ? (100 * fraction).toFixed(1) : '–';
}

/** The main scores in per cent, by name; only those that the data defines. */
export function headline({ miou, ap, auroc, fpr95 }: Evaluation): [string, string][] {
  return Object.entries({ mIoU: miou, 'Outlier AP': ap, AUROC: auroc, FPR95: fpr95 })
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
      ${remark}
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

function classTable({ classes, evaluation }: Report): Markup {
  const rows = classes.map(({ name, color }) => {
    const iou = evaluation?.classes.find((scored) => scored.name === name)?.iou;
    return html`<tr>
      <td><span class="swatch" style="background: rgb(${color.join()})"></span>${name}</td>
      <td class="number">${percent(iou)}</td>
      <td><meter value="${iou ?? 0}"></meter></td>
    </tr>`;
  });
  return html`<table>
    <thead>
      <tr>
        <th>Class</th>
        <th class="number">IoU</th>
        <th></th>
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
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
          ${config.recipe} on ${config.backbone}, trained on ${config.data.join(', ')} for
          ${config.steps} steps of ${config.batchSize} × ${formatSize(config.crop)} with the
          ${backend} backend
        </p>
        ${scores(report)}
        <h2>${evaluation ? 'Validation' : 'Training'} images</h2>
        <div class="pictures muted">
          <span>Photo</span><span>Truth: outliers white, ignored black</span>
          <span>Prediction: ${marking}</span><span>Outlier score: low black, high white</span>
        </div>
        ${examples.map(exampleRow)}
        <h2>Classes</h2>
        ${classTable(report)}
        <h2>Curves</h2>
        <div class="charts">${trainingCharts(log)}${curves}</div>
        <details>
          <summary>Settings</summary>
          <pre>${JSON.stringify(config, null, 2)}</pre>
        </details>
      </body>
    </html>`.text;
}

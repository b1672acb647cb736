// The page of several runs side by side.
import type { Figures } from '@oodseg/train';
import { FIGURE_KEYS, figureLabels, intervalText, percent } from '../figures.js';
import { colorKey, COLORS, swatch } from './chart.js';
import { rankingCharts, trainingCharts } from './charts.js';
import { html, type Content, type Markup } from './html.js';
import { chartGrid, pageOf, pictureRow } from './layout.js';
import { describeEvaluation, describeTestSet, describeTraining, type Run } from './run.js';

type Line = readonly [label: string, cells: readonly Content[]];
type Value = number | null | undefined;

const LOWER_IS_BETTER: readonly (keyof Figures)[] = [
  'fpr95',
  'ece',
  'instanceEce',
  'falseAlarmRate',
];

/** What the user is told unless `shareTestSet`. */
export const DIFFERENT_DATA =
  'These runs were evaluated on different data, so their scores cannot be compared: add --data to evaluate them on the same.';

/** Whether all were evaluated on the same images. */
export function shareTestSet(runs: readonly Run[]): boolean {
  return new Set(runs.map(describeTestSet)).size === 1;
}

/** A column for each run. */
function tableOf(runs: readonly Run[], corner: string, lines: readonly Line[]): Markup | undefined {
  if (lines.length === 0) return undefined;
  const names = runs.map(({ name }, at) => html`<th scope="col">${swatch(COLORS[at])}${name}</th>`);
  const rows = lines.map(
    ([label, cells]) =>
      html`<tr>
        <th scope="row">${label}</th>
        ${cells.map((cell) => html`<td>${cell}</td>`)}
      </tr>`,
  );
  return html`<div class="wide">
    <table class="runs">
      <thead>
        <tr>
          <th>${corner}</th>
          ${names}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}

/** Each value in per cent. The best is bold where there is a contest: the same data, and a loser. */
function ranked(runs: readonly Run[], values: readonly Value[], pick = Math.max): Content[] {
  const defined = values.filter((value) => typeof value === 'number');
  const isContest = shareTestSet(runs) && new Set(defined.map(percent)).size > 1;
  const best = isContest && percent(pick(...defined));
  return values.map(percent).map((text) => (text === best ? html`<strong>${text}</strong>` : text));
}

function metricTable(runs: readonly Run[]): Markup | undefined {
  const evaluations = runs.map(({ evaluation }) => evaluation);
  const lines = FIGURE_KEYS.flatMap((key): Line[] => {
    const defining = evaluations.find((evaluation) => typeof evaluation?.[key] === 'number');
    if (!defining) return [];
    const pick = LOWER_IS_BETTER.includes(key) ? Math.min : Math.max;
    const figures = ranked(
      runs,
      evaluations.map((one) => one?.[key]),
      pick,
    );
    const cells = evaluations.map(
      (one, at) => html`${figures[at]} <small>${intervalText(one?.intervals[key])}</small>`,
    );
    return [[figureLabels(defining)[key], cells]];
  });
  return tableOf(runs, 'Per cent, with 95% intervals', lines);
}

function classTable(runs: readonly Run[]): Markup | undefined {
  const scores = runs.map(
    ({ evaluation }) => new Map(evaluation?.classes.map(({ name, iou }) => [name, iou])),
  );
  const names = new Set(scores.flatMap((byName) => [...byName.keys()]));
  const lines = [...names].map((name): Line => [
    name,
    ranked(
      runs,
      scores.map((byName) => byName.get(name)),
    ),
  ]);
  return tableOf(runs, 'IoU', lines);
}

/** Each setting as text under its dotted path, such as `adam.beta1`. */
function flatten(value: unknown, path: readonly string[] = []): [string, string][] {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) {
    return Object.entries(value).flatMap(([key, part]) => flatten(part, [...path, key]));
  }
  return [[path.join('.'), typeof value === 'string' ? value : JSON.stringify(value)]];
}

function settingsTable(runs: readonly Run[]): Markup {
  const settings = runs.map(
    ({ spec: { recipe, architecture, backbone }, config }) =>
      new Map(flatten({ recipe, architecture, backbone, ...config })),
  );
  const paths = new Set(settings.flatMap((byPath) => [...byPath.keys()]));
  const groupOf = (path: string): string => path.split('.')[0];
  const groups = [...paths].map(groupOf);
  const placeOf = (path: string): number => groups.indexOf(groupOf(path));
  // The fields of one setting stay together, though only a later run may have some.
  const lines = [...paths]
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((path) => [path, settings.map((byPath) => byPath.get(path))] as const)
    // Of a model without its run, a missing setting is unknown rather than different.
    .filter(
      ([, values]) => new Set(values.filter((value, at) => value ?? runs[at].config)).size > 1,
    )
    .map(([path, values]): Line => [
      path,
      values.map((value) => html`<code>${value ?? '–'}</code>`),
    ]);
  return tableOf(runs, 'Setting', lines) ?? html`<p>None do.</p>`;
}

function gallery(runs: readonly Run[]): Markup | undefined {
  if (!shareTestSet(runs)) return undefined;
  const rows = runs[0].examples.map(({ name, photo, truth }, at) =>
    pictureRow(name, '', [
      ['Photo', photo],
      ['Truth', truth],
      ...runs.map((run) => [run.name, run.examples[at].overlay] as const),
    ]),
  );
  return html`<p class="muted">
      Evenly spaced through the data. Outliers are white, where the score has a threshold.
    </p>
    ${rows}`;
}

function opening(runs: readonly Run[]): Markup {
  const isShared = shareTestSet(runs);
  const entries = runs.map(
    (run, at) =>
      html`<li>
        <strong>${swatch(COLORS[at])}${run.name}</strong>
        <span class="muted"
          >${describeTraining(run)} ${run.evaluation && describeEvaluation(run.evaluation)}</span
        >
        ${isShared ? '' : `Evaluated on ${describeTestSet(run)}.`}
      </li>`,
  );
  const verdict = isShared
    ? html`<p>All were evaluated on ${describeTestSet(runs[0])}. The best of each row is bold.</p>`
    : html`<p class="warning">${DIFFERENT_DATA}</p>`;
  return html`${verdict}
    <ul>
      ${entries}
    </ul>`;
}

/** The report of two or more runs. */
export function comparisonPage(runs: readonly Run[]): string {
  const key = colorKey(runs.map(({ name }) => name));
  return pageOf(`${runs.length} runs compared`, opening(runs), [
    ['Metrics', metricTable(runs)],
    ['Settings that differ', settingsTable(runs)],
    ['Curves', chartGrid([...rankingCharts(runs), ...trainingCharts(runs)], key)],
    ['Classes', classTable(runs)],
    ['Images', gallery(runs)],
  ]);
}

import type { ClassInfo } from '@oodseg/core';
import type { Evaluation, Figures } from '@oodseg/train';
import { figureLabels, filledColumns, instanceTables, percent } from '../figures.js';
import type { Cell, Row, Table } from '../figures.js';
import { swatch } from './chart.js';
import { html, type Markup } from './html.js';

const INSTANCE_FIGURES: readonly (keyof Figures)[] = [
  'instanceAp',
  'instanceAp50',
  'instanceAp50m',
  'instanceAp100m',
  'pq',
  'detectionRate',
  'iood',
  'falseAlarmRate',
  'unknownsFlagged',
  'zoneQuality',
];

const show = (cell: Cell): string => (typeof cell === 'string' ? cell : percent(cell));

/** `decorate` may dress the label of each row. Columns without a value are left out. */
function tableOf(
  table: Table,
  decorate: (label: string, row: number) => Markup = (label) => html`${label}`,
): Markup {
  const [labels, ...columns] = filledColumns(table);
  if (columns.length === 0) return html``;
  const rows = table.rows.map(
    ([label], row) =>
      html`<tr>
        <td>${decorate(label, row)}</td>
        ${columns.map((cells) => html`<td class="number">${show(cells[row + 1])}</td>`)}
      </tr>`,
  );
  return html`<table>
    <thead>
      <tr>
        <th>${show(labels[0])}</th>
        ${columns.map(([title]) => html`<th class="number">${show(title)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

/** Each class with its colour and its scores. */
export function classTable(classes: readonly ClassInfo[], evaluation?: Evaluation): Markup {
  const scores = classes.map(({ name }) => evaluation?.classes.find((one) => one.name === name));
  const rows = classes.map(({ name }, at): Row => {
    const { iou, instanceAp, instanceAp50, pq } = scores[at] ?? {};
    return [name, iou ?? '–', instanceAp, instanceAp50, pq];
  });
  return tableOf(
    { header: ['Class', 'IoU', 'Instance AP', 'AP50', 'PQ'], rows },
    (name, at) =>
      html`<span class="class-name">${swatch(`rgb(${classes[at].color.join()})`)}${name}</span
        ><meter value="${scores[at]?.iou ?? 0}"></meter>`,
  );
}

/** The figures of instances with their intervals, then their details. Undefined if there are none. */
export function instanceFigures(evaluation: Evaluation): Markup | undefined {
  const labels = figureLabels(evaluation);
  const rows = INSTANCE_FIGURES.filter((key) => evaluation[key] !== null).map((key): Row => {
    const interval = evaluation.intervals[key];
    const span = interval ? `${percent(interval.low)} to ${percent(interval.high)}` : '';
    return [labels[key], evaluation[key], span];
  });
  if (rows.length === 0) return undefined;
  const tables = [{ header: ['Metric', '%', '95% interval'], rows }, ...instanceTables(evaluation)];
  return html`<p class="muted">
      Rates are in per cent. An object is detected if an instance covers it with an IoU of 0.5 or
      more. iOOD is the share of the detected unknown objects that are flagged as unknown.
    </p>
    <div class="tables">${tables.map((table) => tableOf(table))}</div>`;
}

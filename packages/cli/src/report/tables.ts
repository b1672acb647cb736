import type { ClassInfo } from '@oodseg/core';
import type { Evaluation, Figures } from '@oodseg/train';
import { FIGURE_KEYS, figureTable, filledColumns, instanceTables, percent } from '../figures.js';
import type { Cell, Row, Table } from '../figures.js';
import { swatch } from './chart.js';
import { html, type Markup } from './html.js';

const INSTANCE_FIGURES: readonly (keyof Figures)[] = [
  'instanceAp',
  'instanceAp50',
  'instanceAp50m',
  'instanceAp100m',
  'pq',
  'sq',
  'rq',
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

/** Each scored class with its colour in the overlays, if it has one there. Nothing if none is scored. */
export function classTable(
  known: readonly ClassInfo[],
  { classes }: Evaluation,
): Markup | undefined {
  if (classes.length === 0) return undefined;
  const rows = classes.map(({ name, iou, iiou, instanceAp, instanceAp50, pq }): Row => [
    name,
    iou ?? '–',
    iiou,
    instanceAp,
    instanceAp50,
    pq,
  ]);
  const table = tableOf(
    { header: ['Class', 'IoU', 'iIoU', 'Instance AP', 'AP50', 'PQ'], rows },
    (name, at) => {
      const color = known.find((one) => one.name === name)?.color;
      const mark = swatch(color ? `rgb(${color.join()})` : 'none');
      return html`<span class="class-name">${mark}${name}</span
        ><meter value="${classes[at].iou ?? 0}"></meter>`;
    },
  );
  return html`<div class="wide">${table}</div>`;
}

/** The figures that are not about instances, with their intervals. */
export function pixelFigures(evaluation: Evaluation): Markup {
  const keys = FIGURE_KEYS.filter((key) => !INSTANCE_FIGURES.includes(key));
  return html`<div class="tables">${tableOf(figureTable(evaluation, keys))}</div>`;
}

/** The figures of instances with their intervals, then their details. Undefined if there are none. */
export function instanceFigures(evaluation: Evaluation): Markup | undefined {
  const figures = figureTable(evaluation, INSTANCE_FIGURES);
  if (figures.rows.length === 0) return undefined;
  const tables = [figures, ...instanceTables(evaluation)];
  return html`<p class="muted">
      Rates are in per cent. An object is detected if an instance covers it with an IoU of 0.5 or
      more. iOOD is the share of the detected unknown objects that are flagged as unknown.
    </p>
    <div class="tables">${tables.map((table) => tableOf(table))}</div>`;
}

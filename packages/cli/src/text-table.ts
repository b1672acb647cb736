import { oneLine } from './errors.js';
import { filledColumns, finePercent, type Cell, type Table } from './figures.js';

function show(cell: Cell): string {
  return typeof cell === 'string' ? oneLine(cell) : finePercent(cell);
}

/** Columns for a terminal. One with no value is left out, and so is a table with none at all. */
export function textTable(table: Table, values: 'left' | 'right' = 'right'): string[] {
  const columns = filledColumns(table).map((column, at) => {
    const cells = column.map(show);
    const width = Math.max(...cells.map((cell) => cell.length));
    const isLeft = at === 0 || values === 'left';
    return cells.map((cell) => (isLeft ? cell.padEnd(width) : cell.padStart(width)));
  });
  if (columns.length === 0) return [];
  const lines = columns[0].map((_, line) => columns.map((cells) => cells[line]).join('   '));
  return [lines.map((line) => line.trimEnd()).join('\n')];
}

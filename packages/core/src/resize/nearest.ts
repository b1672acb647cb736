import { kernel } from '../simd/index.js';
import { nearestPixels } from './axes.js';
import { drawInBands, type Drawing } from './bands.js';
import { drawGroups, planGroups } from './gathers.js';

const pickColumns = kernel((to, from, groups, groupsEnd) => {
  drawGroups(to, from, [groups, groupsEnd], (gather) => gather(0));
});

/** Gives each pixel the bytes of the source pixel under its centre. */
export function drawNearest(drawing: Drawing): void {
  const [columns, rows] = drawing.axes.map(nearestPixels);
  const [groups, groupsEnd] = planGroups(columns, drawing.pixelBytes);
  drawInBands(drawing, columns, rows, (to, from) => pickColumns(to, from, groups, groupsEnd));
}

import { kernel } from '../simd/index.js';
import { nearestPixels } from './axes.js';
import { drawInBands, eachRow, type Drawing } from './bands.js';
import { drawGroups, planGroups } from './gathers.js';

const pickPixels = kernel((band, bandEnd, groups, groupsEnd) => {
  eachRow(band, bandEnd, (to, from) => {
    drawGroups(to, from, [groups, groupsEnd], (gather) => gather(0));
  });
});

/** Gives each pixel the bytes of the source pixel under its centre. */
export function drawNearest(drawing: Drawing): void {
  const [columns, rows] = drawing.axes.map(nearestPixels);
  const [groups, groupsEnd] = planGroups(columns, drawing.pixelBytes);
  drawInBands(drawing, columns, rows, (band, bandEnd) =>
    pickPixels(band, bandEnd, groups, groupsEnd),
  );
}

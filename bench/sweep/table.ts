import type { Measurement } from './case.js';

/** A measurement, and how many times its reference it took. */
export type Ranked = Measurement & { readonly distance: number };

/** The farthest from its reference first. */
export function ranked(measurements: readonly Measurement[]): Ranked[] {
  return measurements
    .map((one) => ({ ...one, distance: one.ms / one.reference.ms }))
    .sort((a, b) => b.distance - a.distance);
}

/** One line, if a case compiles what it should have kept. */
export function faultOf({ name, images, compilations = [0, 0] }: Measurement): string | undefined {
  const [first, later] = compilations;
  if (later > 0) return `${name} compiled ${later} more program(s) for inputs that it had seen.`;
  if (images > 1 && first >= images) return `${name} compiled ${first} times for ${images} images.`;
  return undefined;
}

const time = (ms: number): string => (ms < 100 ? ms.toPrecision(2) : ms.toFixed(0));

/** Each column's cells. The first two are text. */
const COLUMNS: Readonly<Record<string, (row: Ranked) => string>> = {
  Case: ({ name }) => name,
  Reference: ({ reference }) => reference.name,
  Distance: ({ distance }) => `${distance.toFixed(1)}×`,
  ms: ({ ms }) => time(ms),
  'Its ms': ({ reference }) => time(reference.ms),
  'Cold ms': ({ coldMs }) => time(coldMs),
  'Peak MB': ({ peakMegabytes }) => peakMegabytes?.toFixed(0) ?? '',
  Compiled: ({ compilations, images }) =>
    compilations ? `${compilations[0]}${images > 1 ? ` for ${images}` : ''}` : '',
};

/** The rows as aligned text. */
export function tableOf(rows: readonly Ranked[]): string {
  const columns = Object.entries(COLUMNS).map(([title, cellOf], column) => {
    const cells = [title, ...rows.map(cellOf)];
    const width = Math.max(...cells.map((cell) => cell.length));
    return cells.map((cell) => (column < 2 ? cell.padEnd(width) : cell.padStart(width)));
  });
  return columns[0]
    .map((_, line) =>
      columns
        .map((cells) => cells[line])
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

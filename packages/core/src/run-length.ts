import { InputError } from './errors.js';
import { formatSize, type Mask, type PixelMap, type Size } from './maps.js';

/**
 * A mask in COCO's run-length form, as pycocotools reads and writes it. Runs go down the columns,
 * from the left, and alternate between outside and inside, outside first.
 */
export interface RunLengthMask {
  readonly size: readonly [height: number, width: number];
  /** The lengths of the runs, or COCO's compressed text of them. */
  readonly counts: string | readonly number[];
}

/** As for photos: 16384 × 16384. A few characters can describe a mask of any size. */
const MAX_MASK_PIXELS = 2 ** 28;

const FIRST_CHARACTER = 48;
const MOST_ARGUMENTS = 4096;
const GROUP = 32;
const MORE_FOLLOWS = 0x20;
const SIGN = 0x10;

/** COCO's text: five bits a character; from the fourth run on, the change from two runs back. */
function compressRuns(runs: readonly number[]): string {
  const letters: number[] = [];
  for (let index = 0; index < runs.length; index++) {
    let rest = index > 2 ? runs[index] - runs[index - 2] : runs[index];
    for (let more = true; more;) {
      const group = rest & (GROUP - 1);
      rest = (rest - group) / GROUP;
      more = rest !== (group & SIGN ? -1 : 0);
      letters.push(FIRST_CHARACTER + group + (more ? MORE_FOLLOWS : 0));
    }
  }
  let text = '';
  for (let at = 0; at < letters.length; at += MOST_ARGUMENTS) {
    text += String.fromCharCode(...letters.slice(at, at + MOST_ARGUMENTS));
  }
  return text;
}

/** A run that the text does not spell properly comes out as NaN. */
function expandRuns(text: string): number[] {
  const runs: number[] = [];
  for (let at = 0; at < text.length;) {
    let value = 0;
    let scale = 1;
    let group: number;
    do {
      group = text.charCodeAt(at++) - FIRST_CHARACTER;
      if (!(group >= 0 && group < 2 * GROUP)) return [NaN];
      value += (group % GROUP) * scale;
      scale *= GROUP;
    } while (group & MORE_FOLLOWS);
    if (group & SIGN) value -= scale;
    runs.push(runs.length > 2 ? value + runs[runs.length - 2] : value);
  }
  return runs;
}

/** The lengths of the mask's runs, checked to cover it exactly. `name` appears in the error. */
export function maskRuns({ size, counts }: RunLengthMask, name = 'mask'): readonly number[] {
  const [height, width] = size;
  if (
    !size.every((side) => Number.isInteger(side) && side >= 0) ||
    height * width > MAX_MASK_PIXELS
  ) {
    throw new InputError(
      `${name} is ${formatSize({ width, height })}: give a mask whole sides, and up to ${MAX_MASK_PIXELS} pixels.`,
    );
  }
  const runs = typeof counts === 'string' ? expandRuns(counts) : counts;
  const covered = runs.reduce(
    (sum, run) => (Number.isInteger(run) && run >= 0 ? sum + run : NaN),
    0,
  );
  if (covered !== height * width) {
    throw new InputError(
      `${name}: the run lengths do not describe a ${formatSize({ width, height })} mask; ` +
        'write it as pycocotools does, with size as [height, width].',
    );
  }
  return runs;
}

/** Calls `visit` for each stretch of a column inside a mask with these runs, from left to right. */
export function forEachColumn(
  runs: readonly number[],
  height: number,
  visit: (x: number, top: number, bottom: number) => void,
): void {
  for (let run = 0, start = 0; run < runs.length; start += runs[run++]) {
    if (run % 2 === 0 || runs[run] === 0) continue;
    const end = start + runs[run];
    for (let x = Math.floor(start / height); x * height < end; x++) {
      visit(x, Math.max(start - x * height, 0), Math.min(end - x * height, height));
    }
  }
}

/** The number of pixels inside. */
export function maskArea(mask: RunLengthMask): number {
  return maskRuns(mask).reduce((area, run, index) => area + (index % 2) * run, 0);
}

/** The mask whose runs begin at `starts`: places counted down the columns, rising from 0. */
export function encodeRunStarts(starts: readonly number[], { width, height }: Size): RunLengthMask {
  const runs = starts.map((start, run) => (starts[run + 1] ?? width * height) - start);
  return { size: [height, width], counts: compressRuns(runs) };
}

/** The masks of the regions numbered 1 to `count` in `regions`, found in one pass over it. */
export function encodeRegions(
  { width, height, data }: PixelMap<ArrayLike<number>>,
  count: number,
): RunLengthMask[] {
  const borders = Array.from({ length: count + 1 }, () => [0]);
  let current = 0;
  for (let x = 0; x < width; x++) {
    for (let y = 0, at = x; y < height; y++, at += width) {
      if (data[at] === current) continue;
      borders[current]?.push(x * height + y);
      current = data[at];
      borders[current]?.push(x * height + y);
    }
  }
  return borders.slice(1).map((starts) => encodeRunStarts(starts, { width, height }));
}

/** The mask with compressed counts: the same text as `pycocotools.mask.encode` gives. */
export function encodeMask({ width, height, data }: Mask): RunLengthMask {
  return encodeRegions({ width, height, data: data.map((inside) => (inside ? 1 : 0)) }, 1)[0];
}

/** 1 inside, 0 outside. `name` appears in the error if the runs are not those of such a mask. */
export function decodeMask(mask: RunLengthMask, name?: string): Mask {
  const runs = maskRuns(mask, name);
  const [height, width] = mask.size;
  const data = new Uint8Array(width * height);
  forEachColumn(runs, height, (x, top, bottom) => {
    for (let y = top; y < bottom; y++) data[y * width + x] = 1;
  });
  return { width, height, data };
}

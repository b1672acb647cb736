// A class that wins at the four source pixels around a point wins at that point too. So only the
// borders between classes are interpolated, and the enlarged logits never exist.
import { wholeOf, type LabelMap, type PixelMap, type Size } from '../maps.js';
import { allocate, bytesOf, f32x4, heap, i16x8, i32, i32x4, i8x16 } from '../simd/index.js';
import { kernel, local, loop, upload, v128, when, withScratch } from '../simd/index.js';
import type { Int, Vector } from '../simd/index.js';
import { linearSteps, visibleAxes, type Axis } from './axes.js';
import { spanOf } from './bands.js';
import { eachGroup, planGroups } from './gathers.js';

/** `height` × `classes` × `width`: each row holds the logits of one class after another. */
export interface RowLogits extends PixelMap<Float32Array> {
  readonly classes: number;
}

/** A whole vector is stored for every four pixels, so drawn rows lie this much further apart. */
const SPARE_BYTES = 16;
/** Of one class at four pixels: its logits in the upper row, and their rise to the lower. */
const PAIR_BYTES = 32;

/** In a kernel, the first class with the greatest logit, for four pixels. */
function winnerOf(classes: Int, logitOf: (index: Int) => Vector): Vector {
  const [greatest, winner] = [local(logitOf(0)), local(i32x4.splat(0))];
  loop(1, classes, 1, (index) => {
    const logit = local(logitOf(index));
    winner.set(v128.bitselect(i32x4.splat(index), winner, f32x4.gt(logit, greatest)));
    greatest.set(f32x4.pmax(greatest, logit));
  });
  return winner;
}

/** Writes the winners of a source row after its last class. */
const appendWinners = kernel((row, classes, stride) => {
  loop(row, i32.add(row, stride), 16, (at) => {
    const placeOf = (index: Int): Int => i32.add(at, i32.mul(index, stride));
    v128.store(
      placeOf(classes),
      winnerOf(classes, (index) => v128.load(placeOf(index))),
    );
  });
});

/** Draws all rows that lie between two source rows, the second `down` bytes from the first. */
const drawBetween = kernel(
  (
    drawn,
    pitch,
    rowShares,
    rowsEnd,
    upper,
    down,
    classes,
    stride,
    groups,
    end,
    shares,
    step,
    pairs,
  ) => {
    eachGroup(upper, [groups, end], (gather, at) => {
      const drawRows = (winnersAt: (row: Int) => Vector): void => {
        const to = local(i32.add(drawn, i32.shrU(at, 2)));
        loop(rowShares, rowsEnd, 4, (row) => {
          const winners = local(winnersAt(row));
          const halves = local(i16x8.narrowI32x4S(winners, winners));
          v128.store(to, i8x16.narrowI16x8U(halves, halves));
          to.set(i32.add(to, pitch));
        });
      };
      const cornersOf = (index: Int): Vector[] => {
        const start = local(i32.mul(index, stride));
        const shifts = [0, step, down, i32.add(down, step)];
        return shifts.map((shift) => local(gather(i32.add(start, shift))));
      };
      const interpolate = (): void => {
        const share = local(v128.load(i32.add(shares, at)));
        const across = (a: Vector, b: Vector): Vector =>
          local(f32x4.add(a, f32x4.mul(f32x4.sub(b, a), share)));
        const pairOf = (index: Int): Int => local(i32.add(pairs, i32.mul(index, PAIR_BYTES)));
        loop(0, classes, 1, (index) => {
          const [[a, b, c, d], pair] = [cornersOf(index), pairOf(index)];
          const top = across(a, b);
          v128.store(pair, top);
          v128.store(pair, f32x4.sub(across(c, d), top), 16);
        });
        drawRows((row) => {
          const rowShare = local(v128.load32Splat(row));
          return winnerOf(classes, (index) => {
            const pair = pairOf(index);
            return f32x4.add(v128.load(pair), f32x4.mul(v128.load(pair, 16), rowShare));
          });
        });
      };
      const [first, ...others] = cornersOf(classes);
      const differences = others.map((one) => v128.xor(one, first)).reduce((a, b) => v128.or(a, b));
      when(v128.anyTrue(differences), interpolate, () => drawRows(() => first));
    });
  },
);

function drawWinners(canvas: LabelMap, source: RowLogits, axes: readonly Axis[]): void {
  const { classes } = source;
  const [columns, rows] = axes.map(linearSteps);
  const [groups, end] = planGroups(columns, 4);
  const [rowShares, shares] = [upload(rows.shares), upload(columns.shares)];
  const [stride, pitch] = [4 * source.width, canvas.width + SPARE_BYTES];
  // Tables count columns from the first that is read.
  const left = 4 * spanOf(columns).start;
  const slots = [0, 1].map(() => allocate((classes + 1) * stride));
  const pairs = allocate(classes * PAIR_BYTES);
  const drawn = allocate(pitch * Math.ceil(2 / axes[1].ratio + 1));
  const [logits, step] = [bytesOf(source.data), 4 * (columns.count - 1)];
  const held = [-1, -1];

  function rowAt(y: number): number {
    const slot = slots[y % 2];
    if (held[y % 2] === y) return slot;
    held[y % 2] = y;
    heap().set(logits.subarray(y * classes * stride, (y + 1) * classes * stride), slot);
    appendWinners(slot, classes, stride);
    return slot;
  }

  for (let top = 0, bottom = 0; top < canvas.height; top = bottom) {
    while (rows.first[bottom] === rows.first[top]) bottom++;
    const [upper, lower] = [0, rows.count - 1].map((next) => rowAt(rows.first[top] + next));
    const band = [drawn, pitch, rowShares + 4 * top, rowShares + 4 * bottom] as const;
    drawBetween(
      ...band,
      upper + left,
      lower - upper,
      classes,
      stride,
      groups,
      end,
      shares,
      step,
      pairs,
    );
    for (let y = top, from = drawn; y < bottom; y++, from += pitch)
      canvas.data.set(heap().subarray(from, from + canvas.width), y * canvas.width);
  }
}

/** The first class with the greatest logit at each pixel, after resizing them as `resizeScores` does. */
export function resizedWinners(logits: RowLogits, { width, height }: Size): LabelMap {
  const canvas = { width, height, data: new Uint8Array(width * height) };
  const axes = visibleAxes(canvas, logits, wholeOf(canvas));
  if (axes) withScratch(() => drawWinners(canvas, logits, axes));
  return canvas;
}

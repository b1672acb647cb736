import {
  conv,
  convFilterGrad,
  convInputGrad,
  pad,
  sameShape,
  slice,
  type ConvWindow,
  type Node,
  type Shape,
} from '../graph/index.js';

interface Shapes {
  readonly input: Shape;
  readonly filter: Shape;
  readonly output: Shape;
}

/** How many of the first and last taps along `axis` see nothing but padding. One tap stays. */
function idleTaps(axis: number, shapes: Shapes, window: ConvWindow): [number, number] {
  const [before, after] = window.pads.slice(2 * axis);
  const [taps, dilation] = [shapes.filter[axis], window.dilations[axis]];
  const travel = (shapes.output[axis + 1] - 1) * window.strides[axis];
  const early = Math.ceil((before - travel) / dilation);
  const late = taps - Math.ceil((before + shapes.input[axis + 1]) / dilation);
  const first = Math.max(0, Math.min(early, Math.floor(before / dilation), taps - 1));
  return [first, Math.max(0, Math.min(late, Math.floor(after / dilation), taps - 1 - first))];
}

function shapesOf({ op, inputs: [first, second], shape }: Node): Shapes {
  if (op === 'conv') return { input: first.shape, filter: second.shape, output: shape };
  if (op === 'convInputGrad') return { input: shape, filter: second.shape, output: first.shape };
  return { input: first.shape, filter: shape, output: second.shape };
}

/** Crops a filter that is dilated beyond its map, as in ASPP on a small crop. */
export function dropIdleTaps(x: Node): Node | undefined {
  if (x.op !== 'conv' && x.op !== 'convInputGrad' && x.op !== 'convFilterGrad') return undefined;
  const shapes = shapesOf(x);
  const idle = [...idleTaps(0, shapes, x), ...idleTaps(1, shapes, x)];
  const [start, end] = [0, 1].map((side) => [idle[side], idle[2 + side], 0, 0]);
  const kept = shapes.filter.map((length, axis) => length - start[axis] - end[axis]);
  if (sameShape(kept, shapes.filter)) return undefined;

  const [top, bottom, left, right] = x.pads.map(
    (amount, side) => amount - idle[side] * x.dilations[side >> 1],
  );
  const window = { ...x, pads: [top, bottom, left, right] as const };
  const [first, second] = x.inputs;
  if (x.op === 'convFilterGrad')
    return pad(convFilterGrad(first, second, kept, window), start, end);
  const filter = slice(second, start, kept);
  return x.op === 'conv'
    ? conv(first, filter, window)
    : convInputGrad(first, filter, x.shape, window);
}

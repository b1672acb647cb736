import {
  concat,
  conv,
  filterSpan,
  range,
  reshape,
  reverse,
  slice,
  type Node,
  type NodeOf,
  type Shape,
} from '../graph/index.js';

/** Whether a filter of this shape convolves each of several channels alone. */
export function isDepthwise([, , inputs, outputs]: Shape, groups: number): boolean {
  return groups > 1 && inputs === 1 && outputs === groups;
}

/** The filter's taps that reach every `stride`-th input pixel of one axis, and dy's padding. */
interface Phase {
  readonly firstTap: number;
  readonly taps: number;
  readonly pads: readonly [before: number, after: number];
}

function phasesAlong(axis: number, grad: NodeOf<'convInputGrad'>): Phase[] {
  const [dy, filter] = grad.inputs;
  const [stride, padding] = [grad.strides[axis], grad.pads[2 * axis]];
  const length = Math.ceil(grad.shape[axis + 1] / stride);
  return range(stride).map((phase) => {
    const [firstTap, lead] = [(phase + padding) % stride, Math.floor((phase + padding) / stride)];
    const taps = Math.ceil((filter.shape[axis] - firstTap) / stride);
    const [span] = filterSpan([taps, taps], [grad.dilations[axis], 1]);
    return { firstTap, taps, pads: [span - 1 - lead, length + lead - dy.shape[axis + 1]] };
  });
}

/** Takes one slice along `axis` from each part in turn. */
function interleave(parts: Node[], axis: number): Node {
  const { shape } = parts[0];
  const columns = parts.map((part) => reshape(part, shape.toSpliced(axis + 1, 0, 1)));
  return reshape(concat(columns, axis + 1), shape.with(axis, shape[axis] * parts.length));
}

/**
 * A depthwise convolution's input gradient is dy convolved with the flipped filter. With strides,
 * each interleaved grid of input pixels has a share of the taps, and a convolution of its own.
 */
export function inputGradByFlipping(grad: Node): Node | undefined {
  if (grad.op !== 'convInputGrad') return undefined;
  const { inputs, strides, dilations, groups } = grad;
  const [dy, filter] = inputs;
  if (!isDepthwise(filter.shape, groups)) return undefined;
  if (strides.some((stride, axis) => stride > 1 && dilations[axis] > 1)) return undefined;
  const [down, across] = [phasesAlong(0, grad), phasesAlong(1, grad)];
  const isConvolution = ({ taps, pads }: Phase): boolean => taps > 0 && Math.min(...pads) >= 0;
  if (![...down, ...across].every(isConvolution)) return undefined;

  const grid = (y: Phase, x: Phase): Node => {
    const start = [y.firstTap, x.firstTap, 0, 0];
    const taps = slice(filter, start, [y.taps, x.taps, 1, groups], [...strides, 1, 1]);
    const pads = [...y.pads, ...x.pads] as const;
    return conv(dy, reverse(taps, [0, 1]), { strides: [1, 1], pads, dilations, groups });
  };
  const rows = down.map((y) =>
    interleave(
      across.map((x) => grid(y, x)),
      2,
    ),
  );
  return slice(interleave(rows, 1), [0, 0, 0, 0], grad.shape);
}

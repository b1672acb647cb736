// ONNX Runtime's own resizing of bytes is scalar code. To double a map bilinearly is to repeat each
// pixel and then blur, which are a copy and a depthwise convolution.
import { floatsOf, gather, type Node } from '../../graph/index.js';
import { indexTable } from '../index-table.js';
import { channelFilter, type Filter } from './patterns.js';

const BLUR = [1, 2, 1, 2, 4, 2, 1, 2, 1].map((weight) => weight / 16);

/**
 * If `x` doubles a map's height and width: the filter that does so after `repeated`. It takes in a
 * scale and shift of that map.
 */
export function doublingFilter(x: Node): Filter | undefined {
  if (x.op !== 'resample' || !x.bilinear) return undefined;
  const [source] = x.inputs;
  if ([1, 2].some((axis) => x.shape[axis] !== 2 * source.shape[axis])) return undefined;
  const [scale, bias] =
    source.op === 'scaleShift' && !source.relu && source.inputs[0].op !== 'conv'
      ? source.inputs.slice(1).map(floatsOf)
      : [];
  const channels = x.shape[3];
  return {
    ...channelFilter(scale && bias ? source.inputs[0] : source),
    ...(scale && bias && { scale, bias }),
    weights: Float32Array.from(BLUR.flatMap((weight) => new Array<number>(channels).fill(weight))),
    shape: [3, 3, 1, channels],
  };
}

/** Each pixel of an NHWC map twice along both axes, and those at the edges once more. */
export function repeated(x: Node): Node {
  return [2, 1].reduce((map, axis) => {
    const length = map.shape[axis];
    const nearest = ([at]: number[]): number => Math.min(Math.max((at - 1) >> 1, 0), length - 1);
    return gather(map, indexTable([2 * length + 2], nearest), axis);
  }, x);
}

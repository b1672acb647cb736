import * as tf from '@tensorflow/tfjs-core';
import {
  broadcast,
  concat,
  constant,
  convert,
  fill,
  gather,
  pad,
  range,
  reshape,
  reverse,
  sizeOf,
  slice,
  sliceAxis,
  transpose,
  type Node,
} from '../graph/index.js';
import type { Lowerings } from './lowering.js';

const util = tf.backend_util;

export function axesOf(x: Node, axis: number | number[] | undefined): number[] {
  return tf.util.parseAxisParam(axis as number[], [...x.shape]);
}

/** tfjs's shape helpers ask for a tensor, but read only its shape. */
export function asTensor(x: Node): tf.Tensor {
  return { shape: [...x.shape], rank: x.shape.length, dtype: x.dtype } as tf.Tensor;
}

/** The entries at fixed `indices` along `axis`. */
export function pick(x: Node, axis: number, indices: readonly number[]): Node {
  const type = { dtype: 'int32', shape: [indices.length] } as const;
  return gather(x, constant(Int32Array.from(indices), type), axis);
}

function mirrorPad(x: Node, { paddings, mode }: tf.MirrorPadAttrs): Node {
  const edge = mode === 'reflect' ? 1 : 0;
  return paddings.reduce((padded, [before, after], axis) => {
    const mirror = (start: number, length: number): Node =>
      reverse(sliceAxis(padded, axis, start, length), [axis]);
    return concat(
      [mirror(edge, before), padded, mirror(x.shape[axis] - edge - after, after)],
      axis,
    );
  }, x);
}

function stridedSlice(x: Node, attrs: tf.StridedSliceAttrs): Node {
  const { begin, end, strides, finalShape } = tf.slice_util.sliceInfo(
    [...x.shape],
    attrs.begin,
    attrs.end,
    attrs.strides,
    attrs.beginMask,
    attrs.endMask,
    attrs.ellipsisMask,
    attrs.newAxisMask,
    attrs.shrinkAxisMask,
  );
  const shape = x.shape.map((_, axis) =>
    Math.max(0, Math.ceil((end[axis] - begin[axis]) / strides[axis])),
  );
  // A slice that runs backwards is taken from its lowest index, then reversed.
  const start = shape.map(
    (length, axis) => begin[axis] + Math.min(0, (length - 1) * strides[axis]),
  );
  const backwards = range(shape.length).filter((axis) => strides[axis] < 0);
  return reshape(reverse(slice(x, start, shape, strides.map(Math.abs)), backwards), finalShape);
}

function depthToSpace(x: Node, { blockSize, dataFormat }: tf.DepthToSpaceAttrs): Node {
  tf.util.assert(
    dataFormat === 'NHWC',
    () => `Only NHWC dataFormat supported for depthToSpace. Got ${dataFormat}`,
  );
  const [count, height, width] = x.shape;
  const channels = x.shape[3] / blockSize ** 2;
  const blocks = reshape(x, [count, height, width, blockSize, blockSize, channels]);
  const shape = [count, height * blockSize, width * blockSize, channels];
  return reshape(transpose(blocks, [0, 1, 3, 2, 4, 5]), shape);
}

function padBy(x: Node, paddings: readonly (readonly number[])[], value = 0): Node {
  const side = (at: number): number[] => x.shape.map((_, axis) => paddings[axis]?.[at] ?? 0);
  return pad(x, side(0), side(1), value);
}

function tile(x: Node, repeats: number[]): Node {
  const spaced = reshape(
    x,
    x.shape.flatMap((length) => [1, length]),
  );
  const isBroadcast = x.shape.every((length, axis) => length === 1 || repeats[axis] === 1);
  const shape = x.shape.map((length, axis) => length * repeats[axis]);
  if (isBroadcast) return broadcast(x, shape);
  return reshape(
    broadcast(
      spaced,
      x.shape.flatMap((length, axis) => [repeats[axis], length]),
    ),
    shape,
  );
}

export const SHAPES: Lowerings = {
  [tf.Identity]: ({ x }) => x,
  [tf.Reshape]: ({ x }, { shape }: tf.ReshapeAttrs) =>
    reshape(x, tf.util.inferFromImplicitShape(shape, sizeOf(x.shape))),
  [tf.ExpandDims]: ({ input }, { dim }: tf.ExpandDimsAttrs) => {
    const rank = input.shape.length;
    tf.util.assert(dim >= -rank - 1, () => `Axis must be in the interval [${-rank - 1}, ${rank}]`);
    return reshape(input, input.shape.toSpliced(dim < 0 ? rank + dim + 1 : dim, 0, 1));
  },
  [tf.Transpose]: ({ x }, { perm }: tf.TransposeAttrs) => transpose(x, perm),
  [tf.Reverse]: ({ x }, { dims }: tf.ReverseAttrs) => reverse(x, axesOf(x, dims)),
  [tf.Tile]: ({ x }, { reps }: tf.TileAttrs) => tile(x, reps),
  [tf.Fill]: (_, { shape, value, dtype = tf.util.inferDtype(value) }: tf.FillAttrs) =>
    dtype === 'string' || dtype === 'complex64' ? undefined : fill(Number(value), { dtype, shape }),
  [tf.ZerosLike]: ({ x }) => fill(0, x),
  [tf.OnesLike]: ({ x }) => fill(1, x),
  [tf.PadV2]: ({ x }, { paddings, constantValue }: tf.PadV2Attrs) =>
    padBy(x, paddings, constantValue),
  [tf.MirrorPad]: ({ x }, attrs) => mirrorPad(x, attrs),
  [tf.StridedSlice]: ({ x }, attrs) => stridedSlice(x, attrs),
  [tf.DepthToSpace]: ({ x }, attrs) => depthToSpace(x, attrs),
  [tf.FlipLeftRight]: ({ image }) => reverse(image, [2]),
  [tf.Slice]: ({ x }, { begin, size }: tf.SliceAttrs) => {
    const [start, shape] = tf.slice_util.parseSliceParams(asTensor(x), begin, size);
    tf.slice_util.assertParamsValid(asTensor(x), start, shape);
    return slice(x, start, shape);
  },
  [tf.Concat]: (inputs, attrs: tf.ConcatAttrs) => {
    const parts = Object.values(inputs);
    const [axis] = axesOf(parts[0], attrs.axis);
    util.assertParamsConsistent(
      parts.map(({ shape }) => [...shape]),
      axis,
    );
    return concat(
      parts.map((part) => convert(part, parts[0].dtype)),
      axis,
    );
  },
  [tf.Pack]: (inputs, { axis }: tf.PackAttrs) => {
    const parts = Object.values(inputs);
    const [{ shape, dtype }] = parts;
    for (const part of parts) {
      tf.util.assertShapesMatch(
        [...shape],
        [...part.shape],
        'All tensors passed to stack must have matching shapes',
      );
      tf.util.assert(
        part.dtype === dtype,
        () => 'All tensors passed to stack must have matching dtypes',
      );
    }
    const at = axis < 0 ? axis + shape.length + 1 : axis;
    return concat(
      parts.map((part) => reshape(part, shape.toSpliced(at, 0, 1))),
      at,
    );
  },
  [tf.Unpack]: ({ value }, attrs: tf.UnpackAttrs) => {
    const [axis] = axesOf(value, attrs.axis);
    return range(value.shape[axis]).map((index) =>
      reshape(sliceAxis(value, axis, index, 1), value.shape.toSpliced(axis, 1)),
    );
  },
  [tf.SplitV]: ({ x }, attrs: tf.SplitVAttrs) => {
    const [axis] = axesOf(x, attrs.axis);
    let end = 0;
    return util
      .prepareSplitSize(asTensor(x), attrs.numOrSizeSplits, axis)
      .map((length) => sliceAxis(x, axis, (end += length) - length, length));
  },
  [tf.SpaceToBatchND]: ({ x }, { blockShape, paddings }: tf.SpaceToBatchNDAttrs) => {
    const padded = padBy(x, [[0, 0], ...paddings]);
    const [shape, count] = [[...padded.shape], sizeOf(blockShape)];
    const blocks = util.getReshaped(shape, blockShape, count, false);
    const order = util.getPermuted(blocks.length, blockShape.length, false);
    const stacked = util.getReshapedPermuted(shape, blockShape, count, false);
    return reshape(transpose(reshape(padded, blocks), order), stacked);
  },
  [tf.BatchToSpaceND]: ({ x }, { blockShape, crops }: tf.BatchToSpaceNDAttrs) => {
    const [shape, count] = [[...x.shape], sizeOf(blockShape)];
    const blocks = util.getReshaped(shape, blockShape, count);
    const order = util.getPermuted(blocks.length, blockShape.length);
    const merged = util.getReshapedPermuted(shape, blockShape, count);
    const start = util.getSliceBeginCoords(crops, blockShape.length);
    const size = util.getSliceSize(merged, crops, blockShape.length);
    return slice(
      reshape(transpose(reshape(x, blocks), order), merged),
      merged.map((_, axis) => start[axis] ?? 0),
      merged.map((length, axis) => size[axis] ?? length),
    );
  },
};

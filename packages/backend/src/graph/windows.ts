import type { ConvWindow, Node, Pair, PoolWindow, Shape } from './primitives.js';
import { node } from './values.js';

/** The height and width left by sliding a window over NHWC `shape`. */
function slidSize(shape: Shape, { window, strides, pads }: PoolWindow): number[] {
  return [0, 1].map((axis) => {
    const padded = shape[axis + 1] + pads[2 * axis] + pads[2 * axis + 1];
    return Math.max(0, Math.floor((padded - window[axis]) / strides[axis]) + 1);
  });
}

/** The height and width that a dilated filter spans. */
export function filterSpan(filterShape: Shape, dilations: Pair): Pair {
  return [(filterShape[0] - 1) * dilations[0] + 1, (filterShape[1] - 1) * dilations[1] + 1];
}

/** Whether each output pixel depends on the input pixel in its own place alone. */
export function isPointwise(filterShape: Shape, { strides, pads }: ConvWindow): boolean {
  return (
    [filterShape[0], filterShape[1], ...strides].every((one) => one === 1) && !pads.some(Boolean)
  );
}

/** Copies only the window's own fields, so that a node can be passed as one. */
function convWindow({ strides, pads, dilations, groups }: ConvWindow): ConvWindow {
  return { strides, pads, dilations, groups };
}

function poolWindow({ window, strides, pads }: PoolWindow): PoolWindow {
  return { window, strides, pads };
}

export function conv(x: Node, filter: Node, window: ConvWindow): Node {
  const size = slidSize(x.shape, { ...window, window: filterSpan(filter.shape, window.dilations) });
  return node({ op: 'conv', ...convWindow(window) }, [x, filter], {
    dtype: x.dtype,
    shape: [x.shape[0], ...size, filter.shape[3]],
  });
}

export function convInputGrad(dy: Node, filter: Node, shape: Shape, window: ConvWindow): Node {
  return node({ op: 'convInputGrad', ...convWindow(window) }, [dy, filter], {
    dtype: dy.dtype,
    shape,
  });
}

export function convFilterGrad(x: Node, dy: Node, shape: Shape, window: ConvWindow): Node {
  return node({ op: 'convFilterGrad', ...convWindow(window) }, [x, dy], { dtype: dy.dtype, shape });
}

export function pool(fn: 'max' | 'mean', x: Node, window: PoolWindow): Node {
  return node({ op: 'pool', fn, ...poolWindow(window) }, [x], {
    dtype: x.dtype,
    shape: [x.shape[0], ...slidSize(x.shape, window), x.shape[3]],
  });
}

export function maxPoolGrad(x: Node, dy: Node, window: PoolWindow): Node {
  return node({ op: 'maxPoolGrad', ...poolWindow(window) }, [x, dy], x);
}

import type * as tfl from '@tensorflow/tfjs-layers';

const TIMM_SUFFIXES: Readonly<Record<string, string>> = {
  kernel: 'weight',
  gamma: 'weight',
  beta: 'bias',
  moving_mean: 'running_mean',
  moving_variance: 'running_var',
};

/** A weight's key in a timm checkpoint: `layer1.0.bn1/gamma` is `layer1.0.bn1.weight`. */
export function timmKey({ originalName }: tfl.LayerVariable): string {
  return originalName.replace(/[^/]+$/, (own) => TIMM_SUFFIXES[own] ?? own).replaceAll('/', '.');
}

/** A weight's shape in a timm checkpoint, where filters are [out, in, kh, kw] and matrices [out, in]. */
export function timmShape(weight: tfl.LayerVariable): number[] {
  const { shape } = weight.read();
  if (shape.length === 2) return shape.toReversed();
  return shape.length === 4 ? [3, 2, 0, 1].map((axis) => shape[axis]) : shape;
}

/** The values of a timm tensor of `shape`, in our order. */
export function fromTimmOrder(data: Float32Array, shape: readonly number[]): Float32Array {
  // A copy, since a view would keep the whole file in memory.
  if (shape.length !== 2 && shape.length !== 4) return data.slice();
  const [outputs, inputs, height = 1, width = 1] = shape;
  const taps = height * width;
  const reordered = new Float32Array(data.length);
  for (let input = 0; input < inputs; input++) {
    for (let tap = 0; tap < taps; tap++) {
      const row = (tap * inputs + input) * outputs;
      for (let output = 0; output < outputs; output++) {
        reordered[row + output] = data[(output * inputs + input) * taps + tap];
      }
    }
  }
  return reordered;
}

import * as tf from '@tensorflow/tfjs-core';
import { spatialSize } from './geometry.js';
import { hasKernel, KERNELS, runKernel } from './kernels.js';

/** relu?(x·scale + shift) in one pass. `x` is [N, H, W, C]; `scale` and `shift` are [C]. */
export function scaleShift(
  x: tf.Tensor4D,
  scale: tf.Tensor1D,
  shift: tf.Tensor1D,
  { relu = false }: { readonly relu?: boolean } = {},
): tf.Tensor4D {
  spatialSize('scaleShift', x);
  tf.util.assert(
    [scale, shift].every((vector) => vector.rank === 1 && vector.size === x.shape[3]),
    () => `scaleShift: scale [${scale.shape}] and shift [${shift.shape}] must be [${x.shape[3]}].`,
  );
  if (hasKernel(KERNELS.scaleShift)) {
    return runKernel(KERNELS.scaleShift, { x, scale, shift }, { relu });
  }
  // With its own gradient the tape keeps one activation, not three.
  return tf.customGrad((...args) => {
    (args[3] as tf.GradSaveFunc)([x, scale, shift]);
    const affine = tf.add<tf.Tensor4D>(tf.mul(x, scale), shift);
    return {
      value: relu ? tf.relu(affine) : affine,
      gradFunc: (dy: tf.Tensor4D, saved) => scaleShiftGradients(dy, saved, relu),
    };
  })(x, scale, shift);
}

/** [dx, dscale, dshift]. */
function scaleShiftGradients(
  dy: tf.Tensor,
  [x, scale, shift]: tf.Tensor[],
  relu: boolean,
): tf.Tensor[] {
  if (hasKernel(KERNELS.scaleShiftGrad)) {
    return runKernel(KERNELS.scaleShiftGrad, { dy, x, scale, shift }, { relu });
  }
  return tf.tidy(() => {
    const passed = relu ? tf.mul(dy, tf.step(tf.add(tf.mul(x, scale), shift))) : dy;
    const pixels = [0, 1, 2];
    return [tf.mul(passed, scale), tf.sum(tf.mul(passed, x), pixels), tf.sum(passed, pixels)];
  });
}

tf.registerGradient({
  kernelName: KERNELS.scaleShift,
  inputsToSave: ['x', 'scale', 'shift'],
  gradFunc: (dy, saved, { relu }) => {
    const [dx, dscale, dshift] = scaleShiftGradients(dy as tf.Tensor, saved, relu === true);
    return { x: () => dx, scale: () => dscale, shift: () => dshift };
  },
});

import * as tf from '@tensorflow/tfjs-core';
// tfjs-core's Node bundle registers no gradients; loading tfjs-layers does.
import '@tensorflow/tfjs-layers';

/**
 * Kernels that a backend may register to replace a composition of standard ops. One that registers
 * a forward kernel must register that kernel's gradient kernels too, if it is to train.
 */
export const KERNELS = {
  conv: 'OodsegConv',
  convInputGrad: 'OodsegConvInputGrad',
  convFilterGrad: 'OodsegConvFilterGrad',
  maxPool: 'OodsegMaxPool',
  maxPoolGrad: 'OodsegMaxPoolGrad',
  channelMoments: 'OodsegChannelMoments',
  scaleShift: 'OodsegScaleShift',
  scaleShiftGrad: 'OodsegScaleShiftGrad',
  resample: 'OodsegResample',
  layerNorm: 'OodsegLayerNorm',
  gelu: 'OodsegGelu',
  attention: 'OodsegAttention',
  topIndices: 'OodsegTopIndices',
  suppress: 'OodsegSuppress',
  gatherRows: 'OodsegGatherRows',
  mixRows: 'OodsegMixRows',
  mixRowsGrad: 'OodsegMixRowsGrad',
  uniformNoise: 'OodsegUniformNoise',
} as const;

type KernelName = (typeof KERNELS)[keyof typeof KERNELS];

/** Whether the active backend has registered the kernel. */
export function hasKernel(name: KernelName): boolean {
  // No backend has a name until one has been started.
  tf.backend();
  return tf.getKernel(name, tf.getBackend()) !== undefined;
}

/** Runs a kernel of the active backend, and records it for differentiation. */
export function runKernel<Output extends tf.Tensor | tf.Tensor[]>(
  name: KernelName,
  inputs: tf.NamedTensorMap,
  attrs: object = {},
): Output {
  return tf.engine().runKernel<Output>(name, inputs, attrs as tf.NamedAttrMap);
}

// Your side: a segmentation network of stock layers, which knows nothing of oodseg.
import * as tfl from '@tensorflow/tfjs-layers';

/** Images from 0 to 255 in, class logits at stride 4 out. The layer `features` is the last but one. */
export function myNetwork(classCount: number): tfl.LayersModel {
  const conv = (name: string, filters: number, strides: number, seed: number): tfl.layers.Layer =>
    tfl.layers.conv2d({
      ...{ name, filters, strides, kernelSize: 3, padding: 'same', activation: 'relu' },
      kernelInitializer: tfl.initializers.heNormal({ seed }),
    });
  const layers = [
    tfl.layers.rescaling({ scale: 1 / 64, offset: -2 }),
    conv('half', 16, 2, 1),
    conv('quarter', 32, 2, 2),
    conv('context', 32, 1, 3),
    conv('features', 32, 1, 4),
    tfl.layers.conv2d({ filters: classCount, kernelSize: 1, kernelInitializer: 'zeros' }),
  ];
  const images = tfl.input({ shape: [null, null, 3] });
  const logits = layers.reduce((x, layer) => layer.apply(x) as tfl.SymbolicTensor, images);
  return tfl.model({ inputs: images, outputs: logits });
}

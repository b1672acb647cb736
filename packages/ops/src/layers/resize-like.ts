import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { resizeBilinear } from '../resampling.js';
import type { LayerArgs } from './map-layer.js';

/** Takes `[x, reference]`, and resizes `x` bilinearly to the height and width of `reference`. */
export class ResizeLike extends tfl.layers.Layer {
  static readonly className: string = 'OodsegResizeLike';

  constructor(args: LayerArgs = {}) {
    super(args);
    this.inputSpec = [new tfl.InputSpec({ ndim: 4 }), new tfl.InputSpec({ ndim: 4 })];
  }

  override computeOutputShape([x, reference]: tfl.Shape[]): tfl.Shape {
    return [x[0], reference[1], reference[2], x[3]];
  }

  override call([x, reference]: tf.Tensor4D[]): tf.Tensor {
    return resizeBilinear(x, [reference.shape[1], reference.shape[2]]);
  }
}
tf.serialization.registerClass(ResizeLike);

import * as tf from '@tensorflow/tfjs-core';
import { ResizeLike, resizeNearest } from '@oodseg/ops';

/** Takes `[x, reference]`, and resizes `x` to the size of `reference` by nearest neighbour. */
export class NearestLike extends ResizeLike {
  static override readonly className: string = 'OodsegNearestLike';

  override call([x, reference]: tf.Tensor4D[]): tf.Tensor {
    return resizeNearest(x, [reference.shape[1], reference.shape[2]]);
  }
}
tf.serialization.registerClass(NearestLike);

// Write a layer from one map to another
import * as tf from '@tensorflow/tfjs-core';
import { useBackend } from '@oodseg/backend';
import { MapLayer } from '@oodseg/ops';

await useBackend();
class Mirror extends MapLayer {
  static readonly className = 'Mirror';

  protected transform(x: tf.Tensor4D): tf.Tensor4D {
    return tf.reverse(x, 2);
  }
}

const mirrored = new Mirror({}).apply(tf.tensor4d([1, 2, 3], [1, 1, 3, 1])) as tf.Tensor;
console.log(await mirrored.data()); // 3, 2, 1

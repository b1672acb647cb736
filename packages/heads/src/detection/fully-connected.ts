import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { MapLayer, type FilterInit, type LayerArgs } from '@oodseg/ops';

/** Arguments of {@link FullyConnected}. */
export interface FullyConnectedArgs extends LayerArgs, FilterInit {
  readonly units: number;
}

/** Maps R×h×w×C to R×1×1×`units`. Its weights are `kernel`, h×w×C×`units`, and `bias`. */
export class FullyConnected extends MapLayer {
  static readonly className = 'OodsegFullyConnected';
  private readonly options;
  private readonly initialize;
  declare private kernel: tfl.LayerVariable;
  declare private bias: tfl.LayerVariable;

  constructor(args: FullyConnectedArgs) {
    super(args);
    this.initialize = args.initialize;
    this.options = { units: args.units, seed: args.seed ?? 0 };
  }

  override build(inputShape: tfl.Shape): void {
    const { units, seed } = this.options;
    const sides = inputShape.slice(1).filter((side) => side !== null);
    tf.util.assert(sides.length === 3, () => `Layer ${this.name} needs an input of known size.`);
    const init = { seed, initialize: this.initialize };
    this.kernel = this.addFilter('kernel', [...sides, units], init);
    this.bias = this.addParameter('bias', [units], tfl.initializers.zeros());
    this.built = true;
  }

  override computeOutputShape([count]: tfl.Shape): tfl.Shape {
    return [count, 1, 1, this.options.units];
  }

  protected transform(x: tf.Tensor4D): tf.Tensor4D {
    const [[count], { units }] = [x.shape, this.options];
    const product = tf.matMul(
      tf.reshape(x, [count, -1]),
      tf.reshape(this.kernel.read(), [-1, units]),
    );
    return tf.reshape(tf.add(product, this.bias.read()), [count, 1, 1, units]);
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), ...this.options };
  }
}
tf.serialization.registerClass(FullyConnected);

import { applyNorm, channelMoments, conv2d, dropout, MapLayer, seedFor } from '@oodseg/ops';
import type { CallOptions, FilterInit, LayerArgs, Moments, NormWeights } from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';

/** Arguments of `DenseBlock`. */
export interface DenseBlockArgs extends LayerArgs, FilterInit {
  /** How many dense layers it has. */
  readonly depth: number;
  /** The channels that each one appends. */
  readonly growth: number;
  /** The dropout rate on those channels, when called with `{ seed }`. Default: 0. */
  readonly dropout?: number;
}

interface DenseLayer {
  readonly name: string;
  readonly norm1: NormWeights;
  readonly conv1: tfl.LayerVariable;
  readonly norm2: NormWeights;
  readonly conv2: tfl.LayerVariable;
}

/** The 1×1 convolution's width, in multiples of the growth. */
const BOTTLENECK = 4;

/**
 * A DenseNet block (Huang et al. 2017), from [N, H, W, C] to [N, H, W, C + depth·growth]. Each
 * dense layer applies batch norm, ReLU and a 1×1 convolution, then the same with a 3×3, and appends
 * the result to its input.
 *
 * Appending leaves the earlier channels as they were. So in training their moments are taken once
 * and shared by all later layers, and the moments' gradient is applied once too.
 */
export class DenseBlock extends MapLayer {
  static readonly className = 'OodsegDenseBlock';
  private readonly options;
  private readonly initialize;
  private denseLayers: DenseLayer[] = [];

  constructor(args: DenseBlockArgs) {
    super(args);
    const { depth, growth, seed = 0 } = args;
    this.options = { depth, growth, seed, dropout: args.dropout ?? 0 };
    this.initialize = args.initialize;
  }

  override build(inputShape: tfl.Shape): void {
    const { depth, growth, seed } = this.options;
    const init = { seed, initialize: this.initialize };
    const width = BOTTLENECK * growth;
    this.denseLayers = Array.from({ length: depth }, (_, index) => {
      const name = `denselayer${index + 1}`;
      const channels = this.inputChannels(inputShape) + index * growth;
      return {
        name: `${this.name}.${name}`,
        norm1: this.addNorm(`${name}.norm1/`, channels),
        conv1: this.addFilter(`${name}.conv1/kernel`, [1, 1, channels, width], init),
        norm2: this.addNorm(`${name}.norm2/`, width),
        conv2: this.addFilter(`${name}.conv2/kernel`, [3, 3, width, growth], init),
      };
    });
    this.built = true;
  }

  override computeOutputShape(inputShape: tfl.Shape): tfl.Shape {
    const { depth, growth } = this.options;
    return [...inputShape.slice(0, 3), this.inputChannels(inputShape) + depth * growth];
  }

  protected transform(x: tf.Tensor4D, training: boolean, call: CallOptions): tf.Tensor4D {
    const { seed, momentum } = call;
    const rate = this.options.dropout;
    const needsMoments = training && this.denseLayers.some(({ norm1 }) => !norm1.isFrozen());
    let features = x;
    let chunk = x;
    let moments: Moments | undefined;
    for (const layer of this.denseLayers) {
      if (needsMoments) moments = appendMoments(moments, channelMoments(chunk));
      chunk = newChunk(features, layer, { training, momentum, moments });
      if (seed && rate > 0) chunk = dropout(chunk, rate, seedFor(seed, layer.name));
      const previous = features;
      features = tf.concat([previous, chunk], 3);
      // Else inference would hold every concatenation until the block ends.
      if (previous !== x) previous.dispose();
    }
    return features;
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), ...this.options };
  }
}
tf.serialization.registerClass(DenseBlock);

function appendMoments(earlier: Moments | undefined, next: Moments): Moments {
  if (!earlier) return next;
  return {
    mean: tf.concat([earlier.mean, next.mean]),
    variance: tf.concat([earlier.variance, next.variance]),
  };
}

function newChunk(
  features: tf.Tensor4D,
  { norm1, conv1, norm2, conv2 }: DenseLayer,
  { moments, ...mode }: { training: boolean; momentum?: number; moments?: Moments },
): tf.Tensor4D {
  return tf.tidy(() => {
    const normalized = applyNorm(features, norm1, { ...mode, moments, relu: true });
    const narrow = conv2d(normalized, conv1.read() as tf.Tensor4D);
    return conv2d(applyNorm(narrow, norm2, { ...mode, relu: true }), conv2.read() as tf.Tensor4D);
  });
}

import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';
import { adaptiveAvgPool } from '@oodseg/ops';

/** Options of {@link GridPool}. */
export interface GridPoolArgs {
  readonly name?: string;
  readonly rows: number;
}

/** Averages N×H×W×C over a grid of near-square cells: `rows` × max(1, round(rows·W/H)). */
export class GridPool extends tfl.layers.Layer {
  static readonly className = 'OodsegGridPool';
  private readonly rows: number;

  constructor({ rows, ...args }: GridPoolArgs) {
    super(args);
    this.rows = rows;
  }

  override computeOutputShape([count, height, width, channels]: tfl.Shape): tfl.Shape {
    return [count, this.rows, height && width ? this.columns(height, width) : null, channels];
  }

  override call(inputs: tf.Tensor | tf.Tensor[]): tf.Tensor {
    const [x] = [inputs].flat() as tf.Tensor4D[];
    return adaptiveAvgPool(x, [this.rows, this.columns(x.shape[1], x.shape[2])]);
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), rows: this.rows };
  }

  private columns(height: number, width: number): number {
    return Math.max(1, Math.round((this.rows * width) / height));
  }
}

tf.serialization.registerClass(GridPool);

import {
  attention,
  dropout,
  gelu,
  layerNorm,
  MapLayer,
  resizeBicubic,
  resizeBilinear,
  seedFor,
  type CallOptions,
  type FilterInit,
  type LayerArgs,
} from '@oodseg/ops';
import * as tf from '@tensorflow/tfjs-core';
import * as tfl from '@tensorflow/tfjs-layers';

// Tokens pass between these layers as a map of one row, [N, 1, 1 + h·w, C], class token first.

/** The side of a patch, in pixels. */
export const PATCH = 14;
/** Positions are learnt on a grid of this side. */
const POSITION_GRID = 37;
const NORM = { epsilon: 1e-6 };
const MLP_RATIO = 4;
const FIRST_LAYER_SCALE = 0.1;

const { zeros, ones, constant } = tfl.initializers;

/** A matrix and a bias, or a layer norm's scale and shift. */
type Affine = readonly [weight: tfl.LayerVariable, bias: tfl.LayerVariable];

const patchesAlong = (pixels: number): number => Math.max(1, Math.round(pixels / PATCH));

function normalise<T extends tf.Tensor>(x: T, [gamma, beta]: Affine): T {
  return layerNorm(x, gamma.read() as tf.Tensor1D, beta.read() as tf.Tensor1D, NORM);
}

/** x W + b for rows x. */
function linear(x: tf.Tensor, affine: Affine): tf.Tensor {
  const [matrix, bias] = affine.map((weight) => weight.read());
  return tf.add(tf.matMul(x, tf.reshape(matrix, [-1, bias.size])), bias);
}

/** Cuts images into patches and embeds them, with their positions, after the class token. */
export class PatchTokens extends MapLayer {
  static readonly className = 'OodsegPatchTokens';
  private readonly options;
  private readonly initialize;
  declare private classToken: tfl.LayerVariable;
  declare private positions: tfl.LayerVariable;
  declare private projection: Affine;

  constructor(args: LayerArgs & FilterInit & { readonly width: number }) {
    super(args);
    this.initialize = args.initialize;
    this.options = { width: args.width, seed: args.seed ?? 0 };
  }

  override build(inputShape: tfl.Shape): void {
    const { width, seed } = this.options;
    const init = { seed, initialize: this.initialize };
    const filter = [PATCH, PATCH, this.inputChannels(inputShape), width];
    this.projection = [
      this.addFilter('patch_embeddings.projection/kernel', filter, init),
      this.addParameter('patch_embeddings.projection/bias', [width], zeros()),
    ];
    this.classToken = this.addParameter('cls_token', [1, 1, width], zeros());
    const positions = [1, 1 + POSITION_GRID ** 2, width];
    this.positions = this.addFilter('position_embeddings', positions, init);
    this.built = true;
  }

  override computeOutputShape([count]: tfl.Shape): tfl.Shape {
    return [count, 1, null, this.options.width];
  }

  protected transform(images: tf.Tensor4D): tf.Tensor4D {
    const { width } = this.options;
    const count = images.shape[0];
    const [rows, columns] = [images.shape[1], images.shape[2]].map(patchesAlong);
    const fitted = resizeBilinear(images, [rows * PATCH, columns * PATCH]);
    const strips = tf.reshape(fitted, [count * rows, PATCH, columns, -1]);
    const patches = tf.reshape(tf.transpose(strips, [0, 2, 1, 3]), [count * rows * columns, -1]);
    const embedded = tf.reshape(linear(patches, this.projection), [count, -1, width]);

    const [classPosition, learnt] = tf.split(this.positions.read(), [1, POSITION_GRID ** 2], 1);
    const grid = tf.reshape<tf.Rank.R4>(learnt, [1, POSITION_GRID, POSITION_GRID, width]);
    const positions = tf.reshape(resizeBicubic(grid, [rows, columns]), [1, -1, width]);
    const first = tf.add(
      tf.add(this.classToken.read(), classPosition),
      tf.zeros([count, 1, width]),
    );
    return tf.expandDims(tf.concat([first, tf.add(embedded, positions)], 1), 1);
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), ...this.options };
  }
}
tf.serialization.registerClass(PatchTokens);

/** x += λ₁·attention(norm₁ x), then x += λ₂·mlp(norm₂ x). */
export class TransformerBlock extends MapLayer {
  static readonly className = 'OodsegTransformerBlock';
  private readonly options;
  private readonly initialize;
  declare private norms: Affine[];
  declare private queryKeyValue: Affine[];
  declare private merge: Affine;
  declare private mlp: Affine[];
  declare private scales: tfl.LayerVariable[];

  constructor(
    args: LayerArgs & FilterInit & { readonly heads: number; readonly dropout?: number },
  ) {
    super(args);
    this.initialize = args.initialize;
    this.options = { heads: args.heads, dropout: args.dropout ?? 0, seed: args.seed ?? 0 };
  }

  override build(inputShape: tfl.Shape): void {
    const width = this.inputChannels(inputShape);
    const init = { seed: this.options.seed, initialize: this.initialize };
    const dense = (name: string, inputs = width, outputs = width): Affine => [
      this.addFilter(`${name}/kernel`, [inputs, outputs], init),
      this.addParameter(`${name}/bias`, [outputs], zeros()),
    ];
    this.norms = ['norm1', 'norm2'].map((name) => [
      this.addParameter(`${name}/gamma`, [width], ones()),
      this.addParameter(`${name}/beta`, [width], zeros()),
    ]);
    this.queryKeyValue = ['query', 'key', 'value'].map((name) =>
      dense(`attention.attention.${name}`),
    );
    this.merge = dense('attention.output.dense');
    const hidden = MLP_RATIO * width;
    this.mlp = [dense('mlp.fc1', width, hidden), dense('mlp.fc2', hidden, width)];
    this.scales = ['layer_scale1', 'layer_scale2'].map((name) =>
      this.addParameter(`${name}/lambda1`, [width], constant({ value: FIRST_LAYER_SCALE })),
    );
    this.built = true;
  }

  /** The share of the class token's attention that each head gives each patch: [N, h·w, heads]. */
  classAttention(tokens: tf.Tensor4D): tf.Tensor3D {
    return tf.tidy(() => {
      const [count, , , width] = tokens.shape;
      const depth = width / this.options.heads;
      const rows = tf.reshape(normalise(tokens, this.norms[0]), [-1, width]);
      const [queries, keys] = this.queryKeyValue
        .slice(0, 2)
        .map((affine) => tf.reshape(linear(rows, affine), [count, -1, this.options.heads, depth]));
      const scores = tf.sum(tf.mul(keys, tf.slice(queries, [0, 0], [count, 1])), 3);
      const weights = tf.softmax(tf.mul(tf.transpose(scores, [0, 2, 1]), depth ** -0.5));
      return tf.transpose(tf.slice(weights, [0, 0, 1]), [0, 2, 1]) as tf.Tensor3D;
    });
  }

  protected transform(tokens: tf.Tensor4D, _training: boolean, { seed }: CallOptions): tf.Tensor4D {
    const rate = this.options.dropout;
    const [count, , , width] = tokens.shape;
    const attend = (rows: tf.Tensor): tf.Tensor => {
      const [queries, keys, values] = this.queryKeyValue.map((affine) =>
        tf.reshape<tf.Rank.R3>(linear(rows, affine), [count, -1, width]),
      );
      const mixed = attention(queries, keys, values, this.options);
      return linear(tf.reshape(mixed, [-1, width]), this.merge);
    };
    const perceive = (rows: tf.Tensor): tf.Tensor =>
      linear(gelu(linear(rows, this.mlp[0])), this.mlp[1]);
    return [attend, perceive].reduce((x, branch, at) => {
      const rows = tf.reshape(normalise(x, this.norms[at]), [-1, width]);
      // Folding λ into the matrices would cost each compilation more than forty runs gain by it.
      const update = tf.mul(branch(rows), this.scales[at].read());
      const kept =
        seed && rate ? dropout(update, rate, seedFor(seed, `${this.name}.${at}`)) : update;
      return tf.add(x, tf.reshape(kept, x.shape));
    }, tokens);
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), ...this.options };
  }
}
tf.serialization.registerClass(TransformerBlock);

/** Takes `[images, ...tokens]`, and lays each set of patch tokens out, normalised, as [N, h, w, C]. */
export class PatchMaps extends tfl.layers.Layer {
  static readonly className = 'OodsegPatchMaps';
  declare private norm: Affine;

  override build([, tokens]: tfl.Shape[]): void {
    const shape = tokens.slice(3);
    this.norm = [
      this.addWeight('gamma', shape, 'float32', ones()),
      this.addWeight('beta', shape, 'float32', zeros()),
    ];
    for (const weight of this.norm) weight.trainable = this.trainable;
    this.built = true;
  }

  override computeOutputShape([images, ...stages]: tfl.Shape[]): tfl.Shape[] {
    const grid = images.slice(1, 3).map((pixels) => (pixels ? patchesAlong(pixels) : null));
    return stages.map((tokens) => [tokens[0], ...grid, tokens[3]]);
  }

  override call(inputs: tf.Tensor4D[]): tf.Tensor[] {
    const shapes = this.computeOutputShape(inputs.map(({ shape }) => shape)) as number[][];
    return tf.tidy(() =>
      shapes.map((shape, stage) => {
        const patches = tf.slice(inputs[stage + 1], [0, 0, 1, 0]);
        return tf.reshape(normalise(patches, this.norm), shape);
      }),
    );
  }
}
tf.serialization.registerClass(PatchMaps);

import * as tf from '@tensorflow/tfjs-core';

/** The options of `torch.optim.Adam`, with the same meanings. */
export interface AdamOptions {
  readonly beta1: number;
  readonly beta2: number;
  readonly epsilon: number;
  /** L2 regularisation: this multiple of each weight is added to its gradient. */
  readonly weightDecay: number;
  /** Divide by the largest second moment so far (Reddi et al. 2018). */
  readonly amsgrad: boolean;
}

/** A weight to optimise, and the share of the learning rate that it gets. */
export interface Parameter {
  readonly variable: tf.Variable;
  readonly rateScale: number;
}

interface Moments {
  readonly first: tf.Variable;
  readonly second: tf.Variable;
  readonly largestSecond?: tf.Variable;
}

/**
 * Adam (Kingma and Ba 2015) with its state kept by name. It takes PyTorch's steps, but stores the
 * moments without their factors 1 − β and folds all that is scalar into two coefficients:
 *
 *     M ← β₁·M + g     V ← β₂·V + g²     w ← w − size·M / (√V + floor)
 *
 * That is ten passes over a weight where the textbook form has fourteen.
 */
export class Adam {
  private readonly slots = new Map<string, Parameter & Moments>();

  constructor(
    parameters: ReadonlyMap<string, Parameter>,
    private readonly options: AdamOptions,
  ) {
    for (const [name, parameter] of parameters) {
      const zeros = (): tf.Variable =>
        tf.tidy(() => tf.variable(tf.zeros(parameter.variable.shape), false));
      const largestSecond = options.amsgrad ? zeros() : undefined;
      this.slots.set(name, { ...parameter, first: zeros(), second: zeros(), largestSecond });
    }
  }

  /** `[size, floor]` for update number `step`, counted from 1: an input of a compiled program. */
  coefficients(step: number, learningRate: number): tf.Tensor1D {
    const { beta1, beta2, epsilon } = this.options;
    const firstScale = (1 - beta1) / (1 - beta1 ** step);
    const secondScale = Math.sqrt((1 - beta2) / (1 - beta2 ** step));
    return tf.tensor1d([(learningRate * firstScale) / secondScale, epsilon / secondScale]);
  }

  /**
   * Updates the weights that `gradients` names. The others and their moments stay as they are.
   * @param isTaken A bool scalar. Where it is false, and all gradients are 0, nothing changes.
   */
  update(
    gradients: Readonly<tf.NamedTensorMap>,
    coefficients: tf.Tensor1D,
    isTaken?: tf.Scalar,
  ): void {
    tf.tidy(() => {
      // Switching scalars costs no pass over the weights.
      const ifTaken = (value: number | tf.Tensor, idle: number): tf.Tensor =>
        tf.where(isTaken ?? true, value, idle);
      const [fullSize, floor] = tf.unstack(coefficients);
      const { weightDecay } = this.options;
      const [size, decay] = [ifTaken(fullSize, 0), ifTaken(weightDecay, 0)];
      const [beta1, beta2] = [ifTaken(this.options.beta1, 1), ifTaken(this.options.beta2, 1)];
      const sizes = new Map<number, tf.Tensor>();

      for (const [name, { variable, rateScale, first, second, largestSecond }] of this.slots) {
        if (!(name in gradients)) continue;
        const scaledSize = sizes.get(rateScale) ?? tf.mul(size, rateScale);
        sizes.set(rateScale, scaledSize);
        tf.tidy(() => {
          const gradient =
            weightDecay === 0 ? gradients[name] : tf.add(gradients[name], tf.mul(variable, decay));
          first.assign(tf.add(tf.mul(first, beta1), gradient));
          second.assign(tf.add(tf.mul(second, beta2), tf.square(gradient)));
          largestSecond?.assign(tf.maximum(largestSecond, second));
          const direction = tf.div(first, tf.add(tf.sqrt(largestSecond ?? second), floor));
          variable.assign(tf.sub(variable, tf.mul(direction, scaledSize)));
        });
      }
    });
  }

  /** The optimiser's whole state, as `MOMENT/WEIGHT`. */
  variables(): Map<string, tf.Variable> {
    const state = new Map<string, tf.Variable>();
    for (const [name, { first, second, largestSecond }] of this.slots) {
      state.set(`first/${name}`, first).set(`second/${name}`, second);
      if (largestSecond) state.set(`largestSecond/${name}`, largestSecond);
    }
    return state;
  }

  /** Frees the moments. The weights are the caller's. */
  dispose(): void {
    tf.dispose([...this.variables().values()]);
  }
}

import * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import { MapLayer, type EvidenceActivation, type LayerArgs } from '@oodseg/ops';
import { connect } from '../blocks.js';
import { classHead, type ClassHeadOptions } from '../output-heads.js';
import { concentrations } from './concentrations.js';

/** Arguments of {@link Concentrations}. */
export interface ConcentrationsArgs extends LayerArgs {
  /** Default: `bounded`. */
  readonly activation?: EvidenceActivation;
}

/** {@link concentrations} as a layer: N×H×W×C class logits to α. */
class Concentrations extends MapLayer {
  static readonly className = 'OodsegConcentrations';
  private readonly activation: EvidenceActivation;

  constructor(args: ConcentrationsArgs = {}) {
    super(args);
    this.activation = args.activation ?? 'bounded';
  }

  protected transform(logits: tf.Tensor4D): tf.Tensor4D {
    return concentrations(logits, this.activation);
  }

  override getConfig(): tf.serialization.ConfigDict {
    return { ...super.getConfig(), activation: this.activation };
  }
}
tf.serialization.registerClass(Concentrations);

/** Options of {@link dirichletHead}. */
export interface DirichletHeadOptions
  extends ClassHeadOptions, Pick<ConcentrationsArgs, 'activation'> {}

/**
 * A {@link classHead} whose logits are also given as a Dirichlet's concentrations, both N×H×W×C. The
 * Dirichlet losses take `classLogits`; `alpha` gives the probabilities, the strength and the scores.
 */
export function dirichletHead(
  features: tfl.SymbolicTensor,
  { name = 'class_head', activation, ...options }: DirichletHeadOptions,
): { classLogits: tfl.SymbolicTensor; alpha: tfl.SymbolicTensor } {
  const classLogits = classHead(features, { ...options, name });
  const alpha = connect(new Concentrations({ name: `${name}.alpha`, activation }), classLogits);
  return { classLogits, alpha };
}

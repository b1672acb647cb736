import { OUTLIER_LABEL } from '@oodseg/core';
import type { Accumulator } from '../accumulator.js';
import { append } from '../arithmetic.js';
import { calibrationOf, type CalibrationScores } from '../calibration.js';
import { checkFraction } from '../checks.js';
import type { Judged } from '../fraction-bins.js';
import { histogramOf, type Histogram } from '../histogram.js';
import { ratesOf, separationOf, uncertaintyOf, type UncertaintyScores } from '../uncertainty.js';
import { matchOneToOne, type InstanceOverlaps } from './overlaps.js';

/** By the entropy of the instances, with 1 − entropy as confidence. */
export interface InstanceUncertaintyScores extends UncertaintyScores, CalibrationScores {
  /** `separation`, by Dirichlet strength. */
  strengthSeparation: number;
  strengthHistogram: Histogram<'accurate' | 'inaccurate'>;
}

/** A serialised `InstanceUncertainty`. */
export type InstanceUncertaintyState = Record<'entropy' | 'strength', Judged[]>;

/**
 * ECE, P(accurate | certain), P(uncertain | inaccurate), AvU and separation over predicted
 * instances (Hammam et al. 2023). An instance is accurate if it has an IoU of 0.5 or more with a
 * true object of its class that no surer instance has taken. One that lacks `entropy` or `strength`
 * is left out of the figures that need it. So is one of no known class: it names no class to be
 * right or wrong about, and is meant to be uncertain.
 */
export class InstanceUncertainty implements Accumulator<
  InstanceUncertaintyScores,
  InstanceUncertaintyState
> {
  private readonly judged: InstanceUncertaintyState = { entropy: [], strength: [] };

  static restore(state: InstanceUncertaintyState): InstanceUncertainty {
    return new InstanceUncertainty().add(state);
  }

  /** Adds one image, as `instanceOverlaps` describes it. */
  update(image: InstanceOverlaps): this {
    const matches = matchOneToOne(image);
    const [entropy, strength] = (['entropy', 'strength'] as const).map((field) =>
      image.predictions.flatMap(({ [field]: value, label }, at) => {
        if (value === undefined || label === OUTLIER_LABEL) return [];
        checkFraction(image.name, `the ${field} of an instance`, value);
        return {
          value: Math.min(Math.max(value, 0), 1),
          accurate: matches[at] !== undefined,
          count: 1,
        };
      }),
    );
    return this.add({ entropy, strength });
  }

  merge(other: InstanceUncertainty): this {
    return this.add(other.judged);
  }

  /** The part of `compute` that is quick enough for every draw of a bootstrap. */
  overall(): Pick<InstanceUncertaintyScores, 'ece' | 'avu'> {
    return { ece: this.calibration().ece, avu: ratesOf(this.judged.entropy).avu };
  }

  compute(): InstanceUncertaintyScores {
    const { entropy, strength } = this.judged;
    const strengths = (wanted: boolean): number[] =>
      strength.flatMap(({ accurate, value }) => (accurate === wanted ? value : []));
    return {
      ...uncertaintyOf(entropy),
      ...this.calibration(),
      strengthSeparation: separationOf(strength),
      strengthHistogram: histogramOf({ accurate: strengths(true), inaccurate: strengths(false) }),
    };
  }

  serialise(): InstanceUncertaintyState {
    return structuredClone(this.judged);
  }

  private calibration(): CalibrationScores {
    return calibrationOf(
      this.judged.entropy.map(({ value, accurate, count }) => ({
        value: 1 - value,
        accurate,
        count,
      })),
    );
  }

  private add({ entropy, strength }: InstanceUncertaintyState): this {
    append(this.judged.entropy, entropy);
    append(this.judged.strength, strength);
    return this;
  }
}

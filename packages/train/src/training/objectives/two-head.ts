import { outlierAuxiliaryLoss, outlierHeadLoss } from '@oodseg/losses';
import { AUXILIARY_STRIDES, BASE_TERMS } from './c-way.js';
import { outputOf, type LossTerm, type ObjectiveDefinition } from './objective.js';

/** The outlier head's cross-entropy. */
export function outlierHeadTerm(weight: number): LossTerm {
  return {
    weight,
    compute: (outputs, labels) => outlierHeadLoss(outputOf(outputs, 'outlierLogits'), labels),
  };
}

const outlierAuxiliary: LossTerm = {
  weight: 0.08,
  compute: (outputs, labels) =>
    outlierAuxiliaryLoss(outputOf(outputs, 'auxiliaryOutlierLogits'), labels, {
      strides: AUXILIARY_STRIDES,
    }),
};

/**
 * Two heads (Bevandić et al. 2019): the `c-way` loss + 0.2·the outlier head's cross-entropy. With
 * `outlierAux`, that 0.2 is split 0.6 : 0.4 with an auxiliary loss on inliers against outliers.
 */
export const twoHead: ObjectiveDefinition = ({ outlierAux }) => ({
  needsNegatives: true,
  terms: {
    ...BASE_TERMS,
    outlierHead: outlierHeadTerm(outlierAux ? 0.12 : 0.2),
    ...(outlierAux && { outlierAuxiliary }),
  },
});

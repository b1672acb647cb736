import { centreLoss, offsetLoss } from '@oodseg/losses';
import { outputOf, targetOf, type LossTerm, type TaskTerms } from './objective.js';

/** The term that holds an output to the target of the same name. */
function regression(
  loss: typeof centreLoss,
  name: 'centres' | 'offsets',
  pixelWeights: string,
): LossTerm['compute'] {
  return (outputs, _labels, _state, context) =>
    loss(
      outputOf(outputs, name),
      targetOf(context, name, 'centreTargets'),
      targetOf(context, pixelWeights, 'centreTargets'),
    );
}

/** The instance loss of Panoptic-DeepLab: 200·MSE(centres) + 0.01·L1(offsets), on `centreTargets`. */
export const panopticDeeplabTerms: TaskTerms = () => ({
  centre: { weight: 200, compute: regression(centreLoss, 'centres', 'centreWeights') },
  offset: { weight: 0.01, compute: regression(offsetLoss, 'offsets', 'offsetWeights') },
});

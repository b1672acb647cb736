import { depthLoss } from '@oodseg/losses';
import { outputOf, targetOf, type TaskTerms } from './objective.js';

/** The L1 loss of the depth head in that head's unit, on `depthTargets`. */
export const depthTerms: TaskTerms = ({ depth: unit }) => ({
  ...(unit && {
    depth: {
      weight: 1,
      compute: (outputs, _labels, _state, context) =>
        depthLoss(outputOf(outputs, 'depth'), targetOf(context, 'depth', 'depthTargets'), { unit }),
    },
  }),
});

import type * as tf from '@tensorflow/tfjs-core';
import { depthLoss } from '@oodseg/losses';
import { outputOf, type TaskTerms } from './objective.js';

/** The L1 loss of the depth head in that head's unit, on `depthTargets`. */
export const depthTerms: TaskTerms = ({ depth: unit }) => ({
  ...(unit && {
    depth: {
      weight: 1,
      compute: (outputs, _labels, _state, { targets }) =>
        depthLoss(outputOf(outputs, 'depth'), targets.depth as tf.Tensor3D, { unit }),
    },
  }),
});

import { depthDecoder, instanceDecoder, semanticDecoder } from '@oodseg/heads';
import type { Architecture } from './architecture.js';

/**
 * Panoptic-DeepLab (Cheng et al. 2020) as Hammam et al. 2023 use it: semantic, instance and depth
 * decoders side by side, each with its own ASPP. The latter two exist if the spec's `tasks` say so.
 */
export const panopticDeeplab: Architecture = {
  width: 256,
  findsObjects: true,
  decode(maps, { width, tasks, recipeOptions }, weights) {
    const options = { ...weights, width };
    return {
      ...semanticDecoder(maps, { ...options, dropout: recipeOptions?.dropout }),
      outputs: {
        ...(tasks?.instances && instanceDecoder(maps, options)),
        ...(tasks?.depth && { depth: depthDecoder(maps, { ...options, unit: tasks.depth }) }),
      },
    };
  },
};

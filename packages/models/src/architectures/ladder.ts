import { ladderDecoder } from '@oodseg/heads';
import type { Architecture } from './architecture.js';

/** Spatial pyramid pooling and ladder upsampling to stride 4 (Bevandić et al. 2019). */
export const ladder: Architecture = {
  decode: (maps, spec, weights) =>
    ladderDecoder(maps, { ...weights, widths: spec.ladder, dropout: spec.recipeOptions?.dropout }),
};

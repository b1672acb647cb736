import { pixelShuffleDecoder } from '@oodseg/heads';
import type { Architecture } from './architecture.js';

/** A light decoder that works on a vision transformer's own grid. */
export const pixelShuffle: Architecture = {
  width: 128,
  isSingleScale: true,
  decode: (maps, { width, recipeOptions }, weights) => ({
    features: pixelShuffleDecoder(maps, { ...weights, width, dropout: recipeOptions?.dropout }),
    stages: [],
  }),
};

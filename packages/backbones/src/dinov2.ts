import type * as tfl from '@tensorflow/tfjs-layers';
import { chain } from './chain.js';
import { IMAGENET_NORMALIZATION, type BackboneDefinition } from './definition.js';
import { PATCH, PatchMaps, PatchTokens, TransformerBlock } from './dinov2-layers.js';

const STAGES = [0, 1, 2, 3];

/** The shape of a DINOv2 transformer. */
export interface Dinov2Options {
  /** Channels of a token. */
  readonly width: number;
  readonly heads: number;
  /** Blocks in each quarter of the network. */
  readonly stageDepth: number;
  readonly hubRepo: string;
}

/**
 * DINOv2's vision transformer (Oquab et al. 2023), with the transformers library's tensor names.
 * Images are resized to the nearest multiples of 14. It returns the patch tokens after each quarter
 * of its blocks, through the final layer norm.
 */
export function dinov2({ width, heads, stageDepth, hubRepo }: Dinov2Options): BackboneDefinition {
  return {
    channels: STAGES.map(() => width),
    strides: STAGES.map(() => PATCH),
    normalization: IMAGENET_NORMALIZATION,
    hubRepo,
    frozenByDefault: true,
    classifierKeys: /^embeddings\.mask_token$/,
    features(images, { dropout, ...init }): tfl.SymbolicTensor[] {
      let tokens = chain(images, new PatchTokens({ name: 'embeddings', width, ...init }));
      const stages = STAGES.map((stage) => {
        for (let index = stage * stageDepth; index < (stage + 1) * stageDepth; index++) {
          const name = `encoder.layer.${index}`;
          tokens = chain(tokens, new TransformerBlock({ name, heads, dropout, ...init }));
        }
        return tokens;
      });
      return new PatchMaps({ name: 'layernorm' }).apply([
        images,
        ...stages,
      ]) as tfl.SymbolicTensor[];
    },
  };
}

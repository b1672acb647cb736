import type * as tfl from '@tensorflow/tfjs-layers';
import type { ClassHeadOptions } from '@oodseg/heads';

/** What a model's heads give, at the stride of the decoder's features. */
export interface HeadOutputs<Output> {
  /** N×h×w×C. */
  readonly classLogits: Output;
  /** N×h×w×2 (inlier, outlier), where the recipe has an outlier head. */
  readonly outlierLogits?: Output;
}

/** The model's half of a recipe. `@oodseg/train` has its objective under the same name. */
export interface OutputModule {
  /** The names in `SCORES` that its heads can give. The first is the default. */
  readonly scores: readonly string[];
  heads(features: tfl.SymbolicTensor, options: ClassHeadOptions): HeadOutputs<tfl.SymbolicTensor>;
}

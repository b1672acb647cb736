import type { FilterInit } from '@oodseg/ops';
import type * as tfl from '@tensorflow/tfjs-layers';

/** A backbone takes (RGB / 255 − mean) / std. */
export interface Normalization {
  readonly mean: readonly number[];
  readonly std: readonly number[];
}

/** The statistics of ImageNet's pixels. */
export const IMAGENET_NORMALIZATION: Normalization = {
  mean: [0.485, 0.456, 0.406],
  std: [0.229, 0.224, 0.225],
};

/** How a backbone's layers are made. */
export interface BackboneOptions extends FilterInit {
  /**
   * The dropout rate on what each dense layer appends or each residual block adds. It acts when
   * the model is called with `{ seed }`, an int32 scalar. Default: 0.
   */
  readonly dropout?: number;
}

/** What is known of a backbone without building it, and how to build it. */
export interface BackboneDefinition {
  /** Of each feature map, finest first. */
  readonly channels: readonly number[];
  readonly strides: readonly number[];
  readonly normalization: Normalization;
  /** The Hugging Face repository of its ImageNet weights, where it has any. */
  readonly hubRepo?: string;
  /** Whether timm has checkpoints with the same tensors for other padding or normalisation. */
  readonly hasLookalikes?: boolean;
  /** Whether its pretrained weights are best left as they are, with only a decoder trained. */
  readonly frozenByDefault?: boolean;
  /** The tensors of a timm checkpoint that only the classifier uses. */
  readonly classifierKeys: RegExp;
  /** Applies new layers, named as timm names its modules, and returns the feature maps. */
  features(images: tfl.SymbolicTensor, options: BackboneOptions): tfl.SymbolicTensor[];
}

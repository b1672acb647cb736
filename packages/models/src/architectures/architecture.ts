import type * as tf from '@tensorflow/tfjs-core';
import type * as tfl from '@tensorflow/tfjs-layers';
import type { ClassInfo, Size } from '@oodseg/core';
import type { Decoded, LadderWidths, PartOptions } from '@oodseg/heads';
import type { RecipeOptions } from '../recipes/options.js';
import type { Tasks } from '../tasks.js';
import type { DetectorOptions } from './detector-options.js';

/** The fields of a model's spec that an architecture builds from. */
export interface ArchitectureSettings {
  readonly recipeOptions?: RecipeOptions;
  /** The widths of the `ladder` architecture. */
  readonly ladder?: LadderWidths;
  /** The base width of any other architecture. */
  readonly width?: number;
  /** In an architecture that finds objects. */
  readonly tasks?: Tasks;
  /** In `fpn-mask-rcnn`. */
  readonly detector?: DetectorOptions;
  readonly classes: readonly ClassInfo[];
}

/** What the second stage of a detector needs of its model. */
export interface Detector {
  readonly spec: ArchitectureSettings;
  readonly parts: Readonly<Record<string, tfl.LayersModel>>;
}

/** What the instance and depth heads give. Each is there only if the spec's `tasks` ask for it. */
export interface ObjectOutputs<Output> {
  /** N×h×w×1 at stride 4: near 1 at the centre of an object. */
  readonly centres?: Output;
  /** N×h×w×2 at stride 4: (dy, dx) to the centre of the pixel's object, in input pixels. */
  readonly offsets?: Output;
  /** N×h×w×1 at stride 4, in the unit of `tasks.depth`. */
  readonly depth?: Output;
  /** The maps that regions are read from, at strides 4 to 32. */
  readonly pyramid?: Output[];
  /** For each map of `pyramid`, the logit of each anchor. */
  readonly objectness?: Output[];
  /** For each map of `pyramid`, four deltas for each anchor. */
  readonly proposalDeltas?: Output[];
}

/** All that an architecture adds to a backbone. The recipe's heads attach to `features` and `stages`. */
export interface Decoders extends Decoded {
  readonly outputs?: ObjectOutputs<tfl.SymbolicTensor>;
  /** Networks that run on regions and not on images. */
  readonly parts?: Readonly<Record<string, tfl.LayersModel>>;
}

/** What turns a backbone's maps into the features that heads attach to. */
export interface Architecture {
  /** The default of the spec's `width`. Without one, the spec's `ladder` has the widths. */
  readonly width?: number;
  /** Whether it can have instance and depth heads. */
  readonly findsObjects?: boolean;
  /** The default of the spec's `detector`, in a two-stage detector. */
  readonly detector?: DetectorOptions;
  /** It takes a backbone's maps at their own strides, and has no `stages` for auxiliary heads. */
  readonly isSingleScale?: boolean;
  /** @param maps At strides 4, 8, 16 and 32, unless `isSingleScale`. */
  decode(
    maps: readonly tfl.SymbolicTensor[],
    spec: ArchitectureSettings,
    weights: PartOptions,
  ): Decoders;
  /** The second stage of a detector, for one image of `size`. It runs in the prediction program. */
  detect?(
    model: Detector,
    outputs: ObjectOutputs<tf.Tensor4D>,
    size: Size,
  ): Record<string, tf.Tensor>;
  /** The masks of the first `count` objects that `detect` gave: count×28×28 probabilities. */
  masks?(model: Detector, detected: Record<string, tf.Tensor>, count: number): tf.Tensor;
}

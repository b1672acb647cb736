import type * as tfl from '@tensorflow/tfjs-layers';
import type { Decoded, PartOptions } from '@oodseg/heads';
import type { ModelSpec } from '../spec.js';

/** What turns a backbone's maps into the features that heads attach to. */
export interface Architecture {
  /** @param maps The backbone's maps, fine to coarse. */
  decode(maps: readonly tfl.SymbolicTensor[], spec: ModelSpec, weights: PartOptions): Decoded;
}

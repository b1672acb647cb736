import * as tfl from '@tensorflow/tfjs-layers';
import { Conv, ResizeLike } from '@oodseg/ops';
import { connect, sumOf, withDropout } from '../blocks.js';
import type { Decoded } from '../ladder.js';
import { depthHead, type DepthHeadOptions } from '../panoptic/regression-heads.js';
import { convUnit, separableUnit, type ConvUnitOptions } from '../units.js';
import { checkLevels, scaled, type DetectorPartOptions } from './shared.js';

/** Options of {@link pyramidSemanticHead}. */
export interface PyramidSemanticOptions extends DetectorPartOptions {
  /** The dropout rate after each level, when called with `{ seed }`. Default: 0. */
  readonly dropout?: number;
}

type Unit = Omit<ConvUnitOptions, 'name'>;

function twoUnits(x: tfl.SymbolicTensor, name: string, unit: Unit): tfl.SymbolicTensor {
  const first = separableUnit(x, { ...unit, name: `${name}.0` });
  return separableUnit(first, { ...unit, name: `${name}.1` });
}

/** The dense prediction cell of Chen et al. 2018: five dilated units, joined by a 1×1. */
function densePredictionCell(x: tfl.SymbolicTensor, name: string, unit: Unit): tfl.SymbolicTensor {
  const dilated = (input: tfl.SymbolicTensor, y: number, x: number): tfl.SymbolicTensor =>
    separableUnit(input, { ...unit, name: `${name}.rate_${y}_${x}`, dilations: [y, x] });
  const stem = dilated(x, 1, 6);
  const widest = dilated(stem, 18, 15);
  const branches = [stem, dilated(stem, 1, 1), dilated(stem, 6, 21), widest, dilated(widest, 6, 3)];
  const joined = connect(tfl.layers.concatenate({ name: `${name}.concat` }), ...branches);
  return convUnit(joined, { ...unit, name: `${name}.fuse`, kernelSize: 1 });
}

/** Each level with its context, fine to coarse: what both heads are made of. */
function contextLevels(
  pyramid: readonly tfl.SymbolicTensor[],
  { name, width, ...weights }: DetectorPartOptions,
): tfl.SymbolicTensor[] {
  checkLevels(pyramid);
  const filters = scaled(128, width);
  const unit: Unit = { ...weights, filters, kernelSize: 3, activation: 'leaky-relu' };
  const addResized = (
    prefix: string,
    coarse: tfl.SymbolicTensor,
    fine: tfl.SymbolicTensor,
  ): tfl.SymbolicTensor =>
    sumOf(`${prefix}.add`, fine, connect(new ResizeLike({ name: `${prefix}.up` }), coarse, fine));
  const refine = (level: number, coarse: tfl.SymbolicTensor): tfl.SymbolicTensor => {
    const prefix = `${name}.levels.${level}`;
    const context = twoUnits(coarse, `${prefix}.context`, unit);
    return addResized(prefix, context, twoUnits(pyramid[level], prefix, unit));
  };
  const [at16, at32] = [2, 3].map((level) =>
    densePredictionCell(pyramid[level], `${name}.levels.${level}`, unit),
  );
  const at8 = refine(1, addResized(`${name}.coarse`, at32, at16));
  return [refine(0, at8), at8, at16, at32];
}

function atFinestSize(
  [finest, ...others]: tfl.SymbolicTensor[],
  name: string,
): tfl.SymbolicTensor[] {
  const resized = others.map((map, index) =>
    connect(new ResizeLike({ name: `${name}.levels.${index + 1}.resize` }), map, finest),
  );
  return [finest, ...resized];
}

/**
 * The semantic head of EfficientPS (Mohan and Valada 2021), up to its classifier. Dense prediction
 * cells gather context at strides 32 and 16, and pass it on to strides 8 and 4. `features` is all
 * four levels at stride 4, 2·`width` channels in all; `stages` are those at strides 32, 16 and 8.
 */
export function pyramidSemanticHead(
  pyramid: readonly tfl.SymbolicTensor[],
  { name = 'semantic', dropout, ...options }: PyramidSemanticOptions = {},
): Decoded {
  const levels = contextLevels(pyramid, { ...options, name }).map((map, level) =>
    withDropout(map, `${name}.levels.${level}`, dropout),
  );
  const concat = tfl.layers.concatenate({ name: `${name}.concat` });
  return {
    features: connect(concat, ...atFinestSize(levels, name)),
    stages: levels.slice(1).toReversed(),
  };
}

/**
 * The same head for depth: N×h×w×1 at stride 4. Each level is projected to one channel before it is
 * resized, which gives what a 1×1 after resizing would for a fraction of the work.
 */
export function pyramidDepthHead(
  pyramid: readonly tfl.SymbolicTensor[],
  { name = 'depth', width, unit, ...weights }: DetectorPartOptions & DepthHeadOptions = {},
): tfl.SymbolicTensor {
  const shares = contextLevels(pyramid, { ...weights, name, width }).map((map, level) => {
    const shape = { filters: 1, kernelSize: 1 };
    return connect(new Conv({ ...weights, ...shape, name: `${name}.levels.${level}.out` }), map);
  });
  const concat = tfl.layers.concatenate({ name: `${name}.concat` });
  return depthHead(connect(concat, ...atFinestSize(shares, name)), { name, unit });
}

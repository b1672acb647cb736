import type * as tfl from '@tensorflow/tfjs-layers';
import { connect, sumOf } from '../blocks.js';
import { convUnit } from '../units.js';
import { NearestLike } from './nearest-like.js';
import { checkLevels, type DetectorPartOptions } from './shared.js';

/**
 * The two-way feature pyramid of EfficientPS (Mohan and Valada 2021). One set of 1×1 laterals
 * accumulates from coarse to fine and another from fine to coarse. Each level is a 3×3 convolution
 * of their sum.
 *
 * @param maps A backbone's maps at strides 4, 8, 16 and 32, of any height and width.
 * @returns Four maps of the same sizes, each with `width` channels.
 */
export function twoWayFpn(
  maps: readonly tfl.SymbolicTensor[],
  { name = 'fpn', width = 256, ...weights }: DetectorPartOptions = {},
): tfl.SymbolicTensor[] {
  checkLevels(maps);
  const unit = { ...weights, filters: width, activation: 'leaky-relu' } as const;
  const accumulate = (way: string, order: number[]): tfl.SymbolicTensor[] => {
    const sums: tfl.SymbolicTensor[] = [];
    for (const [step, level] of order.entries()) {
      const prefix = `${name}.${way}.${level}`;
      sums[level] = convUnit(maps[level], { ...unit, name: prefix, kernelSize: 1 });
      if (step === 0) continue;
      const resize = new NearestLike({ name: `${prefix}.resize` });
      const carried = connect(resize, sums[order[step - 1]], maps[level]);
      sums[level] = sumOf(`${prefix}.add`, sums[level], carried);
    }
    return sums;
  };
  const [down, up] = [accumulate('down', [3, 2, 1, 0]), accumulate('up', [0, 1, 2, 3])];
  return maps.map((_, level) => {
    const prefix = `${name}.levels.${level}`;
    const both = sumOf(`${prefix}.add`, down[level], up[level]);
    return convUnit(both, { ...unit, name: prefix, kernelSize: 3 });
  });
}

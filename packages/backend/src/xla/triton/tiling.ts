import { tapCount, type Geometry } from './geometry.js';

/** The sides of a program's tiles, its warps, and how many turns of its loop are in flight. */
interface Tiling {
  readonly pixels: number;
  readonly channels: number;
  readonly warps: number;
  readonly stages: number;
}

export interface ForwardTiling extends Tiling {
  readonly filters: number;
}

export interface BackwardTiling extends Tiling {
  /** How many the GPU holds at once. */
  readonly programs: number;
  /** Each program writes a filter gradient of its own, which has to be worth it. */
  readonly leastTurns: number;
}

/** Filter counts are padded to a multiple of this, the shortest side of a matrix product. */
export const FILTER_STEP = 16;

/** The most taps × filters whose gradient a program can keep in registers. */
export const MAX_COLUMNS = 288;

export function forwardTiling(geometry: Geometry, cores: number): ForwardTiling {
  const { pixels } = geometry;
  let filters = Math.min(geometry.filters & -geometry.filters, 128);
  const programs = (side: number): number => (pixels / side) * (geometry.filters / filters);
  if (programs(128) >= 2 * cores)
    return { pixels: 128, channels: 64, filters, warps: 4, stages: 3 };
  while (filters > 32 && programs(64) < 0.9 * cores) filters /= 2;
  return { pixels: 64, channels: 64, filters, warps: 4, stages: 4 };
}

export function backwardTiling(geometry: Geometry, cores: number): BackwardTiling {
  return tapCount(geometry) * geometry.filters > 128
    ? { pixels: 32, channels: 128, warps: 8, stages: 3, programs: cores, leastTurns: 4 }
    : { pixels: 64, channels: 64, warps: 4, stages: 3, programs: 2 * cores, leastTurns: 4 };
}
